//! A lower bound from the rings of blocks that wall the stone off from the goal.
//!
//! Ring `k` is the blocks from which the best walk to the goal crosses `k` blocks, themselves
//! included. The stone must breach each ring that is between it and the goal, outermost first, and
//! a throw breaks one block.

use crate::Square;
use crate::search::{bitboard::Bitboard, bits::Bits};

pub struct RingBound<B> {
    /// For each `k` up to the number of rings, the rows of the region that ring `k` bounds.
    regions: Vec<B>,
    height: usize,
}

impl<B: Bits> RingBound<B> {
    /// Counts outward from the goal as far as `stone`, but no more than `most` rings.
    pub fn new(board: &Bitboard<B>, stone: Square, most: usize) -> Self {
        let (height, all) = (board.rows().len(), B::below(board.columns().len()));
        let ice: Vec<B> = board.rows().iter().map(|&blocks| all & !blocks).collect();
        let mut regions = Vec::with_capacity(4 * height);
        regions.resize(height, B::default());
        regions[board.goal().row] = B::bit(board.goal().column);
        for rings in 0.. {
            let region = &mut regions[rings * height..];
            if flood(region, &ice, stone) || rings == most {
                break;
            }
            regions.extend_from_within(rings * height..);
            let mut above = B::default();
            for row in (rings + 1) * height..regions.len() {
                let (here, below) = (regions[row], regions.get(row + 1).copied());
                regions[row] = all & (here | here.beside() | above | below.unwrap_or_default());
                above = here;
            }
        }
        Self { regions, height }
    }

    /// The rings between the stone and the goal at the start.
    pub fn rings(&self) -> usize {
        self.regions.len() / self.height - 1
    }

    /// How many rings are left once `broke` is broken, if `rings` were left before.
    pub fn after_breaking(&self, broke: Square, rings: usize) -> usize {
        rings - usize::from(self.regions[rings * self.height + broke.row].has(broke.column))
    }
}

/// Spreads `region` over the ice until it stops growing (false) or holds the stone (true).
fn flood<B: Bits>(region: &mut [B], ice: &[B], stone: Square) -> bool {
    loop {
        let mut grew = false;
        for row in (0..ice.len()).chain((0..ice.len()).rev()) {
            let at = |row: usize| region.get(row).copied().unwrap_or_default();
            let near = at(row).beside() | at(row.wrapping_sub(1)) | at(row + 1);
            let grown = at(row) | near & ice[row];
            grew |= grown != region[row];
            region[row] = grown;
        }
        if region[stone.row].has(stone.column) || !grew {
            return region[stone.row].has(stone.column);
        }
    }
}
