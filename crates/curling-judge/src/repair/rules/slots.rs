//! What the slots of a table's new code stand for, in the program's own names.

use curling::Cell;
use itertools::{Itertools, chain};

use super::slides;
use crate::{
    source::syntax::{Kind, Node},
    trace::{CELLS, Parts},
};

/// Some code for a slot, and what choosing it adds to an edit's cost.
pub type Filling = (String, u32);

/// All that may fill a slot at `node`.
pub fn fillings<'a>(parts: &Parts<'a>, slot: &str, node: Node<'a>) -> Vec<Filling> {
    let (tree, limit) = (parts.tree, parts.problem.max_throws);
    let squares = || squares_near(parts, node).into_iter();
    let bounds = || squares().flat_map(|square| bounds(parts, square));
    let lower_bounds = || squares().filter_map(|square| on_board(parts, square, None, 0));
    let sides = parts.roles.size.iter().flatten().cloned();
    let results = parts.results.iter().map(|name| name.to_string());
    let variables = parts.variables.iter();
    let codes: Vec<String> = match slot {
        "jump" => return likely_jumps(parts, node),
        "inside" => return bounds().map(|it| (it.inside, it.cost)).collect(),
        "outside" => return bounds().map(|it| (it.outside, it.cost)).collect(),
        "touching" => return slides::touching(parts, node),
        "restart" => return slides::restarts(parts, node),
        "step" => return slides::steps(parts, node),
        "unmoved" => slides::unmoved(parts, node),
        "win" => slides::wins(parts, node),
        "not_negative" => lower_bounds().map(|it| it.inside).collect(),
        "negative" => lower_bounds().map(|it| it.outside).collect(),
        "square" => squares().map(|square| square.text().to_owned()).collect(),
        "ice" => vec![parts.spelling(Cell::Ice)],
        "block" => vec![parts.spelling(Cell::Block)],
        "start" => vec![parts.spelling(Cell::Start)],
        "goal" => vec![parts.spelling(Cell::Goal)],
        "any_cell" => CELLS.map(|cell| parts.spelling(cell)).into(),
        "width" => sides.take(1).collect(),
        "height" => sides.skip(1).collect(),
        "side" => sides.collect(),
        "limit" => vec![limit.to_string()],
        "new_limit" => {
            let is_tested = node.function().descendants().any(|it| tests_limit(parts, it));
            Vec::from_iter((!is_tested).then(|| limit.to_string()))
        }
        "count" => counts(parts, node.function()),
        "best" => results.collect(),
        "result" => {
            chain(results, [tree.dialect().truth[0].into(), "-1".into(), (limit + 1).to_string()])
                .collect()
        }
        "min" => {
            let is_known =
                ["min(", "<algorithm>", "stdc++"].iter().any(|it| tree.text.contains(it));
            Vec::from_iter(
                (is_known || !tree.language.is_c_family()).then(|| tree.dialect().min.into()),
            )
        }
        "writer" => variables
            .filter(|it| it.type_name.ends_with("Writer"))
            .map(|it| it.name.into())
            .collect(),
        "type" => {
            let board = variables.clone().find(|it| parts.boards.contains(&it.name));
            vec![board.map_or("int", |it| it.type_name.trim_end_matches(['[', ']', ' '])).into()]
        }
        _ => unreachable!("no slot is called {slot}"),
    };
    codes.into_iter().unique().map(|code| (code, 0)).collect()
}

/// The squares that the node's own statement names, or else the three that are written nearest.
pub fn squares_near<'a>(parts: &Parts<'a>, node: Node<'a>) -> Vec<Node<'a>> {
    let all = parts
        .squares
        .iter()
        .copied()
        .filter(|it| !it.is(Kind::Name) && it.function() == node.function());
    let (own, others): (Vec<_>, Vec<_>) = all.partition(|it| it.statement() == node.statement());
    let squares = if own.is_empty() { others } else { own }.into_iter();
    let squares = squares.sorted_by_key(|square| square.line().abs_diff(node.line()));
    squares.unique_by(|square| square.text()).take(3).collect()
}

/// The `continue`, `break` and `return` statements that could stand beside a statement.
pub fn jumps(statement: Node) -> Vec<String> {
    let (tree, function) = (statement.tree, statement.function());
    let outer = || statement.ancestors().take_while(|&outer| outer != function);
    let is_in_loop = outer().any(|outer| outer.is(Kind::Loop));
    let is_in_switch = outer().any(|outer| outer.grammar_name().starts_with("switch"));
    let returns = function.all(Kind::Jump).filter(|it| it.text().starts_with("return"));
    let returns = returns
        .filter(|it| it.is_pure() && it.function() == function)
        .map(Node::text)
        .unique()
        .collect_vec();
    let is_void = function.part("type").is_none_or(|it| it.text() == "void");
    let is_bare = function.is(Kind::Function) && is_void && returns.is_empty();
    let words =
        [("continue;", is_in_loop), ("break;", is_in_loop || is_in_switch), ("return;", is_bare)];
    let words = words.into_iter().filter(|it| it.1).map(|(word, _)| tree.translated(word));
    words.chain(returns.into_iter().map_into()).collect()
}

/// A slide and the loop over the boards are left by `break`, and other loops go on to their next turn.
fn likely_jumps<'a>(parts: &Parts<'a>, statement: Node<'a>) -> Vec<Filling> {
    let usual =
        match statement.enclosing(Kind::Loop).filter(|it| it.function() == statement.function()) {
            Some(each) if parts.slides.contains(&each) || parts.board_loop == Some(each) => "break",
            Some(_) => "continue",
            None => "",
        };
    let cost = |jump: &str| if jump.starts_with(usual) { 0 } else { 2 };
    jumps(statement).into_iter().take(4).map(|jump| (jump.clone(), cost(&jump))).collect()
}

/// Whether this compares something with about the limit on throws.
pub fn tests_limit(parts: &Parts, test: Node) -> bool {
    let is_limit = |value: i64| value.abs_diff(parts.problem.max_throws as i64) <= 2;
    test.is_comparison() && test.children().filter_map(|it| parts.variables.value(it)).any(is_limit)
}

/// What a function adds 1 to, but for coordinates and the counters of `for` loops.
fn counts(parts: &Parts, function: Node) -> Vec<String> {
    let sums = function.descendants().filter_map(slides::incremented);
    let is_coordinate = |count: &Node| {
        let indexes = parts.squares.iter().flat_map(|square| square.indexes());
        indexes.flat_map(Node::descendants).any(|index| index.text() == count.text())
    };
    let is_counter = |count: &Node| count.ancestors().any(|outer| outer.role() == "update");
    let counts = sums.chain(function.all(Kind::Update).flat_map(Node::parts));
    counts.filter(|it| !is_coordinate(it) && !is_counter(it)).map(|it| it.text().into()).collect()
}

/// A test that a square is on the board, and its opposite.
pub struct Bounds {
    pub inside: String,
    outside: String,
    cost: u32,
}

/// The program's own tests of this square's row and column, and then new ones.
pub fn bounds<'a>(parts: &Parts<'a>, square: Node<'a>) -> Vec<Bounds> {
    let indexes = square.indexes();
    let is_of_bounds = |test: &Node| {
        let names = |index: &Node| test.descendants().any(|it| it.text() == index.text());
        let reads = parts.squares.iter().any(|&it| test.contains(it) && !it.is(Kind::Name));
        (test.is_logical() || test.definition().is_some())
            && indexes.len() == 2
            && indexes.iter().all(names)
            && !reads
    };
    let tests =
        square.function().descendants().filter_map(Node::condition).flat_map(Node::descendants);
    let own = tests.filter(is_of_bounds).dedup_by(|outer, inner| outer.contains(*inner));
    let mut bounds = Vec::new();
    for test in own.unique_by(|test| test.text()) {
        // Either way round may mean "inside", but a chain of `||` most often means "outside".
        let mut codes = [test.text().to_owned(), test.negated()];
        codes.rotate_left(usize::from(matches!(test.sides(), Some((_, "||" | "or", _)))));
        let [inside, outside] = codes;
        bounds.push(Bounds { inside: inside.clone(), outside: outside.clone(), cost: 1 });
        bounds.push(Bounds { inside: outside, outside: inside, cost: 3 });
    }
    if let Some([width, height]) = &parts.roles.size {
        // If the size is read in the wrong order, the names mean the opposite.
        let [rows, columns] =
            if parts.roles.is_transposed { [width, height] } else { [height, width] };
        bounds.extend(on_board(parts, square, Some([rows, columns]), 2));
        bounds.extend(on_board(parts, square, Some([columns, rows]), 4));
    }
    bounds.extend(on_board(parts, square, None, 3));
    bounds.into_iter().sorted_by_key(|it| it.cost).collect()
}

/// With no `lengths`, only the top and the left edge are tested.
fn on_board(parts: &Parts, square: Node, lengths: Option<[&str; 2]>, cost: u32) -> Option<Bounds> {
    let (row, column) = square.indexes().into_iter().map(Node::text).collect_tuple()?;
    let [inside, outside] = match (lengths.is_some(), parts.roles.first_index == 1) {
        (false, false) => ["$a >= 0 && $b >= 0", "$a < 0 || $b < 0"],
        (false, true) => ["$a >= 1 && $b >= 1", "$a < 1 || $b < 1"],
        (true, false) => {
            ["$a >= 0 && $a < $c && $b >= 0 && $b < $d", "$a < 0 || $a >= $c || $b < 0 || $b >= $d"]
        }
        (true, true) => {
            ["$a >= 1 && $a <= $c && $b >= 1 && $b <= $d", "$a < 1 || $a > $c || $b < 1 || $b > $d"]
        }
    };
    let [rows, columns] = lengths.unwrap_or_default();
    let code = |template| parts.tree.code(template, &[row, column, rows, columns]);
    Some(Bounds { inside: code(inside), outside: code(outside), cost })
}
