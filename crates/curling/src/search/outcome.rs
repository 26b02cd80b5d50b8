//! What a search tells its caller.

use std::fmt;

use num_bigint::BigUint;

use crate::Route;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome<T> {
    /// The exact answer.
    Solved(T),
    /// It is proved that there is no route within the solver's limit on throws, if it has one.
    NoRoute,
    /// The node budget or the [memory](crate::Solver::lacked_memory) ran out, or the search was
    /// cancelled. It may still have found a [route](crate::Solver::best_route).
    GaveUp {
        /// It is proved that no route has fewer throws than this.
        lower_bound: usize,
    },
}

impl<T> Outcome<T> {
    /// The answer, if there is one.
    pub fn solved(self) -> Option<T> {
        match self {
            Self::Solved(answer) => Some(answer),
            Self::NoRoute | Self::GaveUp { .. } => None,
        }
    }

    /// The same outcome with its answer converted.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Solved(answer) => Outcome::Solved(convert(answer)),
            Self::NoRoute => Outcome::NoRoute,
            Self::GaveUp { lower_bound } => Outcome::GaveUp { lower_bound },
        }
    }
}

/// One shortest route, and how many there are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptimalRoutes {
    /// The route that [`Solver::solve`](crate::Solver::solve) gives.
    pub route: Route,
    /// The number of different routes of that length.
    pub count: RouteCount,
}

/// The shortest route that a search had found when it gave up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestRoute {
    /// It wins, so its length is an upper bound.
    pub route: Route,
    /// Whether it is proved that no route is shorter. If so, it was only the counting that gave up.
    pub is_shortest: bool,
}

/// A number of routes. It has as many digits as it needs, and is displayed in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RouteCount(pub(super) BigUint);

impl RouteCount {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// It is proved that no route has fewer throws than this.
    pub lower_bound: usize,
    /// The length of the shortest route found so far, if any has been.
    pub upper_bound: Option<usize>,
    /// The work done so far, as [`Solver::nodes`](crate::Solver::nodes) counts it.
    pub nodes: u64,
}
