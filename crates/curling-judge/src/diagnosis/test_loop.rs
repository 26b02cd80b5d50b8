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

/// How far to go. Either way, the input of the first test that fails is shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    FirstFailure,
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
    let (mut score, mut hangs) = (Score::default(), 0);
    for (place, test) in tests.iter().enumerate() {
        let activity = |id| Message::new(id).with("number", place + 1).with("count", tests.len());
        session.announce(activity("run-test").with("name", test.name));
        let mut whole = match score.first_failure {
            None => session.run(&test.boards)?,
            // These answers are kept out of the evidence, or a program's diagnosis would depend on
            // whether it is judged alone or in a class.
            Some(_) => session.ask_aside(Question::plain(&test.boards), session.time_limit)?,
        };
        if whole.failure.is_some() && score.first_failure.is_none() {
            session.announce(activity("run-shrinking").with("name", test.name));
            let trial = shrink(session, &whole)?;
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
        if score.first_failure.is_some() && extent == Extent::FirstFailure
            || hangs == MOST_HANGS_IN_A_ROW
        {
            break;
        }
    }
    Ok(score)
}
