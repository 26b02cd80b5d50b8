//! The first ten throws on a board of contest size: breadth-first search, a vector of positions at
//! a time. A position costs so little this way that only the cheapest bound is worth computing.

mod axis;
mod layer;
#[cfg(test)]
mod tests;

use std::{cmp::Ordering, ops::ControlFlow};

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{Board, Direction, Route, Square};
use axis::Axis;
use layer::{Layer, Position, Positions, unpack};

/// The last throw is made from a position of the stone and nine broken blocks.
pub const MAX_THROWS: usize = layer::MAX_SQUARES;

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
    /// Where one of them makes its last throw. It is the least, so that lane width does not decide.
    position: Position,
}

pub struct SimdBfs {
    level: Level,
    layers: [Layer; 2],
    /// The positions in the layers that the last search began to expand.
    pub nodes: u64,
}

impl SimdBfs {
    pub fn new(level: Level) -> Self {
        Self { level, layers: Default::default(), nodes: 0 }
    }

    /// Searches to `limit` throws, or to [`MAX_THROWS`] if that is fewer. On a board that is too
    /// large for it, it searches nothing.
    pub fn search(&mut self, board: &Board, limit: usize, wanted: Wanted) -> Opening {
        self.nodes = 0;
        if board.width().max(board.height()) > axis::MAX_SIDE {
            return Opening::AtLeast(1);
        }
        let (limit, all) = (limit.min(MAX_THROWS), wanted == Wanted::Routes);
        let stop = dispatch!(self.level, simd => self.run(simd, board, limit, all));
        stop.break_value().flatten().map_or(Opening::AtLeast(limit + 1), Opening::Won)
    }

    /// Each throw has code of its own, which looks at just the blocks broken before it.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, board: &Board, limit: usize, all: bool) -> Stop {
        let search =
            Search { axes: Axis::rows_and_columns(simd, board), start: board.start(), limit, all };
        self.throw::<S, 1>(simd, &search)?;
        self.throw::<S, 2>(simd, &search)?;
        self.throw::<S, 3>(simd, &search)?;
        self.throw::<S, 4>(simd, &search)?;
        self.throw::<S, 5>(simd, &search)?;
        self.throw::<S, 6>(simd, &search)?;
        self.throw::<S, 7>(simd, &search)?;
        self.throw::<S, 8>(simd, &search)?;
        self.throw::<S, 9>(simd, &search)?;
        self.throw::<S, MAX_THROWS>(simd, &search)
    }

    /// Makes throw number `THROW` from every position of one layer, and fills the other.
    #[inline(always)]
    fn throw<S: Simd, const THROW: usize>(&mut self, simd: S, search: &Search) -> Stop {
        let Search { axes: [rows, columns], start, limit, all } = search;
        let [even, odd] = &mut self.layers;
        let (from, to) = if THROW % 2 == 1 { (even, odd) } else { (odd, even) };
        let Some(throws_left) = limit.checked_sub(THROW) else { return Stop::Break(None) };
        let len = if THROW == 1 { 1 } else { from.len() };
        self.nodes += len as u64;
        let mut wins = Wins { throws: THROW, count: 0, position: [u32::MAX; _] };
        let mut room = to.refill(THROW + 1, if throws_left > 0 { 4 * len } else { 0 });
        for first in (0..len).step_by(S::u32s::LEN) {
            let positions = if THROW == 1 {
                Positions::start(simd, *start)
            } else {
                from.load(simd, THROW, first)
            };
            let row = rows.lines(simd, positions, THROW - 1);
            let column = columns.lines(simd, positions, THROW - 1);
            let winners = row.wins() | column.wins();
            if winners.any_true() {
                if !all {
                    return Stop::Break(Some(wins));
                }
                for lane in (0..S::u32s::LEN).filter(|&lane| winners.test(lane)) {
                    wins.count += 1;
                    wins.position = wins.position.min(positions.lane(lane));
                }
            }
            if THROW < MAX_THROWS && throws_left > 0 {
                let ([left, right], [up, down]) =
                    (row.throws(throws_left), column.throws(throws_left));
                room.put(positions.after(THROW, up.at, up.broke), up.goes_on);
                room.put(positions.after(THROW, down.at, down.broke), down.goes_on);
                room.put(positions.after(THROW, left.at, left.broke), left.goes_on);
                room.put(positions.after(THROW, right.at, right.broke), right.goes_on);
            }
        }
        if wins.count > 0 || room.finish(simd) == 0 {
            return Stop::Break((wins.count > 0).then_some(wins));
        }
        Stop::Continue(())
    }
}

struct Search {
    axes: [Axis; 2],
    start: Square,
    limit: usize,
    all: bool,
}

/// Breaks once the search has its answer.
type Stop = ControlFlow<Option<Wins>>;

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
        let blocks = (1..self.throws).map(|throw| unpack(self.position, throw));
        blocks.chain([board.goal()]).map(aim).collect()
    }
}
