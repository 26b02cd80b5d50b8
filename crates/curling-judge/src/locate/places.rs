//! Where a program handles each rule. That is where to look, and no proof of a fault.

use super::syntax::{Kind, Node, Outline, definition, reads_input};
use crate::{
    Mistake,
    diagnosis::{
        Diagnosis,
        observation::{Observation::SearchThat, SearchFamily::*},
    },
};

/// The lines that deal with the rule that `mistake` breaks, the likeliest first.
pub fn lines(outline: &Outline, mistake: Mistake, diagnosis: &Diagnosis) -> Vec<usize> {
    let max_throws = diagnosis.problem.max_throws;
    let root = outline.tree.root();
    let is_throwing = |node: &Node| outline.throwing_functions().contains(&node.function());
    let tests_for = |value| {
        let tests =
            outline.squares.iter().filter(move |&&(_, it)| outline.value(it) == Some(value));
        Vec::from_iter(tests.map(|&(square, _)| square).filter(is_throwing))
    };
    let is_equality = |test: &Node| matches!(test.sides(), Some((_, "==" | "!=", _)));
    let names_a_parameter = |test: &Node| {
        let variable = |name: Node| outline.variable(name.text(), name.range().start);
        test.all(Kind::Name).filter_map(variable).any(|it| it.is_parameter())
    };
    let nodes = match mistake {
        Mistake::SwappedSize | Mistake::AnswersTerminator => {
            let sizes = outline.sizes();
            let statements =
                root.descendants().filter(|it| it.is_statement() || it.role() == "condition");
            let names_size =
                |it: &Node| it.all(Kind::Name).any(|name| sizes.contains(&name.text()));
            let is_plain = |it: &Node| !matches!(it.kind(), Kind::Loop | Kind::If | Kind::Compound);
            statements
                .filter(|it| is_plain(it) && names_size(it) && reads_input(*it))
                .take(1)
                .collect()
        }
        Mistake::LimitTooLow | Mistake::LimitTooHigh => {
            let is_near = |value: i64| value.abs_diff(max_throws as i64) <= 2;
            let is_limit =
                |it: &Node| it.parts().iter().any(|&side| outline.value(side).is_some_and(is_near));
            let mut tests: Vec<_> =
                root.descendants().filter(|it| it.is_comparison() && is_limit(it)).collect();
            // `square == WALL` may be about a 9 too, but the count of throws is most often a parameter.
            let is_doubtful = |test: &Node| is_equality(test) && !names_a_parameter(test);
            tests.sort_by_key(|test| (is_doubtful(test), !is_throwing(test)));
            let named = outline.variables.iter().filter_map(|it| it.initial);
            tests.extend(named.filter(|value| value.number().is_some_and(is_near)));
            tests
        }
        Mistake::GoalNeedsStop => [tests_for(3), outline.slides()].concat(),
        Mistake::AdjacentThrow | Mistake::EdgeIsWall | Mistake::StartIsSolid => outline.slides(),
        Mistake::BlocksStay | Mistake::StopsOnBlock => outline.onward_calls.clone(),
        Mistake::OrderDependent => match diagnosis.observations[..] {
            [SearchThat(FirstRoute, None)] => tests_for(3),
            [SearchThat(NotPutBack | SharedBoard, None)] => outline.onward_calls.clone(),
            [SearchThat(_, None)] => tests_of_marks(outline),
            _ => [tests_of_marks(outline), outline.onward_calls.clone()].concat(),
        },
        Mistake::MustTurn | Mistake::NoReverse => {
            let tests = root.descendants().filter(|it| it.is_comparison() && is_throwing(it));
            let is_of_direction = |test: &Node| {
                test.all(Kind::Subscript).next().is_none()
                    && is_equality(test)
                    && test.enclosing(Kind::Loop).is_some()
                    && names_a_parameter(test)
            };
            tests.filter(is_of_direction).collect()
        }
        Mistake::StaleState => {
            let calls = outline.board_loop().into_iter().flat_map(|each| each.all(Kind::Call));
            let searches = outline.throwing_functions();
            calls
                .filter(|&call| definition(call).is_some_and(|it| searches.contains(&it)))
                .collect()
        }
    };
    nodes.into_iter().map(Node::line).collect()
}

/// The tests of whether the search has been on a square before.
fn tests_of_marks<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    let functions = outline.throwing_functions();
    let array = |element: Node<'a>| element.all(Kind::Name).next().map(Node::text);
    let goals = outline.squares.iter().filter(|&&(_, value)| outline.value(value) > Some(1));
    let boards = Vec::from_iter(goals.map(|&(square, _)| array(square)));
    let is_written = |element: Node<'a>| {
        outline.settings.iter().any(|&(target, _)| {
            target.is(Kind::Subscript)
                && array(target) == array(element)
                && functions.contains(&target.function())
        })
    };
    let is_mark = |node: Node<'a>| match node.kind() {
        Kind::Subscript => is_written(node) && !boards.contains(&array(node)),
        Kind::Call => ["count", "find", "contains", "containsKey"].contains(&node.callee()),
        _ => matches!(node.sides(), Some((_, "in" | "not in", set)) if set.is(Kind::Name)),
    };
    let tests = functions.iter().flat_map(|function| function.all(Kind::If));
    tests.filter_map(Node::condition).filter(|test| test.descendants().any(is_mark)).collect()
}
