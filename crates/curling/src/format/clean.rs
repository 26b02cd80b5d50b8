//! The fast path: a judge-format board with single spaces, read 32 cells at a time.
//!
//! It reports no errors. Whatever it does not recognise is left to the forgiving reader.

use fearless_simd::{Level, dispatch, prelude::*, u8x64, u16x32};
use smallvec::smallvec;

use super::decode::PADDING;
use crate::{Board, Square, board::Words};

/// What 64 bytes hold, taken as 32 pairs of a cell and the gap after it: one bit a pair.
struct Pairs {
    /// The cell is a digit from 0 to 3.
    digit: u32,
    /// The gap is a space.
    space: u32,
    /// The cell's lowest bit, set in a block and the goal.
    odd: u32,
    /// Its next bit, set in the start and the goal.
    end: u32,
}

impl Pairs {
    #[inline(always)]
    fn new<S: Simd>(simd: S, bytes: &[u8; 64]) -> Self {
        let pairs = u16x32::from_bytes(u8x64::from_slice(simd, bytes));
        Self {
            digit: matching(pairs, [!3, 0], [b'0', 0]),
            space: matching(pairs, [0, !0], [0, b' ']),
            odd: matching(pairs, [1, 0], [1, 0]),
            end: matching(pairs, [2, 0], [2, 0]),
        }
    }
}

/// The pairs in which the bits of `mask` are as in `wanted`.
#[inline(always)]
fn matching<S: Simd>(pairs: u16x32<S>, mask: [u8; 2], wanted: [u8; 2]) -> u32 {
    (pairs & u16::from_ne_bytes(mask)).simd_eq(u16::from_ne_bytes(wanted)).to_bitmask() as u32
}

#[derive(Debug, PartialEq)]
pub enum Attempt {
    /// A board, and how many bytes it took.
    Read(Board, usize),
    /// Clean so far, but the bytes end before the board does.
    Incomplete,
    Unclean,
}

/// Reads a board from the start of `padded`, whose last [`PADDING`] bytes are not data.
pub fn read(padded: &[u8]) -> Attempt {
    dispatch!(Level::new(), simd => read_with(simd, padded))
}

#[inline(always)] // To be compiled once for each instruction set.
fn read_with<S: Simd>(simd: S, padded: &[u8]) -> Attempt {
    let data = &padded[..padded.len() - PADDING];
    // A line that has ended is not waiting for more bytes.
    let stop_at = |at: usize| match data[at..].iter().any(|byte| b"\r\n".contains(byte)) {
        true => Attempt::Unclean,
        false => Attempt::Incomplete,
    };
    let Some((width, height, at)) = read_size(data) else { return stop_at(0) };
    let cells_length = 2 * width - 1;
    let Some(ending) = data.get(at + cells_length..).and_then(line_ending) else {
        return stop_at(at);
    };
    let four_bytes = |at: usize| padded[at..].first_chunk().map_or(0, |&b| u32::from_le_bytes(b));
    let ending_mask = u32::MAX >> (32 - 8 * ending);
    let first_ending = four_bytes(at + cells_length);

    let line_length = cells_length + ending;
    let rows = height.min((data.len() - at) / line_length);
    let words_per_row = width.div_ceil(32);
    let mut words: Words = smallvec![0; words_per_row * height];
    // Nothing here branches on a cell, since no processor can predict one.
    let (mut wrong, mut start, mut goal) = (0, Only::default(), Only::default());
    for word in 0..words_per_row {
        let left = width - 32 * word;
        let cells = u32::MAX >> 32_usize.saturating_sub(left);
        let gaps = if left > 32 { cells } else { cells >> 1 };
        for (row, words) in words.chunks_exact_mut(words_per_row).take(rows).enumerate() {
            let line = at + row * line_length;
            let Some(bytes) = padded[line + 64 * word..].first_chunk() else {
                return Attempt::Unclean;
            };
            let pairs = Pairs::new(simd, bytes);
            wrong |= cells & !pairs.digit | gaps & !pairs.space;
            wrong |= (four_bytes(line + cells_length) ^ first_ending) & ending_mask;
            words[word] = cells & pairs.odd & !pairs.end;
            start.note(cells & pairs.end & !pairs.odd, row, word);
            goal.note(cells & pairs.end & pairs.odd, row, word);
        }
    }
    let length = at + rows * line_length;
    match (start.square(), goal.square()) {
        _ if wrong != 0 => Attempt::Unclean,
        _ if rows < height => stop_at(length),
        (Some(start), Some(goal)) => {
            Attempt::Read(Board::from_words(width, height, start, goal, words), length)
        }
        _ => Attempt::Unclean,
    }
}

/// Looks for a cell that must occur just once.
#[derive(Default)]
struct Only {
    count: usize,
    /// The sum of their places, which is the place if there is one.
    sum: usize,
}

impl Only {
    #[inline(always)]
    fn note(&mut self, found: u32, row: usize, word: usize) {
        let count = found.count_ones() as usize;
        self.count += count;
        self.sum += count * (row * Board::MAX_SIDE + 32 * word + found.trailing_zeros() as usize);
    }

    fn square(&self) -> Option<Square> {
        (self.count == 1)
            .then(|| Square::new(self.sum / Board::MAX_SIDE, self.sum % Board::MAX_SIDE))
    }
}

/// The width, the height and the length of their line.
fn read_size(data: &[u8]) -> Option<(usize, usize, usize)> {
    let number =
        |from: usize| {
            let digits = data.get(from..)?.iter().take(3).take_while(|byte| byte.is_ascii_digit());
            Some(digits.fold((0, from), |(value, at), digit| {
                (10 * value + usize::from(digit - b'0'), at + 1)
            }))
        };
    let (width, gap) = number(0).filter(|&(_, gap)| data.get(gap) == Some(&b' '))?;
    let (height, end) = number(gap + 1)?;
    Board::check_size(width, height).ok()?;
    Some((width, height, end + line_ending(&data[end..])?))
}

fn line_ending(rest: &[u8]) -> Option<usize> {
    match rest {
        [b'\n', ..] => Some(1),
        [b' ' | b'\r', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        format::Format,
        testing::{Random, instruction_sets},
    };

    #[test]
    fn every_instruction_set_reads_clean_boards_and_agrees_on_damaged_ones() {
        let mut random = Random::new(20);
        let read = |level: Level, bytes: &[u8]| dispatch!(level, simd => read_with(simd, bytes));
        for width in (2..=66).chain([127, 128, 129, 255, 256]) {
            let board = random.board(width, 3, 40);
            let text = Format::Judge.to_text([&board]);
            let clean = [text.as_bytes(), &[0; PADDING]].concat();
            for level in instruction_sets() {
                assert_eq!(read(level, &clean), Attempt::Read(board.clone(), text.len() - 4));
                for _ in 0..20 {
                    let mut damaged = clean.clone();
                    damaged[random.below(text.len())] ^= 1 << random.below(8);
                    assert_eq!(read(level, &damaged), read(Level::fallback(), &damaged));
                }
            }
        }
    }
}
