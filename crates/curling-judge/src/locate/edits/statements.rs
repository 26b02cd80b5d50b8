//! Statements that should not be there, or should be somewhere else.

use super::{Edits, Purpose, list::Slot};
use crate::locate::syntax::{Kind, Node, distinct};

/// A statement is moved past at most this many others, unless it goes to the edge of a block.
const FURTHEST_MOVE: usize = 4;

pub fn propose(edits: &mut Edits) {
    let root = edits.outline.tree.root();
    let statements: Vec<_> = root.descendants().filter(|node| node.is_statement()).collect();
    for &statement in &statements {
        match statement.kind() {
            Kind::Declaration => declaration(edits, statement),
            Kind::Jump => {
                edits.remove(&[statement], 3);
                for other in jumps(Slot::before(statement)) {
                    edits.replace(statement, other, 2);
                }
            }
            Kind::Simple => edits.remove(&[statement], 3),
            _ => compound(edits, statement),
        }
        let siblings = statement.parent().map(Node::statements).unwrap_or_default();
        let place = siblings.iter().position(|&other| other == statement);
        let following = place.map_or(&[][..], |place| &siblings[place..]);
        relocate(edits, &[statement], &statements);
        // The row's statement and the column's go together, as do a break, a search and its undoing.
        for run in [2, 3].into_iter().filter_map(|length| following.get(..length)) {
            if run
                .iter()
                .all(|it| matches!(it.kind(), Kind::Simple | Kind::Declaration | Kind::Jump))
            {
                relocate(edits, run, &statements);
                if run.len() == 2 && run.iter().all(|it| it.is(Kind::Simple)) {
                    edits.remove(run, 5);
                }
            }
        }
    }
    for branch in edits.nodes(Kind::If).into_iter().filter_map(Node::body) {
        end_with_a_jump(edits, branch);
    }
    let cases = edits.nodes(Kind::Block).into_iter().filter(|it| it.text().starts_with("case"));
    cases.for_each(|case| end_with_a_jump(edits, case));
}

/// The `break`, `continue` and `return` statements that could stand in a slot.
pub fn jumps(slot: Slot) -> Vec<String> {
    let (node, tree) = (slot.beside, slot.beside.tree);
    let function = node.function();
    let mut outer = node.ancestors().take_while(|&outer| outer != function);
    let mut found = Vec::new();
    if outer.any(|outer| outer.is(Kind::Loop) || outer.is(Kind::Compound)) {
        found.extend(["continue", "break"].map(|word| tree.statement(word)));
    }
    if function.is(Kind::Function) {
        let returns = function.all(Kind::Jump).filter(|it| it.text().starts_with("return"));
        let plain =
            returns.filter(|it| it.all(Kind::Call).next().is_none() && it.function() == function);
        let plain: Vec<_> = distinct(plain.map(|it| it.text().to_owned()), String::clone);
        found.extend(if plain.is_empty() { vec![tree.statement("return")] } else { plain });
    }
    found
}

fn end_with_a_jump(edits: &mut Edits, block: Node) {
    if let Some(&last) = block.statements().last().filter(|last| !last.is(Kind::Jump)) {
        for (cost, jump) in [3, 2, 4, 4].into_iter().zip(jumps(Slot::after(last))) {
            edits.add(Slot::after(last), &jump, Purpose::Other, cost);
        }
    }
}

/// A declaration that hides a variable of the same name.
fn declaration(edits: &mut Edits, statement: Node) {
    let outline = edits.outline;
    let declared: Vec<_> = outline.variables.iter().filter(|it| it.owner == statement).collect();
    let hides = |name| outline.variable(name, statement.range().start).is_some();
    let (hiding, own): (Vec<_>, Vec<_>) = declared.into_iter().partition(|it| hides(it.name));
    if hiding.is_empty() {
        return;
    }
    let whole = |node: Node<'_>| {
        let parts = statement.parts();
        parts
            .into_iter()
            .find(|part| part.range().contains(&node.range().start))
            .map_or("", Node::text)
    };
    let kept = Vec::from_iter(own.iter().map(|it| whole(it.node)));
    let kept = own.first().map(|it| format!("{} {};", it.type_name, kept.join(", ")));
    let set = hiding.iter().filter_map(|it| Some(format!("{} = {};", it.name, it.initial?.text())));
    match Vec::from_iter(kept.into_iter().chain(set)).join(" ") {
        rest if rest.is_empty() => edits.remove(&[statement], 1),
        rest => edits.replace(statement, rest, 1),
    }
}

fn compound(edits: &mut Edits, statement: Node) {
    let is_small = statement.descendants().filter(|it| it.is_statement()).count() <= 4;
    if is_small && statement.part("alternative").is_none() {
        edits.remove(&[statement], if statement.is(Kind::If) { 3 } else { 6 });
    }
    let Some(word) = statement.children().next() else { return };
    let previous = statement.parent().and_then(|block| {
        block.statements().into_iter().take_while(|&other| other != statement).last()
    });
    match word.text() {
        "if" if statement.part("alternative").is_none() => edits.replace(word, "while", 6),
        "while" => edits.replace(word, "if", 7),
        _ => {}
    }
    if word.text() == "if" && previous.is_some_and(|previous| previous.is(Kind::If)) {
        edits.replace(word, if word.tree.is_python() { "elif" } else { "else if" }, 4);
    }
    if let Some(body) = statement.body().filter(|body| body.text() == ";") {
        edits.remove_empty_body(statement, body, 0);
    }
    if let Some(other) = statement.part("alternative") {
        let word = statement.descendants().find(|it| {
            ["else", "elif"].contains(&it.text())
                && [Some(statement), Some(other)].contains(&it.parent())
        });
        if let Some(word) = word.filter(|it| it.text() == "elif" || !it.tree.is_python()) {
            edits.replace(word, if word.text() == "elif" { "if" } else { "" }, 5);
        }
    }
}

fn relocate(edits: &mut Edits, run: &[Node], statements: &[Node]) {
    let (first, last) = (run[0], run[run.len() - 1]);
    let is_outside = |other: &&Node| {
        other.function() == first.function() && run.iter().all(|moved| !moved.contains(**other))
    };
    let others: Vec<_> = statements.iter().filter(is_outside).copied().collect();
    let is_large = first.descendants().filter(|it| it.is_statement()).count() > 5;
    for &other in &others {
        let is_between = |it: &&Node| {
            last.precedes(**it) && it.precedes(other) || other.precedes(**it) && it.precedes(first)
        };
        let is_top = |it: &&Node| it.parent() == first.parent() || it.parent() == other.parent();
        let distance = others.iter().filter(is_between).filter(is_top).count();
        let (up, down) = depths(first, other);
        if distance > FURTHEST_MOVE || up + down > 3 || is_large && up + down + distance > 1 {
            continue;
        }
        let cost = 3 + (distance + (up + down).saturating_sub(1) + run.len() - 1) as i32;
        let is_first = other
            .parent()
            .is_none_or(|block| block.statements().first().is_none_or(|&it| it == other));
        if is_first || other.precedes(first) || other.contains(first) {
            edits.relocate(run, Slot::before(other), cost.min(9));
        }
        if !other.is(Kind::Jump) {
            edits.relocate(run, Slot::after(other), cost.min(9));
        }
    }
}

/// How many statements must be left, and how many entered, to go from one to the other.
fn depths<'a>(from: Node<'a>, to: Node<'a>) -> (usize, usize) {
    let count = |node: Node<'a>, other: Node<'a>| {
        let outer = node.ancestors().filter(|outer| outer.is_statement());
        outer.filter(|&outer| outer == other || !outer.contains(other)).count()
    };
    (count(from, to), count(to, from))
}
