//! IDA* on bitboards, with the line and ring bounds and a transposition table.

mod table;

use num_bigint::BigUint;

use super::{Bounds, Engine, Finding, Turn};
use crate::search::{
    bitboard::Bitboard,
    bits::Bits,
    bounds::{LineBound, NEVER, RingBound},
};
use crate::{Board, Direction, Square, Throw};
use table::Table;

/// A position is looked up in the table only if it has this many throws to spare. Below one with
/// fewer, the tree is too small to be worth a look-up.
const TABLE_SLACK: usize = 5;
const NODES_PER_LOOK_UP: i64 = 3;

/// A throw that a block stopped.
#[derive(Clone, Copy)]
struct Node {
    /// The throws before this one.
    depth: usize,
    direction: Direction,
    at: Square,
    broke: Square,
    /// The rings still to be breached after it.
    rings: usize,
    /// No route that begins this way has fewer throws.
    least: usize,
}

pub struct IdaStar<B> {
    board: Bitboard<B>,
    start: Square,
    lines: LineBound,
    rings: RingBound<B>,
    table: Table,
    /// How many throws of the path the table has been told of. It is told only before a look-up,
    /// which most positions never make.
    told: usize,
    /// The most throws that this iteration allows, and the least that any cut-off needed.
    limit: usize,
    next_limit: usize,
    /// Whether the start has yet to be expanded.
    fresh: bool,
    /// The routes that this iteration has found.
    found: u64,
    /// The recursion's stack is kept in these two, so that it can pause and cannot overflow.
    path: Vec<Node>,
    pending: Vec<Node>,
}

impl<B: Bits> IdaStar<B> {
    pub fn new(board: &Board, max_throws: usize, memory_limit: usize) -> Self {
        let bitboard = Bitboard::new(board);
        Self {
            lines: LineBound::new(&bitboard),
            rings: RingBound::new(&bitboard, board.start(), max_throws),
            table: Table::new(board, memory_limit),
            told: 0,
            board: bitboard,
            start: board.start(),
            limit: 0,
            next_limit: NEVER,
            fresh: false,
            found: 0,
            path: Vec::with_capacity(16),
            pending: Vec::with_capacity(32),
        }
    }

    /// Begins an iteration with this limit, unless it is the one under way.
    fn deepen_to(&mut self, limit: usize) {
        if limit == self.limit {
            return;
        }
        self.unwind(0);
        self.pending.clear();
        self.table.clear();
        (self.limit, self.next_limit, self.fresh, self.found) = (limit, NEVER, true, 0);
    }

    /// Searches on to the next throw that wins, if the iteration has another.
    fn resume(&mut self, fuel: &mut i64) -> Turn<Option<Direction>> {
        while *fuel > 0 {
            *fuel -= 1;
            let (at, rings) = if std::mem::take(&mut self.fresh) {
                (self.start, self.rings.rings())
            } else {
                let Some(node) = self.pending.pop() else { return Turn::Done(None) };
                self.unwind(node.depth);
                self.board.toggle(node.broke);
                self.path.push(node);
                if node.least + TABLE_SLACK <= self.limit {
                    *fuel -= NODES_PER_LOOK_UP;
                    self.tell_table(self.path.len());
                    if !self.table.insert(node.at) {
                        continue;
                    }
                }
                (node.at, node.rings)
            };
            if let Some(last) = self.expand(at, rings) {
                self.found += 1;
                self.forget_path();
                return Turn::Done(Some(last));
            }
        }
        Turn::Paused
    }

    /// Takes throws back until `depth` are left, putting their blocks back.
    fn unwind(&mut self, depth: usize) {
        if self.told > depth {
            self.tell_table(depth);
        }
        for node in self.path.drain(depth..) {
            self.board.toggle(node.broke);
        }
    }

    /// Moves the table's position along the path, forwards or back, to just after `depth` throws.
    fn tell_table(&mut self, depth: usize) {
        for node in &self.path[self.told.min(depth)..self.told.max(depth)] {
            self.table.toggle(node.broke);
        }
        self.told = depth;
    }

    /// The positions on a winning path must be searched at each visit, for every route to be counted.
    fn forget_path(&mut self) {
        for depth in 1..=self.path.len() {
            self.tell_table(depth);
            self.table.remove(self.path[depth - 1].at);
        }
    }

    /// Queues the throws that the bounds allow, unless one wins.
    fn expand(&mut self, from: Square, rings: usize) -> Option<Direction> {
        let depth = self.path.len();
        for direction in Direction::ALL.into_iter().rev() {
            match self.board.throw(from, direction) {
                Throw::Goal => return Some(direction),
                Throw::Stopped { at, broke } => {
                    let rings = self.rings.after_breaking(broke, rings);
                    let least = depth + 1 + self.lines.throws_from(at).max(rings + 1);
                    if least <= self.limit {
                        self.pending.push(Node { depth, direction, at, broke, rings, least });
                    } else {
                        self.next_limit = self.next_limit.min(least);
                    }
                }
                Throw::Blocked | Throw::FellOff => {}
            }
        }
        None
    }
}

impl<B: Bits> Engine for IdaStar<B> {
    fn search(&mut self, bounds: &Bounds, fuel: &mut i64) -> Turn<Finding> {
        let bound = self.lines.throws_from(self.start).max(self.rings.rings() + 1);
        if bound > bounds.lower {
            return Turn::Done(Finding::AtLeast(bound));
        }
        self.deepen_to(bounds.lower);
        self.resume(fuel).map(|last| match last {
            Some(last) => {
                Finding::Route(self.path.iter().map(|node| node.direction).chain([last]).collect())
            }
            None => Finding::AtLeast(self.next_limit),
        })
    }

    fn count(&mut self, throws: usize, enough: Option<u64>, fuel: &mut i64) -> Turn<BigUint> {
        self.deepen_to(throws);
        while enough.is_none_or(|enough| self.found < enough) {
            match self.resume(fuel) {
                Turn::Done(Some(_)) => {}
                Turn::Done(None) => break,
                _ => return Turn::Paused,
            }
        }
        Turn::Done(self.found.into())
    }
}
