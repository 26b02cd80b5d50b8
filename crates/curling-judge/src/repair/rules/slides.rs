//! The slots that speak of a slide: where it began, how it moves, and how it wins.

use curling::Cell;
use itertools::{Itertools, chain, iproduct};

use super::slots::{Filling, bounds, squares_near};
use crate::{
    source::{
        syntax::{Kind, Node},
        text,
    },
    trace::{Parts, Stride},
};

/// The slide that a statement is in, or comes after.
fn slide_of<'a>(parts: &Parts<'a>, statement: Node<'a>) -> Option<Node<'a>> {
    let slides = parts.slides.iter().copied().filter(|it| it.function() == statement.function());
    slides.filter(|slide| slide.index() <= statement.index()).max_by_key(|slide| slide.index())
}

/// The `n` of `n + 1`.
pub fn incremented(sum: Node) -> Option<Node> {
    sum.sides().filter(|(_, sign, one)| *sign == "+" && one.number() == Some(1)).map(|it| it.0)
}

fn renamed(code: &str, renames: &[(&str, String)]) -> String {
    let splices =
        renames.iter().flat_map(|(old, new)| text::places(code, old).map(|it| (it, new.clone())));
    text::spliced(code, splices)
}

/// Each variable that a slide changes, with the value that it had when the slide began.
fn movers<'a>(parts: &Parts<'a>, slide: Node<'a>) -> Vec<(&'a str, Node<'a>)> {
    let is_set_up = |node: Node| {
        node.precedes(slide)
            || node.ancestors().any(|it| it.role().starts_with("init") && slide.contains(it))
    };
    let first_value = |name: Node<'a>| {
        let is_same = |it: Node| it.text() == name.text() && it.function() == slide.function();
        let (_, value) = parts.assignments.iter().rfind(|it| is_same(it.0) && is_set_up(it.0))?;
        Some((name.text(), *value))
    };
    let changed = slide.descendants().filter(|&it| !is_set_up(it)).flat_map(Node::targets);
    // Python's `for i in range(start, end)`.
    let start = slide.part("right").and_then(|range| range.arguments().into_iter().next());
    let counter = slide.part("left").map(Node::text).zip(start);
    let changed = changed.filter(|target| !target.is(Kind::Subscript)).filter_map(first_value);
    chain(counter, changed).unique_by(|it| it.0).collect()
}

/// Tests that the slide before `node` has got no further than its first square.
pub fn unmoved<'a>(parts: &Parts<'a>, node: Node<'a>) -> Vec<String> {
    let Some(slide) = slide_of(parts, node) else { return Vec::new() };
    let movers = movers(parts, slide);
    let start = |stride: Stride| Some(movers.iter().find(|it| it.0 == stride.from)?.1.text());
    let mut tests = Vec::new();
    for &[a, b] in parts.strides.iter().filter(|pair| slide.contains(pair[0].target)) {
        let Some((start_a, start_b)) = start(a).zip(start(b)) else { continue };
        let both = |values: [&str; 4]| parts.tree.code("$a == $b && $c == $d", &values);
        let ahead = [format!("{start_a} + {}", a.delta), format!("{start_b} + {}", b.delta)];
        tests.push(both([a.from, start_a, b.from, start_b]));
        tests.push(both([a.target.text(), &ahead[0], b.target.text(), &ahead[1]]));
    }
    if tests.is_empty() || movers.len() > 2 {
        let is_coordinate =
            |name| parts.strides.iter().flatten().any(|it| it.repeats() && it.from == name);
        for (counter, first) in movers.iter().filter(|it| !is_coordinate(it.0)) {
            tests.push(format!("{counter} == {}", first.text()));
            tests.extend(first.number().map(|first| format!("{counter} == {}", first + 1)));
        }
    }
    tests
}

/// Tests that the square beside the stone is a block. `node` is a slide, or the call with which a
/// search that recurses once a square sets off.
pub fn touching<'a>(parts: &Parts<'a>, node: Node<'a>) -> Vec<Filling> {
    let directions = node.enclosing(Kind::Loop);
    let direction =
        directions.and_then(|it| it.head().flat_map(Node::targets).chain(it.part("left")).next());
    let ahead = |stride: Stride<'a>| {
        let index = stride.delta.split(['[', ']']).nth(1).filter(|_| !node.contains(stride.target));
        let renames = Vec::from_iter(index.zip(direction.map(|it| it.text().to_owned())));
        (stride.target.text(), format!("{} + {}", stride.from, renamed(stride.delta, &renames)))
    };
    let is_slide = parts.slides.contains(&node);
    let is_own = |stride: Node| {
        if is_slide {
            node.contains(stride)
        } else {
            !parts.slides.iter().any(|it| it.contains(stride))
        }
    };
    let own = parts
        .strides
        .iter()
        .filter(|pair| is_own(pair[0].target))
        .map(|pair| pair.map(ahead).to_vec());
    let mut tests = Vec::new();
    for (renames, square) in
        iproduct!(chain(is_slide.then(Vec::new), own), squares_near(parts, node))
    {
        let is_block =
            format!("{} == {}", renamed(square.text(), &renames), parts.spelling(Cell::Block));
        let insides =
            bounds(parts, square).into_iter().take(2).map(|it| renamed(&it.inside, &renames));
        tests.extend(insides.map(|inside| (parts.tree.both(&inside, &is_block), 1)));
        tests.push((is_block, 0));
    }
    tests
}

/// What the search does when the stone rests on the goal, also as it would be one throw sooner.
pub fn wins<'a>(parts: &Parts<'a>, node: Node<'a>) -> Vec<String> {
    let is_win = |branch: &Node<'a>| {
        let tests_goal = parts.squares_with(Cell::Goal).any(|it| it.statement() == Some(*branch));
        let mut targets = branch.descendants().flat_map(Node::targets);
        let is_small = branch.descendants().filter(|it| it.is_statement()).count() <= 4;
        is_small
            && !parts.slides.iter().any(|slide| slide.contains(*branch))
            && (tests_goal || targets.any(|target| parts.results.contains(&target.text())))
    };
    let Some(win) = node.function().all(Kind::If).find(is_win) else { return Vec::new() };
    let mut statements = win.body_statements().into_iter().map(Node::dedented);
    let code = if parts.tree.is_python() {
        statements.join("; ")
    } else {
        format!("{{ {} }}", statements.join(" "))
    };
    let sums = parts.search_calls.iter().flat_map(|call| call.descendants());
    let sooner = sums
        .filter_map(|sum| Some(renamed(&code, &[(incremented(sum)?.text(), sum.text().into())])));
    chain(sooner, [code.replace("return 0", "return 1"), code.clone()]).collect()
}

/// Statements that put the stone back before a slide, where that is done only once for all slides.
pub fn restarts<'a>(parts: &Parts<'a>, slide: Node<'a>) -> Vec<Filling> {
    let is_elsewhere = |&(_, first): &(&str, Node<'a>)| {
        first.statement().and_then(Node::block) != slide.block() && !slide.contains(first)
    };
    let movers = movers(parts, slide).into_iter().filter(is_elsewhere);
    let statements =
        movers.map(|(name, first)| parts.tree.assignment(name, first.text())).collect_vec();
    let groups = (1..=statements.len()).flat_map(|size| statements.windows(size));
    groups.map(|group| (group.join("\n"), u32::from(group.len() != 2))).collect()
}

/// Statements that move the stone on or back, or note that it has moved.
pub fn steps<'a>(parts: &Parts<'a>, node: Node<'a>) -> Vec<Filling> {
    let tree = parts.tree;
    let pairs = parts.strides.iter().filter(|pair| pair[0].target.function() == node.function());
    let groups = pairs.flat_map(|pair| [&pair[..], &pair[..1], &pair[1..]]);
    let moves = iproduct!(groups, ["$a += $b;", "$a -= $b;"]).map(|(strides, template)| {
        let mut each = strides.iter().map(|it| tree.code(template, &[it.target.text(), it.delta]));
        (each.join("\n"), u32::from(strides.len() == 1))
    });
    // A count of the squares passed, or a flag that the stone has moved, may never be set.
    let locals = parts.variables.iter().filter(|it| it.node.function() == node.function());
    let idle = locals.filter(|it| !it.is_constant() && parts.variables.value(it.node).is_some());
    let notes = idle.map(|it| match it.is_flag() {
        true => (tree.assignment(it.name, tree.dialect().truth[1]), 0),
        false => (tree.code("$a += 1;", &[it.name]), 0),
    });
    chain(moves, notes).unique().collect()
}
