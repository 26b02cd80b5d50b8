//! Judging a real program: compilers, processes and the report.

pub mod build;
pub mod process;
mod report;

use std::{ffi::OsString, ops::ControlFlow, path::PathBuf, process::Command, time::Duration};

use curling::contest::Problem;
use curling_text::Message;

use crate::{
    Error,
    diagnosis::{self, Program, Run, Session},
    suite,
};
use build::Build;
use process::Runner;
pub use report::{Case, Report, Verdict};

/// The program to judge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A source file, whose extension tells its language.
    Source(PathBuf),
    /// A program and its arguments, run in the current folder.
    Command(OsString, Vec<OsString>),
}

/// A built program, as the diagnosis sees it.
struct Process<'a> {
    runner: Runner<'a>,
    command: Command,
}

impl Program for Process<'_> {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Error> {
        self.runner.run(&mut self.command, input, limit)
    }

    fn announce(&mut self, activity: Message) {
        self.runner.activity = activity.to_string();
    }
}

/// Judges a program on the [`suite`] for `seed`.
///
/// `time_limit` is for one run, and by default depends on the language. `watch` is called every
/// few milliseconds with a description of the work in hand, and may cancel it.
///
/// To find every process that the program leaves behind, this process becomes a subreaper on
/// Linux, and takes each of its children in another process group for the program's. So judge one
/// program at a time. Core dumps are turned off as well.
pub fn judge(
    submission: &Submission,
    seed: u64,
    time_limit: Option<Duration>,
    mut watch: impl FnMut(&str) -> ControlFlow<()>,
) -> Result<Report, Error> {
    let mut runner = Runner::new(&mut watch)?;
    let program = match build::build(submission, &mut runner)? {
        Build::Ready(program) => program,
        Build::Failed { messages, notes } => return Ok(Report::compile_error(&messages, notes)),
    };
    let time_limit = time_limit.unwrap_or(program.time_limit);
    let mut process = Process { runner, command: program.command };
    let mut session = Session::new(&mut process, Problem::STANDARD, time_limit);

    let tests = suite(seed);
    let mut slowest = Duration::ZERO;
    for (number, test) in (1..).zip(&tests) {
        session.announce(
            Message::new("run-test")
                .with("number", number)
                .with("count", tests.len())
                .with("name", test.name),
        );
        let mut trial = session.run(&test.boards)?;
        if trial.fault.is_some() {
            session.announce(
                Message::new("run-shrinking").with("number", number).with("name", test.name),
            );
            trial = diagnosis::shrink(&mut session, &trial)?;
        }
        if let Some(fault) = trial.fault {
            session.announce(Message::new("run-diagnosing"));
            let diagnosis = diagnosis::diagnose(&mut session, &trial, fault, seed)?;
            return Ok(Report::failure(test, trial, fault, diagnosis, time_limit));
        }
        slowest = slowest.max(trial.run.time);
    }
    Ok(Report::accepted(&tests, slowest, time_limit))
}
