//! What the search techniques have in common, so that they can take turns on one board.

use num_bigint::BigUint;

use crate::Route;

/// More throws than any route has.
pub const NEVER: usize = 1 << 20;

/// What a turn came to.
pub enum Report {
    /// A shortest route.
    Route(Route),
    /// No route has fewer throws than this, which is [`NEVER`] if there is none at all.
    AtLeast(usize),
    /// The fuel ran out.
    Paused,
    /// This technique can do no more.
    Retired,
}

pub trait Engine {
    /// Searches on from where it stopped, given that no route is shorter than `at_least`. It takes
    /// its work from `fuel`, and may overdraw a little.
    fn search(&mut self, at_least: usize, fuel: &mut i64) -> Report;
}

pub trait Counter {
    /// Counts on the routes of `throws` throws, given that none is shorter. It returns the count
    /// once that is complete or has reached `enough`.
    fn count(&mut self, throws: usize, enough: Option<u64>, fuel: &mut i64) -> Option<BigUint>;
}
