//! A program that answers the first board and ends.

use curling_text::Message;

use super::Slip;
use crate::{
    source::syntax::{Change, Edit, Gap, Kind, Node},
    trace::{Ending, Parts, Trace},
};

pub fn slips<'a>(parts: &Parts<'a>, trace: &'a Trace<'a>) -> Vec<Slip<'a>> {
    let has_answered = trace.ending == Ending::Finished && !trace.output().trim().is_empty();
    let read =
        parts.size_reads.first().copied().filter(|_| has_answered && parts.board_loop.is_none());
    let slip = |read: Node<'a>| {
        let edit = Edit::new("one-board", 0, looped(parts, read).unwrap_or_default());
        Slip { line: read.line(), text: Message::new("evidence-one-board"), edit }
    };
    read.into_iter().map(slip).collect()
}

/// Wraps the rest of the block in an endless loop, which ends when the width is 0.
fn looped<'a>(parts: &Parts<'a>, read: Node<'a>) -> Option<Vec<Change<'a>>> {
    let (tree, first) = (parts.tree, read.statement()?);
    if first.is(Kind::If) && first.condition()?.is_logical() {
        return Some(vec![Change::Replace(first.children().next()?, "while".to_owned())]);
    }
    let is_closing = |it: &Node| {
        it.is(Kind::Jump)
            || it.all(Kind::Call).any(|it| ["close", "system", "flush"].contains(&it.callee()))
                && it.body().is_none()
    };
    let rest = Vec::from_iter(first.block()?.parts().into_iter().skip_while(|&it| it != first));
    let end = rest.iter().rposition(|it| !is_closing(it))?;
    let stop = tree.code("if ($a == 0) break;", &[read.text()]);
    let always = tree.dialect().truth[1];
    if tree.is_python() {
        let indent = if tree.text.contains("\n\t") { "\t" } else { "    " };
        let indented = |code: &str| indent.to_owned() + &code.replace('\n', &format!("\n{indent}"));
        let head =
            format!("while {always}:\n{}", indented(&format!("{}\n{stop}", first.dedented())));
        let body = rest[1..=end].iter().map(|&it| Change::Replace(it, indented(&it.dedented())));
        return Some([Change::Replace(first, head)].into_iter().chain(body).collect());
    }
    Some(vec![
        Change::Insert(Gap::before(first), format!("while ({always}) {{")),
        Change::Insert(Gap::after(first), stop),
        Change::Insert(Gap::after(rest[end]), "}".to_owned()),
    ])
}
