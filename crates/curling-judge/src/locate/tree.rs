//! Syntax trees, from tree-sitter.

use std::iter;

use tree_sitter::{Node, Tree};

use crate::source::Language;

pub fn parse(language: Language, text: &str) -> Option<Tree> {
    language.parse(text)
}

/// The named children of a node, but for comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// A node and all the named nodes below it, in the order of the text.
pub fn descendants(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut stack = vec![node];
    iter::from_fn(move || {
        let node = stack.pop()?;
        stack.extend(children(node).into_iter().rev());
        Some(node)
    })
}

/// The nodes around a node, from its parent outwards.
pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    iter::successors(node.parent(), Node::parent)
}

/// The text of the child in a field, or nothing.
pub fn field<'a>(node: Node, name: &str, text: &'a str) -> &'a str {
    node.child_by_field_name(name).map_or("", |child| &text[child.byte_range()])
}

/// The number, from 1, of a node's first line.
pub fn line(node: Node) -> usize {
    node.start_position().row + 1
}
