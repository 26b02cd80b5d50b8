//! The variables of a program: where each can be used, and what sort of thing it holds.

use std::ops::Range;

use super::{Kind, Node, Tree};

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
}

impl<'a> Variable<'a> {
    pub fn all(tree: &'a Tree) -> Vec<Self> {
        let mut variables: Vec<Self> = Vec::new();
        for node in tree.root().descendants().filter(|n| n.is(Kind::Name) || n.is(Kind::Field)) {
            let found = if tree.is_python() { Self::assigned(node) } else { Self::declared(node) };
            variables.extend(found.filter(|new| {
                !variables.iter().any(|old| old.name == new.name && old.scope == new.scope)
            }));
        }
        for variable in &mut variables {
            variable.note_uses();
        }
        variables
    }

    fn new(
        node: Node<'a>,
        owner: Node<'a>,
        scope: Range<usize>,
        initial: Option<Node<'a>>,
    ) -> Self {
        let type_name = owner.part("type").map_or("", Node::text);
        let dimensions = type_name.matches('[').count() + type_name.matches("vector").count();
        let name = node.text();
        Self { name, node, owner, scope, type_name, initial, dimensions, is_object: false }
    }

    fn declared(node: Node<'a>) -> Option<Self> {
        let parent = node.parent()?;
        if let Some(header) = parent.parent().filter(|_| node.role() == "left") {
            // The counter of `rep(i, n)`.
            let each = header.parent().filter(|each| each.is(Kind::Loop));
            if let Some(each) =
                each.filter(|each| each.condition().is_none() && header.role() == "condition")
            {
                return Some(Self::new(node, each, each.range(), None));
            }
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
        let uses = self.node.tree.root().all(Kind::Name).filter(|name| name.text() == self.name);
        for name in uses.filter(|&name| self.scope.contains(&name.range().start)) {
            let is_applied_to = |node: &Node| node.range().start == name.range().start;
            let mut outer = name.ancestors().take_while(is_applied_to).peekable();
            self.is_object |=
                name.role() == "object" || outer.peek().is_some_and(|node| node.is(Kind::Member));
            let subscripts = outer.take_while(|node| node.is(Kind::Subscript)).count();
            self.dimensions = self.dimensions.max(subscripts);
        }
    }

    pub fn is_visible(&self, offset: usize) -> bool {
        (self.scope.start..=self.scope.end).contains(&offset)
    }

    pub fn is_parameter(&self) -> bool {
        self.owner.grammar_name().contains("parameter")
    }

    pub fn is_number(&self) -> bool {
        let words = ["int", "long", "short", "char", "ll", "auto", "var", "size_t", "unsigned"];
        self.dimensions == 0
            && !self.is_object
            && (self.type_name.is_empty() || self.type_name.split(' ').all(|w| words.contains(&w)))
    }

    pub fn is_flag(&self) -> bool {
        self.dimensions == 0
            && (self.type_name.starts_with("bool")
                || self.initial.is_some_and(|value| value.is(Kind::Boolean)))
    }

    pub fn is_constant(&self) -> bool {
        let head = self.owner.text().split('=').next().unwrap_or("");
        head.split_whitespace()
            .any(|word| ["const", "constexpr", "final", "#define"].contains(&word))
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
