//! Telling the learner of an edit: as a finding on a line, and as a diff.

use curling_text::Message;
use similar::{DiffOp, TextDiff};

use super::{
    edits::{Change, Purpose},
    repair::Mend,
};
use crate::{Finding, locate::lower::Source};

/// Code that is quoted in a sentence is cut to this many characters.
const QUOTE_LENGTH: usize = 90;

/// A unified diff from the file as it was saved to `edited`.
///
/// It is text, so it cannot hold a line that is not UTF-8. If the lines around a change have
/// such a comment they are left out, and if the changed line has one there is no diff.
pub fn diff(source: &Source, edited: &str) -> Option<String> {
    let new = source.bytes_with(edited);
    let (old, new) = (String::from_utf8_lossy(&source.bytes), String::from_utf8_lossy(&new));
    let diff = TextDiff::from_lines(&*old, &*new);
    // `patch` takes a name to end at a space, unless a tab follows it.
    let name = source.name.clone() + if source.name.contains(' ') { "\t" } else { "" };
    let with_context =
        |lines| diff.unified_diff().context_radius(lines).header(&name, &name).to_string();
    [2, 1, 0].into_iter().map(with_context).find(|patch| !patch.contains(['\u{fffd}', '\0']))
}

/// What `mend` does, on the line of the file that it bears on. `outcome` says how that turned out.
pub fn finding(source: &Source, mend: &Mend, kind: &'static str, outcome: Message) -> Finding {
    let line = |line| line_in(&source.text, &mend.before, line);
    let side = |is_after: bool| if is_after { "after" } else { "before" };
    let change = match &mend.edit.change {
        Change::Replace { old, new } => {
            Message::new("repair-replace").with("old", quote(old)).with("new", quote(new))
        }
        Change::Remove { old } => Message::new("repair-remove").with("old", quote(old)),
        Change::Add { new, purpose, is_after } => {
            let id = match purpose {
                Purpose::Undo => "repair-undo",
                Purpose::Reset => "repair-reset",
                Purpose::Guard => "repair-guard",
                Purpose::Other => "repair-add",
            };
            Message::new(id).with("new", quote(new)).with("side", side(*is_after))
        }
        Change::Localize { new, before_line } => {
            Message::new("repair-localize").with("new", quote(new)).with("line", line(*before_line))
        }
        Change::Move { code, to_line, is_after } => Message::new("repair-move")
            .with("code", quote(code))
            .with("line", line(*to_line))
            .with("side", side(*is_after)),
    };
    let text = Message::new("repair-finding").with("change", change).with("outcome", outcome);
    Finding::new(line(mend.edit.line), kind, text)
}

fn quote(code: &str) -> String {
    let code = Vec::from_iter(code.split_whitespace()).join(" ");
    match code.char_indices().nth(QUOTE_LENGTH) {
        Some((cut, _)) => format!("{}...", &code[..cut]),
        None => code,
    }
}

/// The line of `original` that became `line` of `edited`, or the last one before it.
fn line_in(original: &str, edited: &str, line: usize) -> usize {
    let diff = TextDiff::from_lines(original, edited);
    let holder = diff.ops().iter().find(|op| op.new_range().contains(&(line - 1)));
    holder.map_or(line, |op: &DiffOp| {
        (op.old_range().start + line - op.new_range().start).min(op.old_range().end).max(1)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn lines_are_traced_back_through_an_earlier_edit() {
        let traced =
            |edited, lines: [usize; 3]| lines.map(|n| super::line_in("a\nb\nc\n", edited, n));
        assert_eq!(traced("a\nnew\nb\nc\n", [2, 3, 4]), [1, 2, 3]);
        assert_eq!(traced("b\nC\nd\n", [1, 2, 3]), [2, 3, 3]);
    }
}
