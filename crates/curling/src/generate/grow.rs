//! Grows boards backwards from the goal, one throw at a time.
//!
//! Put a block next to the stone, and pull the stone away from it over the ice. One throw then
//! leads back to the old board, whose optimum is known. So the new optimum is one more, unless one
//! of the three other first throws is a shortcut, and those are all that has to be searched.

use std::{cmp::Reverse, collections::HashMap, iter};

use super::{
    GenerateError, Generator,
    explore::{Scope, unthrow},
    shape::{Shape, Target},
};
use crate::{Board, Cell, Direction, Square};

/// How many times in a row regrowing a board may gain nothing before it is abandoned: many if it
/// is within two throws of the longest so far, and otherwise few.
const PATIENCE_WITH_LEADERS: usize = 20;
const PATIENCE: usize = 2;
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
        (self.route.len(), Reverse(target.lag(self.shape)))
    }

    /// The smaller puzzle that is left after some throws of the route.
    fn played(&self, throws: usize) -> Self {
        let (played, rest) = self.route.split_at(throws);
        Self::new(self.board.replay(played).board, rest.to_vec())
    }
}

/// A throw that could come before a draft's route.
#[derive(Clone, Copy)]
struct Lead {
    draft: usize,
    direction: Direction,
    from: Square,
    broke: Square,
    /// The least is tried first.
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

    /// A board is dropped if ruling out a shortcut takes more positions than this. Few are best:
    /// a board with many ways to go wrong soon has a shortcut, whatever throw is added.
    fn shortcut_nodes(self) -> u64 {
        (self.beam as u64 / 16).max(24)
    }
}

impl Generator {
    /// Grows a fresh board towards `target`, then keeps regrowing the start of its route.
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
            let is_leader = best.route.len() + 2 >= self.meter.progress.longest;
            if failures > if is_leader { PATIENCE_WITH_LEADERS } else { PATIENCE } {
                return Ok(());
            }
            drafts = vec![best.played(self.dice.below(best.route.len()))];
        }
    }

    /// Boards that are won in one throw.
    fn last_throws(
        &mut self,
        target: Target,
        strategy: Strategy,
    ) -> Result<Vec<Draft>, GenerateError> {
        let (width, height) = (self.width, self.height);
        let ice = self.dice.empty_board(width, height);
        let mut drafts = Vec::new();
        while drafts.len() < strategy.beam {
            let direction = Direction::ALL[self.dice.below(4)];
            let onwards = |&square: &Square| ice.neighbour(square, direction);
            let line = iter::successors(Some(self.dice.square(width, height)), onwards);
            let line: Vec<Square> = line.collect();
            let edge = line.len() - 1;
            let (from, goal) = match strategy.short_slides {
                // A goal on the edge leaves the most room.
                true => (edge.saturating_sub(1 + self.dice.below(3)), edge),
                false => (0, self.dice.below(line.len())),
            };
            if let Ok(board) = Board::new(width, height, line[from], line[goal], []) {
                drafts.push(Draft::new(board, vec![direction]));
            }
            self.meter.spend(line.len() as u64)?;
        }
        drafts.sort_by_key(|draft| target.lag(draft.shape));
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
                self.meter.progress.longest = self.meter.progress.longest.max(throws);
            }
            if throws == target.throws {
                break;
            }
            let leads = self.leads(&drafts, target, strategy)?;
            drafts = self.lengthen(&drafts, leads, strategy)?;
        }
        Ok(())
    }

    /// Every throw that could come before each draft's route, the most promising first.
    fn leads(
        &mut self,
        drafts: &[Draft],
        target: Target,
        strategy: Strategy,
    ) -> Result<Vec<Lead>, GenerateError> {
        let mut leads = Vec::new();
        for (draft, Draft { board, shape, .. }) in drafts.iter().enumerate() {
            for direction in Direction::ALL {
                let ahead = board.neighbour(board.start(), direction);
                let Some(broke) = ahead.filter(|&it| board.cell(it) == Some(Cell::Ice)) else {
                    continue;
                };
                for (slide, from) in run_up(board, direction).enumerate() {
                    let lag = target.lag(shape.after(from, direction));
                    let rank =
                        (lag, if strategy.short_slides { slide } else { 0 }, self.dice.roll());
                    leads.push(Lead { draft, direction, from, broke, rank });
                }
            }
        }
        self.meter.spend(leads.len() as u64)?;
        leads.sort_by_key(|lead| lead.rank);
        Ok(leads)
    }

    /// The drafts that come of the first leads to open no shortcut.
    fn lengthen(
        &mut self,
        drafts: &[Draft],
        leads: Vec<Lead>,
        strategy: Strategy,
    ) -> Result<Vec<Draft>, GenerateError> {
        // Without a limit on drafts that begin alike, the beam fills with one board's relatives.
        let most_alike = 2 + strategy.beam / 512;
        let mut alike: HashMap<(Square, Direction), usize> = HashMap::new();
        let mut longer = Vec::new();
        for Lead { draft, direction, from, broke, .. } in leads {
            let alike = alike.entry((from, direction)).or_default();
            if *alike == most_alike {
                continue;
            }
            let Draft { board, route, shape } = &drafts[draft];
            let mut board = board.clone();
            unthrow(&mut board, from, broke);
            let max_throws = route.len() + usize::from(self.unique);
            let scope =
                Scope { max_throws, except: Some(direction), max_nodes: strategy.shortcut_nodes() };
            let no_shortcut = self.explorer.all_wins(&mut board, scope, |_| false);
            self.pay_explorer()?;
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
