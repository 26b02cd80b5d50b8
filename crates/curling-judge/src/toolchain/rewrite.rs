//! Edits that turn an old dialect of C or C++ into today's.

use crate::source::{
    Language,
    syntax::{Kind, Node, Tree},
    text::{self, Splice},
};

/// Makes `main` return an `int`, if it is declared `void`.
pub fn void_main(code: &str) -> Vec<Splice> {
    let words: Vec<_> = text::words(code).collect();
    let found = words.windows(2).find_map(|pair| {
        let [(void, "void"), (main, "main" | "_tmain")] = pair else { return None };
        let body = text::end_of_brackets(code, main.end, ['(', ')'])?;
        Some((void.clone(), body..text::end_of_brackets(code, body, ['{', '}'])?))
    });
    let Some((void, body)) = found else { return Vec::new() };
    let bare_returns = text::places(code, "return").filter(|place| {
        body.contains(&place.start) && code[place.end..].trim_start().starts_with(';')
    });
    let edits = bare_returns.map(|place| (place, "return 0".to_owned()));
    edits.chain([(void, "int ".to_owned())]).collect()
}

/// Adds an underscore to a name, wherever it is the author's own.
pub fn renamed(code: &str, name: &str) -> Vec<Splice> {
    let is_own = |place: &std::ops::Range<usize>| {
        let before = code[..place.start].rsplit('\n').next().unwrap_or_default();
        !before.ends_with("std::") && !text::places(before, "include").any(|_| before.contains('#'))
    };
    text::places(code, name).filter(is_own).map(|place| (place, format!("{name}_"))).collect()
}

/// Turns `for (int i = 0; ...` into `int i = 0; for (; ...`, once in each block.
pub fn widened_scopes(source: &str, name: &str) -> Vec<Splice> {
    let Some(tree) = Tree::new(Language::Cpp, source) else { return Vec::new() };
    let is_named = |part: Node| part.part("declarator").is_some_and(|it| it.text() == name);
    let widen = |statement: Node| {
        let declaration = statement.part("initializer").filter(|it| it.children().any(is_named))?;
        let new = format!("{} for (;", declaration.text());
        Some((statement.range().start..declaration.range().end, new))
    };
    tree.root().all(Kind::Block).filter_map(|block| block.children().find_map(widen)).collect()
}
