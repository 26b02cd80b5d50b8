//! The parts that any solution of this problem has, as far as they can be recognised.

use super::{Kind, Node, Tree, Variable};

/// Methods that add a position to a queue, and that take one from it.
const PUSHES: [&str; 8] =
    ["push", "push_back", "emplace", "emplace_back", "append", "add", "offer", "addLast"];

pub struct Outline<'a> {
    pub tree: &'a Tree,
    pub variables: Vec<Variable<'a>>,
    /// Each `target = value`, in a declaration or not.
    pub settings: Vec<(Node<'a>, Node<'a>)>,
    pub steps: Vec<Step<'a>>,
    /// Looks at a square, as the `a[y][x]` of `a[y][x] == 1`, each with the value beside it.
    pub squares: Vec<(Node<'a>, Node<'a>)>,
    /// The calls that search on from a throw: recursive ones or, failing those, pushes.
    pub onward_calls: Vec<Node<'a>>,
}

/// One coordinate's move by one square: `nx = x + dx[i]`, or `nx += dx[i]`.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub target: Node<'a>,
    pub from: &'a str,
    pub delta: &'a str,
}

impl<'a> Outline<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let settings = Vec::from_iter(tree.root().descendants().flat_map(settings));
        let mut steps = Vec::from_iter(settings.iter().filter_map(|&(target, value)| {
            let (from, "+", delta) = value.sides()? else { return None };
            Step::new(target, from, delta)
        }));
        steps.extend(tree.root().all(Kind::Assignment).filter_map(|assignment| {
            let (target, "+=", delta) = assignment.sides()? else { return None };
            Step::new(target, target, delta)
        }));
        steps.sort_by_key(|step| step.target.range().start);
        let squares = tree.root().descendants().filter_map(square).collect();
        let (variables, onward_calls) = (Variable::all(tree), onward_calls(tree));
        Self { tree, variables, settings, steps, squares, onward_calls }
    }

    /// The variable that `name` means at a place: the innermost of that name.
    pub fn variable(&self, name: &str, offset: usize) -> Option<&Variable<'a>> {
        let visible = self.variables.iter().filter(|it| it.name == name && it.is_visible(offset));
        visible.min_by_key(|variable| variable.scope.len())
    }

    /// The value of a number, of a digit in quotes, or of a name that begins as one.
    pub fn value(&self, node: Node) -> Option<i64> {
        let initial = || self.variable(node.text(), node.range().start)?.initial?.number();
        let counted = || {
            let mut names = self.tree.root().descendants();
            let name =
                names.find(|n| n.grammar_name() == "enumerator" && n.text() == node.text())?;
            Some(name.parent()?.parts().iter().position(|&other| other == name)? as i64)
        };
        node.number().or_else(initial).or_else(counted)
    }

    /// How this program writes ice (0), a block (1), the start (2) or the goal (3).
    pub fn symbol(&self, value: i64) -> String {
        let mut values = self.squares.iter().map(|&(_, value)| value);
        if let Some(known) = values.clone().find(|&node| self.value(node) == Some(value)) {
            return known.text().to_owned();
        }
        let quoted = values.find(|node| node.is(Kind::Text) && node.number().is_some());
        let quote = quoted.map_or("", |node| &node.text()[..1]);
        format!("{quote}{value}{quote}")
    }

    /// The row's step with the column's.
    pub fn step_pairs(&self) -> impl Iterator<Item = [Step<'a>; 2]> {
        let pairs = self.steps.windows(2).map(|pair| [pair[0], pair[1]]);
        pairs.filter(|[a, b]| {
            a.delta != b.delta
                && a.is_repeated() == b.is_repeated()
                && a.target.enclosing(Kind::Loop) == b.target.enclosing(Kind::Loop)
        })
    }

    /// The functions in which the stone is thrown.
    pub fn throwing_functions(&self) -> Vec<Node<'a>> {
        let signs = self.steps.iter().map(|step| step.target).chain(self.onward_calls.clone());
        distinct(signs.map(Node::function), |function| function.range())
    }

    /// The loops that move the stone square by square: the innermost that look at the board.
    pub fn slides(&self) -> Vec<Node<'a>> {
        let functions = self.throwing_functions();
        let signs = self.steps.iter().map(|step| step.target);
        let signs = signs.chain(self.squares.iter().map(|&(square, _)| square));
        let loops = distinct(signs.filter_map(|sign| sign.enclosing(Kind::Loop)), |l| l.range());
        let is_slide = |each: &&Node<'a>| {
            functions.contains(&each.function())
                && !loops.iter().any(|&inner| inner != **each && each.contains(inner))
                && !reads_input(**each)
        };
        loops.iter().filter(is_slide).copied().collect()
    }

    /// The loop that answers one board after another.
    pub fn board_loop(&self) -> Option<Node<'a>> {
        let called = |each: Node<'a>| each.all(Kind::Call).filter_map(|call| definition(call));
        let outermost =
            self.tree.root().all(Kind::Loop).filter(|l| l.enclosing(Kind::Loop).is_none());
        let candidates = outermost.filter(|&each| {
            each.grammar_name() != "for_statement" || each.part("update").is_none() || prints(each)
        });
        let score = |&each: &Node<'a>| {
            let reads = reads_input(each) || called(each).any(reads_input);
            (prints(each) || called(each).any(prints), reads, each.text().len())
        };
        candidates.max_by_key(score)
    }

    /// The names that limit a counting loop and are not constants: the height and the width.
    pub fn sizes(&self) -> Vec<&'a str> {
        let limits = self.tree.root().descendants().filter_map(|node| match node.kind() {
            Kind::Loop if node.grammar_name() == "for_statement" => {
                Some(node.condition()?.sides()?.2)
            }
            Kind::Loop if node.condition().is_none() => {
                node.part("condition")?.all(Kind::Name).last()
            }
            Kind::Call if node.callee() == "range" => node.all(Kind::Name).last(),
            _ => None,
        });
        let is_size = |name: &Node| {
            name.is(Kind::Name)
                && self.variable(name.text(), name.range().start).is_some_and(|it| {
                    it.is_number() && it.initial.is_none_or(|value| value.number().is_none())
                })
        };
        distinct(limits.filter(is_size).map(Node::text), |&name| name)
    }
}

impl<'a> Step<'a> {
    fn new(target: Node<'a>, from: Node<'a>, delta: Node<'a>) -> Option<Self> {
        let is_delta = matches!(delta.kind(), Kind::Name | Kind::Subscript | Kind::Member)
            || delta.sides().is_some_and(|(_, operator, _)| operator == "*");
        is_delta.then(|| Self { target, from: from.text(), delta: delta.text() })
    }

    pub fn name(self) -> &'a str {
        self.target.text()
    }

    /// Whether it goes on from its own last value.
    pub fn is_repeated(self) -> bool {
        self.from == self.name()
    }
}

/// The first item for each key.
pub fn distinct<T, K: PartialEq>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut kept: Vec<T> = Vec::new();
    for item in items {
        if kept.iter().all(|old| key(old) != key(&item)) {
            kept.push(item);
        }
    }
    kept
}

fn settings<'a>(node: Node<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    match (node.sides(), node.part("declarator").or(node.part("name")), node.part("value")) {
        (Some((left, "=", right)), ..) if left.is(Kind::List) && right.is(Kind::List) => {
            left.parts().into_iter().zip(right.parts()).collect()
        }
        (Some((target, "=", value)), ..) => vec![(target, value)],
        (_, Some(target), Some(value)) if node.grammar_name().ends_with("_declarator") => {
            vec![(target, value)]
        }
        _ => Vec::new(),
    }
}

fn square<'a>(node: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
    let (left, operator @ ("==" | "!=" | "="), right) = node.sides()? else { return None };
    let is_value = |node: Node| {
        node.number().is_some()
            || node.is(Kind::Text)
            || node.is(Kind::Name) && node.text().chars().all(|c| !c.is_lowercase())
    };
    let is_square =
        |node: Node| node.is(Kind::Subscript) || operator != "=" && definition(node).is_some();
    [(left, right), (right, left)].into_iter().find(|&(a, b)| is_square(a) && is_value(b))
}

/// The program's own function that a call runs.
pub fn definition(call: Node) -> Option<Node> {
    let name = Some(call).filter(|call| call.is(Kind::Call))?.callee();
    call.tree.root().all(Kind::Function).find(|&function| function_name(function) == Some(name))
}

fn function_name<'a>(function: Node<'a>) -> Option<&'a str> {
    let mut name = match function.grammar_name() {
        "lambda_expression" => function.parent()?,
        _ => function,
    };
    while let Some(inner) = name.part("declarator").or(name.part("name")) {
        name = inner;
    }
    Some(name.text())
}

fn onward_calls(tree: &Tree) -> Vec<Node<'_>> {
    let leads_back = |&call: &Node| {
        let Some(called) = definition(call) else { return false };
        let home = call.function();
        called == home || called.all(Kind::Call).any(|inner| definition(inner) == Some(home))
    };
    let calls = || tree.root().all(Kind::Call);
    let recursive: Vec<_> = calls().filter(leads_back).collect();
    let is_push = |call: &Node| {
        PUSHES.contains(&call.callee())
            && call.ancestors().filter(|n| n.is(Kind::Loop)).count() > 1
            && !reads_input(*call)
    };
    if recursive.is_empty() { calls().filter(is_push).collect() } else { recursive }
}

fn mentions(node: Node, words: &[&str]) -> bool {
    node.descendants()
        .any(|n| matches!(n.kind(), Kind::Name | Kind::Field) && words.contains(&n.text()))
}

pub fn reads_input(node: Node) -> bool {
    let words =
        ["cin", "scanf", "scanf_s", "getchar", "input", "raw_input", "readline", "readLine"];
    mentions(node, &words) || mentions(node, &["nextInt", "nextToken", "parseInt", "split"])
}

pub fn prints(node: Node) -> bool {
    mentions(node, &["cout", "printf", "puts", "print", "println", "write"])
}
