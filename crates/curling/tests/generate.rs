//! Generated boards are what was asked for, by a check that shares no code with the generator.

use std::{
    collections::BTreeSet,
    ops::ControlFlow,
    sync::{Arc, Mutex},
};

use curling::{
    Board, Direction, Square, Throw,
    generate::{GenerateError, Generator},
};

fn generator(width: usize, height: usize, seed: u64) -> Generator {
    Generator::new(width, height, seed).unwrap()
}

/// Every route that wins within `limit` throws.
fn routes(board: &Board, limit: usize) -> Vec<Vec<Direction>> {
    let mut found = Vec::new();
    for direction in Direction::ALL {
        let mut next = board.clone();
        let rests = match next.throw(direction) {
            Throw::Goal => vec![vec![]],
            Throw::Stopped { .. } if limit > 1 => routes(&next, limit - 1),
            _ => vec![],
        };
        found.extend(rests.into_iter().map(|rest| [vec![direction], rest].concat()));
    }
    found
}

fn has_optimum(board: &Board, throws: usize, unique: bool) -> bool {
    let routes = routes(board, throws);
    routes.iter().map(Vec::len).min() == Some(throws) && (routes.len() == 1 || !unique)
}

fn assert_turns_and_ranges(board: &Board, throws: usize) {
    for route in routes(board, throws) {
        let turns = route.windows(2).filter(|two| two[0].is_vertical() != two[1].is_vertical());
        assert!(turns.count() * 2 >= throws - 1, "{route:?} turns too little on {board:?}");
        let stops = board.replay(&route).steps.into_iter().map(|step| step.to);
        let stops: Vec<Square> = stops.chain([board.start()]).collect();
        let span = |of: fn(&Square) -> usize| {
            stops.iter().map(of).max().unwrap() - stops.iter().map(of).min().unwrap() + 1
        };
        assert!(span(|it| it.column) * 3 >= board.width() * 2, "{route:?} on {board:?}");
        assert!(span(|it| it.row) * 3 >= board.height() * 2, "{route:?} on {board:?}");
    }
}

fn assert_minimal(board: &Board, throws: usize, unique: bool) {
    for block in board.blocks() {
        let mut without = board.clone();
        without.set_block(block, false).unwrap();
        assert!(!has_optimum(&without, throws, unique), "{block} is spare on {board:?}");
    }
}

/// All boards of one size.
fn all_boards(width: usize, height: usize) -> Vec<Board> {
    let squares: Vec<Square> =
        (0..width * height).map(|index| Square::new(index / width, index % width)).collect();
    let mut boards = Vec::new();
    for (&start, &goal) in squares.iter().flat_map(|a| squares.iter().map(move |b| (a, b))) {
        boards.extend((0..1 << squares.len()).filter_map(|bits: u32| {
            let blocks = (0..).zip(&squares).filter(|(bit, _)| bits >> bit & 1 == 1);
            Board::new(width, height, start, goal, blocks.map(|(_, &square)| square)).ok()
        }));
    }
    boards
}

#[test]
fn puzzles_have_the_optimum_the_shape_and_the_options_asked_for() {
    let requests = [(4, 4, 2), (3, 9, 7), (6, 6, 12), (8, 8, 25), (20, 20, 10), (40, 7, 20)];
    for (seed, (width, height, throws)) in (0..).zip(requests) {
        for (unique, minimal) in [(false, false), (true, false), (false, true), (true, true)] {
            let mut generator = generator(width, height, seed).unique(unique).minimal(minimal);
            for _ in 0..3 {
                let board = generator.puzzle(throws).unwrap().board;
                assert_eq!((board.width(), board.height()), (width, height));
                assert!(has_optimum(&board, throws, unique), "{board:?}");
                assert_turns_and_ranges(&board, throws);
                if minimal {
                    assert_minimal(&board, throws, unique);
                }
            }
        }
    }
}

#[test]
fn odd_shapes_and_lengths_are_served() {
    for (width, height, throws) in [
        (20, 1, 18),
        (1, 256, 100),
        (20, 2, 15),
        (3, 20, 20),
        (256, 256, 1),
        (256, 256, 12),
        (20, 20, 60),
    ] {
        let board = generator(width, height, 1).unique(true).puzzle(throws).unwrap().board;
        assert!(has_optimum(&board, throws, true), "{board:?}");
    }
}

#[test]
fn only_unique_rules_out_a_second_shortest_route() {
    let mut generator = generator(8, 8, 1);
    assert!((0..50).any(|_| routes(&generator.puzzle(6).unwrap().board, 6).len() > 1));
}

#[test]
fn tiny_boards_reach_every_optimum_that_exists_and_no_other() {
    for (width, height) in [(2, 1), (1, 3), (4, 1), (7, 1), (2, 2), (3, 2), (2, 4), (3, 3)] {
        let optimum = |board: &Board| routes(board, width * height).iter().map(Vec::len).min();
        let optima: BTreeSet<usize> =
            all_boards(width, height).iter().filter_map(optimum).collect();
        for throws in 0..=width * height {
            let made = generator(width, height, 1).puzzle(throws);
            assert_eq!(
                made.is_ok(),
                optima.contains(&throws),
                "{width} x {height}, {throws}: {made:?}"
            );
        }
        let longest = generator(width, height, 1).longest().unwrap();
        assert_eq!(Some(&longest.throws), optima.last());
        assert_eq!(Some(longest.throws), optimum(&longest.board));
    }
}

#[test]
fn each_puzzle_comes_once_up_to_symmetry_and_then_it_gives_up() {
    let class = |board: &Board| board.symmetries().into_iter().min().unwrap();
    for (width, height, throws) in [(2, 1, 1), (3, 1, 1), (2, 2, 1), (3, 2, 2)] {
        let mut boards = all_boards(width, height);
        boards.retain(|board| has_optimum(board, throws, false));
        let mut generator = generator(width, height, 1);
        let mut made: Vec<Board> = std::iter::from_fn(|| generator.puzzle(throws).ok())
            .map(|it| class(&it.board))
            .collect();
        made.sort();
        assert_eq!(made, Vec::from_iter(BTreeSet::from_iter(boards.iter().map(class))));
    }
}

#[test]
fn the_longest_puzzle_is_confirmed_and_grows_with_the_effort() {
    let longest = |effort| generator(8, 8, 1).unique(true).minimal(true).effort(effort).longest();
    let (quick, thorough) = (longest(10_000).unwrap(), longest(3_000_000).unwrap());
    assert!(quick.throws < thorough.throws && thorough.throws >= 30, "{quick:?} {thorough:?}");
    assert!(has_optimum(&thorough.board, thorough.throws, true));
    assert_minimal(&thorough.board, thorough.throws, true);
}

#[test]
fn random_boards_have_the_density_asked_for() {
    let blocks = |density| generator(100, 100, 1).random(density).unwrap().blocks().count();
    assert_eq!((blocks(0.0), blocks(1.0)), (0, 9998));
    assert!((2850..3150).contains(&blocks(0.3)));
}

#[test]
fn random_boards_can_be_unique_and_minimal() {
    let mut generator = generator(6, 6, 1).unique(true).minimal(true);
    for _ in 0..30 {
        let board = generator.random(0.4).unwrap();
        let throws = routes(&board, 10).iter().map(Vec::len).min().unwrap();
        assert!(has_optimum(&board, throws, true));
        assert_minimal(&board, throws, true);
    }
}

#[test]
fn a_search_reports_its_progress_and_stops_at_its_effort_or_when_cancelled() {
    let effort = 200_000;
    let mut limited = generator(8, 8, 1).effort(effort);
    assert!(matches!(limited.puzzle(60), Err(GenerateError::GaveUp { longest: 20.., .. })));
    assert!((effort..effort * 2).contains(&limited.progress().nodes));

    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    let mut cancelled = generator(8, 8, 1).on_progress(move |progress| {
        let mut log = log.lock().unwrap();
        log.push(progress.nodes);
        if log.len() == 3 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let best_so_far = cancelled.longest().unwrap();
    assert_eq!(best_so_far.throws, cancelled.progress().longest);
    let reports = reports.lock().unwrap();
    assert!(reports.len() == 3 && reports.is_sorted_by(|a, b| a < b), "{reports:?}");
}

#[test]
fn later_longest_boards_of_a_tiny_size_are_new_and_no_shorter() {
    for (side, throws) in [(3, 3), (4, 6)] {
        let mut generator = Generator::new(side, side, 1).unwrap();
        let puzzles: Vec<_> = (0..3).map(|_| generator.longest().unwrap()).collect();
        assert!(puzzles.iter().all(|puzzle| puzzle.throws == throws), "{puzzles:?}");
        let orientations = |index: usize| puzzles[index].board.symmetries();
        assert!((0..3).all(|index| !orientations(index).contains(&puzzles[(index + 1) % 3].board)));
    }
}
