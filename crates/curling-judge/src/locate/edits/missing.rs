//! Statements that every solution needs, and that learners leave out.

use super::{Edits, Purpose, list::Slot, statements::jumps};
use crate::{
    locate::lower::Language,
    locate::syntax::{Kind, Node, Variable, definition, distinct, reads_input},
};

/// Methods that undo each other.
const INVERSES: [(&str, &str); 7] = [
    ("erase", "insert"),
    ("remove", "add"),
    ("discard", "add"),
    ("reset", "set"),
    ("clear", "set"),
    ("++", "--"),
    ("+=", "-="),
];

pub fn propose(edits: &mut Edits) {
    for &call in &edits.outline.onward_calls {
        around_the_search(edits, call);
    }
    resets(edits);
    clear_the_start(edits);
    steps(edits);
    scopes(edits);
    flush(edits);
    for function in edits.nodes(Kind::Function) {
        let last = function.body().and_then(|body| body.statements().pop());
        if let Some(last) = last.filter(|last| !last.is(Kind::Jump)) {
            last_return(edits, function, Slot::after(last));
        }
    }
}

/// The statements that would take back `statement`.
fn inverses(edits: &Edits, statement: Node) -> Vec<String> {
    let (outline, tree) = (edits.outline, edits.outline.tree);
    let mut found = Vec::new();
    for (one, other) in INVERSES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
        let word = statement.descendants().find(|word| word.text() == one);
        found.extend(word.map(|word| statement.text_with(&[(word, other.to_owned())])));
    }
    for &(target, value) in outline.settings.iter().filter(|(it, _)| statement.contains(*it)) {
        let old = match outline.value(value) {
            _ if value.is(Kind::Boolean) => {
                tree.boolean(!value.text().eq_ignore_ascii_case("true")).to_owned()
            }
            Some(number) if !target.is(Kind::Name) => outline.symbol(i64::from(number != 1)),
            _ => continue,
        };
        found.push(tree.statement(&format!("{} = {old}", target.text())));
    }
    found
}

/// Break the block, search on, put the block back: any of the three parts may be missing.
fn around_the_search(edits: &mut Edits, call: Node) {
    let (outline, tree) = (edits.outline, edits.outline.tree);
    let Some(search) = call.statement() else { return };
    let nearby = call.function().all(Kind::Simple).filter(|it| it.is_statement());
    for statement in nearby.filter(|&it| it != search) {
        let is_beside = statement.parent() == search.parent();
        let cost = if is_beside { 1 } else { 4 };
        for inverse in inverses(edits, statement) {
            if !statement.precedes(search) {
                if is_beside {
                    edits.add(Slot::before(search), &inverse, Purpose::Other, cost + 1);
                }
                continue;
            }
            edits.add(Slot::after(search), &inverse, Purpose::Undo, cost);
            // A mark that is made on entering is cleared on leaving, as is a break before a jump.
            let later = statement.parent().map(Node::statements).unwrap_or_default();
            for &last in later.iter().filter(|&&it| statement.precedes(it)).rev().take(1) {
                let slot = if last.is(Kind::Jump) { Slot::before(last) } else { Slot::after(last) };
                edits.add(slot, &inverse, Purpose::Undo, cost + 2);
                let exits = later
                    .iter()
                    .filter(|&&it| statement.precedes(it))
                    .flat_map(|it| it.all(Kind::Jump));
                exits.for_each(|exit| edits.add(Slot::before(exit), &inverse, Purpose::Undo, 4));
            }
        }
    }
    let squares = outline.squares.iter().map(|&(square, _)| square);
    let squares = squares.filter(|it| it.is(Kind::Subscript) && it.function() == call.function());
    for square in distinct(squares.map(Node::text), |&text| text) {
        let set = |value| tree.statement(&format!("{square} = {}", outline.symbol(value)));
        let both = [(Slot::before(search), &*set(0)), (Slot::after(search), &*set(1))];
        edits.add_all(&both[..1], Purpose::Other, 3);
        if search.parent().is_some_and(|parent| parent.is(Kind::Block)) {
            edits.add_all(&both, Purpose::Other, 3);
        }
    }
}

/// The statements that could give a variable its first value again, likeliest first.
fn fresh_values(edits: &Edits, variable: &Variable) -> Vec<String> {
    let (outline, tree, name) = (edits.outline, edits.outline.tree, variable.name);
    let mut codes = Vec::new();
    let is_array = variable.node.parent().is_some_and(|it| it.grammar_name() == "array_declarator");
    let settings = outline.settings.iter().filter(|(target, _)| target.text() == name);
    let is_fixed = |value: &Node| !value.is(Kind::List) || tree.is_python();
    let earlier = settings.map(|&(_, value)| value).filter(|value| !reads_input(*value));
    let earlier = earlier.filter(|&it| variable.initial == Some(it) || outline.value(it).is_some());
    codes.extend(earlier.filter(is_fixed).map(|value| format!("{name} = {}", value.text())));
    if is_array && !tree.is_java() {
        let include =
            ["string.h", "cstring", "stdc++", "memory.h"].iter().any(|it| tree.text.contains(it));
        let memset = if include { "memset" } else { "__builtin_memset" };
        let values = ["0", "-1", "0x3f"];
        codes.extend(values.map(|value| format!("{memset}({name}, {value}, sizeof({name}))")));
    } else if variable.is_flag() {
        codes.extend([false, true].map(|value| format!("{name} = {}", tree.boolean(value))));
    } else if variable.is_number() {
        // "No route yet" is whatever the variable is compared with in the end.
        let comparisons = tree.root().all(Kind::Binary).filter_map(Node::sides);
        let compared = comparisons
            .filter(|&(left, operator, _)| left.text() == name && ["==", "!="].contains(&operator));
        codes.extend(compared.map(|(.., value)| format!("{name} = {}", value.text())));
        codes.extend([edits.max_throws + 1, 0, -1].map(|value| format!("{name} = {value}")));
    } else if variable.type_name.contains("queue") && tree.language == Language::Cpp {
        codes.push(format!("while (!{name}.empty()) {name}.pop()"));
    } else if tree.is_java() && variable.dimensions == 2 {
        let cell = variable.type_name.split('[').next().unwrap_or("int");
        codes.push(format!("{name} = new {cell}[{name}.length][{name}[0].length]"));
    } else {
        codes.push(format!("{name}.clear()"));
    }
    distinct(codes, String::clone).iter().map(|code| tree.statement(code)).collect()
}

/// What is left over from the last board, the last round or the last direction.
fn resets(edits: &mut Edits) {
    let outline = edits.outline;
    let board_loop = outline.board_loop();
    let searches = outline.throwing_functions();
    let does_work = |statement: &Node| {
        statement.is(Kind::Loop) || statement.all(Kind::Call).any(|call| definition(call).is_some())
    };
    let is_recursive =
        |function| outline.onward_calls.iter().any(|&c| definition(c) == Some(function));
    let functions = edits.nodes(Kind::Function).into_iter().filter(|&it| !is_recursive(it));
    let loops = edits.nodes(Kind::Loop).into_iter().filter(|each| {
        each.all(Kind::Loop).nth(1).is_some() && searches.contains(&each.function())
            || each.all(Kind::Call).any(|call| definition(call).is_some_and(is_recursive))
    });
    for holder in board_loop.into_iter().chain(functions).chain(loops) {
        let statements = holder.body().map(Node::statements).unwrap_or_default();
        let starts_search = |statement: &Node| {
            statement
                .all(Kind::Call)
                .any(|c| definition(c).is_some_and(|it| searches.contains(&it)))
        };
        let working: Vec<_> = statements.iter().copied().filter(does_work).collect();
        let search = working.iter().find(|it| starts_search(it)).or(working.last());
        for variable in
            outline.variables.iter().filter(|it| !it.is_constant() && !it.is_parameter())
        {
            if holder.contains(variable.node) && variable.initial.is_some() || !is_changed(variable)
            {
                continue;
            }
            // What only one function uses is best reset there, just before its first use.
            let names = |it: &Node| it.text() == variable.name && *it != variable.node;
            let uses: Vec<_> = outline.tree.root().all(Kind::Name).filter(names).collect();
            let first_use =
                statements.iter().find(|it| uses.first().is_some_and(|&name| it.contains(name)));
            if let Some(&first_use) = first_use
                && holder.is(Kind::Function)
                && uses.iter().all(|&name| holder.contains(name))
            {
                for (cost, code) in (1..).zip(fresh_values(edits, variable)) {
                    edits.add(Slot::before(first_use), &code, Purpose::Reset, cost);
                }
            }
            // A board is cleared before it is read, and anything else just before the search.
            let places = [search, working.first()];
            for (extra, &place) in (0..).zip(places.iter().flatten()) {
                let is_deep = is_recursive(holder.function());
                let cost = if Some(holder) == board_loop {
                    2
                } else if is_deep {
                    6
                } else {
                    3
                } + extra;
                for (cost, code) in (cost..).zip(fresh_values(edits, variable)) {
                    edits.add(Slot::before(*place), &code, Purpose::Reset, cost);
                }
            }
        }
    }
    // The stone goes back to where it stood before each direction is tried.
    for slide in outline.slides().into_iter().filter(|slide| slide.is_statement()) {
        let earlier =
            slide.function().descendants().filter(|it| it.is_statement() && it.precedes(slide));
        let sets =
            |it: &Node| Vec::from_iter(outline.settings.iter().filter(|(t, _)| it.contains(*t)));
        for statement in earlier.filter(|it| matches!(it.kind(), Kind::Simple | Kind::Declaration))
        {
            let each =
                sets(&statement).into_iter().map(|(t, v)| format!("{} = {}", t.text(), v.text()));
            let code = outline.tree.statement(&Vec::from_iter(each).join("; "));
            if code.len() > 1 && statement.parent() != slide.parent() {
                edits.add(Slot::before(slide), &code, Purpose::Reset, 4);
            }
        }
    }
}

fn is_changed(variable: &Variable) -> bool {
    let mut changes = variable.node.tree.root().descendants().filter(|node| {
        matches!(node.kind(), Kind::Assignment | Kind::Update) && !node.contains(variable.node)
    });
    let names =
        |change: Node| change.all(Kind::Name).next().is_some_and(|it| it.text() == variable.name);
    variable.is_object || variable.dimensions == 2 || changes.any(names)
}

/// The start is ice like any other.
fn clear_the_start(edits: &mut Edits) {
    let (outline, tree) = (edits.outline, edits.outline.tree);
    for &(square, _) in outline.squares.iter().filter(|&&(_, it)| outline.value(it) == Some(2)) {
        let branch = square.enclosing(Kind::If).and_then(Node::body);
        if let Some(&last) =
            branch.map(Node::statements).unwrap_or_default().iter().rfind(|it| !it.is(Kind::Jump))
        {
            let code = tree.statement(&format!("{} = {}", square.text(), outline.symbol(0)));
            edits.add(Slot::after(last), &code, Purpose::Other, 1);
        }
    }
}

/// A step forward, or the step back from the block.
fn steps(edits: &mut Edits) {
    let (outline, tree) = (edits.outline, edits.outline.tree);
    let code =
        |name: &str, sign: &str, delta: &str| tree.statement(&format!("{name} {sign}= {delta}"));
    let searches = outline.onward_calls.iter().filter_map(|call| call.statement());
    let mut slots: Vec<_> = searches.map(Slot::before).collect();
    for slide in outline.slides() {
        slots.extend(slide.body().map(Slot::all_in).unwrap_or_default());
        slots.extend(slide.is_statement().then(|| Slot::after(slide)));
    }
    for &slot in &slots {
        for sign in ["-", "+"] {
            for pair in outline.step_pairs() {
                let both = pair.map(|step| code(step.name(), sign, step.delta));
                edits.add(slot, &both.join("\n"), Purpose::Other, 4);
            }
            for step in &outline.steps {
                edits.add(slot, &code(step.name(), sign, step.delta), Purpose::Other, 5);
            }
        }
        // A count of the squares passed, or a flag that the stone has moved, that is never set.
        for variable in
            outline.variables.iter().filter(|it| it.initial.is_some() && !it.is_constant())
        {
            if variable.node.function() == slot.beside.function() && !is_changed(variable) {
                let value = if variable.is_flag() {
                    format!("= {}", tree.boolean(true))
                } else {
                    "+= 1".to_owned()
                };
                edits.add(
                    slot,
                    &tree.statement(&format!("{} {value}", variable.name)),
                    Purpose::Other,
                    5,
                );
            }
        }
    }
}

/// A global variable that should be local, or in Python the other way round.
fn scopes(edits: &mut Edits) {
    let (outline, tree) = (edits.outline, edits.outline.tree);
    for function in edits.nodes(Kind::Function) {
        let Some(&first) = function.body().map(Node::statements).unwrap_or_default().first() else {
            continue;
        };
        let is_own = |name: &Node| name.function() == function;
        let targets = outline.settings.iter().map(|&(target, _)| target).filter(is_own);
        let is_outer = |name: &&str| {
            let mut namesakes = outline.variables.iter().filter(|it| it.name == *name);
            namesakes.any(|it| {
                it.scope.start < function.range().start && it.is_visible(function.range().start)
            })
        };
        let shared = distinct(targets.map(Node::text).filter(is_outer), |&name| name);
        let groups = [1, 2, shared.len()].into_iter().flat_map(|size| shared.windows(size.max(1)));
        for names in groups {
            if tree.is_python() {
                let word =
                    if function.function().is(Kind::Function) { "nonlocal" } else { "global" };
                let code = format!("{word} {}", names.join(", "));
                edits.add(Slot::before(first), &code, Purpose::Other, 1);
            } else {
                edits.localize(Slot::before(first), names, 2);
            }
        }
    }
}

/// Java's writers keep what they are given until they are flushed.
fn flush(edits: &mut Edits) {
    let outline = edits.outline;
    let Some(each) = outline.board_loop().filter(|each| each.is_statement()) else { return };
    for writer in outline.variables.iter().filter(|it| it.type_name.ends_with("Writer")) {
        let code = format!("{}.flush();", writer.name);
        let last = each.body().and_then(|body| body.statements().pop());
        for (cost, statement) in (1..).zip([Some(each), last].into_iter().flatten()) {
            edits.add(Slot::after(statement), &code, Purpose::Other, cost);
        }
    }
}

fn last_return(edits: &mut Edits, function: Node, slot: Slot) {
    let tree = function.tree;
    let returns_a_value = function.all(Kind::Jump).any(|jump| !jump.parts().is_empty());
    if function.part("declarator").is_some_and(|it| it.text().starts_with("main")) {
        edits.add(slot, "return 0;", Purpose::Other, 2);
    } else if function.part("type").map_or(returns_a_value, |name| name.text() != "void") {
        let locals = edits
            .outline
            .variables
            .iter()
            .filter(|it| it.node.function() == function && !it.is_parameter());
        let too_many = (edits.max_throws + 1).to_string();
        let values = locals.map(|it| it.name).chain([
            tree.boolean(false),
            "-1",
            &too_many,
            tree.boolean(true),
        ]);
        let fresh: Vec<_> =
            values.map(|value| tree.statement(&format!("return {value}"))).collect();
        for code in jumps(slot).iter().chain(&fresh) {
            edits.add(slot, code, Purpose::Other, 2);
        }
    }
}
