//! A condition that tests too much, too little, or in the wrong order.

use curling::Cell;

use super::Proposals;
use crate::source::syntax::{Change, Edit, Kind, Node};

pub fn propose(proposals: &mut Proposals) {
    let (parts, dialect) = (proposals.parts, proposals.tree.dialect());
    for node in proposals.tree.root().descendants() {
        if let Some(condition) = node.condition() {
            proposals.replace("reversed-test", 4, condition, condition.negated());
            drop_whole(proposals, node, condition);
            jump_always(proposals, node, condition);
        }
        let Some((_, joint, _)) = node.sides().filter(|_| node.is_logical()) else { continue };
        if node.parent().and_then(Node::sides).is_none_or(|(_, outer, _)| outer != joint) {
            chain(proposals, node, joint);
        }
    }
    // A test for ice that forgets the start, or a test for a block that forgets the goal.
    for (square, value) in parts.cell_uses() {
        let Some(test) = square.parent().filter(|test| test.is_comparison()) else { continue };
        let is_equal = test.operator().is_some_and(|operator| operator.text() == "==");
        let joint = if is_equal { dialect.or } else { dialect.and };
        for other in [Cell::Ice, Cell::Block, Cell::Start, Cell::Goal] {
            let (rule, cost) = match (parts.cell(value), other) {
                (Some(Cell::Ice), Cell::Start) => ("start-is-ice", 2),
                (Some(Cell::Block), Cell::Goal) => ("goal-on-the-way", 2),
                (Some(own), _) if own != other && own != Cell::Start => ("wrong-cell", 6),
                _ => continue,
            };
            proposals.widen(
                rule,
                cost,
                test,
                joint,
                &test.text_with(&[(value, parts.spelling(other))]),
            );
        }
    }
}

/// Whether a test asks if the search has been on a square before.
fn is_of_visit(proposals: &Proposals, test: Node) -> bool {
    let parts = proposals.parts;
    let is_marked = |element: Node| {
        let is_same = |target: &Node| {
            target.is(Kind::Subscript) && target.array_name() == element.array_name()
        };
        !parts.boards.contains(&element.array_name())
            && parts.assignments.iter().any(|(it, _)| is_same(it) && parts.is_in_search(*it))
    };
    test.descendants().any(|node| match node.kind() {
        Kind::Subscript => is_marked(node),
        Kind::Call => {
            ["count", "find", "contains", "containsKey", "insert", "add"].contains(&node.callee())
        }
        _ => matches!(node.sides(), Some((_, "in" | "not in", set)) if set.is(Kind::Name)),
    })
}

/// An `if` that should not be there: its body goes with it if that only gives up, or else stays.
fn drop_whole<'a>(proposals: &mut Proposals<'a>, statement: Node<'a>, condition: Node<'a>) {
    let Some(body) =
        statement.body().filter(|_| statement.is(Kind::If) && statement.is_statement())
    else {
        return;
    };
    let (rule, cost) = if is_of_visit(proposals, condition) && !condition.is_logical() {
        ("visited-mark", 1)
    } else {
        ("extra-test", 3)
    };
    match &body.statements()[..] {
        _ if statement.part("alternative").is_some() => {}
        [jump] if jump.is(Kind::Jump) => {
            proposals.add(Edit::new(rule, cost, [Change::Remove(statement)]))
        }
        inside
            if inside.len() <= 8
                && !inside.is_empty()
                && (inside.len() == 1 || statement.block().is_some()) =>
        {
            let code = Vec::from_iter(inside.iter().map(|it| it.dedented())).join("\n");
            proposals.add(Edit {
                scope: Some(statement),
                ..Edit::new(rule, cost + 1, [Change::Replace(statement, code)])
            });
        }
        _ => {}
    }
}

/// In `if (goal && better) { best = n; return; }`, the goal ends the throw even if it is no better.
fn jump_always<'a>(proposals: &mut Proposals<'a>, statement: Node<'a>, condition: Node<'a>) {
    let body = statement.body().filter(|_| statement.is(Kind::If)).map(Node::statements);
    if let (Some(&[store, jump]), Some((case, "&&" | "and", better))) =
        (body.as_deref(), condition.sides())
        && jump.is(Kind::Jump)
    {
        let guarded = proposals.tree.when(better.text(), &store.dedented());
        proposals.rewrite(
            "missing-jump",
            2,
            [(condition, case.text().to_owned()), (store, guarded)],
        );
    }
}

/// `a && b && c`, or the same with `||`.
fn chain<'a>(proposals: &mut Proposals<'a>, whole: Node<'a>, joint: &str) {
    let operands = whole.operands(joint);
    let spaced = if whole.text().contains(&format!(" {joint}")) {
        format!(" {joint} ")
    } else {
        joint.to_owned()
    };
    let joined = |operands: &mut dyn Iterator<Item = &Node>| {
        Vec::from_iter(operands.map(|it| it.text())).join(&spaced)
    };
    let reads_square =
        |operand: &&Node| proposals.parts.squares.iter().any(|&square| operand.contains(square));
    let (squares, bounds): (Vec<_>, Vec<_>) = operands.iter().partition(reads_square);
    proposals.replace("test-order", 1, whole, joined(&mut bounds.iter().chain(&squares).copied()));
    for (place, &operand) in operands.iter().enumerate() {
        let (rule, cost) =
            if is_of_visit(proposals, operand) { ("visited-mark", 1) } else { ("extra-test", 4) };
        proposals.replace(
            rule,
            cost,
            whole,
            joined(&mut operands.iter().filter(|&&it| it != operand)),
        );
        if !operand.is_comparison() && !operand.is_logical() {
            proposals.replace("reversed-test", 4, operand, operand.negated());
        }
        // `a && b || c` for `a && (b || c)`, and `a || b && c` for `(a || b) && c`.
        let Some((_, inner, _)) = operand.sides().filter(|_| operand.is_logical()) else {
            continue;
        };
        let factors = operand.operands(inner);
        for kept in 1..factors.len() {
            let text = |part: &[Node]| {
                Vec::from_iter(part.iter().map(|it| it.text())).join(&format!(" {inner} "))
            };
            let (head, tail) = (text(&factors[..kept]), text(&factors[kept..]));
            let rest = joined(&mut operands.iter().filter(|&&it| it != operand));
            let code = match place {
                0 => format!("{head} {inner} ({tail}{spaced}{rest})"),
                _ => format!("({rest}{spaced}{head}) {inner} {tail}"),
            };
            proposals.replace("grouping", 2, whole, code);
        }
    }
}
