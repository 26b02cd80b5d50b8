//! What the suite promises, for the standard problem and at the corners of the range of variants.

use curling::{Square, format::Format};

use super::{
    boards::{answer, rearranged},
    effort::{HEAVIEST, NO_LIMIT, positions, walk},
    model::Search,
    *,
};

const VARIANTS: [Problem; 5] = [
    Problem::new(5, 10, 10),
    Problem::new(15, 10, 10),
    Problem::new(12, 31, 26),
    Problem::new(10, 10, 100),
    Problem::new(20, 100, 100),
];

fn test<'a>(tests: &'a [Test], name: &str) -> &'a [Board] {
    &tests.iter().find(|test| test.name == name).unwrap().boards
}

/// The sums are of the files that version 0.1.0 writes.
#[test]
fn the_released_tests_keep_their_boards() {
    for (seed, sum) in [(1, 2_983_275_144), (7, 6_247_591)] {
        let tests = suite(seed);
        let text = String::from_iter(tests[..13].iter().map(|t| Format::Judge.to_text(&t.boards)));
        let add = |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(u32::from(byte));
        assert_eq!(text.bytes().fold(0, add), sum, "seed {seed}");
    }
}

#[test]
fn the_slow_boards_are_slow_only_without_the_limit() {
    let (tests, problem) = (suite(1), Problem::STANDARD);
    let [lost, won] = ["slow-lost", "slow-won"].map(|name| &test(&tests, name)[0]);
    assert_eq!([lost, won].map(|board| answer(problem, board)), [None, Some(10)]);
    for board in [lost, won] {
        assert!(positions(board, 10, HEAVIEST).is_some());
        assert!(positions(board, 20, 1_000_000).is_none());
    }
}

/// The positions that a depth-first search throws from before its first win.
fn positions_before_win(board: &Board, order: [curling::Direction; 4]) -> usize {
    let after = |first| {
        let mut next = board.clone();
        let moved = matches!(next.throw(first), curling::Throw::Stopped { .. });
        let mut wins = false;
        let count = walk(&next, 9, HEAVIEST, |step, _| wins |= step.throw == curling::Throw::Goal);
        if moved { count.filter(|_| !wins) } else { Some(0) }
    };
    order.into_iter().map_while(after).sum()
}

#[test]
fn some_win_comes_late_in_every_order_of_the_directions() {
    for seed in 0..3 {
        let boards = recipes::late_wins(&mut Dice::new(Problem::STANDARD, seed));
        assert!(boards.iter().all(|board| answer(Problem::STANDARD, board) == Some(10)));
        for order in Search::orders() {
            let latest = boards.iter().map(|board| positions_before_win(board, order)).max();
            assert!(latest > Some(23_000), "{order:?}");
        }
    }
}

/// What a program sees whose rows are `length` long, so that each runs on into the next.
fn with_short_rows(board: &Board, length: usize) -> Option<Board> {
    let last_written = |Square { row, column }| match row + 1 < board.height() && column >= length {
        true => Square::new(row + 1, column - length),
        false => Square::new(row, column),
    };
    let size = (board.width(), board.height());
    rearranged(board, size, |square| (last_written(square) == square).then_some(square))
}

fn assert_sound(problem: Problem, seed: u64) {
    let tests = suite_for(problem, seed).unwrap();
    let throws = problem.max_throws;
    for Test { name, boards, .. } in &tests {
        assert!((1..=100).contains(&boards.len()), "{problem:?} {name}");
        assert!(boards.iter().all(|board| problem.allows(board)), "{problem:?} {name}");
        let work: Option<usize> = boards.iter().map(|b| positions(b, throws, HEAVIEST)).sum();
        assert!(work.is_some_and(|work| work <= 2 * HEAVIEST), "{problem:?} {name}: {work:?}");
    }
    // Some judges take the sample apart from the tests.
    let files: Vec<_> = tests[1..].iter().map(|test| test.boards.clone()).collect();
    assert_eq!(missed_mistakes_for(problem, &files), [], "{problem:?}");

    let boards = files.concat();
    let fails = |solve: &dyn Fn(&Board) -> _| boards.iter().any(|b| solve(b) != answer(problem, b));
    assert_eq!(fails(&|board| answer(Problem::STANDARD, board)), throws != 10);
    for length in [20, 25, 30] {
        let solve = |board: &Board| answer(problem, &with_short_rows(board, length)?);
        assert_eq!(fails(&solve), problem.max_width > length, "{problem:?} {length}");
    }
    assert!(boards.iter().any(|board| board.height() == problem.max_height));

    let lost = &test(&tests, "slow-lost")[0];
    assert!(answer(problem, lost).is_none() && positions(lost, NO_LIMIT, 1_000_000).is_none());
    assert_eq!(answer(problem, &test(&tests, "late-win-left")[0]), Some(throws));
}

#[test]
fn a_variant_is_passed_by_a_plain_search_and_failed_by_every_mistake() {
    for problem in VARIANTS {
        assert_sound(problem, 1);
    }
}

#[test]
#[ignore = "slow"]
fn every_limit_on_throws_is_sound_at_many_sizes_takes_minutes() {
    for throws in 5..=20 {
        for (width, height) in [(10, 10), (10, 15), (13, 12), (20, 20), (50, 21), (100, 100)] {
            let problem = Problem::new(throws, width, height);
            if check_problem(problem).is_ok() && problem != Problem::STANDARD {
                assert_sound(problem, (throws + width) as u64);
            }
        }
    }
}

#[test]
fn a_variant_outside_the_range_is_refused_with_the_reason() {
    for (throws, width, height, reason) in [
        (4, 20, 20, "at least 5"),
        (21, 20, 20, "at most 20"),
        (10, 20, 9, "at least 10"),
        (10, 0, 0, "at least 10"),
        (10, 101, 20, "at most 100"),
        (16, 10, 10, "at most 15"),
    ] {
        let refusal = suite_for(Problem::new(throws, width, height), 1).unwrap_err();
        assert!(refusal.to_string().contains(reason), "{refusal}");
    }
}
