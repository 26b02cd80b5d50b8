//! Writing a little code in the program's own language.

use itertools::Itertools;

use super::{Kind, Node, Tree, macros::is_word};
use crate::source::Language;

/// The words of a language that [`Tree::translated`] does not give.
pub struct Dialect {
    /// False, then true.
    pub truth: [&'static str; 2],
    pub empty_statement: &'static str,
    pub comment: &'static str,
    pub min: &'static str,
    pub print_line: &'static str,
}

const C: Dialect = Dialect {
    truth: ["0", "1"],
    empty_statement: "{}",
    comment: "//",
    min: "min",
    print_line: r#"printf("%d\n", $value);"#,
};
const CPP: Dialect = Dialect { truth: ["false", "true"], ..C };
const JAVA: Dialect = Dialect { min: "Math.min", print_line: "System.out.println($value);", ..CPP };
const PYTHON: Dialect = Dialect {
    truth: ["False", "True"],
    empty_statement: "pass",
    comment: "#",
    min: "min",
    print_line: "print($value)",
};

/// A template with each `$name` replaced by its value. A `$` in a value is left as it is.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = template.split('$');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| {
        let (name, rest) = piece.split_at(piece.find(|it| !is_word(it)).unwrap_or(piece.len()));
        text + values.iter().find(|value| value.0 == name).map_or("", |value| value.1) + rest
    })
}

/// A condition, with the parentheses that it needs beside an `&&`.
pub fn before_and(code: &str) -> String {
    let is_bare = |(at, _)| code[..at].matches('(').count() == code[..at].matches(')').count();
    let mut ors = code.match_indices("||").chain(code.match_indices(" or "));
    if ors.any(is_bare) { format!("({code})") } else { code.to_owned() }
}

impl Tree {
    pub fn dialect(&self) -> &'static Dialect {
        match self.language {
            Language::C => &C,
            Language::Java => &JAVA,
            Language::Python => &PYTHON,
            _ => &CPP,
        }
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    /// A template that is written in C, in this language. It may be `if (a) b` or `(a ? b : c)`.
    pub fn translated(&self, template: &str) -> String {
        if !self.is_python() {
            return template.to_owned();
        }
        let words = [("&&", "and"), ("||", "or"), ("!$", "not $"), ("int $", "$"), (";", "")];
        let code = words.iter().fold(template.to_owned(), |code, (c, own)| code.replace(c, own));
        let when = code.strip_prefix("if (").and_then(|rest| rest.split_once(") "));
        match (when, code.trim_matches(['(', ')']).split(['?', ':']).collect_tuple()) {
            (Some((test, statement)), _) => format!("if {test}: {statement}"),
            (_, Some((test, yes, no))) => format!("{} if {test}else{no}", yes.trim()),
            _ => code,
        }
    }

    /// Code from such a template, whose gaps are `$a`, `$b` and so on.
    pub fn code(&self, template: &str, values: &[&str]) -> String {
        let named = ["a", "b", "c", "d", "e"].into_iter().zip(values.iter().copied());
        fill(&self.translated(template), &named.collect_vec())
    }

    pub fn assignment(&self, target: &str, value: &str) -> String {
        self.code("$a = $b;", &[target, value])
    }

    pub fn when(&self, condition: &str, statement: &str) -> String {
        self.code("if ($a) $b", &[condition, statement])
    }

    pub fn both(&self, first: &str, second: &str) -> String {
        self.code("$a && $b", &[&before_and(first), &before_and(second)])
    }
}

impl Node<'_> {
    /// The condition that holds when this one does not.
    pub fn negated(self) -> String {
        let (node, tree) = (self.bare(), self.tree);
        let opposites = [("==", "!="), ("<", ">="), (">", "<="), ("in", "not in")];
        if let (Some((_, operator, _)), Some(token)) = (node.sides(), node.operator()) {
            for (one, other) in opposites.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
                if operator == one {
                    return node.text_with(&[(token, other.to_owned())]);
                }
            }
        }
        match (node.kind(), node.operator().map(Node::text), &node.parts()[..]) {
            (Kind::Unary, Some("!" | "not"), [inside]) => inside.bare().text().to_owned(),
            (Kind::Binary | Kind::Assignment | Kind::Ternary, ..) => {
                tree.code("!$a", &[&format!("({})", node.text())])
            }
            _ => tree.code("!$a", &[node.text()]),
        }
    }

    /// Whether this is an `&&` or an `||`.
    pub fn is_logical(self) -> bool {
        self.sides().is_some_and(|(_, operator, _)| ["&&", "||", "and", "or"].contains(&operator))
    }

    pub fn is_comparison(self) -> bool {
        let operator = self.operator().map_or("", Node::text);
        self.is(Kind::Binary) && ["<", "<=", ">", ">=", "==", "!="].contains(&operator)
    }

    /// The operands of a chain such as `a && b && c`, from the left. Anything else is its own.
    pub fn operands(self, operator: &str) -> Vec<Self> {
        match self.sides() {
            Some((left, own, right)) if own == operator => {
                [left.operands(operator), right.operands(operator)].concat()
            }
            _ => vec![self],
        }
    }
}
