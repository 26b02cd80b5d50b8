//! One module a subcommand, each with its `Args` and its `run`.

pub mod completions;
pub mod generate;
pub mod judge;
pub mod man;
pub mod package;
pub mod show;
pub mod solve;
pub mod validate;
