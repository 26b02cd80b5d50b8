//! Each mistake gets its name, and nothing is said that was not seen.

use std::time::Duration;

use curling::contest::Problem;
use curling_text::Language;

use super::{
    finding::{Finding, Load, Pattern},
    testing::{Learner, NAMED, NAMELESS, Slip},
    *,
};
use crate::suite::{Mistake, Test, suite, suite_for};

const STANDARD: Problem = Problem::STANDARD;
const LIMIT: Duration = Duration::from_secs(2);

/// The shrunk failure and its diagnosis, or `None` if the program passes.
fn judge(problem: Problem, tests: &[Test], slips: &[Slip]) -> Option<(Trial, Diagnosis)> {
    let mut learner = Learner::new(problem, slips);
    let mut session = Session::new(&mut learner, problem, LIMIT);
    let mut trials = tests.iter().map(|test| session.run(&test.boards).unwrap());
    let failed = trials.find(|trial| trial.fault.is_some())?;
    let shrunk = shrink(&mut session, &failed).unwrap();
    let diagnosis = diagnose(&mut session, &shrunk, shrunk.fault?, 1).unwrap();
    // Wording a message that a catalogue lacks is a panic in tests.
    for message in [diagnosis.notes(), diagnosis.hints()].concat() {
        assert!(Language::ALL.iter().all(|&language| message.text(language) != message.id()));
    }
    Some((shrunk, diagnosis))
}

fn diagnosis(slips: &[Slip]) -> Diagnosis {
    judge(STANDARD, &suite(1), slips).unwrap().1
}

fn names(diagnosis: &Diagnosis) -> Vec<String> {
    diagnosis.mistakes.iter().map(Mistake::to_string).collect()
}

#[test]
fn a_right_program_passes() {
    assert!(judge(STANDARD, &suite(1), &[]).is_none());
}

#[test]
fn each_mistake_gets_its_name() {
    let tests = suite(1);
    for (slips, name) in NAMED {
        let (failed, diagnosis) = judge(STANDARD, &tests, slips).unwrap();
        assert_eq!(names(&diagnosis), [name], "{slips:?}: {diagnosis:?}");
        assert_eq!(failed.boards.len(), if name == "stale-state" { 2 } else { 1 }, "{slips:?}");
    }
}

#[test]
fn what_only_resembles_a_known_mistake_gets_no_name() {
    let tests = suite(1);
    for slips in NAMELESS {
        let (_, diagnosis) = judge(STANDARD, &tests, slips).unwrap();
        assert!(diagnosis.mistakes.is_empty() && !diagnosis.notes().is_empty(), "{slips:?}");
    }
}

#[test]
fn two_mistakes_are_described_but_neither_is_the_name() {
    let pair = diagnosis(&[Slip::RestsOnBlock, Slip::Limit(9)]);
    assert_eq!(pair.mistakes, [Mistake::StopsOnBlock, Mistake::LimitTooLow]);
    assert_eq!((pair.mistake(), pair.notes().len()), (None, 3));
}

#[test]
fn a_spoiled_search_is_given_a_cause_only_by_a_model_that_fits() {
    let modelled = diagnosis(&[Slip::NeverPutsBack]);
    assert_eq!(modelled.findings, [Finding::SearchThat("not-put-back", None)]);
    let other = diagnosis(&[Slip::PutsBackElsewhere]);
    assert_eq!(other.findings, [Finding::Lopsided, Finding::Spoiled { invents_routes: true }]);
}

#[test]
fn what_has_no_name_is_told_as_it_was_seen() {
    for (slip, finding) in [
        (Slip::RowLength(16), Finding::AboveSize { right: (16, 16), wrong: (17, 17) }),
        (Slip::GivesUpAfter(20_000), Finding::Pattern(Pattern::LongSearch(1000))),
        (Slip::PrintsForNoRoute(11), Finding::Pattern(Pattern::NotMinusOne)),
        (Slip::Hangs, Finding::TimeOut(Load::Light(1))),
        (Slip::SwapsBounds, Finding::Inconsistent),
        (Slip::SeesOldSquares, Finding::LooksOutside),
    ] {
        let diagnosis = diagnosis(&[slip]);
        assert_eq!(diagnosis.findings.last(), Some(&finding), "{slip:?}");
        let seen = String::from_iter(diagnosis.notes().iter().map(ToString::to_string));
        assert!(["loop", "array", "Look for"].iter().all(|guess| !seen.contains(guess)), "{seen}");
    }
    let constant = diagnosis(&[Slip::Prints(-1)]);
    assert!(matches!(constant.findings[..], [Finding::Constant { number: -1, .. }]));
    assert!(diagnosis(&[Slip::KeepsBest]).findings.is_empty());
    assert!(matches!(diagnosis(&[Slip::IgnoresLimit]).findings[..], [Finding::TimeOut(_)]));
}

#[test]
fn nothing_can_be_removed_from_a_shrunk_board() {
    let tests = suite(7);
    for slip in [Slip::NeverPutsBack, Slip::NoReverse, Slip::SlidesOnlyOnZero] {
        let (failed, _) = judge(STANDARD, &tests, &[slip]).unwrap();
        let board = &failed.boards[0];
        let smaller = crate::suite::boards::smaller_boards(board);
        let one_block_fewer = |b: &&curling::Board| b.squares().count() == board.squares().count();
        assert!(smaller.iter().filter(one_block_fewer).count() >= board.blocks().count());
        let mut learner = Learner::new(STANDARD, &[slip]);
        assert!(Session::new(&mut learner, STANDARD, LIMIT).passes(&smaller, LIMIT).unwrap());
    }
}

#[test]
fn the_names_follow_a_variant() {
    for problem in [Problem::new(6, 12, 10), Problem::new(14, 12, 30)] {
        let (tests, limit) = (suite_for(problem, 1).unwrap(), problem.max_throws as i64);
        assert!(judge(problem, &tests, &[]).is_none());
        let others = NAMED
            .into_iter()
            .filter(|(slips, _)| !matches!(slips, [Slip::Limit(_) | Slip::SeesOldSquares]));
        let standard = if limit > 10 { "limit-too-low" } else { "limit-too-high" };
        let (own, short) = ([Slip::Limit(10)], [Slip::Limit(limit - 1)]);
        let limits = [(&own[..], standard), (&short[..], "limit-too-low")];
        for (slips, name) in Vec::from_iter(others).into_iter().chain(limits) {
            let (_, diagnosis) = judge(problem, &tests, slips).unwrap();
            assert_eq!(names(&diagnosis), [name], "{problem:?} {slips:?}: {diagnosis:?}");
        }
        let advice = Mistake::LimitTooLow.message(problem).to_string();
        assert!(advice.contains(&format!("exactly {limit} throws")));
    }
}
