//! A set of squares, as one mask of bits for each row and one for each column.

use fearless_simd::{i8x32, prelude::*, u32x16};

use crate::Board;

/// The longest line that `line::highest_place` can take: a float has this many binary digits.
pub const MAX_SIDE: usize = f32::MANTISSA_DIGITS as usize;

/// A mask for each line, padded to whole vectors. Bit `n` of a mask is place `n` along its line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Masks(pub [u32; 32]);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SquareSet {
    pub rows: Masks,
    /// The same squares again.
    pub columns: Masks,
}

impl SquareSet {
    #[inline(always)]
    pub fn blocks_of<S: Simd>(simd: S, board: &Board) -> Self {
        let mut rows = Masks::default();
        rows.0[..board.height()].copy_from_slice(board.words());
        Self::from_rows(simd, rows)
    }

    #[inline(always)]
    pub fn from_rows<S: Simd>(simd: S, rows: Masks) -> Self {
        Self { rows, columns: rows.transposed(simd) }
    }
}

impl Masks {
    /// The columns from the rows, or the rows from the columns. Eight places of every line make a
    /// vector of bytes, and one instruction collects a bit from each byte.
    #[inline(always)]
    pub fn transposed<S: Simd>(&self, simd: S) -> Self {
        let low = u32x16::from_slice(simd, &self.0[..16]);
        let high = u32x16::from_slice(simd, &self.0[16..]);
        let mut crossing = Self::default();
        for first in (0..MAX_SIDE as u32).step_by(8) {
            let (low, high) = (low >> first).narrow(high >> first).split();
            let mut bytes: i8x32<S> = low.narrow(high).bitcast();
            for place in (first..first + 8).rev() {
                // A byte is negative if its top bit is set, and doubling brings up the next bit.
                crossing.0[place as usize] = bytes.simd_lt(0).to_bitmask() as u32;
                bytes += bytes;
            }
        }
        crossing
    }

    /// The mask of the line that each lane names. The table fits in two or three wide vectors, and
    /// picking from those is several times as fast as a load for each lane.
    #[inline(always)]
    pub fn look_up<S: Simd>(&self, simd: S, lines: S::u32s) -> S::u32s {
        if S::u32s::LEN == 16 {
            let low = S::u32s::from_slice(simd, &self.0[..16]);
            let high = S::u32s::from_slice(simd, &self.0[16..]);
            // Mask `n` is bytes 4n, 4n + 1, 4n + 2 and 4n + 3.
            return low.concat_swizzle_dyn(high, (lines * 0x0404_0404 + 0x0302_0100).to_bytes());
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = simd.level().as_avx2() {
            let masks = avx2::look_up(avx2, self, lines.as_slice());
            return S::u32s::from_slice(simd, masks.as_slice());
        }
        S::u32s::from_fn(simd, |lane| self.0[lines[lane] as usize % 32])
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::_mm256_permutevar8x32_epi32;

    use fearless_simd::{Avx2, i32x8, kernel, prelude::*, u32x8};

    use super::Masks;

    /// Picks from each eight of the 24 masks, and then among the three results.
    #[inline(always)]
    pub fn look_up(avx2: Avx2, masks: &Masks, lines: &[u32]) -> u32x8<Avx2> {
        let lines: i32x8<_> = u32x8::from_slice(avx2, lines).bitcast();
        let first = pick(avx2, &masks.0[..8], lines);
        let second = pick(avx2, &masks.0[8..16], lines);
        let third = pick(avx2, &masks.0[16..24], lines);
        lines.simd_gt(15).select(third, lines.simd_gt(7).select(second, first))
    }

    kernel!(
        /// `eight[line % 8]` in each lane.
        #[inline(always)]
        fn pick(avx2: Avx2, eight: &[u32], lines: i32x8<Avx2>) -> u32x8<Avx2> {
            let eight = u32x8::from_slice(avx2, eight);
            _mm256_permutevar8x32_epi32(eight.into(), lines.into()).simd_into(avx2)
        }
    );
}
