//! Why a search is slow, told from counts of its work. No clock is read.

use std::{ops::RangeInclusive, slice};

use curling::{Board, contest::Problem};
use curling_text::Message;
use itertools::{Itertools, chain};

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
    trace::{Ending, Input, Parts, Study, Trace},
};

/// Enough positions to show a search's habits, and few enough to trace.
const POSITIONS: RangeInclusive<usize> = 60..=200;

/// Three boards, each with its number of positions within the limit. A search must see all of the
/// first. It can stop early on the second, which is won, and must on the third, which is deep.
fn probes(problem: Problem) -> Option<[(Board, usize); 3]> {
    let mut dice = Dice::new(problem, 0);
    let count =
        |board: Board| Some((positions(&board, problem.max_throws, *POSITIONS.end())?, board));
    let mut boards =
        dice.boards(4..=8).take(600_000).filter_map(count).filter(|it| POSITIONS.contains(&it.0));
    let mut find = |throws, is_wanted: fn(&Board, usize) -> bool| {
        boards
            .find(|(count, it)| answer(problem, it) == throws && is_wanted(it, *count))
            .map(|(count, it)| (it, count))
    };
    Some([
        find(None, |board, count| positions(board, NO_LIMIT, count + count / 2).is_some())?,
        find(Some(2), |_, _| true)?,
        find(None, |board, count| positions(board, NO_LIMIT, 8 * count).is_none())?,
    ])
}

/// Nothing is said of a program that is wrong on these boards: its fault is not its speed.
pub fn slowness(study: &Study) -> Result<Vec<Clue>, Error> {
    let (problem, parts) = (study.subject.problem, study.parts());
    let (Some([plain, won, deep]), Some(call)) = (probes(problem), parts.search_calls.first())
    else {
        return Ok(Vec::new());
    };
    let boards =
        chain([plain.0.clone(), deep.0.clone()], orientations(problem, &won.0)).collect_vec();
    let inputs = boards
        .chunks(1)
        .filter_map(Input::new)
        .map(|it| Input { most_steps: 3_000_000, ..it })
        .collect_vec();
    let records = study.instrumented.run_unchanged(&inputs)?;
    let right = |board| printed(answer(problem, board));
    if [0, 2].into_iter().any(|it| records[it].output.trim() != right(&boards[it]).to_string()) {
        return Ok(Vec::new());
    }
    // As a share of what it would take to see every position within the limit.
    let pace = records[0].steps as f64 / plain.1 as f64;
    let share = |steps: u64, count: usize| steps as f64 / (pace * count as f64);
    let lacks_limit = share(records[1].steps, deep.1) > 5.0;
    let lacks_cut_off = records[2..].iter().all(|record| share(record.steps, won.1) > 0.4);

    let (board, needed) = if lacks_limit { &deep } else { &won };
    let Some(trace) = study.trace(slice::from_ref(board))? else { return Ok(Vec::new()) };
    let statements = parts.tree.nodes().filter(|it| it.is_statement());
    let (entry, hottest) = (
        call.definition().unwrap_or(*call),
        statements.max_by_key(|&it| trace.count(it)).unwrap_or(*call),
    );
    let causes = chain!(
        lacks_limit.then_some((entry, "evidence-no-limit")),
        copy(&parts, &trace).map(|copy| (copy, "evidence-copies")),
        lacks_cut_off.then_some((entry, "evidence-no-cut-off")),
    );
    let causes =
        causes.map(|(node, id)| (node, Message::new(id).with("limit", problem.max_throws)));
    let mut clues = causes
        .map(|(node, text)| Clue::new(node.line(), "slow", text, Sureness::Certain))
        .collect_vec();
    if clues.is_empty() {
        let text = Message::new("evidence-hottest").with("code", quote(hottest.text()));
        clues.push(Clue::new(hottest.line(), "slow", text, Sureness::Possible));
    }
    let id =
        if trace.ending == Ending::OutOfSteps { "evidence-work-at-least" } else { "evidence-work" };
    let calls: usize = parts.search_statements().map(|statement| trace.count(statement)).sum();
    let counts = Message::new(id).with("calls", calls).with("needed", needed - 1);
    let counts = counts.with("line", hottest.line()).with("times", trace.count(hottest));
    let first = &mut clues[0].finding;
    first.text = Message::new("repair-and").with("first", first.text.clone()).with("rest", counts);
    first.case = Some(Case::new(slice::from_ref(board), &[right(board)], &trace.output()));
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
    let calls =
        parts.tree.all(Kind::Call).filter(|it| ["memcpy", "arraycopy"].contains(&it.callee()));
    let statements = copies.map(|&(target, _)| target).chain(calls).filter_map(Node::statement);
    let by_value = parts
        .variables
        .iter()
        .filter(|it| is_cpp && it.is_parameter() && it.node.parent() == Some(it.owner));
    let functions = by_value.filter(|it| is_board(it.node)).map(|it| it.node.function());
    let often = chain(statements, functions).filter(|&it| trace.count(it) >= POSITIONS.start() / 4);
    often.max_by_key(|&it| trace.count(it))
}
