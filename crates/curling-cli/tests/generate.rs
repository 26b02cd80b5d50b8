//! `curling generate`, as a user runs it.

mod common;

use common::{Run, curling};

fn generate(options: &str) -> Run {
    curling(&Vec::from_iter(["generate"].into_iter().chain(options.split_whitespace())), "")
}

/// People keep seeds in place of boards, so a change here breaks their files.
#[test]
fn a_seed_keeps_its_boards() {
    for (options, rows) in [
        ("--size 6x3 --boards 2", ".#S.#. #...#. G.##..  S..... .G.#.. .##..."),
        ("--size 6x3 --density 0.5 --unique", "###### #.SG## .####."),
        ("--size 6x6 --throws 8 --unique", "....#. #G.#.. .#.#.. .#...# S...## ..#..#"),
        ("--size 6x6 --throws 8 --minimal", "....#. .G.#.. .#.#.. ...... S...## ..#..."),
        ("--size 6x6 --difficulty easy", "#G.#.. ....## #..... .#..S# .....# #..###"),
        ("--size 6x6 --difficulty expert", ".G###. ..#### .#.##. ##.### .#..## ..#S#."),
        ("--size 6x6 --longest --unique --effort 0.1", ".G..#. #####. ###### ..###. S...#. ..##.."),
    ] {
        let run = generate(&format!("--seed 1 --format grid {options}"));
        assert_eq!((run.code, run.stdout), (0, rows.replace(' ', "\n") + "\n"), "{options}");
    }
}

#[test]
fn the_default_is_a_contest_file_with_the_same_boards() {
    let expected = "6 3\n0 1 2 0 1 0\n1 0 0 0 1 0\n3 0 1 1 0 0\n0 0\n";
    let run = generate("--size 6x3 --seed 1");
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, expected, ""));
}

#[test]
fn a_seed_chosen_at_random_is_printed_and_makes_the_boards_again() {
    let (first, second) = (generate("--throws 7"), generate("--throws 7"));
    assert_ne!(first.stdout, second.stdout);
    let seed = first.stderr.strip_prefix("seed: ").unwrap();
    assert_eq!(generate(&format!("--throws 7 --seed {seed}")).stdout, first.stdout);
}

#[test]
fn solve_agrees_with_what_was_asked_for() {
    for (options, answers) in [
        ("--boards 100 --throws 10", "10 1\n".repeat(100)),
        ("--size 8x8 --boards 2 --throws 25 --minimal --format grid", "25 1\n".repeat(2)),
    ] {
        let boards = generate(&format!("--seed 2 --unique {options}")).stdout;
        assert_eq!(curling(&["solve", "--max-throws", "none", "--count"], boards).stdout, answers);
    }
}

#[test]
fn show_gives_a_puzzle_the_difficulty_that_it_was_made_for() {
    for grade in ["easy", "medium", "hard", "expert"] {
        let puzzle = generate(&format!("--size 8x8 --seed 1 --difficulty {grade}")).stdout;
        let shown = curling(&["show", "--rate", "--max-throws", "none"], puzzle).stdout;
        assert!(shown.contains(&format!("Difficulty: {grade},")), "{shown}");
    }
}

#[test]
fn several_grades_make_a_pack_that_rises() {
    let pack =
        generate("--size 8x8 --seed 1 --difficulty hard,easy,medium --boards 12 --format link");
    let rated = curling(&["--rate"], pack.stdout).stdout;
    let column = |index| rated.lines().map(move |line| line.split(' ').nth(index).unwrap());
    assert!(column(1).eq([["easy"; 4], ["medium"; 4], ["hard"; 4]].concat()), "{rated}");
    assert!(column(2).is_sorted_by_key(|score| score.parse::<u32>().unwrap()), "{rated}");
}

#[test]
fn boards_past_the_contests_limit_come_with_a_hint() {
    for (options, is_past) in
        [("--throws 10", false), ("--throws 11", true), ("--difficulty expert", true)]
    {
        let run = generate(&format!("--size 8x8 --seed 1 {options}"));
        assert_eq!((run.code, run.stderr.contains("--max-throws none")), (0, is_past));
    }
}

#[test]
fn a_link_holds_the_same_boards_and_no_throws() {
    let options = "--size 8x6 --seed 1 --boards 5 --throws 6 --format";
    let line = generate(&format!("{options} link")).stdout;
    assert!(line.starts_with("#v=2&") && line.lines().count() == 1, "{line}");
    let grids = generate(&format!("{options} grid")).stdout;
    let boards = grids.split("\n\n").map(|grid| grid.parse().unwrap()).collect();
    assert_eq!(line.parse(), Ok(curling::link::Link::new(boards)));
}

#[test]
fn a_refusal_is_in_the_users_language() {
    for (language, words) in [("zh", "“专家”"), ("ja", "「達人」")] {
        let run = generate(&format!("--size 2x2 --seed 1 --difficulty expert --lang {language}"));
        assert!(run.code == 3 && run.stderr.contains(words), "{run:#?}");
    }
}

#[test]
fn longest_says_what_it_found_and_with_what_effort() {
    let run = generate("--size 9x1 --longest --effort 2 --seed 1");
    assert_eq!(run.stderr, "longest optimum found: 7, with --effort 2\n");
    assert_eq!(curling(&["solve"], run.stdout).stdout, "7\n");
}

#[test]
fn a_request_that_cannot_be_met_exits_3_and_prints_no_board() {
    for (options, words) in [
        ("--size 8x8 --throws 100", "the optimum is at least 1 and at most 62"),
        ("--size 4x4 --throws 9", "fewer --throws (it reached 6)"),
        ("--size 2x2 --difficulty hard", "too few decisions in it to be rated hard"),
        ("--size 4x4 --difficulty expert --effort 0.05", "found no expert puzzle of this size"),
        ("--size 3x3 --longest --effort 0.000001", "found no board"),
        ("--size 99x99 --density 1 --unique --effort 0.1", "another --density"),
    ] {
        let run = generate(&format!("--seed 1 {options}"));
        assert!(run.code == 3 && run.stdout.is_empty() && run.stderr.contains(words), "{run:#?}");
    }
}

#[test]
fn giving_up_keeps_the_boards_that_were_made() {
    let run = generate("--seed 1 --size 2x1 --throws 1 --boards 2");
    assert!(run.code == 3 && run.stderr.contains("only 1 of the 2 boards"), "{run:#?}");
    assert_eq!(curling(&[], run.stdout).stdout, "1\n");
}

#[test]
fn bad_options_exit_2_and_are_named() {
    for options in [
        "--size 8",
        "--size 1x1",
        "--size 257x2",
        "--boards 0",
        "--throws 0",
        "--density 25",
        "--density NaN",
        "--density 0.3 --throws 4",
        "--longest --throws 4",
        "--effort 0",
        "--format json",
        "--difficulty tricky",
        "--difficulty easy --throws 4",
        "--difficulty easy --minimal",
        "--boards 1001 --format link",
        "--boards 17 --size 256x256 --format link",
    ] {
        let (run, flag) = (generate(options), options.split(' ').next().unwrap());
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(flag), "{run:#?}");
    }
}
