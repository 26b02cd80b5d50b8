//! One name written for another.

use std::collections::HashSet;

use super::{Cost, Edits};
use crate::locate::syntax::{Kind, Node, Outline, Variable, distinct};

/// Words of the libraries that are mistaken for each other.
const OPPOSITES: [(&str, &str); 12] = [
    ("min", "max"),
    ("first", "second"),
    ("front", "back"),
    ("pop", "popleft"),
    ("append", "appendleft"),
    ("pop_front", "pop_back"),
    ("push_front", "push_back"),
    ("poll", "peek"),
    ("poll", "pollLast"),
    ("pollFirst", "pollLast"),
    ("push", "offer"),
    ("stack", "queue"),
];

pub fn propose(edits: &mut Edits) {
    let outline = edits.outline;
    let ties = Ties::new(outline);
    let variable = |name: Node| outline.variable(name.text(), name.range().start);
    let is_use =
        |&name: &Node| variable(name).is_some_and(|it| it.node != name || it.type_name.is_empty());
    let uses: Vec<_> = edits.nodes(Kind::Name).into_iter().filter(is_use).collect();
    for &name in &uses {
        for (other, cost) in ties.alternatives(name) {
            edits.replace(name, other, cost);
        }
    }
    for phrase in outline.tree.root().descendants().filter(|&node| is_phrase(node)) {
        let names: Vec<_> = uses.iter().copied().filter(|&name| phrase.contains(name)).collect();
        rename_throughout(edits, &ties, &names);
        let parts = phrase.parts();
        let is_list = phrase.is(Kind::Arguments) || phrase.is(Kind::List);
        for pair in parts.windows(2).filter(|_| is_list && !names.is_empty()) {
            let swapped = [(pair[0], pair[1]), (pair[1], pair[0])];
            edits.rewrite(&swapped.map(|(old, new)| (old, new.text().to_owned())), 2);
        }
    }
    swap_subscripts(edits);
    other_squares(edits);
    fields_and_methods(edits);
}

/// A piece of code that is written in one go, so that one confusion may run through it.
fn is_phrase(node: Node) -> bool {
    match node.kind() {
        Kind::Simple | Kind::Declaration | Kind::Jump | Kind::Arguments | Kind::List => true,
        Kind::Binary => node.is_logical() && !node.parent().is_some_and(Node::is_logical),
        Kind::Subscript => !node.parent().is_some_and(|parent| parent.is(Kind::Subscript)),
        Kind::Block => node.parts().len() == 2 && node.parts().iter().all(|it| it.is(Kind::Simple)),
        _ => false,
    }
}

/// Renames one name, swaps two, or renames a row's and a column's together.
fn rename_throughout(edits: &mut Edits, ties: &Ties, names: &[Node]) {
    let mut rename = |table: &[(&str, &str)], cost| {
        let renamed = names.iter().filter_map(|&name| {
            Some((name, table.iter().find(|(old, _)| *old == name.text())?.1.to_owned()))
        });
        edits.rewrite(&Vec::from_iter(renamed), cost);
    };
    let firsts = distinct(names.iter().copied(), |name| name.text());
    for (place, &one) in firsts.iter().enumerate() {
        let alternatives = ties.alternatives(one);
        for &(new, cost) in alternatives.iter().filter(|&&(_, cost)| cost <= 4) {
            let is_swap = firsts.iter().any(|name| name.text() == new);
            let table = [(one.text(), new), (new, one.text())];
            rename(
                &table[..if is_swap { 2 } else { 1 }],
                if is_swap { cost - 1 } else { cost + 1 },
            );
        }
        for &twin in firsts[place + 1..].iter().filter(|it| ties.are_twins(one.text(), it.text())) {
            for &(new, cost) in &alternatives {
                for (other, _) in ties.alternatives(twin) {
                    if new != twin.text()
                        && other != one.text()
                        && ties.twins.contains(&(new, other))
                    {
                        rename(&[(one.text(), new), (twin.text(), other)], cost.min(5));
                    }
                }
            }
        }
    }
}

/// `a[x][y]` for `a[y][x]`, and `new int[w][h]` for `new int[h][w]`.
fn swap_subscripts(edits: &mut Edits) {
    for node in edits.outline.tree.root().descendants() {
        let parts = node.parts();
        let pair = match parts[..] {
            [row, column] if node.is(Kind::Subscript) && row.is(Kind::Subscript) => {
                row.parts().last().map(|&index| (index, column))
            }
            [.., one, other] if one.grammar_name() == "dimensions_expr" => Some((one, other)),
            _ => None,
        };
        if let Some((a, b)) = pair {
            edits.rewrite(&[(a, b.text().to_owned()), (b, a.text().to_owned())], 2);
        }
    }
}

/// A line that was copied from another direction keeps that direction's square.
fn other_squares(edits: &mut Edits) {
    let squares = edits.outline.squares.iter().map(|&(square, _)| square);
    let squares: Vec<_> = squares.filter(|square| square.is(Kind::Subscript)).collect();
    for &square in &squares {
        let others = squares.iter().filter(|other| other.function() == square.function());
        for other in others {
            let is_near = other.line().abs_diff(square.line()) <= 3;
            edits.replace(square, other.text(), if is_near { 3 } else { 6 });
        }
    }
}

fn fields_and_methods(edits: &mut Edits) {
    let is_method = |field: &Node| field.parent().is_some_and(|it| it.role() == "function");
    let is_used = |field: &Node| field.parent().is_some_and(|parent| parent.is(Kind::Member));
    let fields = edits.nodes(Kind::Field).into_iter().filter(|it| is_used(it) && !is_method(it));
    let fields: Vec<_> = fields.collect();
    let all = distinct(fields.iter().map(|field| field.text()), |&name| name);
    let variable = |name| edits.outline.variables.iter().find(|it| it.name == name);
    for &field in &fields {
        for &other in all.iter().filter(|&&other| other != field.text()) {
            let is_like = match (variable(field.text()), variable(other)) {
                (Some(one), Some(other)) => one.is_like(other),
                (one, other) => one.is_none() && other.is_none(),
            };
            if is_like {
                edits.replace(field, other, if look_alike(field.text(), other) { 3 } else { 6 });
            }
        }
    }
    for word in edits.outline.tree.root().descendants().filter(|n| n.children().next().is_none()) {
        for (one, other) in OPPOSITES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
            if word.text() == one {
                edits.replace(word, other, 3);
            }
        }
    }
}

/// Whether two names differ in one letter, as `dx` and `dy` do, or as a row's and a column's.
fn look_alike(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace("row", "col").replace("height", "width");
    let differences = one.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count();
    one.len() == other.len() && one.len() > 1 && differences == 1 || plain(one) == plain(other)
}

/// Which names belong together, and so are easily confused.
struct Ties<'a> {
    outline: &'a Outline<'a>,
    /// Brought in one after the other, as `x` and `y` are.
    twins: HashSet<(&'a str, &'a str)>,
    /// One is set from the other, as `nx` is from `x`.
    kin: HashSet<(&'a str, &'a str)>,
}

impl<'a> Ties<'a> {
    fn new(outline: &'a Outline<'a>) -> Self {
        let twins = outline.variables.windows(2).filter(|pair| pair[0].is_like(&pair[1]));
        let kin = outline.settings.iter().filter_map(|&(target, value)| {
            Some((target.text(), value.all(Kind::Name).next()?.text()))
        });
        let twins = twins.map(|pair| (pair[0].name, pair[1].name)).collect();
        Self { outline, twins, kin: kin.collect() }
    }

    fn are_twins(&self, one: &str, other: &str) -> bool {
        self.twins.contains(&(one, other)) || self.twins.contains(&(other, one))
    }

    /// The variables that could stand in the place of `name`.
    fn alternatives(&self, name: Node) -> Vec<(&'a str, Cost)> {
        let (old, at) = (name.text(), name.range().start);
        let Some(variable) = self.outline.variable(old, at) else { return Vec::new() };
        let others =
            self.outline.variables.iter().filter(|it| it.is_visible(at) && variable.is_like(it));
        let cost = |other: &Variable| match other.name {
            new if self.are_twins(old, new) => 3,
            new if self.kin.contains(&(old, new)) || self.kin.contains(&(new, old)) => 3,
            new if look_alike(old, new) || !variable.is_number() => 4,
            _ if other.scope == variable.scope || other.owner.is(Kind::Loop) => 7,
            _ => 8,
        };
        others.map(|other| (other.name, cost(other))).collect()
    }
}
