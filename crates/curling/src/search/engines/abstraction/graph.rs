//! What one pass hands to the next: the throws between its groups that can still win in time.
//!
//! Each group of the next pass is part of one of these, and can do no more than the whole. So a
//! throw that is of no use to the whole need not be tried from the part.

use std::{collections::VecDeque, sync::Arc};

use super::pass::{GOAL, Group, START};
use crate::Direction;
use crate::search::lines::{Aim, Lines, Spot};

const NODES_PER_EDGE: i64 = 3;

#[derive(Clone, Copy)]
pub struct Edge {
    pub aim: Aim,
    /// The group that it leads to.
    pub to: u32,
    /// No win that begins with this throw has fewer throws.
    pub to_win: u32,
}

pub struct Graph {
    pub start: u32,
    pub goal: u32,
    /// Each group's throws, by direction and then nearest first. `None` until they are asked for.
    edges: Vec<Option<Arc<[Edge]>>>,
    pub bytes: usize,
}

impl Graph {
    /// Before the first pass: a group for each square, from which a throw may hit any block in line.
    pub fn of_squares(lines: &Lines) -> Self {
        let edges = vec![None; lines.squares()];
        Self { start: lines.start.into(), goal: lines.goal.into(), edges, bytes: 0 }
    }

    /// Breadth-first search backward from the goal. A throw is kept if the throws before it was
    /// first possible, and those from it to the goal, come to no more than `limit`.
    pub fn of_winning_throws(groups: &[Group], limit: usize, fuel: &mut i64) -> Self {
        let mut edges = vec![Vec::new(); groups.len()];
        let mut queue = VecDeque::from([(GOAL, 1)]);
        while let Some((to, to_win)) = queue.pop_front() {
            let arrivals = &groups[to as usize].arrivals;
            *fuel -= NODES_PER_EDGE * arrivals.len() as i64;
            for arrival in arrivals.iter().filter(|it| (it.after + to_win) as usize <= limit) {
                let edges = &mut edges[arrival.from as usize];
                if edges.is_empty() {
                    queue.push_back((arrival.from, to_win + 1));
                }
                edges.push(Edge { aim: arrival.aim, to, to_win });
            }
        }
        let mut bytes = 0;
        let sorted = |(mut edges, group): (Vec<Edge>, &Group)| {
            edges
                .sort_unstable_by_key(|it| (it.aim.direction, it.aim.target.abs_diff(group.stone)));
            bytes += 48 + size_of_val(&edges[..]);
            Some(edges.into())
        };
        let edges = edges.into_iter().zip(groups).map(sorted).collect();
        Self { start: START, goal: GOAL, edges, bytes }
    }

    pub fn groups(&self) -> usize {
        self.edges.len()
    }

    /// The throws from a group, whose stone is on `stone`.
    pub fn edges(&mut self, group: u32, stone: Spot, lines: &Lines) -> Arc<[Edge]> {
        let edges = self.edges[group as usize].get_or_insert_with(|| {
            let aims = Direction::ALL.into_iter().flat_map(|direction| {
                lines.ahead(stone, direction).map(move |target| Aim { direction, target })
            });
            let edges = aims.map(|aim| Edge { aim, to: lines.rest(aim).into(), to_win: 1 });
            // A block that touches the stone forbids the throw.
            let edges: Arc<[Edge]> = edges.filter(|edge| edge.to != u32::from(stone)).collect();
            self.bytes += 48 + size_of_val(&edges[..]);
            edges
        });
        Arc::clone(edges)
    }
}
