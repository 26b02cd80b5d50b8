#![doc = include_str!("../README.md")]

mod board;
pub mod contest;
pub mod difficulty;
pub mod format;
pub mod generate;
#[cfg(doc)]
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
