//! Abstraction refinement: breadth-first search over groups of positions. It suits boards on which
//! the stone can wander for long, and it is the best at proving that there is no route.
//!
//! A *group* is all the positions with the stone on one square that agree about a few *watched*
//! blocks. Of any other block it records only whether it may be standing and whether it may be
//! broken, so a group can do whatever its members can. If the groups cannot win within the limit,
//! no real position can. If they do win, it is often by cheating, and the search is repeated:
//!
//! 1. `pass.rs` searches the groups, forward from the start.
//! 2. `graph.rs` works back from the goal, and keeps only the throws that can still win in time.
//! 3. `flaws.rs` plays some of the winning paths, and finds the blocks that they cheat with most.
//!    The next pass watches those too, and makes only the throws that were kept.

mod flaws;
mod graph;
mod lines;
mod pass;

use super::{Bounds, Engine, Finding, Turn};
use crate::Board;
use graph::Graph;
use lines::Lines;
use pass::Pass;

/// A pass may have this many groups before the limit is lowered. Tests reach it on small boards.
const FIRST_MAX_GROUPS: usize = if cfg!(test) { 10 } else { 30_000 };
/// A lowered limit is at most this far above the lower bound.
const LONGEST_STEP: usize = 8;

pub struct Abstraction {
    lines: Lines,
    pass: Pass,
    passes: u64,
    /// If the best route is far too long, the search for anything shorter prunes little and grows
    /// too large. It then settles for a lower limit, and starts afresh once that is decided.
    lowered_limit: usize,
    max_groups: usize,
    memory_limit: usize,
}

impl Abstraction {
    pub fn new(board: &Board, memory_limit: usize) -> Self {
        let lines = Lines::new(board);
        let (pass, max_groups) = (Pass::first(&lines), FIRST_MAX_GROUPS);
        Self { lines, pass, passes: 0, lowered_limit: usize::MAX, max_groups, memory_limit }
    }

    /// It never rises between fresh starts, so what a pass has dropped is not needed again.
    fn limit(&self, bounds: &Bounds) -> usize {
        self.lowered_limit.min(bounds.longest_useful)
    }

    fn start_afresh(&mut self) {
        self.pass = Pass::first(&self.lines);
        (self.lowered_limit, self.max_groups) = (usize::MAX, self.max_groups.saturating_mul(3));
    }

    /// Learns from a pass that has won, and begins the next. It may come across a real route.
    fn refine(&mut self, bounds: &Bounds, fuel: &mut i64) -> Option<Finding> {
        let gap = self.limit(bounds) - bounds.lower;
        if self.pass.groups.len() > self.max_groups && bounds.best.is_some() && gap > 2 {
            self.lowered_limit = bounds.lower + LONGEST_STEP.min(gap / 2);
        }
        self.passes += 1;
        let limit = self.limit(bounds);
        let verdict = flaws::examine(&self.lines, &self.pass, limit, self.passes, fuel);
        let graph = Graph::of_winning_throws(&self.pass.groups, limit, fuel);
        self.pass = Pass::new(&self.lines, graph, verdict.to_watch);
        verdict.real_route.map(Finding::Route)
    }
}

impl Engine for Abstraction {
    fn search(&mut self, bounds: &Bounds, fuel: &mut i64) -> Turn<Finding> {
        while *fuel > 0 {
            if self.pass.bytes() > self.memory_limit {
                return Turn::Retired;
            }
            let limit = self.limit(bounds);
            let lower = self.pass.lower_bound().min(limit + 1);
            if lower > bounds.lower {
                return Turn::Done(Finding::AtLeast(lower));
            }
            if bounds.lower > limit {
                self.start_afresh();
            } else if !self.pass.is_finished() {
                self.pass.expand_next(&self.lines, limit, fuel);
            } else if let Some(route) = self.refine(bounds, fuel) {
                return Turn::Done(route);
            }
        }
        Turn::Paused
    }
}
