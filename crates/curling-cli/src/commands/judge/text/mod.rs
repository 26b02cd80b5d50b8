//! The report as a learner reads it: the verdict, the place, the repair, and then the evidence.

mod case;
mod layout;
mod source;

use anstyle::AnsiColor;
use curling::contest::Problem;
use curling_judge::{Report, Verdict, printable};
use curling_text::Message;

use super::json;
use crate::language::{self, words};
use layout::{BOLD, Detail, MOST_LINES, Section};

/// What a report's text depends on besides the report.
pub struct Text {
    /// The source's name, as the user knows it.
    pub file: String,
    pub problem: Problem,
    /// Where `--save` puts the failing input.
    pub saved: Option<String>,
}

impl Text {
    /// The verdict, the summary and the findings. A later report of the same judging begins with
    /// exactly this, so it can be printed at once.
    pub fn opening(&self, report: &Report) -> String {
        let colour =
            if report.verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
        let style = BOLD.fg_color(Some(colour.into()));
        let title = report.verdict.to_string().replace('-', " ").to_uppercase();
        let summary = language::wrapped(&safe_words(&report.summary));
        let findings = report.findings.iter().map(|finding| self.finding(report, finding));
        let findings = layout::join(&Vec::from_iter(findings));
        format!("{style}{title}{style:#}\n{summary}{findings}")
    }

    /// The failing board, to look at while waiting.
    pub fn glimpse(&self, report: &Report) -> String {
        const SCREEN_LINES: usize = 34;
        let sections = |detail| report.case.iter().flat_map(|c| self.case(c, detail)).collect();
        layout::fit(SCREEN_LINES, sections)
    }

    /// The opening, and as much of the rest as fits in [`MOST_LINES`].
    pub fn whole(&self, report: &Report) -> String {
        self.opening(report) + &layout::fit(MOST_LINES, |detail| self.sections(report, detail))
    }

    fn sections(&self, report: &Report, detail: Detail) -> Vec<Section> {
        let mut sections =
            Vec::from_iter(report.patch.as_deref().map(|it| source::patch(it, detail)));
        sections.extend(report.still_fails.as_ref().map(|case| self.still_fails(case)));
        sections.extend(report.mistake.map(|mistake| {
            let title = Message::new("judge-mistake").with("name", mistake.to_string());
            Section::titled(&title).paragraph(&words(&mistake.message(self.problem)))
        }));
        sections
            .extend(report.notes.iter().map(|it| Section::default().paragraph(&safe_words(it))));
        sections.extend(report.case.iter().flat_map(|case| self.case(case, detail)));
        sections.extend(source::trace(&report.trace));
        sections.extend(report.remarks.iter().map(source::remark));
        sections.extend(messages(report, detail));
        sections.extend(usage(report));
        sections
    }
}

/// A message that may quote the program, in words that are safe to print.
pub fn safe_words(message: &Message) -> String {
    printable(&words(message))
}

/// A message cut to fit the status line.
pub fn one_line(message: &Message) -> String {
    layout::narrowed(&safe_words(message).replace('\n', " "), 76)
}

fn messages(report: &Report, detail: Detail) -> Option<Section> {
    let mut lines = Vec::from_iter(report.messages.lines().map(|line| format!("  {line}")));
    let title = if report.verdict == Verdict::CompileError {
        "judge-compiler-messages"
    } else {
        let shown = if detail == Detail::Full { lines.len() } else { 4 };
        lines.drain(..lines.len().saturating_sub(shown));
        "judge-standard-error"
    };
    let has_words = !report.messages.trim().is_empty();
    has_words.then(|| Section::titled(&Message::new(title)).lines(lines))
}

fn usage(report: &Report) -> Option<Section> {
    let message = Message::new("judge-usage")
        .with("seconds", format!("{:.2}", json::cpu_seconds(report)?))
        .with("mib", format!("{:.1}", json::peak_memory_mib(report)?));
    Some(Section::default().paragraph(&words(&message)))
}
