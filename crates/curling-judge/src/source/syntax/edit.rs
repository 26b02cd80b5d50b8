//! An edit of a program: some changes to its tree, made for one reason.

use curling_text::Message;
use itertools::Itertools;

use super::{Kind, Node};
use crate::source::text::{self, Splice};

/// Code that is quoted in a sentence is cut to this many characters.
const QUOTE_LENGTH: usize = 90;
/// A changed token is quoted with the expression around it, if that is no longer than this.
const CONTEXT_LENGTH: usize = 60;

/// A place for a statement, next to one that is there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Gap<'a> {
    pub beside: Node<'a>,
    pub is_after: bool,
}

impl<'a> Gap<'a> {
    pub fn before(beside: Node<'a>) -> Self {
        Self { beside, is_after: false }
    }

    pub fn after(beside: Node<'a>) -> Self {
        Self { beside, is_after: true }
    }

    /// The places before, between and after the statements of a block.
    pub fn all_in(block: Node<'a>) -> Vec<Self> {
        let statements = block.statements();
        let last = statements.last().filter(|last| !last.is(Kind::Jump)).copied();
        statements.into_iter().map(Self::before).chain(last.map(Self::after)).collect()
    }

    pub fn offset(self) -> usize {
        if self.is_after { self.beside.range().end } else { self.beside.range().start }
    }

    fn line(self) -> usize {
        if self.is_after { self.beside.last_line() } else { self.beside.line() }
    }

    fn message(self, id: &'static str) -> Message {
        Message::new(id).with("side", if self.is_after { "after" } else { "before" })
    }
}

#[derive(Clone, PartialEq)]
pub enum Change<'a> {
    Replace(Node<'a>, String),
    Insert(Gap<'a>, String),
    Remove(Node<'a>),
}

impl<'a> Change<'a> {
    /// The node that is changed, or that the new statement stands beside.
    pub fn node(&self) -> Node<'a> {
        match *self {
            Self::Replace(node, _)
            | Self::Remove(node)
            | Self::Insert(Gap { beside: node, .. }, _) => node,
        }
    }

    pub fn line(&self) -> usize {
        if let Self::Insert(gap, _) = self { gap.line() } else { self.node().line() }
    }
}

#[derive(Clone)]
pub struct Edit<'a> {
    /// The name of the rule that proposed it. The catalogue's `rule-NAME` says what it mends.
    pub rule: &'static str,
    /// From 1, for a mistake that learners make all the time, to 9, for a long shot.
    pub cost: u32,
    pub changes: Vec<Change<'a>>,
    /// What a teacher would point at, if that is not the first change.
    pub blamed: Option<Node<'a>>,
    /// The block whose meaning changes as a whole, as it does when a variable is declared in it.
    pub scope: Option<Node<'a>>,
}

impl<'a> Edit<'a> {
    pub fn new(
        rule: &'static str,
        cost: u32,
        changes: impl IntoIterator<Item = Change<'a>>,
    ) -> Self {
        Self { rule, cost, changes: Vec::from_iter(changes), blamed: None, scope: None }
    }

    pub fn within(self, scope: Option<Node<'a>>) -> Self {
        Self { scope, ..self }
    }

    pub fn blaming(self, node: Node<'a>) -> Self {
        Self { blamed: Some(node), ..self }
    }

    /// The node of its first change.
    pub fn node(&self) -> Node<'a> {
        self.changes[0].node()
    }

    pub fn splices(&self) -> Vec<Splice> {
        self.changes.iter().flat_map(|change| change.splices(&self.changes)).collect()
    }

    /// The whole text with some edits made.
    pub fn applied<'e>(text: &str, edits: impl IntoIterator<Item = &'e Self>) -> String
    where
        'a: 'e,
    {
        text::spliced(text, edits.into_iter().flat_map(Self::splices))
    }

    /// What to do, a sentence for each statement that changes, with its line. `original` turns a
    /// line of this tree into one of the user's file.
    pub fn instructions(&self, original: impl Fn(usize) -> usize) -> Vec<(usize, Message)> {
        if let [Change::Remove(first), .., Change::Insert(gap, code)] = &self.changes[..]
            && code.starts_with(first.text().lines().next().unwrap_or_default())
        {
            let message = gap.message("repair-move").with("line", original(gap.line()));
            return vec![(original(first.line()), message.with("code", quote(code)))];
        }
        let home = |change: &Change| match change {
            Change::Replace(node, _) => {
                (node.line(), node.statement().map_or(0, Node::index), true)
            }
            _ => (change.line(), change.node().index(), false),
        };
        let tell = |first: &Change<'a>| {
            let line = original(first.line());
            let removal = || Message::new("repair-remove").with("code", quote(first.node().text()));
            let message = match first {
                Change::Insert(gap, code) => {
                    // Python's statements need a sign between them when they share a line.
                    let between = if gap.beside.tree.is_python() { "; " } else { " " };
                    gap.message("repair-add").with("code", quote(&code.replace('\n', between)))
                }
                Change::Remove(_) => removal(),
                Change::Replace(_, new) if new.is_empty() && self.changes.len() == 1 => removal(),
                Change::Replace(..) => {
                    replacement(self.changes.iter().filter(|it| home(it) == home(first)))
                }
            };
            (line, message.with("line", line))
        };
        self.changes.iter().unique_by(|change| home(change)).map(tell).collect()
    }
}

/// Quotes the code around some replacements, before and after. A token alone would say too little.
fn replacement<'a>(changes: impl Iterator<Item = &'a Change<'a>>) -> Message {
    let mut replaced = Vec::from_iter(changes.filter_map(|change| match change {
        Change::Replace(node, new) => Some((*node, new.clone())),
        _ => None,
    }));
    replaced.sort_by_key(|(node, _)| node.range().start);
    let (first, last) = (replaced[0].0, replaced[replaced.len() - 1].0);
    let mut around = [first].into_iter().chain(first.ancestors()).filter(|it| it.contains(last));
    let least = around.next().unwrap_or(first);
    let is_fragment = |node: &Node| {
        node.children().next().is_none() || node.is(Kind::Arguments) || node.text().starts_with('[')
    };
    let wider = around.find(|node| !is_fragment(node) && node.range() != least.range());
    let is_short = |node: &Node| node.text().len() <= CONTEXT_LENGTH && !node.is(Kind::Block);
    let quoted = wider.filter(|node| is_fragment(&least) && is_short(node)).unwrap_or(least);
    let message = Message::new("repair-replace").with("old", quote(quoted.text()));
    message.with("new", quote(&quoted.text_with(&replaced)))
}

/// Code on one line, cut short if need be.
pub fn quote(code: &str) -> String {
    let code = code.split_whitespace().join(" ");
    match code.char_indices().nth(QUOTE_LENGTH) {
        Some((cut, _)) => format!("{}...", &code[..cut]),
        None => code,
    }
}
