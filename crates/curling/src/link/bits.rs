//! A string of bits, written six to a character in the base64url alphabet (RFC 4648).

use std::{iter, vec};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_A_CHARACTER: u32 = 6;

#[derive(Default)]
pub struct BitWriter(Vec<bool>);

impl BitWriter {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn bit(&mut self, bit: bool) {
        self.0.push(bit);
    }

    /// `value` in exactly `width` bits, the highest first.
    pub fn fixed(&mut self, value: usize, width: u32) {
        self.0.extend((0..width).rev().map(|place| value >> place & 1 == 1));
    }

    /// A number of any size in the exponential-Golomb code, in which small ones are short:
    /// `value + 1` in binary, after one zero for each of its digits but the first.
    /// So 0 is `1`, 1 is `010`, 2 is `011` and 3 is `00100`.
    pub fn number(&mut self, value: usize) {
        let code = value as u128 + 1;
        self.0.extend(iter::repeat_n(false, code.ilog2() as usize));
        self.0.extend((0..=code.ilog2()).rev().map(|place| code >> place & 1 == 1));
    }

    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The last character is filled up with zeros.
    pub fn into_text(self) -> String {
        let character = |bits: &[bool]| {
            let value = bits.iter().fold(0, |value, &bit| value << 1 | usize::from(bit));
            char::from(ALPHABET[value << (BITS_A_CHARACTER as usize - bits.len())])
        };
        self.0.chunks(BITS_A_CHARACTER as usize).map(character).collect()
    }
}

/// Reads what [`BitWriter`] wrote. Each method returns `None` if the bits run out.
pub struct BitReader(vec::IntoIter<bool>);

impl BitReader {
    /// `None` if a character is not in the alphabet.
    pub fn new(text: &str) -> Option<Self> {
        let mut bits = BitWriter::default();
        for byte in text.bytes() {
            bits.fixed(ALPHABET.iter().position(|&letter| letter == byte)?, BITS_A_CHARACTER);
        }
        Some(Self(bits.0.into_iter()))
    }

    pub fn bit(&mut self) -> Option<bool> {
        self.0.next()
    }

    pub fn fixed(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |value, _| Some(value << 1 | usize::from(self.bit()?)))
    }

    /// Also `None` if the number does not fit.
    pub fn number(&mut self) -> Option<usize> {
        let zeros = self.0.position(|bit| bit)?;
        let next_digit = |code: u128, _| Some(code.checked_mul(2)? + u128::from(self.bit()?));
        usize::try_from((0..zeros).try_fold(1, next_digit)? - 1).ok()
    }

    /// Whether only the zeros that fill up the last character are left.
    pub fn is_finished(&self) -> bool {
        self.0.len() < BITS_A_CHARACTER as usize && !self.0.as_slice().contains(&true)
    }
}
