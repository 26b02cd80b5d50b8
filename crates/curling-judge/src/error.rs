//! Why judging can fail.

use std::{io, path::PathBuf};

use curling_text::Message;

use crate::Unsupported;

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
    /// A compiler or interpreter does not work, or cannot do what was asked of it.
    #[error("{0}")]
    Tool(Message),
    /// This machine cannot provide a sandbox, for the reason given.
    #[error("{0}")]
    NoSandbox(Message),
    /// A changed copy of the program was not run, since nothing here could keep it from the
    /// user's files.
    #[error("{0}")]
    UnsafeCopy(Message),
    /// There are no tests for this variant of the problem.
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    /// The caller asked to stop.
    #[error("cancelled")]
    Cancelled,
}
