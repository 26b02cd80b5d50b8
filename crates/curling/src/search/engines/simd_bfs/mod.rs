//! The first dozen throws or so: breadth-first search, with many positions handled at once.
//!
//! A contest board has only a few hundred positions, and a plain search spends its time on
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
//! Once a layer has a dozen positions, the search *looks ahead* from it: it makes the next few
//! throws with only the positions that are near enough to the goal, which are few. If none wins, it
//! goes back to the whole layer, and looks ahead again from a later one.
//!
//! | File | Job |
//! |---|---|
//! | `packing.rs` | a position in each lane, packed into words |
//! | `layer.rs` | the list of positions that one throw reads and the next one fills |
//! | `masks.rs` | a set of squares, as a mask for each row and each column |
//! | `line.rs` | the rules, for a stone in each lane |
//! | `zone.rs` | the one pruning: what is too far from the goal for the last few throws |
//!
//! Nearly every function is `#[inline(always)]`. [`dispatch!`] compiles its body once for each
//! instruction set and picks one at run time, and only inlined code is part of that body. That is
//! also why the loops are plain: the compiler may leave `zip` or `map` out of line, which is slow.

mod layer;
mod line;
mod masks;
mod packing;
#[cfg(test)]
mod tests;
mod zone;

use std::{cmp::Ordering, ops::ControlFlow};

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{
    Board, Direction, Route, Square, contest,
    search::{budget::Budget, engines::NEVER},
};
use layer::Layer;
use line::{Line, Throws};
use masks::{Flags, SquareSet};
use zone::Zone;

/// With no more positions than this in a layer, for each word of a line, zones cost more than they
/// save.
const FEW_POSITIONS: usize = 12;
/// Each look ahead goes at least this many throws further than the last.
const STRIDE: usize = 2;
/// A search that is within this many throws of its limit is finished, however large its layers.
const NEAR: usize = 4;
/// Each broken block slows every later throw. So when this many throws have left only one position,
/// the search starts afresh from it.
const FORCED: usize = if cfg!(test) { 2 } else { 16 };

/// What the caller wants to know.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// Only [`Wins::throws`], so the search may stop at the first win.
    Length,
    /// A shortest route, and how many there are.
    Routes,
}

/// What the first few throws show.
#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Won(Wins),
    /// No route has fewer throws than this.
    AtLeast(usize),
}

/// The routes of the shortest length.
#[derive(Clone, Debug, PartialEq)]
pub struct Wins {
    pub throws: usize,
    pub count: u64,
    pub route: Route,
}

pub struct SimdBfs {
    level: Level,
    /// The last whole layer, and two that the throws ahead of it read and fill in turn.
    layers: [Layer; 3],
    /// Room for the zones of each size of board, so that a small board allocates nothing.
    zones: (Vec<Zone<1>>, Vec<Zone<2>>, Vec<Zone<4>>, Vec<Zone<8>>),
}

/// One search, of a board whose lines take `WORDS` words.
struct Search<'a, const WORDS: usize> {
    board: &'a Board,
    /// The blocks that every route breaks first, in order, and those that stand after that.
    forced: Vec<Square>,
    blocks: SquareSet<WORDS>,
    /// Zones 1 to `widest` have been found. Many boards are won before any is needed.
    zones: &'a mut Vec<Zone<WORDS>>,
    widest: usize,
    wanted: Wanted,
    budget: &'a mut Budget,
}

impl SimdBfs {
    pub fn new(level: Level) -> Self {
        Self { level, layers: Default::default(), zones: Default::default() }
    }

    /// Searches to `limit` throws. Past the first ten it stops sooner, if the `budget` runs out or
    /// the layers grow too large.
    pub fn search(
        &mut self,
        board: &Board,
        limit: usize,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Opening {
        let Self { level, layers, zones } = self;
        let request = (board, limit, wanted);
        match board.width().max(board.height()).div_ceil(32) {
            1 => Search::open(request, *level, layers, &mut zones.0, budget),
            2 => Search::open(request, *level, layers, &mut zones.1, budget),
            3 | 4 => Search::open(request, *level, layers, &mut zones.2, budget),
            _ => Search::open(request, *level, layers, &mut zones.3, budget),
        }
    }
}

impl<const WORDS: usize> Search<'_, WORDS> {
    fn open(
        (board, limit, wanted): (&Board, usize, Wanted),
        level: Level,
        layers: &mut [Layer; 3],
        zones: &mut Vec<Zone<WORDS>>,
        budget: &mut Budget,
    ) -> Opening {
        let (forced, blocks) = (Vec::new(), SquareSet::empty(board));
        let mut search = Search { board, forced, blocks, zones, widest: 0, wanted, budget };
        match dispatch!(level, simd => search.run(simd, layers, limit)) {
            ControlFlow::Break(opening) => opening,
            ControlFlow::Continue(searched) => Opening::AtLeast(searched + 1),
        }
    }

    /// Breaks as [`Search::throw`] does, or else returns a number of throws that is too few.
    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        layers: &mut [Layer; 3],
        limit: usize,
    ) -> ControlFlow<Opening, usize> {
        self.blocks.add_blocks(simd, self.board);
        let [mut whole, mut next, mut spare] = layers.each_mut();
        whole.begin::<WORDS>(self.board.start());
        let mut searched = 0;
        while searched < limit {
            // The larger the layer, the more zones are worth finding.
            let (throws, size) = (self.next_throw(whole), whole.len / WORDS);
            let zones = if size > FEW_POSITIONS { (size.ilog2() as usize + 5) / 2 } else { 0 };
            let horizon = limit.min(throws + zones);
            if horizon == limit || horizon >= searched + STRIDE {
                if horizon - throws > self.widest {
                    let numbers = self.widest + 1..horizon - throws + 1;
                    if self.zones.try_reserve(numbers.end.saturating_sub(self.zones.len())).is_err()
                    {
                        break;
                    }
                    zone::find(simd, self.zones, self.board, &self.blocks, numbers);
                    self.widest = horizon - throws;
                }
                for throw in throws..horizon + 1 {
                    let layer = if throw == throws { &*whole } else { &*spare };
                    self.throw(simd, layer, next, Some(horizon - throw))?;
                    (next, spare) = (spare, next);
                    if spare.len == 0 {
                        break;
                    }
                }
                searched = horizon;
            }
            if searched == limit || self.should_stop(whole, searched, limit) {
                break;
            }
            self.throw(simd, whole, next, None)?;
            (whole, next) = (next, whole);
            searched = if whole.len == 0 { NEVER } else { searched.max(throws) };
            if whole.broken >= FORCED && whole.len == 1 {
                self.start_from(whole);
            }
        }
        ControlFlow::Continue(searched)
    }

    /// The number of the throw from `layer`, counted from 1.
    fn next_throw(&self, layer: &Layer) -> usize {
        self.forced.len() + layer.broken + 1
    }

    /// Takes the blocks that the only position of `layer` has broken off the board.
    fn start_from(&mut self, layer: &mut Layer) {
        for block in layer.blocks::<WORDS>(0) {
            self.blocks.flip(block);
            self.forced.push(block);
        }
        layer.begin::<WORDS>(layer.square::<WORDS>(0, 0));
        self.widest = 0;
    }

    /// Whether the budget has run out, or the other engines will do better from here. Layers that
    /// grow slowly are worth following, and so are those of a board with many blocks.
    #[inline(always)]
    fn should_stop(&mut self, layer: &Layer, searched: usize, limit: usize) -> bool {
        if searched < contest::MAX_THROWS {
            return false;
        }
        let percent =
            || 100 * self.board.count_blocks() / (self.board.width() * self.board.height());
        let is_crowded = layer.len > FEW_POSITIONS && layer.len > percent() * layer.broken * WORDS;
        self.budget.check(searched + 1, None).is_break() || is_crowded && limit > searched + NEAR
    }

    /// Throws every way from `layer`, and fills `next`: with only the positions that may win in
    /// `throws_left` more, if that is given. Breaks if a throw wins, or `next` would be too large.
    #[inline(always)]
    fn throw<S: Simd>(
        &mut self,
        simd: S,
        layer: &Layer,
        next: &mut Layer,
        throws_left: Option<usize>,
    ) -> ControlFlow<Opening> {
        let (goal, is_last) = (self.board.goal(), throws_left == Some(0));
        let zone = throws_left.filter(|_| !is_last).map(|left| &self.zones[left]);
        if !next.clear::<WORDS>(layer.broken + 1, if is_last { 0 } else { 4 * layer.len }) {
            return ControlFlow::Break(Opening::AtLeast(self.next_throw(layer)));
        }
        // A position with many broken blocks is more work.
        self.budget.spend((layer.len * (1 + layer.broken / 16)) as u64);
        let mut winners = Vec::new();
        for vector in 0..layer.len.div_ceil(S::u32s::LEN) {
            let first = vector * S::u32s::LEN;
            let positions = layer.positions::<S, WORDS>(simd, first);
            let ([row, column], is_inside) =
                Line::through(&positions, &self.blocks, zone.map(|it| &it.squares));
            let wins = row.has_clear_run_to(goal) | column.has_clear_run_to(goal);
            let mut lanes = (wins & positions.in_use.simd_lt(0)).to_bitmask();
            if lanes != 0 && self.wanted == Wanted::Length {
                let wins = Wins { throws: self.next_throw(layer), count: 1, route: Route::new() };
                return ControlFlow::Break(Opening::Won(wins));
            }
            while lanes != 0 {
                winners.push(first + lanes.trailing_zeros() as usize);
                lanes &= lanes - 1;
            }
            if !is_last {
                next.add(
                    &positions,
                    useful_throws([row, column], positions.in_use, zone, is_inside),
                );
            }
        }
        match winners.is_empty() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(Opening::Won(self.wins(layer, &winners))),
        }
    }

    /// The order of a layer depends on the number of lanes, so the route is that of the least
    /// position: then every machine gives the same one.
    fn wins(&self, layer: &Layer, winners: &[usize]) -> Wins {
        let words = |&index: &usize| layer.words::<WORDS>(index);
        let least = *winners
            .iter()
            .min_by(|one, other| words(one).cmp(words(other)))
            .expect("there is a winner");
        let blocks = self.forced.iter().copied().chain(layer.blocks::<WORDS>(least));
        let route = route_through(self.board, blocks);
        Wins { throws: route.len(), count: winners.len() as u64, route }
    }
}

/// The throws that a block stops. If there is a `zone` to keep to, a throw must be useful for it,
/// unless a block that was broken earlier `is_inside`.
#[inline(always)]
fn useful_throws<S: Simd, const WORDS: usize>(
    [row, column]: [Line<S>; 2],
    in_use: Flags<S>,
    zone: Option<&Zone<WORDS>>,
    is_inside: Flags<S>,
) -> [Throws<S>; 4] {
    let [mut on_row, mut on_column] = [[in_use; 2]; 2];
    if let Some(Zone { useful, .. }) = zone {
        let (row, column) = (row.throws_end_in(useful), column.throws_end_in(useful));
        for way in 0..2 {
            on_row[way] &= is_inside | row[way];
            on_column[way] &= is_inside | column[way];
        }
    }
    let ([left, right], [up, down]) = (row.throws(on_row), column.throws(on_column));
    [left, right, up, down]
}

/// The route whose throws break these `blocks`, and then enter the goal.
fn route_through(board: &Board, blocks: impl Iterator<Item = Square>) -> Route {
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
    blocks.chain([board.goal()]).map(aim).collect()
}
