//! The result of judging.

use std::{fmt, time::Duration};

use curling_text::Message;

use crate::{Case, Finding, Mistake, Remark, TraceLine};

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

/// All that was found. A [`Message`] may quote the program, so pass its text through
/// [`printable`](crate::printable). No other string holds a control character but for newlines and
/// tabs, apart from the patch, which must match the source.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// What a contest would say.
    pub verdict: Verdict,
    /// A sentence on how far the program got.
    pub summary: Message,
    /// The one mistake that explains everything the program did.
    pub mistake: Option<Mistake>,
    /// What else was observed, a paragraph each.
    pub notes: Vec<Message>,
    /// The shrunk input that it fails. `None` if the program was accepted or did not compile.
    pub case: Option<Case>,
    /// What the program did on that input.
    pub trace: Vec<TraceLine>,
    /// The end of the program's standard error, or the beginning of the compiler's messages.
    pub messages: String,
    /// The name of the file that the lines are of. In a program of several, it holds the search.
    pub file: Option<String>,
    /// The faults, surest first. An accepted program may have some that did no harm here.
    pub findings: Vec<Finding>,
    /// What is no cause of the failure, but is worth changing.
    pub remarks: Vec<Remark>,
    /// A unified diff, with which a copy of the source passed every test.
    pub patch: Option<String>,
    /// An input that a copy still fails once the findings have been mended.
    pub still_fails: Option<Case>,
    /// The CPU time of the slowest test that was run.
    pub cpu_time: Duration,
    /// The most resident bytes that a run held.
    pub peak_memory: u64,
    /// The tests before the first failure, and with [`Judge::every_test`](crate::Judge::every_test)
    /// those passed after it too.
    pub tests_passed: usize,
    /// The number of tests in the suite.
    pub tests_in_all: usize,
    /// The boards of the tests that were run which got their right answer.
    pub boards_right: usize,
    /// The number of boards in the suite.
    pub boards_in_all: usize,
}
