//! The parts that any solution has, found in a tree from the [`Roles`] that a run gave.

use curling::{Cell, contest::Problem};

use super::Roles;
use crate::source::syntax::{Kind, Node, Tree, Variable, Variables, distinct};

/// The libraries' ways to put a position on a queue.
const PUSHES: [&str; 9] = [
    "push",
    "push_back",
    "emplace",
    "emplace_back",
    "append",
    "add",
    "offer",
    "addLast",
    "heappush",
];

/// One coordinate's move by one square: `nx = x + dx[i]`, or `nx += dx[i]`.
#[derive(Clone, Copy)]
pub struct Stride<'a> {
    pub target: Node<'a>,
    pub from: &'a str,
    pub delta: &'a str,
}

pub struct Parts<'a> {
    pub tree: &'a Tree,
    pub problem: Problem,
    pub roles: &'a Roles,
    pub variables: Variables<'a>,
    /// Each `target = value`, in a declaration or not.
    pub assignments: Vec<(Node<'a>, Node<'a>)>,
    /// The names of the board and of its copies.
    pub boards: Vec<&'a str>,
    /// Each use of a square: `a[y][x]`, or a variable or a call that holds one's value.
    pub squares: Vec<Node<'a>>,
    /// The row's step with the column's.
    pub steps: Vec<[Stride<'a>; 2]>,
    /// The calls that search on from a throw: recursive ones or, failing those, pushes on a queue.
    pub onward_calls: Vec<Node<'a>>,
    /// The functions in which the stone is thrown.
    pub searches: Vec<Node<'a>>,
    /// The loops that move the stone square by square.
    pub slides: Vec<Node<'a>>,
    /// The loop that answers one board after another.
    pub board_loop: Option<Node<'a>>,
}

impl<'a> Parts<'a> {
    pub fn new(tree: &'a Tree, roles: &'a Roles, problem: Problem) -> Self {
        let mut parts = Self {
            tree,
            problem,
            roles,
            variables: Variables::new(tree),
            assignments: tree.root().descendants().flat_map(Node::assignments).collect(),
            boards: Vec::new(),
            squares: Vec::new(),
            steps: steps(tree),
            onward_calls: Vec::new(),
            searches: Vec::new(),
            slides: Vec::new(),
            board_loop: None,
        };
        parts.boards = parts.find_boards();
        parts.squares = parts.find_squares();
        parts.board_loop = parts.find_board_loop();
        parts.slides = parts.find_slides();
        parts.onward_calls = parts.find_onward_calls();
        let signs = parts.slides.iter().chain(&parts.onward_calls).map(|it| it.function());
        parts.searches = distinct(signs, |function| function.index());
        parts
    }

    /// The arrays that held the input, and all that are given their contents. If the run did not
    /// get that far, any array of rows may be a board.
    fn find_boards(&self) -> Vec<&'a str> {
        let mut boards = Vec::from_iter(self.roles.boards.iter().map(String::as_str));
        let is_table = |name| {
            self.variables.iter().any(|it| {
                it.name == name
                    && it
                        .initial
                        .is_some_and(|it| it.is(Kind::List) && it.text().matches("-1").count() > 1)
            })
        };
        let grids = self.tree.root().all(Kind::Subscript).filter(|it| it.indexes().len() == 2);
        let grids = Vec::from_iter(grids.map(Node::array_name).filter(|&name| !is_table(name)));
        let is_compared = |name: &&str| self.is_compared_with_cells(name);
        if !boards.iter().any(|name| {
            self.tree
                .root()
                .all(Kind::Subscript)
                .any(|it| it.array_name() == *name && self.is_tested(it))
        }) {
            boards.extend(&grids);
        }
        boards.extend(grids.iter().copied().filter(is_compared));
        let mut flows = Vec::from_iter(
            self.assignments.iter().map(|&(target, value)| (target.array_name(), value)),
        );
        for call in self.tree.root().all(Kind::Call) {
            let parameters =
                call.definition().map(|it| self.variables.parameters(it)).unwrap_or_default();
            flows.extend(parameters.iter().map(|it| it.name).zip(call.arguments()));
        }
        let is_array =
            |name| self.tree.root().all(Kind::Subscript).any(|it| it.array_name() == name);
        while let Some(&(copy, _)) = flows.iter().find(|(name, value)| {
            let mentions = |word: Node| boards.contains(&word.text());
            !boards.contains(name) && value.descendants().any(mentions) && is_array(*name)
        }) {
            boards.push(copy);
        }
        distinct(boards, |&name| name)
    }

    /// A table of visits is compared with 0 and 1 too, but not with the goal's value.
    fn is_compared_with_cells(&self, name: &str) -> bool {
        let comparisons = self.tree.root().all(Kind::Binary).filter_map(Node::sides);
        let mut own =
            comparisons.filter(|(left, ..)| left.is(Kind::Subscript) && left.array_name() == name);
        own.any(|(.., value)| self.cell(value) == Some(Cell::Goal))
    }

    fn is_tested(&self, node: Node) -> bool {
        node.statement().and_then(Node::condition).is_some_and(|test| test.contains(node))
    }

    fn find_squares(&self) -> Vec<Node<'a>> {
        let root = self.tree.root();
        let elements = root
            .all(Kind::Subscript)
            .filter(|it| it.is_element() && self.boards.contains(&it.array_name()));
        let elements = Vec::from_iter(elements);
        let depth = elements.iter().map(|it| it.indexes().len()).max().unwrap_or(0).min(2);
        let mut squares =
            Vec::from_iter(elements.into_iter().filter(|it| it.indexes().len() >= depth));
        let holders = self
            .assignments
            .iter()
            .filter(|(target, value)| target.is(Kind::Name) && squares.contains(value));
        let holders = Vec::from_iter(holders.map(|&(target, _)| target));
        let is_held = |name: &Node| {
            holders.iter().any(|it| {
                it.text() == name.text() && it.precedes(*name) && it.function() == name.function()
            })
        };
        let getters = squares.iter().filter(|it| it.parent().is_some_and(|it| it.is(Kind::Jump)));
        let calls = Vec::from_iter(getters.flat_map(|it| it.function().callers()));
        squares.extend(root.all(Kind::Name).filter(is_held).chain(calls));
        squares
    }

    /// The places where the width is read.
    pub fn size_reads(&self) -> Vec<Node<'a>> {
        let Some([width, _]) = &self.roles.size else { return Vec::new() };
        let is_fixed = |target: &Node| {
            self.assignments.iter().any(|(it, value)| it == target && value.number().is_some())
        };
        let targets = self.tree.root().descendants().flat_map(Node::targets);
        targets.filter(|it| it.text() == width && !is_fixed(it)).collect()
    }

    fn find_board_loop(&self) -> Option<Node<'a>> {
        let mut signs = self.size_reads();
        if signs.is_empty() {
            signs.extend(self.tree.root().all(Kind::Simple).rfind(|it| it.prints()));
        }
        self.tree.root().all(Kind::Loop).find(|each| signs.iter().any(|&sign| each.reaches(sign)))
    }

    /// The innermost loops that take steps, or that test a square that moves with them.
    fn find_slides(&self) -> Vec<Node<'a>> {
        let stepping = self.steps.iter().filter(|[step, _]| step.from == step.target.text());
        let stepping = stepping.filter_map(|[step, _]| step.target.enclosing(Kind::Loop));
        let tests = self.cell_uses().into_iter().filter(|&(square, value)| {
            self.is_tested(square) && self.cell(value) != Some(Cell::Start)
        });
        let testing = tests.filter_map(|(square, _)| square.enclosing(Kind::Loop));
        let loops = distinct(stepping.chain(testing), |each| each.index());
        let is_slide = |each: &&Node<'a>| {
            let mut starts =
                self.cell_uses().into_iter().filter(|&(_, it)| self.cell(it) == Some(Cell::Start));
            let reads_board = starts.any(|(square, _)| each.contains(square))
                && !self.steps.iter().any(|[it, _]| each.contains(it.target))
                && each.all(Kind::Jump).next().is_none();
            !loops.iter().any(|&inner| inner != **each && each.contains(inner))
                && !reads_board
                && Some(**each) != self.board_loop
        };
        loops.iter().filter(is_slide).copied().collect()
    }

    fn find_onward_calls(&self) -> Vec<Node<'a>> {
        let calls = || self.tree.root().all(Kind::Call);
        let leads_back = |call: &Node| {
            call.definition()
                .is_some_and(|called| called.reaches(*call) && call.function().is(Kind::Function))
        };
        let recursive = Vec::from_iter(calls().filter(leads_back));
        let is_push = |call: &Node| {
            let is_beside = |slide: &Node| {
                call.ancestors().any(|it| {
                    it.is(Kind::Loop) && it.reaches(*slide) && Some(it) != self.board_loop
                })
            };
            PUSHES.contains(&call.callee()) && self.slides.iter().any(is_beside)
        };
        if recursive.is_empty() { calls().filter(is_push).collect() } else { recursive }
    }

    /// Each square that is compared with a value or given one, with that value.
    pub fn cell_uses(&self) -> Vec<(Node<'a>, Node<'a>)> {
        let with_value = |&square: &Node<'a>| {
            let (left, "==" | "!=" | "=", right) = square.parent()?.sides()? else { return None };
            let value = if left == square { right } else { left };
            self.variables.value(value).map(|_| (square, value))
        };
        self.squares.iter().filter_map(with_value).collect()
    }

    /// What a value means on this program's board.
    pub fn cell(&self, value: Node) -> Option<Cell> {
        let value = self.variables.value(value)?;
        let place = self.roles.cells.iter().position(|&it| it == value)?;
        Some([Cell::Ice, Cell::Block, Cell::Start, Cell::Goal][place])
    }

    /// How this program writes a cell: by a name, as a character or as a number.
    pub fn spelling(&self, cell: Cell) -> String {
        let wanted = self.roles.cells[cell as usize];
        let values = Vec::from_iter(self.cell_uses().into_iter().map(|(_, value)| value));
        // A name for the value is sought among those declared beside the ones in use.
        let siblings = values.iter().filter_map(|&it| self.variables.of(it)).flat_map(|used| {
            self.variables
                .iter()
                .filter(|it| it.node.line().abs_diff(used.node.line()) <= 3)
                .map(|it| it.node)
        });
        let enumerators = self
            .tree
            .root()
            .all(Kind::Name)
            .filter(|it| it.parent().is_some_and(|it| it.grammar_name() == "enumerator"));
        let mut known = values.iter().copied().chain(siblings).chain(enumerators);
        match known.find(|&it| self.variables.value(it) == Some(wanted)) {
            Some(value) => value.text().to_owned(),
            None if values.iter().any(|it| it.is(Kind::Boolean)) => {
                self.tree.dialect().truth[usize::from(wanted != 0)].to_owned()
            }
            None if (32..127).contains(&wanted) => format!("'{}'", char::from(wanted as u8)),
            None => wanted.to_string(),
        }
    }

    pub fn is_in_search(&self, node: Node<'a>) -> bool {
        self.searches.contains(&node.function())
    }

    pub fn is_recursive(&self, function: Node<'a>) -> bool {
        self.onward_calls.iter().any(|call| call.definition() == Some(function))
    }

    /// The numbers that the search stores to and that outlive a throw: the best count among them.
    pub fn results(&self) -> Vec<&Variable<'a>> {
        let leaves =
            |name: Node| name.statement().is_some_and(|it| it.prints() || it.is(Kind::Jump));
        let is_result = |variable: &&Variable<'a>| {
            let mut uses = self.tree.root().all(Kind::Name).filter(|it| it.text() == variable.name);
            let is_stored = |(target, _): &(Node, Node)| {
                target.text() == variable.name && *target != variable.node
            };
            variable.is_number()
                && !variable.is_parameter()
                && self.assignments.iter().any(is_stored)
                && uses.any(|name| variable.is_visible(name.range().start) && leaves(name))
        };
        self.variables.iter().filter(is_result).collect()
    }
}

fn steps(tree: &Tree) -> Vec<[Stride<'_>; 2]> {
    fn step<'a>(target: Node<'a>, from: Node<'a>, delta: Node<'a>) -> Option<Stride<'a>> {
        // In `x + k * dx[i]`, one square is `dx[i]`.
        let delta = delta.operands("*").into_iter().max_by_key(|factor| factor.text().len())?;
        let is_delta = matches!(delta.kind(), Kind::Name | Kind::Subscript | Kind::Member);
        is_delta.then(|| Stride { target, from: from.text(), delta: delta.text() })
    }
    let steps = Vec::from_iter(tree.root().descendants().flat_map(|node| match node.sides() {
        Some((target, "+=", delta)) => Vec::from_iter(step(target, target, delta)),
        _ => Vec::from_iter(node.assignments().into_iter().filter_map(|(target, value)| {
            let (from, "+", delta) = value.sides()? else { return None };
            step(target, from, delta)
        })),
    }));
    let is_pair = |[a, b]: &[Stride; 2]| {
        let repeats = |step: &Stride| step.from == step.target.text();
        a.target.text() != b.target.text()
            && repeats(a) == repeats(b)
            && a.target.enclosing(Kind::Loop) == b.target.enclosing(Kind::Loop)
            && a.target.function() == b.target.function()
    };
    steps.windows(2).map(|pair| [pair[0], pair[1]]).filter(is_pair).collect()
}
