//! Statements that every solution needs, and that learners leave out.

use curling::Cell;

use super::{Proposals, jumps, siblings, slides::movers};
use crate::source::{
    Language,
    syntax::{Change, Edit, Gap, Kind, Node, Variable, distinct},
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

pub fn propose(proposals: &mut Proposals) {
    let parts = proposals.parts;
    for search in parts.onward_calls.iter().filter_map(|call| call.statement()) {
        put_back(proposals, search);
        break_block(proposals, search);
        first_route(proposals, search);
    }
    resets(proposals);
    parts
        .slides
        .iter()
        .filter(|it| it.is_statement())
        .for_each(|&slide| around_the_slide(proposals, slide));
    start_is_ice(proposals);
    flush(proposals);
    proposals.nodes(Kind::Function).into_iter().for_each(|function| returns(proposals, function));
}

/// The statement that would take another back.
fn inverse(proposals: &Proposals, statement: Node) -> Option<String> {
    let (parts, tree) = (proposals.parts, proposals.tree);
    let mut pairs = INVERSES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
    let swapped = pairs.find_map(|(one, other)| {
        let word = statement.descendants().find(|word| word.text() == one)?;
        Some(statement.text_with(&[(word, other.to_owned())]))
    });
    swapped.or_else(|| {
        let &(target, value) = parts.assignments.iter().find(|(it, _)| statement.contains(*it))?;
        let is_set = parts.variables.value(value)? != 0;
        let old = match parts.cell(value) {
            Some(cell) if parts.squares.contains(&target) => {
                parts.spelling(if cell == Cell::Block { Cell::Ice } else { Cell::Block })
            }
            _ if value.is(Kind::Boolean) => tree.dialect().truth[usize::from(!is_set)].to_owned(),
            _ if target.is(Kind::Subscript) => u8::from(!is_set).to_string(),
            _ => return None,
        };
        Some(tree.statement(&format!("{} = {old}", target.text())))
    })
}

fn put_back<'a>(proposals: &mut Proposals<'a>, search: Node<'a>) {
    let earlier =
        search.function().all(Kind::Simple).filter(|it| it.is_statement() && it.precedes(search));
    for statement in earlier {
        let Some(code) = inverse(proposals, statement) else { continue };
        let is_near = statement.block().is_some_and(|block| block.contains(search));
        proposals.insert("put-back", if is_near { 1 } else { 4 }, Gap::after(search), &code);
        // What is changed on the way in is changed back on every way out.
        let later =
            Vec::from_iter(siblings(statement).into_iter().filter(|it| statement.precedes(*it)));
        let exits = later.iter().flat_map(|it| it.all(Kind::Jump)).map(Gap::before);
        for gap in
            exits.chain(later.last().filter(|it| !it.is(Kind::Jump)).copied().map(Gap::after))
        {
            proposals.insert("put-back", 3, gap, &code);
        }
    }
}

fn break_block<'a>(proposals: &mut Proposals<'a>, search: Node<'a>) {
    let (parts, tree) = (proposals.parts, proposals.tree);
    let is_near = |it: &&Node| {
        it.is(Kind::Subscript)
            && it.function() == search.function()
            && it.line().abs_diff(search.line()) <= 10
    };
    let mut squares = Vec::from_iter(parts.squares.iter().filter(is_near));
    squares.sort_by_key(|it| it.line().abs_diff(search.line()));
    for square in distinct(squares, |it| it.text()).into_iter().take(3) {
        let set = |cell| tree.statement(&format!("{} = {}", square.text(), parts.spelling(cell)));
        let changes = [
            Change::Insert(Gap::before(search), set(Cell::Ice)),
            Change::Insert(Gap::after(search), set(Cell::Block)),
        ];
        proposals.add(Edit::new("break-block", 2, changes[..1].to_vec()));
        proposals.add(Edit::new("break-block", 2, changes));
    }
}

/// A search that returns the first route that it finds needs a variable for the best so far.
fn first_route<'a>(proposals: &mut Proposals<'a>, search: Node<'a>) -> Option<()> {
    let (tree, function) = (proposals.tree, search.function());
    let result = search.head().flat_map(Node::targets).next()?.text();
    let statements = function.body()?.statements();
    let directions = *statements.iter().find(|it| it.contains(search))?;
    let is_early =
        |it: &Node| search.precedes(*it) && it.descendants().any(|name| name.text() == result);
    let early = directions.all(Kind::Jump).find(is_early)?;
    let (count, no_route) = (early.parts().pop()?.text(), statements.last()?.parts().pop()?);
    let is_low = proposals.parts.variables.value(no_route)? <= 0;
    let unset = if is_low {
        format!("fewest == {}{}", no_route.text(), tree.dialect().or)
    } else {
        String::new()
    };
    let keep = tree
        .when(&format!("{unset}{count} < fewest"), &tree.statement(&format!("fewest = {count}")));
    let declare =
        tree.statement(&format!("{}fewest = {}", tree.dialect().integer, no_route.text()));
    let changes = [
        Change::Replace(early, keep),
        Change::Insert(Gap::before(directions), declare),
        Change::Replace(no_route, "fewest".to_owned()),
    ];
    proposals.add(Edit {
        scope: function.body(),
        blamed: Some(early),
        ..Edit::new("first-route", 2, changes)
    });
    Some(())
}

/// The statements that could give a variable its first value again, the likeliest first.
fn fresh_values(proposals: &Proposals, variable: &Variable) -> Vec<String> {
    let (parts, tree, name) = (proposals.parts, proposals.tree, variable.name);
    let assign = |value: &str| format!("{name} = {value}");
    let is_fresh = |value: &Node| {
        parts.variables.value(*value).is_some()
            || variable.initial == Some(*value)
                && (variable.is_number() && value.is_pure()
                    || !tree.language.is_c_family() && (tree.is_python() || !value.is(Kind::List)))
    };
    let earlier =
        parts.assignments.iter().filter(|(target, value)| target.text() == name && is_fresh(value));
    let mut codes = Vec::from_iter(earlier.map(|(_, value)| assign(value.text())));
    let lengths =
        variable.node.ancestors().take_while(|it| it.grammar_name() == "array_declarator");
    let lengths = Vec::from_iter(lengths.filter_map(|it| it.part("size")).map(Node::text));
    if ["string.h", "cstring", "stdc++", "memory.h"].iter().any(|it| tree.text.contains(it))
        && !lengths.is_empty()
    {
        codes.extend(["0", "-1"].map(|value| format!("memset({name}, {value}, sizeof({name}))")));
    } else if let [rows, columns] = lengths[..] {
        codes.push(format!(
            "for (int p = 0; p < {rows}; p++) for (int q = 0; q < {columns}; q++) {name}[p][q] = 0"
        ));
    } else if variable.is_flag() {
        codes.extend(tree.dialect().truth.map(assign));
    } else if variable.is_number() {
        // "No route yet" is whatever the variable is compared with in the end.
        let comparisons = tree.root().all(Kind::Binary).filter_map(Node::sides);
        let compared = comparisons
            .filter(|&(left, operator, _)| left.text() == name && ["==", "!="].contains(&operator));
        codes.extend(compared.map(|(.., value)| assign(value.text())));
        codes.extend([proposals.max_throws() + 1, 0].map(|value| assign(&value.to_string())));
    } else if tree.language == Language::Cpp && variable.type_name.contains("queue") {
        codes.push(format!("while (!{name}.empty()) {name}.pop()"));
    } else if variable.is_object && lengths.is_empty() {
        codes.push(format!("{name}.clear()"));
    }
    distinct(codes, String::clone).iter().map(|code| tree.statement(code)).collect()
}

/// What is left over from the last board, or from the last round of a deepening search.
fn resets(proposals: &mut Proposals) {
    let parts = proposals.parts;
    let starts_search = |code: &Node| {
        parts
            .searches
            .iter()
            .any(|&it| !it.contains(*code) && code.reaches(it.body().unwrap_or(it)))
    };
    let once = proposals
        .nodes(Kind::Function)
        .into_iter()
        .filter(|&it| !parts.is_recursive(it) && !it.is_main());
    let once = once.filter(|it| parts.searches.contains(it) || starts_search(it));
    let rounds = proposals.nodes(Kind::Loop).into_iter().filter(starts_search);
    for holder in distinct(parts.board_loop.into_iter().chain(once).chain(rounds), |it| it.index())
    {
        let statements = holder.body().map(Node::statements).unwrap_or_default();
        let is_stale = |it: &&Variable| {
            (it.is_changed || it.is_object)
                && !it.is_parameter()
                && !(holder.contains(it.node) && it.initial.is_some())
        };
        for variable in parts.variables.iter().filter(is_stale) {
            let uses = Vec::from_iter(
                proposals
                    .tree
                    .root()
                    .all(Kind::Name)
                    .filter(|it| it.text() == variable.name && *it != variable.node),
            );
            let Some(&first) =
                statements.iter().find(|it| uses.iter().any(|&name| it.reaches(name)))
            else {
                continue;
            };
            let is_result = parts.results().iter().any(|it| it.name == variable.name);
            // An old board does harm only through a look beyond the edge, which is the likelier fault.
            let is_board = parts.boards.contains(&variable.name) && !variable.is_object;
            let cost = if is_board {
                2
            } else if is_result || !variable.is_number() {
                1
            } else {
                4
            } + u32::from(Some(holder) != parts.board_loop);
            for (cost, code) in (cost..).zip(fresh_values(proposals, variable)) {
                proposals.add(Edit::new("reset", cost, [Change::Insert(Gap::before(first), code)]));
            }
        }
    }
}

/// The stone goes back for each direction, takes each step, and steps back from the block.
fn around_the_slide<'a>(proposals: &mut Proposals<'a>, slide: Node<'a>) {
    let (parts, tree) = (proposals.parts, proposals.tree);
    let movers = movers(parts, slide);
    let again = |movers: &[(&str, Node)]| {
        Vec::from_iter(
            movers
                .iter()
                .map(|(name, value)| tree.statement(&format!("{name} = {}", value.text()))),
        )
        .join("\n")
    };
    for group in (1..=movers.len()).flat_map(|size| movers.windows(size)) {
        if group.iter().all(|(_, value)| {
            value.statement().and_then(Node::block) != slide.block() && !slide.contains(*value)
        }) {
            proposals.insert(
                "reset",
                if group.len() == 2 { 2 } else { 3 },
                Gap::before(slide),
                again(group),
            );
        }
        // A stone that leaves the board is lost, which may be told as "it has not moved".
        for exit in slide.all(Kind::Jump).filter(|it| it.text().starts_with("break")) {
            proposals.insert("edge", 5, Gap::before(exit), again(group));
        }
    }
    let searches = parts
        .onward_calls
        .iter()
        .filter_map(|call| call.statement())
        .filter(|it| it.function() == slide.function());
    let mut gaps = slide.body().map(Gap::all_in).unwrap_or_default();
    gaps.extend(searches.map(Gap::before).chain([Gap::after(slide)]));
    let pairs = parts.steps.iter().filter(|pair| pair[0].target.function() == slide.function());
    let steps = distinct(pairs.flat_map(|pair| [&pair[..], &pair[..1], &pair[1..]]), |steps| {
        Vec::from_iter(steps.iter().map(|it| it.target.text()))
    });
    // A count of the squares passed, or a flag that the stone has moved, may never be set.
    let idle = parts.variables.iter().filter(|it| {
        it.initial.is_some()
            && !it.is_changed
            && !it.is_constant()
            && it.node.function() == slide.function()
    });
    let idle = Vec::from_iter(idle.filter(|it| parts.variables.value(it.node).is_some()));
    for gap in gaps {
        for (steps, sign) in steps.iter().flat_map(|steps| [(steps, '+'), (steps, '-')]) {
            let each = steps
                .iter()
                .map(|it| tree.statement(&format!("{} {sign}= {}", it.target.text(), it.delta)));
            proposals.insert(
                "missing-step",
                if steps.len() == 2 { 4 } else { 5 },
                gap,
                Vec::from_iter(each).join("\n"),
            );
        }
        for variable in &idle {
            let value = if variable.is_flag() {
                format!("= {}", tree.dialect().truth[1])
            } else {
                "+= 1".to_owned()
            };
            proposals.insert(
                "missing-step",
                4,
                gap,
                tree.statement(&format!("{} {value}", variable.name)),
            );
        }
    }
}

fn start_is_ice(proposals: &mut Proposals) {
    let parts = proposals.parts;
    let tests = parts.cell_uses().into_iter().filter(|&(square, value)| {
        parts.cell(value) == Some(Cell::Start) && square.is(Kind::Subscript)
    });
    for (square, _) in tests {
        let branch = square.enclosing(Kind::If).and_then(Node::body).map(Node::statements);
        if let Some(&last) = branch.unwrap_or_default().iter().rfind(|it| !it.is(Kind::Jump)) {
            let code = proposals.tree.statement(&format!(
                "{} = {}",
                square.text(),
                parts.spelling(Cell::Ice)
            ));
            let gap = if last.all(Kind::Call).next().is_some() {
                Gap::before(last)
            } else {
                Gap::after(last)
            };
            proposals.insert("start-is-ice", 1, gap, code);
        }
    }
}

fn flush(proposals: &mut Proposals) {
    let parts = proposals.parts;
    let Some(last) = parts.board_loop.and_then(Node::body).and_then(|body| body.statements().pop())
    else {
        return;
    };
    for writer in parts.variables.iter().filter(|it| it.type_name.ends_with("Writer")) {
        proposals.insert("flush", 1, Gap::after(last), format!("{}.flush();", writer.name));
    }
}

fn returns<'a>(proposals: &mut Proposals<'a>, function: Node<'a>) {
    let (parts, tree) = (proposals.parts, proposals.tree);
    let exits =
        function.all(Kind::Call).filter(|call| call.callee() == "exit").flat_map(Node::arguments);
    let values = function.all(Kind::Jump).flat_map(Node::parts).filter(|_| function.is_main());
    for status in exits.chain(values).filter(|it| it.number() != Some(0)) {
        proposals.replace("exit-status", 1, status, "0");
    }
    let last =
        function.body().and_then(|body| body.statements().pop()).filter(|it| !it.is(Kind::Jump));
    let gives_value = function.all(Kind::Jump).any(|jump| !jump.parts().is_empty());
    let Some(last) =
        last.filter(|_| function.part("type").map_or(gives_value, |it| it.text() != "void"))
    else {
        return;
    };
    if function.is_main() {
        return proposals.insert("exit-status", 2, Gap::after(last), "return 0;");
    }
    let locals =
        parts.results().into_iter().filter(|it| it.node.function() == function).map(|it| it.name);
    let too_many = (proposals.max_throws() + 1).to_string();
    let fresh = locals
        .chain([tree.dialect().truth[0], "-1", &too_many])
        .map(|value| tree.statement(&format!("return {value}")));
    let own = jumps(last).into_iter().filter(|code| code.starts_with("return "));
    for code in Vec::from_iter(fresh.chain(own)) {
        proposals.insert("missing-return", 2, Gap::after(last), code);
    }
}
