//! Finding shortest routes. `docs/search.md` is a tour of these files.

mod bitboard;
mod bits;
mod bounds;
mod budget;
mod engines;
mod outcome;
mod portfolio;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use fearless_simd::Level;
pub use outcome::{OptimalRoutes, Outcome, Progress, RouteCount};

use crate::{Board, Route, contest};
use budget::Budget;
use engines::simd_bfs::{Opening, SimdBfs, Wanted};
use portfolio::{Limits, Portfolio, Technique};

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
    budget: Budget,
    simd_bfs: SimdBfs,
}

impl Solver {
    /// The default for [`Solver::memory_limit`]: 512 MiB.
    pub const DEFAULT_MEMORY_LIMIT: usize = 512 << 20;

    /// A solver for routes of at most `max_throws`, or of any length.
    pub fn new(max_throws: Option<usize>) -> Self {
        let max_throws = max_throws.unwrap_or(usize::MAX).min(bounds::NEVER - 1);
        let limits = Limits { max_throws, memory: Self::DEFAULT_MEMORY_LIMIT };
        Self { limits, budget: Budget::default(), simd_bfs: SimdBfs::new(Level::new()) }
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
        self.budget.max_nodes = Some(nodes);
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
        self.budget.observer = Some(Box::new(observer));
        self
    }

    /// The work that the last search did, in positions examined. A costly position counts as
    /// several. The figure is the same on every machine, but not in every version.
    pub fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    /// A shortest route.
    pub fn solve(&mut self, board: &Board) -> Outcome<Route> {
        self.search(board, Some(1)).map(|found| found.route)
    }

    /// The length of a shortest route. This is a little faster than finding the route.
    pub fn fewest_throws(&mut self, board: &Board) -> Outcome<usize> {
        match self.open(board, Wanted::Length) {
            Opening::Won(wins) => Outcome::Solved(wins.throws),
            Opening::AtLeast(lower_bound) if lower_bound > self.limits.max_throws => {
                Outcome::NoRoute
            }
            Opening::AtLeast(lower_bound) => {
                self.portfolio(board).shortest_route(lower_bound).map(|way| way.len())
            }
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
        let lower_bound = match self.open(board, Wanted::Routes) {
            Opening::Won(wins) => {
                let count = RouteCount(wins.count.min(enough.unwrap_or(u64::MAX)).into());
                return Outcome::Solved(OptimalRoutes { route: wins.route(board), count });
            }
            Opening::AtLeast(lower_bound) => lower_bound,
        };
        self.portfolio(board).optimal_routes(lower_bound, enough)
    }

    /// Searches the first few throws, which settles a board of the contest.
    fn open(&mut self, board: &Board, wanted: Wanted) -> Opening {
        let opening = self.simd_bfs.search(board, self.limits.max_throws, wanted);
        self.budget.restart(self.simd_bfs.nodes);
        opening
    }

    fn portfolio<'a>(&'a mut self, board: &'a Board) -> Portfolio<'a> {
        Portfolio::new(board, self.limits, &mut self.budget, &Technique::ALL)
    }
}
