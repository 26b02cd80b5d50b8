//! Check names what the command names, in few rounds, and nothing else.

use std::time::Duration;

use curling::Square;
use curling_text::Language;

use super::*;
use crate::{
    diagnosis::{
        Program,
        learner::{Learner, Mutation, NAMED, NAMELESS},
    },
    suite::{
        boards::{answer, printed, rearranged},
        effort::has_few_positions,
        model::{Model, WrongRule},
    },
};

/// Goes through the whole exchange, and gives its result and its number of rounds.
fn exchange(mut run: impl FnMut(&Request) -> String) -> (Summary, usize) {
    let mut check = Check::new();
    while let Some(request) = check.request() {
        assert!(request.boards.len() <= MAX_BOARDS);
        assert!(request.boards.iter().all(|board| PROBLEM.allows(board)));
        let (output, reason) = (run(request), request.reason());
        check.submit(&output).unwrap();
        let summary = check.summary().unwrap();
        // Wording a message that a catalogue lacks is a panic in tests.
        for message in summary.notes.iter().chain([&summary.headline, &reason]) {
            assert!(Language::ALL.iter().all(|&language| message.text(language) != message.id()));
        }
    }
    assert!(check.rounds.len() <= Check::MOST_ROUNDS);
    (check.summary().unwrap(), check.rounds.len())
}

fn run(mutations: &[Mutation], input: &str) -> String {
    Learner::new(PROBLEM, mutations).run(input, Duration::from_secs(2)).unwrap().stdout
}

fn check(mutations: &[Mutation]) -> (Summary, usize) {
    exchange(|request| run(mutations, &request.input()))
}

fn lines(numbers: impl IntoIterator<Item = i64>) -> String {
    numbers.into_iter().map(|number| format!("{number}\n")).collect()
}

fn says(summary: &Summary, id: &str) -> bool {
    summary.notes.iter().any(|note| note.id() == id)
}

#[test]
fn a_right_program_gets_the_large_boards_and_is_told_what_was_not_tested() {
    let mut widest = Vec::new();
    let (summary, _) = exchange(|request| {
        widest.extend(request.boards.iter().map(Board::width).max());
        run(&[], &request.input())
    });
    assert!(summary.is_right && summary.failure.is_none() && says(&summary, "check-untested"));
    assert!(matches!(widest[..], [..20, 20]), "{widest:?}");
}

#[test]
fn each_mistake_gets_its_name_and_most_in_one_round() {
    let mut slow = Vec::new();
    for (mutations, name) in NAMED {
        let (summary, rounds) = check(mutations);
        let named = summary.mistake.map(|mistake| mistake.to_string());
        assert_eq!(named.as_deref(), Some(name), "{mutations:?}: {summary:?}");
        slow.extend((rounds > 1).then_some((mutations, rounds)));
        if let Some(FailedBoard { input, expected, .. }) = summary.failure {
            let last = run(mutations, &input).lines().last().map(str::to_owned);
            assert_ne!(last, Some(expected.to_string()), "{mutations:?} is right on\n{input}");
        }
    }
    assert!(slow.len() <= NAMED.len() / 3, "{slow:?}");
}

#[test]
fn what_only_resembles_a_known_mistake_is_caught_and_gets_no_name() {
    let with_stale_state: [&[Mutation]; 2] = [
        &[Mutation::KeepsBest, Mutation::ThrowsAtTouching],
        &[Mutation::SeesOldSquares, Mutation::NoReverse],
    ];
    for mutations in NAMELESS.into_iter().chain(with_stale_state) {
        let (summary, _) = check(mutations);
        assert!(
            summary.mistake.is_none() && summary.failure.is_some(),
            "{mutations:?}: {summary:?}"
        );
        assert!(!summary.is_right && !summary.notes.is_empty(), "{mutations:?}");
    }
}

#[test]
fn the_first_input_is_short_and_is_enough_to_name_every_model() {
    let request = Check::new().request.unwrap();
    // A Unix terminal echoes this much before the program can put an answer into the middle of it.
    assert!(request.input().len() < 4096);
    assert!(request.boards.iter().all(|board| has_few_positions(board, 2000)));
    for model in Model::wrong_rules(PROBLEM).chain(Model::wrong_searches(PROBLEM)) {
        let answers = request.boards.iter().map(|board| printed(model.answer(board)));
        let mut evidence = Evidence::new(PROBLEM);
        evidence.record(&request.boards, &Vec::from_iter(answers));
        let fit = Fit::new(&evidence);
        let named = fit.diagnosis(&evidence).filter(|_| fit.is_unanimous(&evidence));
        assert_eq!(named.map(|named| named.mistakes), Some(model.mistakes(PROBLEM)), "{model:?}");
    }
}

/// The board without its first or last row or column, where that leaves a board.
fn cropped(board: &Board) -> [Option<Board>; 4] {
    let (width, height) = (board.width(), board.height());
    [(1, 0, 1), (1, 0, 0), (0, 1, 1), (0, 1, 0)].map(|(rows, columns, first)| {
        rearranged(board, (width - columns, height - rows), |square| {
            let row = square.row.checked_sub(rows * first)?;
            let column = square.column.checked_sub(columns * first)?;
            (row < height - rows && column < width - columns).then_some(Square::new(row, column))
        })
    })
}

#[test]
fn one_board_alone_catches_every_misread_rule_and_every_lost_edge() {
    let [wide, tall] = boards::all_in_one();
    assert!(wide.width() > wide.height() && tall.width() < tall.height());
    for board in [wide, tall] {
        assert_eq!(answer(PROBLEM, &board), Some(PROBLEM.max_throws));
        for wrong_rule in WrongRule::ALL {
            assert_ne!(
                Model::of(PROBLEM, wrong_rule).answer(&board),
                Some(10),
                "{wrong_rule:?}\n{board}"
            );
        }
        assert!(cropped(&board).iter().flatten().all(|less| answer(PROBLEM, less) != Some(10)));
    }
}

#[test]
fn an_output_that_is_cut_short_names_the_board_and_no_mistake() {
    for stop in [1, 37, 99] {
        let (summary, _) = exchange(|request| lines(request.expected.iter().copied().take(stop)));
        let failure = summary.failure.clone().unwrap();
        assert_eq!((failure.number, failure.printed, summary.mistake), (stop + 1, None, None));
        assert!(says(&summary, "check-stops"));
    }
}

#[test]
fn a_fault_after_many_boards_or_a_mended_program_is_not_stale_state() {
    let (overflowing, _) = exchange(|request| {
        lines((0..).zip(&request.expected).map(|(at, &right)| if at < 30 { right } else { 0 }))
    });
    let (mended, _) = exchange(|request| {
        let is_first = request.purpose == Purpose::Opening;
        run(if is_first { &[Mutation::KeepsBest] } else { &[] }, &request.input())
    });
    for summary in [overflowing, mended] {
        assert!(summary.mistake.is_none() && !summary.is_right, "{summary:?}");
    }
}

#[test]
fn a_line_before_the_answers_blames_no_board() {
    let (summary, _) = exchange(|request| format!("0\n{}", lines(request.expected.clone())));
    assert!(summary.mistake.is_none() && says(&summary, "diagnosis-line-count"), "{summary:?}");
    assert!(summary.failure.is_none());
}

#[test]
fn a_program_that_never_stops_at_the_end_is_named() {
    let (summary, rounds) = exchange(|request| {
        run(&[Mutation::AnswersTerminator], &request.input()) + &"-1\n".repeat(500_000)
    });
    assert_eq!((summary.mistake, rounds), (Some(Mistake::AnswersTerminator), 2));
}

#[test]
fn the_output_of_an_earlier_input_is_refused() {
    let mut check = Check::new();
    let output = run(&[], &check.request().unwrap().input());
    check.submit(&output).unwrap();
    assert_eq!(check.submit(&output).unwrap_err().id(), "check-earlier-input");
    assert!(check.summary().unwrap().is_right && check.request().is_some());
}
