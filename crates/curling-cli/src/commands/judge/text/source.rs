//! The parts of a report that point into the source.

use anstyle::{AnsiColor, Style};
use curling_judge::{Finding, Remark, Report, TraceLine, printable};
use curling_text::Message;

use super::{
    Text,
    layout::{BOLD, Detail, Section, narrowed},
    safe_words,
};
use crate::language::words;

/// A line of source is quoted up to this many columns.
const CODE_WIDTH: usize = 160;

impl Text {
    /// The place is written as compilers write it, so that an editor makes a link of it.
    pub(super) fn finding(&self, report: &Report, finding: &Finding) -> Section {
        let Finding { line, lines, code, .. } = finding;
        // The search may be in another file than the one that was named.
        let file =
            report.file.as_ref().filter(|it| !self.file.ends_with(*it)).unwrap_or(&self.file);
        let code = narrowed(code.trim(), CODE_WIDTH);
        let place = [format!("{BOLD}{file}:{line}:{BOLD:#}"), format!("{line:5} | {code}")];
        let mut section = Section::default().lines(place).paragraph(&safe_words(&finding.text));
        // An edit's own words name each of its lines.
        if lines.len() > 1 && !finding.kind.ends_with("repair") {
            let others = Vec::from_iter(lines[1..].iter().map(usize::to_string)).join(", ");
            section =
                section.paragraph(&words(&Message::new("judge-also-on").with("lines", others)));
        }
        match &finding.case {
            Some(case) if finding.rule.is_some() => self.shown_on(section, case),
            Some(case) => self.sketch(section, case),
            None => section,
        }
    }
}

pub fn trace(trace: &[TraceLine]) -> Option<Section> {
    let lines = trace
        .iter()
        .map(|it| format!("{:5} | {}", it.line, narrowed(&safe_words(&it.text), CODE_WIDTH)));
    (!trace.is_empty()).then(|| Section::titled(&Message::new("judge-trace")).lines(lines))
}

pub fn remark(remark: &Remark) -> Section {
    let message = Message::new("judge-remark").with("line", remark.line);
    Section::default().paragraph(&safe_words(&message.with("text", remark.text.clone())))
}

pub fn patch(patch: &str, detail: Detail) -> Section {
    let patch = printable(patch);
    let hunks = patch.lines().skip_while(|line| !line.starts_with("@@"));
    let shown = hunks.filter(|line| match line.chars().next() {
        Some('@' | '-' | '+') => true,
        Some(' ') => detail < Detail::NoContext,
        _ => false,
    });
    Section::titled(&Message::new("judge-patch")).lines(shown.map(coloured))
}

fn coloured(line: &str) -> String {
    let colour = match line.chars().next() {
        Some('-') => Some(AnsiColor::Red),
        Some('+') => Some(AnsiColor::Green),
        Some('@') => Some(AnsiColor::Cyan),
        _ => None,
    };
    let style = Style::new().fg_color(colour.map(Into::into));
    format!("{style}{}{style:#}", narrowed(line, 2 * CODE_WIDTH))
}
