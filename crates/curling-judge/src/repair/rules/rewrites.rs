//! Replaces the code that fits a pattern of `rewrites.table`.

use curling::Cell;
use itertools::{Itertools, chain};

use super::{Proposals, table::rows};
use crate::{
    source::syntax::{Kind, Node, Variable, before_and},
    trace::Parts,
};

pub(super) fn propose(proposals: &mut Proposals) {
    let parts = proposals.parts;
    let rows = rows(include_str!("rewrites.table"), parts.tree);
    for (node, row) in parts.tree.nodes().skip(1).cartesian_product(rows.iter().collect_vec()) {
        let mut gaps = Vec::new();
        if matches(parts, &[node], &row.pattern, &mut gaps) && is_at(parts, row.place, node) {
            let is_factor =
                matches!(node.parent().and_then(Node::sides), Some((_, "&&" | "and", _)));
            for (code, cost) in row.codes(parts, node, &gaps) {
                // In `State& next`, the `&` also keeps two words apart.
                let before = &parts.tree.text[..node.range().start];
                let space = if before.ends_with(char::is_alphanumeric) { " " } else { "" };
                let code = if is_factor { before_and(&code) } else { format!("{space}{code}") };
                proposals.replace(row.rule, cost, node, code);
            }
        }
    }
}

/// Whether some nodes in a row spell a pattern. A gap takes one whole node, the same each time.
fn matches<'a, 'p>(
    parts: &Parts<'a>,
    nodes: &[Node<'a>],
    pattern: &'p [String],
    gaps: &mut Vec<(&'p str, Node<'a>)>,
) -> bool {
    let (&[node, ref later @ ..], [token, rest @ ..]) = (nodes, pattern) else {
        return nodes.is_empty() && pattern.is_empty();
    };
    let (name, known) = (token.strip_prefix('$'), gaps.len());
    let is_match = name.map_or(node.text() == token, |name| {
        let is_same = gaps.iter().all(|gap| gap.0 != name || gap.1.text() == node.text());
        is_same && !node.is(Kind::Token) && fits(parts, name, node)
    });
    gaps.extend(name.map(|name| (name, node)));
    if is_match && matches(parts, later, rest, gaps) {
        return true;
    }
    gaps.truncate(known);
    let opened = chain(node.children(), later.iter().copied()).collect_vec();
    let can_open = pattern.len() > 1 && (later.len() + 1..=pattern.len()).contains(&opened.len());
    can_open && matches(parts, &opened, pattern, gaps)
}

/// What each gap takes.
fn fits<'a>(parts: &Parts<'a>, gap: &str, node: Node<'a>) -> bool {
    let variable = || parts.variables.of(node);
    match gap {
        "a" | "b" | "c" => true,
        "literal" => node.is(Kind::Number) || node.is(Kind::Unary) && node.number().is_some(),
        "constant" | "cell" => parts.variables.value(node).is_some(),
        "varying" => parts.variables.value(node).is_none(),
        "number" => is_number(parts, node),
        "changed" => variable().is_some_and(|it| it.node == node && it.is_changed),
        "object" => {
            let holder = parts.variables.find(node.array_name(), node.range().start);
            matches!(node.kind(), Kind::Call | Kind::Text)
                || holder.is_some_and(|it| it.type_name.starts_with(char::is_uppercase))
        }
        "jump" => node.is(Kind::Jump),
        "best" => parts.results.contains(&node.text()),
        "size" => {
            parts.is_size(node.text())
                || ["len(", ".size()", ".length"].iter().any(|it| node.text().contains(it))
        }
        "board" => {
            matches!(node.kind(), Kind::Name | Kind::Member)
                && parts.boards.contains(&node.array_name())
        }
        "square" => parts.squares.contains(&node),
        "ice" => parts.cell(node) == Some(Cell::Ice),
        "block" => parts.cell(node) == Some(Cell::Block),
        _ => unreachable!("no gap is called {gap}"),
    }
}

/// Whether this is a variable, a field or a call that gives a whole number.
fn is_number(parts: &Parts, node: Node) -> bool {
    let is_field = |it: &Variable| it.name == node.array_name() && it.is_number();
    match node.kind() {
        Kind::Name => parts.variables.of(node).is_some_and(Variable::is_number),
        Kind::Member if node.role() != "function" => {
            node.tree.is_python() || parts.variables.iter().any(is_field)
        }
        Kind::Call => node.definition().is_some() || node.callee() == "len",
        _ => false,
    }
}

/// What each place is.
fn is_at<'a>(parts: &Parts<'a>, place: &str, node: Node<'a>) -> bool {
    let Some(holder) = node.ancestors().find(|it| !it.is(Kind::Parentheses)) else { return false };
    let is_test = || holder.condition() == Some(node);
    let is_stored_to = holder.role() == "left" || node.role() == "left" && !holder.is(Kind::Binary);
    let tests_square = || {
        is_test() && parts.is_in_search(node) && parts.squares.iter().any(|&it| node.contains(it))
    };
    let is_exit = |it: &Node| it.is(Kind::Jump) && it.parts().is_empty();
    let gives_up = || holder.is(Kind::If) && holder.body_statements().iter().all(is_exit);
    match place {
        "any" => true,
        "statement" => node.is_statement(),
        "main" => node.function().is_main(),
        "search" => parts.searches.iter().any(|search| search.reaches(node)),
        "test" => is_test() || holder.is_logical(),
        "slide-test" => is_test() && parts.slides.contains(&holder),
        "giving-up" => tests_square() && gives_up(),
        "going-on" => tests_square() && !gives_up(),
        "compared" => holder.is_comparison(),
        "index" => {
            !is_stored_to
                && (holder.is(Kind::Subscript) || holder.grammar_name().contains("subscript"))
        }
        "value" => match holder.kind() {
            Kind::Arguments | Kind::Jump | Kind::List | Kind::Ternary | Kind::Assignment => {
                !is_stored_to
            }
            _ => {
                node.role() == "value" && holder.grammar_name().ends_with("declarator")
                    || holder.grammar_name() == "dimensions_expr"
            }
        },
        // What is printed, or returned to be printed.
        "answer" if holder.is(Kind::Jump) => {
            parts.results.contains(&node.text()) && !parts.is_recursive(node.function())
        }
        "answer" => {
            !holder.is_comparison()
                && node.statement().is_some_and(|it| it.is(Kind::Simple) && it.prints())
        }
        "declaration" => !node.is(Kind::Unary) && node.function().is(Kind::Function),
        "parameter" => holder.grammar_name() == "parameter_declaration",
        _ => unreachable!("no place is called {place}"),
    }
}
