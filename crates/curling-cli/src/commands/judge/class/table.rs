//! The marks on the screen: a row a student, and then what the class got wrong most often.

use std::{cmp::Reverse, collections::BTreeMap};

use curling_text::Message;
use unicode_width::UnicodeWidthStr;

use super::{Row, Student, row::title};
use crate::{
    drawing::BOLD,
    language::{words, wrapped},
};

/// Each column, and the width of what it may hold. Rows are printed as they come, so the widths
/// cannot wait for them.
const COLUMNS: [(&str, usize); 8] = [
    ("student", 0),
    ("verdict", "compile-error".len()),
    ("tests", "14/14".len()),
    ("boards", "100%".len()),
    ("mistake", "answers-terminator".len()),
    ("line", 4),
    ("time", "15.00 s".len()),
    ("memory", "2048.0 MiB".len()),
];
/// The other columns hold numbers, which are set to the right.
const WORDS: [&str; 3] = ["student", "verdict", "mistake"];
const MOST_EXPLAINED: usize = 3;

pub struct Table {
    longest_name: usize,
}

impl Table {
    pub fn new(students: &[Student]) -> Self {
        Self { longest_name: students.iter().map(|it| it.name.width()).max().unwrap_or(0) }
    }

    pub fn heading(&self) -> String {
        format!("{BOLD}{}{BOLD:#}\n", self.aligned(title))
    }

    pub fn line(&self, row: &Row) -> String {
        self.aligned(|column| row.cell(column).unwrap_or("-".into())) + "\n"
    }

    fn aligned(&self, cell_in: impl Fn(&str) -> String) -> String {
        let padded = COLUMNS.map(|(column, width)| {
            let width = if column == "student" { self.longest_name } else { width };
            let cell = cell_in(column);
            let gap = " ".repeat(width.max(title(column).width()).saturating_sub(cell.width()));
            if WORDS.contains(&column) { cell + &gap } else { gap + &cell }
        });
        padded.join("  ")
    }
}

pub fn summary(rows: &[Row]) -> String {
    let accepted = rows.iter().filter(|row| row.best.is_accepted()).count();
    let total = Message::new("class-total").with("accepted", accepted).with("count", rows.len());
    let mut text = format!("\n{}\n", words(&total));

    let mut counts = BTreeMap::new();
    for fault in rows.iter().filter_map(fault) {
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
fn fault(row: &Row) -> Option<(String, Option<String>)> {
    let report = row.best.report().filter(|_| !row.best.is_accepted())?;
    Some(match (report.mistake, report.findings.first()) {
        (Some(mistake), _) => (mistake.to_string(), Some(words(&mistake.message(row.problem)))),
        (None, Some(finding)) if report.verdict.to_string() != finding.kind => {
            (format!("{} ({})", report.verdict, finding.kind), None)
        }
        _ => (report.verdict.to_string(), None),
    })
}
