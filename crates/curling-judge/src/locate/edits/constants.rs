//! A wrong number, or a wrong table of directions.

use curling::Board;

use super::{Cost, Edits};
use crate::locate::syntax::{Kind, Node, distinct};

pub fn propose(edits: &mut Edits, failing: &[Board]) {
    let (outline, tree) = (edits.outline, edits.outline.tree);
    let most = edits.max_throws;
    let is_signed = |node: &Node| node.parent().is_some_and(|parent| parent.number().is_some());
    let numbers = tree.root().descendants().filter(|n| n.number().is_some() && !is_signed(n));
    let numbers: Vec<_> = numbers.collect();
    let (sizes, values): (Vec<_>, Vec<_>) =
        numbers.into_iter().partition(|&n| is_array_size(edits, n));
    // What stands for "no route yet" must be the same wherever it is written.
    let large = tree.root().descendants().filter(|&node| {
        matches!(node.kind(), Kind::Number | Kind::Name)
            && outline.value(node).map_or(node.text().starts_with("0x"), |value| value > most)
            && !sizes.contains(&node)
    });
    let large = distinct(large.map(Node::text), |&text| text);

    for &node in &values {
        let Some(value) = node.number() else { continue };
        let is_in_table = node.parent().is_some_and(|list| list.is(Kind::List) && is_table(list));
        for (new, cost) in neighbours(value, most) {
            let cost = cost + if is_in_table { 5 } else { 0 };
            let new = node.text().replace(&value.to_string(), &new.to_string());
            if cost < 9 && !(node.is(Kind::Text) && new.len() != node.text().len()) {
                edits.replace(node, new, cost);
            }
        }
        if value >= most || value == 0 && node.role() != "left" && is_set(node) {
            large.iter().for_each(|&other| edits.replace(node, other, 3));
        }
    }
    for node in edits.nodes(Kind::Boolean) {
        edits.replace(node, tree.boolean(!node.text().eq_ignore_ascii_case("true")), 3);
    }
    // A shrunk board stays large only if the failure needs its size.
    let is_large = |board: &Board| board.width().max(board.height()) as i64 + 3 >= edits.max_side;
    enlarge(edits, &sizes, if failing.iter().any(is_large) { 1 } else { 4 });
    mend_directions(edits);
    quotes(edits);
}

/// What else a number may have been meant as, when `most` throws are allowed.
fn neighbours(value: i64, most: i64) -> Vec<(i64, Cost)> {
    match value {
        -1 => vec![(0, 4), (1, 4), (most + 1, 6)],
        0 => vec![(1, 3), (-1, 5), (most + 1, 5), (3, 6), (2, 6)],
        1 => vec![(0, 3), (2, 4), (3, 5), (-1, 5)],
        2 => vec![(3, 3), (1, 3), (0, 4), (4, 5)],
        3 => vec![(4, 2), (2, 3), (1, 4), (0, 5)],
        _ if (most - 1..=most + 2).contains(&value) => {
            vec![(value + 1, 2), (value - 1, 2), (value + 2, 4), (value - 2, 4)]
        }
        _ => vec![
            (most + 1, 4),
            (most, 5),
            (value.saturating_add(1), 6),
            (value.saturating_sub(1), 5),
        ],
    }
}

/// A square that is a number in one place, and a digit in quotes in another.
fn quotes(edits: &mut Edits) {
    let values = || edits.outline.squares.iter().map(|&(_, value)| value);
    let Some(quoted) = values().find(|it| it.is(Kind::Text) && it.number().is_some()) else {
        return;
    };
    let quote = &quoted.text()[..1];
    for value in Vec::from_iter(values()) {
        let Some(number) = value.number() else { continue };
        let quote = if value.is(Kind::Text) { "" } else { quote };
        edits.replace(value, format!("{quote}{number}{quote}"), i32::from(quote.is_empty()));
    }
}

fn is_set(node: Node) -> bool {
    node.role() == "value" || node.parent().is_some_and(|parent| parent.is(Kind::Assignment))
}

fn is_table(list: Node) -> bool {
    list.parts().len() >= 4
        || list.parent().is_some_and(|outer| outer.is(Kind::List) && is_table(outer))
}

/// Whether a number is the length of an array, or the value of a name that is.
fn is_array_size(edits: &Edits, number: Node) -> bool {
    let is_size = |node: Node| {
        let outer = node.ancestors().find(|outer| !outer.is(Kind::Binary));
        outer.is_some_and(|it| matches!(it.grammar_name(), "array_declarator" | "dimensions_expr"))
    };
    let named = edits.outline.variables.iter().find(|variable| variable.initial == Some(number));
    let uses = |name| edits.nodes(Kind::Name).into_iter().filter(move |node| node.text() == name);
    number.number().is_some_and(|value| value > 5)
        && (is_size(number) || named.is_some_and(|variable| uses(variable.name).any(is_size)))
}

fn enlarge<'a>(edits: &mut Edits, sizes: &[Node<'a>], cost: Cost) {
    // An array this long holds a row and a border.
    let roomy = edits.max_side + 5;
    let larger = |&node: &Node<'a>| {
        let size = node.number().unwrap_or(0);
        (
            node,
            if size < roomy { roomy } else { size.saturating_mul(50).clamp(0, 2_000_000) }
                .to_string(),
        )
    };
    let (sides, lengths): (Vec<_>, Vec<_>) =
        sizes.iter().partition(|node| node.number() < Some(roomy));
    for declaration in sides.chunk_by(|a: &Node, b: &Node| a.line() == b.line()) {
        edits.rewrite(&Vec::from_iter(declaration.iter().map(larger)), cost);
    }
    edits.rewrite(&Vec::from_iter(sides.iter().map(larger)), cost);
    for length in lengths.iter().filter(|node| node.number() > Some(2 * roomy)) {
        edits.rewrite(&[larger(length)], cost + 2);
    }
}

/// Where a table of steps does not hold the four directions, changes the fewest numbers so that
/// it does.
fn mend_directions(edits: &mut Edits) {
    let is_unit = |node: &Node| node.number().is_some_and(|value| value.abs() <= 1);
    let lists = edits.nodes(Kind::List).into_iter().map(Node::parts);
    let lists: Vec<_> = lists.filter(|parts| parts.iter().all(is_unit)).collect();
    let of_length = |length| Vec::from_iter(lists.iter().filter(|parts| parts.len() == length));
    let mut tables: Vec<Vec<[Node; 2]>> = Vec::new();
    for pair in of_length(4).windows(2) {
        tables.push(pair[0].iter().zip(pair[1]).map(|(&a, &b)| [a, b]).collect());
    }
    for rows in of_length(2).chunks_exact(4) {
        tables.push(rows.iter().map(|row| [row[0], row[1]]).collect());
    }
    const DIRECTIONS: [[i64; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    for table in tables {
        let orders = (0..256_usize).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let orders = orders.filter(|order| (0..4).all(|direction| order.contains(&direction)));
        let mends = orders.map(|order| {
            let wanted = table.iter().flatten().zip(order.into_iter().flat_map(|i| DIRECTIONS[i]));
            let wrong = wanted.filter(|&(node, value)| node.number() != Some(value));
            Vec::from_iter(wrong.map(|(&node, value)| (node, value.to_string())))
        });
        if let Some(mut changes) = mends.min_by_key(Vec::len) {
            changes.sort_by_key(|(node, _)| node.range().start);
            edits.rewrite(&changes, 0);
        }
    }
}
