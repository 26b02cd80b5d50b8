//! Grows boards backwards from the goal, one throw at a time.
//!
//! Put a block next to the stone, and pull the stone away from it over the ice. One throw then
//! leads back to the old board, whose optimum is known. So the new optimum is one more, unless one
//! of the three other first throws is a shortcut, and those are all that has to be searched.

use std::{collections::HashMap, iter};

use super::{
    GenerateError, Generator,
    explore::{Scope, unthrow},
    shape::{Shape, Target},
};
use crate::{Board, Cell, Direction, Square};

/// A board is dropped if ruling out a shortcut takes more positions than this.
const SHORTCUT_NODES: u64 = 1000;
/// How many times in a row regrowing a board may gain nothing before it is abandoned.
const PATIENCE: usize = 15;
/// The most boards that are grown side by side.
const WIDEST_BEAM: usize = 4096;

/// A board with one of its shortest routes.
#[derive(Clone)]
pub struct Draft {
    pub board: Board,
    pub route: Vec<Direction>,
    shape: Shape,
}

impl Draft {
    fn new(board: Board, route: Vec<Direction>) -> Self {
        Self { shape: Shape::of(&board.replay(&route).steps), board, route }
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

    pub fn harder(self) -> Self {
        Self { beam: WIDEST_BEAM.min(self.beam * 2), short_slides: self.beam >= 32 }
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
        let mut tries = 0;
        while tries <= PATIENCE {
            let before = best.as_ref().map_or(0, |best| best.route.len());
            self.grow(drafts, target, strategy, best)?;
            let Some(best) = best.as_ref().filter(|best| best.route.len() < target.throws) else {
                break;
            };
            tries = if best.route.len() > before { 0 } else { tries + 1 };
            drafts = vec![best.played(self.dice.below(best.route.len()))];
        }
        Ok(())
    }

    /// Boards that are won in one throw.
    fn last_throws(
        &mut self,
        target: Target,
        strategy: Strategy,
    ) -> Result<Vec<Draft>, GenerateError> {
        let mut drafts = Vec::new();
        while drafts.len() < strategy.beam {
            self.meter.spend(1)?;
            let mut board = self.dice.empty_board(self.width, self.height);
            let direction = Direction::ALL[self.dice.below(4)];
            let squares: Vec<Square> = run_up(&board, board.goal(), direction).collect();
            let choices = if strategy.short_slides { squares.len().min(3) } else { squares.len() };
            if let Some(&from) = squares.get(self.dice.below(choices)) {
                board.stop_stone(from, from);
                drafts.push(Draft::new(board, vec![direction]));
            }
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
            if best.as_ref().is_none_or(|best| throws >= best.route.len()) {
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
                for (slide, from) in run_up(board, board.start(), direction).enumerate() {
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
        let most_alike = 1 + strategy.beam / 256;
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
            let scope = Scope { max_throws, except: Some(direction), max_nodes: SHORTCUT_NODES };
            let no_shortcut = self.explorer.all_wins(&mut board, scope, |_| false);
            self.meter.spend(self.explorer.nodes)?;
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

/// The squares from which a throw in `direction` would slide freely as far as `end`.
fn run_up(board: &Board, end: Square, direction: Direction) -> impl Iterator<Item = Square> {
    let back = move |&square: &Square| board.neighbour(square, direction.opposite());
    let line = iter::successors(back(&end), back);
    line.take_while(|&square| square != board.goal() && !board.is_block(square))
}
