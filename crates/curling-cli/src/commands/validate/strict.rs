//! The contest's format, to the byte.

use std::{ops::RangeInclusive, str::SplitInclusive};

use curling::{Board, BoardError, Cell, contest};

use crate::plural::counted;

const CELLS: [(&str, Cell); 4] =
    [("0", Cell::Ice), ("1", Cell::Block), ("2", Cell::Start), ("3", Cell::Goal)];

/// A line and a character within it, both counted from 1.
type Place = (usize, usize);

pub struct Violation {
    place: Place,
    cause: String,
    /// How often the same thing happens further on.
    repeats: usize,
}

impl Violation {
    fn new(place: Place, cause: impl ToString) -> Self {
        Self { place, cause: cause.to_string(), repeats: 0 }
    }

    pub fn report(&self, file_name: &str) -> String {
        let Self { place: (line, column), cause, repeats } = self;
        let more =
            if *repeats > 0 { format!(" (and {repeats} more like it)") } else { String::new() };
        format!("{file_name}: line {line}, column {column}: {cause}{more}")
    }
}

/// The boards of a valid file, or else what is wrong with it, in order.
pub fn read(text: &str) -> Result<Vec<Board>, Vec<Violation>> {
    let mut reader = Strict { lines: text.split_inclusive('\n'), end: (1, 1), found: Vec::new() };
    let result = reader.file();
    let mut found = reader.found;
    match result {
        Ok(boards) if found.is_empty() => return Ok(boards),
        Ok(_) => {}
        Err(last) => found.push(last),
    }
    found.sort_by_key(|violation| violation.place);
    Err(found)
}

#[derive(Clone, Copy)]
struct Number<'a> {
    digits: &'a str,
    place: Place,
}

/// Its methods note the violations that they can read past, and return the one that they cannot.
struct Strict<'a> {
    lines: SplitInclusive<'a, char>,
    /// Just after all that has been read.
    end: Place,
    found: Vec<Violation>,
}

impl<'a> Strict<'a> {
    fn file(&mut self) -> Result<Vec<Board>, Violation> {
        let mut boards = Vec::new();
        for count in 1.. {
            let header = self.line(2, "the width and the height, or `0 0`")?;
            let (width, height) = (header[0], header[1]);
            if [width.digits, height.digits] == ["0", "0"] {
                break;
            } else if count > contest::MAX_BOARDS {
                let cause = format!("a file holds at most {} boards", contest::MAX_BOARDS);
                return Err(Violation::new(width.place, cause));
            }
            boards.extend(self.board(width, height)?);
        }
        match self.lines.next() {
            Some(_) => {
                Err(Violation::new(self.end, "nothing may follow `0 0`, not even a blank line"))
            }
            None => Ok(boards),
        }
    }

    fn board(&mut self, width: Number, height: Number) -> Result<Option<Board>, Violation> {
        let header = width.place;
        let width = self.side(width, "width", contest::WIDTHS)?;
        let height = self.side(height, "height", contest::HEIGHTS)?;
        let (mut cells, mut places) = (Vec::new(), Vec::new());
        for _ in 0..height {
            for Number { digits, place } in self.line(width, "a row of the board")? {
                let cell = CELLS.iter().find(|cell| cell.0 == digits).map(|cell| cell.1);
                if cell.is_none() {
                    self.note(place, "a square is 0, 1, 2 or 3");
                }
                cells.push(cell.unwrap_or(Cell::Ice));
                places.push(place);
            }
        }
        let second = |cell| cells.iter().zip(&places).filter(|pair| *pair.0 == cell).nth(1);
        let board = Board::from_cells(width, height, &cells).map_err(|error| {
            let (cell, cause) = match error {
                BoardError::NoStart | BoardError::TwoStarts(_) => {
                    (Cell::Start, "a board has exactly one start (2)")
                }
                _ => (Cell::Goal, "a board has exactly one goal (3)"),
            };
            self.note(second(cell).map_or(header, |pair| *pair.1), cause);
        });
        Ok(board.ok())
    }

    fn side(
        &mut self,
        number: Number,
        name: &str,
        allowed: RangeInclusive<usize>,
    ) -> Result<usize, Violation> {
        let Number { digits, place } = number;
        if digits.len() > 1 && digits.starts_with('0') {
            self.note(place, "a number may not have a leading zero");
        }
        let cause = format!("the {name} must be from {} to {}", allowed.start(), allowed.end());
        match digits.parse() {
            Ok(side) if allowed.contains(&side) => Ok(side),
            Ok(side @ 1..=Board::MAX_SIDE) => {
                self.note(place, cause);
                Ok(side)
            }
            _ => Err(Violation::new(place, cause)),
        }
    }

    /// The next line that is not blank, which must have `count` numbers.
    fn line(&mut self, count: usize, what: &str) -> Result<Vec<Number<'a>>, Violation> {
        while let Some(text) = self.lines.next() {
            let line = self.end.0;
            let numbers = self.numbers(text)?;
            let place = match numbers.last() {
                None => continue,
                Some(_) if numbers.len() == count => return Ok(numbers),
                Some(_) if numbers.len() > count => numbers[count].place,
                Some(last) => (line, last.place.1 + last.digits.len()),
            };
            let (count, found) = (counted(count, "number"), numbers.len());
            return Err(Violation::new(place, format!("expected {count} ({what}), found {found}")));
        }
        Err(Violation::new(self.end, format!("the file ends too soon: expected {what}")))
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
                '\n' if numbers.is_empty() => self.note((line, 1), "a line may not be blank"),
                '\n' => {}
                ' ' if numbers.is_empty() => self.note(place, "a line may not begin with a space"),
                ' ' if index >= content_end => self.note(place, "a line may not end with a space"),
                ' ' if follows_digit => {}
                '\r' => self.note(place, "a carriage return: lines end with LF alone"),
                '\u{feff}' => self.note(place, "a byte-order mark is not allowed"),
                _ if character.is_whitespace() => {
                    self.note(place, "numbers are separated by one ordinary space")
                }
                char::REPLACEMENT_CHARACTER => {
                    return Err(Violation::new(place, "this is not ASCII text"));
                }
                _ => {
                    return Err(Violation::new(
                        place,
                        format!("expected a digit, found {character:?}"),
                    ));
                }
            }
        }
        if !text.ends_with('\n') {
            self.note(self.end, "the last line must end with a newline");
        }
        Ok(numbers)
    }

    fn note(&mut self, place: Place, cause: impl ToString) {
        let new = Violation::new(place, cause);
        match self.found.iter_mut().find(|earlier| earlier.cause == new.cause) {
            Some(earlier) => earlier.repeats += 1,
            None => self.found.push(new),
        }
    }
}
