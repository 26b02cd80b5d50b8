//! Sharing where a copy was meant, a copy where sharing was meant, and types that lose values.

use super::Edits;
use crate::{
    locate::lower::Language,
    locate::syntax::{Kind, Node, Variable},
};

pub fn propose(edits: &mut Edits) {
    let (outline, tree) = (edits.outline, edits.outline.tree);
    for variable in outline.variables.iter().filter(|_| !tree.is_python()) {
        declaration(edits, variable);
    }
    let arguments = edits.nodes(Kind::Arguments).into_iter().flat_map(Node::parts);
    for value in outline.settings.iter().map(|&(_, value)| value).chain(arguments) {
        match tree.language {
            Language::Python => python(edits, value),
            Language::Java => java(edits, value),
            _ => {}
        }
    }
}

fn declaration(edits: &mut Edits, variable: &Variable) {
    let (node, owner) = (variable.node, variable.owner);
    let Some(type_name) = owner.part("type") else { return };
    let is_too_narrow =
        ["bool", "unsigned", "size_t", "char"].iter().any(|it| type_name.text().starts_with(it));
    if is_too_narrow && !node.tree.is_java() && !variable.is_flag() {
        edits.replace(type_name, "int", 4);
    }
    if let Some(word) = owner.children().find(|word| word.text() == "static")
        && owner.is_statement()
    {
        edits.replace(word, "", 2);
    }
    if node.tree.language != Language::Cpp || variable.is_constant() {
        return;
    }
    match node.parent().filter(|parent| parent.grammar_name() == "reference_declarator") {
        Some(reference) => edits.replace(reference, format!(" {}", variable.name), 3),
        None if variable.is_parameter() && node.parent() == Some(owner) => {
            let is_changed = owner.function().descendants().any(|change| {
                matches!(change.kind(), Kind::Assignment | Kind::Update)
                    && change.all(Kind::Name).next().is_some_and(|it| it.text() == variable.name)
            });
            if is_changed || !variable.is_number() {
                edits.replace(node, format!("&{}", variable.name), 4);
            }
        }
        None if variable.initial.is_some_and(|value| value.is(Kind::Subscript)) => {
            edits.replace(node, format!("&{}", variable.name), 6);
        }
        None => {}
    }
}

/// The board in `board`, `board[:]`, `board.copy()`, `list(board)` or `board.clone()`.
fn shallowly_copied<'a>(edits: &Edits, value: Node<'a>) -> Option<&'a str> {
    let text = value.text();
    let suffixes = ["[:]", ".copy()", ".clone()"];
    let inner = suffixes.iter().find_map(|suffix| text.strip_suffix(suffix));
    let is_copier = value.is(Kind::Call) && ["list", "copy", "copyOf"].contains(&value.callee());
    let inner = inner.or(value.arguments().first().filter(|_| is_copier).map(|it| it.text()));
    let last_word = text.rsplit('.').next();
    let is_array =
        |it: &Variable| Some(it.name) == last_word && (it.dimensions > 0 || it.is_object);
    inner.or(edits.outline.variables.iter().any(is_array).then_some(text))
}

fn python(edits: &mut Edits, value: Node) {
    if let Some(board) = shallowly_copied(edits, value) {
        let cost = if board == value.text() { 4 } else { 1 };
        edits.replace(value, format!("[list(row) for row in {board}]"), cost);
        edits.replace(value, format!("{board}.copy()"), cost + 1);
    }
    // `[[0] * w] * h` is one row, h times over.
    if let Some((list, "*", count)) = value.sides()
        && let [row] = list.parts()[..]
        && list.is(Kind::List)
        && row.all(Kind::List).next().is_some()
    {
        edits.replace(
            value,
            format!("[{} for _ in range({})]", row.text(), count.bare().text()),
            1,
        );
    }
}

fn java(edits: &mut Edits, value: Node) {
    if value.is(Kind::Subscript) && value.parts().iter().all(|part| !part.is(Kind::Subscript)) {
        edits.replace(value, format!("{}.clone()", value.text()), 5);
    }
    let Some(board) = shallowly_copied(edits, value) else { return };
    let last_word = board.rsplit('.').next();
    let variable = edits.outline.variables.iter().find(|it| Some(it.name) == last_word);
    let cell = variable.and_then(|it| it.type_name.split('[').next()).unwrap_or("int");
    let cost = if board == value.text() { 4 } else { 1 };
    let deep =
        format!("java.util.Arrays.stream({board}).map({cell}[]::clone).toArray({cell}[][]::new)");
    edits.replace(value, deep, cost);
    edits.replace(value, format!("{board}.clone()"), cost + 1);
}
