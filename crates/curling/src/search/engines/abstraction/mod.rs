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
//! 3. `explorer.rs` follows those throws by the real rules, and may find a route.
//! 4. `flaws.rs` plays some of the winning paths, and finds the blocks that they cheat with most.
//!    The next pass watches those too, and makes only the throws that were kept.

mod explorer;
mod flaws;
mod graph;
mod maybe;
mod pass;

use super::{Bounds, Engine, Finding, Turn};
use crate::{Board, Route, search::lines::Lines};
use explorer::Explorer;
use graph::Graph;
use pass::Pass;

/// A pass may have this many groups before the limit is lowered. Tests reach it on small boards.
const FIRST_MAX_GROUPS: usize = if cfg!(test) { 10 } else { 30_000 };
/// A lowered limit is at most this far above the lower bound.
const LONGEST_STEP: usize = 8;
/// The explorer may take as much memory as the pass before it, and this much more.
const EXPLORER_BYTES: usize = 4 << 20;

pub struct Abstraction {
    lines: Lines,
    pass: Pass,
    passes: u64,
    /// It runs between one pass and the next.
    explorer: Option<Explorer>,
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
        Self {
            explorer: None,
            lines,
            pass,
            passes: 0,
            lowered_limit: usize::MAX,
            max_groups,
            memory_limit,
        }
    }

    /// It never rises between fresh starts, so what a pass has dropped is not needed again.
    fn limit(&self, bounds: &Bounds) -> usize {
        self.lowered_limit.min(bounds.longest_useful)
    }

    fn start_afresh(&mut self) {
        (self.pass, self.explorer) = (Pass::first(&self.lines), None);
        (self.lowered_limit, self.max_groups) = (usize::MAX, self.max_groups.saturating_mul(3));
    }

    /// Does the next piece of the work that follows a pass which has won. It may find a route.
    fn refine(&mut self, bounds: &Bounds, fuel: &mut i64) -> Option<Route> {
        let limit = self.limit(bounds);
        let Some(mut explorer) = self.explorer.take() else {
            let gap = limit - bounds.lower;
            if self.pass.groups.len() > self.max_groups && bounds.best.is_some() && gap > 2 {
                self.lowered_limit = bounds.lower + LONGEST_STEP.min(gap / 2);
            }
            let graph = Graph::of_winning_throws(&self.pass.groups, self.limit(bounds), fuel);
            let bytes = self.pass.bytes() + EXPLORER_BYTES.min(self.memory_limit);
            self.explorer = Some(Explorer::new(&self.lines, graph, bytes));
            return None;
        };
        while *fuel > 0 && !explorer.is_finished() {
            // A route lowers the limit, so the graph is then made again, with fewer throws.
            if let Some(route) = explorer.expand_next(&self.lines, limit, fuel) {
                return Some(route);
            }
        }
        if !explorer.is_finished() {
            self.explorer = Some(explorer);
            return None;
        }
        self.passes += 1;
        let Explorer { graph, is_reached, .. } = explorer;
        let verdict =
            flaws::examine(&self.lines, &self.pass, &is_reached, limit, self.passes, fuel);
        self.pass = Pass::new(&self.lines, graph, verdict.to_watch);
        verdict.real_route
    }
}

impl Engine for Abstraction {
    fn bytes(&self) -> usize {
        self.pass.bytes() * (1 + usize::from(self.explorer.is_some()))
    }

    fn search(&mut self, bounds: &Bounds, fuel: &mut i64) -> Turn<Finding> {
        while *fuel > 0 {
            if self.bytes() > self.memory_limit {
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
                return Turn::Done(Finding::Route(route));
            }
        }
        Turn::Paused
    }
}
