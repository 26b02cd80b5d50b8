//! The rules, for a stone in each lane.
//!
//! A throw stays on one line, a row or a column, so all that it needs is that line's mask:
//!
//! ```text
//!   place      0 1 2 3 4 5 6 7
//!   the line   # # . . S . # #
//!   before     1 1 0 0 0 0 0 0    the highest bit stops a throw backwards, at place 2
//!   after      0 0 0 0 0 0 1 1    the lowest bit stops a throw forwards, at place 5
//! ```

use fearless_simd::prelude::*;

use super::{
    masks::SquareSet,
    position::{Positions, Squares},
};
use crate::Square;

#[derive(Clone, Copy)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    /// Turns a row and a column into a line and a place along it, or the other way.
    #[inline(always)]
    fn orient<T>(self, first: T, second: T) -> (T, T) {
        match self {
            Self::Row => (first, second),
            Self::Column => (second, first),
        }
    }
}

/// The row that each stone is on, or the column.
pub struct Line<S: Simd> {
    simd: S,
    axis: Axis,
    number: S::u32s,
    /// The blocks that still stand on it.
    blocks: S::u32s,
    /// The stone's place, as one bit.
    stone: S::u32s,
}

/// One throw from each position.
#[derive(Clone, Copy)]
pub struct Throws<S: Simd> {
    /// The lanes in which a block stops the stone, at a useful place. The others hold nonsense.
    pub is_kept: S::mask32s,
    pub at: Squares<S>,
    pub broke: Squares<S>,
}

impl<S: Simd> Line<S> {
    /// Takes the line as it was at the start, and clears the broken blocks that lay on it.
    #[inline(always)]
    pub fn of<const BROKEN: usize>(
        axis: Axis,
        positions: &Positions<S, BROKEN>,
        blocks: &SquareSet,
    ) -> Self {
        let (simd, stone) = (positions.simd, positions.stone());
        let (none, one) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, 1));
        let (number, place) = axis.orient(stone.row, stone.column);
        let mut broken = none;
        for index in 0..BROKEN {
            let block = positions.broken(index);
            let (line, place) = axis.orient(block.row, block.column);
            broken |= line.simd_eq(number).select(one << place, none);
        }
        let (masks, _) = axis.orient(&blocks.rows, &blocks.columns);
        let blocks = masks.look_up(simd, number) & !broken;
        Self { simd, axis, number, blocks, stone: one << place }
    }

    /// Whether `goal` is on the line, with no block between it and the stone.
    #[inline(always)]
    pub fn has_clear_run_to(&self, goal: Square) -> S::mask32s {
        let (line, place) = self.axis.orient(goal.row as u32, goal.column as u32);
        // `bit - 1` is all the places before that bit, so this is those before just one of the two.
        let between = (self.stone - 1) ^ ((1 << place) - 1);
        self.number.simd_eq(line) & (self.blocks & between).simd_eq(0)
    }

    /// The throws backwards and forwards, given that neither wins. One is kept if the block that it
    /// breaks, or the square where it rests, is among the `useful` places.
    #[inline(always)]
    pub fn throws(&self, useful: S::u32s) -> [Throws<S>; 2] {
        let (none, one) = (S::u32s::splat(self.simd, 0), S::u32s::splat(self.simd, 1));
        let before = self.blocks & (self.stone - 1);
        let after = self.blocks ^ before;
        // Negating a number flips every bit above its lowest set one, so `&` leaves only that.
        let next_after = after & (none - after);
        let (back, ahead) = (highest_place::<S>(before), highest_place::<S>(next_after));
        let next_before = before & one << (back & 31);
        // A block that touches the stone forbids the throw.
        let hit_back = next_before & !(self.stone >> 1) & (useful | useful >> 1);
        let hit_ahead = next_after & !(self.stone << 1) & (useful | useful << 1);
        [self.throw(hit_back, back + 1, back), self.throw(hit_ahead, ahead - 1, ahead)]
    }

    #[inline(always)]
    fn throw(&self, hit: S::u32s, at: S::u32s, broke: S::u32s) -> Throws<S> {
        let is_kept = hit.cast_signed().simd_gt(0);
        Throws { is_kept, at: self.square(at), broke: self.square(broke) }
    }

    #[inline(always)]
    fn square(&self, place: S::u32s) -> Squares<S> {
        let (row, column) = self.axis.orient(self.number, place);
        Squares { row, column }
    }
}

/// The place of the highest set bit, which AVX2 has no instruction for. A float is stored as
/// 1.fraction x 2^exponent, so converting to one finds it: 0b10110 is 1.0110 x 2^4. That takes three
/// instructions, where halving the range five times would take about twenty.
#[inline(always)]
fn highest_place<S: Simd>(mask: S::u32s) -> S::u32s {
    // The exponent is stored above the fraction, with 127 added.
    const FRACTION_BITS: u32 = 23;
    const BIAS: u32 = 127;
    let float: S::f32s = mask.cast_signed().to_float();
    (float.to_bits() >> FRACTION_BITS) - BIAS
}
