//! The solver as a whole, against the reference solver and against known answers.

mod common;

use common::{Random, boards_file, has_no_route, known_answers, placed, reference};
use curling::{Board, Outcome, Solver, Square, format::Reader};

/// Asks `solver` every question about `board`, and replays its route.
#[track_caller]
fn check(solver: &mut Solver, board: &Board, expected: Option<(usize, u64)>) {
    let Some((throws, routes)) = expected else {
        assert_eq!(solver.fewest_throws(board), Outcome::NoRoute, "{board:?}");
        assert_eq!(solver.count_routes(board), Outcome::NoRoute, "{board:?}");
        return;
    };
    assert_eq!(solver.fewest_throws(board), Outcome::Solved(throws), "{board:?}");
    let found = solver.count_routes(board).solved().unwrap();
    assert_eq!((found.route.len(), found.count.to_u64()), (throws, Some(routes)), "{board:?}");
    assert!(board.replay(&found.route).wins(), "{board:?}");
    assert_eq!(solver.solve(board), Outcome::Solved(found.route), "{board:?}");
    let few = solver.count_routes_up_to(board, 2).solved().unwrap();
    assert_eq!(few.count.to_u64(), Some(routes.min(2)), "{board:?}");
}

#[test]
fn every_board_of_up_to_ten_squares() {
    let (mut solver, mut boards) = (Solver::contest(), 0);
    let shapes = (1..=10).flat_map(|width| (1..=10 / width).map(move |height| (width, height)));
    for (width, height) in shapes {
        let square = |index| Square::new(index / width, index % width);
        let squares = width * height;
        for (start, goal) in (0..squares * squares).map(|ends| (ends / squares, ends % squares)) {
            let ends = 1 << start | 1 << goal;
            for mask in (0..1 << squares).filter(|mask| start != goal && mask & ends == 0) {
                let blocks = (0..squares).filter(|index| mask >> index & 1 == 1).map(square);
                let board = Board::new(width, height, square(start), square(goal), blocks).unwrap();
                check(&mut solver, &board, reference(&board, 10));
                boards += 1;
            }
        }
    }
    assert_eq!(boards, 139_244);
}

#[test]
fn contest_boards_at_every_limit_and_in_all_eight_orientations() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let (board, limit) = (random.any_board(20), random.below(13));
        let (expected, mut solver) = (reference(&board, limit), Solver::new(Some(limit)));
        for turned in board.symmetries() {
            check(&mut solver, &turned, expected);
        }
    }
}

#[test]
fn sides_around_every_word_size() {
    let mut random = Random::new(2);
    for side in
        [2, 7, 8, 9, 15, 16, 17, 23, 24, 25, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256]
    {
        for other in [1, 2, 5, side] {
            for percent in [3, 10, 30, 50] {
                let board = random.board(side, other, percent);
                let expected = reference(&board, 8);
                let [upright, .., turned] = board.symmetries();
                check(&mut Solver::new(Some(8)), &upright, expected);
                check(&mut Solver::new(Some(8)), &turned, expected);
            }
        }
    }
}

#[test]
fn deep_routes_across_word_boundaries_and_along_the_far_edges() {
    for (board, answer) in known_answers("tight") {
        let flush = |side: usize| Square::new(side - board.height(), side - board.width());
        let across = |boundary: usize| (boundary + 12, Square::new(boundary - 4, boundary - 3));
        let far = [24, 25, 32, 33, 256].map(|side| (side, flush(side)));
        for (side, corner) in far.into_iter().chain([8, 32, 64, 128].map(across)) {
            let board = placed(&board, side, side, corner);
            check(&mut Solver::unlimited(), &board, answer.map(|throws| (throws, 1)));
        }
    }
}

#[test]
fn small_boards_with_no_limit() {
    let mut random = Random::new(3);
    for _ in 0..3000 {
        let board = random.any_board(7);
        check(&mut Solver::unlimited(), &board, reference(&board, usize::MAX));
    }
}

#[test]
fn sets_with_known_answers() {
    let limited = ["sample", "hard"].map(|name| (name, Solver::contest()));
    let deep = ["deep-40", "deep-60", "deep-100", "tight", "sparse"];
    for (name, mut solver) in
        limited.into_iter().chain(deep.map(|name| (name, Solver::unlimited())))
    {
        for (board, answer) in known_answers(name) {
            match solver.solve(&board) {
                Outcome::Solved(route) => {
                    assert_eq!(Some(route.len()), answer, "{name}");
                    assert!(board.replay(&route).wins(), "{name}");
                }
                other => assert_eq!((other, answer), (Outcome::NoRoute, None), "{name}"),
            }
        }
    }
}

#[test]
fn random_contest_boards_are_all_decided_with_no_limit() {
    let (mut random, mut solver) = (Random::new(4), Solver::unlimited().node_budget(20_000_000));
    let (mut proved, mut unproved) = (0, 0);
    for _ in 0..5000 {
        let percent = 5 + random.below(56);
        let board = random.board(20, 20, percent);
        match solver.solve(&board) {
            Outcome::Solved(route) => assert!(board.replay(&route).wins(), "{board:?}"),
            Outcome::NoRoute => match has_no_route(&board, 30_000) {
                Some(true) => proved += 1,
                Some(false) => panic!("a route was missed on {board:?}"),
                None => unproved += 1,
            },
            Outcome::GaveUp { .. } => panic!("undecided: {board:?}"),
        }
    }
    // A few have too many positions to list. None of those that were listed wins.
    assert!(proved > 500 && unproved <= 10, "{proved} proved, {unproved} not");
}

#[test]
fn mazes_with_no_route_are_proved_so() {
    let mut solver = Solver::unlimited().node_budget(50_000_000);
    for board in Reader::new(boards_file("no-route.txt").as_bytes()).map(Result::unwrap) {
        assert_eq!(solver.fewest_throws(&board), Outcome::NoRoute, "{board:?}");
    }
}

fn stubborn_boards() -> impl Iterator<Item = (Board, String)> {
    let (boards, answers) = (boards_file("stubborn.txt"), boards_file("stubborn.ans"));
    let boards = Vec::from_iter(Reader::new(boards.as_bytes()).map(Result::unwrap));
    boards.into_iter().zip(Vec::from_iter(answers.lines().map(str::to_owned)))
}

/// With a budget, so that the test is quick: what is not decided must lie within the bounds.
#[test]
fn the_bounds_of_stubborn_boards_are_true_and_the_same_with_spare_threads() {
    let mut decided = 0;
    for (board, answer) in stubborn_boards() {
        let search = |spare: usize| {
            let mut solver =
                Solver::unlimited().node_budget(4_000_000).spare_threads(move || spare);
            (solver.solve(&board), solver.best_route().cloned(), solver.nodes())
        };
        let (outcome, best, nodes) = search(0);
        assert_eq!(search(3), (outcome.clone(), best.clone(), nodes), "{board:?}");
        let (low, high) = answer.split_once("..").unwrap_or((&answer, &answer));
        let [low, high] = [low, high].map(|throws| throws.parse().unwrap_or(usize::MAX));
        let (lower, route) = match outcome {
            Outcome::Solved(route) => (route.len(), Some(route)),
            Outcome::NoRoute => (usize::MAX, None),
            Outcome::GaveUp { lower_bound } => (lower_bound, best.map(|best| best.route)),
        };
        assert!(route.as_ref().is_none_or(|route| board.replay(route).wins()), "{board:?}");
        let upper = route.map_or(usize::MAX, |route| route.len());
        assert!(lower <= high && low <= upper, "{lower}..{upper} for {answer} on {board:?}");
        decided += usize::from(lower == upper);
    }
    assert!(decided >= 4, "only {decided} were decided");
}
