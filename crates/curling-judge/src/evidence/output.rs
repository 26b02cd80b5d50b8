//! Debug text, prompts and labels. The trace says which statement printed what.

use curling_text::Message;

use super::Slip;
use crate::{
    diagnosis::failure,
    source::syntax::{Change, Edit, Kind, Node, distinct, fill},
    suite::boards::{answer, printed},
    trace::{Ending, Event, Parts, Trace, known_boards},
};

/// A statement, and some text that it printed.
type Piece<'a, 'b> = (Node<'a>, &'b str);

pub fn slips<'a>(parts: &Parts<'a>, trace: &Trace<'a>) -> Vec<Slip<'a>> {
    let expected = known_boards().map(|board| printed(answer(parts.problem, &board)));
    let numbers = failure::numbers(&trace.output());
    let is_cut_short = |count| count < expected.len() && trace.ending != Ending::Finished;
    if numbers.is_some_and(|it| it.len() == expected.len() || is_cut_short(it.len())) {
        return Vec::new();
    }
    let boards = by_board(parts, trace);
    let finished = boards.len() - usize::from(trace.ending != Ending::Finished);
    let answers = boards[..finished]
        .iter()
        .zip(expected)
        .filter_map(|(pieces, it)| answer_among(parts, pieces, it));
    let answers = Vec::from_iter(answers.map(|(statement, _)| statement));
    // Answers that are all printed at the end cannot be told from other text.
    if answers.is_empty() && trace.ending == Ending::Finished {
        return Vec::new();
    }
    let pieces = boards.concat();
    let slip = |&(statement, text): &Piece<'a, '_>| {
        let place = pieces.iter().position(|&(it, _)| it == statement)?;
        let is_unended = |&(it, text): &Piece| answers.contains(&it) && !text.ends_with('\n');
        let shown =
            String::from_iter(text.trim().lines().next().unwrap_or_default().chars().take(40));
        let (rule, id, change) = if answers.contains(&statement) {
            let is_ended =
                text.ends_with('\n') || pieces.get(place + 1).is_some_and(|(_, it)| *it == "\n");
            let is_bare =
                |&(it, text): &Piece| it != statement || failure::number(text.trim_end()).is_some();
            let has_number = text.contains(|it: char| it.is_ascii_digit());
            let id = match (pieces.iter().all(is_bare), has_number) {
                (true, _) if is_ended => return None,
                (true, _) => "evidence-no-newline",
                (false, true) => "evidence-label",
                (false, false) => "evidence-words",
            };
            ("label", id, Change::Replace(statement, bare_answer(statement, has_number)?))
        } else if text == "\n" && pieces[..place].last().is_some_and(is_unended) {
            return None;
        } else if let Some(prompt) = statement
            .head()
            .filter(|it| it.callee().ends_with("input"))
            .find_map(|it| it.arguments().pop())
        {
            ("prompt", "evidence-prompt", Change::Replace(prompt, String::new()))
        } else {
            let asks = ["enter", "input", "please", "输入", "輸入", "入力"]
                .iter()
                .any(|it| text.to_lowercase().contains(it));
            let (rule, id) = match shown.is_empty() {
                true => ("debug-output", "evidence-blank"),
                false if asks => ("prompt", "evidence-prompt"),
                false => ("debug-output", "evidence-debug"),
            };
            (
                rule,
                id,
                Change::Remove(Some(statement).filter(|it| it.is(Kind::Simple)).map(only_prints)?),
            )
        };
        Some(Slip {
            line: statement.line(),
            text: Message::new(id).with("text", shown),
            edit: Edit::new(rule, 0, [change]),
        })
    };
    let mut slips = Vec::from_iter(
        distinct(pieces.iter().copied(), |(it, _)| it.index()).iter().filter_map(slip),
    );
    // What is removed with its loop is no slip of its own.
    let nodes = Vec::from_iter(slips.iter().map(|it| it.edit.changes[0].node()));
    slips.retain(|slip| {
        !nodes.iter().any(|&it| {
            it.contains(slip.edit.changes[0].node()) && it != slip.edit.changes[0].node()
        })
    });
    slips.sort_by_key(|slip| slip.line);
    distinct(slips, |slip| slip.edit.changes[0].node().index())
}

/// What was printed between one reading of a size and the next.
fn by_board<'a, 'b>(parts: &Parts<'a>, trace: &'b Trace<'a>) -> Vec<Vec<Piece<'a, 'b>>> {
    let reads = parts.size_reads();
    let (mut boards, mut has_read) = (vec![Vec::new()], false);
    for (node, event) in &trace.events {
        match (event, boards.last_mut()) {
            (Event::Printed(text), Some(pieces)) => pieces.push((*node, &**text)),
            (Event::Value(_), _) if reads.contains(node) && has_read => boards.push(Vec::new()),
            (Event::Value(_), _) if reads.contains(node) => has_read = true,
            _ => {}
        }
    }
    boards
}

/// An answer is printed once a board and outside the search. It is most often a number, and last.
fn answer_among<'a, 'b>(
    parts: &Parts<'a>,
    pieces: &[Piece<'a, 'b>],
    expected: i64,
) -> Option<Piece<'a, 'b>> {
    let is_once = |statement| pieces.iter().filter(|&&(it, _)| it == statement).count() == 1;
    let can_be = |&&(statement, text): &&Piece<'a, 'b>| {
        statement.prints()
            && is_once(statement)
            && text.trim().lines().count() == 1
            && !parts.is_recursive(statement.function())
    };
    let likeness = |&&(_, text): &&Piece| {
        let number = failure::number(text.trim());
        let is_possible =
            number.is_some_and(|it| (-1..=parts.problem.max_throws as i64 + 1).contains(&it));
        (number == Some(expected), is_possible, text.contains(|it: char| it.is_ascii_digit()))
    };
    pieces.iter().filter(can_be).max_by_key(likeness).copied()
}

/// The largest statement around a print that does nothing but print, such as a loop over the board.
fn only_prints(print: Node) -> Node {
    let is_idle = |outer: &Node| {
        let mut inner = outer.descendants().filter(|it| {
            it.is_statement() && it.block().is_some() || it.is(Kind::Simple) || it.is(Kind::Jump)
        });
        let counts = |it: Node| {
            it.grammar_name() != "while_statement"
                && it.part("alternative").is_none()
                && it.condition().is_none_or(Node::is_pure)
        };
        inner.all(|it| if it.body().is_some() { counts(it) } else { it.prints() })
            && outer.body().is_some()
            && counts(*outer)
    };
    print.ancestors().filter(|it| it.is_statement()).take_while(is_idle).last().unwrap_or(print)
}

/// A statement that prints the same number as this one does, alone on a line.
fn bare_answer(statement: Node, has_number: bool) -> Option<String> {
    let tree = statement.tree;
    let whole = *statement.parts().first()?;
    let parts =
        if whole.is(Kind::Call) { whole.arguments() } else { whole.operands("<<").split_off(1) };
    let last_term = |it: Node<'_>| -> Option<String> {
        let terms = if it.descendants().any(|it| it.is(Kind::Text)) {
            [it.operands("+"), it.operands("%"), it.arguments()].concat()
        } else {
            vec![it]
        };
        let value = terms.into_iter().rfind(|term| {
            !term.is(Kind::Text)
                && !term.text().ends_with("endl")
                && (*term != it || it.all(Kind::Text).next().is_none())
                && term.grammar_name() != "keyword_argument"
        });
        let interpolated =
            || Some(it.text().strip_prefix('f')?.rsplit_once('{')?.1.split_once('}')?.0.to_owned());
        let value =
            value.map(|it| if it.is(Kind::List) { it.parts().pop().unwrap_or(it) } else { it });
        value.map(|it| it.text().to_owned()).or_else(interpolated)
    };
    let literal = || parts.iter().any(|it| it.text().contains("-1")).then(|| "-1".to_owned());
    let value = if has_number {
        parts.iter().rev().find_map(|&it| last_term(it)).or_else(literal)?
    } else {
        "-1".to_owned()
    };
    let stream = whole.operands("<<")[0].text();
    Some(match whole.part("object") {
        Some(writer) => format!("{}.println({value});", writer.text()),
        None if !whole.is(Kind::Call) && !tree.is_python() => {
            format!("{stream} << {value} << {};", stream.replace("cout", "endl"))
        }
        None => fill(tree.dialect().print_line, &[value]),
    })
}
