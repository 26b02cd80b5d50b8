//! Puzzles of a chosen difficulty.
//!
//! A route is grown as for any puzzle. Then hill climbing adds and removes blocks beside it, and
//! keeps each change that leaves the route the only shortest one and the rating no further off.

use std::{iter, mem};

use super::{
    GenerateError, Generator, Puzzle,
    aim::Aim,
    finish::set_block,
    grow::{Draft, Strategy},
    shape::Target,
};
use crate::{
    Board, Cell, Direction, Square, Throw,
    difficulty::{Difficulty, Rater},
};

/// Far more than a puzzle takes where there is room, and a few seconds' work where there is none.
const DEFAULT_POSITIONS: u64 = 12_000_000;
/// A route is abandoned when this many changes in a row have brought it no closer.
const PATIENCE: usize = 100;
/// A change counts as coming closer if it leaves less than this share of the distance.
const REAL_GAIN: f64 = 0.98;
/// After so many abandoned routes, the size is taken to be cramped, and the aim is relaxed.
const STRICT_ROUTES: usize = 200;
/// Changes are made up to this many throws away from the route.
const LONGEST_DETOUR: usize = 7;
/// A change is refused if checking it takes more positions than this. That keeps each step quick,
/// and steers away from boards whose wrong turns never end.
const MOST_NODES: u64 = 1000;

/// A board on its way to an aim.
struct Tuning<'a> {
    board: Board,
    route: Vec<Direction>,
    target: Target,
    aim: &'a Aim,
    distance: f64,
}

impl Generator {
    /// A puzzle that [`rate`](crate::difficulty::rate) gives this grade. It always has exactly
    /// one shortest route, which turns and ranges as that of a [`puzzle`](Self::puzzle) does. It is
    /// never made [`minimal`](Self::minimal), since the spare blocks are its wrong turns.
    ///
    /// ```
    /// use curling::{difficulty::Difficulty, generate::Generator};
    ///
    /// let puzzle = Generator::new(8, 8, 2006)?.rated(Difficulty::Hard)?;
    /// assert!(puzzle.throws <= 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rated(&mut self, difficulty: Difficulty) -> Result<Puzzle, GenerateError> {
        let aim = Aim::new(difficulty, self.width, self.height);
        let aim = aim.ok_or(GenerateError::TooSmall { difficulty })?;
        let default_effort = self.default_effort().min(DEFAULT_POSITIONS * self.position_cost());
        self.budget.restart(self.effort.unwrap_or(default_effort));
        let settings = (mem::replace(&mut self.unique, true), mem::take(&mut self.minimal));
        let puzzle = self.search_for(aim);
        (self.unique, self.minimal) = settings;
        puzzle
    }

    fn search_for(&mut self, mut aim: Aim) -> Result<Puzzle, GenerateError> {
        let mut routes = 0;
        loop {
            routes += 1;
            if routes == STRICT_ROUTES {
                aim.relax();
            }
            let throws = aim.throws.start() + self.rng.below(aim.throws.clone().count());
            let target = Target::puzzle(self.width, self.height, throws);
            let mut best = None;
            self.climb(target, Strategy::QUICKEST, &mut best)?;
            let Some(Draft { board, route, .. }) = best.filter(|it| target.is_met_by(it.shape))
            else {
                continue;
            };
            let mut tuning = Tuning { board, route, target, aim: &aim, distance: f64::INFINITY };
            if self.tune(&mut tuning)? {
                self.disguise(&mut tuning)?;
                if let Some(puzzle) = self.confirm(tuning.board, target) {
                    return Ok(puzzle);
                }
            }
        }
    }

    /// Changes one square at a time, and returns whether the board came to meet the aim.
    fn tune(&mut self, tuning: &mut Tuning) -> Result<bool, GenerateError> {
        self.consider(tuning, tuning.board.clone())?;
        let mut failures = 0;
        while tuning.distance > 1.0 && failures < PATIENCE {
            let before = tuning.distance;
            if let Some(square) = self.square_in_play(&tuning.board, &tuning.route) {
                self.consider(tuning, toggled(&tuning.board, square))?;
            }
            failures = if tuning.distance < before * REAL_GAIN { 0 } else { failures + 1 };
        }
        Ok(tuning.distance <= 1.0)
    }

    /// Scatters more blocks, so that those on the route do not stand out.
    fn disguise(&mut self, tuning: &mut Tuning) -> Result<(), GenerateError> {
        for _ in 0..3 * (self.width + self.height) / 2 {
            let square = self.rng.square(self.width, self.height);
            if tuning.board.cell(square) == Some(Cell::Ice) {
                self.consider(tuning, toggled(&tuning.board, square))?;
            }
        }
        Ok(())
    }

    /// Takes `board` in place of the present one if it keeps the route and is no further off.
    fn consider(&mut self, tuning: &mut Tuning, mut board: Board) -> Result<(), GenerateError> {
        if !board.replay(&tuning.route).wins() {
            return Ok(());
        }
        let keeps_route = self.meets(&mut board, tuning.target, MOST_NODES);
        self.charge_for_explorer()?;
        if !keeps_route {
            return Ok(());
        }
        // A position takes about as many squares to look at as a row and a column have.
        let mut rater = Rater::new(2 * MOST_NODES as usize * (self.width + self.height));
        let distance = tuning.aim.distance(&mut rater, &board, &tuning.route);
        if distance <= tuning.distance && rater.nodes <= MOST_NODES {
            (tuning.board, tuning.distance) = (board, distance);
        }
        self.budget.spend(rater.nodes * self.position_cost())
    }

    /// A square where a change would be noticed: in line with the stone, somewhere on the route or
    /// a few throws off it. On a large board, a square picked blindly hardly ever is.
    fn square_in_play(&mut self, board: &Board, route: &[Direction]) -> Option<Square> {
        let made = self.rng.below(route.len());
        let mut game = board.replay(&route[..made]).board;
        for thrown in 0..self.rng.below(LONGEST_DETOUR + 1) {
            let is_wrong = |way: &Direction| thrown > 0 || *way != route[made];
            let is_safe =
                |way: &Direction| matches!(game.preview(*way).throw, Throw::Stopped { .. });
            let ways = Vec::from_iter(Direction::ALL.into_iter().filter(is_wrong).filter(is_safe));
            let Some(&way) = ways.get(self.rng.below(ways.len())) else { break };
            game.throw(way);
        }
        let step = game.preview(self.rng.direction());
        let onwards = |&square: &Square| game.neighbour(square, step.direction);
        let slide = step.from.row.abs_diff(step.to.row) + step.from.column.abs_diff(step.to.column);
        let hits_block = matches!(step.throw, Throw::Blocked | Throw::Stopped { .. });
        let mut line = iter::successors(onwards(&step.from), onwards);
        let square = line.nth(self.rng.below(slide + usize::from(hits_block)))?;
        matches!(board.cell(square)?, Cell::Ice | Cell::Block).then_some(square)
    }
}

fn toggled(board: &Board, square: Square) -> Board {
    let mut toggled = board.clone();
    set_block(&mut toggled, square, !board.is_block(square));
    toggled
}
