//! The search algorithms. `simd_bfs` makes the first throws. The others implement [`Engine`],
//! so that the portfolio can let them take turns on a board that needs more.

pub mod abstraction;
pub mod beam;
pub mod landmarks;
pub mod simd_bfs;

use num_bigint::BigUint;

use crate::Route;

/// The lower bound when there is no route at all: more throws than any route has.
pub const NEVER: usize = 1 << 20;

/// What is known of the answer: it lies between the lower bound and the length of the best route.
#[derive(Clone)]
pub struct Bounds {
    /// No route has fewer throws than this.
    pub lower: usize,
    pub best: Option<Route>,
    /// A route with more throws than this is of no use: it is past the limit, or no better than
    /// the best.
    pub longest_useful: usize,
}

impl Bounds {
    pub fn new(lower: usize, max_throws: usize) -> Self {
        Self { lower, best: None, longest_useful: max_throws }
    }

    /// Whether the best route is proved shortest, or it is proved that there is none.
    pub fn have_met(&self) -> bool {
        self.lower > self.longest_useful
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::AtLeast(lower) if lower > self.lower => self.lower = lower,
            Finding::Route(route) if route.len() <= self.longest_useful => {
                self.longest_useful = route.len() - 1;
                self.best = Some(route);
            }
            Finding::AtLeast(_) | Finding::Route(_) => {}
        }
    }
}

/// Something that an engine has proved.
pub enum Finding {
    /// This route wins.
    Route(Route),
    /// No route has fewer throws than this, which is `NEVER` if there is none at all.
    AtLeast(usize),
}

/// How a call of an engine ended.
pub enum Turn<T> {
    Done(T),
    /// The fuel ran out.
    Paused,
    /// This engine can do no more for this board.
    Retired,
}

impl<T> Turn<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Turn<U> {
        match self {
            Self::Done(result) => Turn::Done(convert(result)),
            Self::Paused => Turn::Paused,
            Self::Retired => Turn::Retired,
        }
    }
}

/// A search or a count goes on from where it stopped. It subtracts its work from `fuel`, in *nodes*
/// of about 20 nanoseconds, and may overdraw a little.
pub trait Engine: Send {
    /// Searches until it can improve one of the bounds, which have not met.
    fn search(&mut self, bounds: &Bounds, fuel: &mut i64) -> Turn<Finding>;

    /// Counts the routes of `throws` throws, given that none is shorter, as far as `enough`.
    fn count(&mut self, _throws: usize, _enough: Option<u64>, _fuel: &mut i64) -> Turn<BigUint> {
        Turn::Retired
    }

    /// The memory that it holds, roughly.
    fn bytes(&self) -> usize;
}
