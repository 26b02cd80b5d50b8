//! A seeded random number generator, whose choices are the same on every platform.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Board, Direction, Square};

pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number in `0..bound`. It is worked out in 64 bits, so a 32-bit machine gets the same one.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.next_u32()) < probability * (f64::from(u32::MAX) + 1.0)
    }

    pub fn direction(&mut self) -> Direction {
        Direction::ALL[self.below(4)]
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
