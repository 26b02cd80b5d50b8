//! What the reader says when something is wrong, and where.

use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use crate::{Board, BoardError};

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("cannot read the input: {0}")]
    Io(io::Error),
    #[error("this is a binary file, not text")]
    Binary,
    #[error("there are no boards; expected `width height` and rows of 0-3, or rows of `.#SG`")]
    NoBoards,
    #[error("expected one board, but there is another")]
    SecondBoard,
    #[error("expected a board's width and height, found {0:?}")]
    NotASize(String),
    #[error("expected a board's width and height, found only one number")]
    HalfASize,
    #[error("expected a board's width and height before its rows")]
    RowWithoutSize,
    #[error(
        "expected a board's width and height, found another row: is the height above too small?"
    )]
    ExtraRow,
    #[error("the size {0} x {1} is over the limit of {max} x {max}", max = Board::MAX_SIDE)]
    TooLarge(String, String),
    #[error("the size {0} x {1} is too small: a board needs a start and a goal")]
    TooSmall(usize, usize),
    #[error("the grid is over the limit of {max} x {max}", max = Board::MAX_SIDE)]
    GridTooLarge,
    #[error("the value {0:?} is outside 0-3 (0 ice, 1 block, 2 start, 3 goal)")]
    NotAValue(String),
    #[error("{0:?} is not a square of a grid (. ice, # block, S start, G goal)")]
    NotAGridCell(String),
    #[error("this row is too {}: the width is {width}, but it has {found}", if found < width { "short" } else { "long" })]
    RowLength { found: usize, width: usize },
    #[error("this line is too long: the board needs {needed} cells, but it has {found}")]
    LineLength { found: usize, needed: usize },
    #[error("this line is too long: the lines above have one cell each, but it has {0}")]
    NotOneCell(usize),
    #[error("the board is cut off after {found} of its {needed} cells")]
    CutOff { found: usize, needed: usize },
    #[error(
        "width and height are the wrong way round: the rows below are {height} wide and {width} \
         high, so write `{height} {width}`"
    )]
    Swapped { width: usize, height: usize },
    #[error("{0}")]
    Invalid(BoardError),
    #[error("text after `0 0` is ignored; if it holds more boards, remove the `0 0` before it")]
    TextAfterEnd,
    #[error("this is read as a single column; if it is a row, its size should be `{0} 1`")]
    ColumnOnOneLine(usize),
}

impl Cause {
    pub fn at(self, place: Place) -> Fault {
        Box::new(Located { cause: self, place, board: 0 })
    }
}

/// A place in the input, with the text of its line on either side.
#[derive(Clone, Debug)]
pub struct Place {
    pub line: u64,
    pub column: u64,
    pub before: String,
    pub after: String,
}

#[derive(Debug)]
pub struct Located {
    pub cause: Cause,
    place: Place,
    /// Filled in by the reader, which alone counts boards.
    pub board: u64,
}

pub type Fault = Box<Located>;

impl Located {
    fn report(&self, file_name: &str) -> String {
        let Place { line, column, before, after } = &self.place;
        let [file_name, before, after] = [file_name, before, after].map(printable);
        let margin = " ".repeat(line.to_string().len());
        let mut text = format!("{self}\n{margin}--> {file_name}:{line}:{column}");
        let has_text = !(before.is_empty() && after.is_empty());
        if has_text && !matches!(self.cause, Cause::Binary) {
            let indent = " ".repeat(before.width());
            text += &format!("\n{line} | {before}{after}\n{margin} | {indent}^");
        }
        text
    }
}

/// Text that cannot move the cursor or reorder the message around it.
fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

impl fmt::Display for Located {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.place.line, self.place.column)?;
        if !matches!(self.cause, Cause::TextAfterEnd) {
            write!(f, ", board {}", self.board)?;
        }
        write!(f, ": {}", self.cause)
    }
}

/// Why the input could not be read. It is displayed as one line: the place, then the cause.
///
/// ```
/// let error = "2 1\n3 7\n".parse::<curling::Board>().unwrap_err();
/// assert_eq!((error.line(), error.column(), error.board()), (2, 3, 1));
/// assert!(error.report("a.in").ends_with("--> a.in:2:3\n2 | 3 7\n  |   ^"));
/// ```
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(super) Fault);

impl ReadError {
    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.place.line
    }

    /// The character within the line, counted from 1.
    pub fn column(&self) -> u64 {
        self.0.place.column
    }

    /// The board that was being read, counted from 1.
    pub fn board(&self) -> u64 {
        self.0.board
    }

    /// The message, then the file's name and the line itself with a mark under the column.
    pub fn report(&self, file_name: &str) -> String {
        self.0.report(file_name)
    }
}

/// Something that was read, but perhaps not as its writer meant.
#[derive(Debug)]
pub struct Warning(pub(super) Fault);

impl Warning {
    /// As [`ReadError::report`].
    pub fn report(&self, file_name: &str) -> String {
        self.0.report(file_name)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
