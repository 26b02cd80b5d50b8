//! Reads one board of the grid format.

use std::io::Read;

use super::{
    cause::Cause,
    cells::Cells,
    error::Fault,
    line_kind::{LineKind, LineStart},
    scanner::Scanner,
    title::Title,
};
use crate::{Board, Cell};

#[inline]
pub fn cell(letter: char) -> Option<Cell> {
    match letter {
        '.' => Some(Cell::Ice),
        '#' => Some(Cell::Block),
        'S' | 's' => Some(Cell::Start),
        'G' | 'g' => Some(Cell::Goal),
        _ => None,
    }
}

/// Reads from the first row, where the scanner is, up to the first line that is not a row.
pub fn read<R: Read>(scanner: &mut Scanner<R>, above: Option<Title>) -> Result<Board, Fault> {
    let beginning = scanner.here();
    let mut cells = Cells::default();
    let width = read_row(scanner, &mut cells)?;
    above.map_or(Ok(()), |title| title.check_beside_grid(width))?;
    while scanner.next_line()? && scanner.has_word()? {
        let line = LineStart::new(scanner.rest());
        let kind = line.kind();
        if kind == LineKind::Title {
            Title::new(&line, scanner.here(), None)?.check_beside_grid(width)?;
        }
        // Digits that are just as wide are a row in the wrong symbols.
        let is_digit_row = line.is_one_number() && line.letters().count() == width;
        if kind != LineKind::Grid && !is_digit_row {
            break;
        }
        if cells.len() == width * Board::MAX_SIDE {
            return Err(Cause::GridTooLarge.at(scanner.here()));
        }
        let found = read_row(scanner, &mut cells)?;
        if found != width {
            return Err(Cause::RowLength { found, width }.at(scanner.here()));
        }
    }
    cells.into_board(width, beginning)
}

/// Returns the number of cells.
fn read_row<R: Read>(scanner: &mut Scanner<R>, cells: &mut Cells) -> Result<usize, Fault> {
    let before = cells.len();
    while let Some(word) = scanner.next_word()? {
        for (index, letter) in scanner.letters(word) {
            let place = || scanner.place(index);
            let cell =
                cell(letter).ok_or_else(|| Cause::NotAGridCell(letter.into()).at(place()))?;
            if cells.len() - before == Board::MAX_SIDE {
                return Err(Cause::GridTooLarge.at(place()));
            }
            cells.push(cell, place);
        }
    }
    Ok(cells.len() - before)
}
