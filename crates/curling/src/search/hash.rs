//! Stirring the bits of a number, for hashes and for choices that must look random.

/// A number that looks random, and is the same on every machine.
pub fn mix(seed: u64) -> u64 {
    // Multiplying carries each bit upward, and the shift brings the high bits down again.
    let round = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    round(round(round(!seed)))
}
