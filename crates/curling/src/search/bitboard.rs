//! The blocks as one mask a row and one a column, so that a slide is a count of zeros.

use super::bits::Bits;
use crate::{Board, Direction, Square, Throw};

#[derive(Clone)]
pub struct Bitboard<B> {
    rows: Vec<B>,
    /// The same blocks again. Only `toggle` writes either, so they cannot drift apart.
    columns: Vec<B>,
    goal: Square,
}

impl<B: Bits> Bitboard<B> {
    pub fn new(board: &Board) -> Self {
        let words_per_row = board.width().div_ceil(32);
        let rows: Vec<B> = board.words().chunks_exact(words_per_row).map(B::from_words).collect();
        let mut columns = vec![B::default(); board.width()];
        for (row, blocks) in rows.iter().enumerate() {
            for column in blocks.indices() {
                columns[column] = columns[column] | B::bit(row);
            }
        }
        Self { rows, columns, goal: board.goal() }
    }

    pub fn rows(&self) -> &[B] {
        &self.rows
    }

    pub fn columns(&self) -> &[B] {
        &self.columns
    }

    pub fn goal(&self) -> Square {
        self.goal
    }

    /// Breaks a block, or puts it back.
    pub fn toggle(&mut self, Square { row, column }: Square) {
        self.rows[row] = self.rows[row] ^ B::bit(column);
        self.columns[column] = self.columns[column] ^ B::bit(row);
    }

    #[inline(always)] // The direction is a constant in the callers' unrolled loops.
    pub fn throw(&self, from: Square, direction: Direction) -> Throw {
        self.slide(from, direction, self.rows[from.row], self.columns[from.column])
    }

    /// The four throws from `stone`, as they would be if these blocks were broken.
    pub fn throws_without(
        &self,
        stone: Square,
        broken: impl Iterator<Item = Square>,
    ) -> [Throw; 4] {
        let (mut row, mut column) = (self.rows[stone.row], self.columns[stone.column]);
        for block in broken {
            if block.row == stone.row {
                row = row ^ B::bit(block.column);
            }
            if block.column == stone.column {
                column = column ^ B::bit(block.row);
            }
        }
        Direction::ALL.map(|direction| self.slide(stone, direction, row, column))
    }

    /// A throw, given the blocks in the stone's row and in its column.
    #[inline(always)]
    fn slide(&self, from: Square, direction: Direction, row: B, column: B) -> Throw {
        let vertical = direction.is_vertical();
        let split = |Square { row, column }| if vertical { (column, row) } else { (row, column) };
        let ((line, at), (goal_line, goal_at)) = (split(from), split(self.goal));
        let square = |at| if vertical { Square::new(at, line) } else { Square::new(line, at) };
        let blocks = if vertical { column } else { row };
        let stoppers = if line == goal_line { blocks | B::bit(goal_at) } else { blocks };
        let (first, before) = match direction {
            Direction::Up | Direction::Left => ((stoppers & B::below(at)).highest(), 1),
            Direction::Down | Direction::Right => ((stoppers & !B::below(at)).lowest(), -1),
        };
        match first.map(|first| (first, first.wrapping_add_signed(before))) {
            None => Throw::FellOff,
            Some((first, _)) if (line, first) == (goal_line, goal_at) => Throw::Goal,
            Some((_, rest)) if rest == at => Throw::Blocked,
            Some((first, rest)) => Throw::Stopped { at: square(rest), broke: square(first) },
        }
    }
}
