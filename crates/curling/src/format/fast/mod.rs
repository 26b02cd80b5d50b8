//! The fast path: a board whose rows are all laid out alike, read 32 cells at a time.
//!
//! The first row sets the layout: digits or `.#SG`, with one separator between cells or none, and
//! how a line ends. Every row then begins a known number of bytes after the last.
//!
//! It reports no errors. Whatever it does not recognise is left to the forgiving reader.

mod rows;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{decode::PADDING, grid};
use crate::Board;
use rows::Layout;

#[derive(Debug, PartialEq)]
pub enum Attempt {
    /// A board, and how much of the input it took.
    Read {
        board: Board,
        bytes: usize,
        lines: usize,
    },
    /// Regular so far, but the bytes end before the board does.
    Incomplete,
    Irregular,
}

/// Reads a board from the start of `padded`, whose last [`PADDING`] bytes are not data.
pub fn read(padded: &[u8]) -> Attempt {
    dispatch!(Level::new(), simd => read_with(simd, padded))
}

#[inline(always)] // To be compiled once for each instruction set.
fn read_with<S: Simd>(simd: S, padded: &[u8]) -> Attempt {
    let data = &padded[..padded.len() - PADDING];
    // A line that has ended is not waiting for more bytes.
    let stop_at = |at: usize| match data[at..].iter().any(is_line_end) {
        true => Attempt::Irregular,
        false => Attempt::Incomplete,
    };
    let size = read_size(data);
    let first_row = size.map_or(0, |size| size.length);
    let layout = match size {
        Some(size) => layout_of(&data[first_row..], size.width),
        None => grid_width(data).and_then(|width| layout_of(data, width)),
    };
    let Some(layout) = layout else { return stop_at(first_row) };

    let arrived = data[first_row..].chunks_exact(layout.line_length);
    let (rows, is_whole) = match size {
        Some(Size { height, .. }) => (height.min(arrived.len()), arrived.len() >= height),
        None => {
            let rows = arrived.take(Board::MAX_SIDE).take_while(|row| is_grid(row[0])).count();
            (rows, blank_line(&data[rows * layout.line_length..]).is_some())
        }
    };
    let bytes = first_row + rows * layout.line_length;
    let Some(found) = rows::read(simd, &padded[first_row..], layout, rows) else {
        return Attempt::Irregular;
    };
    if !is_whole {
        return stop_at(bytes);
    }
    let lines = rows + usize::from(size.is_some());
    found.into_board().map_or(Attempt::Irregular, |board| Attempt::Read { board, bytes, lines })
}

#[derive(Clone, Copy)]
struct Size {
    width: usize,
    height: usize,
    /// The bytes in its line.
    length: usize,
}

#[inline(always)]
fn read_size(data: &[u8]) -> Option<Size> {
    let number = |from: usize| {
        let digits = data[from..].iter().take(3).take_while(|byte| byte.is_ascii_digit());
        digits
            .fold((0, from), |(value, at), digit| (10 * value + usize::from(digit - b'0'), at + 1))
    };
    let (width, gap) = number(0);
    data.get(gap).filter(|&&byte| is_separator(byte))?;
    let (height, end) = number(gap + 1);
    Board::check_size(width, height).ok()?;
    Some(Size { width, height, length: end + blank_line(&data[end..])? })
}

/// The number of cells on the first line, if it may be a row of a grid.
#[inline(always)]
fn grid_width(data: &[u8]) -> Option<usize> {
    data.first().filter(|&&byte| is_grid(byte))?;
    let length = data.iter().take(2 * Board::MAX_SIDE + 1).position(is_line_end)?;
    let width = match is_separator(data[1]) {
        true => length.div_ceil(2),
        false => length - usize::from(is_separator(data[length - 1])),
    };
    (width <= Board::MAX_SIDE).then_some(width)
}

/// The layout of a row of `width` cells at the start of `data`.
#[inline(always)]
fn layout_of(data: &[u8], width: usize) -> Option<Layout> {
    let &[first, second] = data.first_chunk()?;
    let separator = is_separator(second).then_some(second);
    let cells_length = if separator.is_some() { 2 * width - 1 } else { width };
    let ending =
        blank_line(data.get(cells_length..)?).filter(|&ending| ending <= rows::MAX_ENDING)?;
    let line_length = cells_length + ending;
    Some(Layout { width, is_grid: is_grid(first), separator, cells_length, line_length })
}

/// The length of the first line with its LF or CRLF, if it holds nothing but separators.
#[inline(always)]
pub fn blank_line(data: &[u8]) -> Option<usize> {
    // A spreadsheet pads a short line to the width of the widest.
    let padding = data.iter().take(Board::MAX_SIDE).take_while(|&&byte| is_separator(byte)).count();
    match data[padding..] {
        [b'\n', ..] => Some(padding + 1),
        [b'\r', b'\n', ..] => Some(padding + 2),
        _ => None,
    }
}

fn is_grid(byte: u8) -> bool {
    grid::cell(byte.into()).is_some()
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        format::Format,
        testing::{Random, instruction_sets},
    };

    /// The board in each form that must take the fast path.
    fn regular_forms(board: &Board) -> Vec<String> {
        let (judge, grid) = (Format::Judge.to_text([board]), board.to_string());
        let judge = judge.strip_suffix("0 0\n").unwrap();
        let (size, rows) = judge.split_once('\n').unwrap();
        let mut forms = Vec::from([" ", "\t", ",", ";"].map(|gap| judge.replace(' ', gap)));
        forms.push(format!("{size}\n{}", rows.replace(' ', "")));
        forms.push(format!("{size},,,\n{}", rows.replace(' ', ",")));
        forms.push(format!("{size}\n{grid}"));
        forms.push(grid.chars().flat_map(|c| [c, ' ']).collect::<String>().replace(" \n ", "\n"));
        forms.extend([grid.to_lowercase(), grid]);
        let endings = ["\n", "\r\n", " \n", " \r\n"];
        forms.iter().flat_map(|form| endings.map(|ending| form.replace('\n', ending))).collect()
    }

    #[test]
    fn every_instruction_set_reads_regular_boards_and_agrees_on_damaged_ones() {
        let mut random = Random::new(20);
        let read = |level: Level, bytes: &[u8]| dispatch!(level, simd => read_with(simd, bytes));
        for width in [1, 2, 3, 20, 31, 32, 33, 63, 64, 65, 255, 256] {
            let board = random.board(width, 3, 40);
            for text in regular_forms(&board) {
                let padded = [text.as_bytes(), b"\n", &[0; PADDING]].concat();
                let (bytes, lines) = (text.len(), text.lines().count());
                for level in instruction_sets() {
                    let expected = Attempt::Read { board: board.clone(), bytes, lines };
                    assert_eq!(read(level, &padded), expected, "{text:?}");
                    let mut damaged = padded.clone();
                    damaged[random.below(text.len())] ^= 1 << random.below(8);
                    assert_eq!(read(level, &damaged), read(Level::fallback(), &damaged));
                }
            }
        }
    }
}
