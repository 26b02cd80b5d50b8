//! The marks as a CSV file that Excel opens rightly.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use curling_text::{Language, Message};

use super::Row;
use crate::language;

/// Without it, Excel reads the file in the local code page, and garbles Chinese names.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The tests have two columns, since Excel would take `3/14` for a date.
const TITLES: [&str; 9] = [
    "class-program",
    "class-verdict",
    "class-tests-passed",
    "class-tests-total",
    "class-mistake",
    "class-line",
    "class-seconds",
    "class-mib",
    "class-remark",
];

pub fn of(rows: &[Row]) -> io::Result<Vec<u8>> {
    table(language::current(), rows)
}

fn table(language: Language, rows: &[Row]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut builder = WriterBuilder::new();
    // With quotes, a semicolon in a name cannot start a cell where that is the separator.
    builder.terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric);
    let mut writer = builder.from_writer(&mut bytes);
    writer.write_record(TITLES.map(|id| Message::new(id).text(language)))?;
    for row in rows {
        writer.write_record(cells(row, language).map(Option::unwrap_or_default))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

fn cells(row: &Row, language: Language) -> [Option<String>; TITLES.len()] {
    let remark = match &row.result {
        Ok(report) => report
            .findings
            .first()
            .map(|finding| curling_judge::printable(&finding.text.text(language))),
        Err(reason) => Some(reason.clone()),
    };
    [
        Some(as_text(&row.entry.name)),
        Some(row.verdict()),
        row.tests().map(|(passed, _)| passed.to_string()),
        row.tests().map(|(_, all)| all.to_string()),
        row.mistake(),
        row.line().map(|line| line.to_string()),
        row.cpu_seconds().map(|seconds| format!("{seconds:.3}")),
        row.peak_memory_mib().map(|mib| format!("{mib:.1}")),
        remark.map(|remark| as_text(&remark.replace('\n', " "))),
    ]
}

/// An apostrophe keeps a spreadsheet from running the text as a formula.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}
