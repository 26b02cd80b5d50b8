//! Finding shortest routes.

mod bitboard;
mod bits;
mod deepening;
mod engine;
mod exhaustive;
mod landmarks;
mod line_bound;
mod memo;
mod meter;
mod outcome;
mod relaxed;
mod ring_bound;
mod team;

use std::ops::ControlFlow;

pub use outcome::{OptimalRoutes, Outcome, Progress, RouteCount};

use crate::{Board, Route, contest};
use bits::Wide;
use meter::Meter;
use team::{Limits, Team};

/// Finds shortest routes, exactly.
pub struct Solver {
    limits: Limits,
    meter: Meter,
}

impl Solver {
    /// The default for [`Solver::memory_limit`]: 512 MiB.
    pub const DEFAULT_MEMORY_LIMIT: usize = 512 << 20;

    /// A solver for routes of at most `max_throws`, or of any length.
    pub fn new(max_throws: Option<usize>) -> Self {
        let max_throws = max_throws.unwrap_or(usize::MAX).min(engine::NEVER - 1);
        let limits = Limits { max_throws, memory: Self::DEFAULT_MEMORY_LIMIT };
        Self { limits, meter: Meter::default() }
    }

    /// A solver with the contest's limit of 10 throws.
    pub fn contest() -> Self {
        Self::new(Some(contest::MAX_THROWS))
    }

    /// A solver with no limit on throws.
    pub fn unlimited() -> Self {
        Self::new(None)
    }

    /// Gives up on a board after about this many [nodes](Solver::nodes).
    #[must_use]
    pub fn node_budget(mut self, nodes: u64) -> Self {
        self.meter.budget = Some(nodes);
        self
    }

    /// Caps the tables that grow during a search. At the cap it goes on, more slowly.
    #[must_use]
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.limits.memory = bytes;
        self
    }

    /// Calls `observer` about once a millisecond during a long search. `Break` cancels the search.
    #[must_use]
    pub fn on_progress(
        mut self,
        observer: impl FnMut(Progress) -> ControlFlow<()> + Send + 'static,
    ) -> Self {
        self.meter.observer = Some(Box::new(observer));
        self
    }

    /// The work that the last search did, in positions examined.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    /// A shortest route.
    pub fn solve(&mut self, board: &Board) -> Outcome<Route> {
        self.search(board, Some(1)).map(|found| found.route)
    }

    /// The length of a shortest route.
    pub fn fewest_throws(&mut self, board: &Board) -> Outcome<usize> {
        self.solve(board).map(|route| route.len())
    }

    /// A shortest route, and how many there are.
    pub fn count_routes(&mut self, board: &Board) -> Outcome<OptimalRoutes> {
        self.search(board, None)
    }

    /// As [`Solver::count_routes`], but counts no further than `enough`. 2 tests for uniqueness.
    pub fn count_routes_up_to(&mut self, board: &Board, enough: u64) -> Outcome<OptimalRoutes> {
        self.search(board, Some(enough.max(1)))
    }

    fn search(&mut self, board: &Board, enough: Option<u64>) -> Outcome<OptimalRoutes> {
        self.meter.reset();
        let (limits, meter) = (self.limits, &mut self.meter);
        if board.width().max(board.height()) <= u32::BITS as usize {
            Team::<u32>::new(board, limits, meter).search(enough)
        } else {
            Team::<Wide>::new(board, limits, meter).search(enough)
        }
    }
}
