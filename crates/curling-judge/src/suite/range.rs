//! The variants of the problem for which a suite can be made.

use std::ops::RangeInclusive;

use curling::contest::Problem;
use curling_text::Message;

use super::boards::longest_corridor;

const THROWS: RangeInclusive<usize> = 5..=20;
const SIDES: RangeInclusive<usize> = 10..=100;

/// Why no suite can be made for a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsupported(Message);

impl Unsupported {
    /// The reason, in any language.
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

/// Refuses a variant whose tests could not tell a right solution from a wrong one.
///
/// A variant may have 5 to 20 throws and sides of 10 to 100. Its width and height together must be
/// at least 5 more than its throws.
pub fn check_problem(problem: Problem) -> Result<(), Unsupported> {
    let Problem { max_throws: throws, max_width: width, max_height: height, .. } = problem;
    let (id, bound) = if throws < *THROWS.start() {
        ("diagnosis-range-few-throws", *THROWS.start())
    } else if throws > *THROWS.end() {
        ("diagnosis-range-many-throws", *THROWS.end())
    } else if width.min(height) < *SIDES.start() {
        ("diagnosis-range-small", *SIDES.start())
    } else if width.max(height) > *SIDES.end() {
        ("diagnosis-range-large", *SIDES.end())
    } else if throws >= longest_corridor(problem) {
        ("diagnosis-range-cramped", longest_corridor(problem) - 1)
    } else {
        return Ok(());
    };
    let reason = Message::new(id).with("bound", bound).with("throws", throws);
    Err(Unsupported(reason.with("width", width).with("height", height)))
}
