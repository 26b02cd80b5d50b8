//! Each mistake gets its name, and nothing is said that was not seen.

use std::time::Duration;

use curling::contest::Problem;
use curling_text::Language;

use super::{
    learner::{
        Learner,
        Mutation::{self, *},
        NAMED, NAMELESS,
    },
    *,
};
use crate::suite::{Mistake, Test, suite, suite_for};

const STANDARD: Problem = Problem::STANDARD;
const LIMIT: Duration = Duration::from_secs(2);

/// The shrunk failure and its diagnosis, or `None` if the program passes.
fn judge(problem: Problem, tests: &[Test], mutations: &[Mutation]) -> Option<(Trial, Diagnosis)> {
    let mut learner = Learner::new(problem, mutations);
    let mut session = Session::new(&mut learner, problem, LIMIT);
    let failed = run_tests(&mut session, tests, Extent::FirstFailure).unwrap().first_failure?;
    let diagnosis = diagnose(&mut session, &failed, 1).unwrap();
    // Wording a message that a catalogue lacks is a panic in tests.
    for message in [diagnosis.notes(), diagnosis.leads()].concat() {
        assert!(Language::ALL.iter().all(|&language| message.text(language) != message.id()));
    }
    Some((failed.trial, diagnosis))
}

fn diagnosis(mutations: &[Mutation]) -> Diagnosis {
    judge(STANDARD, &suite(1), mutations).unwrap().1
}

fn names(diagnosis: &Diagnosis) -> Vec<String> {
    diagnosis.mistakes.iter().map(Mistake::to_string).collect()
}

#[test]
fn a_right_program_passes() {
    assert!(judge(STANDARD, &suite(1), &[]).is_none());
}

#[test]
fn a_right_search_that_misses_the_terminator_gets_its_boards() {
    let tests = suite(1);
    let score = |mutations: &[Mutation], extent| {
        let mut learner = Learner::new(STANDARD, mutations);
        run_tests(&mut Session::new(&mut learner, STANDARD, LIMIT), &tests, extent).unwrap()
    };
    let boards_in_all = tests.iter().map(|test| test.boards.len()).sum();
    let crashes = score(&[AnswersTerminator, ReadsOn], Extent::EveryTest);
    assert_eq!((crashes.tests_passed, crashes.boards_right), (0, boards_in_all));
    let low = score(&[Limit(9)], Extent::EveryTest);
    assert!(low.tests_passed > low.first_failure.unwrap().place);
    assert!(low.boards_right < boards_in_all);
    let first = score(&[Limit(9)], Extent::FirstFailure);
    assert_eq!(first.tests_passed, first.first_failure.unwrap().place);
}

#[test]
fn each_mistake_gets_its_name() {
    let tests = suite(1);
    for (mutations, name) in NAMED {
        let (failed, diagnosis) = judge(STANDARD, &tests, mutations).unwrap();
        assert_eq!(names(&diagnosis), [name], "{mutations:?}: {diagnosis:?}");
        assert_eq!(failed.boards.len(), if name == "stale-state" { 2 } else { 1 }, "{mutations:?}");
    }
}

#[test]
fn what_only_resembles_a_known_mistake_gets_no_name() {
    let tests = suite(1);
    for mutations in NAMELESS {
        let (_, diagnosis) = judge(STANDARD, &tests, mutations).unwrap();
        assert!(
            diagnosis.mistakes.is_empty() && !diagnosis.observations.is_empty(),
            "{mutations:?}"
        );
    }
}

#[test]
fn two_mistakes_are_described_but_neither_is_the_name() {
    let pair = diagnosis(&[RestsOnBlock, Limit(9)]);
    assert_eq!(pair.mistakes, [Mistake::StopsOnBlock, Mistake::LimitTooLow]);
    assert_eq!((pair.mistake(), pair.notes().len()), (None, 4));
}

#[test]
fn what_was_seen_is_told_apart_from_guesses() {
    for (mutation, words) in [
        (NeverPutsBack, "those of a search that never puts a broken block back"),
        (PutsBackElsewhere, "once they are mirrored or turned"),
        (RowLength(16), "right at 16 x 16 fail when ice is added to make them 17 x 17"),
        (GivesUpAfter(20_000), "a long search, of more than 1000 positions"),
        (PrintsForNoRoute(11), "something else where -1 was due"),
        (Prints(-1), "printed -1 for every one"),
        (Hangs, "all its routes come to 1."),
        (IgnoresLimit, "ran out of time"),
        (SwapsBounds, "two different answers"),
        (SeesOldSquares, "to make the boards one size"),
    ] {
        let diagnosis = diagnosis(&[mutation]);
        let [seen, leads] = [diagnosis.notes(), diagnosis.leads()]
            .map(|messages| String::from_iter(messages.iter().map(ToString::to_string)));
        assert!(seen.contains(words) || leads.contains(words), "{mutation:?}: {seen} {leads}");
        assert!(["loop", "array", "Look for"].iter().all(|guess| !seen.contains(guess)), "{seen}");
    }
    assert!(diagnosis(&[KeepsBest]).observations.is_empty());
}

#[test]
fn nothing_can_be_removed_from_a_shrunk_board() {
    let tests = suite(7);
    for mutation in [NeverPutsBack, NoReverse, SlidesOnlyOnZero] {
        let (failed, _) = judge(STANDARD, &tests, &[mutation]).unwrap();
        let board = &failed.boards[0];
        let smaller = crate::suite::boards::smaller_boards(board);
        let one_block_fewer = |b: &&curling::Board| b.squares().count() == board.squares().count();
        assert!(smaller.iter().filter(one_block_fewer).count() >= board.blocks().count());
        let mut learner = Learner::new(STANDARD, &[mutation]);
        assert_eq!(
            Session::new(&mut learner, STANDARD, LIMIT).run(&smaller).unwrap().failure,
            None
        );
    }
}

#[test]
fn the_names_follow_a_variant() {
    for problem in [Problem::new(6, 12, 10), Problem::new(14, 12, 30)] {
        let (tests, limit) = (suite_for(problem, 1).unwrap(), problem.max_throws as i64);
        assert!(judge(problem, &tests, &[]).is_none());
        let others = NAMED.into_iter().filter(|(mutations, _)| !matches!(mutations, [Limit(_)]));
        let standard = if limit > 10 { "limit-too-low" } else { "limit-too-high" };
        let (own, short) = ([Limit(10)], [Limit(limit - 1)]);
        let limits = [(&own[..], standard), (&short[..], "limit-too-low")];
        for (mutations, name) in Vec::from_iter(others).into_iter().chain(limits) {
            let (_, diagnosis) = judge(problem, &tests, mutations).unwrap();
            assert_eq!(names(&diagnosis), [name], "{problem:?} {mutations:?}: {diagnosis:?}");
        }
        let advice = Mistake::LimitTooLow.message(problem).to_string();
        assert!(advice.contains(&format!("exactly {limit} throws")));
    }
}

#[test]
fn a_program_that_keeps_the_standard_limit_in_a_variant_is_told_so() {
    let problem = Problem::new(12, 20, 20);
    let (_, diagnosis) = judge(problem, &suite_for(problem, 1).unwrap(), &[Limit(10)]).unwrap();
    let notes = Vec::from_iter(diagnosis.notes().iter().map(ToString::to_string));
    assert_eq!(notes, ["The program stops at 10 throws, but the limit is 12."]);
}

/// A learner on a machine that is `factor` times slower.
struct Slowed {
    learner: Learner,
    factor: u32,
    runs: usize,
}

impl Program for Slowed {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Run, crate::Error> {
        self.runs += 1;
        let run = self.learner.run(input, limit / self.factor)?;
        Ok(Run { time: run.time * self.factor, ..run })
    }
}

#[test]
fn the_same_few_runs_are_made_on_a_slow_machine() {
    let tests = suite(1);
    for mutation in [KeepsBest, RowLength(16), IgnoresLimit] {
        let [idle, busy] = [1, 3].map(|factor| {
            let mut program =
                Slowed { learner: Learner::new(STANDARD, &[mutation]), factor, runs: 0 };
            let mut session = Session::new(&mut program, STANDARD, LIMIT);
            let failed = run_tests(&mut session, &tests, Extent::FirstFailure)
                .unwrap()
                .first_failure
                .unwrap();
            let observations = diagnose(&mut session, &failed, 1).unwrap().observations;
            (failed.trial.boards, observations, program.runs)
        });
        assert!(idle == busy && idle.2 < 100, "{mutation:?}: {idle:?} {busy:?}");
    }
}
