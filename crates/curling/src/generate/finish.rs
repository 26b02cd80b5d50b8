//! Turns a grown board into a puzzle: adds false trails or strips it bare, and confirms it.

use super::{
    GenerateError, Generator, Puzzle,
    explore::Scope,
    shape::{Shape, Target},
};
use crate::{Board, Cell, Outcome, Solver, Square, Step};

/// With its false trails, a game may have this many positions for each throw of the route.
const TRAIL_NODES_A_THROW: u64 = 40;
/// It may have this many in all, so that checking it stays quick.
const TRAIL_NODES: u64 = 3000;
/// A board is dropped if one check of it takes more positions than this.
const CHECK_NODES: u64 = 20_000_000;

impl Generator {
    /// Scatters blocks that give the player more throws to try, and no better route.
    /// A grown board has only the blocks that its route breaks, which gives the route away.
    pub(super) fn add_false_trails(
        &mut self,
        board: &mut Board,
        target: Target,
    ) -> Result<(), GenerateError> {
        let max_nodes = TRAIL_NODES.min(TRAIL_NODES_A_THROW * target.throws as u64);
        // The greatest of three draws is mostly large but can be 0. So bare boards are made too,
        // which matters on a tiny size that has few puzzles.
        let most = 2 * (self.width + self.height);
        let tries = (0..3).map(|_| self.rng.below(most)).max().unwrap_or(0);
        let mut allowance = 30 * max_nodes;
        for _ in 0..tries {
            let square = self.rng.square(self.width, self.height);
            if allowance > 0 && board.cell(square) == Some(Cell::Ice) {
                set_block(board, square, true);
                let harmless = self.meets(board, target, max_nodes);
                set_block(board, square, harmless);
                self.charge_for_explorer()?;
                allowance = allowance.saturating_sub(self.explorer.nodes);
            }
        }
        Ok(())
    }

    /// The finished puzzle, made minimal if that was asked for. `None` if it misses the target, the
    /// solver disagrees, or it was made before.
    pub(super) fn confirm(&mut self, mut board: Board, target: Target) -> Option<Puzzle> {
        let mut solver = Solver::new(Some(target.throws)).node_budget(CHECK_NODES);
        if self.minimal {
            self.remove_spare_blocks(&mut board, target.throws, &mut solver)?;
        }
        let sound = self.meets(&mut board, target, CHECK_NODES)
            && self.optimum_is(target.throws, &board, &mut solver)?;
        (sound && self.made.insert(canonical(&board)))
            .then_some(Puzzle { board, throws: target.throws })
    }

    /// Whether every shortest route meets the target, and there is just one if that is wanted.
    pub(super) fn meets(&mut self, board: &mut Board, target: Target, max_nodes: u64) -> bool {
        let scope = Scope { max_throws: target.throws, except: None, max_nodes };
        let mut routes = 0;
        let allow = |steps: &[Step]| {
            routes += 1;
            target.is_met_by(Shape::of(steps)) && (routes == 1 || !self.unique)
        };
        self.explorer.all_wins(board, scope, allow) && routes > 0
    }

    /// Returns `None` if the solver could not tell whether some block is needed.
    pub(super) fn remove_spare_blocks(
        &self,
        board: &mut Board,
        throws: usize,
        solver: &mut Solver,
    ) -> Option<()> {
        // Removing one block can make another spare, so go round until nothing changes.
        loop {
            let before = board.clone();
            for square in before.blocks() {
                set_block(board, square, false);
                let needed = !self.optimum_is(throws, board, solver)?;
                set_block(board, square, needed);
            }
            if *board == before {
                return Some(());
            }
        }
    }

    /// Whether the solver finds this optimum, by one route if that is wanted. `None` if it gave up.
    pub(super) fn optimum_is(
        &self,
        throws: usize,
        board: &Board,
        solver: &mut Solver,
    ) -> Option<bool> {
        // The solver's work is not charged to the effort, so tuning it changes no seed's boards.
        match solver.count_routes_up_to(board, 1 + u64::from(self.unique)) {
            Outcome::Solved(best) => {
                Some(best.route.len() == throws && best.count.to_u64() == Some(1))
            }
            Outcome::NoRoute => Some(false),
            Outcome::GaveUp { .. } => None,
        }
    }
}

/// The same for all boards that are equal up to symmetry.
pub fn canonical(board: &Board) -> Board {
    board.symmetries().into_iter().min().expect("there are eight")
}

pub fn set_block(board: &mut Board, square: Square, present: bool) {
    board.set_block(square, present).expect("the square holds ice or a block");
}
