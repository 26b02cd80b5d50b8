//! Finding shortest routes. `docs/search.md` is a tour of these files.

mod bitboard;
mod bits;
mod deepening;
mod engine;
mod landmarks;
mod line_bound;
mod memo;
mod merging;
mod meter;
mod outcome;
mod relaxed;
mod ring_bound;
mod sprint;
mod team;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use fearless_simd::Level;
pub use outcome::{OptimalRoutes, Outcome, Progress, RouteCount};

use crate::{Board, Route, contest};
use meter::Meter;
use sprint::{Sprint, Wins};
use team::{Limits, Team, Technique};

/// Finds shortest routes, exactly. It chooses its own techniques, and gives the same route for the
/// same board and limits on every machine. Keep one for many boards: it reuses its memory.
///
/// ```
/// use curling::{Board, Outcome, Solver};
///
/// let board: Board = "S.##########G".parse()?;
/// assert_eq!(Solver::contest().fewest_throws(&board), Outcome::NoRoute);
/// assert_eq!(Solver::unlimited().fewest_throws(&board), Outcome::Solved(11));
/// # Ok::<(), curling::format::ReadError>(())
/// ```
pub struct Solver {
    limits: Limits,
    meter: Meter,
    sprint: Sprint,
}

impl Solver {
    /// The default for [`Solver::memory_limit`]: 512 MiB.
    pub const DEFAULT_MEMORY_LIMIT: usize = 512 << 20;

    /// A solver for routes of at most `max_throws`, or of any length.
    pub fn new(max_throws: Option<usize>) -> Self {
        let max_throws = max_throws.unwrap_or(usize::MAX).min(engine::NEVER - 1);
        let limits = Limits { max_throws, memory: Self::DEFAULT_MEMORY_LIMIT };
        Self { limits, meter: Meter::default(), sprint: Sprint::new(Level::new()) }
    }

    /// A solver with the contest's limit of 10 throws.
    pub fn contest() -> Self {
        Self::new(Some(contest::MAX_THROWS))
    }

    /// A solver with no limit on throws.
    pub fn unlimited() -> Self {
        Self::new(None)
    }

    /// Gives up on a board after about this many [nodes](Solver::nodes). On a board of contest size
    /// the first ten throws are always searched, which takes microseconds.
    ///
    /// ```
    /// use curling::{Board, Outcome, Solver};
    ///
    /// let board: Board = "S.##########G".parse()?;
    /// let outcome = Solver::unlimited().node_budget(1).solve(&board);
    /// assert!(matches!(outcome, Outcome::GaveUp { lower_bound } if lower_bound <= 11));
    /// # Ok::<(), curling::format::ReadError>(())
    /// ```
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
    ///
    /// ```
    /// use std::{ops::ControlFlow, time::{Duration, Instant}};
    ///
    /// let deadline = Instant::now() + Duration::from_secs(5);
    /// let mut solver = curling::Solver::unlimited().on_progress(move |progress| {
    ///     eprintln!("at least {} throws", progress.lower_bound);
    ///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert_eq!(solver.fewest_throws(&"S.#G".parse()?).solved(), Some(2));
    /// # Ok::<(), curling::format::ReadError>(())
    /// ```
    #[must_use]
    pub fn on_progress(
        mut self,
        observer: impl FnMut(Progress) -> ControlFlow<()> + Send + 'static,
    ) -> Self {
        self.meter.observer = Some(Box::new(observer));
        self
    }

    /// The work that the last search did, in positions examined. A costly position counts as
    /// several. The figure is the same on every machine, but not in every version.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes()
    }

    /// A shortest route.
    pub fn solve(&mut self, board: &Board) -> Outcome<Route> {
        self.search(board, Some(1)).map(|found| found.route)
    }

    /// The length of a shortest route. This is a little faster than finding the route.
    pub fn fewest_throws(&mut self, board: &Board) -> Outcome<usize> {
        match self.sprint(board, false) {
            Ok(wins) => Outcome::Solved(wins.throws),
            Err(lower_bound) if lower_bound > self.limits.max_throws => Outcome::NoRoute,
            Err(lower_bound) => self.team(board).shortest_route(lower_bound).map(|way| way.len()),
        }
    }

    /// A shortest route, and how many there are.
    ///
    /// ```
    /// let board = ["S..#", "....", "..G.", "#..."].join("\n").parse()?;
    /// let found = curling::Solver::contest().count_routes(&board).solved().unwrap();
    /// assert_eq!((found.route.len(), found.count.to_u64()), (2, Some(2)));
    /// # Ok::<(), curling::format::ReadError>(())
    /// ```
    pub fn count_routes(&mut self, board: &Board) -> Outcome<OptimalRoutes> {
        self.search(board, None)
    }

    /// As [`Solver::count_routes`], but counts no further than `enough`. 2 tests for uniqueness.
    pub fn count_routes_up_to(&mut self, board: &Board, enough: u64) -> Outcome<OptimalRoutes> {
        self.search(board, Some(enough.max(1)))
    }

    fn search(&mut self, board: &Board, enough: Option<u64>) -> Outcome<OptimalRoutes> {
        let lower_bound = match self.sprint(board, true) {
            Ok(wins) => {
                let count = RouteCount(wins.count.min(enough.unwrap_or(u64::MAX)).into());
                return Outcome::Solved(OptimalRoutes { route: wins.route(board), count });
            }
            Err(lower_bound) => lower_bound,
        };
        self.team(board).optimal_routes(lower_bound, enough)
    }

    /// The answer if it is within the first few throws, and otherwise a lower bound.
    fn sprint(&mut self, board: &Board, all: bool) -> Result<Wins, usize> {
        if !Sprint::suits(board) {
            self.meter.restart(0);
            return Err(1);
        }
        let limit = self.limits.max_throws.min(sprint::MAX_THROWS);
        let wins = self.sprint.search(board, limit, all);
        self.meter.restart(self.sprint.nodes);
        wins.ok_or(limit + 1)
    }

    fn team<'a>(&'a mut self, board: &'a Board) -> Team<'a> {
        Team::new(board, self.limits, &mut self.meter, &Technique::ALL)
    }
}
