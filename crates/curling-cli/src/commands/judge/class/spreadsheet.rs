//! The marks as a CSV file that Excel opens rightly.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use curling::contest::Problem;
use curling_text::Message;

use super::Row;
use crate::{commands::judge::json, language::words};

/// Without it, Excel reads the file in the local code page, and garbles Chinese names.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The tests have two columns, since Excel would take `3/14` for a date.
const TITLES: [&str; 11] = [
    "class-student",
    "class-verdict",
    "class-tests-passed",
    "class-tests-total",
    "class-percent",
    "class-mistake",
    "class-line",
    "class-seconds",
    "class-mib",
    "class-program",
    "class-remark",
];

pub fn of(rows: &[Row], problem: Problem) -> io::Result<Vec<u8>> {
    let mut builder = WriterBuilder::new();
    // With quotes, a semicolon in a name cannot start a cell where that is the separator.
    builder.terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric);
    let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(TITLES.map(|id| words(&Message::new(id))))?;
    for row in rows {
        writer.write_record(cells(row, problem).map(|cell| as_text(cell.unwrap_or_default())))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn cells(row: &Row, problem: Problem) -> [Option<String>; TITLES.len()] {
    let report = row.best.report();
    [
        Some(row.student.name.clone()),
        Some(row.best.verdict()),
        report.map(|report| report.tests_passed.to_string()),
        report.map(|report| report.tests_in_all.to_string()),
        row.best.percent().map(|percent| percent.to_string()),
        report.and_then(|report| report.mistake).map(|mistake| mistake.to_string()),
        row.best.line().map(|line| line.to_string()),
        report.and_then(json::cpu_seconds).map(|seconds| format!("{seconds:.3}")),
        report.and_then(json::peak_memory_mib).map(|mib| format!("{mib:.1}")),
        row.best.file.clone(),
        Some(row.remark(problem)),
    ]
}

/// An apostrophe keeps a spreadsheet from running the text as a formula.
fn as_text(text: String) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}
