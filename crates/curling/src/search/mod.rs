//! Finding shortest routes. `docs/search.md` is a tour of these files.

mod budget;
mod engines;
mod hash;
mod lines;
mod lm_cut;
mod outcome;
mod portfolio;
mod routes;

use std::ops::ControlFlow;

use fearless_simd::Level;
pub use outcome::{BestRoute, OptimalRoutes, Outcome, Progress, RouteCount};
pub use routes::Routes;

use crate::{Board, Route, contest};
use budget::{Budget, Stop};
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
    best: Option<BestRoute>,
}

impl Solver {
    /// The default for [`Solver::memory_limit`]: 512 MiB.
    pub const DEFAULT_MEMORY_LIMIT: usize = 512 << 20;

    /// A solver for routes of at most `max_throws`, or of any length.
    pub fn new(max_throws: Option<usize>) -> Self {
        let max_throws = max_throws.unwrap_or(usize::MAX).min(engines::NEVER - 1);
        let limits = Limits { max_throws, memory: Self::DEFAULT_MEMORY_LIMIT };
        Self { limits, budget: Budget::default(), simd_bfs: SimdBfs::new(Level::new()), best: None }
    }

    /// A solver with the contest's limit of 10 throws.
    pub fn contest() -> Self {
        Self::new(Some(contest::MAX_THROWS))
    }

    /// A solver with no limit on throws.
    pub fn unlimited() -> Self {
        Self::new(None)
    }

    /// Gives up on a board after about this many [nodes](Solver::nodes). The first ten
    /// throws are always searched, which takes microseconds.
    ///
    /// ```
    /// use curling::{Board, Outcome, Solver};
    ///
    /// let board: Board = "S.###########G".parse()?;
    /// let outcome = Solver::unlimited().node_budget(1).solve(&board);
    /// assert_eq!(outcome, Outcome::GaveUp { lower_bound: 11 });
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

    /// Calls `observer` every few milliseconds during a long search. `Break` cancels the search.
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

    /// Calls `observer` with each route that a long search finds, each shorter than the one before.
    /// A board that is won within the first ten throws may be answered without a call.
    #[must_use]
    pub fn on_route(mut self, observer: impl FnMut(&Route) + Send + 'static) -> Self {
        self.budget.route_observer = Some(Box::new(observer));
        self
    }

    /// Lets a long search start other threads. Every few milliseconds it asks `spare` how many it
    /// may use, and it can use up to three. They change nothing but the time that it takes.
    #[must_use]
    pub fn spare_threads(mut self, spare: impl Fn() -> usize + Send + 'static) -> Self {
        self.budget.spare_threads = Some(Box::new(spare));
        self
    }

    /// If the last search [gave up](Outcome::GaveUp), the shortest route that it had found by then.
    ///
    /// ```
    /// use curling::{Board, Outcome, Solver};
    ///
    /// let board: Board = "S.##########G".parse()?;
    /// let mut solver = Solver::unlimited().node_budget(1_000_000);
    /// match (solver.solve(&board), solver.best_route()) {
    ///     (Outcome::Solved(route), _) => println!("{route} is shortest"),
    ///     (Outcome::NoRoute, _) => println!("there is no route"),
    ///     (Outcome::GaveUp { lower_bound }, Some(best)) => {
    ///         println!("between {lower_bound} and {} throws: {}", best.route.len(), best.route)
    ///     }
    ///     (Outcome::GaveUp { lower_bound }, None) => println!("at least {lower_bound} throws"),
    /// }
    /// # Ok::<(), curling::format::ReadError>(())
    /// ```
    pub fn best_route(&self) -> Option<&BestRoute> {
        self.best.as_ref()
    }

    /// Whether the last search [gave up](Outcome::GaveUp) for want of memory. With a
    /// [`Solver::memory_limit`] that the system can grant, it may get further.
    ///
    /// Only a solver with a [node budget](Solver::node_budget) or an [observer](Solver::on_progress)
    /// gives up when the system refuses memory. Any other aborts, as Rust programs do.
    pub fn lacked_memory(&self) -> bool {
        self.budget.stop == Some(Stop::NoMemory)
    }

    /// The work that the last search did, in positions examined. A costly position counts as
    /// several. The figure is the same on every machine, but not in every version.
    pub fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    /// A shortest route.
    pub fn solve(&mut self, board: &Board) -> Outcome<Route> {
        self.count_routes_up_to(board, 1).map(|found| found.route)
    }

    /// The length of a shortest route. This is a little faster than finding the route.
    pub fn fewest_throws(&mut self, board: &Board) -> Outcome<usize> {
        self.restart();
        match self.simd_bfs.search(board, self.limits.max_throws, Wanted::Length, &mut self.budget)
        {
            Opening::Won(wins) => Outcome::Solved(wins.throws),
            Opening::AtLeast(lower_bound) => self
                .search_deeper(board, self.limits, lower_bound, Some(1))
                .map(|found| found.route.len()),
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
        self.restart();
        self.search(board, self.limits, None)
    }

    /// As [`Solver::count_routes`], but counts no further than `enough`. 2 tests for uniqueness.
    pub fn count_routes_up_to(&mut self, board: &Board, enough: u64) -> Outcome<OptimalRoutes> {
        self.restart();
        self.search(board, self.limits, Some(enough.max(1)))
    }

    /// All the shortest routes, each found when it is asked for. The first is that of
    /// [`Solver::solve`]. The node budget is for the whole list, and [`Routes::gave_up`] says
    /// whether it ran out.
    ///
    /// ```
    /// let board = ["S..#", "....", "..G.", "#..."].join("\n").parse()?;
    /// let mut solver = curling::Solver::contest();
    /// let routes = solver.list_routes(&board).map(|route| route.to_string());
    /// assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(routes)), ["DR", "RD"]);
    /// # Ok::<(), curling::format::ReadError>(())
    /// ```
    pub fn list_routes(&mut self, board: &Board) -> Routes<'_> {
        self.restart();
        Routes::new(self, board)
    }

    fn restart(&mut self) {
        self.budget.restart();
        self.best = None;
    }

    /// A route of at most `max_throws` from the middle of a game. It is no route of the caller's
    /// board, so it is neither reported nor kept as the best.
    fn rest_of_route(&mut self, position: &Board, max_throws: usize) -> Outcome<Route> {
        let kept = (self.best.take(), self.budget.route_observer.take());
        let outcome = self.search(position, Limits { max_throws, ..self.limits }, Some(1));
        (self.best, self.budget.route_observer) = kept;
        outcome.map(|found| found.route)
    }

    fn search(
        &mut self,
        board: &Board,
        limits: Limits,
        enough: Option<u64>,
    ) -> Outcome<OptimalRoutes> {
        match self.simd_bfs.search(board, limits.max_throws, Wanted::Routes, &mut self.budget) {
            Opening::Won(wins) => {
                let count = RouteCount(wins.count.min(enough.unwrap_or(u64::MAX)).into());
                Outcome::Solved(OptimalRoutes { route: wins.route, count })
            }
            Opening::AtLeast(lower_bound) => self.search_deeper(board, limits, lower_bound, enough),
        }
    }

    /// Hands the board to the portfolio, given that no route has fewer throws than `lower_bound`.
    fn search_deeper(
        &mut self,
        board: &Board,
        limits: Limits,
        lower_bound: usize,
        enough: Option<u64>,
    ) -> Outcome<OptimalRoutes> {
        if lower_bound > limits.max_throws {
            return Outcome::NoRoute;
        }
        let mut portfolio =
            Portfolio::new(board, lower_bound, limits, &mut self.budget, &Technique::ALL);
        portfolio.search();
        let (is_shortest, lower_bound) = (portfolio.bounds.have_met(), portfolio.bounds.lower);
        let Some(route) = portfolio.bounds.best.clone() else {
            return if is_shortest { Outcome::NoRoute } else { Outcome::GaveUp { lower_bound } };
        };
        let count = match (is_shortest, enough) {
            (false, _) => None,
            (true, Some(1)) => Some(1_u8.into()),
            (true, _) => portfolio.count(route.len(), enough),
        };
        let Some(count) = count else {
            self.best = Some(BestRoute { route, is_shortest });
            return Outcome::GaveUp { lower_bound };
        };
        Outcome::Solved(OptimalRoutes { route, count: RouteCount(count) })
    }
}
