//! Check names what the command names, in few rounds, and nothing else.

use std::time::Duration;

use curling::Square;
use curling_text::Language;

use super::*;
use crate::{
    diagnosis::{
        Program,
        learner::{
            Learner,
            Mutation::{self, *},
            NAMED, NAMELESS,
        },
        question::Form,
    },
    suite::{
        Mistake,
        boards::{answer, grid, printed, rearranged},
        effort::has_few_positions,
        model::{Model, WrongRule},
        probes,
    },
};

/// Goes through the whole exchange, and gives its result and its number of rounds.
fn exchange(mut run: impl FnMut(&Request) -> String) -> (Summary, usize) {
    let mut check = Check::new();
    while let Some(request) = check.request() {
        assert!(request.question.boards.len() <= MAX_BOARDS);
        assert!(request.question.boards.iter().all(|board| PROBLEM.allows(board)));
        let (output, reason) = (run(request), request.reason());
        check.submit(&output).unwrap();
        let summary = check.summary().unwrap();
        // Wording a message that a catalogue lacks is a panic in tests.
        for message in summary.notes.iter().chain([&summary.headline, &reason]) {
            assert!(Language::ALL.iter().all(|&language| message.text(language) != message.id()));
        }
    }
    assert!(check.transcripts.len() <= Check::MOST_ROUNDS);
    (check.summary().unwrap(), check.transcripts.len())
}

fn run(mutations: &[Mutation], input: &str) -> String {
    let run = Learner::new(PROBLEM, mutations).run(input, Duration::from_secs(2)).unwrap();
    if run.succeeded() { run.stdout } else { run.stdout + "Aborted\n" }
}

/// The exchange with a learner, who must indeed fail the failing input.
fn check(mutations: &[Mutation]) -> (Summary, usize) {
    let (summary, rounds) = exchange(|request| run(mutations, &request.input()));
    if let Some(FailedBoard { input, .. }) = &summary.failure {
        let right = run(&[], input);
        assert_ne!(run(mutations, input), right, "{mutations:?} is right on\n{input}");
    }
    (summary, rounds)
}

fn lines(numbers: impl IntoIterator<Item = i64>) -> String {
    numbers.into_iter().map(|number| format!("{number}\n")).collect()
}

fn expected(request: &Request) -> Vec<i64> {
    request.question.expected(PROBLEM)
}

fn says(summary: &Summary, id: &str) -> bool {
    summary.notes.iter().any(|note| note.id() == id)
}

#[test]
fn a_right_program_gets_the_large_boards_and_is_told_what_was_not_tested() {
    let mut widest = Vec::new();
    let (summary, _) = exchange(|request| {
        widest.extend(request.question.boards.iter().map(Board::width).max());
        assert!(request.input().lines().count() + request.question.boards.len() < 1000);
        run(&[], &request.input())
    });
    assert!(summary.is_right && summary.failure.is_none() && says(&summary, "check-untested"));
    assert_eq!(Check::new().large().question.boards.len() + CONTROLS, LATER_BOARDS);
    assert!(matches!(widest[..], [..20, 20]), "{widest:?}");
}

#[test]
fn each_mistake_gets_its_name_and_most_in_one_round() {
    let mut slow = Vec::new();
    for (mutations, name) in NAMED {
        let (summary, rounds) = check(mutations);
        let named = Vec::from_iter(summary.mistakes.iter().map(Mistake::to_string));
        assert_eq!(named, [name], "{mutations:?}: {summary:?}");
        slow.extend((rounds > 1).then_some((mutations, rounds)));
    }
    assert!(slow.len() <= NAMED.len() / 3, "{slow:?}");
}

#[test]
fn what_only_resembles_a_known_mistake_is_caught_and_gets_no_name() {
    let with_stale_state: [&[Mutation]; 2] =
        [&[KeepsBest, ThrowsAtTouching], &[SeesOldSquares, NoReverse]];
    for mutations in NAMELESS.into_iter().chain(with_stale_state) {
        let (summary, _) = check(mutations);
        assert!(
            summary.mistakes.is_empty()
                && (summary.failure.is_some() || mutations == [PrintsItsTime]),
            "{mutations:?}: {summary:?}"
        );
        assert!(!summary.is_right && !summary.notes.is_empty(), "{mutations:?}");
    }
}

#[test]
fn the_first_input_is_enough_to_name_every_model() {
    let request = Check::new().request.unwrap();
    // Learners keep this file, so it must stay the one that was released.
    assert_eq!(request.file_name(), "input-adf0.txt");
    assert!(request.question.boards.iter().all(|board| has_few_positions(board, 2000)));
    for model in Model::wrong_rules(PROBLEM).chain(Model::wrong_searches(PROBLEM)) {
        let answers = request.question.boards.iter().map(|board| printed(model.answer(board)));
        let mut check = Check { request: Some(request.clone()), ..unasked() };
        check.submit(&lines(answers)).unwrap();
        assert_eq!(check.summary().unwrap().mistakes, model.mistakes(PROBLEM), "{model:?}");
    }
}

fn unasked() -> Check {
    let evidence = Evidence::new(PROBLEM);
    Check { evidence, transcripts: Vec::new(), diagnosis: None, request: None }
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
    let [wide, tall] = [probes::ALL_IN_ONE, boards::TALL].map(grid);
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
        let (summary, _) = exchange(|request| lines(expected(request).into_iter().take(stop)));
        let failure = summary.failure.unwrap();
        assert_eq!((failure.number, failure.printed, summary.mistakes), (stop + 1, None, vec![]));
        // The board was answered when it came alone, so the failing input keeps those before it.
        assert_eq!(run(&[], &failure.input).lines().count(), stop + 1);
    }
}

#[test]
fn answers_that_were_lost_in_a_crash_blame_no_board() {
    let (summary, _) = exchange(|request| match &expected(request)[..] {
        [only] => lines([*only]),
        _ => "Segmentation fault\n".to_owned(),
    });
    assert!(summary.failure.is_none() && says(&summary, "check-buffered"), "{summary:?}");
}

#[test]
fn a_fault_after_many_boards_or_a_mended_program_is_not_stale_state() {
    let (overflowing, _) = exchange(|request| {
        lines((0..).zip(expected(request)).map(|(at, right)| if at < 30 { right } else { 0 }))
    });
    let (mended, _) = exchange(|request| {
        let is_first = request.question.boards.len() == MAX_BOARDS;
        run(if is_first { &[KeepsBest] } else { &[] }, &request.input())
    });
    for summary in [overflowing, mended] {
        assert!(summary.mistakes.is_empty() && !summary.is_right, "{summary:?}");
    }
}

#[test]
fn a_line_before_the_answers_blames_no_board() {
    let (summary, _) = exchange(|request| format!("0\n{}", lines(expected(request))));
    assert!(
        summary.mistakes.is_empty() && summary.headline.id() == "check-too-many",
        "{summary:?}"
    );
    assert!(summary.failure.is_none());
}

#[test]
fn a_program_that_never_stops_at_the_end_is_named() {
    let (summary, rounds) =
        exchange(|request| run(&[AnswersTerminator], &request.input()) + &"-1\n".repeat(500_000));
    assert_eq!((summary.mistakes, rounds), (vec![Mistake::AnswersTerminator], 2));
}

/// The exchange after one round with this learner.
fn after_first_round(mutations: &[Mutation]) -> Check {
    let mut check = Check::new();
    check.submit(&run(mutations, &check.request().unwrap().input())).unwrap();
    check
}

#[test]
fn the_output_for_another_input_uses_up_no_round() {
    let mut checks = [
        Check::new(),
        after_first_round(&[]),
        after_first_round(&[NoReverseUpwards]),
        after_first_round(&[GivesUpAfter(30)]),
    ];
    let requests = checks.each_ref().map(|check| check.request().unwrap().clone());
    for (check, own) in checks.iter_mut().zip(&requests) {
        for other in requests.iter().filter(|other| other.input() != own.input()) {
            assert_ne!(other.file_name(), own.file_name());
            let refusal = check.submit(&lines(expected(other))).expect_err(&other.input());
            assert_eq!(refusal.id(), "check-other-input");
        }
        let refusal = check.submit(&lines(expected(own).split_off(30))).unwrap_err();
        assert_eq!(refusal.id(), "check-only-the-end");
        check.submit(&lines(expected(own))).unwrap();
    }
}

#[test]
fn stored_rounds_are_judged_whatever_would_be_asked_now() {
    let swapped = [SwapsSides, ChecksRows];
    let boards = Check::new().request.unwrap().question.boards;
    let mut check = unasked();
    for form in [Form::Plain, Form::HeightFirst] {
        let input = Question { form, boards: boards[..97].to_vec() }.input(PROBLEM);
        check.restore(&input, &run(&swapped, &input)).unwrap();
    }
    assert_eq!(check.summary().unwrap().mistakes, [Mistake::SwappedSize]);
    assert!(check.restore("1 1\n", "1\n").is_err());
}
