#![doc = include_str!("../README.md")]

mod board;
pub mod contest;
pub mod difficulty;
pub mod format;
pub mod generate;
// The page's own links lead to files. A link's first definition counts, so these lead to items.
#[cfg(doc)]
/// [`textbook/`]: textbook
/// [`textbook/dfs.rs`]: textbook::dfs
/// [`textbook/deepening.rs`]: textbook::iterative_deepening
/// [`textbook/ida_star.rs`]: textbook::ida_star
/// [`search/`]: Solver
///
#[doc = include_str!("../search.md")]
pub mod how_it_searches {}
pub mod link;
mod route;
mod rules;
mod search;
pub mod svg;
mod symmetry;
#[cfg(test)]
mod testing;
pub mod textbook;

// The reference solver names this crate as the integration tests do.
#[cfg(test)]
extern crate self as curling;

pub use board::{Board, BoardError, Cell, Square};
pub use curling_text::{Language, Message};
pub use route::{Direction, ParseRouteError, Route};
pub use rules::{Replay, Step, Throw};
pub use search::{BestRoute, OptimalRoutes, Outcome, Progress, RouteCount, Routes, Solver};
