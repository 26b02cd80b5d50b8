//! A program's syntax tree, in terms that C, C++, Java and Python share.

mod dialect;
mod edit;
mod functions;
mod kind;
mod layout;
mod macros;
mod node;
mod variables;

pub use dialect::fill;
pub use edit::{Change, Edit, Gap, quote};
pub use kind::Kind;
pub use node::{Node, Tree};
pub use variables::{Variable, Variables};

/// The first item for each key.
pub fn distinct<T, K: PartialEq>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut kept: Vec<T> = Vec::new();
    for item in items {
        if kept.iter().all(|old| key(old) != key(&item)) {
            kept.push(item);
        }
    }
    kept
}
