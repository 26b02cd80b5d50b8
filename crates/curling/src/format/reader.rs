//! Finds the boards in a file, and hands each to the reader of its format.

use std::{collections::VecDeque, io::Read, mem, str::FromStr};

use super::{
    cause::{Cause, ReadErrorKind},
    error::{Fault, ReadError, Warning, Warnings, printable},
    fast::{self, Attempt},
    grid, judge,
    line_kind::{LineKind, LineStart},
    linked,
    scanner::Scanner,
    skipped::{Paragraph, SkippedLine},
};
use crate::Board;

/// Reads boards one at a time, in either format or from [links](crate::link), in bounded memory.
/// It stops at `0 0`, at the end of the input, or after the first error. It does its own buffering.
///
/// Titles are skipped. What may instead be a board in other symbols gives an error or a warning, so
/// a program should show what [`Reader::take_warnings`] returns.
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
    warnings: Warnings,
    titles: Option<Vec<(u64, String)>>,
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
        Self {
            scanner: Scanner::new(source),
            state: State::Unstarted,
            linked: VecDeque::new(),
            boards_read: 0,
            last_width: 0,
            warnings: Warnings::default(),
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

    /// Looks past `0 0`, and warns if there is more than a closing fence. Iterating does not,
    /// because a person typing at a terminal would be kept waiting.
    pub fn finish(&mut self) {
        if mem::replace(&mut self.state, State::Finished) == State::Terminated
            && !self.is_at_end().unwrap_or(false)
        {
            self.warnings.add(Cause::TextAfterEnd.at(self.scanner.here()), self.boards_read + 1);
        }
    }

    /// The warnings since the last call.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        self.warnings.take()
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
        let mut above = Paragraph::default();
        while self.linked.is_empty() {
            if !self.scanner.has_word()? {
                if let Some(board) = self.read_fast(&mut above)? {
                    return Ok(Some(board));
                }
                if !self.scanner.next_line()? {
                    self.end_paragraph(&mut above)?;
                    let no_boards = Cause::NoBoards.at(self.scanner.here());
                    return if self.boards_read == 0 { Err(no_boards) } else { Ok(None) };
                }
                self.scanner.has_word()?;
            }
            let line = LineStart::new(self.scanner.rest());
            let kind = line.kind();
            let last = if kind == LineKind::Title { None } else { self.end_paragraph(&mut above)? };
            match kind {
                LineKind::Numbers => return self.read_judge(&line),
                LineKind::Grid => {
                    let warn = self.warnings.about(self.boards_read + 1);
                    return grid::read(&mut self.scanner, last, warn).map(Some);
                }
                LineKind::Link => self.linked = linked::read(&mut self.scanner)?.into(),
                LineKind::Title => above.add(self.skip_line(line)?),
                LineKind::Blank => {}
            }
        }
        Ok(self.linked.pop_front())
    }

    fn skip_line(&mut self, line: LineStart) -> Result<SkippedLine, Fault> {
        let place = self.scanner.here();
        if let Some(titles) = &mut self.titles {
            titles.push((place.line, printable(&place.after)));
        }
        while self.scanner.next_word()?.is_some() {}
        Ok(SkippedLine::new(line, place))
    }

    /// Judges the lines just skipped, and returns the last of them.
    fn end_paragraph(&mut self, above: &mut Paragraph) -> Result<Option<SkippedLine>, Fault> {
        mem::take(above).end(self.warnings.about(self.boards_read + 1))
    }

    /// Tries the fast path on the bytes after the current line.
    fn read_fast(&mut self, above: &mut Paragraph) -> Result<Option<Board>, Fault> {
        let mut may_wait = true;
        loop {
            let is_settled = self.scanner.settle_line_end();
            let Some(padded) = self.scanner.decoder.unread_ascii_padded() else { return Ok(None) };
            if let Some(bytes) = fast::blank_line(self.scanner.decoder.unread()) {
                self.scanner.skip_bytes(bytes, 1);
                self.end_paragraph(above)?;
                continue;
            }
            match if is_settled { fast::read(padded) } else { Attempt::Incomplete } {
                Attempt::Read { board, bytes, lines } => {
                    self.scanner.skip_bytes(bytes, lines);
                    let is_grid = lines == board.height();
                    if let Some(last) = self.end_paragraph(above)?.filter(|_| is_grid) {
                        last.check_beside_grid(
                            board.width(),
                            self.warnings.about(self.boards_read + 1),
                        )?;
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
        let warn = self.warnings.about(self.boards_read + 1);
        judge::read_board(&mut self.scanner, size, warn).map(Some)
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

/// Reads exactly one board, in either format. It has no way to warn, so it refuses text that may be
/// a board in other symbols.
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
        let mut warnings = reader.take_warnings().into_iter();
        match warnings.find(|warning| warning.kind() == ReadErrorKind::Symbol) {
            Some(Warning(mut fault)) => {
                fault.cause = Cause::OtherSymbols;
                Err(ReadError(fault))
            }
            None => Ok(board),
        }
    }
}
