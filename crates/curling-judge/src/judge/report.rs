//! The result of judging. Whatever came from the program is made safe to print here.

use std::time::Duration;

use curling::Board;
use curling_text::{Language, Message};

use super::{Finding, Verdict, crash, printable, testing::Diagnosed};
use crate::{
    Mistake, Test,
    diagnosis::{Failure, Trial},
    source::Source,
};

/// The most of the program's output that is kept, in characters.
const OUTPUT_KEPT: usize = 4000;
/// The most lines of standard error, or of a compiler's messages, that are kept.
const MESSAGE_LINES: usize = 15;
const MESSAGE_WIDTH: usize = 300;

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

/// All that was found. Apart from the patch, which must match the source, no string in it holds a
/// control character but for newlines and tabs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// What a contest would say.
    pub verdict: Verdict,
    /// A sentence on how far the program got, in English.
    pub summary: String,
    /// The one mistake that explains everything the program did.
    pub mistake: Option<Mistake>,
    /// What else was observed, a paragraph each, in English.
    pub notes: Vec<String>,
    /// `None` if the program was accepted or did not compile.
    pub case: Option<Case>,
    /// The end of the program's standard error, or the beginning of the compiler's messages.
    pub messages: String,
    /// The lines to look at, surest first. An accepted program may have some too.
    pub findings: Vec<Finding>,
    /// A unified diff, with which a copy of the source passed every test.
    pub patch: Option<String>,
    /// The CPU time of the slowest test that was run.
    pub cpu_time: Duration,
    /// The most resident bytes that a run held.
    pub peak_memory: u64,
    /// The tests before the first failure, and with [`Judge::every_test`](crate::Judge::every_test)
    /// those passed after it too.
    pub tests_passed: usize,
    /// The number of tests in the suite.
    pub tests_in_all: usize,
    summary_message: Message,
    note_messages: Vec<Message>,
}

impl Report {
    /// The [`summary`](Self::summary) in another language.
    pub fn summary_in(&self, language: Language) -> String {
        self.summary_message.text(language)
    }

    /// The [`notes`](Self::notes) in another language.
    pub fn notes_in(&self, language: Language) -> Vec<String> {
        self.note_messages.iter().map(|note| printable(&note.text(language))).collect()
    }

    fn new(verdict: Verdict, summary: Message, tests: &[Test]) -> Self {
        Self {
            verdict,
            summary: summary.to_string(),
            mistake: None,
            notes: Vec::new(),
            case: None,
            messages: String::new(),
            findings: Vec::new(),
            patch: None,
            cpu_time: Duration::ZERO,
            peak_memory: 0,
            tests_passed: 0,
            tests_in_all: tests.len(),
            summary_message: summary,
            note_messages: Vec::new(),
        }
    }

    pub(super) fn accepted(tests: &[Test], slowest: Duration, limit: Duration) -> Self {
        let summary = Message::new("run-accepted")
            .with("boards", tests.iter().map(|test| test.boards.len()).sum::<usize>())
            .with("tests", tests.len())
            .with("slowest", format!("{:.2}", slowest.as_secs_f64()))
            .with("limit", limit.as_secs_f64().to_string());
        let report = Self::new(Verdict::Accepted, summary, tests);
        Self { cpu_time: slowest, tests_passed: tests.len(), ..report }
    }

    pub(super) fn compile_error(tests: &[Test], messages: &str) -> Self {
        let report = Self::new(Verdict::CompileError, Message::new("run-not-built"), tests);
        Self { messages: excerpt(messages.lines().take(MESSAGE_LINES)), ..report }
    }

    /// `trial` is what is left of the test at `place` after shrinking.
    pub(super) fn failure(
        tests: &[Test],
        place: usize,
        trial: &Trial,
        fault: Failure,
        limit: Duration,
    ) -> Self {
        let summary = match fault {
            Failure::TimeOut if trial.run.time <= limit => Message::new("run-stalled"),
            Failure::TimeOut => {
                Message::new("run-timed-out").with("limit", limit.as_secs_f64().to_string())
            }
            Failure::OutOfMemory(bytes) => {
                Message::new("run-out-of-memory").with("mib", bytes >> 20)
            }
            _ => Message::new("run-failed"),
        };
        let is_shrunk = trial.boards != tests[place].boards;
        let test = Message::new(if is_shrunk { "run-shrunk-test" } else { "run-whole-test" });
        let summary = summary.with("test", test.with("name", tests[place].name));

        let stderr = trial.run.stderr.lines();
        let earlier = stderr.clone().count().saturating_sub(MESSAGE_LINES);
        let case = Case {
            expected: trial.expected.iter().map(|answer| format!("{answer}\n")).collect(),
            actual: printable(&trial.run.stdout).chars().take(OUTPUT_KEPT).collect(),
            boards: trial.boards.clone(),
        };
        Self {
            case: Some(case),
            messages: excerpt(stderr.skip(earlier)),
            tests_passed: place,
            ..Self::new(Verdict::of(fault), summary, tests)
        }
    }

    /// Adds what was seen. Once the cause `is_established`, guesses and leads are left out.
    pub(super) fn explain(
        &mut self,
        Diagnosed { trial, diagnosis }: &Diagnosed,
        is_established: bool,
    ) {
        self.mistake = diagnosis.mistake();
        if let Some(Failure::Crash(crash)) = trial.failure {
            let note = match crash::describe(crash) {
                (fact, Some(hint)) if !is_established && self.mistake.is_none() => {
                    Message::new("run-with-hint").with("fact", fact).with("hint", hint)
                }
                (fact, _) => fact,
            };
            self.add_notes([note]);
        }
        self.add_notes(diagnosis.notes());
        if !is_established {
            self.add_notes(diagnosis.leads());
        }
    }

    /// Quotes each finding's line. One of the same line and kind as an earlier one is dropped,
    /// but a repair may need two edits of one line.
    pub(super) fn add_findings(&mut self, source: &Source, findings: Vec<Finding>) {
        for finding in findings {
            let is_same = |old: &Finding| {
                (old.line, old.kind) == (finding.line, finding.kind) && old.kind != "repair"
            };
            if !self.findings.iter().any(is_same) {
                let code = printable(source.line(finding.line));
                self.findings.push(Finding { code, ..finding });
            }
        }
    }

    pub(super) fn add_notes(&mut self, notes: impl IntoIterator<Item = Message>) {
        self.note_messages.extend(notes);
        self.notes = self.notes_in(Language::English);
    }
}

fn excerpt<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| format!("{:.MESSAGE_WIDTH$}\n", printable(line))).collect()
}
