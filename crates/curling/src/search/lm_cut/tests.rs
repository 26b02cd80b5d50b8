//! The flood against a plain one, and the prunings against the list of all routes.

use std::collections::HashSet;

use super::{Position, Relaxed};
use crate::{
    Board, Direction, Square, Throw,
    testing::{Random, placed, reference},
};

/// What the relaxed game has reached, square by square.
#[derive(Clone, Default, PartialEq)]
struct Plain {
    slides: HashSet<(Square, Direction)>,
    rests: HashSet<Square>,
    broken: HashSet<Square>,
}

impl Plain {
    /// Makes the hits that the stone has come up to and that `allowed` lets through.
    fn hit(&mut self, board: &Board, allowed: impl Fn(Square, Direction) -> bool) {
        for &(at, direction) in self.slides.iter().filter(|&&(at, way)| allowed(at, way)) {
            if let Some(block) = board.neighbour(at, direction).filter(|&it| board.is_block(it)) {
                self.rests.insert(at);
                self.broken.insert(block);
            }
        }
    }

    fn slide(&mut self, board: &Board) {
        for (&from, way) in self.rests.iter().flat_map(|it| Direction::ALL.map(|way| (it, way))) {
            let ahead = std::iter::successors(Some(from), |&at| board.neighbour(at, way)).skip(1);
            let open = ahead.take_while(|at| !board.is_block(*at) || self.broken.contains(at));
            self.slides.extend(open.map(|at| (at, way)));
        }
    }
}

#[test]
fn the_flood_reaches_what_a_plain_one_does_at_each_cost() {
    const SLACK: usize = 5;
    let (mut random, mut with_cuts) = (Random::new(30), 0);
    for _ in 0..150 {
        let board = random.any_board(20);
        let (mut relaxed, mut position) = (Relaxed::new(&board), Position::new(&board));
        for _ in 0..random.below(4) {
            if relaxed.goal_cost(&position, None).is_some_and(|cost| cost > 0) {
                relaxed.add_cut(&mut position, None);
            }
        }
        with_cuts += usize::from(position.cuts() > 0);
        relaxed.goal_cost(&position, Some(SLACK));
        let mut plain = Plain { rests: [board.start()].into(), ..Plain::default() };
        for cost in 0..=SLACK {
            let mut before = Plain::default();
            while plain != before {
                before = plain.clone();
                plain.slide(&board);
                plain
                    .hit(&board, |at, way| position.is_paid(position.place(at), way) == Some(true));
            }
            for square in board.squares() {
                let place = position.place(square);
                let reached = relaxed.flood.reached_within(cost)[place.tile()];
                let sets = [reached.rests].into_iter().chain(reached.slides);
                let slides = Direction::ALL.map(|way| plain.slides.contains(&(square, way)));
                let expected = [plain.rests.contains(&square)].into_iter().chain(slides);
                let is_same = sets.map(|set| set & place.bit() != 0).eq(expected);
                assert!(is_same, "{square:?} at a cost of {cost} on {board:?}");
            }
            plain.hit(&board, |_, _| true);
        }
    }
    assert!(with_cuts > 30, "{with_cuts}");
}

/// Goes down every route of at most `throws` throws, tightening at each throw as the landmark search
/// does, and checks that the route survives. Returns how many losing throws were ruled out.
fn follow_routes(relaxed: &mut Relaxed, game: &Board, mut here: Position, throws: usize) -> usize {
    let corridor = relaxed.tighten(&mut here, throws).expect("a route was cut off");
    let mut ruled_out = 0;
    for direction in Direction::ALL {
        let mut next = game.clone();
        let Throw::Stopped { at, broke } = next.throw(direction) else { continue };
        let (rest, block) = (here.place(at), here.place(broke));
        let is_allowed = here.is_paid(rest, direction).is_some();
        if reference(&next, throws - 1).is_none() {
            ruled_out += usize::from(!is_allowed);
            continue;
        }
        let mut passed =
            std::iter::successors(Some(at), |&it| next.neighbour(it, direction.opposite()))
                .take_while(|&square| square != game.start());
        assert!(is_allowed && block.is_in(&corridor.breakable), "{direction:?} on {game:?}");
        assert!(passed.all(|square| here.place(square).is_in(&corridor.entered)), "{game:?}");
        ruled_out += follow_routes(relaxed, &next, here.after(direction, rest, block), throws - 1);
    }
    ruled_out
}

#[test]
fn every_shortest_route_survives_the_corridor_and_the_cuts_within_a_slack() {
    let (mut random, mut deep, mut ruled_out) = (Random::new(31), 0, 0);
    for _ in 0..1000 {
        let corner = Square::new(random.below(8), random.below(8));
        let board = placed(&random.any_board(16), 24, 24, corner);
        let Some((throws, _)) = reference(&board, 9) else { continue };
        // With throws to spare, the longer routes must survive too.
        for spare in [0, 2] {
            let (relaxed, start) = (&mut Relaxed::new(&board), Position::new(&board));
            ruled_out += follow_routes(relaxed, &board, start, throws + spare);
        }
        deep += usize::from(throws >= 6);
    }
    assert!(deep > 50 && ruled_out > 1000, "{deep} deep boards, {ruled_out} throws ruled out");
}

/// Boards that have a route, from the start and from mid-game, with their fewest throws.
fn solvable_positions(seed: u64) -> impl Iterator<Item = (Board, usize)> {
    let mut random = Random::new(seed);
    let positions = std::iter::repeat_with(move || {
        let (board, throws) = (random.any_board(20), random.below(3) * random.below(10));
        random.mid_game(board, throws)
    });
    positions.filter_map(|board| Some((board.clone(), reference(&board, 11)?.0))).take(1500)
}

/// A throw's direction, where the stone rests and the block that broke.
type Hit = (Direction, Square, Square);

/// Every position that `depth` or fewer throws lead to, with those throws.
fn descendants(board: &Board, depth: usize) -> Vec<(Board, Vec<Hit>)> {
    let mut all = vec![(board.clone(), Vec::new())];
    for direction in Direction::ALL.into_iter().filter(|_| depth > 0) {
        let mut next = board.clone();
        if let Throw::Stopped { at, broke } = next.throw(direction) {
            for (position, throws) in descendants(&next, depth - 1) {
                all.push((position, [vec![(direction, at, broke)], throws].concat()));
            }
        }
    }
    all
}

#[test]
fn cuts_hold_as_blocks_break() {
    let mut exact = 0;
    for (board, _) in solvable_positions(12).take(400) {
        let mut relaxed = Relaxed::new(&board);
        let mut add_all_cuts = |position: &mut Position| {
            while relaxed.goal_cost(position, None).expect("there is a route") > 0 {
                relaxed.add_cut(position, None);
            }
        };
        let mut root = Position::new(&board);
        add_all_cuts(&mut root);
        for (game, throws) in descendants(&board, 3) {
            let Some((distance, _)) = reference(&game, 8) else { continue };
            let mut position = throws.iter().fold(root.clone(), |position, &(way, at, broke)| {
                position.after(way, root.place(at), root.place(broke))
            });
            add_all_cuts(&mut position);
            assert!(position.cuts() < distance, "after {throws:?} on {board:?}");
            exact += usize::from(position.cuts() + 1 == distance && distance > 4);
        }
    }
    assert!(exact > 100, "a bound that says nothing");
}
