//! The contest's format, to the byte, as a contestant's program may rely on it.

mod violation;

use std::{ops::RangeInclusive, str::SplitInclusive};

use super::{Format, Reader};
use crate::{
    Board, BoardError, Cell, Message,
    contest::{MAX_BOARDS, Problem},
};
use violation::Place;
pub use violation::Violation;

const CELLS: [(&str, Cell); 4] =
    [("0", Cell::Ice), ("1", Cell::Block), ("2", Cell::Start), ("3", Cell::Goal)];

/// The boards of a file that is valid for `problem`, or else what is wrong with it, in order.
///
/// ```
/// use curling::{contest::Problem, format::strict};
///
/// assert_eq!(strict::read("2 1\n3 2\n0 0\n", Problem::STANDARD), Ok(vec!["GS".parse()?]));
///
/// let violations = strict::read("2 1\n3 2 \n0 0\n", Problem::STANDARD).unwrap_err();
/// assert_eq!(violations[0].to_string(), "line 2, column 4: a line may not end with a space");
/// # Ok::<(), curling::format::ReadError>(())
/// ```
pub fn read(text: &str, problem: Problem) -> Result<Vec<Board>, Vec<Violation>> {
    // A valid file is just what its boards are written as, and that is quick to check.
    let boards = Reader::new(text.as_bytes()).map_while(Result::ok).take(MAX_BOARDS);
    let boards = Vec::from_iter(boards.take_while(|board| problem.allows(board)));
    if Format::Judge.to_text(&boards) == text {
        return Ok(boards);
    }
    let lines = text.split_inclusive('\n');
    let mut reader = Strict { problem, lines, end: (1, 1), found: Vec::new() };
    let last = reader.file().err();
    let mut found = reader.found;
    found.extend(last);
    found.sort_by_key(|violation| violation.place);
    Err(found)
}

#[derive(Clone, Copy)]
struct Number<'a> {
    digits: &'a str,
    place: Place,
}

/// Finds what is wrong. Its methods note the violations that they can read past, and return the
/// one that they cannot.
struct Strict<'a> {
    problem: Problem,
    lines: SplitInclusive<'a, char>,
    /// Just after all that has been read.
    end: Place,
    found: Vec<Violation>,
}

impl<'a> Strict<'a> {
    fn file(&mut self) -> Result<(), Violation> {
        for count in 1.. {
            let header = self.line(2, "reader-a-size")?;
            let (width, height) = (header[0], header[1]);
            if [width.digits, height.digits] == ["0", "0"] {
                break;
            } else if count > MAX_BOARDS {
                let cause = Message::new("reader-too-many-boards").with("max", MAX_BOARDS);
                return Err(Violation::new(width.place, cause));
            }
            self.board(width, height)?;
        }
        match self.lines.next() {
            Some(_) => Err(Violation::new(self.end, Message::new("reader-after-end"))),
            None => Ok(()),
        }
    }

    fn board(&mut self, width: Number, height: Number) -> Result<(), Violation> {
        let header = width.place;
        let width = self.side(width, "reader-width-range", self.problem.widths())?;
        let height = self.side(height, "reader-height-range", self.problem.heights())?;
        let (mut cells, mut places) = (Vec::new(), Vec::new());
        for _ in 0..height {
            for Number { digits, place } in self.line(width, "reader-a-row")? {
                let cell = CELLS.iter().find(|cell| cell.0 == digits).map(|cell| cell.1);
                if cell.is_none() {
                    self.note(place, Message::new("reader-square-values"));
                }
                cells.push(cell.unwrap_or(Cell::Ice));
                places.push(place);
            }
        }
        let second = |cell| cells.iter().zip(&places).filter(|pair| *pair.0 == cell).nth(1);
        if let Err(error) = Board::from_cells(width, height, &cells) {
            let (cell, cause) = match error {
                BoardError::NoStart | BoardError::TwoStarts(_) => (Cell::Start, "reader-one-start"),
                _ => (Cell::Goal, "reader-one-goal"),
            };
            self.note(second(cell).map_or(header, |pair| *pair.1), Message::new(cause));
        }
        Ok(())
    }

    fn side(
        &mut self,
        number: Number,
        id: &'static str,
        allowed: RangeInclusive<usize>,
    ) -> Result<usize, Violation> {
        let Number { digits, place } = number;
        if digits.len() > 1 && digits.starts_with('0') {
            self.note(place, Message::new("reader-leading-zero"));
        }
        let cause = Message::new(id).with("min", *allowed.start()).with("max", *allowed.end());
        match digits.parse() {
            Ok(side @ ..=Board::MAX_SIDE) if allowed.contains(&side) => Ok(side),
            Ok(side @ 1..=Board::MAX_SIDE) => {
                self.note(place, cause);
                Ok(side)
            }
            _ => Err(Violation::new(place, cause)),
        }
    }

    /// The next line that is not blank, which must have `count` numbers.
    fn line(&mut self, count: usize, what: &'static str) -> Result<Vec<Number<'a>>, Violation> {
        while let Some(text) = self.lines.next() {
            let line = self.end.0;
            let numbers = self.numbers(text)?;
            let place = match numbers.last() {
                None => continue,
                Some(_) if numbers.len() == count => return Ok(numbers),
                Some(_) if numbers.len() > count => numbers[count].place,
                Some(last) => (line, last.place.1 + last.digits.len()),
            };
            let cause = Message::new("reader-number-count")
                .with("count", count)
                .with("what", Message::new(what))
                .with("found", numbers.len());
            return Err(Violation::new(place, cause));
        }
        Err(Violation::new(
            self.end,
            Message::new("reader-ends-too-soon").with("what", Message::new(what)),
        ))
    }

    fn numbers(&mut self, text: &'a str) -> Result<Vec<Number<'a>>, Violation> {
        let line = self.end.0;
        let content_end = text.trim_end().len();
        let mut numbers = Vec::new();
        for (column, (index, character)) in (1..).zip(text.char_indices()) {
            let (place, rest) = ((line, column), &text[index..]);
            let follows_digit = text[..index].ends_with(|c: char| c.is_ascii_digit());
            self.end = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
            match character {
                '0'..='9' if !follows_digit => {
                    let digits = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap_or(rest);
                    numbers.push(Number { digits, place });
                }
                '0'..='9' => {}
                '\n' if numbers.is_empty() => {
                    self.note((line, 1), Message::new("reader-blank-line"))
                }
                '\n' => {}
                ' ' if numbers.is_empty() => self.note(place, Message::new("reader-leading-space")),
                ' ' if index >= content_end => {
                    self.note(place, Message::new("reader-trailing-space"))
                }
                ' ' if follows_digit => {}
                '\r' => self.note(place, Message::new("reader-carriage-return")),
                '\u{feff}' => self.note(place, Message::new("reader-byte-order-mark")),
                _ if character.is_whitespace() => {
                    self.note(place, Message::new("reader-one-space"))
                }
                char::REPLACEMENT_CHARACTER => {
                    return Err(Violation::new(place, Message::new("reader-not-ascii")));
                }
                _ => {
                    return Err(Violation::new(
                        place,
                        Message::new("reader-not-a-digit").with("found", format!("{character:?}")),
                    ));
                }
            }
        }
        if !text.ends_with('\n') {
            self.note(self.end, Message::new("reader-last-newline"));
        }
        Ok(numbers)
    }

    fn note(&mut self, place: Place, cause: Message) {
        let new = Violation::new(place, cause);
        match self.found.iter_mut().find(|earlier| earlier.cause == new.cause) {
            Some(earlier) => earlier.repeats += 1,
            None => self.found.push(new),
        }
    }
}
