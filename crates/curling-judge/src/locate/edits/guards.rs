//! A rule of the game that is never tested. The test is written with the program's own names.

use std::iter;

use super::{Cost, Edits, Purpose, conditions::widen, list::Slot, statements::jumps};
use crate::locate::syntax::{Kind, Node, Outline, definition, distinct, reads_input};

/// A reason to go no further, and its opposite.
struct Test {
    stop: String,
    go_on: String,
    cost: Cost,
}

impl Test {
    /// A stop when all of `parts` hold, each a left side, an operator and a right side.
    fn all(outline: &Outline, parts: &[(&str, &str, &str)], cost: Cost) -> Self {
        let opposite = |operator| match operator {
            "==" => "!=",
            "!=" => "==",
            "<" => ">=",
            ">=" => "<",
            ">" => "<=",
            _ => ">",
        };
        let stop = parts.iter().map(|(a, operator, b)| format!("{a} {operator} {b}"));
        let go_on = parts.iter().map(|&(a, operator, b)| format!("{a} {} {b}", opposite(operator)));
        let stop = Vec::from_iter(stop).join(outline.tree.and());
        Self { stop, go_on: Vec::from_iter(go_on).join(outline.tree.or()), cost }
    }

    fn opposite(self) -> Self {
        Self { stop: self.go_on, go_on: self.stop, cost: self.cost }
    }
}

pub fn propose(edits: &mut Edits) {
    let outline = edits.outline;
    for function in outline.throwing_functions() {
        let tests = [squares, unmoved, edges].into_iter().flat_map(|find| find(outline, function));
        let tests = distinct(tests, |test| test.stop.clone());
        let slots = slots(outline, function);
        for test in &tests {
            slots.iter().for_each(|&(slot, cost)| guard(edits, slot, &test.stop, test.cost + cost));
            join(edits, function, test);
        }
        touching(edits, function);
        limit(edits, function);
    }
    terminator(edits);
}

fn guard(edits: &mut Edits, slot: Slot, stop: &str, cost: Cost) {
    let is_in_slide = edits
        .outline
        .slides()
        .iter()
        .any(|&slide| slide != slot.beside && slide.contains(slot.beside));
    for (place, jump) in jumps(slot).iter().enumerate().take(3) {
        // The usual way out of a slide is `break`, and out of a direction `continue`.
        let extra = if place == usize::from(is_in_slide) { 0 } else { 3 };
        edits.add(slot, &slot.beside.tree.when(stop, jump), Purpose::Guard, (cost + extra).min(9));
    }
}

/// Adds a test to those that the function makes already.
fn join(edits: &mut Edits, function: Node, test: &Test) {
    let tree = function.tree;
    for holder in function.descendants().filter(|it| !reads_input(*it)) {
        let Some(condition) = holder.condition() else { continue };
        let statements = holder.body().map(Node::statements).unwrap_or_default();
        if holder.is(Kind::If) && statements.iter().all(|it| it.is(Kind::Jump)) {
            widen(edits, condition, tree.or(), &test.stop, test.cost + 1);
        } else if holder.is(Kind::If) || edits.outline.slides().contains(&holder) {
            edits.replace(condition, tree.both(condition.text(), &test.go_on), test.cost + 2);
            edits.replace(condition, tree.both(&test.go_on, condition.text()), test.cost + 3);
        }
    }
}

/// Around the slide, in it, before a square is tested, and before the block is broken.
fn slots<'a>(outline: &Outline<'a>, function: Node<'a>) -> Vec<(Slot<'a>, Cost)> {
    let mut slots = Vec::new();
    for slide in
        outline.slides().into_iter().filter(|it| it.function() == function && it.is_statement())
    {
        // The line to blame is the one that goes on without the test.
        let siblings = slide.parent().map(Node::statements).unwrap_or_default();
        let next = siblings.into_iter().find(|&it| slide.precedes(it));
        let after = next.map_or(Slot::after(slide), Slot::before);
        slots.extend([(Slot::before(slide), 0), (after, 0)]);
        slots.extend(
            slide.body().map(Slot::all_in).unwrap_or_default().into_iter().map(|slot| (slot, 1)),
        );
    }
    let looks = outline.squares.iter().filter(|(square, _)| square.function() == function);
    let tests = looks.filter_map(|(square, _)| square.statement()).filter(|it| it.is(Kind::If));
    slots.extend(tests.map(|test| (Slot::before(test), 2)));
    let searches = outline.onward_calls.iter().filter(|call| call.function() == function);
    for search in searches.filter_map(|call| call.statement()) {
        let siblings = search.parent().map(Node::statements).unwrap_or_default();
        let earlier = siblings.into_iter().filter(|it| it.precedes(search)).rev();
        let first =
            earlier.take_while(|it| matches!(it.kind(), Kind::Simple | Kind::Declaration)).last();
        slots.push((Slot::before(first.unwrap_or(search)), 1));
    }
    slots
}

/// A block or the goal, on a square that the function looks at or on the one after the stone's.
fn squares(outline: &Outline, function: Node) -> Vec<Test> {
    let looks = looks(outline, function).into_iter();
    let texts = Vec::from_iter(looks.flat_map(|square| here_and_ahead(outline, square)));
    let tests = [("==", 1, 2), ("==", 3, 3), ("!=", 1, 4), ("!=", 0, 6)];
    let pairs = texts.iter().flat_map(|text| tests.map(|test| (text, test)));
    pairs
        .map(|(square, (operator, value, cost))| {
            Test::all(outline, &[(square, operator, &outline.symbol(value))], cost)
        })
        .collect()
}

fn looks<'a>(outline: &Outline<'a>, function: Node) -> Vec<Node<'a>> {
    let squares = outline.squares.iter().map(|&(square, _)| square);
    distinct(squares.filter(|it| it.function().range() == function.range()), |it| it.text())
}

/// The text of `code`, and then the same about the square after the stone's, for each pair of steps.
fn here_and_ahead(outline: &Outline, code: Node) -> Vec<String> {
    let ahead = outline.step_pairs().map(|pair| {
        let changes = code.all(Kind::Name).filter_map(|name| {
            let step = pair.iter().find(|step| step.name() == name.text())?;
            let parent = name.parent()?;
            let from = origin(outline, step.from, step.target);
            (!parent.is(Kind::Binary) || parent.is_comparison())
                .then(|| (name, format!("{from} + {}", step.delta)))
        });
        code.text_with(&Vec::from_iter(changes))
    });
    iter::once(code.text().to_owned()).chain(ahead).collect()
}

/// A block that touches the stone, where that square may be off the board and so must not be read.
fn touching(edits: &mut Edits, function: Node) {
    let (outline, tree) = (edits.outline, edits.outline.tree);
    let slides = outline.slides().into_iter();
    for slide in slides.filter(|it| it.function() == function && it.is_statement()) {
        let slot = Slot::before(slide);
        let Some(jump) = jumps(slot).into_iter().next() else { continue };
        for (bound, square) in bounds(function)
            .into_iter()
            .flat_map(|bound| looks(outline, function).into_iter().map(move |it| (bound, it)))
        {
            let forms = here_and_ahead(outline, bound).into_iter();
            for (bound, square) in forms.zip(here_and_ahead(outline, square)) {
                let is_block = format!("{square} == {}", outline.symbol(1));
                for inside in [tree.not(&format!("({bound})")), bound] {
                    let stop = tree.both(&inside, &is_block);
                    edits.add(slot, &tree.when(&stop, &jump), Purpose::Guard, 3);
                }
            }
        }
    }
}

/// Where a coordinate began: the `x` of `nx = x` or of `nx = x + dx[i]`.
fn origin<'a>(outline: &Outline<'a>, name: &'a str, before: Node) -> &'a str {
    let first = outline.settings.iter().find(|(target, _)| {
        target.text() == name && target.function().range() == before.function().range()
    });
    first.map_or(name, |&(_, value)| value.sides().map_or(value, |(left, ..)| left).text())
}

/// A throw that has not moved the stone, which means that the block touches it.
fn unmoved(outline: &Outline, function: Node) -> Vec<Test> {
    let mut tests = Vec::new();
    let pairs = outline.step_pairs().map(|pair| pair.to_vec());
    for steps in pairs.filter(|steps| steps[0].target.function().range() == function.range()) {
        let start = |place: usize| {
            origin(
                outline,
                origin(outline, steps[place].name(), steps[place].target),
                steps[place].target,
            )
        };
        for (shift, names) in [
            (false, [0, 1].map(|i| steps[i].name())),
            (true, [0, 1].map(|i| steps[i].name())),
            (false, [0, 1].map(|i| steps[i].from)),
        ] {
            let here = [0, 1].map(|i| {
                if shift {
                    format!("{} - {}", names[i], steps[i].delta)
                } else {
                    names[i].to_owned()
                }
            });
            if names[0] != start(0) {
                tests.push(Test::all(
                    outline,
                    &[(&here[0], "==", start(0)), (&here[1], "==", start(1))],
                    3,
                ));
            }
        }
    }
    let locals =
        outline.variables.iter().filter(|it| it.node.function().range() == function.range());
    for counter in locals.filter(|it| it.node.enclosing(Kind::Loop).is_some() || it.is_flag()) {
        if counter.is_flag() {
            let not = outline.tree.not(counter.name);
            tests.push(Test { stop: not.clone(), go_on: counter.name.to_owned(), cost: 3 });
            tests.push(Test { stop: counter.name.to_owned(), go_on: not, cost: 3 });
        } else if counter.initial.is_some_and(|value| value.number().is_some())
            || counter.owner.is(Kind::Loop)
        {
            tests.extend(
                ["0", "1"].map(|value| Test::all(outline, &[(counter.name, "==", value)], 4)),
            );
        }
    }
    tests
}

/// The parts of a function's conditions that may test whether a square is on the board.
fn bounds(function: Node) -> Vec<Node> {
    let is_bound = |part: &Node| {
        let reads_no_square = |it: Node| it.parts().iter().all(|inner| !inner.is(Kind::Subscript));
        part.all(Kind::Subscript).all(reads_no_square)
            && (part.is_logical()
                || definition(*part).is_some()
                || part.is(Kind::Binary) && part.parts().len() == 3)
    };
    let conditions = function.descendants().filter_map(Node::condition);
    let mut bounds: Vec<_> = conditions.flat_map(Node::descendants).filter(is_bound).collect();
    bounds.dedup_by(|inner, outer| outer.contains(*inner));
    distinct(bounds, |bound| bound.text())
}

/// The stone has left the board.
fn edges(outline: &Outline, function: Node) -> Vec<Test> {
    let tree = outline.tree;
    let mut tests = Vec::new();
    // The program may know the test, and make it in only one of the places that need it.
    for bound in bounds(function) {
        let test = || Test { stop: bound.negated(), go_on: bound.text().to_owned(), cost: 1 };
        tests.extend([test(), Test { cost: 4, ..test().opposite() }]);
    }
    let sizes = outline.sizes();
    let pairs =
        outline.step_pairs().filter(|pair| pair[0].target.function().range() == function.range());
    for [a, b] in distinct(pairs.map(|pair| pair.map(|step| step.name())), |&names| names) {
        tests.push(Test::all(outline, &[(a, ">=", "0"), (b, ">=", "0")], 3).opposite());
        for pair in sizes.windows(2).take(2) {
            for (first, second) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                for (least, below) in [("0", "<"), ("1", "<=")] {
                    let inside =
                        [(a, ">=", least), (a, below, first), (b, ">=", least), (b, below, second)];
                    tests.push(Test::all(outline, &inside, 4).opposite());
                }
            }
        }
        let calls = tree
            .root()
            .all(Kind::Call)
            .filter(|it| it.arguments().len() == 2 && definition(*it).is_some());
        for helper in distinct(calls.map(Node::callee), |&name| name) {
            let call = format!("{helper}({a}, {b})");
            tests.push(Test { stop: tree.not(&call), go_on: call, cost: 3 });
        }
    }
    tests
}

/// The limit on throws, which is tested where a search begins or where it goes on.
fn limit(edits: &mut Edits, function: Node) {
    let outline = edits.outline;
    let counts = function.all(Kind::Binary).filter_map(|sum| match sum.sides()? {
        (count, "+", one) if one.number() == Some(1) => Some(count),
        _ => None,
    });
    let counts = counts.chain(function.all(Kind::Update).flat_map(Node::parts));
    let is_throws = |count: &Node| {
        outline
            .variable(count.text(), count.range().start)
            .is_none_or(|it| !it.owner.parent().is_some_and(|p| p.is(Kind::Loop)))
    };
    for count in distinct(counts.filter(is_throws), |count| count.text()) {
        let loops = count
            .ancestors()
            .filter(|it| it.is(Kind::Loop) && it.is_statement() && function.contains(*it));
        let first = function.body().and_then(|body| {
            body.statements().into_iter().find(|it| !it.text().starts_with("global"))
        });
        for slot in first.into_iter().chain(loops).map(Slot::before) {
            for operator in [">=", ">"] {
                let stop = format!("{} {operator} {}", count.text(), edits.max_throws);
                for jump in jumps(slot) {
                    edits.add(slot, &outline.tree.when(&stop, &jump), Purpose::Guard, 2);
                }
            }
        }
    }
}

/// The `0 0` that ends the input.
fn terminator(edits: &mut Edits) {
    let Some(each) = edits.outline.board_loop() else { return };
    let tree = each.tree;
    for size in edits.outline.sizes().into_iter().take(2) {
        for slot in each.body().map(Slot::all_in).unwrap_or_default().into_iter().take(5) {
            edits.add(
                slot,
                &tree.when(&format!("{size} == 0"), &tree.statement("break")),
                Purpose::Guard,
                3,
            );
        }
    }
}
