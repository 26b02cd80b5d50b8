//! A rule of the game that is never tested. The test is written with the program's own names.

use curling::Cell;

use super::{Proposals, jumps, siblings};
use crate::{
    source::syntax::{Change, Edit, Gap, Kind, Node, distinct},
    trace::Parts,
};

/// A reason to go no further, and its opposite.
struct Guard {
    rule: &'static str,
    cost: u32,
    stop: String,
    go_on: String,
}

impl Guard {
    /// Stops unless all of `tests` hold. Each is a left side, an operator and a right side.
    fn unless(parts: &Parts, rule: &'static str, cost: u32, tests: &[(&str, &str, &str)]) -> Self {
        let opposites = [("==", "!="), ("!=", "=="), ("<", ">="), (">=", "<"), ("<=", ">")];
        let opposite =
            |own| opposites.iter().find(|&&(it, _)| it == own).map_or(own, |&(_, it)| it);
        let stop = tests.iter().map(|&(a, operator, b)| format!("{a} {} {b}", opposite(operator)));
        let go_on = tests.iter().map(|(a, operator, b)| format!("{a} {operator} {b}"));
        let dialect = parts.tree.dialect();
        Self {
            rule,
            cost,
            stop: Vec::from_iter(stop).join(dialect.or),
            go_on: Vec::from_iter(go_on).join(dialect.and),
        }
    }

    fn when(parts: &Parts, rule: &'static str, cost: u32, tests: &[(&str, &str, &str)]) -> Self {
        let Self { stop, go_on, .. } = Self::unless(parts, rule, cost, tests);
        Self { rule, cost, stop: go_on, go_on: stop }
    }

    /// `if (stop) jump;`, where `usual` is the likeliest jump.
    fn insert<'a>(&self, proposals: &mut Proposals<'a>, gap: Gap<'a>, usual: &str, extra: u32) {
        let jumps = jumps(gap.beside);
        let has_usual = jumps.iter().any(|jump| jump.starts_with(usual));
        for (place, jump) in jumps.iter().enumerate().take(4) {
            let is_usual = if has_usual { jump.starts_with(usual) } else { place == 0 };
            let cost = self.cost + extra + if is_usual { 0 } else { 3 };
            proposals.insert(self.rule, cost, gap, proposals.tree.when(&self.stop, jump));
        }
    }

    /// Adds the test in front of those that an `if` or a loop makes already.
    fn join<'a>(&self, proposals: &mut Proposals<'a>, statement: Node<'a>, extra: u32) {
        let (tree, Some(test)) = (proposals.tree, statement.condition()) else { return };
        let body = statement.body().map(Node::statements).unwrap_or_default();
        let code = match statement.is(Kind::If)
            && body.iter().all(|it| it.is(Kind::Jump) && it.parts().is_empty())
        {
            true => format!("{}{}{}", self.stop, tree.dialect().or, test.text()),
            false if proposals.parts.variables.value(test) == Some(1) => self.go_on.clone(),
            false => tree.both(&self.go_on, test.text()),
        };
        proposals.replace(self.rule, self.cost + extra, test, code);
    }
}

pub fn propose(proposals: &mut Proposals) {
    let parts = proposals.parts;
    for &slide in parts.slides.iter().filter(|slide| slide.is_statement()) {
        along_the_slide(proposals, slide);
        touching_block(proposals, slide);
    }
    for &function in &parts.searches {
        edges(proposals, function);
        limits(proposals, function);
    }
    for call in parts
        .onward_calls
        .iter()
        .filter(|_| parts.slides.iter().all(|it| it.all(Kind::Loop).count() == 1))
    {
        square_by_square(proposals, *call);
    }
    terminator(proposals);
}

fn squares_in<'a>(parts: &Parts<'a>, code: Node) -> Vec<Node<'a>> {
    let own = parts.squares.iter().copied().filter(|it| code.contains(*it) && !it.is(Kind::Name));
    distinct(own, |it| it.text())
}

/// The places between a slide and the call that searches on, the earliest first.
fn after<'a>(parts: &Parts<'a>, slide: Node<'a>) -> Vec<Gap<'a>> {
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
fn along_the_slide<'a>(proposals: &mut Proposals<'a>, slide: Node<'a>) {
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
fn touching_block<'a>(proposals: &mut Proposals<'a>, slide: Node<'a>) {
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
    use crate::source::text;
    let splices = renames
        .iter()
        .flat_map(|(old, new)| text::places(code, old).map(|place| (place, new.clone())));
    text::spliced(code, splices)
}

/// A search that calls itself once a square sets off in a loop over the directions.
fn square_by_square<'a>(proposals: &mut Proposals<'a>, call: Node<'a>) {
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

/// Ways to test that a square is on the board: the program's own, and then new ones.
fn bounds(parts: &Parts, function: Node, square: Node) -> Vec<Guard> {
    let [row, column] = Vec::from_iter(square.indexes().into_iter().map(Node::text))[..] else {
        return Vec::new();
    };
    let mut guards = Vec::new();
    let is_bound = |test: &Node| {
        let names = |index| test.descendants().any(|it| it.text() == index);
        (test.is_logical() || test.definition().is_some())
            && names(row)
            && names(column)
            && squares_in(parts, *test).is_empty()
    };
    let tests = function.descendants().filter_map(Node::condition).flat_map(Node::descendants);
    let mut own = Vec::from_iter(tests.filter(is_bound));
    own.dedup_by(|inner, outer| outer.contains(*inner));
    for test in distinct(own, |test| test.text()) {
        let (holds, fails) = (test.text().to_owned(), test.negated());
        let says_outside =
            test.sides().is_some_and(|(_, joint, _)| joint == parts.tree.dialect().or.trim());
        guards.push((
            says_outside,
            Guard { rule: "edge", cost: 1, stop: fails.clone(), go_on: holds.clone() },
        ));
        guards.push((!says_outside, Guard { rule: "edge", cost: 1, stop: holds, go_on: fails }));
    }
    guards.sort_by_key(|&(is_unlikely, _)| is_unlikely);
    let mut guards = Vec::from_iter(
        guards
            .into_iter()
            .map(|(is_unlikely, it)| Guard { cost: 1 + 2 * u32::from(is_unlikely), ..it }),
    );
    let (first, below) = if parts.roles.first_index == 1 { ("1", "<=") } else { ("0", "<") };
    if let Some([width, height]) = &parts.roles.size {
        // If the size is read in the wrong order, the names mean the opposite.
        for (is_other_way, cost) in [(false, 2), (true, 4)] {
            let [rows, columns] = if parts.roles.is_transposed == is_other_way {
                [height, width]
            } else {
                [width, height]
            };
            let tests = [
                (row, ">=", first),
                (row, below, rows),
                (column, ">=", first),
                (column, below, columns),
            ];
            guards.push(Guard::unless(parts, "edge", cost, &tests));
        }
    }
    let rule = lower_edge(parts);
    guards.push(Guard::unless(
        parts,
        rule,
        if rule == "edge" { 3 } else { 1 },
        &[(row, ">=", first), (column, ">=", first)],
    ));
    guards
}

/// The rule for a missing test of the top and left edges.
fn lower_edge(parts: &Parts) -> &'static str {
    if parts.tree.is_python() && parts.roles.first_index == 0 { "negative-index" } else { "edge" }
}

/// A square is read, or the stone goes on from it, although it may be off the board.
fn edges<'a>(proposals: &mut Proposals<'a>, function: Node<'a>) {
    let parts = proposals.parts;
    for &square in parts.squares.iter().filter(|it| it.function() == function) {
        let Some(statement) = square.statement().filter(|it| {
            it.condition().is_some_and(|it| it.contains(square))
                || it.is(Kind::Declaration)
                || it.is(Kind::Simple) && square.role() == "right"
        }) else {
            continue;
        };
        let slide =
            parts.slides.iter().copied().find(|it| it.contains(square) && it.is_statement());
        for guard in bounds(parts, function, square) {
            guard.join(proposals, statement, 1);
            let is_inside = slide.is_some_and(|it| it != statement);
            guard.insert(
                proposals,
                Gap::before(statement),
                if is_inside { "break" } else { "continue" },
                1,
            );
            let Some((slide, gap)) = slide.and_then(|it| Some((it, *after(parts, it).first()?)))
            else {
                continue;
            };
            guard.insert(
                proposals,
                gap,
                if slide.contains(gap.beside) { "break" } else { "continue" },
                0,
            );
            // A slide with no test of the edge needs two: one that ends it, and one after it.
            if let (Some(test), Some(jump), true) =
                (slide.condition(), jumps(slide).first(), slide == statement)
            {
                let tree = proposals.tree;
                let changes = [
                    Change::Replace(test, tree.both(&guard.go_on, test.text())),
                    Change::Insert(gap, tree.when(&guard.stop, jump)),
                ];
                proposals.add(Edit::new(guard.rule, guard.cost + 2, changes));
            }
        }
    }
    // One edge of the board is tested, and not the opposite one.
    let dialect = proposals.tree.dialect();
    let sizes = Vec::from_iter(parts.roles.size.iter().flatten());
    for test in proposals.nodes(Kind::Binary).into_iter().filter(|it| function.reaches(*it)) {
        let Some((index, operator @ ("<" | "<=" | ">" | ">="), bound)) = test.sides() else {
            continue;
        };
        let is_length = ["len(", ".size()", ".length"].iter().any(|it| bound.text().contains(it));
        let is_upper = is_length || sizes.iter().any(|size| *size == bound.text());
        let is_inside = is_upper == operator.starts_with('<');
        let (first, below) = if parts.roles.first_index == 1 { ("1", "<=") } else { ("0", "<") };
        let others = match is_upper {
            true => vec![(index.text(), ">=", first)],
            false => sizes.iter().map(|size| (index.text(), below, size.as_str())).collect(),
        };
        for other in
            others.into_iter().filter(|_| is_upper || matches!(bound.number(), Some(0 | 1)))
        {
            let Guard { stop, go_on, .. } = Guard::unless(parts, "edge", 0, &[other]);
            let (joint, more) = if is_inside { (dialect.and, go_on) } else { (dialect.or, stop) };
            if !test
                .statement()
                .is_some_and(|it| it.text().replace(' ', "").contains(&more.replace(' ', "")))
            {
                proposals.widen(
                    if is_upper { lower_edge(parts) } else { "edge" },
                    2,
                    test,
                    joint,
                    &more,
                );
            }
        }
    }
}

/// The limit on throws, and the cut-off at the best count so far.
fn limits<'a>(proposals: &mut Proposals<'a>, function: Node<'a>) {
    let parts = proposals.parts;
    let sums = function.all(Kind::Binary).filter_map(|sum| {
        sum.sides().filter(|(_, sign, one)| *sign == "+" && one.number() == Some(1))
    });
    let counts =
        sums.map(|(count, ..)| count).chain(function.all(Kind::Update).flat_map(Node::parts));
    let is_coordinate = |count: &Node| {
        parts
            .squares
            .iter()
            .flat_map(|it| it.indexes())
            .any(|index| index.descendants().any(|it| it.text() == count.text()))
    };
    let is_counter = |count: &Node| {
        count
            .ancestors()
            .any(|it| it.is(Kind::Loop) && it.part("update").is_some_and(|it| it.contains(*count)))
    };
    for count in
        distinct(counts.filter(|it| !is_coordinate(it) && !is_counter(it)), |count| count.text())
    {
        let first = function.body().and_then(|it| {
            it.statements()
                .into_iter()
                .find(|it| it.parts().is_empty() || !it.grammar_name().ends_with("al_statement"))
        });
        let loops = count
            .ancestors()
            .filter(|it| it.is(Kind::Loop) && it.is_statement() && function.contains(*it));
        let places =
            if parts.is_recursive(function) { Vec::from_iter(first) } else { loops.collect() };
        let limit = proposals.max_throws().to_string();
        let mut guards =
            Vec::from([("<", "missing-limit"), ("<=", "missing-limit")].map(|(within, rule)| {
                Guard::unless(parts, rule, 2, &[(count.text(), within, &limit)])
            }));
        guards.extend(
            parts
                .results()
                .iter()
                .map(|best| Guard::unless(parts, "cut-off", 5, &[(count.text(), "<", best.name)])),
        );
        for (guard, &place) in
            guards.iter().flat_map(|guard| places.iter().map(move |place| (guard, place)))
        {
            guard.insert(
                proposals,
                Gap::before(place),
                if Some(place) == first { "return" } else { "continue" },
                0,
            );
        }
    }
}

/// The `0 0` that ends the input.
fn terminator(proposals: &mut Proposals) {
    let parts = proposals.parts;
    let (Some(each), Some([width, height])) = (parts.board_loop, &parts.roles.size) else { return };
    let statements = each.body().map(Node::statements).unwrap_or_default();
    let reads_size = |statement: &Node| {
        statement.descendants().flat_map(Node::targets).any(|it| it.text() == height)
    };
    let gap = match statements.iter().position(reads_size) {
        Some(place) => Some(Gap::after(statements[place])),
        None => statements.first().copied().map(Gap::before),
    };
    let guard = Guard::when(parts, "terminator", 1, &[(width, "==", "0"), (height, "==", "0")]);
    gap.into_iter().for_each(|gap| guard.insert(proposals, gap, "break", 0));
}
