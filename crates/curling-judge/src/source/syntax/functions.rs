//! Functions, calls, and what a statement writes to.

use super::{Kind, Node};

/// The libraries' ways to print.
const PRINTERS: [&str; 8] =
    ["cout", "printf", "fprintf", "puts", "putchar", "print", "println", "write"];

impl<'a> Node<'a> {
    /// The name of a function, or of the variable that holds a lambda.
    pub fn function_name(self) -> &'a str {
        let mut name = match self.parent() {
            Some(holder) if self.grammar_name() == "lambda_expression" => holder,
            _ => self,
        };
        while let Some(inner) = name.part("declarator").or(name.part("name")) {
            name = inner;
        }
        if name == self { "" } else { name.text() }
    }

    pub fn is_main(self) -> bool {
        self.is(Kind::Function) && ["main", "_tmain"].contains(&self.function_name())
    }

    /// The program's own function that this call runs.
    pub fn definition(self) -> Option<Self> {
        let name = Some(self).filter(|call| call.is(Kind::Call))?.callee();
        let mut functions = self.tree.all(Kind::Function);
        functions.find(|function| !name.is_empty() && function.function_name() == name)
    }

    /// The calls of this function.
    pub fn callers(self) -> impl Iterator<Item = Self> {
        let name = Some(self).filter(|it| it.is(Kind::Function)).map(Self::function_name);
        self.tree.all(Kind::Call).filter(move |call| Some(call.callee()) == name)
    }

    /// Whether this holds `other`, or calls a function that does.
    pub fn reaches(self, other: Self) -> bool {
        let direct = |call: Self| self.contains(call);
        self.contains(other)
            || (other.function().callers())
                .any(|call| direct(call) || call.function().callers().any(direct))
    }

    pub fn prints(self) -> bool {
        let is_word = |node: &Self| matches!(node.kind(), Kind::Name | Kind::Field);
        self.grammar_name() == "print_statement"
            || self.descendants().filter(is_word).any(|word| PRINTERS.contains(&word.text()))
    }

    /// All of a statement but the statements inside it: the head of an `if` or a loop.
    pub fn head(self) -> impl Iterator<Item = Self> {
        let is_own = move |node: &Self| {
            node.statement() == Some(self)
                && node.function() == self.function()
                && node.enclosing(Kind::Block).is_none_or(|block| !self.contains(block))
        };
        self.descendants().filter(is_own)
    }

    /// What this very node stores to: the `a[i]` of `a[i] = 0`, `a[i]++`, `&a[i]` or `in >> a[i]`.
    pub fn targets(self) -> Vec<Self> {
        let is_passed = self.parent().is_some_and(|parent| parent.is(Kind::Arguments));
        let target = match (self.kind(), self.sides()) {
            (Kind::Assignment, _) => self.part("left"),
            (Kind::Update, _) => self.parts().pop(),
            (Kind::Unary, _) if is_passed && self.text().starts_with('&') => self.parts().pop(),
            (Kind::Binary, Some((_, ">>", right))) if self.is_input_chain() => Some(right),
            _ if self.grammar_name().ends_with("_declarator") && self.part("value").is_some() => {
                self.descendants().find(|it| it.is(Kind::Name))
            }
            _ => None,
        };
        target.map(Self::unpacked).unwrap_or_default()
    }

    /// A shift is part of a sum or a value, while reading stands alone or is tested.
    fn is_input_chain(self) -> bool {
        let first = self.operands(">>")[0].text();
        self.tree.language.is_c_family() && (first.ends_with("in") || first.starts_with("in"))
    }

    /// The names in `a, (b, c)`, or else this alone.
    pub fn unpacked(self) -> Vec<Self> {
        match self.kind() {
            Kind::List => self.parts().into_iter().flat_map(Self::unpacked).collect(),
            _ => vec![self.bare()],
        }
    }

    /// Each `target = value` that this very node makes, in a declaration or not.
    pub fn assignments(self) -> Vec<(Self, Self)> {
        match (self.sides(), self.part("value")) {
            (Some((left, "=", right)), _) if left.is(Kind::List) && right.is(Kind::List) => {
                left.parts().into_iter().zip(right.parts()).collect()
            }
            (Some((target, "=", value)), _) => vec![(target, value)],
            (_, Some(value)) if self.grammar_name().ends_with("_declarator") => {
                self.targets().into_iter().map(|target| (target, value)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// `grid` in `grid[y][x]`, in `node.grid[y]` and in `node.grid`.
    pub fn array_name(self) -> &'a str {
        match (self.kind(), &self.parts()[..]) {
            (Kind::Subscript, [array, ..]) | (Kind::Member, [.., array]) => array.array_name(),
            _ => self.text(),
        }
    }

    /// The `y` and `x` of `grid[y][x]`.
    pub fn indexes(self) -> Vec<Self> {
        match self.parts()[..] {
            [array, index] if self.is(Kind::Subscript) => {
                let is_list = index.grammar_name() == "subscript_argument_list";
                let own = if is_list { index.parts() } else { vec![index] };
                [array.indexes(), own].concat()
            }
            _ => Vec::new(),
        }
    }

    /// Whether this is a whole `grid[y][x]`, and not the `grid[y]` inside one.
    pub fn is_element(self) -> bool {
        let is_indexed = |outer: Self| outer.is(Kind::Subscript) && outer.parts()[0] == self;
        self.is(Kind::Subscript) && !self.parent().is_some_and(is_indexed)
    }

    /// Whether working this out twice is the same as once.
    pub fn is_pure(self) -> bool {
        !self
            .descendants()
            .any(|it| matches!(it.kind(), Kind::Call | Kind::Update | Kind::Assignment))
    }
}
