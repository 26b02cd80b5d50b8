//! The bitboard and the bounds, against the plain rules and the reference solver.

use super::{
    bitboard::Bitboard,
    bits::{Bits, Wide},
    bounds::{
        LineBound, RingBound,
        lm_cut::{Position, Relaxed},
    },
};
use crate::{
    Board, Direction, Square, Throw,
    testing::{Random, reference},
};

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
fn bitboards_throw_as_the_rules_do() {
    fn walk<B: Bits>(random: &mut Random, mut board: Board) {
        let mut bitboard = Bitboard::<B>::new(&board);
        for _ in 0..200 {
            let direction = Direction::ALL[random.below(4)];
            let throw = bitboard.throw(board.start(), direction);
            assert_eq!(throw, board.throw(direction), "{board:?}");
            if let Throw::Stopped { broke, .. } = throw {
                bitboard.toggle(broke);
            }
        }
    }
    let mut random = Random::new(10);
    for _ in 0..300 {
        let (small, large) = (random.any_board(32), random.any_board(256));
        walk::<u32>(&mut random, small);
        walk::<Wide>(&mut random, large);
    }
}

#[test]
fn line_and_ring_bounds_hold_as_blocks_break() {
    let mut exact = [0; 2];
    for (board, _) in solvable_positions(11).take(400) {
        let bitboard = Bitboard::<u32>::new(&board);
        let lines = LineBound::new(&bitboard);
        let rings = RingBound::new(&bitboard, board.start(), usize::MAX);
        for (position, throws) in descendants(&board, 3) {
            let Some((distance, _)) = reference(&position, 8) else { continue };
            let left =
                throws.iter().fold(rings.rings(), |n, throw| rings.after_breaking(throw.2, n));
            for (index, bound) in [lines.throws_from(position.start()), left + 1].iter().enumerate()
            {
                assert!(*bound <= distance, "bound {index} after {throws:?} on {board:?}");
                exact[index] += usize::from(*bound == distance && distance > 2);
            }
        }
    }
    assert!(exact.iter().all(|&times| times > 10), "a bound that says nothing: {exact:?}");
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
