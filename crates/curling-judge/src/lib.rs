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

// Without processes, only the page's Check uses the diagnosis, and it runs nothing itself.
#[cfg_attr(not(feature = "run"), allow(dead_code, unused_imports))]
mod diagnosis;
#[cfg(feature = "run")]
mod locate;
#[cfg(feature = "run")]
mod run;
#[cfg_attr(not(feature = "run"), allow(dead_code))]
mod suite;

use std::{io, path::PathBuf};

#[cfg(feature = "run")]
pub use run::{Case, Report, Submission, Verdict, judge};
pub use suite::{
    Mistake, Test, Unsupported, check_problem, missed_mistakes, missed_mistakes_for, suite,
    suite_for,
};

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
