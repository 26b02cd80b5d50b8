//! The parts of a report that point into the source.

use anstyle::{AnsiColor, Style};
use curling_judge::{Finding, printable};
use curling_text::Message;

use super::layout::{BOLD, Detail, Section, narrowed};
use crate::language::{self, words};

/// A line of source is quoted up to this many columns.
const CODE_WIDTH: usize = 160;

/// A section for each line, in the order of the line's surest finding.
pub fn findings(file: &str, findings: &[Finding], detail: Detail) -> Vec<Section> {
    let most = if detail < Detail::Surest { 5 } else { 2 };
    let (shown, rest) = findings.split_at(most.min(findings.len()));
    let mut sections = Vec::new();
    for (place, first) in shown.iter().enumerate() {
        if shown[..place].iter().all(|earlier| earlier.line != first.line) {
            let on_line = shown.iter().filter(|finding| finding.line == first.line);
            let texts = on_line.map(|finding| finding.text_in(language::current()));
            sections.push(texts.fold(quote(file, first), |section, text| section.paragraph(&text)));
        }
    }
    if !rest.is_empty() {
        let more = Message::new("judge-more-findings").with("count", rest.len());
        sections.push(Section::default().paragraph(&words(&more)));
    }
    sections
}

/// The place is written as compilers write it, so that an editor makes a link of it.
fn quote(file: &str, Finding { line, code, .. }: &Finding) -> Section {
    let code = narrowed(code.trim(), CODE_WIDTH);
    Section::default()
        .lines([format!("{BOLD}{file}:{line}:{BOLD:#}"), format!("{line:5} | {code}")])
}

pub fn patch(patch: &str, detail: Detail) -> Section {
    let patch = printable(patch);
    let hunks = patch.lines().skip_while(|line| !line.starts_with("@@"));
    let shown = hunks.filter(|line| match line.chars().next() {
        Some('@' | '-' | '+') => true,
        Some(' ') => detail < Detail::Surest,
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
