//! A rule of the game that is never tested. The test is written with the program's own names.

use super::{
    Proposals,
    edges::edges,
    jumps,
    slides::{along_the_slide, square_by_square, touching_block},
};
use crate::{
    source::syntax::{Gap, Kind, Node, distinct},
    trace::Parts,
};

/// A reason to go no further, and its opposite.
pub struct Guard {
    pub rule: &'static str,
    pub cost: u32,
    pub stop: String,
    pub go_on: String,
}

impl Guard {
    /// Stops unless all of `tests` hold. Each is a left side, an operator and a right side.
    pub fn unless(
        parts: &Parts,
        rule: &'static str,
        cost: u32,
        tests: &[(&str, &str, &str)],
    ) -> Self {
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

    pub fn when(
        parts: &Parts,
        rule: &'static str,
        cost: u32,
        tests: &[(&str, &str, &str)],
    ) -> Self {
        let Self { stop, go_on, .. } = Self::unless(parts, rule, cost, tests);
        Self { rule, cost, stop: go_on, go_on: stop }
    }

    /// `if (stop) jump;`, where `usual` is the likeliest jump.
    pub fn insert<'a>(&self, proposals: &mut Proposals<'a>, gap: Gap<'a>, usual: &str, extra: u32) {
        let jumps = jumps(gap.beside);
        let has_usual = jumps.iter().any(|jump| jump.starts_with(usual));
        for (place, jump) in jumps.iter().enumerate().take(4) {
            let is_usual = if has_usual { jump.starts_with(usual) } else { place == 0 };
            let cost = self.cost + extra + if is_usual { 0 } else { 3 };
            proposals.insert(self.rule, cost, gap, proposals.tree.when(&self.stop, jump));
        }
    }

    /// Adds the test in front of those that an `if` or a loop makes already.
    pub fn join<'a>(&self, proposals: &mut Proposals<'a>, statement: Node<'a>, extra: u32) {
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

pub fn squares_in<'a>(parts: &Parts<'a>, code: Node) -> Vec<Node<'a>> {
    let own = parts.squares.iter().copied().filter(|it| code.contains(*it) && !it.is(Kind::Name));
    distinct(own, |it| it.text())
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
