//! What running a program shows about its lines, short of trying repairs.
//!
//! [`slips`] finds faults of input and output, which hide all others. [`faults`] asks the
//! sanitizers, the traceback and the compiler's warnings.

mod arrays;
mod checked;
mod sanitizer;
mod slips;
mod traceback;
mod violation;
mod warnings;

use std::time::Duration;

use curling::{Board, contest::Problem};
use curling_text::Message;

pub use checked::{is_clean, remarks};
pub use slips::slips;

use crate::{
    Error, Finding,
    diagnosis::{Session, Trial},
    locate::lower::{Profile, Program, Source, Toolchain},
    process::{Runner, Solution},
};

/// How sure it is that a finding is the cause of the failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// It is a real defect, but the program may be failing for another reason.
    Possible,
    /// The failure shows here, though its cause may lie earlier.
    Likely,
    /// Running the program has tied the failure to this line.
    Certain,
}

#[derive(Clone, Debug)]
pub struct Clue {
    pub finding: Finding,
    pub sureness: Sureness,
}

impl Clue {
    fn new(line: usize, kind: &'static str, text: Message, sureness: Sureness) -> Self {
        Self { finding: Finding::new(line, kind, text), sureness }
    }
}

/// The program under examination.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub source: &'a Source,
    /// The source's text, or an edited copy with the same line numbers.
    pub text: &'a str,
    /// `text`, built as it is judged.
    pub program: &'a Program,
    pub toolchain: &'a Toolchain,
    pub runner: &'a Runner,
    pub problem: Problem,
    pub time_limit: Duration,
    /// A few small boards, such as the first test.
    pub sample: &'a [Board],
}

impl Subject<'_> {
    fn build(&self, text: &str, profile: Profile) -> Result<Option<Program>, Error> {
        Ok(self.toolchain.build(self.runner, text, profile)?.ok())
    }

    fn run(&self, program: &Program, boards: &[Board], limit: Duration) -> Result<Trial, Error> {
        let mut solution = Solution::new(self.runner, &program.command, None);
        Session::new(&mut solution, self.problem, limit).run(boards)
    }

    /// For small boards, on which a program that has not ended by then never will.
    fn run_briefly(&self, program: &Program, boards: &[Board]) -> Result<Trial, Error> {
        self.run(program, boards, self.toolchain.language.time_limit() / 5)
    }
}

/// What [`faults`] found.
#[derive(Default)]
pub struct Faults {
    /// Surest first.
    pub clues: Vec<Clue>,
    /// What was seen that has no line.
    pub notes: Vec<Message>,
}

/// Looks into a failed run of the subject.
pub fn faults(subject: &Subject, failed: &Trial) -> Result<Faults, Error> {
    if subject.toolchain.language.is_c_family() {
        subject.runner.announce(Message::new("evidence-checking"));
        return checked::faults(subject, failed);
    }
    let found = traceback::read(&failed.run.stderr, &subject.program.file, subject.source.language);
    let found = found.filter(|_| !failed.run.succeeded());
    let clues = found.map(|violation| violation.clues(subject, &failed.boards, Sureness::Likely));
    Ok(Faults { clues: clues.unwrap_or_default(), notes: Vec::new() })
}
