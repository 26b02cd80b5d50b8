//! Writing a little code in the program's own language.

use super::{Kind, Node, Tree};
use crate::source::Language;

/// How a language spells what all four can say. In a template, `$0` to `$9` are gaps.
pub struct Dialect {
    pub and: &'static str,
    pub or: &'static str,
    not: &'static str,
    /// False, then true.
    pub truth: [&'static str; 2],
    /// What ends a statement.
    end: &'static str,
    pub empty_statement: &'static str,
    pub comment: &'static str,
    pub else_if: &'static str,
    /// What declares a whole number.
    pub integer: &'static str,
    when: &'static str,
    /// `$1` if `$0` holds, and otherwise `$2`.
    pub choice: &'static str,
    pub least: &'static str,
    pub print_line: &'static str,
}

const C: Dialect = Dialect {
    and: " && ",
    or: " || ",
    not: "!",
    truth: ["0", "1"],
    end: ";",
    empty_statement: "{}",
    comment: "//",
    else_if: "else if",
    integer: "int ",
    when: "if ($0) $1",
    choice: "($0 ? $1 : $2)",
    least: "min($0, $1)",
    print_line: r#"printf("%d\n", $0);"#,
};
const CPP: Dialect = Dialect { truth: ["false", "true"], ..C };
const JAVA: Dialect =
    Dialect { least: "Math.min($0, $1)", print_line: "System.out.println($0);", ..CPP };
const PYTHON: Dialect = Dialect {
    and: " and ",
    or: " or ",
    not: "not ",
    truth: ["False", "True"],
    end: "",
    empty_statement: "pass",
    comment: "#",
    else_if: "elif",
    integer: "",
    when: "if $0: $1",
    choice: "$1 if $0 else $2",
    print_line: "print($0)",
    ..C
};

/// A template with its gaps filled. A `$` in a value is left as it is.
pub fn fill(template: &str, values: &[impl AsRef<str>]) -> String {
    let mut pieces = template.split('$');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text += values[usize::from(piece.as_bytes()[0] - b'0')].as_ref();
        text += &piece[1..];
    }
    text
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

    pub fn statement(&self, code: &str) -> String {
        code.to_owned() + self.dialect().end
    }

    pub fn when(&self, condition: &str, statement: &str) -> String {
        fill(self.dialect().when, &[condition, statement])
    }

    /// `first && second`, with the parentheses that an `||` in either needs.
    pub fn both(&self, first: &str, second: &str) -> String {
        let tight = |code: &str| match code.contains("||") || code.contains(" or ") {
            true => format!("({code})"),
            false => code.to_owned(),
        };
        tight(first) + self.dialect().and + &tight(second)
    }

    /// `code` is a name or a call, or has its own parentheses.
    pub fn not(&self, code: &str) -> String {
        self.dialect().not.to_owned() + code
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
                tree.not(&format!("({})", node.text()))
            }
            _ => tree.not(node.text()),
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
