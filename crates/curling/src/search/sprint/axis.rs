//! The rows of a board, or its columns, and what many stones at once can do along them.
//!
//! Each lane of a vector holds a different position. A square is ten bits: its row, then its
//! column. Every function is inlined, to be compiled for its caller's instruction set.

use fearless_simd::prelude::*;

use crate::{Board, Square};

/// The longest line whose mask converts to an `f32` exactly.
pub const MAX_SIDE: usize = f32::MANTISSA_DIGITS as usize;
pub const SQUARE_BITS: u32 = 10;

pub fn pack(square: Square) -> u32 {
    (square.row << 5 | square.column) as u32
}

pub fn unpack(bits: u32) -> Square {
    Square::new(bits as usize >> 5 & 31, bits as usize & 31)
}

/// One throw from each position.
pub struct Throws<S: Simd> {
    pub wins: S::mask32s,
    /// A block stops the stone, and on a square from which it may still win in time.
    pub goes_on: S::mask32s,
    pub at: S::u32s,
    pub broke: S::u32s,
}

pub struct Axis {
    /// For each line, a mask of what ends a slide: the blocks and the goal.
    stoppers: [u32; 32],
    /// Where in a square's bits its line is, and its place along that line.
    line_shift: u32,
    place_shift: u32,
    goal: u32,
}

impl Axis {
    #[inline(always)]
    pub fn rows_and_columns<S: Simd>(simd: S, board: &Board) -> [Self; 2] {
        let (mut rows, mut columns) = ([0; 32], [0; 32]);
        rows[..board.height()].copy_from_slice(board.words());
        rows[board.goal().row] |= 1 << board.goal().column;
        for first in (0..MAX_SIDE).step_by(S::u32s::LEN) {
            let indices = S::u32s::from_fn(simd, |lane| (first + lane) as u32);
            let mut some_columns = S::u32s::splat(simd, 0);
            for &row in rows[..board.height()].iter().rev() {
                some_columns = some_columns << 1 | S::u32s::splat(simd, row) >> indices & 1;
            }
            some_columns.store_slice(&mut columns[first..][..S::u32s::LEN]);
        }
        let goal = pack(board.goal());
        [
            Self { stoppers: rows, line_shift: 5, place_shift: 0, goal },
            Self { stoppers: columns, line_shift: 0, place_shift: 5, goal },
        ]
    }

    /// The throws towards the start of the line and towards its end. `broken` has three squares to
    /// a word, and `throws_left` counts those after this one.
    #[inline(always)]
    pub fn throws<S: Simd>(
        &self,
        simd: S,
        stone: S::u32s,
        broken: &[S::u32s],
        throws_left: usize,
    ) -> [Throws<S>; 2] {
        let (zero, one) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, 1));
        let line = stone >> self.line_shift & 31;
        let mut stoppers = self.look_up(simd, line);
        for &three in broken {
            for block in [three, three >> SQUARE_BITS, three >> (2 * SQUARE_BITS)] {
                let is_on_line = ((block ^ stone) & 31 << self.line_shift).simd_eq(0);
                stoppers ^= is_on_line.select(one << (block >> self.place_shift & 31), zero);
            }
        }
        let here = one << (stone >> self.place_shift & 31);
        let resting_places = self.within_reach(simd, line, stoppers, throws_left) & !here;
        let (before, after) = (stoppers & (here - 1), stoppers & (zero - here));
        let first_before = highest_bit::<S>(before);
        let first_after = highest_bit::<S>(after & (zero - after));
        let line = stone & 31 << self.line_shift;
        [
            self.throw(simd, line, resting_places, before, first_before, first_before + 1),
            self.throw(simd, line, resting_places, after, first_after, first_after - 1),
        ]
    }

    #[inline(always)]
    fn throw<S: Simd>(
        &self,
        _: S,
        line: S::u32s,
        resting_places: S::u32s,
        ahead: S::u32s,
        first: S::u32s,
        rest: S::u32s,
    ) -> Throws<S> {
        let (stays, broke) = (ahead.simd_ne(0), line | first << self.place_shift);
        Throws {
            wins: broke.simd_eq(self.goal),
            goes_on: stays & (resting_places >> (rest & 31) & 1).simd_ne(0),
            at: line | rest << self.place_shift,
            broke,
        }
    }

    /// The line bound: the places on `line` from which `throws` throws could win, if the stone
    /// passed through blocks. Nearly every place is within three.
    #[inline(always)]
    fn within_reach<S: Simd>(
        &self,
        simd: S,
        line: S::u32s,
        stoppers: S::u32s,
        throws: usize,
    ) -> S::u32s {
        let (none, all) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, !0));
        if !(1..=2).contains(&throws) {
            return if throws == 0 { none } else { all };
        }
        let goal_line = self.goal >> self.line_shift & 31;
        let goal_place = 1_u32 << (self.goal >> self.place_shift & 31);
        let in_one = line.simd_eq(goal_line).select(all, none | goal_place);
        if throws == 1 {
            return in_one;
        }
        // The first of two throws must hit a block that is just beyond one of the goal's lines.
        let forward = (stoppers & goal_place << 1).simd_ne(0).select(none | (goal_place - 1), none);
        let backward = (stoppers & goal_place >> 1).simd_ne(0).select(none - goal_place, none);
        let next_line = self.stoppers[(goal_line as usize + 1) % 32];
        let line_before = self.stoppers[(goal_line as usize + 31) % 32];
        let across = line.simd_lt(goal_line).select(none | next_line, none | line_before);
        in_one | forward | backward | across
    }

    #[inline(always)]
    fn look_up<S: Simd>(&self, simd: S, line: S::u32s) -> S::u32s {
        if S::u32s::LEN != 16 {
            return S::u32s::from_fn(simd, |lane| self.stoppers[line[lane] as usize % 32]);
        }
        // The table fits in two vectors, and one instruction picks bytes from both.
        let (low, high) = self.stoppers.split_at(16);
        let bytes = (line * 0x0404_0404 + 0x0302_0100).to_bytes();
        S::u32s::from_slice(simd, low).concat_swizzle_dyn(S::u32s::from_slice(simd, high), bytes)
    }
}

/// The index of each lane's highest bit, read off its exponent as a float. For 0 it is negative.
#[inline(always)]
fn highest_bit<S: Simd>(bits: S::u32s) -> S::u32s {
    let float: S::f32s = bits.bitcast::<S::i32s>().to_float();
    (float.to_bits() >> 23) - 127
}
