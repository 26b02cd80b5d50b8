//! Tests a solution of Curling 2.0 (POJ 3009) and explains why it is wrong.
//!
//! [`judge`] runs a program on the [`suite`], shrinks the first input that it fails, and names the
//! [`Mistake`] if experiments bear one out. The program runs with the user's own rights: this is
//! not a sandbox.
//!
//! ```
//! use curling_judge::{missed_mistakes, suite};
//!
//! let files: Vec<_> = suite(1).into_iter().map(|test| test.boards).collect();
//! assert!(missed_mistakes(&files).is_empty());
//! assert!(!missed_mistakes(&files[..1]).is_empty(), "the sample alone is weak");
//! ```

mod boards;
mod compile;
mod coverage;
mod diagnose;
mod fault;
mod fit;
mod language;
mod mistake;
mod model;
mod observe;
mod probes;
mod process;
mod report;
mod session;
mod shrink;
mod suite;

use std::{ffi::OsString, io, ops::ControlFlow, path::PathBuf, time::Duration};

pub use coverage::missed_mistakes;
pub use mistake::Mistake;
pub use report::{Case, Report, Verdict};
pub use suite::{Test, suite};

use compile::Build;

use process::Runner;
use session::Session;

/// The program to judge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A source file, whose extension tells its language.
    Source(PathBuf),
    /// A program and its arguments, run in the current folder.
    Command(OsString, Vec<OsString>),
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The source file's extension is not one that is known.
    #[error(
        "cannot tell the language of {}: expected .c, .cpp, .rs, .py, .java, .js or .go",
        .0.display()
    )]
    UnknownLanguage(PathBuf),
    /// The compiler or interpreter is not installed. The text lists the names that were tried.
    #[error("{0} is needed for this file, but was not found on the PATH")]
    MissingTool(String),
    /// The source file could not be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    /// The program could not be started.
    #[error("cannot run {}: {}", .0.display(), .1)]
    Start(PathBuf, io::Error),
    /// The temporary folder could not be used.
    #[error("cannot use the temporary folder: {0}")]
    Scratch(#[from] io::Error),
    /// The caller asked to stop.
    #[error("cancelled")]
    Cancelled,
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
    let program = match compile::build(submission, &mut runner)? {
        Build::Ready(program) => program,
        Build::Failed { messages, notes } => return Ok(Report::compile_error(&messages, notes)),
    };
    let time_limit = time_limit.unwrap_or(program.time_limit);
    let mut session = Session::new(runner, program.command, time_limit);

    let tests = suite(seed);
    let mut slowest = Duration::ZERO;
    for (number, test) in (1..).zip(&tests) {
        session.announce(format!("test {number} of {}: {}", tests.len(), test.name));
        let mut trial = session.run(&test.boards)?;
        if trial.fault.is_some() {
            session.announce(format!("shrinking test {number}: {}", test.name));
            trial = shrink::shrink(&mut session, &trial)?;
        }
        if let Some(fault) = trial.fault {
            session.announce("looking for the mistake".to_owned());
            let diagnosis = diagnose::diagnose(&mut session, &trial, fault, seed)?;
            return Ok(Report::failure(test, trial, fault, diagnosis, time_limit));
        }
        slowest = slowest.max(trial.run.elapsed);
    }
    Ok(Report::accepted(&tests, slowest, time_limit))
}
