//! Version 1, which is no longer written: `v=1&mode=play&board=4x1-2013&moves=RR`.
//!
//! The board is its size and then its rows, in the digits of the judge format.

use super::{Link, Mode};
use crate::{Board, Cell, Direction, Route, Throw};

pub fn read(fragment: &str) -> Option<Link> {
    let board = read_board(&field(fragment, "board")?)?;
    let mode = field(fragment, "mode").and_then(|name| Mode::from_name(&name));
    // Version 1 had no Check, and took a mode that it did not know for Play.
    let mode = mode.filter(|&mode| mode != Mode::Check).unwrap_or_default();
    let written = field(fragment, "moves").unwrap_or_default();
    let throws = playable_throws(&board, &written);
    let throws_cut = throws.len() != written.len();
    Some(Link { mode, throws, throws_cut, ..Link::new(vec![board]) })
}

/// The value of the first field with this name, as a browser's `URLSearchParams` finds it, less the
/// punctuation that a sentence may put straight after an address.
pub fn field(fragment: &str, name: &str) -> Option<String> {
    let fields = fragment.strip_prefix('?').unwrap_or(fragment).split('&');
    let mut pairs = fields.map(|field| field.split_once('=').unwrap_or((field, "")));
    let value = percent_decoded(pairs.find(|(key, _)| percent_decoded(key) == name)?.1);
    Some(
        value.trim_end_matches(|c: char| !c.is_ascii() || r#".,;:!?)]>"'`"#.contains(c)).to_owned(),
    )
}

/// Turns `%78` back into `x`. A sound value is all ASCII, so UTF-8 need not be put together.
fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let digits = part.get(..2).filter(|two| two.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => decoded.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => decoded.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    decoded
}

/// Nothing is forgiven here: a stray character is more likely damage than a habit.
fn read_board(text: &str) -> Option<Board> {
    let (size, rows) = text.split_once('-')?;
    let rows: Vec<&str> = rows.split('-').collect();
    let (width, height) = (rows[0].len(), rows.len());
    if size != format!("{width}x{height}") || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let cell = |digit: char| {
        [Cell::Ice, Cell::Block, Cell::Start, Cell::Goal].get(digit.to_digit(10)? as usize).copied()
    };
    let cells: Vec<Cell> = rows.concat().chars().map(cell).collect::<Option<_>>()?;
    Board::from_cells(width, height, &cells).ok()
}

/// The throws before the first that is misspelt, is refused, or comes after the game's end.
fn playable_throws(board: &Board, letters: &str) -> Route {
    let named = |letter| Direction::ALL.into_iter().find(|way| way.letter() == letter);
    let route: Route = letters.chars().map_while(named).collect();
    let steps = board.replay(&route).steps.into_iter();
    steps.filter(|step| step.throw != Throw::Blocked).map(|step| step.direction).collect()
}
