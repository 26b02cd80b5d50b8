//! All the positions after some number of throws.
//!
//! A vector is loaded from neighbouring words in memory. So the first words of all the positions
//! are in one list, their second words in another, and so on: a "structure of arrays".

use fearless_simd::prelude::*;

use super::{
    line::Throws,
    position::{MAX_WORDS, Position, Positions, words_for},
};
use crate::Square;

/// A whole vector is always loaded or stored, so a list has this much room after its last position.
const MAX_LANES: usize = 16;

pub struct Layer {
    lists: [Vec<u32>; MAX_WORDS],
    len: usize,
}

impl Default for Layer {
    fn default() -> Self {
        Self { lists: std::array::from_fn(|_| vec![0; 256]), len: 0 }
    }
}

impl Layer {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Makes this the layer before the first throw.
    #[inline(always)]
    pub fn begin(&mut self, stone: Square) {
        self.lists[0][..MAX_LANES].fill(Position::start(stone).0[0]);
        self.len = 1;
    }

    /// The positions from `first` on, and which lanes hold one. The others hold leftovers.
    #[inline(always)]
    pub fn load<S: Simd, const BROKEN: usize>(
        &self,
        simd: S,
        first: usize,
    ) -> (Positions<S, BROKEN>, S::mask32s) {
        let mut words = [S::u32s::splat(simd, 0); MAX_WORDS];
        for (word, list) in words.iter_mut().zip(&self.lists).take(words_for(BROKEN)) {
            *word = S::u32s::from_slice(simd, &list[first..first + S::u32s::LEN]);
        }
        let lanes = S::i32s::from_fn(simd, |lane| lane as i32);
        (Positions { simd, words }, lanes.simd_lt((self.len - first) as i32))
    }

    /// Empties the layer, to take at most `most` positions.
    #[inline(always)]
    pub fn refill(&mut self, most: usize) -> Filler<'_> {
        let room = most + MAX_LANES;
        if self.lists[0].len() < room {
            self.grow(room);
        }
        // With lists of one length, a single bounds check serves all four.
        let [a, b, c, d] = &mut self.lists;
        let lists = [&mut a[..room], &mut b[..room], &mut c[..room], &mut d[..room]];
        Filler { lists, added: 0, len: &mut self.len }
    }

    /// The system supplies zeroed memory only when it is first written to, which is the slow part.
    /// So it costs nothing to ask for far too much, and saves writing to a new list at each step.
    #[cold]
    fn grow(&mut self, room: usize) {
        self.lists = std::array::from_fn(|_| vec![0; 16 * room]);
    }
}

pub struct Filler<'a> {
    lists: [&'a mut [u32]; MAX_WORDS],
    added: u32,
    len: &'a mut usize,
}

impl Filler<'_> {
    /// Adds the positions after the throws that are kept. `compress` moves those lanes to the front
    /// of the vector. The rest of it is stored too, and the next call writes over that.
    #[inline(always)]
    pub fn add<S: Simd, const BROKEN: usize>(
        &mut self,
        from: &Positions<S, BROKEN>,
        throws: Throws<S>,
    ) {
        let (words, kept) = (from.after(throws), throws.is_kept);
        let at = self.added as usize;
        for (word, list) in words.iter().zip(&mut self.lists).take(words_for(BROKEN + 1)) {
            word.compress(kept).store_slice(&mut list[at..at + S::u32s::LEN]);
        }
        self.added += kept.to_bitmask().count_ones();
    }

    /// Returns the number of positions.
    #[inline(always)]
    pub fn finish(self) -> usize {
        *self.len = self.added as usize;
        *self.len
    }
}
