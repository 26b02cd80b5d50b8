//! Turning and mirroring a board, which never changes its answer.

use crate::{Board, Square};

impl Board {
    /// The board in its 8 orientations, itself first. Some are equal if the board is symmetric.
    ///
    /// The first four keep the width and height, and the last four exchange them. The least of the
    /// eight is the same for all boards that are equal up to symmetry.
    ///
    /// ```
    /// let board: curling::Board = "S.#G".parse()?;
    /// assert_eq!(board.symmetries()[1].to_string(), "G#.S\n");
    /// # Ok::<(), curling::format::ReadError>(())
    /// ```
    pub fn symmetries(&self) -> [Board; 8] {
        std::array::from_fn(|index| self.oriented(index & 1 != 0, index & 2 != 0, index & 4 != 0))
    }

    fn oriented(&self, mirror: bool, flip: bool, transpose: bool) -> Board {
        let (width, height) = (self.width(), self.height());
        let image = |Square { row, column }| {
            let row = if flip { height - 1 - row } else { row };
            let column = if mirror { width - 1 - column } else { column };
            if transpose { Square::new(column, row) } else { Square::new(row, column) }
        };
        let (width, height) = if transpose { (height, width) } else { (width, height) };
        Board::new(width, height, image(self.start()), image(self.goal()), self.blocks().map(image))
            .expect("a symmetry keeps distinct squares distinct and on the board")
    }
}
