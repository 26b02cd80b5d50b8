//! All the positions after some number of throws, packed for vectors.
//!
//! A position is a list of squares: the stone, then each block broken so far. A square is ten bits,
//! its row and then its column, and a word holds three squares.

use fearless_simd::prelude::*;

use crate::Square;

pub const MAX_SQUARES: usize = 10;
const MAX_WORDS: usize = MAX_SQUARES.div_ceil(3);
const MAX_LANES: usize = 16;
/// A stone that fills a spare lane. It is off every board, so all its throws fall off.
const SPARE: u32 = 1023;

pub fn pack(square: Square) -> u32 {
    (square.row << 5 | square.column) as u32
}

/// One position.
pub type Position = [u32; MAX_WORDS];

/// The stone for an `index` of 0, and otherwise the block that the throw of that number broke.
pub fn unpack(position: Position, index: usize) -> Square {
    let bits = position[index / 3] as usize >> (index % 3 * 10);
    Square::new(bits >> 5 & 31, bits & 31)
}

/// One position in each lane.
#[derive(Clone, Copy)]
pub struct Positions<S: Simd>([S::u32s; MAX_WORDS]);

impl<S: Simd> Positions<S> {
    #[inline(always)]
    pub fn start(simd: S, stone: Square) -> Self {
        let mut words = [S::u32s::splat(simd, 0); MAX_WORDS];
        words[0] = S::u32s::from_fn(simd, |lane| if lane == 0 { pack(stone) } else { SPARE });
        Self(words)
    }

    /// As [`unpack`], but still packed, and with other squares in the bits above.
    #[inline(always)]
    pub fn square(&self, index: usize) -> S::u32s {
        self.0[index / 3] >> (index as u32 % 3 * 10)
    }

    /// The positions after throw number `throw`.
    #[inline(always)]
    pub fn after(mut self, throw: usize, at: S::u32s, broke: S::u32s) -> Self {
        self.0[0] = self.0[0] & !1023 | at;
        self.0[throw / 3] |= broke << (throw as u32 % 3 * 10);
        self
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Position {
        [self.0[0][lane], self.0[1][lane], self.0[2][lane], self.0[3][lane]]
    }
}

/// Each word of a position is in a list of its own, and the four lists are quarters of one.
#[derive(Default)]
pub struct Layer {
    words: Vec<u32>,
    len: usize,
}

impl Layer {
    pub fn len(&self) -> usize {
        self.len
    }

    /// The positions from `first` on, which have `squares` squares.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, squares: usize, first: usize) -> Positions<S> {
        let mut positions = Positions::<S>([S::u32s::splat(simd, 0); MAX_WORDS]);
        for word in 0..squares.div_ceil(3) {
            let list = &self.words[word * (self.words.len() / MAX_WORDS)..];
            positions.0[word] = S::u32s::from_slice(simd, &list[first..first + S::u32s::LEN]);
        }
        positions
    }

    /// Empties the layer, for at most `most` positions of `squares` squares.
    #[inline(always)]
    pub fn refill(&mut self, squares: usize, most: usize) -> Filler<'_> {
        let needed = MAX_WORDS * (most + MAX_LANES);
        if self.words.len() < needed {
            // Fresh zeroed memory costs nothing until it is touched, so it grows in few steps.
            let roomy = if most <= 256 { 256 } else { most.max(1 << 16).next_power_of_two() };
            self.words = vec![0; MAX_WORDS * (roomy + MAX_LANES)];
        }
        let quarter = self.words.len() / MAX_WORDS;
        let (first, rest) = self.words.split_at_mut(quarter);
        let (second, rest) = rest.split_at_mut(quarter);
        let (third, rest) = rest.split_at_mut(quarter);
        let lists = [first, second, third, &mut rest[..quarter]];
        Filler { lists, words: squares.div_ceil(3), used: 0, len: &mut self.len }
    }
}

pub struct Filler<'a> {
    lists: [&'a mut [u32]; MAX_WORDS],
    words: usize,
    used: usize,
    len: &'a mut usize,
}

impl Filler<'_> {
    /// Adds the chosen lanes.
    #[inline(always)]
    pub fn put<S: Simd>(&mut self, positions: Positions<S>, chosen: S::mask32s) {
        for word in 0..self.words {
            let room = &mut self.lists[word][self.used..self.used + S::u32s::LEN];
            positions.0[word].compress(chosen).store_slice(room);
        }
        self.used += chosen.to_bitmask().count_ones() as usize;
    }

    /// Fills up the last vector with spare stones, and returns the number of positions.
    #[inline(always)]
    pub fn finish<S: Simd>(self, simd: S) -> usize {
        let room = &mut self.lists[0][self.used..self.used + S::u32s::LEN];
        S::u32s::splat(simd, SPARE).store_slice(room);
        *self.len = self.used;
        self.used
    }
}
