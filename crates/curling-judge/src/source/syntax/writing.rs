//! Writing a little code in the program's own language.

use super::{Kind, Node, Tree};
use crate::source::Language;

impl Tree {
    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    pub fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    pub fn newline(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    pub fn statement(&self, code: &str) -> String {
        if self.is_python() { code.to_owned() } else { format!("{code};") }
    }

    pub fn when(&self, condition: &str, statement: &str) -> String {
        match self.is_python() {
            true => format!("if {condition}: {statement}"),
            false => format!("if ({condition}) {statement}"),
        }
    }

    pub fn and(&self) -> &'static str {
        if self.is_python() { " and " } else { " && " }
    }

    pub fn or(&self) -> &'static str {
        if self.is_python() { " or " } else { " || " }
    }

    /// `first && second`, with the parentheses that an `||` in either needs.
    pub fn both(&self, first: &str, second: &str) -> String {
        let tight = |code: &str| match code.contains(self.or().trim()) {
            true => format!("({code})"),
            false => code.to_owned(),
        };
        tight(first) + self.and() + &tight(second)
    }

    /// `code` is a name or a call, or has its own parentheses.
    pub fn not(&self, code: &str) -> String {
        if self.is_python() { format!("not {code}") } else { format!("!{code}") }
    }

    pub fn boolean(&self, value: bool) -> &'static str {
        let words = match self.language {
            Language::Python => ["False", "True"],
            Language::C => ["0", "1"],
            _ => ["false", "true"],
        };
        words[usize::from(value)]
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

    /// The white space that begins this node's line.
    pub fn indentation(&self) -> &str {
        let line = &self.tree.text[self.line_start()..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn line_start(self) -> usize {
        self.tree.text[..self.range().start].rfind('\n').map_or(0, |at| at + 1)
    }

    pub fn begins_line(self) -> bool {
        self.line_start() + self.indentation().len() == self.range().start
    }

    /// Where this node's last line ends, if only a comment follows it there.
    pub fn line_end(self) -> Option<usize> {
        let rest = self.tree.text[self.range().end..].lines().next().unwrap_or("");
        let comment = if self.tree.is_python() { "#" } else { "//" };
        let code = rest.trim_start();
        (code.is_empty() || code.starts_with(comment)).then_some(self.range().end + rest.len())
    }
}
