//! A wrong number, or a position that is off by a square.

use itertools::{Itertools, chain, iproduct};

use super::Proposals;
use crate::{
    source::syntax::{Change, Edit, Kind, Node},
    trace::{CELLS, Parts, Stride},
};

pub(super) fn propose(proposals: &mut Proposals) {
    let (parts, tree) = (proposals.parts, proposals.tree);
    for (&(_, value), cell) in iproduct!(&parts.cell_uses, CELLS) {
        let is_mistyped = parts.cell(value).is_none() && value.number() == Some(cell as i64);
        let (rule, cost) = if is_mistyped { ("text-or-number", 1) } else { ("wrong-cell", 3) };
        proposals.replace(rule, cost, value, parts.spelling(cell));
    }
    let is_whole = |node: &Node| node.parent().is_none_or(|sign| sign.number().is_none());
    let numbers =
        tree.nodes().filter(|it| it.number().is_some() && !it.is(Kind::Text) && is_whole(it));
    let (lengths, others): (Vec<_>, Vec<_>) = numbers.partition(|&it| is_array_length(parts, it));
    array_lengths(proposals, &lengths);
    other_numbers(proposals, &others);
    for flag in tree.all(Kind::Boolean) {
        let is_false = parts.variables.value(flag) == Some(0);
        proposals.replace("reversed-test", 3, flag, tree.dialect().truth[usize::from(is_false)]);
    }
    direction_table(proposals);
    parts.strides.iter().for_each(|&pair| positions(proposals, pair));
    // A line that was copied from another direction keeps that direction's square.
    let squares = parts.squares.iter().copied().filter(|square| square.is(Kind::Subscript));
    for (square, other) in iproduct!(squares.clone(), squares) {
        if other.function() == square.function() && other.line().abs_diff(square.line()) <= 4 {
            proposals.replace("wrong-square", 3, square, other.text());
        }
    }
    no_route(proposals);
    tree.all(Kind::Call)
        .filter(|it| it.callee().starts_with("scanf"))
        .for_each(|it| scanf(proposals, it));
}

fn other_numbers<'a>(proposals: &mut Proposals<'a>, numbers: &[Node<'a>]) {
    let (parts, limit) = (proposals.parts, proposals.parts.problem.max_throws as i64);
    // What stands for "no route yet" must be the same wherever it is written.
    let is_used =
        |name: &Node| name.parent().is_some_and(|it| it.is_comparison() || it.is(Kind::Assignment));
    let values = chain(numbers.iter().copied(), parts.tree.all(Kind::Name).filter(is_used));
    let large = values
        .filter(|&it| parts.variables.value(it) > Some(limit))
        .map(Node::text)
        .unique()
        .collect_vec();
    for &node in numbers {
        let (Some(value), Some(parent)) = (node.number(), node.parent()) else { continue };
        let mut lists = node.ancestors().take_while(|it| it.is(Kind::List));
        let (near, none, of_limit) = ("off-by-one", "no-route-value", "throw-limit");
        let others = match value {
            _ if lists.any(|it| it.parts().len() >= 4)
                || parent.grammar_name() == "array_declarator" =>
            {
                vec![]
            }
            -1 => vec![(0, "wrong-number", 4), (limit + 1, none, 5)],
            0 if parent.is(Kind::Binary) => vec![(1, near, 3), (-1, near, 3), (limit + 1, none, 4)],
            0 => vec![(1, near, 3), (-1, none, 3), (limit + 1, none, 4)],
            1 => vec![(0, near, 3), (2, near, 4), (-1, "wrong-number", 5)],
            2..=4 => vec![(value + 1, near, 3), (value - 1, near, 3)],
            _ if value.abs_diff(limit) <= 2 => [(1, 1), (-1, 1), (2, 3), (-2, 3)]
                .map(|(by, cost)| (value + by, of_limit, cost))
                .into(),
            _ if parent.is_comparison() => {
                vec![(limit, of_limit, 4), (limit + 1, of_limit, 4), (value + 1, near, 5)]
            }
            _ => vec![(limit + 1, none, 4), (limit, of_limit, 5)],
        };
        others.into_iter().for_each(|(new, rule, cost)| proposals.replace(rule, cost, node, new));
        let is_stored = ["value", "right"].contains(&node.role()) && !parent.is(Kind::Binary);
        if value >= limit || value <= 0 && is_stored {
            large
                .iter()
                .for_each(|new| proposals.replace(none, if value > 0 { 3 } else { 5 }, node, new));
        }
    }
}

/// Whether a number is the length of an array, or the value of a name that is.
fn is_array_length<'a>(parts: &Parts<'a>, number: Node<'a>) -> bool {
    let is_length = |node: Node| {
        // Python writes `[0] * n`, and `[row for _ in range(n)]`.
        let outer =
            node.ancestors().skip_while(|it| it.is(Kind::Binary) && !it.text().starts_with('['));
        let names = outer.take(3).map(Node::grammar_name).collect_vec();
        matches!(
            names[..],
            ["array_declarator" | "dimensions_expr" | "binary_operator", ..]
                | [_, "call", "for_in_clause"]
        )
    };
    let name = parts.variables.iter().find(|it| it.initial == Some(number)).map(|it| it.name);
    let mut uses = parts.tree.all(Kind::Name).filter(|it| Some(it.text()) == name);
    number.number() > Some(5) && (is_length(number) || uses.any(is_length))
}

fn array_lengths<'a>(proposals: &mut Proposals<'a>, lengths: &[Node<'a>]) {
    let Parts { problem, roles, .. } = proposals.parts;
    let side = problem.max_width.max(problem.max_height) as i64;
    let rows = lengths.iter().filter(|length| length.number() < Some(side + 2));
    let is_sure = rows.clone().any(|length| length.number() < Some(side + roles.first_index));
    // This holds a row and a border.
    proposals.replace_all(
        "array-size",
        if is_sure { 0 } else { 3 },
        rows.map(|&it| (it, side + 5)),
    );
    for &queue in
        lengths.iter().filter(|it| (2 * side + 10..50_000).contains(&it.number().unwrap_or(0)))
    {
        proposals.replace("array-size", 4, queue, 100_000);
    }
}

/// Changes the fewest numbers of a table of steps so that it holds the four directions.
fn direction_table(proposals: &mut Proposals) {
    let is_unit = |node: &Node| node.number().is_some_and(|value| value.abs() <= 1);
    let lists = proposals
        .tree
        .all(Kind::List)
        .map(Node::parts)
        .filter(|it| it.iter().all(is_unit))
        .collect_vec();
    let of_length = |length| lists.iter().filter(move |list| list.len() == length);
    let by_axis = of_length(4).tuple_windows().map(|(a, b)| a.iter().interleave(b).collect_vec());
    let by_direction = of_length(2).tuples().map(|(a, b, c, d)| chain!(a, b, c, d).collect_vec());
    for table in chain(by_axis, by_direction) {
        let mends = [[0, 1], [1, 0], [0, -1], [-1, 0]].into_iter().permutations(4).map(|order| {
            let wanted = table.iter().map(|&&node| node).zip(order.into_iter().flatten());
            wanted.filter(|&(node, value)| node.number() != Some(value)).collect_vec()
        });
        proposals.replace_all("direction-table", 0, mends.min_by_key(Vec::len).unwrap_or_default());
    }
}

/// The block's square taken for the stone's, the stone's for the block's, or the start for either.
fn positions<'a>(proposals: &mut Proposals<'a>, [one, other]: [Stride<'a>; 2]) {
    let (parts, function) = (proposals.parts, one.target.function());
    let forms = |Stride { target, from, delta }| {
        ["$a", "$a - $c", "$a + $c", "$b", "$b + $c"]
            .map(|it| parts.tree.code(it, &[target.text(), from, delta]))
    };
    let is_coordinate = |node: Node, stride: Stride| {
        let base = if let Some((left, "+" | "-", _)) = node.sides() { left } else { node };
        let texts = [stride.target.text(), base.text()];
        let is_origin = parts.assignments.iter().any(|it| [it.0.text(), it.1.text()] == texts);
        [stride.target.text(), stride.from].contains(&base.text())
            || is_origin && base.number().is_none()
    };
    let lists = function.descendants().map(|node| match node.kind() {
        Kind::Arguments | Kind::List if node.role() != "left" => node.parts(),
        Kind::Subscript if node.is_element() => node.indexes(),
        _ => Vec::new(),
    });
    let stored =
        parts.assignments.iter().filter(|it| function.contains(it.0)).map(|it| it.1).collect();
    let pairs = lists.chain([stored]).flat_map(|list| list.into_iter().tuple_windows());
    for (a, b) in pairs.flat_map(|(a, b)| [(a, b), (b, a)]) {
        if is_coordinate(a, one) && is_coordinate(b, other) {
            let goes_on = parts.search_calls.iter().any(|call| call.contains(a));
            for (new_a, new_b) in forms(one).into_iter().zip(forms(other)) {
                let cost = if goes_on || new_a == a.text() || new_b == b.text() { 2 } else { 3 };
                proposals.replace_all("wrong-square", cost, [(a, new_a), (b, new_b)]);
            }
        }
    }
}

/// "No route" is printed as something else than -1, or as -1 it wins a comparison with a real count.
fn no_route(proposals: &mut Proposals) {
    let (parts, tree, rule) = (proposals.parts, proposals.tree, "no-route-value");
    let limit = parts.problem.max_throws.to_string();
    for print in tree.all(Kind::Simple).filter(|it| it.prints()) {
        for literal in print.all(Kind::Text) {
            let digits = literal.text().trim_matches(['"', '\'']).trim_end_matches("\\n");
            if digits.parse::<i64>().is_ok() {
                proposals.replace(rule, 3, literal, literal.text().replace(digits, "-1"));
            }
        }
        for call in
            print.all(Kind::Call).filter(|it| it.definition().is_some() && print.block().is_some())
        {
            let store = tree.code("int $a = $b;", &["throws", call.text()]);
            let tested =
                print.text_with(&[(call, tree.code("($a <= $b ? $a : -1)", &["throws", &limit]))]);
            let change = Change::Replace(print, format!("{store}\n{tested}"));
            proposals.add(Edit::new(rule, 2, [change]).within(Some(print)));
        }
    }
    for &(result, _) in parts.assignments.iter().filter(|it| parts.search_calls.contains(&it.1)) {
        let is_found = format!("{} != -1", result.text());
        let later = result.statement().into_iter().flat_map(Node::following);
        for user in later.filter(|it| it.head().any(|name| name.text() == result.text())) {
            match user.condition() {
                Some(test) => proposals.replace(rule, 3, test, tree.both(&is_found, test.text())),
                None => proposals.replace(rule, 3, user, tree.when(&is_found, user.text())),
            }
        }
    }
}

fn scanf<'a>(proposals: &mut Proposals<'a>, call: Node<'a>) {
    let [format, targets @ ..] = &call.arguments()[..] else { return };
    let bare = targets.iter().filter(|it| matches!(it.kind(), Kind::Name | Kind::Subscript));
    proposals.replace_all("scanf-address", 1, bare.map(|&it| (it, format!("&{}", it.text()))));
    for (old, new) in [("%c", " %c"), (",", " "), ("%c", "%d"), ("%lld", "%d")] {
        proposals.replace("scanf-format", 2, *format, format.text().replace(old, new));
    }
}
