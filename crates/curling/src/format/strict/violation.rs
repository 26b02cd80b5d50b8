//! A way in which a file is not exactly what the contest allows.

use crate::Message;

/// A line and a character within it, both counted from 1.
pub type Place = (usize, usize);

/// A rule that a file breaks, at the first place where it does. It is displayed as one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct Violation {
    pub(super) place: Place,
    pub(super) cause: Message,
    /// How often the same thing happens further on.
    pub(super) repeats: usize,
}

impl Violation {
    pub(super) fn new(place: Place, cause: Message) -> Self {
        Self { place, cause, repeats: 0 }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.place.0
    }

    /// The character within the line, counted from 1.
    pub fn column(&self) -> usize {
        self.place.1
    }

    /// What is displayed, for any language.
    pub fn message(&self) -> Message {
        let cause = match self.repeats {
            0 => self.cause.clone(),
            more => {
                Message::new("reader-repeated").with("cause", self.cause.clone()).with("more", more)
            }
        };
        let at = Message::new("reader-at").with("line", self.line()).with("column", self.column());
        at.with("cause", cause)
    }
}
