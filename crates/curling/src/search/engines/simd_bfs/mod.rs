//! The first ten throws on a board of contest size: breadth-first search, with many positions
//! handled at once.
//!
//! Such a search meets only a few hundred positions, and written plainly it spends its time on
//! branches that the processor guesses wrong: "is this square a block?". Here no branch depends on
//! a block. A SIMD vector holds 4, 8 or 16 positions side by side, one in each *lane*, and every
//! lane goes through the same steps.
//!
//! The board never changes. A position is the stone's square and a list of the broken blocks, and a
//! *layer* is all the positions after some number of throws:
//!
//! ```text
//!     0 1 2 3    layer 0         layer 1                   layer 2
//!   0 S . . #    stone (0,0) -R- stone (0,2) broke (0,3) -D- enters the goal
//!   1 . . . .                 \
//!   2 . . G .                  D stone (2,0) broke (3,0) -R- enters the goal
//!   3 # . . .
//! ```
//!
//! To make the next layer, a vector of positions is thrown in each direction, and the lanes in
//! which a block stopped the stone are packed together:
//!
//! ```text
//!   lane         0      1         2      3
//!   throw left   stops  falls off stops  blocked     adds lanes 0 and 2 to the next layer
//! ```
//!
//! | File | Job |
//! |---|---|
//! | `position.rs` | a position in each lane, packed into words |
//! | `layer.rs` | the list of positions that one throw reads and the next one fills |
//! | `masks.rs` | a set of squares, as a mask for each row and each column |
//! | `line.rs` | the rules, for a stone in each lane |
//! | `zone.rs` | the one pruning: what is too far from the goal for the last three throws |
//!
//! Nearly every function is `#[inline(always)]`. [`dispatch!`] compiles its body once for each
//! instruction set and picks one at run time, and only inlined code is part of that body.

mod layer;
mod line;
mod masks;
mod position;
#[cfg(test)]
mod tests;
mod zone;

use std::{cmp::Ordering, ops::ControlFlow};

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{Board, Direction, Route, Square};
use layer::Layer;
use line::{Axis, Line};
use masks::SquareSet;
use position::Position;
use zone::Zones;

/// The last throw is made from a position of the stone and nine broken blocks.
pub const MAX_THROWS: usize = position::MAX_BROKEN + 1;

/// With no more positions than this in a layer, finding the zones costs more than they save.
const FEW_POSITIONS: usize = 16;

/// What the caller wants to know.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// Only [`Wins::throws`], so the search may stop at the first win.
    Length,
    /// A shortest route, and how many there are.
    Routes,
}

/// What the first few throws show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    Won(Wins),
    /// No route has fewer throws than this.
    AtLeast(usize),
}

/// The routes of the shortest length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wins {
    pub throws: usize,
    pub count: u64,
    /// Where one of them makes its last throw. The order of a layer depends on the number of
    /// lanes, so the least such position is kept: then every machine gives the same route.
    position: Position,
}

pub struct SimdBfs {
    level: Level,
    /// Each throw reads one of these and fills the other.
    layers: [Layer; 2],
    zones: Zones,
    /// The positions in the layers that the last search began to expand.
    pub nodes: u64,
}

/// What stays the same throughout one search.
struct Task {
    blocks: SquareSet,
    goal: Square,
    limit: usize,
    wanted: Wanted,
}

impl SimdBfs {
    pub fn new(level: Level) -> Self {
        Self { level, layers: Default::default(), zones: Zones::default(), nodes: 0 }
    }

    /// Searches to `limit` throws, or to [`MAX_THROWS`] if that is fewer. On a board that is too
    /// large for it, it searches nothing.
    pub fn search(&mut self, board: &Board, limit: usize, wanted: Wanted) -> Opening {
        self.nodes = 0;
        if limit == 0 || board.width().max(board.height()) > masks::MAX_SIDE {
            return Opening::AtLeast(1);
        }
        let limit = limit.min(MAX_THROWS);
        match dispatch!(self.level, simd => self.run(simd, board, limit, wanted)) {
            ControlFlow::Break(Some(wins)) => Opening::Won(wins),
            _ => Opening::AtLeast(limit + 1),
        }
    }

    /// This is a loop, written out so that the number of broken blocks is a constant in each
    /// round. The compiler can then unroll the loops over them, and keep a position in registers.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, board: &Board, limit: usize, wanted: Wanted) -> Round {
        let task =
            Task { blocks: SquareSet::blocks_of(simd, board), goal: board.goal(), limit, wanted };
        self.layers[0].begin(board.start());
        self.zones.forget();
        self.throw::<S, 0>(simd, &task)?;
        self.throw::<S, 1>(simd, &task)?;
        self.throw::<S, 2>(simd, &task)?;
        self.throw::<S, 3>(simd, &task)?;
        self.throw::<S, 4>(simd, &task)?;
        self.throw::<S, 5>(simd, &task)?;
        self.throw::<S, 6>(simd, &task)?;
        self.throw::<S, 7>(simd, &task)?;
        self.throw::<S, 8>(simd, &task)?;
        self.throw::<S, 9>(simd, &task)
    }

    /// Throws every way from the layer with `BROKEN` broken blocks, and fills the next layer.
    #[inline(always)]
    fn throw<S: Simd, const BROKEN: usize>(&mut self, simd: S, task: &Task) -> Round {
        let [even, odd] = &mut self.layers;
        let (layer, next) = if BROKEN.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        let mut wins = Wins { throws: BROKEN + 1, count: 0, position: Position::GREATEST };
        let throws_left = if wins.throws == MAX_THROWS { 0 } else { task.limit - wins.throws };
        let zone = match throws_left {
            1..=zone::DEPTH if layer.len() > FEW_POSITIONS => {
                Some(self.zones.get(simd, &task.blocks, task.goal, throws_left))
            }
            _ => None,
        };
        self.nodes += layer.len() as u64;

        let mut filler = next.refill(if throws_left > 0 { 4 * layer.len() } else { 0 });
        for first in (0..layer.len()).step_by(S::u32s::LEN) {
            let (positions, in_use) = layer.load::<S, BROKEN>(simd, first);
            let row = Line::of(Axis::Row, &positions, &task.blocks);
            let column = Line::of(Axis::Column, &positions, &task.blocks);

            let winners =
                in_use & (row.has_clear_run_to(task.goal) | column.has_clear_run_to(task.goal));
            if winners.any_true() {
                if task.wanted == Wanted::Length {
                    return Round::Break(Some(wins));
                }
                for lane in (0..S::u32s::LEN).filter(|&lane| winners.test(lane)) {
                    wins.count += 1;
                    wins.position = wins.position.min(positions.lane(lane));
                }
            }
            if throws_left > 0 {
                let [on_row, on_column] = zone::useful_places(zone, &positions, in_use);
                let [left, right] = row.throws(on_row);
                filler.add(&positions, left);
                filler.add(&positions, right);
                let [up, down] = column.throws(on_column);
                filler.add(&positions, up);
                filler.add(&positions, down);
            }
        }
        match (wins.count, filler.finish()) {
            (1.., _) => Round::Break(Some(wins)),
            (0, 0) => Round::Break(None),
            (0, _) => Round::Continue(()),
        }
    }
}

/// Breaks with the wins, or with nothing when no position is left.
type Round = ControlFlow<Option<Wins>>;

impl Wins {
    /// Each throw was aimed at the next block broken, and the last at the goal.
    pub fn route(&self, board: &Board) -> Route {
        let mut stone = board.start();
        let aim = |target: Square| {
            let direction = match (target.row.cmp(&stone.row), target.column.cmp(&stone.column)) {
                (Ordering::Less, _) => Direction::Up,
                (Ordering::Greater, _) => Direction::Down,
                (_, Ordering::Less) => Direction::Left,
                _ => Direction::Right,
            };
            stone = board.neighbour(target, direction.opposite()).unwrap_or(stone);
            direction
        };
        let blocks = (1..self.throws).map(|throw| self.position.square(throw));
        blocks.chain([board.goal()]).map(aim).collect()
    }
}
