//! Finds the boards in a file, and hands each to the reader of its format.

use std::{collections::VecDeque, io::Read, mem, str::FromStr};

use super::{
    cause::Cause,
    error::{Fault, ReadError, Warning, printable},
    fast::{self, Attempt},
    grid, judge,
    line_kind::{LineKind, LineStart},
    linked,
    scanner::Scanner,
    title::Title,
};
use crate::Board;

/// Warnings that nobody takes are dropped past this many, to bound the memory.
const MOST_WARNINGS: usize = 16;

/// Reads boards one at a time, in either format or from [links](crate::link), in bounded memory.
/// It stops at `0 0`, at the end of the input, or after the first error. It does its own buffering.
///
/// Titles are passed over, and a line that may be a board in other symbols is an error. The text may
/// be in any common encoding, which [`Language::current`](crate::Language::current) helps to guess.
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
    /// The boards of a link that are still to be handed out.
    linked: VecDeque<Board>,
    boards_read: u64,
    last_width: usize,
    warnings: Vec<Warning>,
    titles: Option<Vec<(u64, String)>>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Reading,
    /// `0 0` has been read, and nothing after it.
    Terminated,
    Finished,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`: a file, standard input or a slice of bytes.
    pub fn new(source: R) -> Self {
        Self {
            scanner: Scanner::new(source),
            state: State::Reading,
            linked: VecDeque::new(),
            boards_read: 0,
            last_width: 0,
            warnings: Vec::new(),
            titles: None,
        }
    }

    /// Keeps every skipped line for [`Reader::take_titles`]. Memory then grows with their number.
    #[must_use]
    pub fn keep_titles(mut self) -> Self {
        self.titles = Some(Vec::new());
        self
    }

    /// The number and the beginning of each line that was skipped since the last call.
    ///
    /// ```
    /// let mut reader = curling::format::Reader::new("\nMy board\nS.#G\n".as_bytes()).keep_titles();
    /// assert_eq!(reader.by_ref().count(), 1);
    /// assert_eq!(reader.take_titles(), [(2, "My board".to_owned())]);
    /// ```
    pub fn take_titles(&mut self) -> Vec<(u64, String)> {
        self.titles.as_mut().map(mem::take).unwrap_or_default()
    }

    /// Whether more text has already arrived. If not, the next board may have to be waited for.
    pub fn has_unread_text(&self) -> bool {
        !self.linked.is_empty()
            || self.scanner.rest().iter().any(|character| !character.is_whitespace())
            || self.scanner.decoder.unread().iter().any(|&byte| byte > b' ')
    }

    /// Looks past `0 0`. Another board there is an error, as when two files were joined, and other
    /// text a warning. Iterating does not look, because a person typing would be kept waiting.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        if mem::replace(&mut self.state, State::Finished) != State::Terminated
            || self.is_at_end().unwrap_or(false)
        {
            return Ok(());
        }
        let place = self.scanner.here();
        let mut next = self.read_board();
        // `read_board` gives `None` for another `0 0`, as well as at the end of the input.
        while mem::replace(&mut self.state, State::Finished) == State::Terminated {
            next = self.read_board();
        }
        if let Ok(Some(_)) = next {
            return Err(self.error(Cause::BoardAfterEnd.at(place)));
        }
        self.warn(Cause::TextAfterEnd.at(place));
        Ok(())
    }

    /// The warnings since the last call.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        mem::take(&mut self.warnings)
    }

    fn warn(&mut self, mut fault: Fault) {
        fault.board = self.boards_read + 1;
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Warning(ReadError(fault)));
        }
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
        // The line straight above, if it was passed over.
        let mut above = None;
        while self.linked.is_empty() {
            if !self.scanner.has_word()? {
                if let Some(board) = self.read_fast(&mut above)? {
                    return Ok(Some(board));
                }
                if !self.scanner.next_line()? {
                    let no_boards = Cause::NoBoards.at(self.scanner.here());
                    return if self.boards_read == 0 { Err(no_boards) } else { Ok(None) };
                }
                self.scanner.has_word()?;
            }
            let line = LineStart::new(self.scanner.rest());
            let last = above.take();
            match line.kind() {
                LineKind::Numbers => return self.read_judge(&line),
                LineKind::Grid => return grid::read(&mut self.scanner, last).map(Some),
                LineKind::Link => self.linked = linked::read(&mut self.scanner)?.into(),
                LineKind::Title => above = Some(self.skip_title(&line, last)?),
                LineKind::Blank => {}
            }
        }
        Ok(self.linked.pop_front())
    }

    fn skip_title(&mut self, line: &LineStart, above: Option<Title>) -> Result<Title, Fault> {
        let place = self.scanner.here();
        if self.scanner.decoder.has_garbled_a_row(self.scanner.rest()) {
            return Err(Cause::Garbled.at(place));
        }
        let title = Title::new(line, place.clone(), above)?;
        if let Some(titles) = &mut self.titles {
            titles.push((place.line, printable(&place.after)));
        }
        while self.scanner.next_word()?.is_some() {}
        Ok(title)
    }

    /// Tries the fast path on the bytes after the current line.
    fn read_fast(&mut self, above: &mut Option<Title>) -> Result<Option<Board>, Fault> {
        let mut may_wait = true;
        loop {
            let is_settled = self.scanner.settle_line_end();
            let padded = self.scanner.decoder.unread_padded();
            if let Some(bytes) = fast::blank_line(self.scanner.decoder.unread()) {
                self.scanner.skip_bytes(bytes, 1);
                *above = None;
                continue;
            }
            match if is_settled { fast::read(padded) } else { Attempt::Incomplete } {
                Attempt::Read { board, bytes, lines } => {
                    self.scanner.skip_bytes(bytes, lines);
                    let is_grid = lines == board.height();
                    if let Some(last) = above.take().filter(|_| is_grid) {
                        last.check_beside_grid(board.width())?;
                    }
                    return Ok(Some(board));
                }
                Attempt::Incomplete if mem::take(&mut may_wait) => {
                    let filled = self.scanner.decoder.fill();
                    filled.map_err(|error| Cause::Io(error).at(self.scanner.here()))?;
                }
                _ => return Ok(None),
            }
        }
    }

    fn read_judge(&mut self, line: &LineStart) -> Result<Option<Board>, Fault> {
        // Zero-width spaces are usually strays. If nothing else parts two numbers, they do.
        if line.words().count() == 1 {
            self.scanner.widen_zero_width_spaces();
        }
        let last_width = (self.boards_read > 0).then_some(self.last_width);
        judge::refuse_stray_row(&self.scanner, last_width)?;
        let Some(size) = judge::read_size(&mut self.scanner)? else {
            self.state = State::Terminated;
            return Ok(None);
        };
        let mut warning = None;
        let board = judge::read_board(&mut self.scanner, size, |fault| warning = Some(fault));
        warning.into_iter().for_each(|fault| self.warn(fault));
        board.map(Some)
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
        if reader.next().transpose()?.is_some() {
            return Err(second);
        }
        reader.finish().map(|()| board)
    }
}
