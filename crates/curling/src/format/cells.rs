//! Collects a board's cells as they are read, in either format.

use super::{
    cause::Cause,
    error::{Fault, Place},
};
use crate::{Board, BoardError, Cell};

#[derive(Default)]
pub struct Cells {
    cells: Vec<Cell>,
    /// How many starts and how many goals there are.
    seen: [usize; 2],
    /// Where the second of each was. They are reported only if the rows prove to be sound.
    second: [Option<Place>; 2],
}

impl Cells {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn push(&mut self, cell: Cell, place: impl FnOnce() -> Place) {
        if let Some(end) = [Cell::Start, Cell::Goal].iter().position(|&end| end == cell) {
            self.seen[end] += 1;
            if self.seen[end] == 2 {
                self.second[end] = Some(place());
            }
        }
        self.cells.push(cell);
    }

    /// `beginning` is the place to blame for something that is missing.
    pub fn into_board(self, width: usize, beginning: Place) -> Result<Board, Fault> {
        let [second_start, second_goal] = self.second;
        Board::from_cells(width, self.cells.len() / width, &self.cells).map_err(|error| {
            // A start typed for the goal is best shown where it stands.
            let place = match error {
                BoardError::TwoStarts(_) => second_start,
                BoardError::TwoGoals(_) | BoardError::NoStart => second_goal,
                _ => None,
            };
            Cause::Invalid(error).at(place.unwrap_or(beginning))
        })
    }
}
