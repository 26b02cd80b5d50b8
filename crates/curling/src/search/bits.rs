//! A row or a column of the board as a set of bits.

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub trait Bits:
    Copy
    + Default
    + Eq
    + Send
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// The bits with an index less than `count`, which may be the full width.
    fn below(count: usize) -> Self;
    fn bit(index: usize) -> Self;
    fn from_words(words: &[u32]) -> Self;
    fn lowest(self) -> Option<usize>;
    fn highest(self) -> Option<usize>;
    /// The bits one place to either side of a set bit.
    fn beside(self) -> Self;

    fn is_empty(self) -> bool {
        self == Self::default()
    }

    fn has(self, index: usize) -> bool {
        !(self & Self::bit(index)).is_empty()
    }

    fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.lowest()?;
            self = self ^ Self::bit(index);
            Some(index)
        })
    }
}

impl Bits for u32 {
    fn below(count: usize) -> Self {
        ((1_u64 << count) - 1) as u32
    }

    fn bit(index: usize) -> Self {
        1 << index
    }

    fn from_words(words: &[u32]) -> Self {
        words[0]
    }

    fn lowest(self) -> Option<usize> {
        (self != 0).then(|| self.trailing_zeros() as usize)
    }

    fn highest(self) -> Option<usize> {
        self.checked_ilog2().map(|index| index as usize)
    }

    fn beside(self) -> Self {
        self << 1 | self >> 1
    }
}

/// 256 bits, the low half first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wide(u128, u128);

impl Bits for Wide {
    fn below(count: usize) -> Self {
        let half = |count: usize| !u128::MAX.unbounded_shl(count as u32);
        Self(half(count), half(count.saturating_sub(128)))
    }

    fn bit(index: usize) -> Self {
        if index < 128 { Self(1 << index, 0) } else { Self(0, 1 << (index - 128)) }
    }

    fn from_words(words: &[u32]) -> Self {
        let half = |words: &[u32]| words.iter().rfold(0, |all, &word| all << 32 | u128::from(word));
        let (low, high) = words.split_at(words.len().min(4));
        Self(half(low), half(high))
    }

    fn lowest(self) -> Option<usize> {
        let half = |bits: u128| (bits != 0).then(|| bits.trailing_zeros() as usize);
        half(self.0).or(half(self.1).map(|index| index + 128))
    }

    fn highest(self) -> Option<usize> {
        let half = |bits: u128| bits.checked_ilog2().map(|index| index as usize);
        half(self.1).map(|index| index + 128).or(half(self.0))
    }

    fn beside(self) -> Self {
        let Self(low, high) = self;
        Self(low << 1 | low >> 1 | high << 127, high << 1 | high >> 1 | low >> 127)
    }
}

impl BitAnd for Wide {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl BitOr for Wide {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl BitXor for Wide {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0, self.1 ^ other.1)
    }
}

impl Not for Wide {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}
