//! Grows boards backwards from the goal, one throw at a time.
//!
//! Put a block next to the stone, and pull the stone away from it over the ice. One throw then
//! leads back to the old board, whose optimum is known. So the new optimum is one more, unless one
//! of the three other first throws is a shortcut, and those are all that has to be searched.

use std::{cmp::Reverse, collections::HashMap, iter};

use super::{
    GenerateError, Generator,
    explore::Scope,
    finish::set_block,
    shape::{Shape, Target},
};
use crate::{Board, Cell, Direction, Square};

/// A board is abandoned when regrowing it has gained nothing this many times in a row.
const PATIENCE: usize = 2;
/// The same for a board that is within two throws of the longest so far.
const PATIENCE_WITH_LEADERS: usize = 20;
/// The most boards that are grown side by side.
const WIDEST_BEAM: usize = 4096;

/// A board with one of its shortest routes.
#[derive(Clone)]
pub struct Draft {
    pub board: Board,
    pub route: Vec<Direction>,
    pub shape: Shape,
}

impl Draft {
    fn new(board: Board, route: Vec<Direction>) -> Self {
        Self { shape: Shape::of(&board.replay(&route).steps), board, route }
    }

    /// Longer is better, and then closer to the target's shape.
    fn merit(&self, target: Target) -> (usize, Reverse<usize>) {
        (self.route.len(), Reverse(target.shortfall(self.shape)))
    }

    /// The smaller puzzle that is left after some throws of the route.
    fn played(&self, throws: usize) -> Self {
        let (played, rest) = self.route.split_at(throws);
        Self::new(self.board.replay(played).board, rest.to_vec())
    }
}

/// A throw that could come before a draft's route.
#[derive(Clone, Copy)]
struct Candidate {
    /// The draft's index in the beam.
    draft: usize,
    direction: Direction,
    from: Square,
    broke: Square,
    /// Candidates are tried in this order: by how far the route's shape falls short, then by the
    /// length of the slide if short ones are wanted, and then at random.
    rank: (usize, usize, u32),
}

/// How hard to try. Easy requests are met at once, with long slides; hard ones need many boards
/// to choose from, and short slides, which leave room for more throws.
#[derive(Clone, Copy)]
pub struct Strategy {
    beam: usize,
    short_slides: bool,
}

impl Strategy {
    pub const QUICKEST: Self = Self { beam: 8, short_slides: false };

    /// What to try next, after a route that was too short or that failed in some other way.
    pub fn harder(self, too_short: bool) -> Self {
        Self { beam: WIDEST_BEAM.min(self.beam * 2), short_slides: too_short && self.beam >= 32 }
    }

    /// A board is dropped if ruling out a shortcut takes more positions than this. The cap is low
    /// because a board with many side routes rarely grows much further: one of them soon becomes a
    /// shortcut.
    fn shortcut_nodes(self) -> u64 {
        (self.beam as u64 / 16).max(24)
    }
}

impl Generator {
    /// Hill climbing: grows a fresh board towards `target`, then keeps cutting off the first throws
    /// of the best route and growing others in their place.
    /// `best` holds the result even if the effort runs out.
    pub(super) fn climb(
        &mut self,
        target: Target,
        strategy: Strategy,
        best: &mut Option<Draft>,
    ) -> Result<(), GenerateError> {
        let mut drafts = self.last_throws(target, strategy)?;
        let mut failures = 0;
        loop {
            let before = best.as_ref().map(|best| best.merit(target));
            self.grow(drafts, target, strategy, best)?;
            let Some(best) = best.as_ref().filter(|best| !target.is_met_by(best.shape)) else {
                return Ok(());
            };
            failures = if Some(best.merit(target)) > before { 0 } else { failures + 1 };
            let is_leader = best.route.len() + 2 >= self.budget.progress.longest;
            if failures > if is_leader { PATIENCE_WITH_LEADERS } else { PATIENCE } {
                return Ok(());
            }
            drafts = vec![best.played(self.rng.below(best.route.len()))];
        }
    }

    /// Boards that are won in one throw.
    fn last_throws(
        &mut self,
        target: Target,
        strategy: Strategy,
    ) -> Result<Vec<Draft>, GenerateError> {
        let (width, height) = (self.width, self.height);
        let ice = self.rng.empty_board(width, height);
        let mut drafts = Vec::new();
        while drafts.len() < strategy.beam {
            let direction = self.rng.direction();
            let onwards = |&square: &Square| ice.neighbour(square, direction);
            let line = iter::successors(Some(self.rng.square(width, height)), onwards);
            let line: Vec<Square> = line.collect();
            let edge = line.len() - 1;
            let (from, goal) = match strategy.short_slides {
                // A goal on the edge leaves the most room.
                true => (edge.saturating_sub(1 + self.rng.below(3)), edge),
                false => (0, self.rng.below(line.len())),
            };
            if let Ok(board) = Board::new(width, height, line[from], line[goal], []) {
                drafts.push(Draft::new(board, vec![direction]));
            }
            self.budget.spend(line.len() as u64)?;
        }
        drafts.sort_by_key(|draft| target.shortfall(draft.shape));
        Ok(drafts)
    }

    /// A beam search: lengthens `drafts` together until they reach the target or none is left.
    fn grow(
        &mut self,
        mut drafts: Vec<Draft>,
        target: Target,
        strategy: Strategy,
        best: &mut Option<Draft>,
    ) -> Result<(), GenerateError> {
        while let Some(first) = drafts.first() {
            let throws = first.route.len();
            if best.as_ref().is_none_or(|best| first.merit(target) >= best.merit(target)) {
                *best = Some(first.clone());
                self.budget.progress.longest = self.budget.progress.longest.max(throws);
            }
            if throws == target.throws {
                break;
            }
            let candidates = self.candidates(&drafts, target, strategy)?;
            drafts = self.lengthen(&drafts, candidates, strategy)?;
        }
        Ok(())
    }

    /// Every throw that could come before each draft's route, the most promising first.
    fn candidates(
        &mut self,
        drafts: &[Draft],
        target: Target,
        strategy: Strategy,
    ) -> Result<Vec<Candidate>, GenerateError> {
        let mut candidates = Vec::new();
        for (draft, Draft { board, shape, .. }) in drafts.iter().enumerate() {
            for direction in Direction::ALL {
                let ahead = board.neighbour(board.start(), direction);
                let Some(broke) = ahead.filter(|&it| board.cell(it) == Some(Cell::Ice)) else {
                    continue;
                };
                for (slide, from) in run_up(board, direction).enumerate() {
                    let shortfall = target.shortfall(shape.after(from, direction));
                    let rank = (
                        shortfall,
                        if strategy.short_slides { slide } else { 0 },
                        self.rng.next_u32(),
                    );
                    candidates.push(Candidate { draft, direction, from, broke, rank });
                }
            }
        }
        self.budget.spend(candidates.len() as u64)?;
        candidates.sort_by_key(|candidate| candidate.rank);
        Ok(candidates)
    }

    /// The next beam: each candidate in turn is added to its draft, unless that opens a shortcut.
    fn lengthen(
        &mut self,
        drafts: &[Draft],
        candidates: Vec<Candidate>,
        strategy: Strategy,
    ) -> Result<Vec<Draft>, GenerateError> {
        // Only a few drafts may share a first throw, or the beam fills with near copies of a board.
        let most_alike = 2 + strategy.beam / 512;
        let mut alike: HashMap<(Square, Direction), usize> = HashMap::new();
        let mut longer = Vec::new();
        for Candidate { draft, direction, from, broke, .. } in candidates {
            let alike = alike.entry((from, direction)).or_default();
            if *alike == most_alike {
                continue;
            }
            let Draft { board, route, shape } = &drafts[draft];
            let mut board = board.clone();
            board.set_start(from).expect("a run-up is ice");
            set_block(&mut board, broke, true);
            // For a unique route, another of the same length is as bad as a shorter one.
            let max_throws = route.len() + usize::from(self.unique);
            let scope =
                Scope { max_throws, except: Some(direction), max_nodes: strategy.shortcut_nodes() };
            let no_shortcut = self.explorer.all_wins(&mut board, scope, |_| false);
            self.charge_for_explorer()?;
            if no_shortcut {
                *alike += 1;
                let route = [&[direction], &route[..]].concat();
                longer.push(Draft { board, route, shape: shape.after(from, direction) });
                if longer.len() == strategy.beam {
                    break;
                }
            }
        }
        Ok(longer)
    }
}

/// The squares from which a throw in `direction` would slide freely as far as the stone.
fn run_up(board: &Board, direction: Direction) -> impl Iterator<Item = Square> {
    let back = move |&square: &Square| board.neighbour(square, direction.opposite());
    let line = iter::successors(back(&board.start()), back);
    line.take_while(|&square| board.cell(square) == Some(Cell::Ice))
}
