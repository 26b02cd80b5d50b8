//! An edit of a program: some changes to its tree, made for one reason.

use curling_text::Message;

use super::{Kind, Node, distinct};
use crate::source::text::{self, Splice};

/// Code that is quoted in a sentence is cut to this many characters.
const QUOTE_LENGTH: usize = 90;
/// A changed token is quoted with the expression around it, if that is no longer than this.
const CONTEXT_LENGTH: usize = 60;

/// A place for a statement, next to one that is there.
#[derive(Clone, Copy, PartialEq)]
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
        self.beside.tree.line_at(self.offset() - usize::from(self.is_after))
    }

    fn message(self, id: &'static str, line: usize) -> Message {
        let side = if self.is_after { "after" } else { "before" };
        Message::new(id).with("side", side).with("line", line)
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
            let message = gap.message("repair-move", original(gap.line()));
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
            let message = match first {
                Change::Insert(gap, code) => {
                    {
                        // Python's statements need a sign between them when they share a line.
                        let between = if gap.beside.tree.is_python() { "; " } else { " " };
                        gap.message("repair-add", line)
                            .with("code", quote(&code.replace('\n', between)))
                    }
                }
                Change::Remove(node) => Message::new("repair-remove")
                    .with("line", line)
                    .with("code", quote(node.text())),
                Change::Replace(node, new) if new.is_empty() && self.changes.len() == 1 => {
                    Message::new("repair-remove")
                        .with("line", line)
                        .with("code", quote(node.text()))
                }
                Change::Replace(..) => {
                    let (old, new) =
                        in_context(self.changes.iter().filter(|it| home(it) == home(first)));
                    Message::new("repair-replace")
                        .with("line", line)
                        .with("old", old)
                        .with("new", new)
                }
            };
            (line, message)
        };
        distinct(&self.changes, |change| home(change)).into_iter().map(tell).collect()
    }
}

/// The code around some replacements, before and after. A token alone would say too little.
fn in_context<'a>(changes: impl Iterator<Item = &'a Change<'a>>) -> (String, String) {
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
    (quote(quoted.text()), quote(&quoted.text_with(&replaced)))
}

/// Code on one line, cut short if need be.
pub fn quote(code: &str) -> String {
    let code = Vec::from_iter(code.split_whitespace()).join(" ");
    match code.char_indices().nth(QUOTE_LENGTH) {
        Some((cut, _)) => format!("{}...", &code[..cut]),
        None => code,
    }
}
