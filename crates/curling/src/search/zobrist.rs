//! Zobrist hashing: a set of blocks hashes to the exclusive or of one random number for each. So
//! the order of breaking makes no difference, and one more block takes one more operation.

use crate::Square;

pub fn block(square: Square) -> u64 {
    mix((square.row << 8 | square.column) as u64)
}

/// A number that looks random, and is the same on every machine.
pub fn mix(seed: u64) -> u64 {
    // Multiplying carries each bit upward, and the shift brings the high bits down again.
    let round = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    round(round(round(!seed)))
}
