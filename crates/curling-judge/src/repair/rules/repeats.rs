//! A mistake is often made twice: for the row and the column, or in each of four pasted loops.

use std::collections::BTreeMap;

use crate::source::{
    syntax::{Change, Edit, Kind, Node},
    text,
};

/// More copies than this are a habit of the whole program, and not a pasted mistake.
const MOST_COPIES: usize = 8;

/// For each group of edits that do the same thing in one statement, block, function or program,
/// the edit that does it everywhere there.
pub(super) fn joined<'a>(edits: &[Edit<'a>]) -> Vec<Edit<'a>> {
    let mut groups: BTreeMap<_, Vec<&Edit>> = BTreeMap::new();
    for edit in edits.iter().filter(|edit| edit.scope.is_none() && edit.cost <= 5) {
        let node = edit.node();
        let homes = [
            node.statement(),
            node.enclosing(Kind::Block),
            Some(node.function()),
            Some(node.tree.root()),
        ];
        for (breadth, home) in homes.into_iter().enumerate() {
            let deed = Vec::from_iter(edit.changes.iter().map(|change| deed(change, breadth)));
            let key = (edit.rule, deed, breadth, home.map(Node::index));
            let group = groups.entry(key).or_default();
            let touches = |other: &&Edit| {
                other.changes.iter().any(|a| edit.changes.iter().any(|b| a.node() == b.node()))
            };
            if !group.iter().any(touches) {
                group.push(edit);
            }
        }
    }
    let join = |group: &Vec<&Edit<'a>>| {
        let cost = group.iter().map(|edit| edit.cost).max().unwrap_or_default();
        Edit::new(group[0].rule, cost + 1, group.iter().flat_map(|edit| edit.changes.clone()))
    };
    groups.values().filter(|group| (2..=MOST_COPIES).contains(&group.len())).map(join).collect()
}

/// What a change does. Beyond one statement, it counts as the same only in code of the same shape.
fn deed(change: &Change, breadth: usize) -> (String, String, Vec<&'static str>) {
    let around = |node: Node| if breadth == 0 { Vec::new() } else { shape(node) };
    match change {
        Change::Replace(node, new) if node.children().next().is_none() => {
            let is_constant = node.number().is_some_and(|it| it.abs() > 4) || node.is(Kind::Member);
            let shape = node.parent().filter(|_| !is_constant).map(around).unwrap_or_default();
            (node.text().to_owned(), new.clone(), shape)
        }
        Change::Replace(node, new) => (nameless(node.text()), nameless(new), Vec::new()),
        Change::Insert(gap, code) => (gap.is_after.to_string(), nameless(code), around(gap.beside)),
        Change::Remove(node) => (String::new(), String::new(), shape(*node)),
    }
}

fn nameless(code: &str) -> String {
    let is_name = |word: &str| {
        !word.starts_with(|it: char| it.is_ascii_digit()) && !["break", "continue"].contains(&word)
    };
    let names = text::words(code).filter(|(_, word)| is_name(word));
    text::spliced(code, names.map(|(place, _)| (place, String::new())))
}

/// Code without its names, numbers and signs, in which pasted copies differ.
pub fn shape(node: Node) -> Vec<&'static str> {
    let is_frame = |it: &Node| {
        matches!(it.kind(), Kind::Subscript | Kind::Call | Kind::Assignment) || it.is_statement()
    };
    let frame = node.descendants().filter(is_frame).chain([node]).chain(node.statement());
    frame.map(Node::grammar_name).collect()
}
