//! Sets of squares, as one `u64` for each tile of 8 x 8: a byte a row, from the top left.
//! Directions are indices into [`Direction::ALL`](crate::Direction::ALL), so `d ^ 1` is opposite.

use std::collections::VecDeque;

use crate::{Board, Square};

/// One set of a tile's squares for each direction.
pub type PerDirection = [u64; 4];

/// How far left a bit rotates to move one square.
const STEP: [u32; 4] = [64 - 8, 8, 64 - 1, 1];
/// The squares from which one step leaves the tile.
const EXIT: [u64; 4] = [0xFF, 0xFF << 56, 0x0101_0101_0101_0101, 0x8080_8080_8080_8080];

/// The squares one step on that are in the same tile.
#[inline(always)]
pub fn step(squares: u64, direction: usize) -> u64 {
    (squares & !EXIT[direction]).rotate_left(STEP[direction])
}

/// The squares one step on that are in the next tile.
#[inline(always)]
pub fn step_out(squares: u64, direction: usize) -> u64 {
    (squares & EXIT[direction]).rotate_right(7 * STEP[direction])
}

/// `squares`, and all that they lead to by steps onto `open` squares: 1, then 2, then 4 at a time.
#[inline(always)]
pub fn slide(mut squares: u64, open: u64, direction: usize) -> u64 {
    let mut open = open & !EXIT[direction ^ 1];
    for steps in [1, 2, 4] {
        squares |= open & squares.rotate_left(steps * STEP[direction]);
        open &= open.rotate_left(steps * STEP[direction]);
    }
    squares
}

/// A square as 64 times its tile's number, plus its bit's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u32);

impl Place {
    pub fn tile(self) -> usize {
        self.0 as usize / 64
    }

    pub fn bit(self) -> u64 {
        1 << (self.0 % 64)
    }

    pub fn is_in(self, set: &[u64]) -> bool {
        set[self.tile()] & self.bit() != 0
    }
}

/// How tiles are numbered: row by row, with empty ones all round so that each has four neighbours.
#[derive(Clone, Copy)]
pub struct Tiling {
    stride: usize,
    pub count: usize,
}

impl Tiling {
    pub fn new(board: &Board) -> Self {
        let stride = board.width().div_ceil(8) + 1;
        Self { stride, count: stride * (board.height().div_ceil(8) + 2) }
    }

    pub fn place(self, Square { row, column }: Square) -> Place {
        let tile = (row / 8 + 1) * self.stride + column / 8;
        Place((64 * tile + 8 * (row % 8) + column % 8) as u32)
    }

    #[inline(always)]
    pub fn next(self, tile: usize, direction: usize) -> usize {
        let stride = self.stride as isize;
        tile.wrapping_add_signed([-stride, stride, -1, 1][direction])
    }
}

/// The tiles that have news to pass on, each at most once, and a count of the visits made.
pub struct Worklist {
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
    pub visits: u64,
}

impl Worklist {
    pub fn new(tiling: Tiling) -> Self {
        Self { queue: VecDeque::new(), is_queued: vec![false; tiling.count], visits: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Adds `news` to one of `tile`'s sets, and queues the tile if that changed anything.
    #[inline(always)]
    pub fn tell(&mut self, tile: usize, set: &mut u64, news: u64) {
        if news & !*set != 0 {
            *set |= news;
            if !std::mem::replace(&mut self.is_queued[tile], true) {
                self.queue.push_back(tile);
            }
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let tile = self.queue.pop_front()?;
        self.is_queued[tile] = false;
        self.visits += 1;
        Some(tile)
    }
}
