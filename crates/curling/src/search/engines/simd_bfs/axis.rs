//! The rows of a board, or its columns, and what many stones at once can do along them.
//!
//! Every function is inlined, to be compiled for its caller's instruction set.

use fearless_simd::prelude::*;

use super::layer::{Positions, pack};
use crate::Board;

/// The longest line whose mask converts to an `f32` exactly.
pub const MAX_SIDE: usize = f32::MANTISSA_DIGITS as usize;

pub struct Axis {
    /// A mask of the blocks on each line.
    blocks: [u32; 32],
    /// Where in a square's bits its line is, and its place along that line.
    line_shift: u32,
    place_shift: u32,
    goal_line: u32,
    /// The goal's place, as one bit.
    goal: u32,
}

/// The line that each stone is on.
pub struct Lines<'a, S: Simd> {
    axis: &'a Axis,
    simd: S,
    line: S::u32s,
    /// The blocks that still stand on it.
    blocks: S::u32s,
    /// The stone's place, as one bit.
    stone: S::u32s,
}

/// One throw from each position.
pub struct Throws<S: Simd> {
    /// A block stops the stone, and on a square from which it may still win in time.
    pub goes_on: S::mask32s,
    pub at: S::u32s,
    pub broke: S::u32s,
}

impl Axis {
    #[inline(always)]
    pub fn rows_and_columns<S: Simd>(simd: S, board: &Board) -> [Self; 2] {
        let (mut rows, mut columns) = ([0; 32], [0; 32]);
        rows[..board.height()].copy_from_slice(board.words());
        for first in (0..MAX_SIDE).step_by(S::u32s::LEN) {
            let indices = S::u32s::from_fn(simd, |lane| (first + lane) as u32);
            let mut some_columns = S::u32s::splat(simd, 0);
            for (index, &row) in board.words().iter().enumerate() {
                some_columns |= (S::u32s::splat(simd, row) >> indices & 1) << index as u32;
            }
            some_columns.store_slice(&mut columns[first..][..S::u32s::LEN]);
        }
        let goal = pack(board.goal());
        let axis = |blocks, line_shift: u32, place_shift: u32| {
            let (goal_line, goal) = (goal >> line_shift & 31, 1 << (goal >> place_shift & 31));
            Self { blocks, line_shift, place_shift, goal_line, goal }
        };
        [axis(rows, 5, 0), axis(columns, 0, 5)]
    }

    /// The stones' lines, after `throws` throws.
    #[inline(always)]
    pub fn lines<S: Simd>(&self, simd: S, positions: Positions<S>, throws: usize) -> Lines<'_, S> {
        let (none, one) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, 1));
        let stone = positions.square(0);
        let line = stone >> self.line_shift & 31;
        let mut broken = none;
        for throw in 1..throws + 1 {
            let block = positions.square(throw);
            let is_on_line = ((block ^ stone) & 31 << self.line_shift).simd_eq(0);
            broken |= is_on_line.select(one << (block >> self.place_shift & 31), none);
        }
        let blocks = self.look_up(simd, line) & !broken;
        Lines { axis: self, simd, line, blocks, stone: one << (stone >> self.place_shift & 31) }
    }

    #[inline(always)]
    fn look_up<S: Simd>(&self, simd: S, line: S::u32s) -> S::u32s {
        if S::u32s::LEN != 16 {
            return S::u32s::from_fn(simd, |lane| self.blocks[line[lane] as usize % 32]);
        }
        // The table fits in two vectors, and one instruction picks bytes from both.
        let (low, high) = self.blocks.split_at(16);
        let bytes = (line * 0x0404_0404 + 0x0302_0100).to_bytes();
        S::u32s::from_slice(simd, low).concat_swizzle_dyn(S::u32s::from_slice(simd, high), bytes)
    }
}

impl<S: Simd> Lines<'_, S> {
    /// Whether a throw along the line wins.
    #[inline(always)]
    pub fn wins(&self) -> S::mask32s {
        // The difference of two single bits is the run of bits between them.
        let between = self.stone.max(self.axis.goal) - self.stone.min(self.axis.goal);
        self.line.simd_eq(self.axis.goal_line) & (self.blocks & between).simd_eq(0)
    }

    /// The throws towards the start of the line and towards its end, given that neither wins.
    /// `throws_left` counts those after this one.
    #[inline(always)]
    pub fn throws(&self, throws_left: usize) -> [Throws<S>; 2] {
        let none = S::u32s::splat(self.simd, 0);
        let may_rest = self.within_reach(throws_left) & !self.stone;
        let before = self.blocks & (self.stone - 1);
        let after = self.blocks ^ before;
        let first_after = after & (none - after);
        // Of two parts of a mask, the greater holds its highest bit.
        let stops_before = (before & may_rest >> 1).simd_gt(before & !(may_rest >> 1));
        let stops_after = (first_after & may_rest << 1).simd_ne(0);
        let step = 1 << self.axis.place_shift;
        let (back, ahead) = (self.highest_square(before), self.highest_square(first_after));
        [
            Throws { goes_on: stops_before, at: back + step, broke: back },
            Throws { goes_on: stops_after, at: ahead - step, broke: ahead },
        ]
    }

    /// The square of the highest bit of `places`, read off its exponent as a float.
    #[inline(always)]
    fn highest_square(&self, places: S::u32s) -> S::u32s {
        let Axis { line_shift, place_shift, .. } = *self.axis;
        let float: S::f32s = places.cast_signed().to_float();
        (float.to_bits() >> 23 << place_shift) + ((self.line << line_shift) - (127 << place_shift))
    }

    /// The line bound: the places from which `throws` throws could win, if the stone passed
    /// through blocks. Nearly every place is within three.
    #[inline(always)]
    fn within_reach(&self, throws: usize) -> S::u32s {
        let Axis { blocks, goal_line, goal, .. } = self.axis;
        let (none, all) = (S::u32s::splat(self.simd, 0), S::u32s::splat(self.simd, !0));
        if throws > 2 {
            return all;
        }
        let in_one = self.line.simd_eq(*goal_line).select(all, none | *goal);
        if throws < 2 {
            return in_one;
        }
        // The first of two throws must hit a block that is just beyond one of the goal's lines.
        let forward = (self.blocks & goal << 1).simd_ne(0).select(none | (goal - 1), none);
        let backward = (self.blocks & goal >> 1).simd_ne(0).select(none - *goal, none);
        let [next, previous] = [1, 31].map(|step| blocks[(goal_line + step) as usize % 32]);
        let across = self.line.simd_lt(*goal_line).select(none | next, none | previous);
        in_one | forward | backward | across
    }
}
