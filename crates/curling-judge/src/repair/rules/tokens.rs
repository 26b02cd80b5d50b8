//! One operator or word written for another.

use super::{Proposals, slots::tests_limit};
use crate::source::syntax::Kind;

/// A rule, a cost, and pairs of tokens that are written for each other.
const CONFUSIONS: [(&str, u32, &[[&str; 2]]); 14] = [
    ("off-by-one", 1, &[["<", "<="], [">", ">="]]),
    ("reversed-test", 3, &[["<", ">"], ["<=", ">="], ["==", "!="], ["in", "not in"]]),
    ("reversed-test", 4, &[["<", ">="], [">", "<="]]),
    ("and-or", 2, &[["&&", "||"], ["and", "or"]]),
    ("wrong-operator", 3, &[["+", "-"], ["+=", "-="], ["++", "--"]]),
    ("wrong-operator", 4, &[["/", "%"], ["//", "%"], ["&", "|"], ["|=", "&="]]),
    ("wrong-operator", 5, &[["==", ">="], ["==", ">"], ["+=", "="]]),
    ("wrong-operator", 6, &[["==", "<="], ["+", "*"]]),
    ("if-or-while", 6, &[["if", "while"]]),
    ("keep-least", 2, &[["min", "max"]]),
    ("swapped-pair", 4, &[["first", "second"]]),
    ("queue-order", 2, &[["pop", "popleft"]]),
    (
        "queue-order",
        3,
        &[["front", "back"], ["pop_front", "pop_back"], ["push_front", "push_back"]],
    ),
    (
        "queue-order",
        3,
        &[["poll", "peek"], ["poll", "pollLast"], ["pollFirst", "pollLast"], ["push", "offer"]],
    ),
];

pub(super) fn propose(proposals: &mut Proposals) {
    let (parts, tree) = (proposals.parts, proposals.tree);
    let is_foreign = |new| match new {
        "popleft" | "//" => !tree.is_python(),
        "offer" => !tree.is_java(),
        _ => false,
    };

    for token in tree.nodes().filter(|it| it.children().next().is_none()) {
        let Some(parent) = token.parent() else { continue };
        let can_swap = match (token.kind(), parent.kind()) {
            (Kind::Token, Kind::Binary | Kind::Assignment | Kind::Update) | (Kind::Field, _) => {
                true
            }
            (Kind::Token, Kind::If | Kind::Loop) => {
                parent.condition().is_some()
                    && parent.part("alternative").is_none()
                    && !parent.text().starts_with("do")
            }
            (Kind::Name, _) => {
                (parent.is(Kind::Call) || parent.role() == "function")
                    && parts.variables.of(token).is_none()
            }
            _ => false,
        };
        for (rule, cost, pairs) in CONFUSIONS.into_iter().filter(|_| can_swap) {
            let others =
                pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]).filter(|it| it.0 == token.text());
            for (_, new) in others.filter(|it| !is_foreign(it.1)) {
                let is_of_limit = rule == "off-by-one" && tests_limit(parts, parent);
                proposals.replace(if is_of_limit { "throw-limit" } else { rule }, cost, token, new);
            }
        }
    }
}
