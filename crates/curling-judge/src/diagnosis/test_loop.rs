//! The one loop that runs a program on a list of tests.

use std::time::Duration;

use curling_text::Message;

use super::{
    failure::Failure,
    question::Question,
    session::{Session, Trial},
    shrink::shrink,
};
use crate::{Error, Test};

/// A program that hangs on every test would cost its whole limit for each.
const MOST_HANGS_IN_A_ROW: usize = 3;

/// What to do about the first test that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Stop there. Nothing is announced, since this is for edited copies of a program.
    FirstFailure,
    /// Shrink its input, and stop.
    Shrink,
    /// Shrink its input, and run the other tests too.
    EveryTest,
}

/// How a program did on a list of tests.
#[derive(Clone, Debug, Default)]
pub struct Score {
    pub first_failure: Option<FailedTest>,
    pub tests_passed: usize,
    /// The time of the slowest test.
    pub slowest: Duration,
    /// The boards that got their right answer, also in tests that failed for another reason.
    pub boards_right: usize,
    /// The boards of all the tests, run or not.
    pub boards_in_all: usize,
}

/// A test that a program fails.
#[derive(Clone, Debug)]
pub struct FailedTest {
    /// The test's index in the list.
    pub place: usize,
    /// The run on what is left of the test after any shrinking.
    pub trial: Trial,
    pub failure: Failure,
}

/// Runs the tests in order. A time-out that does not happen again is forgotten.
pub fn run_tests(session: &mut Session, tests: &[Test], extent: Extent) -> Result<Score, Error> {
    let boards_in_all = tests.iter().map(|test| test.boards.len()).sum();
    let mut score = Score { boards_in_all, ..Score::default() };
    let mut hangs = 0;
    for (place, test) in tests.iter().enumerate() {
        let announce = |session: &mut Session, id| {
            let activity = Message::new(id).with("number", place + 1).with("count", tests.len());
            if extent != Extent::FirstFailure {
                session.announce(activity.with("name", test.name));
            }
        };
        announce(session, "run-test");
        let mut whole = match score.first_failure {
            None => session.run(&test.boards)?,
            // These answers are kept out of the evidence, or a program's diagnosis would depend on
            // whether it is judged alone or in a class.
            Some(_) => session.ask_aside(Question::plain(&test.boards), session.time_limit)?,
        };
        if whole.failure.is_some() && score.first_failure.is_none() {
            announce(session, "run-shrinking");
            let trial = match (extent, whole.failure) {
                (Extent::FirstFailure, Some(Failure::TimeOut)) => session.run(&test.boards)?,
                (Extent::FirstFailure, _) => whole.clone(),
                _ => shrink(session, &whole)?,
            };
            match trial.failure {
                Some(failure) => score.first_failure = Some(FailedTest { place, trial, failure }),
                None => whole = trial,
            }
        }
        score.tests_passed += usize::from(whole.failure.is_none());
        score.slowest = score.slowest.max(whole.run.time);
        score.boards_right += whole.boards_right();

        // One that hangs only after its answers is still owed the credit for the other boards.
        let is_unanswered = whole.boards_right() < test.boards.len();
        let has_hung = whole.failure == Some(Failure::TimeOut) && is_unanswered;
        hangs = if has_hung { hangs + 1 } else { 0 };
        let stops_at_failure = extent != Extent::EveryTest;
        if score.first_failure.is_some() && stops_at_failure || hangs == MOST_HANGS_IN_A_ROW {
            break;
        }
    }
    Ok(score)
}
