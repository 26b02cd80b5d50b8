//! The marks as a CSV file that Excel opens rightly.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::{Row, row::title};

/// Without it, Excel reads the file in the local code page, and garbles Chinese names.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The tests have two columns, since Excel would take `3/14` for a date.
const COLUMNS: &str =
    "student verdict tests-passed tests-total percent mistake line seconds mib program remark";

pub fn of(rows: &[Row]) -> io::Result<Vec<u8>> {
    let mut builder = WriterBuilder::new();
    // With quotes, a semicolon in a name cannot start a cell where that is the separator.
    builder.terminator(Terminator::CRLF).quote_style(QuoteStyle::NonNumeric);
    let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(COLUMNS.split(' ').map(title))?;
    for row in rows {
        let cells = COLUMNS.split(' ').map(|column| row.cell(column));
        writer.write_record(cells.map(|cell| as_text(cell.unwrap_or_default())))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// An apostrophe keeps a spreadsheet from running the text as a formula.
fn as_text(text: String) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}
