//! A position, packed into words.
//!
//! It is a list of squares: number 0 is the stone, and number `n` is the block that throw `n`
//! broke. On a board of one tile a square takes ten bits, five for its row and five for its column,
//! so a word holds three. On a larger board it holds two.
//!
//! ```text
//!   bit       29 .. 20   19 .. 10   9 .. 0
//!   word 0    block 2    block 1    stone
//!   word 1    block 5    block 4    block 3
//! ```

use fearless_simd::prelude::*;

use crate::Square;

/// Where the squares lie in the words, on a board whose lines take `WORDS` words.
pub struct Packing<const WORDS: usize>;

impl<const WORDS: usize> Packing<WORDS> {
    const SIDE_BITS: u32 = (32 * WORDS).ilog2();
    const SIDE_MASK: u32 = (1 << Self::SIDE_BITS) - 1;
    pub const SQUARE_BITS: u32 = 2 * Self::SIDE_BITS;
    pub const SQUARES_PER_WORD: usize = (32 / Self::SQUARE_BITS) as usize;

    /// The word that holds square `number`, and the square's lowest bit in it.
    #[inline(always)]
    pub fn slot(number: usize) -> (usize, u32) {
        let (word, slot) = (number / Self::SQUARES_PER_WORD, number % Self::SQUARES_PER_WORD);
        (word, slot as u32 * Self::SQUARE_BITS)
    }

    /// How many words a position takes when this many blocks are broken.
    #[inline(always)]
    pub fn words(broken: usize) -> usize {
        Self::slot(broken).0 + 1
    }

    pub fn pack(square: Square) -> u32 {
        (square.row << Self::SIDE_BITS | square.column) as u32
    }

    /// The square in the lowest bits.
    pub fn unpack(bits: u32) -> Square {
        let [row, column] = [bits >> Self::SIDE_BITS, bits].map(|it| it & Self::SIDE_MASK);
        Square::new(row as usize, column as usize)
    }

    #[inline(always)]
    pub fn pack_lanes<S: Simd>(squares: Squares<S>) -> S::u32s {
        (squares.row << Self::SIDE_BITS) + squares.column
    }

    #[inline(always)]
    pub fn unpack_lanes<S: Simd>(bits: S::u32s) -> Squares<S> {
        Squares { row: bits >> Self::SIDE_BITS & Self::SIDE_MASK, column: bits & Self::SIDE_MASK }
    }
}

/// A square in each lane.
#[derive(Clone, Copy)]
pub struct Squares<S: Simd> {
    pub row: S::u32s,
    pub column: S::u32s,
}
