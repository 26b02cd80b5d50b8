//! A square, and what it holds.

use std::fmt;

use crate::Message;

/// A square, counted from 0 at the top left. It is displayed counted from 1, as people count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Rows above this square.
    pub row: usize,
    /// Columns to the left of this square.
    pub column: usize,
}

impl Square {
    /// The square at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// "row 1, column 2", for any language.
    pub fn message(self) -> Message {
        Message::new("board-square")
            .with("row", self.row.saturating_add(1))
            .with("column", self.column.saturating_add(1))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// What a square holds. The numbers are those of the judge format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// The stone slides over it.
    Ice = 0,
    /// Stops the stone, and breaks.
    Block = 1,
    /// Ice with the stone on it.
    Start = 2,
    /// Entering it wins.
    Goal = 3,
}
