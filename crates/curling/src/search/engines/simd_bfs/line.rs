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
    layer::Positions,
    masks::{Flags, SquareSet},
    packing::Squares,
};
use crate::Square;

/// A place past the end of any line.
const FAR: u32 = 1 << 10;

#[derive(Clone, Copy)]
enum Axis {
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
    /// The places of the stone and of the nearest standing block on each side. With no block,
    /// `back` is negative and `ahead` is [`FAR`].
    stone: S::i32s,
    back: S::i32s,
    ahead: S::i32s,
}

/// One throw from each position.
#[derive(Clone, Copy)]
pub struct Throws<S: Simd> {
    /// The lanes in which a block stops the stone, at a useful place. The others hold nonsense.
    pub is_kept: Flags<S>,
    pub at: Squares<S>,
    pub broke: Squares<S>,
}

impl<S: Simd> Line<S> {
    /// The row and the column through each stone, and whether any broken block is in `zone`.
    #[inline(always)]
    pub fn through<const WORDS: usize>(
        positions: &Positions<S, WORDS>,
        blocks: &SquareSet<WORDS>,
        zone: Option<&SquareSet<WORDS>>,
    ) -> ([Self; 2], Flags<S>) {
        let (simd, stone) = (positions.simd, positions.stone());
        let (none, one) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, 1));
        let (mut on_row, mut on_column) = ([none; WORDS], [none; WORDS]);
        let mut is_inside = none.cast_signed();
        positions.for_each_broken(
            #[inline(always)]
            |Squares { row, column }| {
                if let Some(zone) = zone {
                    is_inside |= zone.rows.has(simd, row, column);
                }
                let along_row = row.simd_eq(stone.row).select(one << (column & 31), none);
                let along_column = column.simd_eq(stone.column).select(one << (row & 31), none);
                for word in 0..WORDS {
                    on_row[word] |= (column >> 5).simd_eq(word as u32).select(along_row, none);
                    on_column[word] |= (row >> 5).simd_eq(word as u32).select(along_column, none);
                }
            },
        );
        let row = Self::new(simd, Axis::Row, stone, blocks, on_row);
        ([row, Self::new(simd, Axis::Column, stone, blocks, on_column)], is_inside)
    }

    /// Takes the line as it was at the start, less the `broken` blocks that lay on it.
    #[inline(always)]
    fn new<const WORDS: usize>(
        simd: S,
        axis: Axis,
        stone: Squares<S>,
        blocks: &SquareSet<WORDS>,
        broken: [S::u32s; WORDS],
    ) -> Self {
        let (none, one) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, 1));
        let (number, stone) = axis.orient(stone.row, stone.column);
        let (masks, _) = axis.orient(&blocks.rows, &blocks.columns);
        let (mut back, mut ahead) = (S::i32s::splat(simd, i32::MIN), S::u32s::splat(simd, FAR));
        for word in 0..WORDS as u32 {
            let blocks =
                masks.look_up(simd, number, S::u32s::splat(simd, word)) & !broken[word as usize];
            // `bit - 1` is all the places before that bit, and 0 - 1 is the whole word.
            let stone_word = (stone >> 5).cast_signed();
            let bit = stone_word.simd_eq(word as i32).select(one << (stone & 31), none);
            let before = blocks & stone_word.simd_lt(word as i32).select(none, bit - 1);
            let after = blocks ^ before;
            // Negating a number flips every bit above its lowest set one, so `&` leaves only that.
            let next_after = after & (none - after);
            // Without the bit below it, the highest cannot be rounded up to the next place.
            back = back.max(highest_place::<S>(before & !(before >> 1), word));
            ahead = ahead.min(highest_place::<S>(next_after, word).cast_unsigned());
        }
        Self { simd, axis, number, stone: stone.cast_signed(), back, ahead: ahead.cast_signed() }
    }

    /// Whether `goal` is on the line, with no block between it and the stone.
    #[inline(always)]
    pub fn has_clear_run_to(&self, goal: Square) -> S::mask32s {
        let (line, place) = self.axis.orient(goal.row as i32, goal.column as i32);
        self.number.simd_eq(line as u32) & self.back.simd_lt(place) & self.ahead.simd_gt(place)
    }

    /// The throws backwards and forwards, given that neither wins. Each is kept only in the lanes
    /// where it is `wanted`.
    #[inline(always)]
    pub fn throws(&self, wanted: [Flags<S>; 2]) -> [Throws<S>; 2] {
        let Self { stone, back, ahead, .. } = *self;
        // There must be a block, and it must not touch the stone. `a - b` is negative if `a < b`.
        let stops_back = !back & (back + 1 - stone);
        let stops_ahead = (ahead - FAR as i32) & (stone - (ahead - 1));
        [
            self.throw(wanted[0] & stops_back, back + 1, back),
            self.throw(wanted[1] & stops_ahead, ahead - 1, ahead),
        ]
    }

    /// For each of those throws, whether it rests on a square of `set`, or breaks one.
    #[inline(always)]
    pub fn throws_end_in<const WORDS: usize>(&self, set: &SquareSet<WORDS>) -> [Flags<S>; 2] {
        let (masks, _) = self.axis.orient(&set.rows, &set.columns);
        let pairs = [self.back.cast_unsigned(), (self.ahead - 1).cast_unsigned()];
        masks.has_either(self.simd, self.number, pairs)
    }

    #[inline(always)]
    fn throw(&self, is_kept: Flags<S>, at: S::i32s, broke: S::i32s) -> Throws<S> {
        Throws { is_kept, at: self.square(at), broke: self.square(broke) }
    }

    #[inline(always)]
    fn square(&self, place: S::i32s) -> Squares<S> {
        let (row, column) = self.axis.orient(self.number, place.cast_unsigned());
        Squares { row, column }
    }
}

/// The place on a line of the highest set bit of its `word`, or a negative number if none is set.
///
/// AVX2 has no instruction for it. A float is stored as 1.fraction x 2^exponent, so converting to
/// one finds it: 0b10110 is 1.0110 x 2^4. Halving the range five times would take five times as long.
#[inline(always)]
fn highest_place<S: Simd>(mask: S::u32s, word: u32) -> S::i32s {
    // The exponent is stored above the fraction, with 127 added.
    const FRACTION_BITS: u32 = 23;
    const BIAS: i32 = 127;
    let float: S::f32s = mask.cast_signed().to_float();
    // Bit 31 makes the float negative, and its sign is stored above the exponent.
    let place = ((float.to_bits() >> FRACTION_BITS).cast_signed() - BIAS).min(31);
    place | (32 * word) as i32
}
