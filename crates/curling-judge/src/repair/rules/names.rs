//! One variable written for another.

use std::collections::HashSet;

use super::Proposals;
use crate::{
    source::syntax::{Kind, Node, Variable, distinct},
    trace::Parts,
};

pub fn propose(proposals: &mut Proposals) {
    let parts = proposals.parts;
    size_order(proposals);
    let confusable = Confusable::new(parts);
    let is_use = |&name: &Node| {
        parts.variables.of(name).is_some_and(|it| it.node != name || it.type_name.is_empty())
    };
    let uses = Vec::from_iter(proposals.nodes(Kind::Name).into_iter().filter(is_use));
    for &name in &uses {
        for (other, cost) in confusable.with(name) {
            proposals.replace("wrong-variable", cost, name, other);
        }
    }
    for node in proposals.tree.root().descendants() {
        let names = Vec::from_iter(uses.iter().copied().filter(|&name| node.contains(name)));
        if is_written_in_one_go(node) {
            exchange_throughout(proposals, &confusable, &names);
        }
        let list = match node.kind() {
            Kind::Arguments | Kind::List if !names.is_empty() => node.parts(),
            Kind::Subscript if node.is_element() => node.indexes(),
            _ => {
                Vec::from_iter(node.children().filter(|it| it.grammar_name() == "dimensions_expr"))
            }
        };
        let is_number =
            |it: Node| !it.is(Kind::Text) && parts.variables.of(it).is_none_or(Variable::is_number);
        for pair in list.windows(2).filter(|pair| is_number(pair[0]) && is_number(pair[1])) {
            proposals.exchange("swapped-pair", 3, pair[0], pair[1]);
        }
    }
    fields(proposals);
}

/// The input gives the width first.
fn size_order(proposals: &mut Proposals) {
    let Some([_, height]) = &proposals.parts.roles.size else { return };
    let targets = Vec::from_iter(proposals.tree.root().descendants().flat_map(Node::targets));
    let partner = |width: Node<'_>| {
        let is_near = |it: &&Node| it.text() == height && it.line().abs_diff(width.line()) <= 3;
        targets.iter().position(|it| is_near(&it))
    };
    let pairs = proposals
        .parts
        .size_reads()
        .into_iter()
        .filter_map(|width| Some((width, targets[partner(width)?])));
    let changes = pairs.flat_map(|(a, b)| [(a, b.text().to_owned()), (b, a.text().to_owned())]);
    proposals.rewrite("size-order", 1, Vec::from_iter(changes));
}

/// One confusion may run through all of such a piece of code.
fn is_written_in_one_go(node: Node) -> bool {
    match node.kind() {
        Kind::Simple | Kind::Declaration | Kind::Jump => true,
        Kind::Binary => node.is_logical() && !node.parent().is_some_and(Node::is_logical),
        Kind::Block => node.parts().len() == 2 && node.parts().iter().all(|it| it.is(Kind::Simple)),
        Kind::Loop => node.all(Kind::Loop).count() == 2,
        _ => false,
    }
}

fn exchange_throughout<'a>(
    proposals: &mut Proposals<'a>,
    confusable: &Confusable,
    names: &[Node<'a>],
) {
    let present = distinct(names.iter().map(|name| name.text()), |&name| name);
    for &(one, other) in
        confusable.pairs.iter().filter(|(a, b)| present.contains(a) && present.contains(b))
    {
        let exchanged = names.iter().filter_map(|&name| {
            let new =
                [(one, other), (other, one)].into_iter().find(|&(old, _)| old == name.text())?.1;
            Some((name, new.to_owned()))
        });
        proposals.rewrite("swapped-pair", 2, Vec::from_iter(exchanged));
    }
}

fn fields(proposals: &mut Proposals) {
    let is_data = |field: &Node| {
        field.parent().is_some_and(|it| it.is(Kind::Member) && it.role() != "function")
    };
    let fields = Vec::from_iter(proposals.nodes(Kind::Field).into_iter().filter(is_data));
    let variable = |name| proposals.parts.variables.iter().find(|it| it.name == name);
    let all = distinct(fields.iter().map(|field| field.text()), |&name| name);
    for &field in &fields {
        for &other in &all {
            if variable(field.text())
                .zip(variable(other))
                .map_or(proposals.tree.is_python(), |(a, b)| a.is_like(b))
            {
                proposals.replace("wrong-variable", 5, field, other);
            }
        }
    }
}

/// Which variables belong together, and so are easily written for each other.
struct Confusable<'a> {
    parts: &'a Parts<'a>,
    /// A row's and a column's, as `x` and `y` are.
    pairs: Vec<(&'a str, &'a str)>,
    /// One is set from the other, as `nx` is from `x`.
    copies: HashSet<(&'a str, &'a str)>,
}

impl<'a> Confusable<'a> {
    fn new(parts: &'a Parts<'a>) -> Self {
        let variables = Vec::from_iter(parts.variables.iter());
        let neighbours = variables.windows(2).filter(|pair| {
            pair[0].is_like(pair[1]) && pair[0].node.line().abs_diff(pair[1].node.line()) <= 2
        });
        let indexes = parts.squares.iter().filter_map(|square| match square.indexes()[..] {
            [row, column] if row.is(Kind::Name) && column.is(Kind::Name) => {
                Some((row.text(), column.text()))
            }
            _ => None,
        });
        let size = parts.roles.size.iter().map(|[width, height]| (&**width, &**height));
        let pairs = neighbours.map(|pair| (pair[0].name, pair[1].name)).chain(indexes).chain(size);
        let copies = parts.assignments.iter().filter_map(|&(target, value)| {
            Some((target.text(), value.all(Kind::Name).next()?.text()))
        });
        Self { parts, pairs: distinct(pairs, |&pair| pair), copies: copies.collect() }
    }

    /// The variables that could stand in the place of `name`, each with its cost.
    fn with(&self, name: Node) -> Vec<(&'a str, u32)> {
        let (old, at) = (name.text(), name.range().start);
        let Some(variable) = self.parts.variables.find(old, at) else { return Vec::new() };
        let is_size = |name| self.parts.roles.size.iter().flatten().any(|it| it == name);
        let cost = |other: &Variable<'a>| {
            let either = [(old, other.name), (other.name, old)];
            match () {
                () if is_size(old) && is_size(other.name) => 2,
                () if !variable.is_number() => 3,
                () if either
                    .iter()
                    .any(|it| self.pairs.contains(it) || self.copies.contains(it)) =>
                {
                    4
                }
                () if other.scope == variable.scope || other.owner.is(Kind::Loop) => 7,
                () => 8,
            }
        };
        let others =
            self.parts.variables.iter().filter(|it| it.is_visible(at) && variable.is_like(it));
        let is_stored_to = name.parent().is_some_and(|it| it.targets().contains(&name));
        others
            .filter(|it| !is_stored_to || !it.is_constant())
            .map(|other| (other.name, cost(other)))
            .collect()
    }
}
