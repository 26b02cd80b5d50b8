//! The limits of the contest problem. The library itself goes well beyond them.

use std::ops::RangeInclusive;

/// A route longer than this counts as no route.
pub const MAX_THROWS: usize = 10;
/// The most boards in one file.
pub const MAX_BOARDS: usize = 100;
/// The widths a board may have.
pub const WIDTHS: RangeInclusive<usize> = 2..=20;
/// The heights a board may have.
pub const HEIGHTS: RangeInclusive<usize> = 1..=20;
