//! One variable written for another.

use itertools::{Itertools, chain, iproduct};

use super::Proposals;
use crate::{
    source::syntax::{Kind, Node, Variable},
    trace::Parts,
};

pub(super) fn propose(proposals: &mut Proposals) {
    let (parts, tree) = (proposals.parts, proposals.tree);
    size_order(proposals);
    let confusable = Confusable::new(parts);
    let is_use = |&name: &Node| {
        parts.variables.of(name).is_some_and(|it| it.node != name || it.type_name.is_empty())
    };
    let uses = tree.all(Kind::Name).filter(is_use).collect_vec();
    for &name in &uses {
        for (other, cost) in confusable.with(name) {
            proposals.replace("wrong-variable", cost, name, other);
        }
    }
    // One confusion may run through all of a piece of code that is written in one go.
    for (piece, &(one, other)) in iproduct!(tree.nodes().filter(is_one_piece), &confusable.pairs) {
        let own =
            |name| uses.iter().copied().filter(move |&it| it.text() == name && piece.contains(it));
        if own(one).next().is_some() && own(other).next().is_some() {
            let changes = own(one)
                .map(|it| (it, other))
                .merge_by(own(other).map(|it| (it, one)), |a, b| a.0.precedes(b.0));
            proposals.replace_all("swapped-pair", 2, changes);
        }
    }
    let is_number =
        |it: Node| !it.is(Kind::Text) && parts.variables.of(it).is_none_or(Variable::is_number);
    for node in tree.nodes() {
        let list = match node.kind() {
            Kind::Arguments | Kind::List if uses.iter().any(|&it| node.contains(it)) => {
                node.parts()
            }
            Kind::Subscript if node.is_element() => node.indexes(),
            _ => node.children().filter(|it| it.grammar_name() == "dimensions_expr").collect(),
        };
        for (a, b) in
            list.into_iter().tuple_windows().filter(|&(a, b)| is_number(a) && is_number(b))
        {
            proposals.replace_all("swapped-pair", 3, [(a, b.text()), (b, a.text())]);
        }
    }
    fields(proposals);
}

/// The input gives the width first.
fn size_order(proposals: &mut Proposals) {
    let parts = proposals.parts;
    let Some([width, height]) = &parts.roles.size else { return };
    let heights =
        parts.tree.nodes().flat_map(Node::targets).filter(|it| it.text() == height).collect_vec();
    let changes = parts.size_reads.iter().filter_map(|&read| {
        let partner = heights.iter().find(|it| it.line().abs_diff(read.line()) <= 3)?;
        Some([(read, height), (*partner, width)])
    });
    proposals.replace_all("size-order", 1, changes.flatten());
}

fn is_one_piece(node: &Node) -> bool {
    match node.kind() {
        Kind::Simple | Kind::Declaration | Kind::Jump => true,
        Kind::Binary => node.is_logical() && !node.parent().is_some_and(Node::is_logical),
        Kind::Block => node.parts().len() == 2 && node.parts().iter().all(|it| it.is(Kind::Simple)),
        Kind::Loop => node.all(Kind::Loop).count() == 2,
        _ => false,
    }
}

fn fields(proposals: &mut Proposals) {
    let (parts, tree) = (proposals.parts, proposals.tree);
    let is_data = |field: &Node| {
        field.parent().is_some_and(|it| it.is(Kind::Member) && it.role() != "function")
    };
    let fields = tree.all(Kind::Field).filter(is_data).collect_vec();
    let variable = |name| parts.variables.iter().find(|it| it.name == name);
    for (&field, other) in iproduct!(&fields, fields.iter().map(|it| it.text()).unique()) {
        if variable(field.text())
            .zip(variable(other))
            .map_or(tree.is_python(), |(a, b)| a.is_like(b))
        {
            proposals.replace("wrong-variable", 5, field, other);
        }
    }
}

/// Which variables belong together, and so are easily written for each other.
struct Confusable<'a> {
    parts: &'a Parts<'a>,
    /// A row's and a column's, as `x` and `y` are.
    pairs: Vec<(&'a str, &'a str)>,
    /// One is set from the other, as `nx` is from `x`.
    copies: Vec<(&'a str, &'a str)>,
}

impl<'a> Confusable<'a> {
    fn new(parts: &'a Parts<'a>) -> Self {
        let are_neighbours = |(a, b): &(&Variable, &Variable)| {
            a.is_like(b) && a.node.line().abs_diff(b.node.line()) <= 2
        };
        let neighbours = parts
            .variables
            .iter()
            .tuple_windows()
            .filter(are_neighbours)
            .map(|(a, b)| (a.name, b.name));
        let indexes = parts
            .squares
            .iter()
            .filter_map(|it| it.indexes().into_iter().map(Node::text).collect_tuple());
        let size = parts.roles.size.iter().map(|[width, height]| (&**width, &**height));
        let source = |&(target, value): &(Node<'a>, Node<'a>)| {
            Some((target.text(), value.all(Kind::Name).next()?.text()))
        };
        let copies = parts.assignments.iter().filter_map(source).collect();
        Self { parts, pairs: chain!(neighbours, indexes, size).unique().collect(), copies }
    }

    /// The variables that could stand in the place of `name`, each with its cost.
    fn with(&self, name: Node<'a>) -> Vec<(&'a str, u32)> {
        let (parts, old, at) = (self.parts, name.text(), name.range().start);
        let Some(variable) = parts.variables.find(old, at) else { return Vec::new() };
        let is_related =
            |new| chain(&self.pairs, &self.copies).any(|&it| it == (old, new) || it == (new, old));
        let cost = |other: &Variable<'a>| match other.name {
            new if parts.is_size(old) && parts.is_size(new) => 2,
            _ if !variable.is_number() => 3,
            new if is_related(new) => 4,
            _ if other.scope == variable.scope || other.owner.is(Kind::Loop) => 7,
            _ => 8,
        };
        let is_stored_to = name.parent().is_some_and(|it| it.targets().contains(&name));
        let others = parts.variables.iter().filter(|it| it.is_visible(at) && variable.is_like(it));
        others
            .filter(|it| !is_stored_to || !it.is_constant())
            .map(|it| (it.name, cost(it)))
            .collect()
    }
}
