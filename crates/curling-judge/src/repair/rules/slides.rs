//! Tests that a slide lacks: for a block, for the goal, and for a block that touches the stone.

use curling::Cell;

use super::{
    Proposals,
    edges::bounds,
    guards::{Guard, squares_in},
    siblings,
};
use crate::{
    source::{
        syntax::{Gap, Kind, Node, distinct},
        text,
    },
    trace::Parts,
};

/// The places between a slide and the call that searches on, the earliest first.
pub fn after<'a>(parts: &Parts<'a>, slide: Node<'a>) -> Vec<Gap<'a>> {
    let next = siblings(slide).into_iter().find(|&it| slide.precedes(it));
    let call = parts.onward_calls.iter().find(|it| slide.contains(**it) || slide.precedes(**it));
    let searching =
        call.and_then(|call| call.statement()).filter(|it| it.function() == slide.function());
    let breaking = searching.map(|search| {
        let earlier = siblings(search).into_iter().filter(|it| it.precedes(search)).rev();
        earlier
            .take_while(|it| matches!(it.kind(), Kind::Simple | Kind::Declaration))
            .last()
            .unwrap_or(search)
    });
    distinct(next.into_iter().chain(breaking).map(Gap::before), |gap| gap.offset())
}

/// The stone must stop at a block, and at the goal.
pub fn along_the_slide<'a>(proposals: &mut Proposals<'a>, slide: Node<'a>) {
    let parts = proposals.parts;
    let gaps = slide.body().map(Gap::all_in).unwrap_or_default();
    let squares =
        [squares_in(parts, slide), squares_in(parts, slide.block().unwrap_or(slide))].concat();
    for square in distinct(squares, |it| it.text()).into_iter().take(3) {
        let is_goal = format!("{} == {}", square.text(), parts.spelling(Cell::Goal));
        for (gap, win) in
            gaps.iter().flat_map(|&gap| wins(parts, slide).into_iter().map(move |win| (gap, win)))
        {
            proposals.insert("goal-on-the-way", 3, gap, proposals.tree.when(&is_goal, &win));
        }
        for (cell, rule) in [(Cell::Block, "stop-at-block"), (Cell::Goal, "goal-on-the-way")] {
            let guard =
                Guard::when(parts, rule, 3, &[(square.text(), "==", &parts.spelling(cell))]);
            gaps.iter().for_each(|&gap| guard.insert(proposals, gap, "break", 0));
            if let Some(test) = slide.condition() {
                proposals.widen(rule, 3, test, proposals.tree.dialect().and, &guard.go_on);
            }
        }
    }
}

/// What the search does when the stone rests on the goal, also as it would be one throw sooner.
fn wins(parts: &Parts, slide: Node) -> Vec<String> {
    let results = parts.results();
    let is_win = |test: &Node| {
        let notes = |it: Node| results.iter().any(|best| best.name == it.text());
        let is_of_goal = parts.cell_uses().iter().any(|&(square, value)| {
            test.head().any(|it| it == square) && parts.cell(value) == Some(Cell::Goal)
        });
        let is_small = test.descendants().filter(|it| it.is_statement()).count() <= 4;
        is_small
            && (is_of_goal || test.descendants().flat_map(Node::targets).any(notes))
            && !slide.contains(*test)
    };
    let Some(body) = slide.function().all(Kind::If).find(is_win).and_then(Node::body) else {
        return Vec::new();
    };
    let code = Vec::from_iter(body.statements().iter().map(|it| it.dedented()));
    let code =
        if parts.tree.is_python() { code.join("; ") } else { format!("{{ {} }}", code.join(" ")) };
    let counts = parts.onward_calls.iter().flat_map(|call| call.descendants()).filter(|it| {
        it.sides().is_some_and(|(_, sign, one)| sign == "+" && one.number() == Some(1))
    });
    let sooner = counts.filter_map(|sum| {
        Some(renamed_text(&code, &[(sum.sides()?.0.text().to_owned(), sum.text().to_owned())]))
    });
    let one = code.replace("return 0", "return 1");
    distinct(Vec::from_iter(sooner).into_iter().chain([one, code]), String::clone)
}

/// Each variable that a slide changes, with the value that it had when the slide began.
pub fn movers<'a>(parts: &Parts<'a>, slide: Node<'a>) -> Vec<(&'a str, Node<'a>)> {
    let is_turn = |it: &Node| {
        !it.ancestors().any(|it| ["init", "initializer"].contains(&it.role()) && slide.contains(it))
    };
    let changed = slide
        .descendants()
        .filter(is_turn)
        .flat_map(Node::targets)
        .filter(|it| !it.is(Kind::Subscript));
    let first_value = |name: Node<'a>| {
        let mut earlier =
            parts.assignments.iter().rev().filter(|(it, _)| it.function() == slide.function());
        let is_before = |it: &Node| it.precedes(slide) || slide.contains(*it) && !is_turn(it);
        earlier
            .find(|(it, _)| it.text() == name.text() && is_before(it))
            .map(|&(_, value)| (name.text(), value))
    };
    let counted =
        slide.part("left").zip(slide.part("right").and_then(|it| it.arguments().first().copied()));
    distinct(
        counted
            .map(|(name, start)| (name.text(), start))
            .into_iter()
            .chain(changed.filter_map(first_value)),
        |it| it.0,
    )
}

/// A throw at a block that touches the stone shows as a slide that has not moved.
pub fn touching_block<'a>(proposals: &mut Proposals<'a>, slide: Node<'a>) {
    let (parts, rule) = (proposals.parts, "touching-block");
    let movers = movers(parts, slide);
    let first =
        |name: &str| movers.iter().find(|(it, _)| *it == name).map(|(_, value)| value.text());
    let mut unmoved: Vec<Vec<(String, String)>> = Vec::new();
    let mut first_squares = Vec::new();
    for pair in parts.steps.iter().filter(|pair| slide.contains(pair[0].target)) {
        let Some(starts) = pair.iter().map(|step| first(step.from)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let each = |form: &dyn Fn(usize) -> (String, String)| vec![form(0), form(1)];
        unmoved.push(each(&|i| (pair[i].from.to_owned(), starts[i].to_owned())));
        unmoved.push(each(&|i| {
            (pair[i].target.text().to_owned(), format!("{} + {}", starts[i], pair[i].delta))
        }));
        first_squares.push(each(&|i| {
            (pair[i].target.text().to_owned(), format!("{} + {}", pair[i].from, pair[i].delta))
        }));
    }
    if unmoved.is_empty() || movers.len() > 2 {
        let is_stepped = |name| {
            parts.steps.iter().flatten().any(|it| it.target.text() == name && it.from == name)
        };
        let counters = movers.iter().filter(|(name, _)| !is_stepped(*name));
        for (name, value) in counters {
            unmoved.push(vec![((*name).to_owned(), value.text().to_owned())]);
            unmoved
                .extend(value.number().map(|it| vec![((*name).to_owned(), (it + 1).to_string())]));
        }
    }
    for pairs in unmoved {
        let guard = Guard::when(
            parts,
            rule,
            3,
            &Vec::from_iter(pairs.iter().map(|(a, b)| (&**a, "==", &**b))),
        );
        for gap in after(parts, slide) {
            guard.insert(
                proposals,
                gap,
                if slide.contains(gap.beside) { "break" } else { "continue" },
                0,
            );
        }
    }
    // The plainest way is to look at the first square before sliding, once it is known to exist.
    for square in squares_in(parts, slide).into_iter().take(2) {
        for renames in [Vec::new()].into_iter().chain(first_squares.clone()) {
            let is_block =
                format!("{} == {}", renamed(square, &renames), parts.spelling(Cell::Block));
            let inside = bounds(parts, slide.function(), square).into_iter().take(2);
            let inside = Vec::from_iter(inside.map(|guard| renamed_text(&guard.go_on, &renames)));
            let tests = inside.iter().map(|inside| (proposals.tree.both(inside, &is_block), 2));
            for (stop, cost) in Vec::from_iter([(is_block.clone(), 1)].into_iter().chain(tests)) {
                Guard { rule, cost, stop, go_on: String::new() }.insert(
                    proposals,
                    Gap::before(slide),
                    "continue",
                    0,
                );
            }
        }
    }
}

fn renamed(code: Node, renames: &[(String, String)]) -> String {
    renamed_text(code.text(), renames)
}

fn renamed_text(code: &str, renames: &[(String, String)]) -> String {
    let splices = renames
        .iter()
        .flat_map(|(old, new)| text::places(code, old).map(|place| (place, new.clone())));
    text::spliced(code, splices)
}

/// A search that calls itself once a square sets off in a loop over the directions.
pub fn square_by_square<'a>(proposals: &mut Proposals<'a>, call: Node<'a>) {
    let parts = proposals.parts;
    let (Some(each), Some(statement)) = (call.enclosing(Kind::Loop), call.statement()) else {
        return;
    };
    let Some(counter) = each.head().flat_map(Node::targets).chain(each.part("left")).next() else {
        return;
    };
    for pair in
        parts.steps.iter().filter(|pair| !parts.slides.iter().any(|it| it.contains(pair[0].target)))
    {
        let ahead = pair.map(|step| {
            let index = step.delta.split(['[', ']']).nth(1).unwrap_or_default().to_owned();
            let delta = renamed_text(step.delta, &[(index, counter.text().to_owned())]);
            (step.target.text().to_owned(), format!("{} + {delta}", step.from))
        });
        for square in squares_in(parts, pair[0].target.function()) {
            let guard = Guard::when(
                parts,
                "touching-block",
                3,
                &[(&renamed(square, &ahead), "==", &parts.spelling(Cell::Block))],
            );
            guard.insert(proposals, Gap::before(statement), "continue", 0);
        }
    }
}
