//! One module a subcommand, each with its `Args` and its `run`.

pub mod completions;
pub mod judge;
pub mod man;
pub mod solve;
