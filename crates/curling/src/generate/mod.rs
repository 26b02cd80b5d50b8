//! Making boards: random ones, puzzles of a chosen length or difficulty, and the longest that can
//! be found.
//!
//! A seed gives the same boards on every platform. Work is counted in positions, never in time.
//!
//! A puzzle is grown backwards from its goal (`grow.rs`), towards a route that turns and ranges
//! (`shape.rs`). For a difficulty, blocks beside the route are then changed one at a time
//! (`rated.rs`). Last, spare blocks are added or removed, and the solver confirms it (`finish.rs`).
//!
//! ```
//! use curling::{Solver, generate::Generator};
//!
//! let mut generator = Generator::new(8, 8, 2006)?.unique(true);
//! let puzzle = generator.puzzle(12)?;
//! let best = Solver::unlimited().count_routes(&puzzle.board).solved().unwrap();
//! assert_eq!((best.route.len(), best.count.to_u64()), (12, Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aim;
mod budget;
mod error;
mod explore;
mod finish;
mod grow;
mod rated;
mod rng;
mod shape;

use std::{collections::BTreeSet, ops::ControlFlow};

use crate::{Board, BoardError, Solver};
use budget::Budget;
pub use error::GenerateError;
use explore::Explorer;
use finish::{canonical, set_block};
use grow::{Draft, Strategy};
use rng::Rng;
use shape::{Target, most_throws};

/// A board whose optimum the solver has confirmed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The board.
    pub board: Board,
    /// The fewest throws that win it.
    pub throws: usize,
}

/// How far the search for one board has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The positions looked at so far.
    pub nodes: u64,
    /// The positions that may be looked at.
    pub effort: u64,
    /// The longest optimum reached so far.
    pub longest: usize,
}

/// Makes boards of one size. No two of its puzzles are equal up to symmetry.
pub struct Generator {
    width: usize,
    height: usize,
    unique: bool,
    minimal: bool,
    effort: Option<u64>,
    rng: Rng,
    budget: Budget,
    explorer: Explorer,
    /// The puzzles so far, each in its canonical orientation.
    made: BTreeSet<Board>,
}

impl Generator {
    /// A generator whose boards follow from `seed`.
    pub fn new(width: usize, height: usize, seed: u64) -> Result<Self, BoardError> {
        Board::check_size(width, height)?;
        Ok(Self {
            width,
            height,
            unique: false,
            minimal: false,
            effort: None,
            rng: Rng::new(seed),
            budget: Budget::new(),
            explorer: Explorer::default(),
            made: BTreeSet::new(),
        })
    }

    /// Whether each board must have exactly one shortest route.
    #[must_use]
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Whether each board must have no spare block: one that could go without changing the
    /// optimum or, if the board is to be [unique](Self::unique), adding a second shortest route.
    #[must_use]
    pub fn minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    /// How many positions to look at for each board. The default is 300 million for
    /// [`longest`](Self::longest), 12 million or more for [`rated`](Self::rated), and 60 million
    /// otherwise. It is less on tiny boards.
    #[must_use]
    pub fn effort(self, nodes: u64) -> Self {
        Self { effort: Some(nodes), ..self }
    }

    /// Calls `observer` every few milliseconds during a long search. `Break` cancels the search.
    #[must_use]
    pub fn on_progress(
        mut self,
        observer: impl FnMut(Progress) -> ControlFlow<()> + Send + 'static,
    ) -> Self {
        self.budget.observer = Some(Box::new(observer));
        self
    }

    /// The work done on the last board.
    pub fn progress(&self) -> Progress {
        self.budget.progress
    }

    /// A board on which each square holds a block with probability `density`.
    ///
    /// It may have no route, unless it is to be unique or minimal: then boards are drawn until one
    /// can be won within the contest's 10 throws, and only then can this fail.
    pub fn random(&mut self, density: f64) -> Result<Board, GenerateError> {
        self.budget.restart(self.effort.unwrap_or(self.default_effort() / 5));
        loop {
            let mut board = self.rng.empty_board(self.width, self.height);
            for square in board.squares() {
                if square != board.start() && square != board.goal() {
                    set_block(&mut board, square, self.rng.chance(density));
                }
            }
            if !self.unique && !self.minimal {
                return Ok(board);
            }
            let solver = &mut Solver::contest();
            if let Some(throws) = solver.fewest_throws(&board).solved()
                && self.optimum_is(throws, &board, solver) == Some(true)
                && (!self.minimal || self.remove_spare_blocks(&mut board, throws, solver).is_some())
            {
                return Ok(board);
            }
            self.budget.spend((self.width * self.height) as u64)?;
        }
    }

    /// A puzzle whose optimum is exactly `throws`.
    ///
    /// Every shortest route spans two thirds of the width and of the height, and at least half of
    /// its throws after the first turn a corner, unless the board is too narrow for that.
    pub fn puzzle(&mut self, throws: usize) -> Result<Puzzle, GenerateError> {
        let most = most_throws(self.width, self.height);
        if !(1..=most).contains(&throws) {
            return Err(GenerateError::Impossible { most });
        }
        let target = Target::puzzle(self.width, self.height, throws);
        self.budget.restart(self.effort.unwrap_or(self.default_effort() / 5));
        let mut strategy = Strategy::QUICKEST;
        loop {
            let mut best = None;
            self.climb(target, strategy, &mut best)?;
            let too_short = best.as_ref().is_none_or(|it| it.route.len() < throws);
            let Some(Draft { mut board, .. }) = best.filter(|it| target.is_met_by(it.shape)) else {
                strategy = strategy.harder(too_short);
                continue;
            };
            if !self.minimal {
                self.add_false_trails(&mut board, target)?;
            }
            if let Some(puzzle) = self.confirm(board, target) {
                return Ok(puzzle);
            }
            self.charge_for_explorer()?;
            // Most likely it was made before. Many quick tries find a new one soonest.
            strategy = Strategy::QUICKEST;
        }
    }

    /// The puzzle with the longest optimum that is found before the effort runs out or the search
    /// is cancelled. Its route may have any shape.
    pub fn longest(&mut self) -> Result<Puzzle, GenerateError> {
        let target = Target::any(most_throws(self.width, self.height));
        self.budget.restart(self.effort.unwrap_or(self.default_effort()));
        let mut found = Vec::new();
        let mut strategy = Strategy::QUICKEST;
        let stop = loop {
            let mut best = None;
            let mut climbed = self.climb(target, strategy, &mut best);
            // A small size has few longest boards. If this one is a repeat, vary it with blocks.
            if let Some(old) = best.as_mut().filter(|it| self.was_made(it) && !self.minimal) {
                let same_length = Target::any(old.route.len());
                climbed = climbed.and(self.add_false_trails(&mut old.board, same_length));
            }
            let best = best.filter(|it| !self.was_made(it));
            if let Some(unbeatable) = best.as_ref().filter(|it| target.is_met_by(it.shape))
                && let Some(puzzle) = self.confirm(unbeatable.board.clone(), target)
            {
                return Ok(puzzle);
            }
            found.extend(best);
            match climbed {
                Ok(()) => strategy = strategy.harder(true),
                Err(gave_up) => break gave_up,
            }
        };
        // After the first board, fail rather than call a board the longest when a longer one was
        // found again and skipped as a repeat.
        let reached = self.budget.progress.longest;
        found.retain(|draft| self.made.is_empty() || draft.route.len() == reached);
        found.sort_by_key(|draft| draft.route.len());
        let confirm = |it: Draft| self.confirm(it.board, Target::any(it.route.len()));
        found.into_iter().rev().find_map(confirm).ok_or(stop)
    }

    fn was_made(&self, draft: &Draft) -> bool {
        self.made.contains(&canonical(&draft.board))
    }

    /// A tiny board runs out of things to try sooner.
    fn default_effort(&self) -> u64 {
        let squares = (self.width * self.height) as u64;
        (1500 * squares.pow(3)).min(300_000_000)
    }

    /// Slides are longer on a large board, so there each position counts several times.
    fn position_cost(&self) -> u64 {
        1 + (self.width + self.height) as u64 / 50
    }

    fn charge_for_explorer(&mut self) -> Result<(), GenerateError> {
        self.budget.spend(self.explorer.nodes * self.position_cost())
    }
}
