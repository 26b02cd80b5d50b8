//! A wrong number, or a value that is off by one or by a square.

use curling::Cell;

use super::Proposals;
use crate::{
    source::syntax::{Change, Edit, Kind, Node, Variable, distinct, fill},
    trace::Stride,
};

pub fn propose(proposals: &mut Proposals) {
    let parts = proposals.parts;
    for (_, value) in parts.cell_uses() {
        for cell in [Cell::Ice, Cell::Block, Cell::Start, Cell::Goal] {
            let is_mistyped = parts.cell(value).is_none() && value.number() == Some(cell as i64);
            let (rule, cost) = if is_mistyped { ("text-or-number", 1) } else { ("wrong-cell", 3) };
            proposals.replace(rule, cost, value, parts.spelling(cell));
        }
    }
    let is_signed = |node: &Node| node.parent().is_some_and(|parent| parent.number().is_some());
    let numbers = proposals
        .tree
        .root()
        .descendants()
        .filter(|it| it.number().is_some() && !is_signed(it) && !it.is(Kind::Text));
    let (sizes, values): (Vec<_>, Vec<_>) = numbers.partition(|&it| is_array_size(proposals, it));
    array_sizes(proposals, &sizes);
    numbers_near(proposals, &values);
    for flag in proposals.nodes(Kind::Boolean) {
        let opposite =
            proposals.tree.dialect().truth[usize::from(parts.variables.value(flag) == Some(0))];
        proposals.replace("reversed-test", 3, flag, opposite);
    }
    direction_table(proposals);
    off_by_one(proposals);
    parts.steps.iter().for_each(|&pair| positions(proposals, pair));
    other_squares(proposals);
    best_count(proposals);
}

fn numbers_near<'a>(proposals: &mut Proposals<'a>, numbers: &[Node<'a>]) {
    let limit = proposals.max_throws();
    // What stands for "no route yet" must be the same wherever it is written.
    let named = proposals
        .nodes(Kind::Name)
        .into_iter()
        .filter(|it| it.parent().is_some_and(|it| it.is_comparison() || it.is(Kind::Assignment)));
    let large = numbers
        .iter()
        .copied()
        .chain(named)
        .filter(|&it| proposals.parts.variables.value(it).is_some_and(|it| it > limit));
    let large = distinct(large.map(Node::text), |&text| text);
    for &node in numbers {
        let (Some(value), Some(parent)) = (node.number(), node.parent()) else { continue };
        let is_table =
            node.ancestors().take_while(|it| it.is(Kind::List)).any(|it| it.parts().len() >= 4);
        let others = match value {
            _ if is_table || parent.grammar_name() == "array_declarator" => Vec::new(),
            -1 => vec![(0, "wrong-number", 4), (limit + 1, "no-route-value", 5)],
            0 => {
                vec![(1, "off-by-one", 3), (-1, "off-by-one", 3), (limit + 1, "no-route-value", 4)]
            }
            1 => vec![(0, "off-by-one", 3), (2, "off-by-one", 4), (-1, "wrong-number", 5)],
            2..=4 => vec![(value + 1, "off-by-one", 3), (value - 1, "off-by-one", 3)],
            _ if value.abs_diff(limit) <= 2 => [(1, 1), (-1, 1), (2, 3), (-2, 3)]
                .map(|(by, cost)| (value + by, "throw-limit", cost))
                .into(),
            _ if parent.is_comparison() => vec![
                (limit, "throw-limit", 4),
                (limit + 1, "throw-limit", 4),
                (value + 1, "off-by-one", 5),
            ],
            _ => vec![(limit + 1, "no-route-value", 4), (limit, "throw-limit", 5)],
        };
        others
            .into_iter()
            .for_each(|(new, rule, cost)| proposals.replace(rule, cost, node, new.to_string()));
        if value >= limit
            || value <= 0 && ["value", "right"].contains(&node.role()) && !parent.is(Kind::Binary)
        {
            let cost = if value > 0 { 3 } else { 5 };
            large.iter().for_each(|&other| proposals.replace("no-route-value", cost, node, other));
        }
    }
}

/// Whether a number is the length of an array, or the value of a name that is.
fn is_array_size(proposals: &Proposals, number: Node) -> bool {
    let is_size = |node: Node| {
        let outer =
            node.ancestors().find(|outer| !outer.is(Kind::Binary) || outer.text().starts_with('['));
        let is_listed = |it: Node| {
            it.is(Kind::Binary)
                || it.callee() == "range"
                    && it.ancestors().any(|it| it.grammar_name() == "list_comprehension")
        };
        outer.is_some_and(|it| {
            matches!(it.grammar_name(), "array_declarator" | "dimensions_expr")
                || node.tree.is_python()
                    && is_listed(if it.is(Kind::Arguments) {
                        it.parent().unwrap_or(it)
                    } else {
                        it
                    })
        })
    };
    let named = proposals.parts.variables.iter().find(|variable| variable.initial == Some(number));
    let mut uses = proposals
        .tree
        .root()
        .all(Kind::Name)
        .filter(|it| named.is_some_and(|named| named.name == it.text()));
    number.number().is_some_and(|value| value > 5) && (is_size(number) || uses.any(is_size))
}

fn array_sizes<'a>(proposals: &mut Proposals<'a>, sizes: &[Node<'a>]) {
    let problem = proposals.parts.problem;
    let side = problem.max_width.max(problem.max_height) as i64;
    let (sides, lengths): (Vec<_>, Vec<_>) =
        sizes.iter().partition(|node| node.number() < Some(side + 2));
    let is_sure =
        sides.iter().any(|it: &&Node| it.number() < Some(side + proposals.parts.roles.first_index));
    // This holds a row and a border.
    let larger = sides.iter().map(|&&node| (node, (side + 5).to_string()));
    proposals.rewrite("array-size", if is_sure { 0 } else { 3 }, larger);
    for &length in
        lengths.into_iter().filter(|it| (2 * side + 10..50_000).contains(&it.number().unwrap_or(0)))
    {
        proposals.replace("array-size", 4, length, "100000");
    }
}

/// Where a table of steps does not hold the four directions, changes the fewest numbers so that
/// it does.
fn direction_table(proposals: &mut Proposals) {
    const DIRECTIONS: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    let is_unit = |node: &Node| node.number().is_some_and(|value| value.abs() <= 1);
    let lists = proposals.nodes(Kind::List).into_iter().map(Node::parts);
    let lists = Vec::from_iter(lists.filter(|parts| parts.iter().all(is_unit)));
    let of_length = |length| Vec::from_iter(lists.iter().filter(|parts| parts.len() == length));
    let mut tables: Vec<Vec<Node>> = Vec::new();
    for pair in of_length(4).windows(2) {
        tables.push(pair[0].iter().zip(pair[1]).flat_map(|(&a, &b)| [a, b]).collect());
    }
    tables.extend(
        of_length(2).chunks_exact(4).map(|rows| rows.iter().flat_map(|row| row.to_vec()).collect()),
    );
    for table in tables {
        let orders = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let orders = orders.filter(|order| (0..4).all(|direction| order.contains(&direction)));
        let mends = orders.map(|order| {
            let wanted = table.iter().zip(order.into_iter().flat_map(|i| DIRECTIONS[i]));
            let wrong = wanted.filter(|&(node, value)| node.number() != Some(value));
            Vec::from_iter(wrong.map(|(&node, value)| (node, value.to_string())))
        });
        proposals.rewrite("direction-table", 0, mends.min_by_key(Vec::len).unwrap_or_default());
    }
}

fn is_number(proposals: &Proposals, node: Node) -> bool {
    match node.kind() {
        Kind::Name => proposals.parts.variables.of(node).is_some_and(|it| it.is_number()),
        Kind::Member => {
            let is_field = |it: &Variable| it.name == node.array_name() && it.is_number();
            node.role() != "function"
                && (node.tree.is_python() || proposals.parts.variables.iter().any(is_field))
        }
        Kind::Call => node.definition().is_some() || node.callee() == "len",
        _ => false,
    }
}

fn off_by_one(proposals: &mut Proposals) {
    for node in proposals.tree.root().descendants() {
        if let Some((left, "+" | "-", right)) = node.sides() {
            let (kept, dropped) = if left.is(Kind::Number) { (right, left) } else { (left, right) };
            proposals.replace(
                "off-by-one",
                if dropped.is(Kind::Number) { 2 } else { 6 },
                node,
                kept.text(),
            );
        }
        let Some(parent) = node.parent().filter(|_| is_number(proposals, node)) else { continue };
        let cost = match parent.kind() {
            _ if parent.role() == "left" || node.role() == "left" && !parent.is(Kind::Binary) => {
                continue;
            }
            Kind::Arguments | Kind::Jump | Kind::List | Kind::Ternary | Kind::Assignment => 4,
            Kind::Binary if parent.is_comparison() => 6,
            Kind::Binary if parent.prints() => 5,
            _ if node.role() == "value" && parent.grammar_name().ends_with("declarator") => 4,
            _ if parent.grammar_name().contains("subscript") || parent.is(Kind::Subscript) => 7,
            _ if parent.grammar_name() == "dimensions_expr" => 4,
            _ => continue,
        };
        proposals.replace("off-by-one", cost, node, format!("{} + 1", node.text()));
        proposals.replace("off-by-one", cost + 1, node, format!("{} - 1", node.text()));
    }
}

/// The block's square taken for the stone's, the stone's for the block's, or the start for either.
fn positions<'a>(proposals: &mut Proposals<'a>, pair: [Stride<'a>; 2]) {
    let function = pair[0].target.function();
    let forms = |step: Stride| {
        let (name, from, delta) = (step.target.text(), step.from, step.delta);
        [
            name.to_owned(),
            format!("{name} - {delta}"),
            format!("{name} + {delta}"),
            from.to_owned(),
            format!("{from} + {delta}"),
        ]
    };
    let is_coordinate = |node: Node, step: Stride| {
        let first = node
            .sides()
            .filter(|(_, operator, _)| ["+", "-"].contains(operator))
            .map_or(node, |(left, ..)| left);
        [step.target.text(), step.from].contains(&first.text())
            || step.target.is(Kind::Name)
                && proposals.parts.assignments.iter().any(|(target, value)| {
                    target.text() == step.target.text()
                        && value.text() == first.text()
                        && value.number().is_none()
                })
    };
    let lists = function.descendants().filter_map(|node| match node.kind() {
        Kind::Arguments | Kind::List if node.role() != "left" => Some(node.parts()),
        Kind::Subscript if node.is_element() => Some(node.indexes()),
        _ => None,
    });
    let values = proposals
        .parts
        .assignments
        .iter()
        .filter(|(it, _)| function.contains(*it))
        .map(|&(_, value)| value);
    let lists = Vec::from_iter(lists.chain([values.collect()]));
    let uses = lists
        .iter()
        .flat_map(|list| list.windows(2))
        .flat_map(|two| [[two[0], two[1]], [two[1], two[0]]]);
    let uses = Vec::from_iter(
        uses.filter(|&[a, b]| is_coordinate(a, pair[0]) && is_coordinate(b, pair[1])),
    );
    for [a, b] in uses {
        let goes_on = proposals.parts.onward_calls.iter().any(|call| call.contains(a));
        for (one, other) in forms(pair[0]).into_iter().zip(forms(pair[1])) {
            let is_half = one == a.text() || other == b.text();
            proposals.rewrite(
                "wrong-square",
                if goes_on || is_half { 2 } else { 3 },
                [(a, one), (b, other)],
            );
        }
    }
}

/// A line that was copied from another direction keeps that direction's square.
fn other_squares(proposals: &mut Proposals) {
    let squares =
        Vec::from_iter(proposals.parts.squares.iter().copied().filter(|it| it.is(Kind::Subscript)));
    for &square in &squares {
        let is_near = |other: &&Node| {
            other.function() == square.function() && other.line().abs_diff(square.line()) <= 4
        };
        for other in squares.iter().filter(is_near) {
            proposals.replace("wrong-square", 3, square, other.text());
        }
    }
}

/// The best count is overwritten, or is printed with no test for "no route".
fn best_count(proposals: &mut Proposals) {
    let (parts, dialect) = (proposals.parts, proposals.tree.dialect());
    let is_result = |name: Node| parts.results().iter().any(|it| it.name == name.text());
    for &(target, value) in parts.assignments.iter().filter(|(it, _)| is_result(*it)) {
        let is_first = parts.variables.iter().any(|it| it.node == target);
        if !is_first && parts.variables.value(value).is_none() {
            let (best, new, tree) = (target.text(), value.text(), proposals.tree);
            let has_min = ["min(", "<algorithm>", "stdc++"].iter().any(|it| tree.text.contains(it));
            if has_min || !tree.language.is_c_family() {
                proposals.replace("keep-least", 1, value, fill(dialect.least, &[best, new]));
            }
            // "No route yet" may be a number below every count.
            let lows = parts.assignments.iter().filter(|(it, first)| {
                it.text() == best && first.number().is_some_and(|it| it <= 0)
            });
            let unset = lows.map(|(_, low)| format!("{best} == {}{}", low.text(), dialect.or));
            for unset in unset.chain([String::new()]).filter(|_| value.is_pure()) {
                let Some(store) = target.statement().filter(|it| it.is(Kind::Simple)) else {
                    continue;
                };
                proposals.replace(
                    "keep-least",
                    1,
                    store,
                    tree.when(&format!("{unset}{new} < {best}"), store.text()),
                );
            }
        }
    }
    for name in proposals.nodes(Kind::Name) {
        let is_given = name.parent().is_some_and(|it| it.is(Kind::Jump))
            && is_result(name)
            && !parts.is_recursive(name.function());
        let is_printed =
            is_given || name.statement().is_some_and(|it| it.is(Kind::Simple) && it.prints());
        if is_printed
            && is_number(proposals, name)
            && !name.parent().is_some_and(Node::is_comparison)
        {
            let within = format!("{} <= {}", name.text(), proposals.max_throws());
            proposals.replace(
                "no-route-value",
                2,
                name,
                fill(dialect.choice, &[within.as_str(), name.text(), "-1"]),
            );
        }
    }
    for call in proposals.nodes(Kind::Call).into_iter().filter(|it| it.definition().is_some()) {
        let Some(print) = call
            .statement()
            .filter(|it| it.is(Kind::Simple) && it.prints() && it.block().is_some())
        else {
            continue;
        };
        let within = format!("throws <= {}", proposals.max_throws());

        let store =
            proposals.tree.statement(&format!("{}throws = {}", dialect.integer, call.text()));
        let tested =
            print.text_with(&[(call, fill(dialect.choice, &[within.as_str(), "throws", "-1"]))]);
        proposals.add(Edit {
            scope: Some(print),
            ..Edit::new("no-route-value", 2, [Change::Replace(print, format!("{store}\n{tested}"))])
        });
    }
    // A search that gives -1 for "no route" must not win the comparison with it.
    for &(result, _) in
        parts.assignments.iter().filter(|(_, value)| parts.onward_calls.contains(value))
    {
        let later = super::siblings(result.statement().unwrap_or(result))
            .into_iter()
            .filter(|it| result.precedes(*it));
        for user in later.filter(|it| it.head().any(|name| name.text() == result.text())) {
            let is_found = format!("{} != -1", result.text());
            match user.condition() {
                Some(test) => proposals.replace(
                    "no-route-value",
                    3,
                    test,
                    proposals.tree.both(&is_found, test.text()),
                ),
                None => proposals.replace(
                    "no-route-value",
                    3,
                    user,
                    proposals.tree.when(&is_found, user.text()),
                ),
            }
        }
    }
}
