//! From a failure to a line of the source. Each step works on a copy.
//!
//! 1. Slips of input and output are set aside, since they hide everything else.
//! 2. The sanitizers, a traceback and the compiler's warnings give [`evidence`].
//! 3. [`repair`] looks for a small edit after which the program is right.
//! 4. Failing that, a named mistake has [`places`] where its rule is handled.

mod edits;
mod evidence;
mod patch;
mod places;
mod repair;

use std::{panic, thread, time::Duration};

use curling::contest::Problem;
use curling_text::Message;

use crate::{
    Error, Finding, Mistake, Test,
    diagnosis::{
        Diagnosis, Extent, Session, diagnose, observation::Observation::LooksOutside, run_tests,
    },
    judge::Diagnosed,
    locate::lower::{Profile, Program, Source, Toolchain},
    process::{Runner, Solution},
    source::syntax,
};
use edits::Purpose;
use evidence::{Clue, Faults, Subject, Sureness};
use repair::{Repair, Suspicion, Verdict};
use syntax::{Outline, Tree};

/// A source that builds, and the terms that it is judged on.
pub struct Inquiry<'a> {
    pub source: &'a Source,
    pub toolchain: &'a Toolchain,
    /// The source as it is, built.
    pub program: &'a Program,
    pub runner: &'a Runner,
    pub problem: Problem,
    pub seed: u64,
    pub tests: &'a [Test],
    pub time_limit: Duration,
    pub memory_limit: Option<u64>,
    pub may_repair: bool,
}

#[derive(Default)]
pub struct Located {
    /// The surest first.
    pub findings: Vec<Finding>,
    pub notes: Vec<Message>,
    pub patch: Option<String>,
    /// The cause is known, so guesses at it would only mislead.
    pub is_established: bool,
    /// The repair shows that the named mistake is only a symptom.
    pub is_misnamed: bool,
}

impl Inquiry<'_> {
    /// Lines of an accepted program that are right only by luck.
    pub fn remarks(&self) -> Result<Vec<Finding>, Error> {
        let files: Vec<_> = self.tests.iter().map(|test| test.boards.clone()).collect();
        let clues = evidence::remarks(&self.subject(&self.source.text, self.program), &files)?;
        Ok(clues.into_iter().map(|clue| clue.finding).collect())
    }

    pub fn locate(&self, failure: &Diagnosed) -> Result<Located, Error> {
        self.runner.announce(Message::new("repair-locating"));
        let mut located = Located::default();
        let original = self.subject(&self.source.text, self.program);
        let Some(slips) = evidence::slips(&original, &failure.trial)? else {
            self.find_the_cause(&original, failure, &mut located)?;
            return Ok(located);
        };
        located.findings.extend(slips.clues.into_iter().map(|clue| clue.finding));
        located.is_established = true;
        let is_set_aside = slips.text != self.source.text;
        let built =
            is_set_aside.then(|| self.toolchain.build(self.runner, &slips.text, Profile::Judged));
        let Some(Ok(program)) = built.transpose()? else { return Ok(located) };
        if let Some(behind) = self.first_failure(&program)? {
            located.notes.push(Message::new("repair-still-fails"));
            located.notes.extend(behind.diagnosis.mistakes.iter().map(|mistake| {
                let name = Message::new("repair-behind").with("name", mistake.to_string());
                name.with("explanation", mistake.message(self.problem))
            }));
            self.find_the_cause(&self.subject(&slips.text, &program), &behind, &mut located)?;
        } else {
            located.notes.push(Message::new("repair-nothing-behind"));
            if self.may_repair && matches!(repair::verify(self, &slips.text, &[])?, Verdict::Right)
            {
                self.offer(&slips.text, &mut located);
            }
        }
        Ok(located)
    }

    fn subject<'a>(&'a self, text: &'a str, program: &'a Program) -> Subject<'a> {
        let Self { source, toolchain, runner, time_limit, problem, .. } = *self;
        let sample = &self.tests[0].boards;
        Subject { sample, source, text, program, toolchain, runner, time_limit, problem }
    }

    /// Judges an edited copy afresh.
    fn first_failure(&self, program: &Program) -> Result<Option<Diagnosed>, Error> {
        let mut solution = Solution::new(self.runner, &program.command, self.memory_limit);
        let mut session = Session::new(&mut solution, self.problem, self.time_limit);
        let score = run_tests(&mut session, self.tests, Extent::Shrink)?;
        let Some(test) = score.first_failure else { return Ok(None) };
        let diagnosis = diagnose(&mut session, &test, self.seed)?;
        Ok(Some(Diagnosed { trial: test.trial, diagnosis }))
    }

    fn find_the_cause(
        &self,
        subject: &Subject,
        failure: &Diagnosed,
        located: &mut Located,
    ) -> Result<(), Error> {
        let (text, mistakes) = (subject.text, &failure.diagnosis.mistakes);
        let places = self.places(text, &failure.diagnosis);
        let lines = places.iter().map(|&(line, _)| line).collect();
        let suspicion = Suspicion { failing: &failure.trial.boards, mistakes, lines };
        // Building with the sanitizers takes as long as the first few hundred edits do.
        let (faults, repair) = both(
            || evidence::faults(subject, &failure.trial),
            || self.repair(text, &suspicion, located),
        );
        let Faults { mut clues, notes } = faults?;
        located.notes.extend(notes);
        located.is_established |= clues.iter().any(|clue| clue.sureness == Sureness::Certain);

        let looks_outside = failure.diagnosis.observations.contains(&LooksOutside);
        let mut findings = Vec::new();
        match repair? {
            Repair::Whole(mends) => {
                let outcome = if mends.len() == 1 { "repair-works" } else { "repair-two-work" };
                let finding =
                    |mend| patch::finding(self.source, mend, "repair", Message::new(outcome));
                findings.extend(mends.iter().map(finding));
                // What else went wrong is a symptom, worth a word only if it is beyond doubt.
                clues.retain(|clue| clue.sureness == Sureness::Certain);
                let is_cause = |Clue { finding, .. }: &mut Clue| {
                    finding.line == findings[0].line || finding.kind == "missing-return"
                };
                let causes: Vec<_> =
                    clues.extract_if(.., is_cause).map(|clue| clue.finding).collect();
                findings.splice(..0, causes);
                findings.extend(clues.into_iter().map(|clue| clue.finding));
                located.is_established = true;
                // An earlier board's squares do no harm once the stone is kept on the present one.
                located.is_misnamed =
                    looks_outside && mends.iter().all(|mend| mend.edit.purpose() != Purpose::Reset);
                if let Some(last) = mends.last() {
                    self.offer(&last.edit.apply(&last.before), located);
                }
            }
            other => {
                let sure = clues.extract_if(.., |clue| {
                    clue.sureness != Sureness::Possible
                        || looks_outside && clue.finding.kind == "out-of-bounds"
                });
                findings.extend(sure.map(|clue| clue.finding));
                if let Repair::Part { mend, wrong_before, wrong_after } = other {
                    let outcome = Message::new("repair-mends-part").with("wrong", wrong_before);
                    let outcome = outcome.with("mended", wrong_before - wrong_after);
                    findings.push(patch::finding(self.source, &mend, "partial-repair", outcome));
                }
                findings.extend(failure.diagnosis.mistakes.iter().filter_map(|mistake| {
                    let &(line, _) = places.iter().find(|(_, of)| of == mistake)?;
                    let text = Message::new("repair-look-here").with("name", mistake.to_string());
                    Some(Finding::new(line, "where-to-look", text))
                }));
                findings.extend(clues.into_iter().map(|clue| clue.finding));
            }
        }
        located.findings.extend(findings);
        Ok(())
    }

    fn places(&self, text: &str, diagnosis: &Diagnosis) -> Vec<(usize, Mistake)> {
        let mistakes = &diagnosis.mistakes;
        let is_wanted = !mistakes.is_empty() && text.len() <= repair::LONGEST_SOURCE;
        let tree =
            Some(text).filter(|_| is_wanted).and_then(|it| Tree::new(self.toolchain.language, it));
        let Some(outline) = tree.as_ref().map(Outline::new) else { return Vec::new() };
        let of = |&mistake: &Mistake| {
            let lines = places::lines(&outline, mistake, diagnosis);
            lines.into_iter().map(move |line| (line, mistake))
        };
        mistakes.iter().flat_map(of).collect()
    }

    fn repair(
        &self,
        text: &str,
        suspicion: &Suspicion,
        located: &mut Located,
    ) -> Result<Repair, Error> {
        if self.may_repair && text.len() > repair::LONGEST_SOURCE {
            located
                .notes
                .push(Message::new("repair-too-long").with("size", repair::LONGEST_SOURCE >> 10));
        } else if self.may_repair {
            return repair::search(self, text, suspicion);
        }
        Ok(Repair::None)
    }

    fn offer(&self, edited: &str, located: &mut Located) {
        located.patch = patch::diff(self.source, edited);
        if located.patch.is_none() {
            located.notes.push(Message::new("repair-no-diff"));
        }
    }
}

/// Does two things side by side.
fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let (one, other) = (scope.spawn(one), other());
        (one.join().unwrap_or_else(|panic| panic::resume_unwind(panic)), other)
    })
}

pub mod tree;

/// The lower layers, by the names that this folder knows them by.
mod lower {
    pub use super::tree::{self as syntax, parse};
    pub use crate::{
        source::{Language, Source, swallowing_comments, text},
        toolchain::{Executable as Program, Profile, Toolchain, diagnostics},
    };
}
