//! Which lines may be passed over, so that no board drawn in other symbols is lost among them.
//!
//! A title needs a word, and may not hold a row. A board has at most four symbols, which it uses
//! again and again, so letters such as `oxxo` or `SXG` are no word.

use std::collections::BTreeSet;

use super::{
    cause::Cause,
    error::{Fault, Place},
    line_kind::LineStart,
};

/// Ice, block, start and goal.
const BOARD_SYMBOLS: usize = 4;
/// What a start and a goal are likely to be called, whatever the other symbols are.
const ENDS: [&str; 2] = ["Ss起始ス", "Gg终終ゴ"];
const DIGIT_ENDS: [&str; 2] = ["2", "3"];

/// A line that has been passed over.
pub struct Title {
    /// Without its spaces.
    symbols: String,
    place: Place,
}

impl Title {
    /// Refuses a line that may be a board, or a row of one with the line straight `above` it.
    pub fn new(line: &LineStart, place: Place, above: Option<Self>) -> Result<Self, Fault> {
        let title = Self { symbols: line.letters().collect(), place };
        if !is_rule(&title.symbols) && !is_title(line) {
            return Err(Cause::OtherSymbols.at(title.place));
        }
        match above {
            Some(above) if are_rows(&above.symbols, &title.symbols) => {
                Err(Cause::OtherSymbols.at(above.place))
            }
            _ => Ok(title),
        }
    }

    /// A rule that touches a grid, and is just as wide, may be a row of ice.
    pub fn check_beside_grid(self, width: usize) -> Result<(), Fault> {
        let is_fence = self.symbols.starts_with('`');
        if self.symbols.len() == width && is_rule(&self.symbols) && !is_fence {
            return Err(Cause::NotAGridCell(self.symbols[..1].into()).at(self.place));
        }
        Ok(())
    }
}

/// `-----`, `|---|---|`, or a Markdown fence.
fn is_rule(symbols: &str) -> bool {
    symbols.starts_with("```")
        || kinds(symbols) <= 2 && symbols.chars().all(|symbol| "~-=*_|".contains(symbol))
}

fn is_title(line: &LineStart) -> bool {
    // A short number will do for a word, as in `(1)`.
    let text = String::from_iter(runs(line.text()));
    let is_number = text.chars().count() <= 2 && text.starts_with(char::is_numeric);
    // As in `board = [2, 0, 3]`.
    let cells = runs(line.text()).filter(|run| ["0", "1", "2", "3"].contains(run));
    let cells = String::from_iter(cells);
    let holds_row = line.words().any(is_row) || cells.len() > 2 && has_both(&cells, DIGIT_ENDS);
    (runs(line.text()).any(is_word) || is_number) && !holds_row
}

/// Whether a part of a line, between spaces, looks like `S..#`, `S_XG` or `AX__B`.
fn is_row(part: &str) -> bool {
    if !runs(part).any(is_word) {
        return part.chars().count() > 2 && part.contains(['S', 'G']);
    }
    // A title may have one dot or hyphen inside it, as in `No.1`.
    let inner = part.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    let marks = inner.replace(char::is_alphanumeric, "");
    let is_plain =
        marks.is_empty() || [".", "-"].contains(&marks.as_str()) && !has_both(part, ENDS);
    kinds(part) <= BOARD_SYMBOLS && !is_plain
}

/// Whether some letters and digits read as a word, like `Test`, `Q1`, `2024` or `样例`.
fn is_word(run: &str) -> bool {
    let (length, kinds) = (run.chars().count(), kinds(run));
    if kinds > BOARD_SYMBOLS {
        return length < 2 * kinds;
    }
    let is_cased = !run.chars().skip(1).any(char::is_uppercase) || run == run.to_uppercase();
    let is_cells = has_both(run, ENDS) || run.chars().all(|symbol| "0123SG".contains(symbol));
    kinds > 1 && length <= kinds + 1 && is_cased && !is_cells
}

/// Rows that each read as a word, like `aox` above `xob`, still share their few symbols.
fn are_rows(above: &str, below: &str) -> bool {
    above.chars().count() == below.chars().count()
        && kinds(&format!("{above}{below}")) <= BOARD_SYMBOLS
        && !is_rule(above)
        && !is_rule(below)
}

fn has_both(text: &str, ends: [&str; 2]) -> bool {
    ends.iter().all(|names| text.contains(|symbol| names.contains(symbol)))
}

/// Each run of letters and digits.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric())
}

/// How many different symbols there are.
fn kinds(text: &str) -> usize {
    BTreeSet::from_iter(text.chars()).len()
}
