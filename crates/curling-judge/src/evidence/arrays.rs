//! Which array a line indexes, and where that is declared.

use crate::source::syntax::{Kind, Node, Tree, Variables};

#[derive(Debug, PartialEq, Eq)]
pub struct Subscript {
    pub name: String,
    pub declared: Option<usize>,
    /// The element is stored to, or read into.
    pub writes: bool,
}

impl Subscript {
    /// The subscript at a place, unless the place leaves a choice of arrays.
    pub fn at(tree: &Tree, line: usize, column: Option<usize>) -> Option<Self> {
        let mut candidates =
            Vec::from_iter(tree.all(Kind::Subscript).filter(|it| it.last_line() == line));
        // gcc points at the closing bracket.
        let end_column = |it: &Node| tree.text[..it.range().end].rsplit('\n').next().map(str::len);
        if let Some(&exact) = candidates.iter().find(|it| end_column(it) == column) {
            candidates = vec![exact];
        }
        let first = *candidates.first()?;
        let name = first.array_name();
        let variables = Variables::new(tree);
        let variable = match first.text().starts_with(name) {
            true => variables.find(name, first.range().start),
            false => variables.iter().find(|it| it.name == name && it.is_field()),
        };
        let is_stored_to = |element: &Node| {
            let is_whole = |target: &Node| target.range().start == element.range().start;
            element.ancestors().any(|outer| outer.targets().iter().any(is_whole))
        };
        candidates.iter().all(|other| other.array_name() == name).then(|| Self {
            name: name.to_owned(),
            declared: variable.map(|it| it.node.line()),
            writes: candidates.iter().all(is_stored_to),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language;

    #[test]
    fn the_array_is_found_by_column_and_scope() {
        let text = "int a[5][5], d[4];\nstruct N { int a[3]; };\nvoid f(N n) {\n  int d[2];\n  \
                    a[d[0]][1] = 0;\n  n.a[0]++;\n}";
        let tree = Tree::new(Language::Cpp, text).unwrap();
        let at = |line, column| {
            let found = Subscript::at(&tree, line, column)?;
            Some((found.name, found.declared, found.writes))
        };
        assert_eq!(at(5, Some(9)), Some(("a".into(), Some(1), true)));
        assert_eq!(at(5, Some(8)), Some(("d".into(), Some(4), false)));
        assert_eq!(at(5, None), None);
        assert_eq!(at(6, None), Some(("a".into(), Some(2), true)));
    }
}
