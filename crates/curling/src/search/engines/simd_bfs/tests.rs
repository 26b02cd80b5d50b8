use fearless_simd::{Level, dispatch};

use super::{
    Opening, SimdBfs, Wanted, Wins,
    masks::{MAX_SIDE, SquareSet},
    zone::{DEPTH, Zones},
};
use crate::{
    Board, Square,
    testing::{Random, instruction_sets, known_answers, reference},
    textbook,
};

fn search(engine: &mut SimdBfs, board: &Board, limit: usize, wanted: Wanted) -> Option<Wins> {
    match engine.search(board, limit, wanted) {
        Opening::Won(wins) => Some(wins),
        Opening::AtLeast(_) => None,
    }
}

fn zone(level: Level, board: &Board, throws: usize) -> SquareSet {
    dispatch!(level, simd => {
        *Zones::default().get(simd, &SquareSet::blocks_of(simd, board), board.goal(), throws)
    })
}

fn contains(set: &SquareSet, Square { row, column }: Square) -> bool {
    let in_row = set.rows.0[row] >> column & 1;
    assert_eq!(in_row, set.columns.0[column] >> row & 1, "the rows and the columns differ");
    in_row == 1
}

#[test]
fn the_search_is_the_same_with_every_instruction_set() {
    let mut random = Random::new(13);
    let mut engines: Vec<SimdBfs> = instruction_sets().map(SimdBfs::new).collect();
    let hard = known_answers("hard").into_iter().take(10).map(|(board, _)| (board, 10));
    let boards = (0..2000).map(|_| (random.any_board(24), 10 - random.below(2) * random.below(11)));
    for (board, limit) in hard.chain(boards) {
        let mut plain = SimdBfs::new(Level::fallback());
        let wins = search(&mut plain, &board, limit, Wanted::Routes);
        assert_eq!(wins.map(|wins| (wins.throws, wins.count)), reference(&board, limit));
        assert!(wins.is_none_or(|wins| board.replay(&wins.route(&board)).wins()));
        for engine in &mut engines {
            assert_eq!(search(engine, &board, limit, Wanted::Routes), wins, "{board:?}");
            let first = search(engine, &board, limit, Wanted::Length).map(|wins| wins.throws);
            assert_eq!((first, engine.nodes), (wins.map(|wins| wins.throws), plain.nodes));
        }
    }
}

/// The zones prune most when the limit is the answer itself.
#[test]
fn no_shortest_route_is_lost_when_there_is_no_throw_to_spare() {
    let (mut random, mut engine) = (Random::new(14), SimdBfs::new(Level::new()));
    let mut long_routes = 0;
    for _ in 0..600 {
        let (side, percent) = (6 + random.below(MAX_SIDE - 5), 25 + random.below(30));
        let board = random.board(side, side, percent);
        let Some((throws, count)) = reference(&board, 9) else { continue };
        let wins = search(&mut engine, &board, throws, Wanted::Routes);
        assert_eq!(wins.map(|wins| (wins.throws, wins.count)), Some((throws, count)), "{board:?}");
        long_routes += usize::from(throws >= 7);
    }
    assert!(long_routes > 50, "{long_routes}");
}

#[test]
fn a_position_that_the_textbook_search_wins_in_time_touches_the_zone() {
    let mut random = Random::new(15);
    let (mut won, mut pruned) = (0, 0);
    for _ in 0..3000 {
        let (board, made) = (random.any_board(12), random.below(14));
        let position = random.mid_game(board.clone(), made);
        let broken = board.blocks().filter(|&block| !position.is_block(block));
        let squares: Vec<Square> = broken.chain([position.start()]).collect();
        for throws in 1..=DEPTH {
            let zone = zone(Level::new(), &board, throws);
            let touches = squares.iter().any(|&square| contains(&zone, square));
            let wins = textbook::dfs(&position, throws).is_some();
            assert!(touches || !wins, "{throws} throws from {position:?} of {board:?}");
            won += usize::from(wins);
            pruned += usize::from(!touches);
        }
    }
    assert!(won > 1000 && pruned > 1000, "{won} won, {pruned} pruned");
}

#[test]
fn the_zones_are_as_drawn_in_their_documentation() {
    let board: Board = "S......\n...#...\n.......\n..G..#.\n.......".parse().unwrap();
    let drawn = ["..1..2.", "221..2.", "..1..2.", "1101112", "..1..2."];
    for level in instruction_sets() {
        let zones = [1, 2].map(|throws| zone(level, &board, throws));
        let mark = |square| match zones.iter().position(|zone| contains(zone, square)) {
            _ if square == board.goal() => '0',
            Some(0) => '1',
            Some(_) => '2',
            None => '.',
        };
        assert_eq!(board.squares().map(mark).collect::<String>(), drawn.concat());
    }
}
