//! All that the diagnosis needs of a program: text goes in, and a [`Run`] comes out.

use std::time::Duration;

use curling_text::Message;

use crate::Error;

/// The most standard output that a run may write, in bytes. A right one writes at most 300.
pub const OUTPUT_LIMIT: usize = 1 << 20;

/// A solution under test: a process, or in tests a function.
pub trait Program {
    /// Runs it once on `input`, and stops it when it has used `limit`.
    fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Error>;

    /// Tells whoever is waiting what the next runs are for.
    fn announce(&mut self, _activity: Message) {}
}

/// What one run did.
#[derive(Clone, Debug)]
pub struct Run {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
    /// The time that it used, measured as the limit is.
    pub time: Duration,
    /// The most resident bytes that it held.
    pub peak_memory: u64,
    /// It failed because confinement refused it something, so no line is to blame.
    pub was_blocked: bool,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.end == End::Finished
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// By itself, with status 0.
    Finished,
    Crashed(Crash),
    TimedOut,
    /// It printed more than was allowed, which as a rule is [`OUTPUT_LIMIT`].
    Flooded,
    /// It held more than this many bytes.
    OutOfMemory(u64),
}

/// What the system said of a program that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// An exit status other than 0. On Windows, this may be the code of an exception.
    Status(i32),
    /// The number of a Unix signal.
    Signal(i32),
}
