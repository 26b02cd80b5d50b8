//! The parts that any solution has, found in a tree from the [`Roles`] that a run gave.

use curling::{Cell, contest::Problem};
use itertools::{Itertools, chain};

use super::Roles;
use crate::source::{
    syntax::{Kind, Node, Tree, Variable, Variables},
    text,
};

/// In the order of their numbers in the input.
pub const CELLS: [Cell; 4] = [Cell::Ice, Cell::Block, Cell::Start, Cell::Goal];
/// The libraries' ways to put a position on a queue.
const PUSHES: &str = "push push_back emplace emplace_back append add offer addLast heappush";

/// One coordinate's move by one square: `nx = x + dx[i]`, or `nx += dx[i]`.
#[derive(Clone, Copy)]
pub struct Stride<'a> {
    pub target: Node<'a>,
    pub from: &'a str,
    pub delta: &'a str,
}

impl Stride<'_> {
    /// Whether it moves on from its own last value, as in a slide.
    pub fn repeats(&self) -> bool {
        self.from == self.target.text()
    }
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
    /// Each square that is compared with a constant or given one, with that constant.
    pub cell_uses: Vec<(Node<'a>, Node<'a>)>,
    /// The places where the width is read.
    pub size_reads: Vec<Node<'a>>,
    /// The loop that answers one board after another.
    pub board_loop: Option<Node<'a>>,
    /// The row's stride with the column's.
    pub strides: Vec<[Stride<'a>; 2]>,
    /// The loops that move the stone square by square.
    pub slides: Vec<Node<'a>>,
    /// The calls that search on after a throw: recursive calls, or else pushes on a queue.
    pub search_calls: Vec<Node<'a>>,
    /// The functions in which the stone is thrown.
    pub searches: Vec<Node<'a>>,
    /// The numbers that are stored to, and then printed or returned: the best count among them.
    pub results: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    /// Each part is found from those before it.
    pub fn new(tree: &'a Tree, roles: &'a Roles, problem: Problem) -> Self {
        let mut parts = Self {
            tree,
            problem,
            roles,
            variables: Variables::new(tree),
            assignments: tree.nodes().flat_map(Node::assignments).collect(),
            boards: Vec::new(),
            squares: Vec::new(),
            cell_uses: Vec::new(),
            size_reads: Vec::new(),
            board_loop: None,
            strides: strides(tree),
            slides: Vec::new(),
            search_calls: Vec::new(),
            searches: Vec::new(),
            results: Vec::new(),
        };
        parts.boards = parts.find_boards();
        parts.squares = parts.find_squares();
        parts.cell_uses = parts.squares.iter().filter_map(|&it| parts.cell_use(it)).collect();
        parts.size_reads = parts.find_size_reads();
        parts.board_loop = parts.find_board_loop();
        parts.slides = parts.find_slides();
        parts.search_calls = parts.find_search_calls();
        let signs = chain(&parts.slides, &parts.search_calls);
        parts.searches = signs.map(|sign| sign.function()).unique().collect();
        let results = parts.variables.iter().filter(|variable| parts.is_result(variable));
        parts.results = results.map(|variable| variable.name).unique().collect();
        parts
    }

    /// The arrays that held the input, and all that are given their contents. If the run did not
    /// get that far, any array of rows but a table of directions may be a board.
    fn find_boards(&self) -> Vec<&'a str> {
        let mut boards = self.roles.boards.iter().map(String::as_str).collect_vec();
        let elements = || self.tree.all(Kind::Subscript);
        let is_known = elements().any(|it| boards.contains(&it.array_name()) && is_tested(it));
        let is_table = |&(name, value): &(Node, Node), grid: &str| {
            name.text() == grid && value.is(Kind::List) && value.text().matches("-1").count() > 1
        };
        // A table of visits is compared with 0 and 1 too, but not with the goal's value.
        let holds_goal = |element: Node<'a>| {
            self.cell_use(element).is_some_and(|(_, value)| self.cell(value) == Some(Cell::Goal))
        };
        let grids =
            elements().filter(|&it| it.indexes().len() == 2 && (!is_known || holds_goal(it)));
        let grids = grids.map(Node::array_name);
        boards.extend(grids.filter(|grid| !self.assignments.iter().any(|it| is_table(it, grid))));

        let mut flows = self.assignments.iter().map(|it| (it.0.array_name(), it.1)).collect_vec();
        for (call, called) in
            self.tree.all(Kind::Call).filter_map(|it| Some((it, it.definition()?)))
        {
            flows.extend(
                self.variables.parameters(called).iter().map(|it| it.name).zip(call.arguments()),
            );
        }
        flows.retain(|(name, _)| elements().any(|element| element.array_name() == *name));
        while let Some(&(copy, _)) = flows.iter().find(|(name, value)| {
            !boards.contains(name) && value.descendants().any(|word| boards.contains(&word.text()))
        }) {
            boards.push(copy);
        }
        boards.into_iter().unique().collect()
    }

    fn find_squares(&self) -> Vec<Node<'a>> {
        let is_of_board = |it: &Node| it.is_element() && self.boards.contains(&it.array_name());
        let elements = self.tree.nodes().filter(is_of_board);
        let elements = elements.max_set_by_key(|element| element.indexes().len().min(2));
        let is_holder = |name: &Node<'a>| {
            self.assignments.iter().any(|&(target, value)| {
                let is_set = target.text() == name.text() && target.function() == name.function();
                is_set && target.precedes(*name) && elements.contains(&value)
            })
        };
        let returned = elements.iter().filter(|element| element.is_child_of(Kind::Jump));
        let calls = returned.flat_map(|element| element.function().callers());
        chain!(elements.clone(), self.tree.all(Kind::Name).filter(is_holder), calls).collect()
    }

    fn cell_use(&self, square: Node<'a>) -> Option<(Node<'a>, Node<'a>)> {
        let (left, "==" | "!=" | "=", right) = square.parent()?.sides()? else { return None };
        let value = if left == square { right } else { left };
        self.variables.value(value).map(|_| (square, value))
    }

    fn find_size_reads(&self) -> Vec<Node<'a>> {
        let Some([width, _]) = &self.roles.size else { return Vec::new() };
        let is_fixed =
            |target| self.assignments.iter().any(|it| it.0 == target && it.1.number().is_some());
        let targets = self.tree.nodes().flat_map(Node::targets);
        targets.filter(|&target| target.text() == width && !is_fixed(target)).collect()
    }

    fn find_board_loop(&self) -> Option<Node<'a>> {
        let mut signs = self.size_reads.clone();
        if signs.is_empty() {
            signs.extend(self.tree.all(Kind::Simple).rfind(|statement| statement.prints()));
        }
        self.tree.all(Kind::Loop).find(|each| signs.iter().any(|&sign| each.reaches(sign)))
    }

    /// The innermost loops that take strides or test squares, but for those that read the board.
    fn find_slides(&self) -> Vec<Node<'a>> {
        let is_start = |&&(_, value): &&(Node, Node)| self.cell(value) == Some(Cell::Start);
        let moves = self.strides.iter().filter(|pair| pair[0].repeats()).map(|pair| pair[0].target);
        let tests =
            self.cell_uses.iter().filter(|it| is_tested(it.0) && !is_start(it)).map(|it| it.0);
        let loops =
            chain(moves, tests).filter_map(|it| it.enclosing(Kind::Loop)).unique().collect_vec();
        let is_slide = |&each: &Node<'a>| {
            let reads_board = self.squares_with(Cell::Start).any(|square| each.contains(square))
                && !self.strides.iter().any(|pair| each.contains(pair[0].target))
                && each.all(Kind::Jump).next().is_none();
            let is_innermost = !loops.iter().any(|&inner| inner != each && each.contains(inner));
            is_innermost && !reads_board && Some(each) != self.board_loop
        };
        loops.iter().copied().filter(is_slide).collect()
    }

    fn find_search_calls(&self) -> Vec<Node<'a>> {
        let leads_back = |&call: &Node| {
            call.function().is(Kind::Function)
                && call.definition().is_some_and(|it| it.reaches(call))
        };
        let is_push = |call: &Node<'a>| {
            let mut loops =
                call.ancestors().filter(|&it| it.is(Kind::Loop) && Some(it) != self.board_loop);
            text::lists(PUSHES, call.callee())
                && loops.any(|each| self.slides.iter().any(|&slide| each.reaches(slide)))
        };
        let recursive = self.tree.all(Kind::Call).filter(leads_back).collect_vec();
        if recursive.is_empty() {
            self.tree.all(Kind::Call).filter(is_push).collect()
        } else {
            recursive
        }
    }

    fn is_result(&self, variable: &Variable<'a>) -> bool {
        let is_own = |name: Node| name.text() == variable.name;
        let leaves =
            |name: Node| name.statement().is_some_and(|it| it.prints() || it.is(Kind::Jump));
        let mut uses = self.tree.all(Kind::Name).filter(|&name| is_own(name));
        variable.is_number()
            && !variable.is_parameter()
            && self.assignments.iter().any(|&(target, _)| is_own(target) && target != variable.node)
            && uses.any(|name| variable.is_visible(name.range().start) && leaves(name))
    }

    /// What a value means on this program's board.
    pub fn cell(&self, value: Node) -> Option<Cell> {
        let value = self.variables.value(value)?;
        CELLS.into_iter().find(|&cell| self.roles.cells[cell as usize] == value)
    }

    /// The squares that are compared with `cell`, or given it.
    pub fn squares_with(&self, cell: Cell) -> impl Iterator<Item = Node<'a>> {
        self.cell_uses.iter().filter(move |it| self.cell(it.1) == Some(cell)).map(|it| it.0)
    }

    /// How this program writes a cell: by a name, as a character or as a number.
    pub fn spelling(&self, cell: Cell) -> String {
        let wanted = self.roles.cells[cell as usize];
        let values = || self.cell_uses.iter().map(|&(_, value)| value);
        // A name for the value is sought among those declared beside the ones in use.
        let neighbours = values().filter_map(|value| self.variables.of(value)).flat_map(|used| {
            let names = self.variables.iter().map(|variable| variable.node);
            names.filter(|name| name.line().abs_diff(used.node.line()) <= 3)
        });
        let enumerators = self.tree.nodes().filter(|it| it.grammar_name() == "enumerator");
        let mut known = chain!(values(), neighbours, enumerators.filter_map(|it| it.part("name")));
        match known.find(|&value| self.variables.value(value) == Some(wanted)) {
            Some(value) => value.text().to_owned(),
            None if values().any(|value| value.is(Kind::Boolean)) => {
                self.tree.dialect().truth[usize::from(wanted != 0)].to_owned()
            }
            None if (32..127).contains(&wanted) => format!("'{}'", char::from(wanted as u8)),
            None => wanted.to_string(),
        }
    }

    pub fn is_size(&self, name: &str) -> bool {
        self.roles.size.iter().flatten().any(|side| side == name)
    }

    pub fn is_in_search(&self, node: Node<'a>) -> bool {
        self.searches.contains(&node.function())
    }

    pub fn is_recursive(&self, function: Node<'a>) -> bool {
        self.search_calls.iter().any(|call| call.definition() == Some(function))
    }

    /// The statements that hold the [`search_calls`](Self::search_calls).
    pub fn search_statements(&self) -> impl Iterator<Item = Node<'a>> {
        self.search_calls.iter().filter_map(|call| call.statement())
    }
}

fn is_tested(node: Node) -> bool {
    node.statement().and_then(Node::condition).is_some_and(|test| test.contains(node))
}

fn strides<'a>(tree: &'a Tree) -> Vec<[Stride<'a>; 2]> {
    let stride = |target: Node<'a>, from: Node<'a>, delta: Node<'a>| {
        // In `x + k * dx[i]`, one square is `dx[i]`.
        let delta = delta.operands("*").into_iter().max_by_key(|factor| factor.text().len())?;
        let is_delta = matches!(delta.kind(), Kind::Name | Kind::Subscript | Kind::Member);
        is_delta.then(|| Stride { target, from: from.text(), delta: delta.text() })
    };
    let of_sum = |(target, value): (Node<'a>, Node<'a>)| match value.sides()? {
        (from, "+", delta) => stride(target, from, delta),
        _ => None,
    };
    let strides = tree.nodes().flat_map(|node| match node.sides() {
        Some((target, "+=", delta)) => Vec::from_iter(stride(target, target, delta)),
        _ => node.assignments().into_iter().filter_map(of_sum).collect(),
    });
    let home =
        |it: &Stride<'a>| (it.repeats(), it.target.enclosing(Kind::Loop), it.target.function());
    let is_pair =
        |[a, b]: &[Stride<'a>; 2]| a.target.text() != b.target.text() && home(a) == home(b);
    strides.tuple_windows().map(|(a, b)| [a, b]).filter(is_pair).collect()
}
