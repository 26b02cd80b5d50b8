//! A set of squares, as masks of bits for each row and for each column.
//!
//! A line takes `WORDS` words of 32 bits, so the board is cut into `WORDS` x `WORDS` tiles of
//! 32 x 32 squares. A contest board is one tile, and the loops over tiles then compile to nothing.

use fearless_simd::{prelude::*, u32x16};

use crate::{Board, Square};

/// A yes or no in each lane: yes if the number there is negative.
pub type Flags<S> = <S as Simd>::i32s;

#[derive(Clone, Copy)]
// A vector that straddles two cache lines is slower to load.
#[repr(C, align(32))]
pub struct Masks<const WORDS: usize> {
    /// Place `p` of line `n` is bit `p % 32` of `tiles[p / 32][n / 32][n % 32]`.
    pub tiles: [[[u32; 32]; WORDS]; WORDS],
    /// How many of the lines are on the board.
    pub lines: usize,
}

#[derive(Clone, Copy)]
pub struct SquareSet<const WORDS: usize> {
    pub rows: Masks<WORDS>,
    /// The same squares again.
    pub columns: Masks<WORDS>,
}

impl<const WORDS: usize> SquareSet<WORDS> {
    #[inline(always)]
    pub fn empty(board: &Board) -> Self {
        let empty = |lines| Masks { tiles: [[[0; 32]; WORDS]; WORDS], lines };
        Self { rows: empty(board.height()), columns: empty(board.width()) }
    }

    /// The set must be empty.
    #[inline(always)]
    pub fn add_blocks<S: Simd>(&mut self, simd: S, board: &Board) {
        if WORDS == 1 {
            self.rows.tiles[0][0][..board.height()].copy_from_slice(board.words());
        } else {
            for (row, words) in board.words().chunks_exact(board.width().div_ceil(32)).enumerate() {
                for (tiles, &word) in self.rows.tiles.iter_mut().zip(words) {
                    tiles.as_flattened_mut()[row] = word;
                }
            }
        }
        self.columns.transpose(simd, &self.rows);
    }

    /// Adds a square that is not in the set, or removes one that is.
    #[inline(always)]
    pub fn flip(&mut self, Square { row, column }: Square) {
        self.rows.tiles[column / 32].as_flattened_mut()[row] ^= 1 << (column % 32);
        self.columns.tiles[row / 32].as_flattened_mut()[column] ^= 1 << (row % 32);
    }
}

impl<const WORDS: usize> Masks<WORDS> {
    #[inline(always)]
    pub fn words(&self) -> &[u32] {
        self.tiles.as_flattened().as_flattened()
    }

    #[inline(always)]
    pub fn words_mut(&mut self) -> &mut [u32] {
        self.tiles.as_flattened_mut().as_flattened_mut()
    }

    /// Makes these rows hold the squares of some columns, or the other way round.
    #[inline(always)]
    pub fn transpose<S: Simd>(&mut self, simd: S, other: &Self) {
        for word in 0..other.lines.div_ceil(32).clamp(1, WORDS) {
            for tile in 0..self.lines.div_ceil(32).clamp(1, WORDS) {
                let (top, bottom) = transposed(simd, &other.tiles[tile][word]);
                top.store_slice(&mut self.tiles[word][tile][..16]);
                bottom.store_slice(&mut self.tiles[word][tile][16..]);
            }
        }
    }

    /// Whether that place of that line is in the set.
    #[inline(always)]
    pub fn has<S: Simd>(&self, simd: S, lines: S::u32s, places: S::u32s) -> Flags<S> {
        bit::<S>(self.look_up(simd, lines, places >> 5), places)
    }

    /// For each of two places on a line, whether it or the next one is in the set.
    #[inline(always)]
    pub fn has_either<S: Simd>(
        &self,
        simd: S,
        lines: S::u32s,
        [one, other]: [S::u32s; 2],
    ) -> [Flags<S>; 2] {
        if WORDS == 1 {
            let mask = self.look_up(simd, lines, S::u32s::splat(simd, 0));
            return [bit::<S>(mask | mask >> 1, one), bit::<S>(mask | mask >> 1, other)];
        }
        [
            self.has(simd, lines, one) | self.has(simd, lines, one + 1),
            self.has(simd, lines, other) | self.has(simd, lines, other + 1),
        ]
    }

    /// The word that each lane names. One tile fits in a few wide vectors, and picking from those
    /// is several times as fast as a load for each lane.
    #[inline(always)]
    pub fn look_up<S: Simd>(&self, simd: S, lines: S::u32s, words: S::u32s) -> S::u32s {
        let masks = self.words();
        if WORDS == 1 && S::u32s::LEN == 16 {
            let low = S::u32s::from_slice(simd, &masks[..16]);
            let high = S::u32s::from_slice(simd, &masks[16..]);
            // Mask `n` is bytes 4n, 4n + 1, 4n + 2 and 4n + 3.
            return low.concat_swizzle_dyn(high, (lines * 0x0404_0404 + 0x0302_0100).to_bytes());
        }
        #[cfg(target_arch = "x86_64")]
        if let (1, Some(avx2)) = (WORDS, simd.level().as_avx2()) {
            let masks = avx2::look_up(avx2, masks, self.lines, lines.as_slice());
            return S::u32s::from_slice(simd, masks.as_slice());
        }
        let indices = (words * (32 * WORDS as u32) + lines) & (masks.len() as u32 - 1);
        S::u32s::from_fn(
            simd,
            #[inline(always)]
            |lane| masks[indices[lane] as usize % masks.len()],
        )
    }
}

/// The halves of a tile, mirrored in its diagonal, so that each bit of a line's number changes
/// places with that of a square's place. Interleaving the halves, as in a riffle shuffle, rotates the
/// bits of an index. Shuffling bytes deals with two of the five, and the others lie within a byte.
#[inline(always)]
fn transposed<S: Simd>(simd: S, tile: &[u32; 32]) -> (u32x16<S>, u32x16<S>) {
    let (top, bottom) =
        (u32x16::from_slice(simd, &tile[..16]), u32x16::from_slice(simd, &tile[16..]));
    let (top, bottom) = top.to_bytes().interleave(bottom.to_bytes());
    let (top, bottom) = top.interleave(bottom);
    let (mut top, mut bottom) = (u32x16::from_bytes(top), u32x16::from_bytes(bottom));
    for (shift, low_bits) in [(4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)] {
        // The high bits of the top half are exchanged with the low bits of the bottom half.
        let differences = (top >> shift ^ bottom) & low_bits;
        (top, bottom) = (top ^ differences << shift).interleave(bottom ^ differences);
    }
    (top, bottom)
}

/// Moves the bit for each place up to the sign.
#[inline(always)]
fn bit<S: Simd>(words: S::u32s, places: S::u32s) -> Flags<S> {
    (words << (!places & 31)).cast_signed()
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::_mm256_permutevar8x32_epi32;

    use fearless_simd::{Avx2, i32x8, kernel, prelude::*, u32x8};

    /// Picks from each eight of the `count` masks, and then among the results.
    #[inline(always)]
    pub fn look_up(avx2: Avx2, masks: &[u32], count: usize, lines: &[u32]) -> u32x8<Avx2> {
        let lines: i32x8<_> = u32x8::from_slice(avx2, lines).bitcast();
        let low = lines.simd_gt(7).select(pick(avx2, masks, 8, lines), pick(avx2, masks, 0, lines));
        let mut high = pick(avx2, masks, 16, lines);
        if count > 24 {
            high = lines.simd_gt(23).select(pick(avx2, masks, 24, lines), high);
        }
        lines.simd_gt(15).select(high, low)
    }

    kernel!(
        /// `masks[first + line % 8]` in each lane.
        #[inline(always)]
        fn pick(avx2: Avx2, masks: &[u32], first: usize, lines: i32x8<Avx2>) -> u32x8<Avx2> {
            let eight = u32x8::from_slice(avx2, &masks[first..first + 8]);
            _mm256_permutevar8x32_epi32(eight.into(), lines.into()).simd_into(avx2)
        }
    );
}
