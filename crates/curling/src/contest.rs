//! The limits of the contest problem, and of variants of it. The library goes well beyond them.

use std::ops::RangeInclusive;

use crate::Board;

/// A route longer than this counts as no route.
pub const MAX_THROWS: usize = 10;
/// The most boards in one file.
pub const MAX_BOARDS: usize = 100;
/// The widths a board may have.
pub const WIDTHS: RangeInclusive<usize> = 2..=20;
/// The heights a board may have.
pub const HEIGHTS: RangeInclusive<usize> = 1..=20;

/// The contest problem, or a variant of it with other limits.
///
/// ```
/// use curling::contest::Problem;
///
/// let wide = format!("S{}G", ".".repeat(25)).parse()?;
/// assert!(!Problem::STANDARD.allows(&wide));
/// assert!(Problem::new(12, 30, 30).allows(&wide));
/// # Ok::<(), curling::format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Problem {
    /// A route longer than this counts as no route.
    pub max_throws: usize,
    /// The most columns that a board may have.
    pub max_width: usize,
    /// The most rows that a board may have.
    pub max_height: usize,
}

impl Problem {
    /// The problem as it was set: 10 throws, on boards of up to 20 x 20.
    pub const STANDARD: Self = Self::new(MAX_THROWS, *WIDTHS.end(), *HEIGHTS.end());

    /// The problem with these limits.
    pub const fn new(max_throws: usize, max_width: usize, max_height: usize) -> Self {
        Self { max_throws, max_width, max_height }
    }

    /// The widths a board may have.
    pub fn widths(self) -> RangeInclusive<usize> {
        *WIDTHS.start()..=self.max_width
    }

    /// The heights a board may have.
    pub fn heights(self) -> RangeInclusive<usize> {
        *HEIGHTS.start()..=self.max_height
    }

    /// Whether `board` is of a size that a test may hold.
    pub fn allows(self, board: &Board) -> bool {
        self.widths().contains(&board.width()) && self.heights().contains(&board.height())
    }
}

impl Default for Problem {
    fn default() -> Self {
        Self::STANDARD
    }
}
