//! What one route, one round or one board leaves behind for the next.

use curling::Cell;
use itertools::{Itertools, chain};

use super::Proposals;
use crate::{
    source::syntax::{Gap, Kind, Node, Variable},
    trace::Parts,
};

/// Words and signs that undo each other.
const INVERSES: [(&str, &str); 6] = [
    ("erase", "insert"),
    ("remove", "add"),
    ("discard", "add"),
    ("reset", "set"),
    ("++", "--"),
    ("+=", "-="),
];

pub(super) fn propose(proposals: &mut Proposals) {
    let parts = proposals.parts;
    parts.search_statements().for_each(|search| put_back(proposals, search));

    let starts_search = |code: &Node| {
        parts
            .searches
            .iter()
            .any(|&it| !it.contains(*code) && code.reaches(it.body().unwrap_or(it)))
    };
    let runs_once = |it: &Node<'_>| {
        !parts.is_recursive(*it)
            && !it.is_main()
            && (parts.searches.contains(it) || starts_search(it))
    };
    let functions = parts.tree.all(Kind::Function).filter(runs_once);
    let deepening = parts.tree.all(Kind::Loop).filter(starts_search);
    chain!(parts.board_loop, functions, deepening)
        .unique()
        .for_each(|round| reset(proposals, round));
}

/// What is changed before searching on is changed back afterwards, and on every other way out.
fn put_back<'a>(proposals: &mut Proposals<'a>, search: Node<'a>) {
    let earlier =
        search.function().all(Kind::Simple).filter(|it| it.is_statement() && it.precedes(search));
    for change in earlier {
        let Some(code) = inverse(proposals.parts, change) else { continue };
        let is_near = change.block().is_some_and(|block| block.contains(search));
        proposals.insert("put-back", if is_near { 1 } else { 4 }, Gap::after(search), &code);
        let exits = change.following().flat_map(|it| it.all(Kind::Jump)).map(Gap::before);
        let end = change.following().last().filter(|last| !last.is(Kind::Jump)).map(Gap::after);
        chain(exits, end).for_each(|gap| proposals.insert("put-back", 3, gap, &code));
    }
}

/// The statement that would take another back.
fn inverse<'a>(parts: &Parts<'a>, statement: Node<'a>) -> Option<String> {
    for (one, other) in INVERSES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
        if let Some(word) = statement.descendants().find(|word| word.text() == one) {
            return Some(statement.text_with(&[(word, other.to_owned())]));
        }
    }
    let &(target, value) = parts.assignments.iter().find(|it| statement.contains(it.0))?;
    let was_set = parts.variables.value(value)? == 0;
    let is_copy = |(name, old): &&(Node, Node)| {
        old.text() == target.text()
            && name.is(Kind::Name)
            && name.statement().and_then(Node::block) == statement.block()
    };
    let old = match (parts.assignments.iter().find(is_copy), parts.cell(value)) {
        (Some((copy, _)), _) => copy.text().to_owned(),
        (_, Some(cell)) if parts.squares.contains(&target) => {
            parts.spelling(if cell == Cell::Block { Cell::Ice } else { Cell::Block })
        }
        _ if value.is(Kind::Boolean) => parts.tree.dialect().truth[usize::from(was_set)].to_owned(),
        _ if target.is(Kind::Subscript) => u8::from(was_set).to_string(),
        _ => return None,
    };
    Some(parts.tree.assignment(target.text(), &old))
}

/// Gives each variable that outlives a `round` its first value again, before it is first used there.
fn reset<'a>(proposals: &mut Proposals<'a>, round: Node<'a>) {
    let parts = proposals.parts;
    let is_new =
        |it: &Variable| it.is_parameter() || round.contains(it.node) && it.initial.is_some();
    for variable in
        parts.variables.iter().filter(|it| (it.is_changed || it.is_object) && !is_new(it))
    {
        let uses = parts
            .tree
            .all(Kind::Name)
            .filter(|&it| it.text() == variable.name && it != variable.node);
        let uses = uses.collect_vec();
        let mut statements = round.body_statements().into_iter();
        let Some(first) = statements.find(|it| uses.iter().any(|&name| it.reaches(name))) else {
            continue;
        };
        let cost = match variable.name {
            // An old board does harm only through a look beyond the edge, which is the likelier fault.
            name if parts.boards.contains(&name) && !variable.is_object => 2,
            name if parts.results.contains(&name) || !variable.is_number() => 1,
            _ => 4,
        };
        let costs = cost + u32::from(Some(round) != parts.board_loop)..;
        for (cost, code) in costs.zip(fresh_values(parts, variable).into_iter().unique()) {
            proposals.insert("reset", cost, Gap::before(first), &code);
        }
    }
}

/// The statements that could give a variable its first value again, the likeliest first.
fn fresh_values<'a>(parts: &Parts<'a>, variable: &Variable<'a>) -> Vec<String> {
    let (tree, name) = (parts.tree, variable.name);
    let assign = |value: &str| tree.assignment(name, value);
    let can_repeat = |value: Node| {
        variable.is_number() && value.is_pure()
            || tree.is_python()
            || tree.is_java() && !value.is(Kind::List)
    };
    let is_fresh = |&value: &Node<'a>| {
        parts.variables.value(value).is_some()
            || variable.initial == Some(value) && can_repeat(value)
    };
    let values = parts.assignments.iter().filter(|it| it.0.text() == name).map(|it| it.1);
    let mut codes = values.filter(is_fresh).map(|value| assign(value.text())).collect_vec();

    let arrays = variable.node.ancestors().take_while(|it| it.grammar_name() == "array_declarator");
    let lengths = arrays.filter_map(|it| it.part("size")).map(Node::text).collect_vec();
    let has_memset =
        ["string.h", "cstring", "stdc++", "memory.h"].iter().any(|it| tree.text.contains(it));
    match lengths[..] {
        // An array of records is a queue, and only its ends need resetting.
        [_, ..] if !variable.holds_numbers() && variable.type_name != "bool" => {}
        [_, ..] if has_memset => {
            codes.extend([0, -1].map(|byte| format!("memset({name}, {byte}, sizeof({name}));")))
        }
        [rows, columns] => codes.push(format!(
            "for (int p = 0; p < {rows}; p++) for (int q = 0; q < {columns}; q++) {name}[p][q] = 0;"
        )),
        [] if variable.is_flag() => codes.extend(tree.dialect().truth.map(assign)),
        [] if variable.is_number() => {
            // "No route yet" is whatever the variable is compared with in the end.
            let tests = tree.all(Kind::Binary).filter_map(Node::sides);
            let own =
                tests.filter(|(left, sign, _)| left.text() == name && ["==", "!="].contains(sign));
            codes.extend(own.map(|(.., value)| assign(value.text())));
            codes.extend([parts.problem.max_throws + 1, 0].map(|value| assign(&value.to_string())));
        }
        [] if variable.type_name.contains("queue") => {
            codes.push(format!("while (!{name}.empty()) {name}.pop();"))
        }
        [] if variable.is_object => codes.push(tree.code("$a.clear();", &[name])),
        _ => {}
    }
    codes
}
