//! Why no board was made.

use crate::{Message, difficulty::Difficulty};

/// Why no board was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum GenerateError {
    /// It is proved that no board of this size has that optimum.
    Impossible {
        /// No optimum is greater. Whether this one can be reached is not known.
        most: usize,
    },
    /// The effort was used up.
    GaveUp {
        /// The positions that were allowed.
        effort: u64,
        /// The longest optimum reached on the way.
        longest: usize,
    },
    /// The observer asked to stop.
    Cancelled,
    /// It is proved that no board of this size has enough decisions for the difficulty.
    TooSmall {
        /// What was asked for.
        difficulty: Difficulty,
    },
}

impl GenerateError {
    /// What is displayed, for any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::Impossible { most } => Message::new("puzzle-impossible").with("most", most),
            Self::GaveUp { effort, .. } => Message::new("puzzle-not-found").with("effort", effort),
            Self::Cancelled => Message::new("puzzle-cancelled"),
            Self::TooSmall { difficulty } => {
                Message::new("puzzle-too-small").with("difficulty", difficulty.message())
            }
        }
    }
}
