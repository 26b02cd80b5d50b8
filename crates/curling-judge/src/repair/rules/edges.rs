//! A missing test of whether a square is on the board.

use super::{
    Proposals,
    guards::{Guard, squares_in},
    jumps,
    slides::after,
};
use crate::{
    source::syntax::{Change, Edit, Gap, Kind, Node, distinct},
    trace::Parts,
};

/// Ways to test that a square is on the board: the program's own, and then new ones.
pub fn bounds(parts: &Parts, function: Node, square: Node) -> Vec<Guard> {
    let [row, column] = Vec::from_iter(square.indexes().into_iter().map(Node::text))[..] else {
        return Vec::new();
    };
    let mut guards = Vec::new();
    let is_bound = |test: &Node| {
        let names = |index| test.descendants().any(|it| it.text() == index);
        (test.is_logical() || test.definition().is_some())
            && names(row)
            && names(column)
            && squares_in(parts, *test).is_empty()
    };
    let tests = function.descendants().filter_map(Node::condition).flat_map(Node::descendants);
    let mut own = Vec::from_iter(tests.filter(is_bound));
    own.dedup_by(|inner, outer| outer.contains(*inner));
    for test in distinct(own, |test| test.text()) {
        let (holds, fails) = (test.text().to_owned(), test.negated());
        let says_outside =
            test.sides().is_some_and(|(_, joint, _)| joint == parts.tree.dialect().or.trim());
        guards.push((
            says_outside,
            Guard { rule: "edge", cost: 1, stop: fails.clone(), go_on: holds.clone() },
        ));
        guards.push((!says_outside, Guard { rule: "edge", cost: 1, stop: holds, go_on: fails }));
    }
    guards.sort_by_key(|&(is_unlikely, _)| is_unlikely);
    let mut guards = Vec::from_iter(
        guards
            .into_iter()
            .map(|(is_unlikely, it)| Guard { cost: 1 + 2 * u32::from(is_unlikely), ..it }),
    );
    let (first, below) = if parts.roles.first_index == 1 { ("1", "<=") } else { ("0", "<") };
    if let Some([width, height]) = &parts.roles.size {
        // If the size is read in the wrong order, the names mean the opposite.
        for (is_other_way, cost) in [(false, 2), (true, 4)] {
            let [rows, columns] = if parts.roles.is_transposed == is_other_way {
                [height, width]
            } else {
                [width, height]
            };
            let tests = [
                (row, ">=", first),
                (row, below, rows),
                (column, ">=", first),
                (column, below, columns),
            ];
            guards.push(Guard::unless(parts, "edge", cost, &tests));
        }
    }
    let rule = lower_edge(parts);
    guards.push(Guard::unless(
        parts,
        rule,
        if rule == "edge" { 3 } else { 1 },
        &[(row, ">=", first), (column, ">=", first)],
    ));
    guards
}

/// The rule for a missing test of the top and left edges.
fn lower_edge(parts: &Parts) -> &'static str {
    if parts.tree.is_python() && parts.roles.first_index == 0 { "negative-index" } else { "edge" }
}

/// A square is read, or the stone goes on from it, although it may be off the board.
pub fn edges<'a>(proposals: &mut Proposals<'a>, function: Node<'a>) {
    let parts = proposals.parts;
    for &square in parts.squares.iter().filter(|it| it.function() == function) {
        let Some(statement) = square.statement().filter(|it| {
            it.condition().is_some_and(|it| it.contains(square))
                || it.is(Kind::Declaration)
                || it.is(Kind::Simple) && square.role() == "right"
        }) else {
            continue;
        };
        let slide =
            parts.slides.iter().copied().find(|it| it.contains(square) && it.is_statement());
        for guard in bounds(parts, function, square) {
            guard.join(proposals, statement, 1);
            let is_inside = slide.is_some_and(|it| it != statement);
            guard.insert(
                proposals,
                Gap::before(statement),
                if is_inside { "break" } else { "continue" },
                1,
            );
            let Some((slide, gap)) = slide.and_then(|it| Some((it, *after(parts, it).first()?)))
            else {
                continue;
            };
            guard.insert(
                proposals,
                gap,
                if slide.contains(gap.beside) { "break" } else { "continue" },
                0,
            );
            // A slide with no test of the edge needs two: one that ends it, and one after it.
            if let (Some(test), Some(jump), true) =
                (slide.condition(), jumps(slide).first(), slide == statement)
            {
                let tree = proposals.tree;
                let changes = [
                    Change::Replace(test, tree.both(&guard.go_on, test.text())),
                    Change::Insert(gap, tree.when(&guard.stop, jump)),
                ];
                proposals.add(Edit::new(guard.rule, guard.cost + 2, changes));
            }
        }
    }
    // One edge of the board is tested, and not the opposite one.
    let dialect = proposals.tree.dialect();
    let sizes = Vec::from_iter(parts.roles.size.iter().flatten());
    for test in proposals.nodes(Kind::Binary).into_iter().filter(|it| function.reaches(*it)) {
        let Some((index, operator @ ("<" | "<=" | ">" | ">="), bound)) = test.sides() else {
            continue;
        };
        let is_length = ["len(", ".size()", ".length"].iter().any(|it| bound.text().contains(it));
        let is_upper = is_length || sizes.iter().any(|size| *size == bound.text());
        let is_inside = is_upper == operator.starts_with('<');
        let (first, below) = if parts.roles.first_index == 1 { ("1", "<=") } else { ("0", "<") };
        let others = match is_upper {
            true => vec![(index.text(), ">=", first)],
            false => sizes.iter().map(|size| (index.text(), below, size.as_str())).collect(),
        };
        for other in
            others.into_iter().filter(|_| is_upper || matches!(bound.number(), Some(0 | 1)))
        {
            let Guard { stop, go_on, .. } = Guard::unless(parts, "edge", 0, &[other]);
            let (joint, more) = if is_inside { (dialect.and, go_on) } else { (dialect.or, stop) };
            if !test
                .statement()
                .is_some_and(|it| it.text().replace(' ', "").contains(&more.replace(' ', "")))
            {
                proposals.widen(
                    if is_upper { lower_edge(parts) } else { "edge" },
                    2,
                    test,
                    joint,
                    &more,
                );
            }
        }
    }
}
