//! The result of judging. Whatever came from the program is made safe to print here.

use std::{fmt, time::Duration};

use curling::Board;

use crate::{
    Mistake, Test,
    diagnosis::{Crash, Diagnosis, Fault, Trial, is_hidden},
};

/// The most of the program's output that is kept, in characters.
const OUTPUT_KEPT: usize = 4000;
/// The most lines of standard error, or of a compiler's messages, that are kept.
const MESSAGE_LINES: usize = 15;
const MESSAGE_WIDTH: usize = 300;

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

/// The shrunk input that the program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// The boards of a valid contest file. There are several only if the failure needs them.
    pub boards: Vec<Board>,
    /// The right output.
    pub expected: String,
    /// The beginning of the program's output.
    pub actual: String,
}

/// All that was found. No text in it holds a control character, but for newlines and tabs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// What a contest would say.
    pub verdict: Verdict,
    /// A sentence on how far the program got.
    pub summary: String,
    /// The one mistake that explains everything the program did.
    pub mistake: Option<Mistake>,
    /// What else was observed, a paragraph each.
    pub notes: Vec<String>,
    /// `None` if the program was accepted or did not compile.
    pub case: Option<Case>,
    /// The end of the program's standard error, or the beginning of the compiler's messages.
    pub messages: String,
}

impl Report {
    fn new(verdict: Verdict, summary: String) -> Self {
        Self {
            verdict,
            summary,
            mistake: None,
            notes: Vec::new(),
            case: None,
            messages: String::new(),
        }
    }

    pub(crate) fn accepted(tests: &[Test], slowest: Duration, limit: Duration) -> Self {
        let boards: usize = tests.iter().map(|test| test.boards.len()).sum();
        let summary = format!(
            "Right on all {boards} boards of {} tests. The slowest test took {:.2} s of the {} s \
             allowed.",
            tests.len(),
            slowest.as_secs_f64(),
            limit.as_secs_f64(),
        );
        Self::new(Verdict::Accepted, summary)
    }

    pub(crate) fn compile_error(messages: &str, notes: Vec<String>) -> Self {
        let summary = "The program could not be built, so no test was run.".to_owned();
        let messages = excerpt(messages.lines().take(MESSAGE_LINES));
        Self { notes, messages, ..Self::new(Verdict::CompileError, summary) }
    }

    pub(crate) fn failure(
        test: &Test,
        trial: Trial,
        fault: Fault,
        diagnosis: Diagnosis,
        limit: Duration,
    ) -> Self {
        let verdict = match fault {
            Fault::Crash(_) | Fault::OutOfMemory(_) => Verdict::Crash,
            Fault::TimeOut => Verdict::TimeLimit,
            Fault::Flood => Verdict::OutputLimit,
            _ => Verdict::WrongAnswer,
        };
        let failed = match fault {
            Fault::TimeOut => format!("Took more than {} s on", limit.as_secs_f64()),
            _ => "Failed".to_owned(),
        };
        let shrunk = if trial.boards == test.boards { "" } else { ", shrunk to the input below" };
        let mistake = diagnosis.mistake();
        let said = [diagnosis.notes(), diagnosis.hints()].concat();
        let mut notes: Vec<_> = said.iter().map(ToString::to_string).collect();
        if let (Fault::Crash(crash), None) = (fault, mistake) {
            notes.insert(0, describe(crash));
        }
        let stderr = trial.run.stderr.lines();
        let earlier = stderr.clone().count().saturating_sub(MESSAGE_LINES);
        let case = Case {
            expected: trial.expected.iter().map(|answer| format!("{answer}\n")).collect(),
            actual: visible(&trial.run.stdout).take(OUTPUT_KEPT).collect(),
            boards: trial.boards,
        };
        Self {
            verdict,
            summary: format!("{failed} the test \"{}\"{shrunk}.", test.name),
            mistake,
            notes,
            case: Some(case),
            messages: excerpt(stderr.skip(earlier)),
        }
    }
}

fn describe(crash: Crash) -> String {
    match crash {
        Crash::Signal(number) => format!("The program crashed with signal: {number}."),
        Crash::Status(status) => format!(
            "The program ended with exit status: {status}. A judge takes anything but 0 for a crash."
        ),
    }
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !is_hidden(character))
}

fn excerpt<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.flat_map(|line| visible(line).take(MESSAGE_WIDTH).chain(['\n'])).collect()
}
