//! A condition that tests too much, the opposite, or in the wrong order.

use itertools::{Itertools, chain};

use super::Proposals;
use crate::{
    source::{
        syntax::{Change, Edit, Kind, Node},
        text,
    },
    trace::Parts,
};

/// The libraries' ways to look something up in a set.
const LOOK_UPS: &str = "count find contains containsKey insert add";

pub(super) fn propose(proposals: &mut Proposals) {
    for node in proposals.tree.nodes() {
        if let Some(condition) = node.condition() {
            proposals.replace("reversed-test", 4, condition, condition.negated());
            if node.is(Kind::If) && node.is_statement() && node.part("alternative").is_none() {
                drop_test(proposals, node, condition);
            }
        }
        let Some((_, joint, _)) = node.sides().filter(|_| node.is_logical()) else { continue };
        if node.parent().and_then(Node::sides).is_none_or(|(_, outer, _)| outer != joint) {
            edit_chain(proposals, node, joint);
        }
    }
}

/// Whether a test asks only if the search has been on a square before.
fn is_of_visit<'a>(parts: &Parts<'a>, test: Node<'a>) -> bool {
    let marked = parts
        .assignments
        .iter()
        .map(|it| it.0)
        .filter(|&it| it.is(Kind::Subscript) && parts.is_in_search(it));
    let marks =
        marked.map(Node::array_name).filter(|name| !parts.boards.contains(name)).collect_vec();
    test.descendants().any(|node| match node.kind() {
        Kind::Subscript => marks.contains(&node.array_name()),
        Kind::Call => text::lists(LOOK_UPS, node.callee()),
        _ => matches!(node.sides(), Some((_, "in" | "not in", set)) if set.is(Kind::Name)),
    })
}

/// An `if` that should not be there. Its body goes with it if that only gives up, or else stays.
fn drop_test<'a>(proposals: &mut Proposals<'a>, statement: Node<'a>, condition: Node<'a>) {
    let is_of_visit = is_of_visit(proposals.parts, condition) && !condition.is_logical();
    let (rule, cost) = if is_of_visit { ("visited-mark", 1) } else { ("extra-test", 3) };
    let room = if statement.block().is_some() { 8 } else { 1 };
    match &statement.body_statements()[..] {
        [jump] if jump.is(Kind::Jump) => proposals.remove(rule, cost, statement),
        body if (1..=room).contains(&body.len()) => {
            let change = Change::Replace(statement, body.iter().map(|it| it.dedented()).join("\n"));
            proposals.add(Edit::new(rule, cost + 1, [change]).within(Some(statement)));
        }
        _ => {}
    }
}

/// `a && b && c`, or the same with `||`.
fn edit_chain<'a>(proposals: &mut Proposals<'a>, whole: Node<'a>, joint: &str) {
    let (parts, operands) = (proposals.parts, whole.operands(joint));
    let spaced = format!(" {joint} ");
    let joint = if whole.text().contains(spaced.trim_end()) { &spaced } else { joint };
    let reads_square =
        |operand: &&Node| parts.squares.iter().any(|&square| operand.contains(square));
    let (squares, bounds): (Vec<&Node>, Vec<_>) = operands.iter().partition(reads_square);
    proposals.replace(
        "test-order",
        1,
        whole,
        chain(bounds, squares).map(|it| it.text()).join(joint),
    );
    for &operand in &operands {
        let (rule, cost) =
            if is_of_visit(parts, operand) { ("visited-mark", 1) } else { ("extra-test", 4) };
        let others = operands.iter().filter(|&&other| other != operand);
        proposals.replace(rule, cost, whole, others.map(|it| it.text()).join(joint));
        if !operand.is_comparison() && !operand.is_logical() {
            proposals.replace("reversed-test", 4, operand, operand.negated());
        }
    }
}
