//! Depth-first search on bitboards, cut off by the line and ring bounds.

use num_bigint::BigUint;

use super::{
    bitboard::Bitboard,
    bits::Bits,
    engine::{Counter, Engine, NEVER, Report},
    line_bound::LineBound,
    ring_bound::RingBound,
};
use crate::{Board, Direction, Square, Throw};

/// A throw that a block stopped.
#[derive(Clone, Copy)]
struct Node {
    depth: usize,
    direction: Direction,
    at: Square,
    broke: Square,
    rings: usize,
}

pub struct Deepening<B> {
    board: Bitboard<B>,
    start: Square,
    lines: LineBound,
    rings: RingBound<B>,
    limit: usize,
    next_limit: usize,
    fresh: bool,
    found: u64,
    path: Vec<Node>,
    pending: Vec<Node>,
}

impl<B: Bits> Deepening<B> {
    pub fn new(board: &Board, most: usize) -> Self {
        let bitboard = Bitboard::new(board);
        Self {
            lines: LineBound::new(&bitboard),
            rings: RingBound::new(&bitboard, board.start(), most),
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

    fn restart(&mut self, limit: usize) {
        self.unwind(0);
        self.pending.clear();
        (self.limit, self.next_limit, self.fresh, self.found) = (limit, NEVER, true, 0);
    }

    /// Searches on until a throw wins, `pending` is empty or the fuel is gone.
    fn resume(&mut self, fuel: &mut i64) -> Option<Direction> {
        while *fuel > 0 {
            let (at, rings) = if std::mem::take(&mut self.fresh) {
                (self.start, self.rings.rings())
            } else {
                let node = self.pending.pop()?;
                self.unwind(node.depth);
                self.board.toggle(node.broke);
                self.path.push(node);
                (node.at, node.rings)
            };
            *fuel -= 1;
            if let Some(last) = self.expand(at, rings) {
                self.found += 1;
                return Some(last);
            }
        }
        None
    }

    fn unwind(&mut self, depth: usize) {
        for node in self.path.drain(depth..) {
            self.board.toggle(node.broke);
        }
    }

    fn expand(&mut self, from: Square, rings: usize) -> Option<Direction> {
        let depth = self.path.len();
        for direction in Direction::ALL.into_iter().rev() {
            match self.board.throw(from, direction) {
                Throw::Goal => return Some(direction),
                Throw::Stopped { at, broke } => {
                    let rings = self.rings.after_breaking(broke, rings);
                    let least = depth + 1 + self.lines.throws_from(at).max(rings + 1);
                    if least <= self.limit {
                        self.pending.push(Node { depth, direction, at, broke, rings });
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

impl<B: Bits> Engine for Deepening<B> {
    fn search(&mut self, at_least: usize, fuel: &mut i64) -> Report {
        let bound = self.lines.throws_from(self.start).max(self.rings.rings() + 1);
        if bound > at_least {
            return Report::AtLeast(bound);
        }
        if self.limit != at_least {
            self.restart(at_least);
        }
        match self.resume(fuel) {
            Some(last) => {
                Report::Route(self.path.iter().map(|node| node.direction).chain([last]).collect())
            }
            None if self.pending.is_empty() && !self.fresh => Report::AtLeast(self.next_limit),
            None => Report::Paused,
        }
    }
}

impl<B: Bits> Counter for Deepening<B> {
    fn count(&mut self, throws: usize, enough: Option<u64>, fuel: &mut i64) -> Option<BigUint> {
        if self.limit != throws {
            self.restart(throws);
        }
        while Some(self.found) < enough.or(Some(u64::MAX)) && self.resume(fuel).is_some() {}
        (Some(self.found) >= enough.or(Some(u64::MAX)) || self.pending.is_empty() && !self.fresh)
            .then(|| self.found.into())
    }
}
