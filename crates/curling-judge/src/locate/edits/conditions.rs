//! A condition that tests too much, too little, or in the wrong order.

use super::Edits;
use crate::locate::syntax::{Kind, Node};

pub fn propose(edits: &mut Edits) {
    let (outline, tree) = (edits.outline, edits.outline.tree);
    for node in tree.root().descendants() {
        if let Some(condition) = node.condition() {
            edits.replace(condition, condition.negated(), 4);
            jump_sooner(edits, node, condition);
        }
        match node.sides() {
            Some((left, _, right)) if node.is_logical() => logical(edits, node, left, right),
            Some((left, operator, right)) if node.is_comparison() => {
                comparison(edits, node, left, operator, right);
            }
            _ => {}
        }
    }
    // A test for ice that forgets the start, or a test for a block that forgets the goal.
    for &(square, value) in &outline.squares {
        let Some(test) = square.parent().filter(|test| test.is_comparison()) else { continue };
        let is_equal = test.operator().is_some_and(|operator| operator.text() == "==");
        let likeliest = if outline.value(value) == Some(0) { 2 } else { 3 };
        for other in 0..=3 {
            let cost = if other == likeliest { 2 } else { 6 };
            let also = test.text_with(&[(value, outline.symbol(other))]);
            edits.replace(value, outline.symbol(other), 4);
            widen(edits, test, if is_equal { tree.or() } else { tree.and() }, &also, cost);
        }
    }
}

/// In `if (goal && better) { best = n; return; }`, the goal should end the throw even if it is no
/// better.
fn jump_sooner(edits: &mut Edits, branch: Node, condition: Node) {
    let statements = branch.body().map(Node::statements).unwrap_or_default();
    if let (Some((always, "&&", only_if)), &[step, jump]) = (condition.sides(), &statements[..])
        && branch.is(Kind::If)
        && jump.is(Kind::Jump)
    {
        let inner = branch.tree.when(only_if.text(), step.text());
        edits.rewrite(&[(condition, always.text().to_owned()), (step, inner)], 1);
    }
}

/// Joins `also` to a test, with parentheses if the test is a part of something else.
pub fn widen(edits: &mut Edits, test: Node, joint: &str, also: &str, cost: i32) {
    let outer = test.parent().and_then(Node::sides).map(|(_, operator, _)| operator);
    let joined = format!("{}{joint}{also}", test.text());
    let stands_alone = outer.is_none_or(|operator| operator == joint.trim());
    edits.replace(test, if stands_alone { joined } else { format!("({joined})") }, cost);
}

fn logical(edits: &mut Edits, node: Node, left: Node, right: Node) {
    edits.replace(node, left.text(), 4);
    edits.replace(node, right.text(), 4);
    // The bounds must be tested before the board is read.
    edits.rewrite(&[(left, right.text().to_owned()), (right, left.text().to_owned())], 3);
    if let Some(first) = node.descendants().find(|it| !it.is_logical())
        && let Some((_, joint, second)) = first.parent().and_then(Node::sides)
    {
        let rest = &node.tree.text[second.range().start..node.range().end];
        edits.replace(node, format!("{rest} {joint} {}", first.text()), 3);
    }
    for side in [left, right].into_iter().filter(|side| !side.is_logical()) {
        if !side.is_comparison() {
            edits.replace(side, side.negated(), 4);
        }
    }
    // `a && b || c` for `a && (b || c)`.
    if let (Some((a, inner, b)), Some((_, outer, _))) =
        (left.sides().filter(|_| left.is_logical()), node.sides())
        && inner != outer
    {
        edits.replace(
            node,
            format!("{} {inner} ({} {outer} {})", a.text(), b.text(), right.text()),
            2,
        );
    }
    if let (Some((b, inner, c)), Some((_, outer, _))) =
        (right.sides().filter(|_| right.is_logical()), node.sides())
        && inner != outer
    {
        edits.replace(
            node,
            format!("({} {outer} {}) {inner} {}", left.text(), b.text(), c.text()),
            2,
        );
    }
}

fn comparison(edits: &mut Edits, node: Node, left: Node, operator: &str, right: Node) {
    let tree = node.tree;
    // `0 <= x < w` means something else in C.
    if let Some((_, _, middle)) = left.sides().filter(|_| left.is_comparison()) {
        edits.replace(
            node,
            format!("{} && {} {operator} {}", left.text(), middle.text(), right.text()),
            0,
        );
    }
    // `a & 1 == 0` compares first.
    if let Some((a, bitwise @ ("&" | "|" | "^"), _)) = node.parent().and_then(Node::sides)
        && let Some(whole) = node.parent().filter(|_| a != node)
    {
        edits.replace(
            whole,
            format!("({} {bitwise} {}) {operator} {}", a.text(), left.text(), right.text()),
            1,
        );
    }
    // One edge of the board is tested, and not the opposite one.
    let coordinate = left.text();
    if left.is(Kind::Subscript) || left.number().is_some() {
        return;
    }
    let is_inside =
        matches!((operator, right.number()), ("<" | "<=", None) | (">" | ">=", Some(_)));
    let joint = if is_inside { tree.and() } else { tree.or() };
    match (operator, right.number()) {
        ("<" | "<=" | ">" | ">=", None) => {
            let from = i32::from(["<=", ">"].contains(&operator));
            let edge = |name: &str| format!("{name} {} {from}", if is_inside { ">=" } else { "<" });
            widen(edits, node, joint, &edge(coordinate), 4);
            let twin = node.parent().and_then(Node::sides).and_then(|(twin, ..)| twin.sides());
            if let Some((other, ..)) =
                twin.filter(|&(other, same, _)| same == operator && other != left)
            {
                widen(edits, node, joint, &[other.text(), coordinate].map(edge).join(joint), 2);
            }
        }
        ("<" | "<=" | ">" | ">=", Some(0 | 1)) => {
            for size in edits.outline.sizes() {
                for operator in if is_inside { ["<", "<="] } else { [">=", ">"] } {
                    widen(edits, node, joint, &format!("{coordinate} {operator} {size}"), 4);
                }
            }
        }
        _ => {}
    }
}
