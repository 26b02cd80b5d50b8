//! All the positions after some number of throws.
//!
//! A vector is loaded from neighbouring words in memory. So the first words of all the positions
//! are in one list, their second words in another, and so on: a "structure of arrays".

use fearless_simd::prelude::*;

use super::{
    line::Throws,
    masks::Flags,
    packing::{Packing, Squares},
};
use crate::Square;

/// A whole vector is always loaded or stored, so a list has this much room after its last position.
const MAX_LANES: usize = 16;
/// A layer takes at most 8 MiB. The other engines are better for a board that needs more.
const MAX_WORDS: usize = 1 << 21;

pub struct Layer {
    /// The lists, one after another, each `room` words long.
    lists: Vec<u32>,
    room: usize,
    pub len: usize,
    /// How many blocks each position has broken.
    pub broken: usize,
}

impl Default for Layer {
    fn default() -> Self {
        Self { lists: vec![0; 1 << 10], room: 0, len: 0, broken: 0 }
    }
}

impl Layer {
    /// Makes this the layer before the first throw.
    #[inline(always)]
    pub fn begin<const WORDS: usize>(&mut self, stone: Square) {
        (self.room, self.len, self.broken) = (MAX_LANES, 1, 0);
        self.lists[..MAX_LANES].fill(Packing::<WORDS>::pack(stone));
    }

    /// Empties the layer, to take at `most` so many positions with so many `broken` blocks. Returns
    /// whether there is memory for that.
    #[inline(always)]
    pub fn clear<const WORDS: usize>(&mut self, broken: usize, most: usize) -> bool {
        (self.room, self.len, self.broken) =
            (most.next_multiple_of(MAX_LANES) + MAX_LANES, 0, broken);
        let words = Packing::<WORDS>::words(broken) * self.room;
        words <= self.lists.len() || self.grow(words)
    }

    #[cold]
    fn grow(&mut self, words: usize) -> bool {
        let can_grow =
            words <= MAX_WORDS && self.lists.try_reserve(words - self.lists.len()).is_ok();
        if can_grow {
            self.lists.resize(words, 0);
        }
        can_grow
    }

    /// The positions from `first` on.
    #[inline(always)]
    pub fn positions<S: Simd, const WORDS: usize>(
        &self,
        simd: S,
        first: usize,
    ) -> Positions<'_, S, WORDS> {
        let in_use = S::i32s::from_fn(simd, |lane| lane as i32) - (self.len - first) as i32;
        let Self { ref lists, room, broken, .. } = *self;
        Positions { simd, lists: &lists[first..], room, broken, in_use }
    }

    /// Adds the positions after the throws that are kept. `compress` moves those lanes to the front
    /// of the vector. The rest of it is stored too, and the next throw writes over that.
    #[inline(always)]
    pub fn add<S: Simd, const WORDS: usize>(
        &mut self,
        from: &Positions<S, WORDS>,
        throws: [Throws<S>; 4],
    ) {
        let (last, shift) = Packing::<WORDS>::slot(from.broken + 1);
        let mut starts = [self.len as u32; 5];
        for way in 0..4 {
            starts[way + 1] =
                starts[way] + throws[way].is_kept.simd_lt(0).to_bitmask().count_ones();
        }
        self.len = starts[4] as usize;
        let (lists, room) = (&mut self.lists[..], self.room);
        for index in 0..last + 1 {
            let list = &mut lists[index * room..][..room];
            let is_new = index == last && shift == 0;
            let old = if is_new { S::u32s::splat(from.simd, 0) } else { from.word(index) };
            for way in 0..4 {
                let (throw, mut word) = (throws[way], old);
                if index == 0 {
                    word &= !0 << Packing::<WORDS>::SQUARE_BITS;
                    word |= Packing::<WORDS>::pack_lanes(throw.at);
                }
                if index == last {
                    word |= Packing::<WORDS>::pack_lanes(throw.broke) << shift;
                }
                let (kept, at) = (word.compress(throw.is_kept.simd_lt(0)), starts[way] as usize);
                kept.store_slice(&mut list[at..at + S::u32s::LEN]);
            }
        }
    }

    /// The words of one position.
    pub fn words<const WORDS: usize>(&self, index: usize) -> impl Iterator<Item = &u32> {
        self.lists[index..].iter().step_by(self.room).take(Packing::<WORDS>::words(self.broken))
    }

    /// The blocks that one position has broken, in order.
    pub fn blocks<const WORDS: usize>(&self, index: usize) -> impl Iterator<Item = Square> {
        (1..=self.broken).map(move |throw| self.square::<WORDS>(index, throw))
    }

    /// Square `number` of one position.
    pub fn square<const WORDS: usize>(&self, index: usize, number: usize) -> Square {
        let (word, shift) = Packing::<WORDS>::slot(number);
        Packing::<WORDS>::unpack(self.lists[word * self.room + index] >> shift)
    }
}

/// A position in each lane.
pub struct Positions<'a, S: Simd, const WORDS: usize> {
    pub simd: S,
    lists: &'a [u32],
    room: usize,
    broken: usize,
    /// The lanes that hold a position. The others hold leftovers.
    pub in_use: Flags<S>,
}

impl<S: Simd, const WORDS: usize> Positions<'_, S, WORDS> {
    #[inline(always)]
    pub fn stone(&self) -> Squares<S> {
        Packing::<WORDS>::unpack_lanes(self.word(0))
    }

    #[inline(always)]
    pub fn for_each_broken(&self, mut visit: impl FnMut(Squares<S>)) {
        let (mut index, mut slot, mut word) = (0, 0, self.word(0));
        for _ in 0..self.broken {
            (slot, word) = (slot + 1, word >> Packing::<WORDS>::SQUARE_BITS);
            if slot == Packing::<WORDS>::SQUARES_PER_WORD {
                (index, slot, word) = (index + 1, 0, self.word(index + 1));
            }
            visit(Packing::<WORDS>::unpack_lanes(word));
        }
    }

    #[inline(always)]
    fn word(&self, index: usize) -> S::u32s {
        S::u32s::from_slice(
            self.simd,
            &self.lists[index * self.room..index * self.room + S::u32s::LEN],
        )
    }
}
