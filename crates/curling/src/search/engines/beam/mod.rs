//! Beam search: breadth-first search that keeps only the most promising positions after each throw.
//!
//! It finds routes long before the other engines can prove anything about them, and so gives the
//! upper bound. Each pass is wider than the last, and looks only for a route shorter than the best.

mod estimate;
mod spread;

use super::{Bounds, Engine, Finding, Turn};
use crate::search::{
    hash,
    lines::{Aim, Lines, Spot},
};
use crate::{Board, Direction, Route};
use estimate::Estimate;
use spread::{Crowd, Spread};

const FIRST_WIDTH: usize = 24;

/// What a position costs, besides going through its throws.
const NODES_PER_POSITION: i64 = 12;
const HITS_PER_NODE: i64 = 10;

#[derive(Clone, Copy)]
struct Position {
    stone: Spot,
    /// The exclusive or of a number for each broken block, in whatever order (a Zobrist hash).
    hash: u64,
    /// The index of the position before, and the throw from there.
    parent: usize,
    hit: Aim,
    /// The lower, the more promising.
    score: usize,
}

pub struct Beam {
    lines: Lines,
    /// Whether each square is a broken block of the position that is being expanded.
    is_broken: Vec<bool>,
    estimate: Estimate,
    crowd: Crowd,
    memory_limit: usize,
    passes: u64,
    width: usize,
    /// The positions after `depth` throws, and their throws, `depth` for each.
    layer: Vec<Position>,
    hits: Vec<Aim>,
    depth: usize,
    /// How many of the layer have been expanded, and what they lead to.
    expanded: usize,
    children: Vec<Position>,
}

impl Beam {
    pub fn new(board: &Board, memory_limit: usize) -> Self {
        Self {
            lines: Lines::new(board),
            is_broken: vec![false; board.width() * board.height()],
            estimate: Estimate::new(board),
            crowd: Crowd::new(board.width() * board.height()),
            memory_limit,
            passes: 0,
            width: 0,
            layer: Vec::new(),
            hits: Vec::new(),
            depth: 0,
            expanded: 0,
            children: Vec::new(),
        }
    }

    fn begin_pass(&mut self) {
        self.passes += 1;
        self.width = (self.width + self.width / 2).max(FIRST_WIDTH).min(self.memory_limit);
        // Ties are broken by the hash, so a new one makes the pass choose differently.
        let hash = hash::mix(self.passes << 16);
        let hit = Aim { direction: Direction::Up, target: 0 };
        self.layer = vec![Position { stone: self.lines.start, hash, parent: 0, hit, score: 0 }];
        (self.depth, self.expanded) = (0, 0);
        self.children.clear();
    }

    /// Makes the four throws from one position of the layer. Returns the route if one wins.
    fn expand(&mut self, parent: usize) -> Option<Route> {
        let Position { stone, hash, .. } = self.layer[parent];
        let hits = &self.hits[parent * self.depth..][..self.depth];
        hits.iter().for_each(|hit| self.is_broken[usize::from(hit.target)] = true);
        let mut route = None;
        for hit in self.lines.throws(stone, |block| !self.is_broken[usize::from(block)]) {
            let stone = self.lines.rest(hit);
            if stone == self.lines.goal {
                route = Some(hits.iter().chain([&hit]).map(|hit| hit.direction).collect());
            }
            let hash = hash ^ hash::mix(hit.target.into());
            let score = self.estimate.after_hit(stone, hit);
            self.children.push(Position { stone, hash, parent, hit, score });
        }
        hits.iter().for_each(|hit| self.is_broken[usize::from(hit.target)] = false);
        route
    }

    /// A position takes room in two layers, and has up to four children.
    fn bytes_per_position(&self) -> usize {
        2 * (self.depth + 1) * size_of::<Aim>() + 8 * size_of::<Position>()
    }

    /// Makes the best of the children the next layer.
    fn select(&mut self) {
        let mut children = std::mem::take(&mut self.children);
        children
            .sort_unstable_by_key(|it| (it.stone, it.score, it.hash, it.parent, it.hit.direction));
        // Two positions could share a hash. That would lose a candidate, which the beam does anyway.
        children.dedup_by_key(|it| (it.stone, it.hash));
        let spread = [Spread::Novelty, Spread::Light, Spread::Heavy][self.passes as usize % 3];
        for on_one_square in children.chunk_by_mut(|first, second| first.stone == second.stone) {
            self.crowd.clear();
            for child in on_one_square {
                let before = &self.hits[child.parent * self.depth..][..self.depth];
                child.score += self.crowd.join(spread, before.iter().chain([&child.hit]));
            }
        }
        let width = self.width.min(self.memory_limit / self.bytes_per_position()).max(1);
        if children.len() > width {
            children.select_nth_unstable_by_key(width, |it| (it.score, it.hash, it.stone));
            children.truncate(width);
        }
        let mut hits = Vec::with_capacity(children.len() * (self.depth + 1));
        for child in &children {
            hits.extend_from_slice(&self.hits[child.parent * self.depth..][..self.depth]);
            hits.push(child.hit);
        }
        (self.layer, self.hits, self.depth, self.expanded) = (children, hits, self.depth + 1, 0);
    }
}

impl Engine for Beam {
    fn bytes(&self) -> usize {
        self.layer.len() * self.bytes_per_position()
    }

    fn search(&mut self, bounds: &Bounds, fuel: &mut i64) -> Turn<Finding> {
        while *fuel > 0 {
            if self.layer.is_empty() || self.depth >= bounds.longest_useful {
                self.begin_pass();
            }
            *fuel -= NODES_PER_POSITION + self.depth as i64 / HITS_PER_NODE;
            if let Some(route) = self.expand(self.expanded) {
                return Turn::Done(Finding::Route(route));
            }
            self.expanded += 1;
            if self.expanded == self.layer.len() {
                self.select();
            }
        }
        Turn::Paused
    }
}
