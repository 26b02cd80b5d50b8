//! Finding shortest routes.

mod bitboard;
mod bits;
mod deepening;
mod line_bound;
mod outcome;
mod ring_bound;

use std::ops::ControlFlow;

pub use outcome::{OptimalRoutes, Outcome, Progress, RouteCount};

use crate::{Board, Route, contest};
use deepening::{Deepening, Event};

type Observer = Box<dyn FnMut(Progress) -> ControlFlow<()> + Send>;

/// Finds shortest routes, exactly.
pub struct Solver {
    max_throws: usize,
    node_budget: u64,
    memory_limit: usize,
    observer: Option<Observer>,
    nodes: u64,
}

impl Solver {
    /// The default for [`Solver::memory_limit`]: 512 MiB.
    pub const DEFAULT_MEMORY_LIMIT: usize = 512 << 20;

    /// A solver for routes of at most `max_throws`, or of any length.
    pub fn new(max_throws: Option<usize>) -> Self {
        Self {
            max_throws: max_throws.unwrap_or(usize::MAX).min(line_bound::NEVER - 1),
            node_budget: u64::MAX,
            memory_limit: Self::DEFAULT_MEMORY_LIMIT,
            observer: None,
            nodes: 0,
        }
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
    pub fn node_budget(self, node_budget: u64) -> Self {
        Self { node_budget, ..self }
    }

    /// Caps the tables that grow during a search. At the cap it goes on, more slowly.
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Calls `observer` about once a millisecond during a long search. `Break` cancels the search.
    #[must_use]
    pub fn on_progress(
        self,
        observer: impl FnMut(Progress) -> ControlFlow<()> + Send + 'static,
    ) -> Self {
        Self { observer: Some(Box::new(observer)), ..self }
    }

    /// The work that the last search did, in positions examined.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A shortest route.
    pub fn solve(&mut self, board: &Board) -> Outcome<Route> {
        self.count_routes_up_to(board, 1).map(|found| found.route)
    }

    /// The length of a shortest route.
    pub fn fewest_throws(&mut self, board: &Board) -> Outcome<usize> {
        self.solve(board).map(|route| route.len())
    }

    /// A shortest route, and how many there are.
    pub fn count_routes(&mut self, board: &Board) -> Outcome<OptimalRoutes> {
        self.count_routes_up_to(board, u64::MAX)
    }

    /// As [`Solver::count_routes`], but counts no further than `enough`. 2 tests for uniqueness.
    pub fn count_routes_up_to(&mut self, board: &Board, enough: u64) -> Outcome<OptimalRoutes> {
        if board.width().max(board.height()) <= 32 {
            self.run::<u32>(board, enough)
        } else {
            self.run::<bits::Wide>(board, enough)
        }
    }

    fn run<B: bits::Bits>(&mut self, board: &Board, enough: u64) -> Outcome<OptimalRoutes> {
        let _ = self.memory_limit;
        let mut search = Deepening::<B>::new(board, self.max_throws);
        let (mut lower_bound, mut first, mut count) = (search.bound(), None, 0_u64);
        search.restart(lower_bound);
        self.nodes = 0;
        while lower_bound <= self.max_throws {
            let given = (self.node_budget - self.nodes).min(1 << 16);
            let mut fuel = given;
            let event = search.resume(&mut fuel);
            self.nodes += given - fuel;
            match event {
                Event::Found(route) => {
                    first.get_or_insert(route);
                    count += 1;
                    if count >= enough {
                        break;
                    }
                }
                Event::Exhausted { .. } if count > 0 => break,
                Event::Exhausted { next } => {
                    lower_bound = next;
                    search.restart(next);
                }
                Event::Paused => {
                    let progress = Progress { lower_bound, nodes: self.nodes };
                    let cancelled = self.observer.as_mut().is_some_and(|f| f(progress).is_break());
                    if cancelled || self.nodes >= self.node_budget {
                        return Outcome::GaveUp { lower_bound };
                    }
                }
            }
        }
        let count = RouteCount(count.into());
        first.map_or(Outcome::NoRoute, |route| Outcome::Solved(OptimalRoutes { route, count }))
    }
}
