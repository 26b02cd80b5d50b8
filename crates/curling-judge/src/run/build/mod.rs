//! From a source file to a command that runs it.

mod compile;
mod language;

pub use compile::{Build, build};
