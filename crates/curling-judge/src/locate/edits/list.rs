//! Collects edits, and lays each out as the program around it is laid out.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    iter,
    ops::Range,
};

use curling::contest::Problem;

use super::{Change, Cost, Edit, Purpose};
use crate::locate::syntax::{Kind, Node, Outline, Variable, is_word};

/// The most characters of code around a changed token that are quoted with it.
const QUOTE_LENGTH: usize = 48;

type Splices = Vec<(Range<usize>, String)>;

/// A place for a statement, next to one that is there.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot<'a> {
    pub beside: Node<'a>,
    pub is_after: bool,
}

impl<'a> Slot<'a> {
    pub fn before(beside: Node<'a>) -> Self {
        Self { beside, is_after: false }
    }

    pub fn after(beside: Node<'a>) -> Self {
        Self { beside, is_after: true }
    }

    /// The places before, between and after the statements of a block.
    pub fn all_in(block: Node<'a>) -> Vec<Self> {
        let statements = block.statements();
        let first = statements.first().copied().map(Self::before);
        let is_reached = |statement: &Node| !statement.is(Kind::Jump);
        first
            .into_iter()
            .chain(statements.into_iter().filter(is_reached).map(Self::after))
            .collect()
    }

    pub fn offset(self) -> usize {
        if self.is_after { self.beside.range().end } else { self.beside.range().start }
    }

    /// `code` has no indentation of its own on its first line.
    fn splices(self, code: &str) -> Splices {
        let (node, at) = (self.beside, self.offset());
        let (tree, range) = (node.tree, node.range());
        let new_line = tree.newline().to_owned() + node.indentation();
        let code = code.replace('\n', &new_line);
        let insert = |at: usize, text: String| (at..at, text);
        let between = if tree.is_python() { "; " } else { " " };
        let is_in_block = node.parent().is_some_and(|parent| parent.is(Kind::Block));
        match (self.is_after, node.line_end()) {
            (true, _) if !is_in_block => {
                vec![insert(range.start, "{ ".to_owned()), insert(at, format!(" {code} }}"))]
            }
            (false, _) if !is_in_block => {
                vec![insert(at, format!("{{ {code} ")), insert(range.end, " }".to_owned())]
            }
            (true, Some(end)) if node.begins_line() => vec![insert(end, new_line + &code)],
            (false, _) if node.begins_line() => vec![insert(at, code + &new_line)],
            (true, _) => vec![insert(at, format!("{between}{code}"))],
            (false, _) => vec![insert(at, code + between)],
        }
    }

    /// A declaration bears on the rest of its block, and any other statement only on itself.
    fn reach(self, is_declaration: bool) -> Range<usize> {
        let block = self.beside.parent().filter(|_| is_declaration);
        block.unwrap_or(self.beside).range()
    }
}

pub struct Edits<'a> {
    pub outline: &'a Outline<'a>,
    pub max_throws: i64,
    pub max_side: i64,
    edits: Vec<Edit>,
}

impl<'a> Edits<'a> {
    pub fn new(outline: &'a Outline<'a>, problem: Problem) -> Self {
        let max_side = problem.max_width.max(problem.max_height) as i64;
        Self { outline, max_throws: problem.max_throws as i64, max_side, edits: Vec::new() }
    }

    /// The nodes of one kind, in the whole program.
    pub fn nodes(&self, kind: Kind) -> Vec<Node<'a>> {
        self.outline.tree.root().all(kind).collect()
    }

    pub fn replace(&mut self, node: Node, new: impl Into<String>, cost: Cost) {
        self.rewrite(&[(node, new.into())], cost);
    }

    /// Replaces several nodes, which come in reading order.
    pub fn rewrite(&mut self, changes: &[(Node, String)], cost: Cost) {
        let (Some(&(first, _)), Some(&(last, _))) = (changes.first(), changes.last()) else {
            return;
        };
        if !changes.iter().all(|(node, new)| self.is_in_scope(new, node.range().start, node.text()))
        {
            return;
        }
        // A token alone says little, so it is quoted with the expression that it is in.
        let mut around = iter::once(first).chain(first.ancestors()).filter(|n| n.contains(last));
        let least = around.next().unwrap_or(first);
        let is_bare = least.children().next().is_none() || least.is(Kind::Arguments);
        let is_short = |node: &Node| node.text().len() <= QUOTE_LENGTH && !node.is(Kind::Block);
        let is_fragment = |node: &Node| node.is(Kind::Arguments) || node.text().starts_with('[');
        let says_more = |node: &Node| !is_fragment(node) && node.range() != least.range();
        let wider = around.find(says_more);
        let quoted = wider.filter(|node| is_bare && is_short(node)).unwrap_or(least);
        self.edits.push(Edit {
            splices: changes.iter().map(|(node, new)| (node.range(), new.clone())).collect(),
            within: first.range().start..last.range().end,
            line: first.line(),
            change: Change::Replace {
                old: quoted.text().to_owned(),
                new: quoted.text_with(changes),
            },
            cost,
        });
    }

    /// Removes the `;` of `if (found);`, which hands the next statement to the `if`.
    pub fn remove_empty_body(&mut self, statement: Node, body: Node, cost: Cost) {
        let new = statement.text_with(&[(body, String::new())]);
        self.edits.push(Edit {
            splices: vec![(body.range(), String::new())],
            within: Slot::before(statement).reach(true),
            line: body.line(),
            change: Change::Replace { old: statement.text().to_owned(), new },
            cost,
        });
    }

    pub fn remove(&mut self, statements: &[Node], cost: Cost) {
        let (first, code) = (statements[0], code_of(statements));
        let within = hull(first.range(), statements[statements.len() - 1].range());
        let (splices, change) = (vec![removal(statements)], Change::Remove { old: code });
        self.edits.push(Edit { splices, within, line: first.line(), change, cost });
    }

    pub fn add(&mut self, slot: Slot, code: &str, purpose: Purpose, cost: Cost) {
        self.add_all(&[(slot, code)], purpose, cost);
    }

    /// Adds a statement in each of some slots, which come in reading order.
    pub fn add_all(&mut self, additions: &[(Slot, &str)], purpose: Purpose, cost: Cost) {
        if !additions.iter().all(|(slot, code)| self.is_in_scope(code, slot.offset(), "")) {
            return;
        }
        let (slot, code) = additions[0];
        let reaches = additions.iter().map(|(slot, _)| slot.reach(false));
        let edge = slot.offset() - usize::from(slot.is_after);
        self.edits.push(Edit {
            splices: additions.iter().flat_map(|(slot, code)| slot.splices(code)).collect(),
            within: reaches.reduce(hull).unwrap_or_default(),
            line: self.outline.tree.line_at(edge),
            change: Change::Add { new: code.to_owned(), purpose, is_after: slot.is_after },
            cost,
        });
    }

    /// Declares some global variables again in `slot`. The line to blame is that of the globals.
    pub fn localize(&mut self, slot: Slot, names: &[&str], cost: Cost) {
        let Some(global) = self.outline.variable(names[0], slot.offset()) else { return };
        let new = format!("int {};", names.join(", "));
        self.edits.push(Edit {
            splices: slot.splices(&new),
            within: slot.reach(true),
            line: global.node.line(),
            change: Change::Localize { new, before_line: slot.beside.line() },
            cost,
        });
    }

    /// Moves some neighbouring statements.
    pub fn relocate(&mut self, statements: &[Node], slot: Slot, cost: Cost) {
        let (first, code) = (statements[0], code_of(statements));
        let is_declaration = statements.iter().any(|node| node.is(Kind::Declaration));
        let is_moved = |node: Node| statements.iter().any(|moved| moved.contains(node));
        let declared = Vec::from_iter(self.outline.variables.iter().filter(|it| is_moved(it.node)));
        let names = Vec::from_iter(declared.iter().map(|it| it.name));
        // What stays behind must still see the variables that move.
        let mut uses = first.function().all(Kind::Name).filter(|&name| {
            let is_of =
                |it: &&Variable| it.name == name.text() && it.is_visible(name.range().start);
            !first.tree.is_python() && !is_moved(name) && declared.iter().any(is_of)
        });
        let sees = |name: Node| {
            slot.offset() <= name.range().start
                && slot.beside.parent().is_some_and(|it| it.is(Kind::Block) && it.contains(name))
        };
        if !self.is_in_scope(&code, slot.offset(), &names.join(" ")) || !uses.all(sees) {
            return;
        }
        let mut splices = slot.splices(&code);
        splices.push(removal(statements));
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        let reaches = statements.iter().map(|&node| Slot::before(node).reach(is_declaration));
        let to_line = self.outline.tree.line_at(slot.offset() - usize::from(slot.is_after));
        self.edits.push(Edit {
            splices,
            within: reaches.fold(slot.reach(is_declaration), hull),
            line: first.line(),
            change: Change::Move { code, to_line, is_after: slot.is_after },
            cost,
        });
    }

    /// Whether every variable in `code`, but for those in `known`, can be used at a place.
    /// A compiler would find the others too, but slowly.
    fn is_in_scope(&self, code: &str, offset: usize, known: &str) -> bool {
        let words = |text: &'_ str| -> Vec<String> {
            let dotted = text.split(|c| !is_word(c) && c != '.');
            dotted.filter_map(|path| path.split('.').next()).map(str::to_owned).collect()
        };
        let known = words(known);
        words(code).iter().filter(|word| !known.contains(word)).all(|word| {
            let mut namesakes =
                self.outline.variables.iter().filter(|it| it.name == word).peekable();
            namesakes.peek().is_none() || namesakes.any(|variable| variable.is_visible(offset))
        })
    }

    pub fn finish(mut self) -> Vec<Edit> {
        let (text, hasher) = (&self.outline.tree.text, RandomState::new());
        let fingerprint = |text: &str| hasher.hash_one(Vec::from_iter(text.lines().map(gist)));
        let mut seen = HashSet::from([fingerprint(text)]);
        self.edits.sort_by_key(|edit| edit.cost);
        self.edits.retain(|edit| seen.insert(fingerprint(&edit.apply(text))));
        self.edits
    }
}

/// Spaces matter only at the start of a line, and there only in Python.
fn gist(line: &str) -> (usize, String) {
    (line.len() - line.trim_start().len(), line.replace(' ', ""))
}

fn hull(one: Range<usize>, other: Range<usize>) -> Range<usize> {
    one.start.min(other.start)..one.end.max(other.end)
}

/// The text of some neighbouring statements, without their indentation.
fn code_of(statements: &[Node]) -> String {
    let (first, last) = (statements[0], statements[statements.len() - 1]);
    let lines = first.tree.text[first.range().start..last.range().end].lines();
    let lines = lines.map(|line| line.strip_prefix(first.indentation()).unwrap_or(line));
    lines.collect::<Vec<_>>().join("\n")
}

fn removal(statements: &[Node]) -> (Range<usize>, String) {
    let (first, last) = (statements[0], statements[statements.len() - 1]);
    let (tree, range) = (first.tree, hull(first.range(), last.range()));
    let block = first.parent().filter(|parent| parent.is(Kind::Block));
    let text = &tree.text;
    match (block, last.line_end()) {
        (None, _) => (range, "{}".to_owned()),
        (Some(block), _) if tree.is_python() && block.parts().len() == statements.len() => {
            (range, "pass".to_owned())
        }
        (_, Some(end)) if first.begins_line() => {
            let before = text[..first.line_start()].strip_suffix('\n').unwrap_or("");
            (before.trim_end_matches('\r').len()..end, String::new())
        }
        _ => (range, if tree.is_python() { "pass" } else { "" }.to_owned()),
    }
}
