//! A learner's source: its bytes, its text and its syntax tree. Nothing here starts a process.

mod comments;
pub mod console;
mod diff;
mod file;
mod finding;
mod language;
pub mod pasted;
mod project;
pub mod python;
pub mod syntax;
pub mod text;

pub use comments::swallowing_comments;
pub use file::Source;
pub use finding::{Case, Finding, Remark, printable};
pub use language::{Language, time_limit_of_command};
pub use project::{Part, programs_among};
