//! Random choices that are the same on every platform.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Board, Square};

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn roll(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`. The width of `usize` plays no part.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.roll()) * bound as u64) >> 32) as usize
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.roll()) < probability * (f64::from(u32::MAX) + 1.0)
    }

    pub fn square(&mut self, width: usize, height: usize) -> Square {
        Square::new(self.below(height), self.below(width))
    }

    /// A board with a start, a goal and no block. The size must be valid.
    pub fn empty_board(&mut self, width: usize, height: usize) -> Board {
        loop {
            let (start, goal) = (self.square(width, height), self.square(width, height));
            if let Ok(board) = Board::new(width, height, start, goal, []) {
                return board;
            }
        }
    }
}
