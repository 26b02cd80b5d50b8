//! The test that an edited program must pass before its patch is shown.

use curling::Board;
use curling_text::Message;

use crate::{
    Error,
    diagnosis::{Extent, Failure},
    evidence::{self, Soundness},
    suite_for,
    toolchain::Profile,
    trace::{Subject, both},
};

pub enum Verification {
    /// It passes every test, and every test of another seed. The note is on what was not checked.
    Passed(Option<Message>),
    Failed(Vec<Board>),
    TooSlow(Vec<Board>),
    /// It does not build, or the sanitizers find fault with it.
    Unsound,
}

/// If the learner's own text `has_strayed`, a copy may read outside an array too.
pub fn verify(subject: Subject, text: &str, has_strayed: bool) -> Result<Verification, Error> {
    subject.runner.announce(Message::new("repair-verifying"));
    let test = || {
        let Some(executable) = subject.build(text, Profile::Judged)? else {
            return Ok(Some(Verification::Unsound));
        };
        let others = suite_for(subject.problem, subject.seed.wrapping_add(1))?;
        let is_new = |test: &crate::Test| subject.tests.iter().all(|own| own.boards != test.boards);
        let others = Vec::from_iter(others.into_iter().filter(is_new));
        let failure = |tests| subject.first_failure(&executable, tests, Extent::Shrink);
        let (own, other) = both(|| failure(subject.tests), || failure(&others));
        Ok::<_, Error>(own?.or(other?).map(|failed| match failed.failure {
            Failure::TimeOut => Verification::TooSlow(failed.trial.boards),
            _ => Verification::Failed(failed.trial.boards),
        }))
    };
    let (soundness, failure) = both(|| evidence::soundness(subject, text), test);
    Ok(failure?.unwrap_or(match soundness? {
        Soundness::Clean => Verification::Passed(None),
        Soundness::Unchecked => Verification::Passed(Some(Message::new("repair-unchecked"))),
        Soundness::ReadsOutside if has_strayed => {
            Verification::Passed(Some(Message::new("repair-still-strays")))
        }
        Soundness::ReadsOutside | Soundness::Unsound => Verification::Unsound,
    }))
}
