//! Edits that might mend a program. They are only guesses, and the climb tries them.
//!
//! Each comes from a rule. A rule has a name, the sentence `rule-NAME` in the catalogues, and an
//! entry in `snapshot.txt`. Most are rows of `rewrites.table` or `insertions.table`, so begin there
//! to add one. These operators make the edits:
//!
//! | File | Operator |
//! |---|---|
//! | `rewrites` | replace the code that fits a pattern |
//! | `insertions` | insert a statement at a named place |
//! | `leftovers` | undo a change, or give a variable its first value again |
//! | `conditions` | negate, shorten or reorder a condition |
//! | `tokens` | swap an operator or a word |
//! | `values` | replace a number, or move a position by a square |
//! | `names` | replace a variable by another in scope, or exchange two |
//! | `statements` | delete, replace or move a statement |
//! | `scopes` | change where a variable lives |
//!
//! [`repeats`] then makes one edit of the same change in both axes or in all the pasted loops.

mod conditions;
mod insertions;
mod leftovers;
mod names;
mod repeats;
mod rewrites;
mod scopes;
mod slides;
mod slots;
mod statements;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
};

use itertools::Itertools;
pub use repeats::shape;

use crate::{
    source::{
        syntax::{Change, Edit, Gap, Kind, Node, Tree},
        text,
    },
    trace::Parts,
};

/// More than any batch takes.
const MOST_EDITS: usize = 5000;

/// Of two rules that make the same edit at the same cost, the earlier explains it.
const OPERATORS: [fn(&mut Proposals); 9] = [
    rewrites::propose,
    leftovers::propose,
    insertions::propose,
    conditions::propose,
    tokens::propose,
    values::propose,
    names::propose,
    statements::propose,
    scopes::propose,
];

/// Every edit, once, the likeliest first.
pub fn propose<'a>(parts: &'a Parts<'a>) -> Vec<Edit<'a>> {
    let mut proposals = Proposals { parts, tree: parts.tree, edits: Vec::new() };
    OPERATORS.iter().for_each(|operator| operator(&mut proposals));
    let unused = parts.tree.all(Kind::Function).filter(|&it| is_unused(parts, it)).collect_vec();
    let mut edits = proposals.edits;
    edits.retain(|edit| !unused.iter().any(|function| function.contains(edit.node())));
    edits.sort_by_key(|edit| edit.cost);
    edits.extend(repeats::joined(&edits));
    edits.sort_by_key(|edit| edit.cost);
    let hasher = RandomState::new();
    let mut seen = HashSet::from([hasher.hash_one(&parts.tree.text)]);
    let is_new =
        |edit: &Edit| seen.insert(hasher.hash_one(Edit::applied(&parts.tree.text, [edit])));
    edits.into_iter().take(MOST_EDITS).filter(is_new).collect()
}

/// Contestants paste in many helpers that nothing names, and edits of those would crowd a batch.
fn is_unused(parts: &Parts, function: Node) -> bool {
    let name = function.function_name();
    let is_named =
        text::places(&parts.tree.text, name).any(|it| !function.range().contains(&it.start));
    // A library calls methods such as `run` and `operator<` without their being named.
    let is_method = function.parent() != Some(parts.tree.root()) || name.starts_with("operator");
    // The search may be called from another file.
    let searches = parts.searches.iter().any(|&it| function.reaches(it.body().unwrap_or(it)));
    !is_named && !is_method && !searches && !function.is_main()
}

struct Proposals<'a> {
    parts: &'a Parts<'a>,
    tree: &'a Tree,
    edits: Vec<Edit<'a>>,
}

impl<'a> Proposals<'a> {
    /// An edit that names a variable out of its scope is dropped. A compiler would find it too,
    /// but slowly.
    fn add(&mut self, mut edit: Edit<'a>) {
        let variables = &self.parts.variables;
        let declares = |node: Node| {
            !self.tree.is_python() && variables.iter().any(|it| node.contains(it.node))
        };
        let is_in_scope = |change: &Change| match change {
            Change::Replace(node, new) => {
                variables.are_visible(new, node.range().start) || declares(*node)
            }
            Change::Insert(gap, code) => variables.are_visible(code, gap.offset()),
            Change::Remove(_) => true,
        };
        edit.changes.retain(|it| !matches!(it, Change::Replace(node, new) if node.text() == new));
        if !edit.changes.is_empty()
            && (edit.scope.is_some() || edit.changes.iter().all(is_in_scope))
        {
            self.edits.push(edit);
        }
    }

    fn replace(&mut self, rule: &'static str, cost: u32, node: Node<'a>, new: impl ToString) {
        self.replace_all(rule, cost, [(node, new)]);
    }

    fn replace_all<T: ToString>(
        &mut self,
        rule: &'static str,
        cost: u32,
        changes: impl IntoIterator<Item = (Node<'a>, T)>,
    ) {
        let changes = changes.into_iter().map(|(node, new)| Change::Replace(node, new.to_string()));
        self.add(Edit::new(rule, cost, changes));
    }

    fn insert(&mut self, rule: &'static str, cost: u32, gap: Gap<'a>, code: &str) {
        self.add(Edit::new(rule, cost, [Change::Insert(gap, code.to_owned())]));
    }

    fn remove(&mut self, rule: &'static str, cost: u32, statement: Node<'a>) {
        self.add(Edit::new(rule, cost, [Change::Remove(statement)]));
    }
}
