//! The verdicts of a contest.

use std::fmt;

use crate::diagnosis::Failure;

/// What a contest would say. It is displayed as its name, such as `wrong-answer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Right on every test.
    Accepted,
    /// The output is not the answers.
    WrongAnswer,
    /// Out of time, twice.
    TimeLimit,
    /// Killed by a signal, stopped for its memory, or ended with a status other than 0.
    Crash,
    /// Stopped for printing too much.
    OutputLimit,
    /// The source does not compile.
    CompileError,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::Crash => "crash",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        })
    }
}

impl Verdict {
    pub(crate) fn of(fault: Failure) -> Self {
        match fault {
            Failure::Crash(_) | Failure::OutOfMemory(_) => Self::Crash,
            Failure::TimeOut => Self::TimeLimit,
            Failure::Flood => Self::OutputLimit,
            _ => Self::WrongAnswer,
        }
    }
}
