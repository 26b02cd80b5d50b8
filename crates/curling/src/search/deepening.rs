//! Depth-first search on bitboards, cut off by the line and ring bounds.

use super::{
    bitboard::Bitboard,
    bits::Bits,
    line_bound::{LineBound, NEVER},
    ring_bound::RingBound,
};
use crate::{Board, Direction, Route, Square, Throw};

pub enum Event {
    Found(Route),
    Exhausted { next: usize },
    Paused,
}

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
            path: Vec::with_capacity(16),
            pending: Vec::with_capacity(32),
        }
    }

    pub fn bound(&self) -> usize {
        self.lines.throws_from(self.start).max(self.rings.rings() + 1)
    }

    pub fn restart(&mut self, limit: usize) {
        self.unwind(0);
        self.pending.clear();
        (self.limit, self.next_limit, self.fresh) = (limit, NEVER, true);
    }

    pub fn resume(&mut self, fuel: &mut u64) -> Event {
        while *fuel > 0 {
            let (at, rings) = if std::mem::take(&mut self.fresh) {
                (self.start, self.rings.rings())
            } else if let Some(node) = self.pending.pop() {
                self.unwind(node.depth);
                self.board.toggle(node.broke);
                self.path.push(node);
                (node.at, node.rings)
            } else {
                return Event::Exhausted { next: self.next_limit };
            };
            *fuel -= 1;
            if let Some(last) = self.expand(at, rings) {
                let throws = self.path.iter().map(|node| node.direction);
                return Event::Found(throws.chain([last]).collect());
            }
        }
        Event::Paused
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
