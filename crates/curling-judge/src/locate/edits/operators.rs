//! One operator written for another.

use super::{Cost, Edits};
use crate::locate::syntax::{Kind, Node};

/// What else an operator may have been meant as.
fn alternatives(operator: &str) -> &'static [(&'static str, Cost)] {
    match operator {
        "<" => &[("<=", 1), (">", 3), (">=", 4), ("==", 6), ("!=", 6)],
        "<=" => &[("<", 1), (">=", 3), (">", 4), ("==", 6)],
        ">" => &[(">=", 1), ("<", 3), ("<=", 4), ("==", 6), ("!=", 6)],
        ">=" => &[(">", 1), ("<=", 3), ("<", 4), ("==", 6)],
        "==" => &[("!=", 3), (">=", 5), ("<=", 5), (">", 6), ("<", 6)],
        "!=" => &[("==", 3), ("<", 6), (">", 6)],
        "&&" => &[("||", 2)],
        "||" => &[("&&", 2)],
        "and" => &[("or", 2)],
        "or" => &[("and", 2)],
        "&" => &[("&&", 4), ("|", 4)],
        "|" => &[("||", 4), ("&", 4), ("^", 5)],
        "^" => &[("|", 4), ("&", 5)],
        "+" => &[("-", 3), ("*", 7)],
        "-" => &[("+", 3)],
        "*" => &[("+", 6)],
        "/" => &[("%", 4), ("//", 2)],
        "//" => &[("%", 4)],
        "%" => &[("/", 4), ("//", 4)],
        "+=" => &[("-=", 3), ("=", 4)],
        "-=" => &[("+=", 3)],
        "|=" => &[("&=", 4), ("^=", 4)],
        "++" => &[("--", 3)],
        "--" => &[("++", 3)],
        "in" => &[("not in", 3)],
        "not in" => &[("in", 3)],
        "is" => &[("==", 2)],
        "is not" => &[("!=", 2)],
        _ => &[],
    }
}

pub fn propose(edits: &mut Edits) {
    let tree = edits.outline.tree;
    for token in edits.nodes(Kind::Token) {
        let Some(parent) = token.parent() else { continue };
        if matches!(parent.kind(), Kind::Binary | Kind::Assignment | Kind::Update) {
            let is_known = |(new, _): &&(&str, _)| *new != "//" || tree.is_python();
            for &(new, cost) in alternatives(token.text()).iter().filter(is_known) {
                edits.replace(token, new, cost);
            }
            equals_signs(edits, token, parent);
        }
    }
    for node in tree.root().descendants() {
        if node.is_logical() && !node.parent().is_some_and(Node::is_logical) {
            swap_throughout(edits, node, &["&&", "||", "and", "or"], 3);
            swap_throughout(edits, node, &["<", "<="], 3);
            swap_throughout(edits, node, &[">", ">="], 3);
        } else if node.is(Kind::Arguments) || node.is(Kind::Subscript) {
            swap_throughout(edits, node, &["+", "-"], 3);
        }
    }
    for update in edits.nodes(Kind::Update) {
        // `search(n++)` passes the old value, and changes `n` for the other directions too.
        if update.parent().is_some_and(|parent| !parent.is(Kind::Simple) && !parent.is(Kind::Loop))
        {
            let name = update.text().trim_matches(['+', '-']);
            let sign = if update.text().contains("++") { '+' } else { '-' };
            let is_passed = update.parent().is_some_and(|parent| parent.is(Kind::Arguments));
            edits.replace(update, format!("{name} {sign} 1"), if is_passed { 1 } else { 4 });
            edits.replace(update, format!("{sign}{sign}{name}"), 4);
            edits.replace(update, format!("{name}{sign}{sign}"), 4);
        }
    }
}

/// `=` for `==`, and the like.
fn equals_signs(edits: &mut Edits, token: Node, expression: Node) {
    let holder = expression.ancestors().find(|node| !node.is(Kind::Parentheses));
    let is_statement = holder.is_some_and(|holder| holder.is(Kind::Simple));
    let is_tested = holder.is_some_and(|it| it.is_logical() || it.condition() == Some(expression));
    match (token.text(), expression.sides()) {
        ("==", _) if is_statement => edits.replace(token, "=", 1),
        ("=", _) if is_tested => edits.replace(token, "==", 1),
        ("=", Some((_, _, value))) if is_statement && !value.is(Kind::List) => {
            edits.replace(token, "+=", if value.is(Kind::Subscript) { 3 } else { 7 });
        }
        (operator @ ("==" | "!="), Some((left, _, right)))
            if edits.outline.tree.is_java() && !right.is(Kind::Number) =>
        {
            let not = if operator == "!=" { "!" } else { "" };
            let cost = if right.text().starts_with('"') { 1 } else { 7 };
            edits.replace(
                expression,
                format!("{not}{}.equals({})", left.text(), right.text()),
                cost,
            );
        }
        _ => {}
    }
}

/// Swaps each of `operators` in `node` for its likeliest alternative, as when rows and columns
/// share a mistake.
fn swap_throughout(edits: &mut Edits, node: Node, operators: &[&str], cost: Cost) {
    let is_binary = |token: &Node| token.parent().is_some_and(|parent| parent.is(Kind::Binary));
    let tokens = node.all(Kind::Token).filter(|token| operators.contains(&token.text()));
    let swapped = |token| (token, alternatives(Node::text(token))[0].0.to_owned());
    let changes: Vec<_> = tokens.filter(is_binary).map(swapped).collect();
    for count in [2, changes.len()] {
        for part in changes.windows(count.max(2)) {
            edits.rewrite(part, cost);
        }
    }
}
