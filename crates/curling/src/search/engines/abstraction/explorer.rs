//! A quick search of real positions, along the throws that a pass has kept. It often finds a
//! shortest route, and otherwise shows where the stone can really go. It proves nothing.
//!
//! It is a breadth-first search that keeps a position only if it is *novel*: some block is standing,
//! or broken, as in no earlier position of its group. That leaves a few dozen in each group.

use std::collections::VecDeque;

use super::{graph::Graph, maybe::Maybe};
use crate::{
    Route,
    search::lines::{Lines, Spot},
};

const NODES_PER_POSITION: i64 = 14;

struct Position {
    stone: Spot,
    group: u32,
    /// Nothing is in doubt here: each block is either standing or broken.
    blocks: Vec<Maybe>,
    route: Route,
}

pub struct Explorer {
    pub graph: Graph,
    /// Whether the stone has rested on each square.
    pub is_reached: Vec<bool>,
    queue: VecDeque<Position>,
    /// For each group, the blocks as its positions have had them.
    seen: Vec<Vec<Maybe>>,
    bytes_left: usize,
}

impl Explorer {
    /// It stops early if its positions come to so many `bytes`.
    pub fn new(lines: &Lines, graph: Graph, bytes: usize) -> Self {
        let (blocks, route) = (Maybe::all_standing(lines), Route::new());
        Self {
            is_reached: vec![false; lines.squares()],
            queue: [Position { stone: lines.start, group: graph.start, blocks, route }].into(),
            seen: vec![Vec::new(); graph.groups()],
            bytes_left: bytes,
            graph,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.queue.is_empty() || self.bytes_left == 0
    }

    /// Makes the throws from one more position. Returns a route within `limit`, if one wins.
    pub fn expand_next(&mut self, lines: &Lines, limit: usize, fuel: &mut i64) -> Option<Route> {
        let from = self.queue.pop_front()?;
        *fuel -= NODES_PER_POSITION + from.blocks.len() as i64;
        let edges = self.graph.edges(from.group, from.stone, lines);
        let stands = |block| Maybe::stands(&from.blocks, lines.number(block));
        for hit in lines.throws(from.stone, stands) {
            let edge = edges.iter().find(|edge| edge.aim.target == hit.target);
            let Some(edge) = edge.filter(|it| from.route.len() + it.to_win as usize <= limit)
            else {
                continue;
            };
            let route = || from.route.iter().copied().chain([hit.direction]).collect();
            if hit.target == lines.goal {
                return Some(route());
            }
            let (stone, mut blocks) = (lines.rest(hit), from.blocks.clone());
            Maybe::slide_into(&mut blocks, lines.number(hit.target));
            self.is_reached[usize::from(stone)] = true;
            let seen = &mut self.seen[edge.to as usize];
            seen.resize(blocks.len(), Maybe::default());
            if Maybe::merge(seen, &blocks) {
                let bytes = size_of::<Position>() + size_of_val(&blocks[..]) + from.route.len();
                self.bytes_left = self.bytes_left.saturating_sub(bytes);
                self.queue.push_back(Position { stone, group: edge.to, blocks, route: route() });
            }
        }
        None
    }
}
