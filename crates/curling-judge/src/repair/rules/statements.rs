//! A statement that should not be there, or should be elsewhere.

use itertools::{Itertools, chain};

use super::{Proposals, slots::jumps};
use crate::{
    source::syntax::{Change, Edit, Gap, Kind, Node},
    trace::Parts,
};

/// A statement is moved past at most this many others.
const FURTHEST_MOVE: usize = 4;

pub(super) fn propose(proposals: &mut Proposals) {
    for statement in proposals.tree.nodes().filter(|it| it.is_statement()) {
        if statement.is(Kind::Simple) {
            proposals.remove("extra-statement", 3, statement);
        } else if statement.is(Kind::Jump) {
            proposals.remove("wrong-jump", 3, statement);
            for other in jumps(statement) {
                let both_return =
                    [&other, statement.text()].iter().all(|it| it.starts_with("return "));
                proposals.replace("wrong-jump", if both_return { 4 } else { 2 }, statement, other);
            }
        } else if let Some(body) = statement.body() {
            enclose(proposals, statement, body);
        }
        // The row's statement and the column's go together, as do a break, a search and its undoing.
        let following = chain([statement], statement.following()).take(3).collect_vec();
        for run in (1..=following.len()).map(|length| &following[..length]) {
            if run.len() == 1 || run.iter().all(|it| it.body().is_none()) {
                moves(proposals, run);
            }
        }
    }
}

/// The body of an `if` or a loop ends sooner than the layout shows.
fn enclose<'a>(proposals: &mut Proposals<'a>, statement: Node<'a>, body: Node<'a>) {
    if body.text() == ";" {
        let edit = Edit::new("stray-semicolon", 0, [Change::Replace(body, String::new())]);
        proposals.add(edit.within(statement.block()));
    }
    // After a jump, what the braces took in would never run.
    if !body.is_statement() || body.is(Kind::Jump) || statement.part("alternative").is_some() {
        return;
    }
    let has_own_line = body.line() != statement.line();
    let looks_inside = |it: &Node| {
        it.line() == body.line() || has_own_line && it.indentation() == body.indentation()
    };
    if let Some(last) = statement.following().take_while(looks_inside).last() {
        let open = Change::Replace(body, format!("{{ {}", body.dedented()));
        let close = Change::Replace(last, format!("{} }}", last.dedented()));
        let edit = Edit::new("missing-braces", 1, [open, close]);
        proposals.add(edit.within(statement.block()).blaming(statement));
    }
}

/// Moves a run of statements to each place nearby.
fn moves<'a>(proposals: &mut Proposals<'a>, run: &[Node<'a>]) {
    let (first, last) = (run[0], run[run.len() - 1]);
    let is_other = |it: &Node| {
        it.is_statement()
            && it.function() == first.function()
            && !run.iter().any(|moved| moved.contains(*it))
    };
    let others = first.function().descendants().filter(is_other).collect_vec();
    let declares = run.iter().any(|it| it.is(Kind::Declaration));
    let is_large = first.descendants().filter(|it| it.is_statement()).count() > 5;
    let code = run.iter().map(|it| it.dedented()).join("\n");
    let needs_loop = code.contains("continue") || code.contains("break");
    // How many statements must be left to go from one to the other.
    let depth = |from: Node, to: Node| {
        from.ancestors().filter(|it| it.is_statement() && (*it == to || !it.contains(to))).count()
    };
    for &other in &others {
        let is_passed = |&&it: &&Node| {
            let is_between =
                last.precedes(it) && it.precedes(other) || other.precedes(it) && it.precedes(first);
            is_between && [first.parent(), other.parent()].contains(&it.parent())
        };
        let (distance, up, down) =
            (others.iter().filter(is_passed).count(), depth(first, other), depth(other, first));
        let is_near =
            distance <= FURTHEST_MOVE && up + down <= 2 && (!is_large || up + down + distance <= 1);
        let can_jump = other.enclosing(Kind::Loop).is_some()
            || other.block().is_some_and(|it| it.text().starts_with("case"));
        if !is_near
            || needs_loop && !can_jump
            || declares && ((up, down) != (0, 1) || !enters_loop(proposals.parts, run, other))
        {
            continue;
        }
        // In Python, one level of indentation is all that tells inside from after.
        let is_indented = first.tree.is_python()
            && up == 1
            && other.contains(first)
            && other.range().end == last.range().end;
        let before = other.siblings()[0] == other || other.precedes(first) || other.contains(first);
        let after = !other.is(Kind::Jump) && !declares;
        for gap in chain(before.then_some(Gap::before(other)), after.then_some(Gap::after(other))) {
            let cost = match (declares, is_indented) {
                (true, _) => 3,
                (_, true) if gap.is_after => 1,
                (_, true) => 4,
                _ => 3 + distance + (up + down).saturating_sub(1) + run.len(),
            };
            let changes =
                run.iter().map(|&it| Change::Remove(it)).chain([Change::Insert(gap, code.clone())]);
            proposals.add(
                Edit::new("misplaced", cost as u32, changes)
                    .within(first.block().filter(|_| declares)),
            );
        }
    }
}

/// A declaration is only ever meant to be at the top of a loop that follows it and holds all its uses.
fn enters_loop<'a>(parts: &Parts<'a>, run: &[Node<'a>], other: Node<'a>) -> bool {
    let is_moved =
        |name: &Node| parts.variables.of(*name).is_some_and(|it| run.contains(&it.owner));
    let is_kept = |name: Node| chain(run, &other.block()).any(|it| it.contains(name));
    other.siblings()[0] == other
        && other.enclosing(Kind::Loop).is_some_and(|each| run[run.len() - 1].precedes(each))
        && other.function().all(Kind::Name).filter(is_moved).all(is_kept)
}
