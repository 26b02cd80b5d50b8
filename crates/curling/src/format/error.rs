//! What the reader says when something is wrong, and where.

use std::{error::Error, fmt};

use unicode_width::UnicodeWidthStr;

use super::cause::{Cause, ReadErrorKind};
use crate::{Language, Message};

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

/// Text that cannot move the cursor or reorder the message around it.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// Why the input could not be read. It is displayed as one line: the place, then the cause.
///
/// ```
/// use curling::{Language, format::ReadErrorKind};
///
/// let error = "2 1\n3 7\n".parse::<curling::Board>().unwrap_err();
/// assert_eq!((error.line(), error.column(), error.board()), (2, 3, 1));
/// assert_eq!(error.kind(), ReadErrorKind::Symbol);
/// assert!(error.message().text(Language::Japanese).starts_with("2行目"));
/// assert!(error.report("a.in", Language::English).ends_with("--> a.in:2:3\n2 | 3 7\n  |   ^"));
/// ```
#[derive(Debug)]
pub struct ReadError(pub(super) Fault);

impl ReadError {
    /// What kind of thing is wrong.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.cause.kind()
    }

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

    /// What is displayed, for any language.
    pub fn message(&self) -> Message {
        let is_in_board = !matches!(self.0.cause, Cause::TextAfterEnd);
        Message::new(if is_in_board { "reader-at-board" } else { "reader-at" })
            .with("line", self.line())
            .with("column", self.column())
            .with("board", self.board())
            .with("cause", self.0.cause.message())
    }

    /// The message, then the file's name and the line itself with a mark under the column.
    pub fn report(&self, file_name: &str, language: Language) -> String {
        let Place { line, column, before, after } = &self.0.place;
        let [file_name, before, after] = [file_name, before, after].map(printable);
        let margin = " ".repeat(line.to_string().len());
        let message = self.message().text(language);
        let mut text = format!("{message}\n{margin}--> {file_name}:{line}:{column}");
        let has_text = !(before.is_empty() && after.is_empty());
        if has_text && !matches!(self.0.cause, Cause::Binary) {
            let indent = " ".repeat(before.width());
            text += &format!("\n{line} | {before}{after}\n{margin} | {indent}^");
        }
        text
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl Error for ReadError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match &self.0.cause {
            Cause::Io(error) => Some(error),
            _ => None,
        }
    }
}

/// Something that was read, but perhaps not as its writer meant.
#[derive(Debug)]
pub struct Warning(pub(super) ReadError);

impl Warning {
    /// What kind of thing may be wrong.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind()
    }

    /// What is displayed, for any language.
    pub fn message(&self) -> Message {
        self.0.message()
    }

    /// As [`ReadError::report`].
    pub fn report(&self, file_name: &str, language: Language) -> String {
        self.0.report(file_name, language)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}
