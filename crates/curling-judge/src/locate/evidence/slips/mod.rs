//! Slips of input and output, which fail a program however right its search is.
//!
//! The parser only finds suspects. Each is reported if an edit that sets it aside changes what
//! the program does, so a line under `#ifndef ONLINE_JUDGE` or `if (debug)` is never blamed.

mod files;
mod one_board;
mod output;
mod prints;
mod roles;

use curling_text::Message;
use tree_sitter::Node;

use super::{Clue, Subject, Sureness, checked::agree};
use crate::{
    Error, Finding,
    diagnosis::Trial,
    locate::lower::{
        Language, Profile, swallowing_comments, syntax,
        text::{self, Splice as Edit},
    },
};

/// Some slips, and the text without them.
pub struct SetAside {
    pub clues: Vec<Clue>,
    /// Every line keeps its number. A slip for which no edit is known is still in it.
    pub text: String,
}

impl SetAside {
    fn new(findings: impl IntoIterator<Item = Finding>, text: String) -> Self {
        let certain = |finding| Clue { finding, sureness: Sureness::Certain };
        Self { clues: findings.into_iter().take(3).map(certain).collect(), text }
    }
}

type Stage = fn(&Subject, &Trial) -> Result<Option<SetAside>, Error>;

/// The slips behind a failed run of the subject, if there are any.
pub fn slips(subject: &Subject, failed: &Trial) -> Result<Option<SetAside>, Error> {
    subject.runner.announce(Message::new("evidence-slips"));
    let mut all = SetAside { clues: Vec::new(), text: subject.text.to_owned() };
    let (mut edited, mut failed) = (None, failed.clone());
    // Each kind hides those after it.
    for stage in [swallowed_lines as Stage, files::find, one_board::find, output::find] {
        let program = edited.as_ref().unwrap_or(subject.program);
        let Some(found) = stage(&Subject { text: &all.text, program, ..*subject }, &failed)? else {
            continue;
        };
        let Some(program) = subject.build(&found.text, Profile::Judged)? else { continue };
        failed = subject.run(&program, &failed.boards, subject.time_limit)?;
        edited = Some(program);
        all.clues.extend(found.clues);
        all.text = found.text;
    }
    Ok((!all.clues.is_empty()).then_some(all))
}

fn swallowed_lines(subject: &Subject, failed: &Trial) -> Result<Option<SetAside>, Error> {
    let comments = swallowing_comments(subject.source, subject.text);
    let suspects = comments.into_iter().map(|(finding, edit)| (finding, vec![edit])).collect();
    borne_out(subject, suspects, Vec::new(), failed)
}

/// Those suspects whose edits change the run `before`. `common` goes with any of them.
fn borne_out(
    subject: &Subject,
    mut suspects: Vec<(Finding, Vec<Edit>)>,
    common: Vec<Edit>,
    before: &Trial,
) -> Result<Option<SetAside>, Error> {
    let without = |suspects: &[(Finding, Vec<Edit>)]| {
        let edits = suspects.iter().flat_map(|(_, edits)| edits).chain(&common);
        text::spliced_keeping_lines(subject.text, edits.cloned())
    };
    let run = |text: &str| match subject.build(text, Profile::Judged)? {
        Some(program) => subject.run(&program, &before.boards, subject.time_limit).map(Some),
        None => Ok(None),
    };
    if suspects.is_empty() {
        return Ok(None);
    }
    let Some(after) = run(&without(&suspects))?.filter(|after| !agree(before, after)) else {
        return Ok(None);
    };
    // A suspect is innocent if the others' edits do as well without its own.
    for place in (0..suspects.len().min(8)).rev() {
        let mut others = suspects.clone();
        others.remove(place);
        if !others.is_empty() && run(&without(&others))?.is_some_and(|it| agree(&it, &after)) {
            suspects = others;
        }
    }
    let text = without(&suspects);
    Ok(Some(SetAside::new(suspects.into_iter().map(|(finding, _)| finding), text)))
}

/// The edit that removes a statement, leaving an empty one where the grammar needs it.
fn removal(statement: Node, source: &str, language: Language) -> Edit {
    let range = statement.byte_range();
    let line_start = source[..range.start].rfind('\n').map_or(0, |at| at + 1);
    let before = &source[line_start..range.start];
    let after = source[range.end..].lines().next().unwrap_or_default();
    let is_alone = before.trim().is_empty() && after.trim().is_empty();
    let parent = statement.parent().unwrap_or(statement);
    let filler = if language == Language::Python {
        // The block's other statements may go too, if they are of the same kind.
        let stays = |other: &Node| {
            !["print", "sys.std"].iter().any(|it| source[other.byte_range()].starts_with(it))
        };
        let siblings = syntax::children(parent);
        (!is_alone || !siblings.iter().filter(|&&it| it != statement).any(stays)).then_some("pass")
    } else {
        let is_list = ["compound_statement", "block"].contains(&parent.kind());
        (!is_list && !parent.kind().starts_with("preproc")).then_some("{}")
    };
    match filler {
        Some(filler) => (range, filler.to_owned()),
        None if is_alone => (line_start..range.end, String::new()),
        None => (range, String::new()),
    }
}

/// A call's function, with no `std::`, and its arguments. For Java, also a `new`'s class.
fn call<'a, 'tree>(node: Node<'tree>, source: &'a str) -> Option<(&'a str, Vec<Node<'tree>>)> {
    let arguments = node.child_by_field_name("arguments")?;
    let name = match node.kind() {
        "call_expression" | "call" | "method_invocation" => {
            &source[node.start_byte()..arguments.start_byte()]
        }
        "object_creation_expression" => syntax::field(node, "type", source).rsplit('.').next()?,
        _ => return None,
    };
    Some((name.trim().trim_start_matches("std::"), syntax::children(arguments)))
}

/// The operands of a chain such as `cout << a << b`, from the left.
fn chain<'tree>(node: Node<'tree>, operator: &str, source: &str) -> Vec<Node<'tree>> {
    let mut operands = Vec::new();
    let mut rest = node;
    while syntax::field(rest, "operator", source) == operator
        && let (Some(left), Some(right)) =
            (rest.child_by_field_name("left"), rest.child_by_field_name("right"))
    {
        operands.push(right);
        rest = left;
    }
    operands.push(rest);
    operands.reverse();
    operands
}

/// Whether `name` is `cin` or `cout`, or a reference that took a file's place.
fn is_stream(name: &str, standard: &str, source: &str) -> bool {
    name.trim_start_matches("std::") == standard
        || source.contains(&format!("&{name} = std::{standard}"))
}
