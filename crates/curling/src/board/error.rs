//! What can be wrong with a board.

use crate::{Board, Message, Square};

/// Why a board could not be made or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0 or over [`Board::MAX_SIDE`], or there is only one square.
    Size,
    /// There are more or fewer cells than squares.
    CellCount,
    /// This square is not on the board.
    Outside(Square),
    /// Two of the start, the goal and a block share this square.
    Occupied(Square),
    /// No cell is the start.
    NoStart,
    /// No cell is the goal.
    NoGoal,
    /// There is another start after the one on this square.
    TwoStarts(Square),
    /// There is another goal after the one on this square.
    TwoGoals(Square),
}

impl BoardError {
    /// What is displayed, for any language.
    pub fn message(&self) -> Message {
        let at = |id, square: Square| Message::new(id).with("square", square.message());
        match *self {
            Self::Size => Message::new("board-size").with("max", Board::MAX_SIDE),
            Self::CellCount => Message::new("board-cell-count"),
            Self::Outside(square) => at("board-outside", square),
            Self::Occupied(square) => at("board-occupied", square),
            Self::NoStart => Message::new("board-no-start"),
            Self::NoGoal => Message::new("board-no-goal"),
            Self::TwoStarts(first) => at("board-two-starts", first),
            Self::TwoGoals(first) => at("board-two-goals", first),
        }
    }
}
