//! A variable that lives in the wrong place, or is missing.

use itertools::{Itertools, chain};

use super::Proposals;
use crate::source::syntax::{Change, Edit, Gap, Kind, Node, Variable};

pub(super) fn propose(proposals: &mut Proposals) {
    let (parts, tree) = (proposals.parts, proposals.tree);
    tree.all(Kind::Declaration).filter(|it| it.is_statement()).for_each(|it| hidden(proposals, it));
    tree.all(Kind::Function).for_each(|function| shared(proposals, function));
    parts.search_statements().filter_map(first_route).for_each(|it| proposals.add(it));
}

/// A declaration that hides a variable of the same name.
fn hidden<'a>(proposals: &mut Proposals<'a>, statement: Node<'a>) {
    let variables = &proposals.parts.variables;
    let hides = |it: &&Variable| variables.find(it.name, statement.range().start).is_some();
    let (hiding, own): (Vec<_>, Vec<_>) =
        variables.iter().filter(|it| it.owner == statement).partition(hides);
    // In `int x = x + 1`, the new `x` is set from itself. Another name for it frees the old one.
    let is_selfish = |it: &Variable| it.owner == statement && hides(&it) && it.is_set_from_itself();
    let uses = proposals
        .tree
        .all(Kind::Name)
        .filter(|&name| !hiding.is_empty() && variables.of(name).is_some_and(is_selfish));
    let renamed = uses.map(|name| Change::Replace(name, format!("new_{}", name.text())));
    proposals.add(Edit::new("set-from-itself", 1, renamed).within(statement.block()));

    let mut declarators = statement
        .parts()
        .into_iter()
        .filter(|part| own.iter().any(|it| part.contains(it.node)))
        .map(Node::text);
    let kept = own.first().map(|it| format!("{} {};", it.type_name, declarators.join(", ")));
    let assigned =
        hiding.iter().filter_map(|it| Some(format!("{} = {};", it.name, it.initial?.text())));
    let change = match chain(kept, assigned).join(" ") {
        _ if hiding.is_empty() => return,
        rest if rest.is_empty() => Change::Remove(statement),
        rest => Change::Replace(statement, rest),
    };
    proposals.add(Edit::new("hidden-variable", 1, [change]).within(statement.block()));
}

/// A global variable that should be local, or in Python the other way round.
fn shared<'a>(proposals: &mut Proposals<'a>, function: Node<'a>) {
    let (parts, is_python) = (proposals.parts, proposals.tree.is_python());
    let Some(top) = function.body_statements().into_iter().next().map(Gap::before) else { return };
    let targets = function
        .descendants()
        .flat_map(Node::targets)
        .filter(|it| it.is(Kind::Name) && it.function() == function);
    let is_local =
        |name: Node| parts.variables.of(name).is_some_and(|it| function.contains(it.node));
    let is_outer = |it: &&Variable| {
        it.scope.len() > function.range().len() && it.is_visible(function.range().start)
    };
    let outer =
        |name: Node| parts.variables.iter().filter(is_outer).find(|it| it.name == name.text());
    let shared = targets.filter(|&name| is_local(name) == is_python).filter_map(outer);
    let shared =
        shared.filter(|it| is_python || it.is_number()).unique_by(|it| it.name).collect_vec();
    for group in (1..=shared.len()).flat_map(|size| shared.windows(size)) {
        let names = group.iter().map(|variable| variable.name).join(", ");
        if is_python {
            let word = if function.function().is(Kind::Function) { "nonlocal" } else { "global" };
            proposals.insert("missing-global", 1, top, &format!("{word} {names}"));
        } else if parts.is_recursive(function) {
            let edit =
                Edit::new("shared-variable", 2, [Change::Insert(top, format!("int {names};"))]);
            proposals.add(edit.within(function.body()).blaming(group[0].node));
        }
    }
}

/// A search that returns the first route that it finds needs a variable for the best so far.
fn first_route<'a>(search: Node<'a>) -> Option<Edit<'a>> {
    let (tree, function) = (search.tree, search.function());
    let result = search.head().flat_map(Node::targets).next()?.text();
    let statements = function.body_statements();
    let directions = *statements.iter().find(|it| it.contains(search))?;
    let is_early =
        |jump: &Node| search.precedes(*jump) && jump.descendants().any(|it| it.text() == result);
    let early = directions.all(Kind::Jump).find(is_early)?;
    let (count, no_route) = (early.parts().pop()?, statements.last()?.parts().pop()?);
    let keep = "if (fewest == $a || $b < fewest) fewest = $b;";
    let changes = [
        Change::Replace(early, tree.code(keep, &[no_route.text(), count.text()])),
        Change::Insert(
            Gap::before(directions),
            tree.code("int $a = $b;", &["fewest", no_route.text()]),
        ),
        Change::Replace(no_route, "fewest".to_owned()),
    ];
    Some(Edit::new("first-route", 2, changes).within(function.body()).blaming(early))
}
