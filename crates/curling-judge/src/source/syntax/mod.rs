//! A program's syntax tree, in terms that C, C++, Java and Python share.

mod kind;
mod macros;
mod node;
mod outline;
mod variables;
mod writing;

pub use kind::Kind;
pub use macros::is_word;
pub use node::{Node, Tree};
pub use outline::{Outline, Step, definition, distinct, prints, reads_input};
pub use variables::Variable;
