//! Random boards.

use std::{iter, ops::RangeInclusive};

use curling::{Board, Square, contest::Problem};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::effort::is_affordable;

/// Seeded random boards for one problem, the same on every platform.
pub struct Dice {
    pub problem: Problem,
    rng: Pcg32,
}

impl Dice {
    pub fn new(problem: Problem, seed: u64) -> Self {
        Self { problem, rng: Pcg32::seed_from_u64(seed) }
    }

    pub fn pick(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.rng.next_u32() as usize % (range.end() - range.start() + 1)
    }

    pub fn shuffle(&mut self, boards: &mut [Board]) {
        for last in 1..boards.len() {
            boards.swap(last, self.pick(0..=last));
        }
    }

    /// A board of this size, on which 10% to 65% of the squares are blocks.
    fn board(&mut self, width: usize, height: usize) -> Board {
        let (count, percent) = (width * height, self.pick(10..=65));
        let start = self.pick(0..=count - 1);
        let goal = (start + self.pick(1..=count - 1)) % count;
        let square = |index| Square::new(index / width, index % width);
        let blocks =
            (0..count).filter(|&i| i != start && i != goal && self.pick(1..=100) <= percent);
        Board::new(width, height, square(start), square(goal), blocks.map(square))
            .expect("the squares are distinct and on the board")
    }

    /// A width and a height within `sides`, or as near as the problem allows.
    pub fn size(&mut self, sides: &RangeInclusive<usize>) -> (usize, usize) {
        [self.problem.widths(), self.problem.heights()]
            .map(|allowed| {
                let nearest = |side: &usize| *side.clamp(allowed.start(), allowed.end());
                self.pick(nearest(sides.start())..=nearest(sides.end()))
            })
            .into()
    }

    /// Endless boards with these sides.
    pub fn boards(&mut self, sides: RangeInclusive<usize>) -> impl Iterator<Item = Board> {
        iter::repeat_with(move || {
            let (width, height) = self.size(&sides);
            self.board(width, height)
        })
    }

    /// Endless boards with these sides, of which a plain search can answer `count` in one run.
    pub fn affordable(
        &mut self,
        sides: RangeInclusive<usize>,
        count: usize,
    ) -> impl Iterator<Item = Board> {
        let problem = self.problem;
        self.boards(sides).filter(move |board| is_affordable(problem, board, count))
    }

    /// One such board, of exactly this size.
    pub fn affordable_board(&mut self, (width, height): (usize, usize), count: usize) -> Board {
        loop {
            let board = self.board(width, height);
            if is_affordable(self.problem, &board, count) {
                return board;
            }
        }
    }
}
