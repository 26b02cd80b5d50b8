//! What the unit tests share.

#[path = "../tests/common/mod.rs"]
mod common;

pub use common::*;
use fearless_simd::Level;

/// Every instruction set that this processor has, the portable one first.
pub fn instruction_sets() -> impl Iterator<Item = Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser = [
        best.as_sse4_2().map(fearless_simd::Simd::level),
        best.as_avx2().map(fearless_simd::Simd::level),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lesser: [Option<Level>; 0] = [];
    [Level::fallback(), Level::baseline(), best].into_iter().chain(lesser.into_iter().flatten())
}
