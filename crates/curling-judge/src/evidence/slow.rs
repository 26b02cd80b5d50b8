//! Why a search is slow, told from counts of its work. No clock is read.

use std::slice;

use curling::Board;
use curling_text::Message;

use super::{Clue, Sureness};
use crate::{
    Case, Error,
    source::{
        Language,
        syntax::{Kind, Node, quote},
    },
    suite::{
        boards::{answer, orientations, printed},
        dice::Dice,
        effort::{NO_LIMIT, positions},
    },
    trace::{Ending, Event, Input, Parts, Study, Subject, Trace},
};

/// Enough positions to show a search's habits, and few enough to trace.
const POSITIONS: std::ops::RangeInclusive<usize> = 60..=200;

/// Nothing is said of a program that is wrong on these boards: its fault is not its speed.
pub fn slowness(subject: Subject, study: &Study) -> Result<Vec<Clue>, Error> {
    let (problem, parts) = (subject.problem, study.parts());
    let within = |board: &Board| {
        positions(board, problem.max_throws, *POSITIONS.end()).filter(|it| POSITIONS.contains(it))
    };
    let mut dice = Dice::new(problem, 0);
    let mut find = |is_wanted: &dyn Fn(&Board, usize) -> bool| {
        dice.boards(4..=8).take(200_000).find_map(|board| {
            within(&board).filter(|&it| is_wanted(&board, it)).map(|it| (board, it))
        })
    };
    let is_lost = |board: &Board| answer(problem, board).is_none();
    // A search must see all of the first. It can stop early on the second, and must on the third.
    let plain = find(&|board, count| {
        is_lost(board) && positions(board, NO_LIMIT, count + count / 2).is_some()
    });
    let won = find(&|board, _| answer(problem, board) == Some(2));
    let deep =
        find(&|board, count| is_lost(board) && positions(board, NO_LIMIT, 8 * count).is_none());
    let (Some((plain, plain_positions)), Some((won, won_positions)), Some((deep, deep_positions))) =
        (plain, won, deep)
    else {
        return Ok(Vec::new());
    };

    let boards = [vec![plain.clone(), deep.clone()], orientations(problem, &won)].concat();
    let inputs = boards.iter().filter_map(|board| Input::new(slice::from_ref(board)));
    let inputs = Vec::from_iter(inputs.map(|input| Input { most_steps: 3_000_000, ..input }));
    let outcomes = study
        .instrumented
        .run(&[study.instrumented.unchanged().to_owned()], &Vec::from_iter(&inputs))?
        .remove(0);
    let is_right = |place: usize| {
        outcomes[place].output.trim() == printed(answer(problem, &boards[place])).to_string()
    };
    if !is_right(0) || !is_right(2) {
        return Ok(Vec::new());
    }
    // As a share of what it would take to see every position within the limit, in hundredths.
    let share = |steps: u64, count: usize| {
        steps * 100 * plain_positions as u64 / (outcomes[0].steps * count as u64).max(1)
    };
    let lacks_limit = share(outcomes[1].steps, deep_positions) > 500;
    let lacks_cut_off = outcomes[2..].iter().all(|it| share(it.steps, won_positions) > 40);

    let (board, needed) = if lacks_limit { (deep, deep_positions) } else { (won, won_positions) };
    let Some(trace) = study.trace(slice::from_ref(&board))? else { return Ok(Vec::new()) };
    let Some(onward) = parts.onward_calls.first() else { return Ok(Vec::new()) };
    let entry = onward.definition().map_or(onward.line(), Node::line);
    let clue = |line, id: &'static str| {
        Clue::new(
            line,
            "slow",
            Message::new(id).with("limit", problem.max_throws),
            Sureness::Certain,
        )
    };
    let mut clues = Vec::from_iter(lacks_limit.then(|| clue(entry, "evidence-no-limit")));
    clues.extend(copy(&parts, &trace).map(|copy| clue(copy.line(), "evidence-copies")));
    clues.extend(lacks_cut_off.then(|| clue(entry, "evidence-no-cut-off")));

    let statements = parts.tree.root().descendants().filter(|it| it.is_statement());
    let Some((times, hottest)) =
        statements.map(|it| (trace.count(it), it)).max_by_key(|&(times, _)| times)
    else {
        return Ok(clues);
    };
    let calls: usize =
        parts.onward_calls.iter().filter_map(|it| it.statement()).map(|it| trace.count(it)).sum();
    let counts = Message::new(if trace.ending == Ending::OutOfSteps {
        "evidence-work-at-least"
    } else {
        "evidence-work"
    });
    let counts = counts
        .with("calls", calls)
        .with("needed", needed - 1)
        .with("line", hottest.line())
        .with("times", times);
    if clues.is_empty() {
        clues.push(Clue::new(
            hottest.line(),
            "slow",
            Message::new("evidence-hottest").with("code", quote(hottest.text())),
            Sureness::Possible,
        ));
    }
    let first = &mut clues[0].finding;
    first.text = Message::new("repair-and").with("first", first.text.clone()).with("rest", counts);
    first.case = Some(Case::new(
        slice::from_ref(&board),
        &[printed(answer(problem, &board))],
        &trace.output(),
    ));
    Ok(clues)
}

/// The code in the search that copies a whole board most often.
fn copy<'a>(parts: &Parts<'a>, trace: &Trace<'a>) -> Option<Node<'a>> {
    let is_board = |it: Node| parts.boards.contains(&it.array_name());
    let is_cpp = parts.tree.language == Language::Cpp;
    let copies = parts.assignments.iter().filter(|&&(target, value)| {
        let is_made = is_cpp || !matches!(value.kind(), Kind::Name | Kind::Member);
        let is_whole = !target.is(Kind::Subscript) && is_made && value.descendants().any(is_board);
        is_board(target) && (is_whole || is_board(value) && value.is(Kind::Subscript))
    });
    let calls = parts
        .tree
        .root()
        .all(Kind::Call)
        .filter(|it| ["memcpy", "arraycopy"].contains(&it.callee()));
    let statements = copies.map(|&(target, _)| target).chain(calls).filter_map(Node::statement);
    let by_value = parts.variables.iter().filter(|it| {
        is_cpp && it.is_parameter() && is_board(it.node) && it.node.parent() == Some(it.owner)
    });
    let runs = |it: &Node| {
        trace.events.iter().filter(|(node, event)| node == it && *event == Event::Ran).count()
    };
    statements
        .chain(by_value.map(|it| it.node.function()))
        .filter(|it| runs(it) >= *POSITIONS.start() / 4)
        .max_by_key(runs)
}
