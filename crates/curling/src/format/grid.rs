//! Reads one board of the grid format.

use std::io::Read;

use super::{
    cause::Cause,
    cells::Cells,
    error::{Fault, Place},
    line_kind::{LineKind, LineStart},
    scanner::Scanner,
};
use crate::{Board, Cell};

pub fn cell(letter: char) -> Option<Cell> {
    match letter {
        '.' => Some(Cell::Ice),
        '#' => Some(Cell::Block),
        'S' | 's' => Some(Cell::Start),
        'G' | 'g' => Some(Cell::Goal),
        _ => None,
    }
}

/// A title that touches a grid. If it is as wide as the grid it is taken for a damaged row.
pub struct Suspect {
    line: LineStart,
    place: Place,
}

impl Suspect {
    pub fn new<R: Read>(line: LineStart, scanner: &Scanner<R>) -> Option<Self> {
        line.resembles_row().then(|| Self { line, place: scanner.here() })
    }

    fn check(self, width: usize) -> Result<(), Fault> {
        if self.line.letters().count() != width {
            return Ok(());
        }
        let strange = self.line.letters().filter(|&letter| cell(letter).is_none());
        Err(Cause::NotAGridCell(strange.take(1).collect()).at(self.place))
    }
}

/// Reads from the first row, where the scanner is, up to the first line that is not a row.
pub fn read<R: Read>(scanner: &mut Scanner<R>, above: Option<Suspect>) -> Result<Board, Fault> {
    let beginning = scanner.here();
    let mut cells = Cells::default();
    let width = read_row(scanner, &mut cells)?;
    above.map_or(Ok(()), |title| title.check(width))?;
    while scanner.next_line()? && scanner.has_word()? {
        let line = LineStart::new(scanner.rest());
        if line.kind() != LineKind::Grid {
            Suspect::new(line, scanner).map_or(Ok(()), |title| title.check(width))?;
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
