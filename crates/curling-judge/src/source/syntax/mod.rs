//! A program's syntax tree, in terms that C, C++, Java and Python share.

mod dialect;
mod edit;
mod functions;
mod kind;
mod layout;
mod macros;
mod node;
mod variables;

pub use dialect::{before_and, fill};
pub use edit::{Change, Edit, Gap, quote};
pub use kind::Kind;
pub use node::{Node, Tree};
pub use variables::{Variable, Variables};
