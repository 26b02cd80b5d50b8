//! Curling 2.0 (POJ 3009).

mod board;
pub mod contest;
pub mod format;
pub mod generate;
mod route;
mod rules;
mod search;
pub mod svg;
mod symmetry;

pub use board::{Board, BoardError, Cell, Square};
pub use route::{Direction, ParseRouteError, Route};
pub use rules::{Replay, Step, Throw};
pub use search::{OptimalRoutes, Outcome, Progress, RouteCount, Solver};
