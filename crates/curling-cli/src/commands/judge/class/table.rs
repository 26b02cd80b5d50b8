//! The marks on the screen: a row a student, and then what the class got wrong most often.

use std::{cmp::Reverse, collections::BTreeMap};

use anstyle::Style;
use curling::contest::Problem;
use curling_text::Message;
use unicode_width::UnicodeWidthStr;

use super::{Row, Student};
use crate::{
    commands::judge::json,
    language::{words, wrapped},
};

const BOLD: Style = Style::new().bold();
/// Each column's title, and the width of what it may hold. Rows are printed as they come, so the
/// widths cannot wait for them.
const COLUMNS: [(&str, usize); 8] = [
    ("class-student", 0),
    ("class-verdict", "compile-error".len()),
    ("class-tests", "14/14".len()),
    ("class-boards", "100%".len()),
    ("class-mistake", "answers-terminator".len()),
    ("class-line", 4),
    ("class-time", "15.00 s".len()),
    ("class-memory", "2048.0 MiB".len()),
];
/// The columns of numbers, which are set to the right.
const NUMBERS: [usize; 5] = [2, 3, 5, 6, 7];
const MOST_EXPLAINED: usize = 3;

pub struct Table {
    titles: [String; COLUMNS.len()],
    widths: [usize; COLUMNS.len()],
}

impl Table {
    pub fn new(students: &[Student]) -> Self {
        let titles = COLUMNS.map(|(id, _)| words(&Message::new(id)));
        let mut widths = COLUMNS.map(|(_, width)| width);
        widths[0] = students.iter().map(|student| student.name.width()).max().unwrap_or(0);
        for (width, title) in widths.iter_mut().zip(&titles) {
            *width = title.width().max(*width);
        }
        Self { titles, widths }
    }

    pub fn heading(&self) -> String {
        format!("{BOLD}{}{BOLD:#}\n", self.aligned(&self.titles))
    }

    pub fn line(&self, row: &Row) -> String {
        let report = row.best.report();
        let cells = [
            Some(row.student.name.clone()),
            Some(row.best.verdict()),
            report.map(|report| format!("{}/{}", report.tests_passed, report.tests_in_all)),
            row.best.percent().map(|percent| format!("{percent}%")),
            report.and_then(|report| report.mistake).map(|mistake| mistake.to_string()),
            row.best.line().map(|line| line.to_string()),
            report.and_then(json::cpu_seconds).map(|seconds| format!("{seconds:.2} s")),
            report.and_then(json::peak_memory_mib).map(|mib| format!("{mib:.1} MiB")),
        ];
        self.aligned(&cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned()))) + "\n"
    }

    fn aligned(&self, cells: &[String; COLUMNS.len()]) -> String {
        let padded = cells.iter().zip(self.widths).enumerate().map(|(column, (cell, width))| {
            let gap = " ".repeat(width.saturating_sub(cell.width()));
            if NUMBERS.contains(&column) { gap + cell } else { format!("{cell}{gap}") }
        });
        Vec::from_iter(padded).join("  ")
    }
}

pub fn summary(rows: &[Row], problem: Problem) -> String {
    let accepted = rows.iter().filter(|row| row.best.is_accepted()).count();
    let total = Message::new("class-total").with("accepted", accepted).with("count", rows.len());
    let mut text = format!("\n{}\n", words(&total));

    let mut counts = BTreeMap::new();
    for fault in rows.iter().filter_map(|row| fault(row, problem)) {
        *counts.entry(fault).or_insert(0_usize) += 1;
    }
    let mut commonest = Vec::from_iter(counts);
    commonest.sort_by_key(|&(_, count)| Reverse(count));
    if !commonest.is_empty() {
        text += &format!("\n{BOLD}{}{BOLD:#}\n", words(&Message::new("class-commonest")));
    }
    for ((name, _), count) in &commonest {
        text += &format!("{count:4}  {name}\n");
    }
    let explained = commonest.iter().filter_map(|((name, text), _)| Some((name, text.as_ref()?)));
    for (name, explanation) in explained.take(MOST_EXPLAINED) {
        text += &format!("\n{BOLD}{name}{BOLD:#}\n{}", wrapped(explanation));
    }

    for row in rows.iter().filter(|row| !row.is_unfinished) {
        for sentence in row.best.result.as_ref().err().into_iter().chain(&row.choice()) {
            text += &format!("\n{}", wrapped(&format!("{}: {sentence}", row.student.name)));
        }
    }
    text
}

/// The name under which a failure is counted, and what it means. Without a named mistake, that is
/// the verdict and the kind of the surest finding.
fn fault(row: &Row, problem: Problem) -> Option<(String, Option<String>)> {
    let report = row.best.report().filter(|_| !row.best.is_accepted())?;
    Some(match (report.mistake, report.findings.first()) {
        (Some(mistake), _) => (mistake.to_string(), Some(words(&mistake.message(problem)))),
        (None, Some(finding)) if report.verdict.to_string() != finding.kind => {
            (format!("{} ({})", report.verdict, finding.kind), None)
        }
        _ => (report.verdict.to_string(), None),
    })
}
