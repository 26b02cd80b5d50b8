//! Statements that should not be there or should be elsewhere, and variables in the wrong scope.

use super::{Proposals, jumps, siblings};
use crate::source::syntax::{Change, Edit, Gap, Kind, Node, Variable, distinct};

/// A statement is moved past at most this many others.
const FURTHEST_MOVE: usize = 4;

pub fn propose(proposals: &mut Proposals) {
    let statements =
        Vec::from_iter(proposals.tree.root().descendants().filter(|it| it.is_statement()));
    for &statement in &statements {
        match statement.kind() {
            Kind::Declaration => hidden_variables(proposals, statement),
            Kind::Jump => {
                proposals.add(Edit::new("wrong-jump", 3, [Change::Remove(statement)]));
                let is_plain = |code: &str| !code.starts_with("return ");
                for other in jumps(statement) {
                    let cost = if is_plain(&other) || is_plain(statement.text()) { 2 } else { 4 };
                    proposals.replace("wrong-jump", cost, statement, other);
                }
            }
            Kind::Simple => {
                proposals.add(Edit::new("extra-statement", 3, [Change::Remove(statement)]))
            }
            _ => compound(proposals, statement),
        }
        // The row's statement and the column's go together, as do a break, a search and its undoing.
        let following =
            Vec::from_iter(siblings(statement).into_iter().skip_while(|&it| it != statement));
        for run in (1..=3).filter_map(|length| following.get(..length)) {
            if run.len() == 1 || run.iter().all(|it| it.body().is_none()) {
                moves(proposals, run, &statements);
            }
        }
    }
    let cases = proposals.nodes(Kind::Block).into_iter().filter(|it| it.text().starts_with("case"));
    for branch in proposals.nodes(Kind::If).into_iter().filter_map(Node::body).chain(cases) {
        let Some(&last) = branch.statements().last().filter(|last| !last.is(Kind::Jump)) else {
            continue;
        };
        for (cost, jump) in [3, 2, 4, 4].into_iter().zip(jumps(last)) {
            proposals.insert("missing-jump", cost, Gap::after(last), jump);
        }
    }
    proposals
        .nodes(Kind::Function)
        .into_iter()
        .for_each(|function| shared_variables(proposals, function));
}

fn compound<'a>(proposals: &mut Proposals<'a>, statement: Node<'a>) {
    let Some(word) = statement.children().next() else { return };
    let within_block = |rule, cost, node, new: &str| Edit {
        scope: statement.block(),
        ..Edit::new(rule, cost, [Change::Replace(node, new.to_owned())])
    };
    if let Some(body) = statement.body().filter(|body| body.text() == ";") {
        proposals.add(within_block("stray-semicolon", 1, body, ""));
    }
    let previous = siblings(statement).into_iter().take_while(|&other| other != statement).last();
    let otherwise = statement.part("alternative").and_then(|it| {
        statement.children().chain(it.children()).find(|it| ["else", "elif"].contains(&it.text()))
    });
    match (word.text(), otherwise) {
        ("if", None) => proposals.replace("if-or-while", 6, word, "while"),
        ("while", _) => proposals.replace("if-or-while", 7, word, "if"),
        (_, Some(word)) if word.text() == "elif" => {
            proposals.add(within_block("else", 5, word, "if"))
        }
        (_, Some(word)) if !word.tree.is_python() => {
            proposals.add(within_block("else", 5, word, ""))
        }
        _ => {}
    }
    if word.text() == "if"
        && previous.is_some_and(|it| it.is(Kind::If) && it.part("alternative").is_none())
    {
        proposals.add(within_block("else", 5, word, word.tree.dialect().else_if));
    }
    // `if (found) x = i; y = j;`, where the layout shows that both were meant. After a jump, the
    // second would never run.
    let can_go_on = |body: &Node| body.is_statement() && !body.is(Kind::Jump);
    let Some(body) = statement.body().filter(|body| can_go_on(body) && otherwise.is_none()) else {
        return;
    };
    let is_laid_inside = |it: &Node| {
        it.line() == body.line()
            || it.indentation() == body.indentation() && body.line() != statement.line()
    };
    let outside = siblings(statement).into_iter().filter(|it| statement.precedes(*it));
    if let Some(last) = outside.take_while(is_laid_inside).last() {
        let changes = [
            Change::Replace(body, format!("{{ {}", body.dedented())),
            Change::Replace(last, format!("{} }}", last.dedented())),
        ];
        proposals.add(Edit {
            scope: statement.block(),
            blamed: Some(statement),
            ..Edit::new("missing-braces", 1, changes)
        });
    }
}

fn moves<'a>(proposals: &mut Proposals<'a>, run: &[Node<'a>], statements: &[Node<'a>]) {
    let (first, last) = (run[0], run[run.len() - 1]);
    let is_other = |it: &Node| {
        it.function() == first.function() && run.iter().all(|moved| !moved.contains(*it))
    };
    let others = Vec::from_iter(statements.iter().copied().filter(is_other));
    let declares = run.iter().any(|it| it.is(Kind::Declaration));
    let is_large = first.descendants().filter(|it| it.is_statement()).count() > 5;
    let code = Vec::from_iter(run.iter().map(|it| it.dedented())).join("\n");
    // How many statements must be left to go from one to the other.
    let depth = |from: Node, to: Node| {
        from.ancestors().filter(|it| it.is_statement() && (*it == to || !it.contains(to))).count()
    };
    for &other in &others {
        let is_between = |it: &&Node| {
            last.precedes(**it) && it.precedes(other) || other.precedes(**it) && it.precedes(first)
        };
        let is_passed = |it: &&Node| it.parent() == first.parent() || it.parent() == other.parent();
        let distance = others.iter().filter(is_between).filter(is_passed).count();
        let (up, down) = (depth(first, other), depth(other, first));
        // A declaration is only ever meant to be inside the loop that follows it.
        let is_left_behind = |name: Node| {
            let is_moved =
                proposals.parts.variables.of(name).is_some_and(|it| run.contains(&it.owner));
            is_moved
                && !run.iter().any(|it| it.contains(name))
                && !other.block().is_some_and(|it| it.contains(name))
        };
        let enters_loop = declares
            && !first.function().all(Kind::Name).any(is_left_behind)
            && up == 0
            && down == 1
            && last.precedes(other)
            && other.enclosing(Kind::Loop).is_some_and(|it| last.precedes(it))
            && siblings(other)[0] == other;
        let is_stranded = other.enclosing(Kind::Loop).is_none()
            && !other.block().is_some_and(|it| it.text().starts_with("case"))
            && (code.contains("continue") || code.contains("break"));
        if is_stranded
            || distance > FURTHEST_MOVE
            || up + down > 2
            || is_large && up + down + distance > 1
            || declares && !enters_loop
        {
            continue;
        }
        // In Python, one level of indentation is all that tells inside from after.
        let is_indented = first.tree.is_python()
            && up == 1
            && other.contains(first)
            && other.range().end == last.range().end;
        let cost = if declares {
            3
        } else if is_indented {
            1
        } else {
            3 + distance + (up + down).saturating_sub(1) + run.len()
        } as u32;
        let before = siblings(other)[0] == other || other.precedes(first) || other.contains(first);
        let gaps = [
            before.then_some(Gap::before(other)),
            (!other.is(Kind::Jump) && !declares).then_some(Gap::after(other)),
        ];
        for gap in gaps.into_iter().flatten() {
            let cost = if is_indented && !gap.is_after { 4 } else { cost };
            let changes =
                run.iter().map(|&it| Change::Remove(it)).chain([Change::Insert(gap, code.clone())]);
            proposals.add(Edit {
                scope: first.block().filter(|_| declares),
                ..Edit::new("misplaced", cost, changes)
            });
        }
    }
}

/// A declaration that hides a variable of the same name.
fn hidden_variables<'a>(proposals: &mut Proposals<'a>, statement: Node<'a>) {
    let variables = &proposals.parts.variables;
    let declared = variables.iter().filter(|it| it.owner == statement);
    let (hiding, own): (Vec<&Variable>, Vec<_>) =
        declared.partition(|it| variables.find(it.name, statement.range().start).is_some());
    // In `int x = x + 1`, the new `x` is set from itself. Another name for it frees the old one.
    let selfish = Vec::from_iter(hiding.iter().filter(|it| it.is_set_from_itself()));
    let uses = proposals.nodes(Kind::Name).into_iter().filter(|&name| {
        selfish.iter().any(|it| variables.of(name).is_some_and(|used| used.node == it.node))
    });
    let renamed =
        Vec::from_iter(uses.map(|name| Change::Replace(name, format!("new_{}", name.text()))));
    proposals.add(Edit { scope: statement.block(), ..Edit::new("set-from-itself", 1, renamed) });

    let declarator = |variable: &&Variable<'a>| {
        statement.parts().into_iter().find(|it| it.contains(variable.node)).map_or("", Node::text)
    };
    let kept = own.first().map(|it| {
        format!("{} {};", it.type_name, Vec::from_iter(own.iter().map(declarator)).join(", "))
    });
    let assigned =
        hiding.iter().filter_map(|it| Some(format!("{} = {};", it.name, it.initial?.text())));
    let change = match Vec::from_iter(kept.into_iter().chain(assigned)).join(" ") {
        _ if hiding.is_empty() => return,
        rest if rest.is_empty() => Change::Remove(statement),
        rest => Change::Replace(statement, rest),
    };
    proposals.add(Edit { scope: statement.block(), ..Edit::new("hidden-variable", 1, [change]) });
}

/// A global variable that should be local, or in Python the other way round.
fn shared_variables<'a>(proposals: &mut Proposals<'a>, function: Node<'a>) {
    let parts = proposals.parts;
    let Some(&first) = function.body().map(Node::statements).unwrap_or_default().first() else {
        return;
    };
    let targets = function
        .descendants()
        .flat_map(Node::targets)
        .filter(|it| it.is(Kind::Name) && it.function() == function);
    let is_inner =
        |name: &Node| parts.variables.of(*name).is_some_and(|it| function.contains(it.node));
    let outer = |name: Node| {
        parts.variables.iter().find(|it| {
            it.name == name.text()
                && it.scope.len() > function.range().len()
                && it.is_visible(function.range().start)
        })
    };
    let shared = targets.filter(|it| is_inner(it) == proposals.tree.is_python()).filter_map(outer);
    let shared =
        distinct(shared.filter(|it| proposals.tree.is_python() || it.is_number()), |it| it.name);
    for group in (1..=shared.len()).flat_map(|size| shared.windows(size)) {
        let names = Vec::from_iter(group.iter().map(|it| it.name)).join(", ");
        if proposals.tree.is_python() {
            let word = if function.function().is(Kind::Function) { "nonlocal" } else { "global" };
            proposals.insert("missing-global", 1, Gap::before(first), format!("{word} {names}"));
        } else if parts.is_recursive(function) {
            let edit = Edit::new(
                "shared-variable",
                2,
                [Change::Insert(Gap::before(first), format!("int {names};"))],
            );
            proposals.add(Edit { scope: function.body(), blamed: Some(group[0].node), ..edit });
        }
    }
}
