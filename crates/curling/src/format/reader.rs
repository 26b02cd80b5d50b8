//! Finds the boards in a file, and hands each to the reader of its format.

use std::{io::Read, str::FromStr};

use super::{
    cause::Cause,
    clean::{self, Attempt},
    error::{Fault, ReadError, Warning},
    grid::{self, Suspect},
    judge,
    line_kind::{LineKind, LineStart},
    scanner::Scanner,
};
use crate::Board;

/// Later warnings are dropped until these are taken, so that memory stays bounded.
const MAX_WARNINGS: usize = 16;

/// Reads boards one at a time, in either format and in bounded memory. It stops at `0 0`, at the
/// end of the input, or after the first error. It does its own buffering.
///
/// ```
/// use curling::format::Reader;
///
/// let pasted = "Sample Input\r\n2 1\r\n3,2\r\n\r\n4 1 2013\r\n0 0\r\n";
/// let boards = Reader::new(pasted.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(boards, ["GS".parse()?, "S.#G".parse()?]);
/// # Ok::<(), curling::format::ReadError>(())
/// ```
pub struct Reader<R> {
    scanner: Scanner<R>,
    state: State,
    boards_read: u64,
    last_width: usize,
    warnings: Vec<Warning>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unstarted,
    Reading,
    /// `0 0` has been read, and nothing after it.
    Terminated,
    Finished,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`: a file, standard input or a slice of bytes.
    pub fn new(source: R) -> Self {
        let scanner = Scanner::new(source);
        Self { scanner, state: State::Unstarted, boards_read: 0, last_width: 0, warnings: vec![] }
    }

    /// Whether more text has already arrived. If not, the next board may have to be waited for.
    pub fn has_unread_text(&self) -> bool {
        let in_view = self.scanner.rest().iter().any(|character| !character.is_whitespace());
        in_view || self.scanner.decoder.unread().iter().any(|&byte| byte > b' ')
    }

    /// Looks past `0 0`, and warns if there is more than a closing fence. Iterating does not,
    /// because a person typing at a terminal would be kept waiting.
    pub fn finish(&mut self) {
        if std::mem::replace(&mut self.state, State::Finished) == State::Terminated
            && !self.is_at_end().unwrap_or(false)
        {
            self.warnings.push(Warning(Cause::TextAfterEnd.at(self.scanner.here())));
        }
    }

    /// The warnings since the last call.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    fn is_at_end(&mut self) -> Result<bool, Fault> {
        while self.scanner.has_word()? || self.scanner.next_filled_line()? {
            if !LineStart::new(self.scanner.rest()).letters().all(|letter| "`~".contains(letter)) {
                return Ok(false);
            }
            self.scanner.next_word()?;
        }
        Ok(true)
    }

    fn read_board(&mut self) -> Result<Option<Board>, Fault> {
        if self.state == State::Unstarted {
            self.state = State::Reading;
            let detected = self.scanner.decoder.detect_encoding();
            detected.map_err(|error| Cause::Io(error).at(self.scanner.here()))?;
        }
        let mut title = None;
        loop {
            if !self.scanner.has_word()? {
                if let Some(board) = self.read_clean()? {
                    return Ok(Some(board));
                }
                if !self.scanner.next_line()? {
                    let no_boards = Cause::NoBoards.at(self.scanner.here());
                    return if self.boards_read == 0 { Err(no_boards) } else { Ok(None) };
                }
                self.scanner.has_word()?;
            }
            let line = LineStart::new(self.scanner.rest());
            match line.kind() {
                LineKind::Numbers => return self.read_judge(&line),
                LineKind::Grid => return grid::read(&mut self.scanner, title).map(Some),
                LineKind::Blank => title = None,
                LineKind::Title => {
                    title = Suspect::new(line, &self.scanner);
                    while self.scanner.next_word()?.is_some() {}
                }
            }
        }
    }

    fn read_clean(&mut self) -> Result<Option<Board>, Fault> {
        for may_wait in [true, false] {
            let attempt = match self.scanner.settle_line_end() {
                true => self.scanner.decoder.unread_ascii_padded().map(clean::read),
                false => Some(Attempt::Incomplete),
            };
            match attempt {
                Some(Attempt::Read(board, bytes)) => {
                    self.scanner.decoder.consume(bytes);
                    self.scanner.skip_lines(1 + board.height());
                    return Ok(Some(board));
                }
                Some(Attempt::Incomplete) if may_wait => {
                    let filled = self.scanner.decoder.fill();
                    filled.map_err(|error| Cause::Io(error).at(self.scanner.here()))?;
                }
                _ => break,
            }
        }
        Ok(None)
    }

    fn read_judge(&mut self, line: &LineStart) -> Result<Option<Board>, Fault> {
        // They are usually strays, but if nothing else parts the width from the height, they do.
        if line.words().count() == 1 {
            self.scanner.widen_zero_width_spaces();
        }
        if let Some(cause) = self.stray_row(&LineStart::new(self.scanner.rest())) {
            return Err(cause.at(self.scanner.here()));
        }
        let Some(size) = judge::read_size(&mut self.scanner)? else {
            self.state = State::Terminated;
            return Ok(None);
        };
        let warn = |mut warning: Fault| {
            warning.board = self.boards_read + 1;
            if self.warnings.len() < MAX_WARNINGS {
                self.warnings.push(Warning(warning));
            }
        };
        judge::read_board(&mut self.scanner, size, warn).map(Some)
    }

    /// Catches a row where a size belongs. One that begins `0 0` would end the file unnoticed.
    fn stray_row(&self, line: &LineStart) -> Option<Cause> {
        let length = line.letters().count();
        let words = line.words().count();
        let is_row = length > 2
            && (words == length || words == 1 && length > 3)
            && line.letters().all(|letter| judge::digit_cell(letter).is_some())
            && !"23".chars().all(|end| line.letters().any(|letter| letter == end));
        match self.boards_read {
            0 if is_row && line.letters().take(2).any(|side| side == '0') => {
                Some(Cause::RowWithoutSize)
            }
            1.. if is_row && length == self.last_width => Some(Cause::ExtraRow),
            _ => None,
        }
    }

    fn error(&self, mut fault: Fault) -> ReadError {
        fault.board = self.boards_read + 1;
        if self.boards_read == 0 && self.scanner.decoder.looks_binary() {
            fault.cause = Cause::Binary;
        }
        ReadError(fault)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if matches!(self.state, State::Terminated | State::Finished) {
            return None;
        }
        let result = self.read_board().map_err(|fault| self.error(fault)).transpose();
        if let Some(Ok(board)) = &result {
            self.boards_read += 1;
            self.last_width = board.width();
        } else if self.state == State::Reading {
            self.state = State::Finished;
        }
        result
    }
}

/// Reads exactly one board, in either format.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let refuse =
            |reader: &Reader<_>, cause: Cause| reader.error(cause.at(reader.scanner.here()));
        let board = reader.next().ok_or_else(|| refuse(&reader, Cause::NoBoards))??;
        let second = refuse(&reader, Cause::SecondBoard);
        reader.next().transpose()?.map_or(Ok(board), |_| Err(second))
    }
}
