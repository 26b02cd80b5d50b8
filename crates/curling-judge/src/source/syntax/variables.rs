//! The variables of a program: where each can be used, and what sort of thing it holds.

use std::ops::Range;

use itertools::Itertools;

use super::{Kind, Node, Tree};
use crate::source::text;

pub struct Variable<'a> {
    pub name: &'a str,
    /// The name where it is declared, or in Python where it is first set.
    pub node: Node<'a>,
    /// The declaration, parameter or loop that brings it in.
    pub owner: Node<'a>,
    pub scope: Range<usize>,
    /// Empty in Python.
    pub type_name: &'a str,
    pub initial: Option<Node<'a>>,
    /// The most subscripts that it is used with: 2 for a board.
    pub dimensions: usize,
    /// It is used as in `name.field`.
    pub is_object: bool,
    /// Something is stored in it, or in a part of it, after its first value.
    pub is_changed: bool,
}

/// Every variable of a program, in the order of the text.
pub struct Variables<'a>(Vec<Variable<'a>>);

impl<'a> Variables<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let names = tree.nodes().filter(|it| it.is(Kind::Name) || it.is(Kind::Field));
        let found = names.filter_map(if tree.is_python() {
            Variable::assigned
        } else {
            Variable::declared
        });
        Self(
            found.unique_by(|it| (it.name, it.scope.clone())).update(Variable::note_uses).collect(),
        )
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Variable<'a>> {
        self.0.iter()
    }

    /// The variable that `name` means at a place: the innermost of that name.
    pub fn find(&self, name: &str, offset: usize) -> Option<&Variable<'a>> {
        let visible = self.iter().filter(|it| it.name == name && it.is_visible(offset));
        visible.min_by_key(|variable| variable.scope.len())
    }

    /// The variable that a name in the text means, or that it declares.
    pub fn of(&self, name: Node) -> Option<&Variable<'a>> {
        let declared = self.iter().find(|it| it.node == name);
        declared.or_else(|| self.find(name.text(), name.range().start))
    }

    pub fn parameters(&self, function: Node) -> Vec<&Variable<'a>> {
        self.iter().filter(|it| it.is_parameter() && it.node.function() == function).collect()
    }

    /// The value of a literal, or of a name for one. A character's value is its code.
    pub fn value(&self, node: Node) -> Option<i64> {
        let node = node.bare();
        match node.kind() {
            Kind::Text => match node.text().as_bytes() {
                &[_, character, _] => Some(character.into()),
                _ => None,
            },
            Kind::Boolean => Some(node.text().eq_ignore_ascii_case("true").into()),
            Kind::Name | Kind::Member => match self.of(node) {
                Some(variable) => self.value(variable.initial.filter(|it| {
                    !variable.is_changed && !it.is(Kind::Name) && !it.is(Kind::Member)
                })?),
                None => enumerator(node),
            },
            _ => node.number(),
        }
    }

    /// Whether every variable that `code` names can be used at a place.
    pub fn are_visible(&self, code: &str, offset: usize) -> bool {
        let mut names = text::words(code).filter(|(at, _)| {
            ![".", "->", "%", "\\"].iter().any(|it| code[..at.start].ends_with(it))
        });
        names.all(|(_, name)| {
            let mut namesakes = self.iter().filter(|it| it.name == name).peekable();
            namesakes.peek().is_none() || namesakes.any(|variable| variable.is_visible(offset))
        })
    }
}

fn enumerator(name: Node) -> Option<i64> {
    let names =
        |it: &Node| it.grammar_name() == "enumerator" && it.function_name() == name.array_name();
    let own = name.tree.nodes().find(names)?;
    let mut earlier = own.parent()?.parts().into_iter().filter(|other| !own.precedes(*other));
    earlier.try_fold(-1, |last, it| it.part("value").map_or(Some(last + 1), Node::number))
}

impl<'a> Variable<'a> {
    fn new(
        node: Node<'a>,
        owner: Node<'a>,
        scope: Range<usize>,
        initial: Option<Node<'a>>,
    ) -> Self {
        let type_name = owner.part("type").map_or("", Node::text);
        let dimensions = type_name.matches('[').count() + type_name.matches("vector").count();
        let (name, is_object, is_changed) = (node.text(), false, false);
        Self { name, node, owner, scope, type_name, initial, dimensions, is_object, is_changed }
    }

    fn declared(node: Node<'a>) -> Option<Self> {
        let parent = node.parent()?;
        // The counter of `rep(i, n)`.
        if let Some((_, header, each)) = node.ancestors().next_tuple()
            && (node.role(), header.role(), each.kind()) == ("left", "condition", Kind::Loop)
            && each.condition().is_none()
        {
            return Some(Self { type_name: "int", ..Self::new(node, each, each.range(), None) });
        }
        let is_declarator = |node: &Node| node.grammar_name().ends_with("_declarator");
        let is_named = match node.role() {
            "declarator" => true,
            "name" => is_declarator(&parent) || parent.part("parameters").is_none(),
            role => role.is_empty() && is_declarator(&parent),
        };
        let declarators: Vec<_> = node.ancestors().take_while(is_declarator).collect();
        if !is_named || declarators.iter().any(|part| part.part("parameters").is_some()) {
            return None;
        }
        let owner = declarators.last().unwrap_or(&node).parent()?;
        owner.part("type")?;
        let scope = match owner.grammar_name() {
            "field_declaration" => owner.parent()?.range(),
            name if name.contains("parameter") => owner.enclosing(Kind::Function)?.range(),
            _ if owner.is(Kind::Loop) => owner.body()?.range(),
            _ => declarators.last().unwrap_or(&node).range().end..owner.parent()?.range().end,
        };
        let initial = declarators.last().and_then(|whole| whole.part("value"));
        Some(Self::new(node, owner, scope, initial.or(owner.part("default_value"))))
    }

    fn assigned(node: Node<'a>) -> Option<Self> {
        let target = node.ancestors().take_while(|list| list.is(Kind::List)).last().unwrap_or(node);
        let owner = target.parent()?;
        let is_parameter = owner.grammar_name().contains("parameter") && node.role() != "value";
        let is_set = target.role() == "left"
            && (owner.is(Kind::Assignment) || owner.grammar_name().starts_with("for_"));
        let function = node.function();
        let is_outer = function.all(Kind::Simple).any(|statement| {
            matches!(statement.grammar_name(), "global_statement" | "nonlocal_statement")
                && statement.function() == function
                && statement.parts().iter().any(|name| name.text() == node.text())
        });
        let scope = match owner.grammar_name() {
            "for_in_clause" => owner.parent()?,
            _ if is_outer => function.function(),
            _ => function,
        };
        let initial = owner.part("right").filter(|_| target == node && owner.is(Kind::Assignment));
        (is_parameter || is_set).then(|| Self::new(node, owner, scope.range(), initial))
    }

    fn note_uses(&mut self) {
        let uses = self.node.tree.all(Kind::Name).filter(|name| name.text() == self.name);
        for name in uses.filter(|&name| self.scope.contains(&name.range().start)) {
            let is_applied_to = |node: &Node| node.range().start == name.range().start;
            let mut outer = name.ancestors().take_while(is_applied_to).peekable();
            self.is_object |=
                name.role() == "object" || outer.peek().is_some_and(|node| node.is(Kind::Member));
            let subscripts = outer.take_while(|node| node.is(Kind::Subscript)).count();
            self.dimensions = self.dimensions.max(subscripts);
            let stores = |outer: Node| outer.targets().iter().any(is_applied_to);
            self.is_changed |= name != self.node && name.ancestors().take(5).any(stores);
        }
    }

    pub fn is_visible(&self, offset: usize) -> bool {
        // A function of Python ends with its last statement, and one of C with a brace.
        self.scope.contains(&offset) || self.node.tree.is_python() && offset == self.scope.end
    }

    pub fn is_parameter(&self) -> bool {
        self.owner.grammar_name().contains("parameter")
    }

    pub fn is_field(&self) -> bool {
        self.owner.grammar_name() == "field_declaration"
    }

    /// Whether it lives for the whole run: outside every function, or `static`.
    pub fn is_global(&self) -> bool {
        let is_outside = !self.node.function().is(Kind::Function) && !self.is_field();
        self.has_modifier(&["static"]) || is_outside && !self.is_parameter()
    }

    pub fn is_number(&self) -> bool {
        self.dimensions == 0 && !self.is_object && self.holds_numbers()
    }

    pub fn holds_numbers(&self) -> bool {
        let names = "int long short char ll auto var size_t unsigned";
        self.type_name.split_whitespace().all(|word| text::lists(names, word))
    }

    pub fn is_flag(&self) -> bool {
        self.dimensions == 0
            && (self.type_name.starts_with("bool")
                || self.initial.is_some_and(|value| value.is(Kind::Boolean)))
    }

    pub fn is_constant(&self) -> bool {
        self.has_modifier(&["const", "constexpr", "final", "#define"])
    }

    /// In C and C++, the `x` on the right of `int x = x + 1` is already the new variable.
    pub fn is_set_from_itself(&self) -> bool {
        let names_itself = |value: Node| value.all(Kind::Name).any(|it| it.text() == self.name);
        self.node.tree.language.is_c_family()
            && self.is_number()
            && self.initial.is_some_and(names_itself)
    }

    fn has_modifier(&self, words: &[&str]) -> bool {
        let head = self.owner.text().split(['=', '{', '(']).next().unwrap_or("");
        head.split_whitespace().any(|word| words.contains(&word))
    }

    /// Whether one could be written by mistake for the other, and the program still run.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_untyped = |it: &Self| ["", "auto", "var"].contains(&it.type_name);
        let same_type = self.type_name == other.type_name || is_untyped(self) || is_untyped(other);
        let same_shape = (self.dimensions, self.is_object) == (other.dimensions, other.is_object)
            || self.dimensions == other.dimensions && !is_untyped(self) && !is_untyped(other);
        self.name != other.name
            && (self.is_number() && other.is_number() || same_type && same_shape)
    }
}
