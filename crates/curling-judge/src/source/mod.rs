//! A learner's source: its bytes, its text and its syntax tree. Nothing here starts a process.

pub mod encoding;
mod file;
mod finding;
mod language;
pub mod syntax;
pub mod text;

pub use file::Source;
pub use finding::{Finding, printable};
pub use language::{Language, time_limit_of_command};
