//! What the search techniques have in common, so that they can take turns on one board.

pub mod abstraction;
pub mod ida_star;
pub mod landmarks;
pub mod simd_bfs;

use num_bigint::BigUint;

use crate::Route;

/// What a turn came to.
pub enum Turn<T> {
    Done(T),
    /// The fuel ran out.
    Paused,
    /// This technique can do no more.
    Retired,
}

pub enum Finding {
    /// A shortest route.
    Route(Route),
    /// No route has fewer throws than this, which is `NEVER` if there is none at all.
    AtLeast(usize),
}

/// Both methods go on from where they stopped. They take their work from `fuel`, in units of one
/// position of the depth-first search, and may overdraw a little.
pub trait Engine {
    /// Finds a route or a bound above `at_least`, given that no route is shorter than that.
    fn search(&mut self, at_least: usize, fuel: &mut i64) -> Turn<Finding>;

    /// Counts the routes of `throws` throws, given that none is shorter, as far as `enough`.
    fn count(&mut self, _throws: usize, _enough: Option<u64>, _fuel: &mut i64) -> Turn<BigUint> {
        Turn::Retired
    }
}
