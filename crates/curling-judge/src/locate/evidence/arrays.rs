//! Which array a line indexes, and where that is declared.

use tree_sitter::Node;

use crate::locate::lower::{
    Language, parse,
    syntax::{self, ancestors, descendants, field},
};

#[derive(Debug, PartialEq, Eq)]
pub struct Subscript {
    pub name: String,
    pub declared: Option<usize>,
    /// The element is stored to, or read into.
    pub writes: bool,
}

impl Subscript {
    /// The subscript at a place, unless the place leaves a choice of arrays.
    pub fn at(text: &str, language: Language, line: usize, column: Option<usize>) -> Option<Self> {
        let tree = parse(language, text)?;
        let on_line = descendants(tree.root_node())
            .filter(|&node| is_subscript(node) && node.end_position().row + 1 == line);
        let mut candidates: Vec<_> = on_line.collect();
        // gcc points at the closing bracket.
        if let Some(&exact) = candidates.iter().find(|it| Some(it.end_position().column) == column)
        {
            candidates = vec![exact];
        }
        let name = array_name(*candidates.first()?, text)?;
        candidates.iter().all(|&other| array_name(other, text) == Some(name)).then(|| Self {
            name: name.to_owned(),
            declared: declaration(candidates[0], name, text),
            writes: candidates.iter().all(|&subscript| is_stored_to(subscript, text)),
        })
    }
}

fn is_subscript(node: Node) -> bool {
    matches!(node.kind(), "subscript_expression" | "array_access")
}

/// `grid` in `grid[y][x]` and in `node.grid[y]`.
fn array_name<'a>(mut node: Node, text: &'a str) -> Option<&'a str> {
    while is_subscript(node) {
        node = node.named_child(0)?;
    }
    let name = node.child_by_field_name("field").unwrap_or(node);
    name.kind().ends_with("identifier").then(|| &text[name.byte_range()])
}

fn is_stored_to(mut element: Node, text: &str) -> bool {
    while let Some(parent) = element.parent() {
        let is_first = parent.named_child(0) == Some(element);
        match parent.kind() {
            "field_expression" | "field_access" => element = parent,
            _ if is_subscript(parent) && is_first => element = parent,
            "assignment_expression" => return is_first,
            "pointer_expression" => return field(parent, "operator", text) == "&",
            "binary_expression" => return !is_first && field(parent, "operator", text) == ">>",
            _ => break,
        }
    }
    false
}

/// The line of the declaration of `name` whose scope is the closest around `usage`, or else of
/// the only one, which is a field's.
fn declaration(usage: Node, name: &str, text: &str) -> Option<usize> {
    let declares = |node: &Node| {
        let name_field = if node.kind() == "array_declarator" { "declarator" } else { "name" };
        let others =
            ["declaration", "field_declaration", "init_declarator", "parameter_declaration"];
        match node.kind() {
            "array_declarator" | "variable_declarator" | "formal_parameter" => {
                field(*node, name_field, text) == name
            }
            kind => {
                others.contains(&kind)
                    && field(*node, "declarator", text).trim_start_matches(['&', '*', ' ']) == name
            }
        }
    };
    let all: Vec<_> = descendants(ancestors(usage).last()?).filter(declares).collect();
    let in_scope = |scope: Node| all.iter().rfind(|&&it| scope_of(it) == Some(scope));
    let only = all.first().filter(|_| all.len() == 1);
    let is_field = usage.named_child(0).is_some_and(|it| !text[it.byte_range()].starts_with(name));
    let found = if is_field { None } else { ancestors(usage).find_map(in_scope) };
    found.or(only).map(|&node| syntax::line(node))
}

fn scope_of(node: Node) -> Option<Node> {
    const SCOPES: [&str; 8] = [
        "compound_statement",
        "function_definition",
        "field_declaration_list",
        "translation_unit",
        "declaration_list",
        "block",
        "method_declaration",
        "class_body",
    ];
    ancestors(node).find(|scope| SCOPES.contains(&scope.kind()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_array_is_found_by_column_and_scope() {
        let text = "int a[5][5], d[4];\nstruct N { int a[3]; };\nvoid f(N n) {\n  int d[2];\n  \
                    a[d[0]][1] = 0;\n  n.a[0]++;\n}";
        let at = |line, column| {
            let found = Subscript::at(text, Language::Cpp, line, column)?;
            Some((found.name, found.declared, found.writes))
        };
        assert_eq!(at(5, Some(9)), Some(("a".into(), Some(1), true)));
        assert_eq!(at(5, Some(8)), Some(("d".into(), Some(4), false)));
        assert_eq!(at(5, None), None);
        assert_eq!(at(6, None), Some(("a".into(), None, false)));
    }
}
