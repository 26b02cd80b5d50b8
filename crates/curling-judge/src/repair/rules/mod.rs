//! Edits that might mend a program. They are only guesses, and the climb tries them.
//!
//! Each comes from a rule. A rule has a name, the sentence `rule-NAME` in the catalogues, and an
//! entry in `snapshot.txt`. To add one, call [`Proposals`] from the file that it belongs in:
//!
//! | File | Operator |
//! |---|---|
//! | `tokens` | swap an operator or a word |
//! | `values` | replace a number, or move a position by a step |
//! | `names` | replace a variable by another in scope, or exchange two |
//! | `conditions` | negate, shorten, widen or reorder a condition |
//! | `guards`, `edges`, `slides` | add a test for a rule of the game |
//! | `statements` | delete or move a statement, or change where a variable lives |
//! | `missing` | insert a statement that every solution needs |
//! | `idioms` | rewrite a pattern of a library or a language |
//!
//! [`repeats`] then makes one edit of the same change in both axes or in all the pasted loops.

mod conditions;
mod edges;
mod guards;
mod idioms;
mod missing;
mod names;
mod repeats;
mod slides;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
};

use crate::{
    source::{
        syntax::{Change, Edit, Gap, Kind, Node, Tree, distinct},
        text,
    },
    trace::Parts,
};
pub use repeats::shape;

/// More than any batch takes.
const MOST_EDITS: usize = 5000;

/// Every edit, once, the likeliest first.
pub fn propose<'a>(parts: &'a Parts<'a>) -> Vec<Edit<'a>> {
    let mut proposals = Proposals { parts, tree: parts.tree, edits: Vec::new() };
    // Of two rules that make the same edit at the same cost, the earlier explains it.
    for propose in [
        idioms::propose,
        missing::propose,
        guards::propose,
        conditions::propose,
        tokens::propose,
        values::propose,
        names::propose,
        statements::propose,
    ] {
        propose(&mut proposals);
    }
    let (mut edits, unused) = (proposals.edits, unused_functions(parts));
    edits.retain(|edit| !unused.iter().any(|function| function.contains(edit.changes[0].node())));
    edits.sort_by_key(|edit| edit.cost);
    edits.extend(repeats::joined(&edits));
    edits.sort_by_key(|edit| edit.cost);
    edits.truncate(MOST_EDITS);
    let (text, hasher) = (&parts.tree.text, RandomState::new());
    let mut seen = HashSet::from([hasher.hash_one(text)]);
    edits.retain(|edit| seen.insert(hasher.hash_one(Edit::applied(text, [edit]))));
    edits
}

/// Contestants paste in many helpers that nothing names, and edits of those would crowd a batch.
fn unused_functions<'a>(parts: &Parts<'a>) -> Vec<Node<'a>> {
    let tree = parts.tree;
    let is_unused = |function: &Node| {
        let name = function.function_name();
        let mut uses =
            text::places(&tree.text, name).filter(|it| !function.range().contains(&it.start));
        // A library calls methods such as `run` and `operator<` without their being named.
        let is_method =
            function.parent().is_some_and(|it| it != tree.root()) || name.starts_with("operator");
        // The search may be called from another file.
        let searches = parts.searches.iter().any(|it| function.reaches(it.body().unwrap_or(*it)));
        !is_method && !searches && !function.is_main() && uses.next().is_none()
    };
    tree.root().all(Kind::Function).filter(is_unused).collect()
}

pub struct Proposals<'a> {
    parts: &'a Parts<'a>,
    tree: &'a Tree,
    edits: Vec<Edit<'a>>,
}

impl<'a> Proposals<'a> {
    fn nodes(&self, kind: Kind) -> Vec<Node<'a>> {
        self.tree.root().all(kind).collect()
    }

    fn max_throws(&self) -> i64 {
        self.parts.problem.max_throws as i64
    }

    /// An edit that names a variable out of its scope is dropped. A compiler would find it too,
    /// but slowly.
    fn add(&mut self, edit: Edit<'a>) {
        let is_in_scope = |change: &Change| match change {
            Change::Replace(node, new) => self.parts.variables.are_visible(new, node.range().start),
            Change::Insert(gap, code) => self.parts.variables.are_visible(code, gap.offset()),
            Change::Remove(_) => true,
        };
        let is_declared = |node: Node| self.parts.variables.iter().any(|it| node.contains(it.node));
        let declares = edit.scope.is_some() || edit.changes.iter().any(|it| matches!(it, Change::Replace(node, _) if is_declared(*node) && !self.tree.is_python()));
        if !edit.changes.is_empty() && (declares || edit.changes.iter().all(is_in_scope)) {
            self.edits.push(edit);
        }
    }

    fn replace(&mut self, rule: &'static str, cost: u32, node: Node<'a>, new: impl Into<String>) {
        self.rewrite(rule, cost, [(node, new.into())]);
    }

    fn rewrite(
        &mut self,
        rule: &'static str,
        cost: u32,
        changes: impl IntoIterator<Item = (Node<'a>, String)>,
    ) {
        let changes = changes.into_iter().filter(|(node, new)| node.text() != new);
        self.add(Edit::new(rule, cost, changes.map(|(node, new)| Change::Replace(node, new))));
    }

    fn exchange(&mut self, rule: &'static str, cost: u32, one: Node<'a>, other: Node<'a>) {
        self.rewrite(rule, cost, [(one, other.text().to_owned()), (other, one.text().to_owned())]);
    }

    fn insert(&mut self, rule: &'static str, cost: u32, gap: Gap<'a>, code: impl Into<String>) {
        self.add(Edit::new(rule, cost, [Change::Insert(gap, code.into())]));
    }

    /// Adds `|| more` or `&& more` to a test, with the parentheses that its place needs.
    fn widen(&mut self, rule: &'static str, cost: u32, test: Node<'a>, joint: &str, more: &str) {
        let is_and = |joint: &str| joint.trim() == self.tree.dialect().and.trim();
        let outer = test.parent().filter(|it| it.is_logical()).and_then(Node::sides);
        let code = match (is_and(joint), outer) {
            (true, _) => self.tree.both(test.text(), more),
            (false, Some((_, outer, _))) if is_and(outer) => {
                format!("({}{joint}{more})", test.text())
            }
            (false, _) => format!("{}{joint}{more}", test.text()),
        };
        self.replace(rule, cost, test, code);
    }
}

/// The `continue`, `break` and `return` statements that could stand beside a statement.
fn jumps(statement: Node) -> Vec<String> {
    let (tree, function) = (statement.tree, statement.function());
    let outer = || statement.ancestors().take_while(|&outer| outer != function);
    let mut found = Vec::new();
    if outer().any(|outer| outer.is(Kind::Loop)) {
        found.extend(["continue", "break"].map(|word| tree.statement(word)));
    } else if outer().any(|outer| outer.grammar_name().starts_with("switch")) {
        found.push(tree.statement("break"));
    }
    if function.is(Kind::Function) {
        let returns = function.all(Kind::Jump).filter(|it| it.text().starts_with("return"));
        let plain = returns.filter(|it| it.is_pure() && it.function() == function);
        let mut plain = distinct(plain.map(|it| it.text().to_owned()), String::clone);
        if plain.is_empty() && function.part("type").is_none_or(|it| it.text() == "void") {
            plain.push(tree.statement("return"));
        }
        found.extend(plain);
    }
    found
}

/// The statements around this one in its block, itself among them.
fn siblings(statement: Node) -> Vec<Node> {
    statement.block().unwrap_or(statement).statements()
}
