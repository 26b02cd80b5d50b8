//! The tree, and ways to move about in it.

use std::{
    hash::{Hash, Hasher},
    iter,
    ops::Range,
};

use super::{Kind, macros};
use crate::source::{
    Language,
    text::{self, Splice},
};

pub struct Tree {
    pub text: String,
    pub language: Language,
    /// In reading order, so a node's descendants are the nodes straight after it.
    nodes: Vec<NodeData>,
}

struct NodeData {
    kind: Kind,
    grammar_name: &'static str,
    role: &'static str,
    range: Range<usize>,
    parent: Option<usize>,
    /// The first node that is not a descendant.
    end: usize,
}

impl Tree {
    /// `None` for a language that has no parser here.
    pub fn new(language: Language, text: &str) -> Option<Self> {
        let parsed = match language {
            Language::C | Language::Cpp => language.parse(&macros::disguise(text))?,
            Language::Java | Language::Python => language.parse(text)?,
            _ => return None,
        };
        let mut tree = Self { text: text.to_owned(), language, nodes: Vec::new() };
        let (mut cursor, mut parent) = (parsed.walk(), None);
        loop {
            let mut index = tree.add(cursor.node(), cursor.field_name().unwrap_or(""), parent);
            if tree.nodes[index].kind != Kind::Text && cursor.goto_first_child() {
                parent = Some(index);
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(finished) = parent else { return Some(tree) };
                cursor.goto_parent();
                index = finished;
                tree.nodes[index].end = tree.nodes.len();
                parent = tree.nodes[index].parent;
            }
        }
    }

    fn add(&mut self, node: tree_sitter::Node, role: &'static str, parent: Option<usize>) -> usize {
        let (grammar_name, range) = (node.kind(), node.byte_range());
        let is_loop_macro = grammar_name == "if_statement"
            && self.text.get(range.clone()).is_some_and(|text| !text.starts_with("if"));
        let kind = match node.is_named() && !node.is_extra() {
            true if is_loop_macro => Kind::Loop,
            true => Kind::of(grammar_name, role),
            false => Kind::Token,
        };
        let end = self.nodes.len() + 1;
        self.nodes.push(NodeData { kind, grammar_name, role, range, parent, end });
        end - 1
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.root().descendants()
    }

    pub fn all(&self, kind: Kind) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.root().all(kind)
    }

    /// The node whose [`Node::index`] this is.
    pub fn node(&self, index: usize) -> Option<Node<'_>> {
        (index < self.nodes.len()).then_some(Node { tree: self, index })
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.index.hash(hasher);
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a NodeData {
        &self.tree.nodes[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    /// Its place in reading order.
    pub fn index(self) -> usize {
        self.index
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The language's own name for this kind of node, such as `else_clause`.
    pub fn grammar_name(self) -> &'static str {
        self.entry().grammar_name
    }

    /// What this node is to its parent, such as its `condition` or its `body`.
    pub fn role(self) -> &'static str {
        self.entry().role
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'a str {
        self.tree.text.get(self.range()).unwrap_or("")
    }

    pub fn line(self) -> usize {
        text::line_at(&self.tree.text, self.range().start)
    }

    pub fn last_line(self) -> usize {
        text::line_at(&self.tree.text, self.range().end)
    }

    pub fn contains(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    pub fn precedes(self, other: Self) -> bool {
        self.entry().end <= other.index
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.at(index))
    }

    pub fn is_child_of(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// From the parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(self.parent(), |node| node.parent())
    }

    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    /// The function that this is in, or else the whole file.
    pub fn function(self) -> Self {
        self.enclosing(Kind::Function).unwrap_or(self.tree.root())
    }

    /// This node and everything in it.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    pub fn all(self, kind: Kind) -> impl DoubleEndedIterator<Item = Self> {
        self.descendants().filter(move |node| node.is(kind))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |index| (index < self.entry().end).then(|| self.at(index));
        iter::successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    /// The children, less punctuation and comments.
    pub fn parts(self) -> Vec<Self> {
        self.children().filter(|child| !child.is(Kind::Token)).collect()
    }

    pub fn part(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    pub fn operator(self) -> Option<Self> {
        self.children()
            .find(|child| child.is(Kind::Token) && !child.grammar_name().contains("comm"))
    }

    /// The left side, the operator and the right side of a binary expression or an assignment.
    pub fn sides(self) -> Option<(Self, &'a str, Self)> {
        match (self.kind(), &self.parts()[..]) {
            (Kind::Binary | Kind::Assignment, &[left, right]) => {
                Some((left, self.operator()?.text(), right))
            }
            _ => None,
        }
    }

    /// What is inside any parentheses.
    pub fn bare(self) -> Self {
        match self.parts()[..] {
            [inside] if self.is(Kind::Parentheses) => inside.bare(),
            _ => self,
        }
    }

    /// What an `if` or a loop tests.
    pub fn condition(self) -> Option<Self> {
        let is_macro = self.is(Kind::Loop) && self.grammar_name() == "if_statement";
        self.part("condition").filter(|_| !is_macro).map(Self::bare)
    }

    /// What an `if`, a loop or a function does.
    pub fn body(self) -> Option<Self> {
        self.part("body").or_else(|| self.part("consequence"))
    }

    /// The statements of that.
    pub fn body_statements(self) -> Vec<Self> {
        self.body().map(Self::statements).unwrap_or_default()
    }

    pub fn is_statement(self) -> bool {
        use Kind::*;
        let Some(parent) = self.parent() else { return false };
        matches!(self.kind(), If | Loop | Declaration | Jump | Simple | Compound)
            && self.grammar_name() != "elif_clause"
            && (parent.is(Block)
                || parent.grammar_name() == "else_clause"
                || parent.grammar_name() == "labeled_statement" && !self.tree.is_java()
                || matches!(self.role(), "body" | "consequence" | "alternative"))
    }

    /// The innermost statement that is, or holds, this node.
    pub fn statement(self) -> Option<Self> {
        iter::once(self).chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// The statements of a block, or the one statement that stands in place of a block.
    pub fn statements(self) -> Vec<Self> {
        match self.kind() {
            Kind::Block => self.children().filter(|child| child.is_statement()).collect(),
            _ => Vec::from_iter(self.is_statement().then_some(self)),
        }
    }

    /// The block that this statement stands in, unless it is a body with no braces.
    pub fn block(self) -> Option<Self> {
        self.parent().filter(|parent| parent.is(Kind::Block))
    }

    /// The statements of this one's block, itself among them.
    pub fn siblings(self) -> Vec<Self> {
        self.block().unwrap_or(self).statements()
    }

    /// Those of them that come after it.
    pub fn following(self) -> impl Iterator<Item = Self> {
        self.siblings().into_iter().filter(move |&other| self.precedes(other))
    }

    /// The last word before a call's arguments.
    pub fn callee(self) -> &'a str {
        let end = self.part("arguments").map_or(self.range().start, |list| list.range().start);
        let head = self.tree.text.get(self.range().start..end).unwrap_or("").trim_end();
        &head[head.trim_end_matches(macros::is_word).len()..]
    }

    pub fn arguments(self) -> Vec<Self> {
        self.part("arguments").map(Self::parts).unwrap_or_default()
    }

    /// The value of a whole number, with its sign, or of a digit in quotes.
    pub fn number(self) -> Option<i64> {
        match self.kind() {
            Kind::Number | Kind::Unary => self.text().parse().ok(),
            Kind::Text => self.text().trim_matches(['\'', '"']).parse().ok(),
            _ => None,
        }
    }

    /// The text with some of the nodes in it replaced.
    pub fn text_with(self, changes: &[(Self, String)]) -> String {
        self.spliced(changes.iter().map(|(node, new)| (node.range(), new.clone())))
    }

    /// The text with some splices of the whole file made. One that reaches further is cut short.
    pub fn spliced(self, splices: impl IntoIterator<Item = Splice>) -> String {
        let Range { start, end } = self.range();
        let inside = |at: usize| at.clamp(start, end) - start;
        let own =
            splices.into_iter().map(|(range, new)| (inside(range.start)..inside(range.end), new));
        text::spliced(self.text(), own)
    }
}
