//! A lower bound from pretending that the stone can pass through blocks, or stop at any of them.

use super::NEVER;
use crate::Square;
use crate::search::{bitboard::Bitboard, bits::Bits};

/// For each row and column, the fewest throws to the goal if the first is along that line.
pub struct LineBound {
    rows: Vec<usize>,
    columns: Vec<usize>,
}

impl LineBound {
    pub fn new<B: Bits>(board: &Bitboard<B>) -> Self {
        let (height, width) = (board.rows().len(), board.columns().len());
        let mut bound = Self { rows: vec![NEVER; height], columns: vec![NEVER; width] };
        let (mut rows, mut columns) = (B::bit(board.goal().row), B::bit(board.goal().column));
        let (mut rows_left, mut columns_left) = (B::below(height), B::below(width));
        let mut throws = 1;
        while !(rows | columns).is_empty() {
            (rows_left, columns_left) = (rows_left ^ rows, columns_left ^ columns);
            (rows, columns) = (
                rows_left & entries(columns, board.columns(), &mut bound.columns, throws),
                columns_left & entries(rows, board.rows(), &mut bound.rows, throws),
            );
            throws += 1;
        }
        bound
    }

    pub fn throws_from(&self, square: Square) -> usize {
        self.rows[square.row].min(self.columns[square.column])
    }
}

/// Numbers `lines`, and returns the crossing lines along which a stone can come to rest on one.
fn entries<B: Bits>(lines: B, blocks: &[B], numbers: &mut [usize], throws: usize) -> B {
    let blocks_on = |line: usize| blocks.get(line).copied().unwrap_or_default();
    lines.indices().fold(B::default(), |crossing, line| {
        numbers[line] = throws;
        crossing | blocks_on(line.wrapping_sub(1)) | blocks_on(line + 1)
    })
}
