//! Reads one board of the judge format, whatever its spacing.
//!
//! `scanf` ignores line ends, and so reads a board with a missing cell as a different board. Here
//! the lines must follow one layout: a row a line, a cell a line, or all cells on one line.

use std::io::Read;

use super::{
    cause::Cause,
    cells::Cells,
    error::{Fault, Place},
    grid,
    line_kind::{LineKind, LineStart},
    scanner::{Scanner, Word},
};
use crate::{Board, Cell};

pub struct Size {
    width: usize,
    height: usize,
    place: Place,
}

/// Catches a row where a size belongs. One that begins `0 0` would end the file unnoticed.
pub fn refuse_stray_row<R: Read>(
    scanner: &Scanner<R>,
    last_width: Option<usize>,
) -> Result<(), Fault> {
    let line = LineStart::new(scanner.rest());
    let (length, words) = (line.letters().count(), line.words().count());
    // With a start and a goal, it may be a whole board on one line.
    let is_row = length > 2
        && (words == length || words == 1 && length > 3)
        && line.letters().all(|letter| digit_cell(letter).is_some())
        && !"23".chars().all(|end| line.letters().any(|letter| letter == end));
    match last_width {
        None if is_row && line.letters().take(2).any(|side| side == '0') => {
            Err(Cause::RowWithoutSize.at(scanner.here()))
        }
        Some(width) if is_row && length == width => Err(Cause::ExtraRow.at(scanner.here())),
        _ => Ok(()),
    }
}

/// Reads `width height` from the scanner's next word on. `None` is the closing `0 0`.
pub fn read_size<R: Read>(scanner: &mut Scanner<R>) -> Result<Option<Size>, Fault> {
    let place = scanner.here();
    let (width, width_text) = read_side(scanner)?;
    if !scanner.has_word()? {
        // With one number a line, the height is alone on its line too.
        let found = scanner.next_filled_line()?;
        if !found || LineStart::new(scanner.rest()).words().count() != 1 {
            return Err(Cause::HalfASize.at(place));
        }
    }
    let (height, height_text) = read_side(scanner)?;
    match Board::check_size(width, height) {
        Ok(()) => Ok(Some(Size { width, height, place })),
        Err(_) if (width, height) == (0, 0) => {
            // Another cell after `0 0` makes it the beginning of a row.
            let is_cell = |letter| digit_cell(letter).or(grid::cell(letter)).is_some();
            let line = LineStart::new(scanner.rest());
            let is_row = line.words().next().is_some_and(|word| word.chars().all(is_cell));
            if is_row { Err(Cause::RowWithoutSize.at(place)) } else { Ok(None) }
        }
        Err(_) if width.max(height) <= Board::MAX_SIDE => {
            Err(Cause::TooSmall(width, height).at(place))
        }
        Err(_) => Err(Cause::TooLarge(width_text, height_text).at(place)),
    }
}

fn read_side<R: Read>(scanner: &mut Scanner<R>) -> Result<(usize, String), Fault> {
    let word = scanner.next_word()?.unwrap_or_default();
    let text = scanner.quote(word.clone());
    let side = scanner.letters(word.clone()).try_fold(0_usize, |side, (_, letter)| {
        Some(side.saturating_mul(10).saturating_add(letter.to_digit(10)? as usize))
    });
    match side {
        Some(side) => Ok((side, text)),
        None => Err(Cause::NotASize(text).at(scanner.place(word.start))),
    }
}

/// Reads the cells that follow a size.
pub fn read_board<R: Read>(
    scanner: &mut Scanner<R>,
    size: Size,
    warn: impl FnOnce(Fault),
) -> Result<Board, Fault> {
    let mut body = Body { scanner, size, cells: Cells::default(), is_grid: None };
    if body.scanner.has_word()? {
        body.read_beside_size()?;
    } else if body.read_below_size()? > 1 && body.size.width == 1 {
        warn(Cause::ColumnOnOneLine(body.size.height).at(body.size.place.clone()));
    }
    body.cells.into_board(body.size.width, body.size.place)
}

struct Body<'a, R> {
    scanner: &'a mut Scanner<R>,
    size: Size,
    cells: Cells,
    /// Whether the cells are `.#SG` and not digits. The first cell decides.
    is_grid: Option<bool>,
}

impl<R: Read> Body<'_, R> {
    fn needed(&self) -> usize {
        self.size.width * self.size.height
    }

    /// The cells begin on the size's own line, and more boards may follow them there.
    fn read_beside_size(&mut self) -> Result<(), Fault> {
        let needed = self.needed();
        let mut found = 0;
        while found < needed
            && let Some(word) = self.scanner.next_word()?
        {
            found += self.read_word(word, found, false)?;
        }
        // One word cannot be a size, so it is a cell too many.
        if self.scanner.has_word()? && LineStart::new(self.scanner.rest()).is_one_number() {
            found += 1;
        }
        if found > needed {
            return Err(Cause::LineLength { found, needed }.at(self.scanner.here()));
        }
        if !found.is_multiple_of(self.size.width) {
            return Err(Cause::CutOff { found, needed }.at(self.scanner.here()));
        }
        self.read_lines_of(self.size.width)
    }

    /// Returns the number of cells on the first line, which sets the layout.
    fn read_below_size(&mut self) -> Result<usize, Fault> {
        let Size { width, height, .. } = self.size;
        let found = self.read_line()?;
        if found == width || found == self.needed() {
            return self.read_lines_of(width).map(|()| found);
        }
        let misfit = Cause::RowLength { found, width }.at(self.scanner.here());
        if found == 1 && self.read_line()? == 1 {
            return self.read_lines_of(1).map(|()| 1);
        }
        if found > 1 && found == height && self.rest_is_swapped() {
            return Err(Cause::Swapped { width, height }.at(self.size.place.clone()));
        }
        Err(misfit)
    }

    fn read_lines_of(&mut self, width: usize) -> Result<(), Fault> {
        while self.cells.len() < self.needed() {
            let found = self.read_line()?;
            if found != width {
                let cause = match width == self.size.width {
                    true => Cause::RowLength { found, width },
                    false => Cause::NotOneCell(found),
                };
                return Err(cause.at(self.scanner.here()));
            }
        }
        Ok(())
    }

    /// After a first row of `height` cells: whether there are just `width` such rows.
    fn rest_is_swapped(&mut self) -> bool {
        let Size { width, height, .. } = self.size;
        std::mem::swap(&mut self.size.width, &mut self.size.height);
        let mut row_follows = || self.read_line().is_ok_and(|found| found == height);
        // A row of two cells cannot be told from the next board's size.
        (1..width).all(|_| row_follows()) && (height == 2 || !row_follows())
    }

    /// Reads the next line that is not blank, and returns how many cells it has.
    fn read_line(&mut self) -> Result<usize, Fault> {
        if !self.scanner.next_filled_line()? {
            return Err(self.cut_off());
        }
        let line = LineStart::new(self.scanner.rest());
        if self.cannot_continue_board(&line) {
            return Err(self.cut_off());
        }
        let alone = line.words().count() == 1;
        let mut found = 0_usize;
        while let Some(word) = self.scanner.next_word()? {
            found = found.saturating_add(self.read_word(word, found, alone)?);
        }
        Ok(found)
    }

    /// Whether the line is `0 0`, another board's size or a title, and so not a damaged row.
    fn cannot_continue_board(&self, line: &LineStart) -> bool {
        let mut words = line.words();
        match [words.next(), words.next(), words.next()] {
            [Some(first), ..] if first.len() > 2 && line.kind() == LineKind::Title => {
                !line.resembles_row()
            }
            [Some(first), Some(second), None] if self.size.width != 2 => {
                let is_side = |word: &str| word.parse::<u16>().is_ok_and(|side| side > 3);
                let may_be_swapped = self.size.height == 2 && self.cells.len() == 0;
                is_side(first)
                    || is_side(second)
                    || (first, second) == ("0", "0") && !may_be_swapped
            }
            _ => false,
        }
    }

    fn cut_off(&self) -> Fault {
        Cause::CutOff { found: self.cells.len(), needed: self.needed() }.at(self.scanner.here())
    }

    /// Reads a word that has `before` cells before it on its line, and returns how many it holds.
    /// `10` among separate cells is a bad value: only a whole line, row or board is run together.
    fn read_word(&mut self, word: Word, before: usize, alone: bool) -> Result<usize, Fault> {
        let (scanner, needed) = (&*self.scanner, self.needed());
        let length = scanner.letters(word.clone()).count();
        let whole_rows = before.is_multiple_of(self.size.width)
            && (length == self.size.width || length == needed);
        for (index, letter) in scanner.letters(word.clone()) {
            let is_grid = *self.is_grid.get_or_insert(grid::cell(letter).is_some());
            let refuse = if is_grid { Cause::NotAGridCell } else { Cause::NotAValue };
            if length > 1 && !alone && !whole_rows || letter == '-' {
                return Err(refuse(scanner.quote(word.clone())).at(scanner.place(word.start)));
            }
            let cell = if is_grid { grid::cell(letter) } else { digit_cell(letter) };
            let cell = cell.ok_or_else(|| refuse(letter.into()).at(scanner.place(index)))?;
            if self.cells.len() < needed {
                self.cells.push(cell, || scanner.place(index));
            }
        }
        Ok(length)
    }
}

#[inline]
pub fn digit_cell(letter: char) -> Option<Cell> {
    [Cell::Ice, Cell::Block, Cell::Start, Cell::Goal].get(letter.to_digit(10)? as usize).copied()
}
