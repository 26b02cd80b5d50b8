//! From regular rows to a board's words. Comparing 32 bytes with a symbol gives a mask of 32 bits:
//!
//! ```text
//!   the cells    0 1 2 0 1 3
//!   is a block   0 1 0 0 1 0    the board's word for this row
//!   is ice       1 0 0 1 0 0
//!   is neither   0 0 1 0 0 1    the start and the goal, or else a mistake
//! ```

use std::hint::select_unpredictable;

use fearless_simd::{prelude::*, u8x32};
use smallvec::smallvec;

use crate::{
    Board, Cell, Square,
    board::Words,
    format::{grid, judge},
};

/// A line's ending is compared as one `u32`.
pub const MAX_ENDING: usize = 4;

#[derive(Clone, Copy)]
pub struct Layout {
    pub width: usize,
    /// Whether the cells are `.#SG` and not digits.
    pub is_grid: bool,
    pub separator: Option<u8>,
    /// The bytes from a row's first cell to its last.
    pub cells_length: usize,
    /// The same with the line's ending.
    pub line_length: usize,
}

/// What regular rows hold.
pub struct Rows<'a> {
    text: &'a [u8],
    layout: Layout,
    height: usize,
    blocks: Words,
    /// The last two words with cells that are neither ice nor a block: each has its index among
    /// `blocks` in its high half, and a mask of those cells in its low half.
    others: [u64; 2],
    other_count: u32,
}

/// Reads `height` rows from `padded`, or gives `None` if one differs from the layout.
#[inline(always)]
pub fn read<S: Simd>(simd: S, padded: &[u8], layout: Layout, height: usize) -> Option<Rows<'_>> {
    let Layout { width, is_grid, separator, cells_length, line_length } = layout;
    let [ice, block] = if is_grid { *b".#" } else { *b"01" };
    let four_bytes = |at: usize| padded.get(at..)?.first_chunk().copied().map(u32::from_le_bytes);
    let first_ending = four_bytes(cells_length)?;
    let ending_mask = u32::MAX >> (8 * (MAX_ENDING - (line_length - cells_length)));

    let words_per_row = width.div_ceil(32);
    let mut blocks: Words = smallvec![0; words_per_row * height];
    let words = &mut blocks[..];
    let (mut others, mut other_count, mut wrong) = ([0; 2], 0, 0);
    for word in 0..words_per_row {
        let column = 32 * word;
        let in_row = u32::MAX >> (column + 32).saturating_sub(width);
        let before_last = if column + 32 < width { in_row } else { in_row >> 1 };
        let first = if separator.is_some() { 2 * column } else { column };
        let mut wrong_gaps = u8x32::splat(simd, 0);
        // Nothing here branches on a cell, since no processor can predict one.
        for row in 0..height {
            let (line, index) = (row * line_length, row * words_per_row + word);
            let bytes = padded.get(line + first..line + first + 64)?;
            let mut cells = u8x32::from_slice(simd, &bytes[..32]);
            if let Some(separator) = separator {
                let (low, high) = (cells, u8x32::from_slice(simd, &bytes[32..]));
                let gaps;
                (cells, gaps) = low.deinterleave(high);
                wrong_gaps |= gaps ^ separator;
            }
            wrong |= four_bytes(line + cells_length)? ^ first_ending;
            let is_block = equal(cells, block);
            words[index] = in_row & is_block;
            let neither = in_row & !(is_block | equal(cells, ice));
            let with_these = [(index as u64) << 32 | u64::from(neither), others[0]];
            others[1] = select_unpredictable(neither != 0, with_these[1], others[1]);
            others[0] = select_unpredictable(neither != 0, with_these[0], others[0]);
            other_count += neither.count_ones();
        }
        if wrong & ending_mask | before_last & !equal(wrong_gaps, 0) != 0 {
            return None;
        }
    }
    Some(Rows { text: padded, layout, height, blocks, others, other_count })
}

/// A bit for each of `bytes` that is `wanted`.
#[inline(always)]
fn equal<S: Simd>(bytes: u8x32<S>, wanted: u8) -> u32 {
    bytes.simd_eq(wanted).to_bitmask() as u32
}

impl Rows<'_> {
    /// The board, if its only other cells are a start and a goal.
    #[inline(always)]
    pub fn into_board(self) -> Option<Board> {
        if self.other_count != 2 {
            return None;
        }
        let [first, second] = self.others;
        // `mask & (mask - 1)` is the mask without its lowest bit.
        let second = if (first as u32).count_ones() == 2 { first & (first - 1) } else { second };
        let (first, second) = (self.lowest_square(first), self.lowest_square(second));
        let (start, goal) = match (self.cell(first)?, self.cell(second)?) {
            (Cell::Start, Cell::Goal) => (first, second),
            (Cell::Goal, Cell::Start) => (second, first),
            _ => return None,
        };
        Some(Board::from_words(self.layout.width, self.height, start, goal, self.blocks))
    }

    #[inline(always)]
    fn cell(&self, Square { row, column }: Square) -> Option<Cell> {
        let Layout { is_grid, separator, line_length, .. } = self.layout;
        let letter = self.text[row * line_length + column * (1 + usize::from(separator.is_some()))];
        if is_grid { grid::cell(letter.into()) } else { judge::digit_cell(letter.into()) }
    }

    #[inline(always)]
    fn lowest_square(&self, other: u64) -> Square {
        let (index, words_per_row) = ((other >> 32) as usize, self.layout.width.div_ceil(32));
        let column = 32 * (index % words_per_row) + other.trailing_zeros() as usize;
        Square::new(index / words_per_row, column)
    }
}
