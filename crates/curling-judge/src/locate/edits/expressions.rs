//! Values that are off by one, off by a square, or put in the wrong form.

use super::Edits;
use crate::locate::syntax::{Kind, Node, Step, definition, distinct, prints};

pub fn propose(edits: &mut Edits) {
    off_by_one(edits);
    off_by_a_square(edits);
    keep_the_least(edits);
    for call in edits.nodes(Kind::Call) {
        library_calls(edits, call);
    }
    for node in edits.outline.tree.root().descendants() {
        printing(edits, node);
        match (node.sides(), &node.parts()[..]) {
            (Some((left, "+" | "-" | "*", right)), _) => {
                edits.replace(node, left.text(), if right.is(Kind::Number) { 2 } else { 5 });
                if left.is(Kind::Number) {
                    edits.replace(node, right.text(), 2);
                }
            }
            (_, &[a, b, c]) if node.is(Kind::Ternary) => {
                let yes = if node.tree.is_python() { a } else { b };
                edits.rewrite(&[(yes, c.text().to_owned()), (c, yes.text().to_owned())], 4);
            }
            _ => {}
        }
    }
}

fn is_number(edits: &Edits, node: Node) -> bool {
    match node.kind() {
        Kind::Name => {
            edits.outline.variable(node.text(), node.range().start).is_some_and(|it| it.is_number())
        }
        Kind::Member => node.role() != "function",
        Kind::Call => definition(node).is_some() || node.callee() == "len",
        _ => false,
    }
}

fn off_by_one(edits: &mut Edits) {
    for node in edits.outline.tree.root().descendants() {
        let Some(parent) = node.parent().filter(|_| is_number(edits, node)) else { continue };
        let cost = match parent.kind() {
            Kind::Arguments | Kind::Jump | Kind::List | Kind::Ternary
                if parent.role() != "left" =>
            {
                4
            }
            Kind::Assignment if node.role() == "right" => 4,
            Kind::Binary if parent.is_comparison() => 6,
            Kind::Binary if prints(parent) => 5,
            _ if node.role() == "value" && parent.grammar_name().ends_with("declarator") => 4,
            _ if node.role() == "index" || parent.grammar_name().contains("subscript") => 7,
            _ if parent.grammar_name() == "dimensions_expr" => 4,
            _ => continue,
        };
        edits.replace(node, format!("{} + 1", node.text()), cost);
        edits.replace(node, format!("{} - 1", node.text()), cost + 1);
    }
}

/// The block's square taken for the stone's, or the stone's for the block's.
fn off_by_a_square(edits: &mut Edits) {
    let outline = edits.outline;
    let pairs = distinct(outline.step_pairs(), |pair| {
        pair.map(|step| (step.name(), step.from, step.delta))
    });
    let singles = outline.steps.iter().map(|&step| vec![step]);
    let is_whole = |node: &Node| {
        matches!(node.kind(), Kind::Arguments | Kind::List | Kind::Subscript)
            && (node.role() != "left" || node.is(Kind::Subscript))
            && !node.parent().is_some_and(|parent| parent.is(Kind::Subscript))
    };
    let wholes: Vec<_> = outline.tree.root().descendants().filter(is_whole).collect();
    for steps in pairs.iter().map(|pair| pair.to_vec()).chain(singles) {
        let cost = if steps.len() == 2 { 2 } else { 6 };
        for &whole in &wholes {
            for sign in ["-", "+"] {
                let by_name = |step: &Step| format!("{} {sign} {}", step.name(), step.delta);
                shift(edits, whole, &steps, |step| step.name().to_owned(), by_name, cost);
                shift(edits, whole, &steps, by_name, |step| step.name().to_owned(), cost);
                let by_origin = |step: &Step| format!("{} + {}", step.from, step.delta);
                shift(edits, whole, &steps, by_origin, by_name, cost + 1);
                shift(edits, whole, &steps, |step| step.from.to_owned(), by_name, cost + 2);
            }
        }
    }
    // A break and its undoing share their mistake.
    for (target, _) in outline.settings.iter().filter(|(target, _)| target.is(Kind::Subscript)) {
        let block = target.enclosing(Kind::Block).unwrap_or(*target);
        let twins = outline.settings.iter().map(|&(twin, _)| twin);
        let twins: Vec<_> =
            twins.filter(|&t| block.contains(t) && t.text() == target.text()).collect();
        for (pair, sign) in pairs.iter().flat_map(|pair| [(pair, "+"), (pair, "-")]) {
            let names = twins.iter().flat_map(|twin| twin.all(Kind::Name));
            let moved = names.filter_map(|name| {
                let step = pair.iter().find(|step| step.name() == name.text())?;
                Some((name, format!("{} {sign} {}", step.name(), step.delta)))
            });
            edits.rewrite(&Vec::from_iter(moved), 3);
        }
    }
}

/// In `whole`, rewrites the `old` form of each coordinate as its `new` one, if all are there.
fn shift(
    edits: &mut Edits,
    whole: Node,
    steps: &[Step],
    old: impl Fn(&Step) -> String,
    new: impl Fn(&Step) -> String,
    cost: i32,
) {
    let squeezed = |text: &str| text.replace(' ', "");
    let find = |step| {
        let wanted = squeezed(&old(step));
        let mut nodes = whole.descendants().filter(|node| node.text().len() < 2 * wanted.len() + 2);
        let node = nodes.find(|node| !node.is(Kind::Field) && squeezed(node.text()) == wanted)?;
        let is_term = node.parent()?.sides().is_some_and(|(.., right)| right.text() == step.delta);
        (!is_term).then(|| (node, new(step)))
    };
    if let Some(mut changes) = steps.iter().map(find).collect::<Option<Vec<_>>>() {
        changes.sort_by_key(|(node, _)| node.range().start);
        if changes.windows(2).all(|pair| pair[0].0.precedes(pair[1].0)) {
            edits.rewrite(&changes, cost);
        }
    }
}

/// `best = n` for `best = min(best, n)`.
fn keep_the_least(edits: &mut Edits) {
    let tree = edits.outline.tree;
    let functions = edits.outline.throwing_functions();
    for assignment in edits.nodes(Kind::Assignment) {
        let Some((target, "=", value)) = assignment.sides() else { continue };
        let is_search = functions.contains(&assignment.function());
        if !is_search || value.number().is_some() || target.is(Kind::List) {
            continue;
        }
        let cost =
            if edits.outline.steps.iter().any(|s| s.name() == target.text()) { 8 } else { 2 };
        let (target, new) = (target.text(), value.text());
        let least = match () {
            () if tree.is_java() => format!("Math.min({target}, {new})"),
            () if tree.is_python()
                || tree.text.contains("<algorithm>")
                || tree.text.contains("stdc++") =>
            {
                format!("min({target}, {new})")
            }
            () => String::new(),
        };
        if !least.is_empty() {
            edits.replace(value, least, cost);
        }
        edits.replace(value, format!("{new} < {target} ? {new} : {target}"), cost + 1);
    }
}

fn library_calls(edits: &mut Edits, call: Node) {
    match (call.callee(), &call.arguments()[..]) {
        ("scanf" | "scanf_s", [format, targets @ ..]) => {
            let bare = targets.iter().filter(|target| !target.text().starts_with('&'));
            edits.rewrite(&Vec::from_iter(bare.map(|&it| (it, format!("&{}", it.text())))), 1);
            for (old, new) in [("%c", " %c"), (",", " "), ("%c", "%d"), ("%lld", "%d")] {
                edits.replace(*format, format.text().replace(old, new), 2);
            }
        }
        ("memset" | "memcpy", &[array, other, size]) => {
            edits.replace(size, format!("sizeof({})", array.text()), 2);
            edits.replace(size, format!("sizeof({})", other.text()), 6);
        }
        ("range", &[end]) => {
            edits.replace(end, format!("1, {} + 1", end.text()), 5);
            edits.replace(end, format!("1, {}", end.text()), 6);
        }
        _ => {}
    }
    let as_text = call.tree.is_python() && call.callee() == "split";
    if as_text {
        edits.replace(call, format!("list(map(int, {}))", call.text()), 3);
    } else if call.tree.is_python() && call.callee() == "map" {
        edits.replace(call, format!("list({})", call.text()), 3);
    }
    // The result of a search that is thrown away.
    if let Some(statement) = call.parent().filter(|parent| parent.is(Kind::Simple))
        && edits.outline.onward_calls.contains(&call)
    {
        let outer =
            edits.outline.variables.iter().filter(|it| it.is_number() && !it.is_parameter());
        for best in outer.filter(|it| it.node.function() == call.function()) {
            let min = if call.tree.is_java() { "Math.min" } else { "min" };
            if best.node.enclosing(Kind::Loop).is_none() {
                edits.replace(call, format!("{0} = {min}({0}, {1})", best.name, call.text()), 5);
            }
        }
        let success = call.tree.statement(&format!("return {}", call.tree.boolean(true)));
        edits.replace(statement, call.tree.when(call.text(), &success), 6);
    }
}

/// A missing end of line, or an answer printed with no test for "no route".
fn printing(edits: &mut Edits, node: Node) {
    let tree = node.tree;
    if !node.statement().is_some_and(|statement| statement.is(Kind::Simple) && prints(statement)) {
        return;
    }
    match node.kind() {
        Kind::Text if node.text().starts_with('"') && !node.text().contains("\\n") => {
            let inside = node.text().trim_matches('"').trim_end_matches("/n").trim_end();
            edits.replace(node, format!("\"{inside}\\n\""), 1);
        }
        Kind::Name if node.text() == "print" && tree.is_java() => edits.replace(node, "println", 1),
        Kind::Binary
            if node.text().contains("cout")
                && node.parent().is_some_and(|p| p.is(Kind::Simple)) =>
        {
            edits.replace(node, format!("{} << '\\n'", node.text()), 2);
        }
        Kind::Name if is_number(edits, node) => {
            let (name, most) = (node.text(), edits.max_throws);
            let tested = match tree.is_python() {
                true => format!("{name} if {name} <= {most} else -1"),
                false => format!("({name} <= {most} ? {name} : -1)"),
            };
            edits.replace(node, tested, 3);
        }
        _ => {}
    }
}
