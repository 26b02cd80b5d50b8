//! Inserts the statements of `insertions.table`, which every solution needs and learners leave out.

use curling::Cell;
use itertools::{Itertools, chain};

use super::{Proposals, table::rows};
use crate::{
    source::syntax::{Change, Edit, Gap, Kind, Node},
    trace::Parts,
};

pub(super) fn propose(proposals: &mut Proposals) {
    let parts = proposals.parts;
    for row in rows(include_str!("insertions.table"), parts.tree) {
        for gap in gaps(parts, row.place).into_iter().unique() {
            for (code, cost) in row.codes(parts, gap.beside, &[]) {
                let pieces = [gap, Gap::after(gap.beside)].into_iter().zip(code.split(" ... "));
                let changes = pieces.map(|(gap, code)| Change::Insert(gap, code.to_owned()));
                proposals.add(Edit::new(row.rule, cost, changes));
            }
        }
    }
}

/// What each place is.
fn gaps<'a>(parts: &Parts<'a>, place: &str) -> Vec<Gap<'a>> {
    let tree = parts.tree;
    let slides = parts.slides.iter().copied().filter(|slide| slide.is_statement());
    let in_slides = slides.clone().filter_map(Node::body).flat_map(Gap::all_in);
    let before_searches = parts.search_statements().map(Gap::before);
    let (mains, functions): (Vec<_>, Vec<_>) =
        tree.all(Kind::Function).partition(|it| it.is_main());
    let cases = tree.all(Kind::Block).filter(|block| block.text().starts_with("case"));
    match place {
        "after-size" => Vec::from_iter(after_size(parts)),
        "entry" => parts.search_calls.iter().flat_map(|&call| entries(parts, call)).collect(),
        "before-slide" => slides.map(Gap::before).collect(),
        "in-slide" => in_slides.collect(),
        "after-slide" => slides.flat_map(|slide| after_slide(parts, slide)).collect(),
        "near-slide" => chain!(in_slides, before_searches, slides.map(Gap::after)).collect(),
        "before-search" => before_searches.collect(),
        "before-read" => parts.squares.iter().filter_map(|&it| before_read(parts, it)).collect(),
        "start-found" => parts.squares_with(Cell::Start).filter_map(start_found).collect(),
        "branch-end" => {
            chain(tree.all(Kind::If).filter_map(Node::body), cases).filter_map(end).collect()
        }
        "board-end" => Vec::from_iter(parts.board_loop.and_then(Node::body).and_then(end)),
        "main-end" => mains.into_iter().filter_map(open_end).collect(),
        "open-end" => functions.into_iter().filter_map(open_end).collect(),
        _ => unreachable!("no place is called {place}"),
    }
}

/// After a block's last statement, if that can be reached.
fn end(block: Node) -> Option<Gap> {
    block.statements().pop().filter(|last| !last.is(Kind::Jump)).map(Gap::after)
}

/// The end of a function that should have returned a value by then.
fn open_end(function: Node) -> Option<Gap> {
    let gives_value = function.all(Kind::Jump).any(|jump| !jump.parts().is_empty());
    let needs_value = function.part("type").map_or(gives_value, |it| it.text() != "void");
    end(function.body().filter(|_| needs_value)?)
}

/// Where a board's width and height have just been read.
fn after_size<'a>(parts: &Parts<'a>) -> Option<Gap<'a>> {
    let (statements, [_, height]) =
        (parts.board_loop?.body_statements(), parts.roles.size.as_ref()?);
    let reads = |it: &&Node| it.descendants().flat_map(Node::targets).any(|it| it.text() == height);
    let read = statements.iter().find(reads).copied();
    read.map(Gap::after).or(statements.first().copied().map(Gap::before))
}

/// Where the search begins on a position: at the top of a recursive function, or before a loop.
fn entries<'a>(parts: &Parts<'a>, call: Node<'a>) -> Vec<Gap<'a>> {
    let function = call.function();
    if parts.is_recursive(function) {
        // Python's `global` and `nonlocal` must come first.
        let runs =
            |it: &Node| !matches!(it.grammar_name(), "global_statement" | "nonlocal_statement");
        return Vec::from_iter(function.body_statements().into_iter().find(runs).map(Gap::before));
    }
    let loops = call
        .ancestors()
        .filter(|&it| it.is(Kind::Loop) && it.is_statement() && function.contains(it));
    loops.map(Gap::before).collect()
}

/// Straight after a slide, and just before the statements that break the block and search on.
fn after_slide<'a>(parts: &Parts<'a>, slide: Node<'a>) -> impl Iterator<Item = Gap<'a>> {
    let search = parts.search_statements().find(|&it| slide.contains(it) || slide.precedes(it));
    let breaking = search.filter(|it| it.function() == slide.function()).map(|search| {
        let earlier = search.siblings().into_iter().filter(|it| it.precedes(search)).rev();
        let plain = earlier.take_while(|it| matches!(it.kind(), Kind::Simple | Kind::Declaration));
        plain.last().unwrap_or(search)
    });
    chain(slide.following().next(), breaking).map(Gap::before)
}

fn before_read<'a>(parts: &Parts<'a>, square: Node<'a>) -> Option<Gap<'a>> {
    let statement = square.statement().filter(|_| parts.is_in_search(square))?;
    let is_tested = statement.condition().is_some_and(|test| test.contains(square));
    (is_tested || statement.is(Kind::Declaration) || square.role() == "right")
        .then(|| Gap::before(statement))
}

/// In the branch that has found the start, before any search that it begins.
fn start_found(square: Node) -> Option<Gap> {
    let branch = square.enclosing(Kind::If)?.body_statements();
    let last = branch.into_iter().rfind(|statement| !statement.is(Kind::Jump))?;
    Some(if last.all(Kind::Call).next().is_some() { Gap::before(last) } else { Gap::after(last) })
}
