//! One operator or word written for another.

use super::Proposals;
use crate::source::syntax::{Kind, Node};

/// Two tokens that are written for each other, the rule, and the cost.
const CONFUSIONS: [(&str, &str, &str, u32); 32] = [
    ("<", "<=", "off-by-one", 1),
    (">", ">=", "off-by-one", 1),
    ("<", ">", "reversed-test", 3),
    ("<=", ">=", "reversed-test", 3),
    ("<", ">=", "reversed-test", 4),
    (">", "<=", "reversed-test", 4),
    ("==", "!=", "reversed-test", 3),
    ("in", "not in", "reversed-test", 3),
    ("==", ">=", "wrong-operator", 5),
    ("==", "<=", "wrong-operator", 6),
    ("==", ">", "wrong-operator", 5),
    ("&&", "||", "and-or", 2),
    ("and", "or", "and-or", 2),
    ("+", "-", "wrong-operator", 3),
    ("+", "*", "wrong-operator", 7),
    ("+=", "-=", "wrong-operator", 3),
    ("+=", "=", "wrong-operator", 5),
    ("++", "--", "wrong-operator", 3),
    ("/", "%", "wrong-operator", 4),
    ("//", "%", "wrong-operator", 4),
    ("&", "|", "wrong-operator", 4),
    ("|=", "&=", "wrong-operator", 4),
    ("min", "max", "keep-least", 2),
    ("first", "second", "swapped-pair", 4),
    ("front", "back", "queue-order", 3),
    ("pop", "popleft", "queue-order", 2),
    ("pop_front", "pop_back", "queue-order", 3),
    ("push_front", "push_back", "queue-order", 3),
    ("poll", "peek", "queue-order", 3),
    ("poll", "pollLast", "queue-order", 3),
    ("pollFirst", "pollLast", "queue-order", 3),
    ("push", "offer", "queue-order", 3),
];

pub fn propose(proposals: &mut Proposals) {
    for token in proposals.tree.root().descendants().filter(|it| it.children().next().is_none()) {
        let Some(parent) = token.parent() else { continue };
        let is_operator = matches!(parent.kind(), Kind::Binary | Kind::Assignment | Kind::Update);
        let is_word = parent.role() == "function"
            || token.role() == "function"
            || parent.is(Kind::Call)
            || ["first", "second"].contains(&token.text());
        let is_word = is_word
            && !token.is(Kind::Token)
            && token.text() != "in"
            && proposals.parts.variables.of(token).is_none();
        if token.is(Kind::Token) && is_operator || is_word {
            confuse(proposals, token, parent);
        }
    }
    for node in proposals.tree.root().descendants() {
        let holder = node.ancestors().find(|outer| !outer.is(Kind::Parentheses));
        let (Some(holder), Some(operator)) = (holder, node.operator()) else { continue };
        let is_tested = holder.is_logical() || holder.condition() == Some(node);
        match (node.kind(), operator.text()) {
            (Kind::Binary, "==") if holder.is(Kind::Simple) => {
                proposals.replace("assign-compare", 1, operator, "=")
            }
            (Kind::Assignment, "=") if is_tested => {
                proposals.replace("assign-compare", 1, operator, "==")
            }
            // `search(n++)` passes the old value, and changes `n` for the other directions too.
            (Kind::Update, sign) if !holder.is(Kind::Simple) && !holder.is(Kind::Loop) => {
                let name = node.text().trim_matches(['+', '-']);
                let rule =
                    if node.text().ends_with(sign) { "old-value" } else { "changed-in-passing" };
                let cost = if holder.is(Kind::Arguments) { 1 } else { 4 };
                proposals.replace(rule, cost, node, format!("{name} {} 1", &sign[1..]));
            }
            _ => {}
        }
    }
}

fn confuse<'a>(proposals: &mut Proposals<'a>, token: Node<'a>, parent: Node<'a>) {
    let is_limit = |side: &Node| {
        let value = proposals.parts.variables.value(*side);
        value.is_some_and(|value| value.abs_diff(proposals.max_throws()) <= 2)
    };
    let tests_limit = parent.is_comparison() && parent.parts().iter().any(is_limit);
    for (one, other, rule, cost) in CONFUSIONS {
        let new = if token.text() == one { other } else { one };
        let is_foreign =
            ["popleft", "offer"].contains(&new) && proposals.tree.language.is_c_family();
        if [one, other].contains(&token.text())
            && !is_foreign
            && (new != "//" || proposals.tree.is_python())
        {
            let rule = if tests_limit && rule == "off-by-one" { "throw-limit" } else { rule };
            proposals.replace(rule, cost, token, new);
        }
    }
}
