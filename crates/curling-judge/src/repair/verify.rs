//! The test that an edited program must pass before its patch is shown.

use std::sync::OnceLock;

use curling_text::Message;

use crate::{
    Error, Test,
    diagnosis::Trial,
    evidence::{self, Soundness},
    suite_for,
    toolchain::Profile,
    trace::{Subject, both},
};

/// Each costs a build and a run of every test.
const MOST_VERIFICATIONS: usize = 5;

pub enum Verification {
    /// It passes every test, and every test of another seed. The note is on what was not checked.
    Passed(Option<Message>),
    Failed(Box<Trial>),
    /// It does not build, or the sanitizers find fault with it.
    Unsound,
}

pub struct Verifier<'a> {
    subject: Subject<'a>,
    /// The tests of the next seed, less those that are the same for every seed.
    other_tests: OnceLock<Vec<Test>>,
    count: usize,
}

impl<'a> Verifier<'a> {
    pub fn new(subject: Subject<'a>) -> Self {
        Self { subject, other_tests: OnceLock::new(), count: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.count == MOST_VERIFICATIONS
    }

    /// If the learner's own text `has_strayed`, a copy may read outside an array too.
    pub fn verify(&mut self, text: &str, has_strayed: bool) -> Result<Verification, Error> {
        self.count += 1;
        self.subject.runner.announce(Message::new("repair-verifying"));
        let (soundness, tested) =
            both(|| evidence::soundness(self.subject, text), || self.test(text));
        let passed = |note| Verification::Passed(Some(Message::new(note)));
        Ok(match (tested?, soundness?) {
            (Verification::Passed(_), Soundness::Unchecked) => passed("repair-unchecked"),
            (Verification::Passed(_), Soundness::ReadsOutside) if has_strayed => {
                passed("repair-still-strays")
            }
            (Verification::Passed(_), Soundness::ReadsOutside | Soundness::Unsound) => {
                Verification::Unsound
            }
            (tested, _) => tested,
        })
    }

    fn test(&self, text: &str) -> Result<Verification, Error> {
        let subject @ Subject { problem, seed, tests, .. } = self.subject;
        let Some(copy) = subject.build(text, Profile::Judged)? else {
            return Ok(Verification::Unsound);
        };
        let make = || {
            let others = suite_for(problem, seed.wrapping_add(1)).into_iter().flatten();
            others.filter(|other| tests.iter().all(|own| own.boards != other.boards)).collect()
        };
        let failure = |tests| subject.first_failure(&copy, tests);
        let (own, other) = both(|| failure(tests), || failure(self.other_tests.get_or_init(make)));
        Ok(own?.or(other?).map_or(Verification::Passed(None), |it| Verification::Failed(it.into())))
    }
}
