//! Chooses instructions at run time. This is the only `unsafe` code: each block calls a safe
//! function that is compiled for processor features, just after checking that they are there.
#![allow(unsafe_code)]

use crate::format::clean;

/// Reads a clean board with the widest instructions that the processor has.
pub fn read_clean(padded: &[u8]) -> clean::Attempt {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { clean::read_avx2(padded) };
    }
    clean::read(padded, clean::classify_portable)
}
