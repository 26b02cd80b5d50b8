//! Debug text, prompts and labels. The trace says which statement printed what.

use curling_text::Message;
use itertools::{Itertools, chain};

use super::Slip;
use crate::{
    diagnosis::failure,
    source::syntax::{Change, Edit, Kind, Node, fill},
    suite::boards::{answer, printed},
    trace::{Ending, Event, Parts, Trace, known_boards},
};

const ASKING_WORDS: [&str; 6] = ["enter", "input", "please", "输入", "輸入", "入力"];

/// A statement, and some text that it printed.
type Piece<'a> = (Node<'a>, &'a str);

pub fn slips<'a>(parts: &Parts<'a>, trace: &'a Trace<'a>) -> Vec<Slip<'a>> {
    let expected = known_boards().map(|board| printed(answer(parts.problem, &board)));
    let is_whole = trace.ending == Ending::Finished;
    let count = failure::numbers(&trace.output()).map(|numbers| numbers.len());
    if count.is_some_and(|count| count == expected.len() || count < expected.len() && !is_whole) {
        return Vec::new();
    }
    let boards = by_board(parts, trace);
    let finished = boards.iter().dropping_back(usize::from(!is_whole)).zip(expected);
    let answers =
        finished.filter_map(|(pieces, right)| answer_among(parts, pieces, right)).collect_vec();
    // Answers that are all printed at the end cannot be told from other text.
    if answers.is_empty() && is_whole {
        return Vec::new();
    }
    let pieces = boards.concat();
    let slip = |(place, &(statement, text)): (usize, &Piece<'a>)| {
        let ends_answer =
            |(it, before): &Piece| text == "\n" && answers.contains(it) && !before.ends_with('\n');
        let (rule, id, change) = if answers.contains(&statement) {
            label(&pieces, place)?
        } else if pieces[..place].last().is_some_and(ends_answer) {
            return None;
        } else {
            stray_text(statement, text)?
        };
        let shown: String = text.trim().lines().take(1).flat_map(str::chars).take(40).collect();
        let (text, edit) = (Message::new(id).with("text", shown), Edit::new(rule, 0, [change]));
        Some(Slip { line: statement.line(), text, edit })
    };
    let mut slips =
        pieces.iter().enumerate().unique_by(|(_, piece)| piece.0).filter_map(slip).collect_vec();
    // What is removed with its loop is no slip of its own.
    let nodes = slips.iter().map(|slip| slip.edit.node()).collect_vec();
    slips.retain(|slip| !slip.edit.node().ancestors().any(|outer| nodes.contains(&outer)));
    slips.into_iter().sorted_by_key(|slip| slip.line).unique_by(|slip| slip.edit.node()).collect()
}

/// The rule, the message and the change for an answer that is not a number alone on its line.
fn label<'a>(
    pieces: &[Piece<'a>],
    place: usize,
) -> Option<(&'static str, &'static str, Change<'a>)> {
    let (statement, text) = pieces[place];
    let is_ended = text.ends_with('\n') || pieces.get(place + 1).is_some_and(|next| next.1 == "\n");
    let is_bare =
        pieces.iter().all(|it| it.0 != statement || failure::number(it.1.trim_end()).is_some());
    let (id, value) = match (is_bare, has_digit(text)) {
        (true, _) if is_ended => return None,
        (true, _) => ("evidence-no-newline", printed_value(statement)?),
        (false, true) => ("evidence-label", printed_value(statement)?),
        (false, false) => ("evidence-words", "-1"),
    };
    let (tree, whole) = (statement.tree, *statement.parts().first()?);
    let stream = whole.operands("<<")[0].text();
    let code = match whole.part("object") {
        Some(writer) => format!("{}.println({value});", writer.text()),
        None if whole.is(Kind::Binary) => {
            format!("{stream} << {value} << {};", stream.replace("cout", "endl"))
        }
        None => fill(tree.dialect().print_line, &[("value", value)]),
    };
    Some(("label", id, Change::Replace(statement, code)))
}

/// The same for text that is no answer.
fn stray_text<'a>(
    statement: Node<'a>,
    text: &str,
) -> Option<(&'static str, &'static str, Change<'a>)> {
    let mut inputs = statement.head().filter(|call| call.callee().ends_with("input"));
    if let Some(prompt) = inputs.find_map(|call| call.arguments().pop()) {
        return Some(("prompt", "evidence-prompt", Change::Replace(prompt, String::new())));
    }
    let (rule, id) = match text.trim().to_lowercase() {
        text if text.is_empty() => ("debug-output", "evidence-blank"),
        text if ASKING_WORDS.iter().any(|word| text.contains(word)) => {
            ("prompt", "evidence-prompt")
        }
        _ => ("debug-output", "evidence-debug"),
    };
    statement.is(Kind::Simple).then(|| (rule, id, Change::Remove(only_prints(statement))))
}

fn has_digit(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit())
}

/// What was printed between one reading of a size and the next.
fn by_board<'a>(parts: &Parts<'a>, trace: &'a Trace<'a>) -> Vec<Vec<Piece<'a>>> {
    let mut reads = 0;
    let boards = trace.events.split(|(node, event)| {
        let is_read = event.value().is_some() && parts.size_reads.contains(node);
        reads += usize::from(is_read);
        is_read && reads > 1
    });
    let piece = |(node, event): &'a (Node, Event)| Some((*node, event.printed()?));
    boards.map(|events| events.iter().filter_map(piece).collect()).collect()
}

/// An answer is printed once a board and outside the search. It is most often a number, and last.
fn answer_among<'a>(parts: &Parts<'a>, pieces: &[Piece<'a>], expected: i64) -> Option<Node<'a>> {
    let can_be = |&&(statement, text): &&Piece<'a>| {
        let is_once = pieces.iter().filter(|piece| piece.0 == statement).count() == 1;
        is_once
            && statement.prints()
            && text.trim().lines().count() == 1
            && !parts.is_recursive(statement.function())
    };
    let likeness = |&&(_, text): &&Piece| {
        let (number, most) = (failure::number(text.trim()), parts.problem.max_throws as i64 + 1);
        (number == Some(expected), (Some(-1)..=Some(most)).contains(&number), has_digit(text))
    };
    pieces.iter().filter(can_be).max_by_key(likeness).map(|piece| piece.0)
}

/// The largest statement around a print that does nothing but print, such as a loop over the board.
fn only_prints(print: Node) -> Node {
    let is_idle = |it: Node| match it.body() {
        Some(_) => {
            it.grammar_name() != "while_statement"
                && it.part("alternative").is_none()
                && it.condition().is_none_or(Node::is_pure)
        }
        None => it.prints(),
    };
    let holders = print.ancestors().filter(|outer| outer.is_statement());
    let idle = holders.take_while(|outer| {
        outer.body().is_some() && outer.descendants().filter(|it| it.is_statement()).all(is_idle)
    });
    idle.last().unwrap_or(print)
}

/// The last value that a statement prints, which may be joined to text or stand in a format.
fn printed_value(statement: Node<'_>) -> Option<&str> {
    let whole = *statement.parts().first()?;
    let items =
        if whole.is(Kind::Call) { whole.arguments() } else { whole.operands("<<").split_off(1) };
    let value = items.iter().rev().find_map(|&item| {
        let has_text = item.all(Kind::Text).next().is_some();
        let terms = chain!(item.operands("+"), item.operands("%"), item.arguments())
            .filter(|&it| it != item);
        let terms = if has_text { terms.flat_map(Node::unpacked).collect() } else { vec![item] };
        let is_value = |it: &Node| {
            !it.is(Kind::Text)
                && !it.text().ends_with("endl")
                && it.grammar_name() != "keyword_argument"
        };
        let interpolated =
            || Some(item.text().strip_prefix('f')?.rsplit_once('{')?.1.split_once('}')?.0);
        terms.into_iter().rfind(is_value).map(Node::text).or_else(interpolated)
    });
    value.or(whole.text().contains("-1").then_some("-1"))
}
