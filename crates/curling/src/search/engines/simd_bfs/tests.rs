use fearless_simd::{Level, dispatch};

use super::{Opening, SimdBfs, Wanted, masks::SquareSet, zone};
use crate::{
    Board, Square,
    search::budget::Budget,
    testing::{Random, instruction_sets, known_answers, placed, reference},
    textbook,
};

/// What a search shows, and its nodes.
fn search(engine: &mut SimdBfs, board: &Board, limit: usize, wanted: Wanted) -> (Opening, u64) {
    let budget = &mut Budget::default();
    (engine.search(board, limit, wanted, budget), budget.nodes())
}

/// Checks every instruction set against the `truth`, and against the portable one.
#[track_caller]
fn check(engines: &mut [SimdBfs], board: &Board, limit: usize, truth: Option<(usize, u64)>) {
    let (opening, nodes) = search(&mut engines[0], board, limit, Wanted::Routes);
    match &opening {
        Opening::Won(wins) => {
            assert_eq!(Some((wins.throws, wins.count)), truth, "{limit} on {board:?}");
            assert!(board.replay(&wins.route).wins(), "{board:?}");
        }
        Opening::AtLeast(bound) => assert!(truth.is_none() && *bound > limit, "{board:?}"),
    }
    for engine in engines {
        assert_eq!(search(engine, board, limit, Wanted::Routes), (opening.clone(), nodes));
        match search(engine, board, limit, Wanted::Length) {
            (Opening::Won(wins), work) => {
                assert_eq!((Some(wins.throws), work), (truth.map(|it| it.0), nodes));
            }
            other => assert_eq!(other, (opening.clone(), nodes)),
        }
    }
}

fn engines() -> Vec<SimdBfs> {
    instruction_sets().map(SimdBfs::new).collect()
}

/// For each square, the first of zones 1 to `widest` that holds it.
fn first_zones(
    level: Level,
    board: &Board,
    widest: usize,
) -> impl Fn(Square) -> Option<usize> + use<> {
    let (mut blocks, mut zones) = (SquareSet::<2>::empty(board), Vec::new());
    dispatch!(level, simd => {
        blocks.add_blocks(simd, board);
        zone::find(simd, &mut zones, board, &blocks, 1..widest + 1);
    });
    move |Square { row, column }| {
        zones.iter().map(|zone| zone.squares).position(|zone| {
            let in_row = zone.rows.tiles[column / 32].as_flattened()[row] >> (column % 32) & 1;
            let in_column = zone.columns.tiles[row / 32].as_flattened()[column] >> (row % 32) & 1;
            assert_eq!(in_row, in_column, "the rows and the columns differ");
            in_row == 1
        })
    }
}

#[test]
fn the_search_is_the_same_with_every_instruction_set() {
    let (mut random, mut engines) = (Random::new(13), engines());
    let hard = known_answers("hard").into_iter().take(10).map(|(board, _)| (board, 10));
    let boards = (0..1500).map(|_| (random.any_board(32), 10 - random.below(2) * random.below(11)));
    for (board, limit) in hard.chain(boards) {
        check(&mut engines, &board, limit, reference(&board, limit));
    }
}

/// The zones prune most when the limit is the answer itself. Each board is in the far corner, or
/// across the end of a word, of a sheet on either side of each size at which the search changes.
#[test]
fn no_route_is_lost_or_made_up_at_any_edge_of_size_or_limit() {
    let (mut random, mut engines, mut long_routes) = (Random::new(14), engines(), 0);
    let sides = [24, 25, 31, 32, 33, 63, 64, 65, 96, 97, 128, 129, 255, 256];
    for _ in 0..500 {
        let (side, percent) = (10 + random.below(15), 25 + random.below(30));
        let board = random.board(side, side, percent);
        let Some((throws, count)) = reference(&board, 13) else { continue };
        let [width, height] = [(); 2].map(|()| sides[random.below(sides.len())]);
        let [column, row] = [width, height]
            .map(|sheet| (sheet - side).min(32 * (1 + random.below(8)) - random.below(side)));
        let board = placed(&board, width, height, Square::new(row, column));
        for limit in throws - 1..=(throws + 1).min(13) {
            check(&mut engines, &board, limit, (limit >= throws).then_some((throws, count)));
        }
        long_routes += usize::from(throws >= 10);
    }
    assert!(long_routes > 40, "{long_routes}");
}

/// Here slides cross whole words, and end on a word's last bit or after a long run of blocks.
#[test]
fn large_boards_are_searched_from_empty_to_nearly_solid() {
    let (mut random, mut engines, mut won) = (Random::new(16), engines(), 0);
    for side in [32, 33, 64, 65, 128, 129, 256].repeat(8) {
        for percent in [1, 3, 10, 95] {
            let board = random.board(side, side, percent);
            let truth = reference(&board, 8);
            check(&mut engines, &board, 8, truth);
            won += usize::from(truth.is_some());
        }
    }
    assert!(won > 40, "{won}");
}

#[test]
fn a_block_is_found_behind_any_run_of_others() {
    let mut engines = engines();
    for blocks in 1..70 {
        let rows = [format!("{}.S", "#".repeat(blocks)), format!("{}G.", ".".repeat(blocks))];
        let board: Board = rows.join("\n").parse().unwrap();
        for board in board.symmetries() {
            check(&mut engines, &board, 10, Some((2, 1)));
        }
    }
}

#[test]
fn a_position_that_the_textbook_search_wins_in_time_touches_the_zone() {
    let mut random = Random::new(15);
    let (mut won, mut pruned) = (0, 0);
    for _ in 0..3000 {
        let (board, made) = (random.any_board(12), random.below(14));
        let corner = Square::new(20 + random.below(12), 20 + random.below(12));
        let board = placed(&board, 44, 44, corner);
        let position = random.mid_game(board.clone(), made);
        let broken = board.blocks().filter(|&block| !position.is_block(block));
        let zones = first_zones(Level::new(), &board, 6);
        let nearest = broken.chain([position.start()]).filter_map(zones).min();
        for throws in 1..=6 {
            let touches = nearest.is_some_and(|zone| zone <= throws);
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
    let drawn = ["..1..3.", "221..3.", "..1..3.", "1111112", "..1..3."];
    for level in instruction_sets() {
        let zone = first_zones(level, &board, 3);
        let mark = |square| zone(square).map_or(".".to_owned(), |zone| zone.to_string());
        assert_eq!(board.squares().map(mark).collect::<String>(), drawn.concat());
    }
}
