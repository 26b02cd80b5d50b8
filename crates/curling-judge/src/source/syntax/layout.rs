//! Lays a change out as the program around it is laid out.

use itertools::Itertools;

use super::{Change, Gap, Node};
use crate::source::text::Splice;

impl Change<'_> {
    /// `all` is the edit's changes, this one among them.
    pub(super) fn splices(&self, all: &[Self]) -> Vec<Splice> {
        match self {
            Self::Replace(node, new) => vec![(node.range(), node.indented(new))],
            Self::Insert(gap, code) => insertion(*gap, code),
            Self::Remove(statement) => vec![removal(*statement, all)],
        }
    }
}

fn insertion(gap: Gap, code: &str) -> Vec<Splice> {
    let (node, at) = (gap.beside, gap.offset());
    let (code, new_line, range) = (node.indented(code), node.indented("\n"), node.range());
    let insert = |at: usize, text: String| (at..at, text);
    let between = if node.tree.is_python() { "; " } else { " " };
    match (gap.is_after, node.line_end()) {
        (true, _) if node.block().is_none() => {
            vec![insert(range.start, "{ ".to_owned()), insert(at, format!(" {code} }}"))]
        }
        (false, _) if node.block().is_none() => {
            vec![insert(at, format!("{{ {code} ")), insert(range.end, " }".to_owned())]
        }
        (true, Some(end)) if node.begins_line() => vec![insert(end, new_line + &code)],
        (false, _) if node.begins_line() => vec![insert(at, code + &new_line)],
        (true, _) => vec![insert(at, format!("{between}{code}"))],
        (false, _) => vec![insert(at, code + between)],
    }
}

fn removal(statement: Node, all: &[Change]) -> Splice {
    let tree = statement.tree;
    let stays = |other: &Node| !all.contains(&Change::Remove(*other));
    // The grammar needs a statement after `if (...)`, and in every block of Python.
    let needs_filler = statement.block().is_none_or(|block| {
        let parts = block.parts();
        let is_emptied = parts[0] == statement && !parts.iter().any(stays);
        tree.is_python()
            && (is_emptied || !statement.begins_line() || statement.line_end().is_none())
    });
    match statement.line_end() {
        _ if needs_filler => (statement.range(), tree.dialect().empty_statement.to_owned()),
        Some(end) if statement.begins_line() => {
            let before = tree.text[..statement.line_start()].strip_suffix('\n').unwrap_or("");
            (before.trim_end_matches('\r').len()..end, String::new())
        }
        _ => (statement.range(), String::new()),
    }
}

impl<'a> Node<'a> {
    /// New code, with its later lines indented as this node's line is.
    pub fn indented(self, code: &str) -> String {
        let ending = if self.tree.text.contains("\r\n") { "\r\n" } else { "\n" };
        code.replace("\r\n", "\n").replace('\n', &(ending.to_owned() + self.indentation()))
    }

    /// This node's text, with its later lines no longer indented as its first is.
    pub fn dedented(self) -> String {
        self.text().lines().map(|it| it.strip_prefix(self.indentation()).unwrap_or(it)).join("\n")
    }

    /// The white space that begins this node's line.
    pub fn indentation(self) -> &'a str {
        let line = &self.tree.text[self.line_start()..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn line_start(self) -> usize {
        self.tree.text[..self.range().start].rfind('\n').map_or(0, |at| at + 1)
    }

    fn begins_line(self) -> bool {
        self.line_start() + self.indentation().len() == self.range().start
    }

    /// Where this node's last line ends, if only a comment follows it there.
    fn line_end(self) -> Option<usize> {
        let rest = self.tree.text[self.range().end..].lines().next().unwrap_or("");
        let code = rest.trim_start();
        let is_last = code.is_empty() || code.starts_with(self.tree.dialect().comment);
        is_last.then_some(self.range().end + rest.len())
    }
}
