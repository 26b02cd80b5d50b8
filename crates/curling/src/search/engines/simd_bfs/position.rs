//! A position, packed into words.
//!
//! It is a list of squares: number 0 is the stone, and number `n` is the block that throw `n`
//! broke. A square takes ten bits, five for its row and five for its column, so a word holds three:
//!
//! ```text
//!   bit       29 .. 20   19 .. 10   9 .. 0
//!   word 0    block 2    block 1    stone
//!   word 1    block 5    block 4    block 3
//! ```

use fearless_simd::prelude::*;

use super::line::Throws;
use crate::Square;

pub const MAX_BROKEN: usize = 9;
pub const MAX_WORDS: usize = words_for(MAX_BROKEN);

const SIDE_BITS: u32 = 5;
const SIDE_MASK: u32 = (1 << SIDE_BITS) - 1;
const SQUARE_MASK: u32 = (1 << (2 * SIDE_BITS)) - 1;

/// How many words are in use when this many blocks are broken.
pub const fn words_for(broken: usize) -> usize {
    (1 + broken).div_ceil(3)
}

/// The word that holds square `number`, and the square's lowest bit in it.
const fn slot(number: usize) -> (usize, u32) {
    (number / 3, number as u32 % 3 * 2 * SIDE_BITS)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(pub [u32; MAX_WORDS]);

impl Position {
    pub const GREATEST: Self = Self([u32::MAX; MAX_WORDS]);

    pub fn start(stone: Square) -> Self {
        Self([(stone.row << SIDE_BITS | stone.column) as u32, 0, 0, 0])
    }

    pub fn square(self, number: usize) -> Square {
        let (word, shift) = slot(number);
        let bits = self.0[word] >> shift;
        Square::new((bits >> SIDE_BITS & SIDE_MASK) as usize, (bits & SIDE_MASK) as usize)
    }
}

/// A square in each lane.
#[derive(Clone, Copy)]
pub struct Squares<S: Simd> {
    pub row: S::u32s,
    pub column: S::u32s,
}

impl<S: Simd> Squares<S> {
    #[inline(always)]
    fn packed(self) -> S::u32s {
        (self.row << SIDE_BITS) + self.column
    }
}

/// A position in each lane, each with `BROKEN` broken blocks.
pub struct Positions<S: Simd, const BROKEN: usize> {
    pub simd: S,
    pub words: [S::u32s; MAX_WORDS],
}

impl<S: Simd, const BROKEN: usize> Positions<S, BROKEN> {
    #[inline(always)]
    pub fn stone(&self) -> Squares<S> {
        self.square(0)
    }

    /// The block that was broken after `index` others.
    #[inline(always)]
    pub fn broken(&self, index: usize) -> Squares<S> {
        self.square(1 + index)
    }

    /// The words of the positions after one more throw.
    #[inline(always)]
    pub fn after(&self, throws: Throws<S>) -> [S::u32s; MAX_WORDS] {
        let (mut words, (word, shift)) = (self.words, slot(1 + BROKEN));
        words[0] = words[0] & !SQUARE_MASK | throws.at.packed();
        words[word] |= throws.broke.packed() << shift;
        words
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Position {
        Position(self.words.map(|word| word[lane]))
    }

    #[inline(always)]
    fn square(&self, number: usize) -> Squares<S> {
        let (word, shift) = slot(number);
        let bits = self.words[word] >> shift;
        Squares { row: bits >> SIDE_BITS & SIDE_MASK, column: bits & SIDE_MASK }
    }
}
