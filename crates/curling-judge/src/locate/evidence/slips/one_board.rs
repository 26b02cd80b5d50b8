//! A program that answers the first board and ends.

use curling_text::Message;
use tree_sitter::Node;

use super::{SetAside, Subject, call, chain, is_stream};
use crate::{
    Error, Finding,
    diagnosis::Trial,
    locate::lower::{
        Language, Profile, parse,
        syntax::{self, ancestors, children, descendants, field},
        text::{self, Splice as Edit},
    },
};

pub fn find(subject: &Subject, _: &Trial) -> Result<Option<SetAside>, Error> {
    let (source, language) = (subject.text, subject.toolchain.language);
    let Some(tree) = parse(language, source) else { return Ok(None) };
    let reads = descendants(tree.root_node()).filter(|&node| is_read(node, source));
    let read = reads.min_by_key(|&read| match language {
        Language::Python => size_assignment(read).is_none(),
        _ => function_name(read, source) != Some("main"),
    });
    let Some(read) = read.filter(|&read| happens_once(read, source)) else { return Ok(None) };

    let all = subject.run_briefly(subject.program, subject.sample)?.run;
    let first = subject.run_briefly(subject.program, &subject.sample[..1])?.run;
    if !all.succeeded() || all.stdout.trim().is_empty() || all.stdout != first.stdout {
        return Ok(None);
    }
    let edits = if language == Language::Python {
        python_loop(read, source)
    } else {
        braced_loop(read, source, language)
    };
    let mut text = text::spliced_keeping_lines(source, edits.unwrap_or_default());
    let helps = match subject.build(&text, Profile::Judged)? {
        Some(program) => {
            subject.run_briefly(&program, subject.sample)?.run.stdout.len() > all.stdout.len()
        }
        None => false,
    };
    if !helps {
        text = source.to_owned();
    }
    let finding = Finding::new(syntax::line(read), "one-board", Message::new("evidence-one-board"));
    Ok(Some(SetAside::new([finding], text)))
}

fn is_read(node: Node, source: &str) -> bool {
    const READERS: &str = "scanf scanf_s fscanf input raw_input readline nextInt nextLine readLine";
    let name = call(node, source).and_then(|(name, _)| name.rsplit('.').next());
    let operands = chain(node, ">>", source);
    name.is_some_and(|name| READERS.split(' ').any(|reader| reader == name))
        || operands.len() > 1 && is_stream(&source[operands[0].byte_range()], "cin", source)
}

fn function_name<'a>(node: Node, source: &'a str) -> Option<&'a str> {
    let is_function =
        |it: &Node| ["function_definition", "method_declaration"].contains(&it.kind());
    let function = ancestors(node).find(is_function)?;
    let name =
        function.child_by_field_name("name").or(function.child_by_field_name("declarator"))?;
    text::words(&source[name.byte_range()]).next().map(|(_, name)| name)
}

/// Whether no loop is around `read`, nor around a call of the function that holds it.
fn happens_once(read: Node, source: &str) -> bool {
    let loops = ["while_statement", "for_statement", "do_statement", "for_range_loop"];
    let in_loop = |node| ancestors(node).any(|around| loops.contains(&around.kind()));
    let (Some(function), Some(root)) = (function_name(read, source), ancestors(read).last()) else {
        return !in_loop(read);
    };
    let mut calls = descendants(root).filter(|&node| {
        call(node, source).is_some_and(|(name, _)| name.rsplit('.').next() == Some(function))
    });
    let is_top = |node| function_name(node, source).is_none_or(|name| name == "main");
    !in_loop(read) && calls.all(|node| !in_loop(node) && is_top(node))
}

/// Wraps the rest of the block in `while (true)`, which ends when the width is 0.
fn braced_loop(read: Node, source: &str, language: Language) -> Option<Vec<Edit>> {
    let is_block = |node: Node| ["compound_statement", "block"].contains(&node.kind());
    let first = ancestors(read).find(|it| it.parent().is_some_and(is_block))?;
    if first.kind() == "if_statement" && field(first, "condition", source).contains("&&") {
        return Some(vec![(first.start_byte()..first.start_byte() + 2, "while".to_owned())]);
    }
    let block = first.parent()?;
    let rest: Vec<_> = children(block).into_iter().skip_while(|&it| it != first).collect();
    let (sets_width, width) = if language == Language::Java {
        rest.iter().find_map(|&it| Some((it, java_number(it, source)?)))?
    } else {
        let (_, arguments) = call(read, source).unwrap_or_default();
        let addresses =
            arguments.iter().map(|it| &source[it.byte_range()]).find_map(|it| it.strip_prefix('&'));
        let operands = chain(read, ">>", source);
        (first, addresses.or(operands.get(1).map(|it| &source[it.byte_range()]))?)
    };
    let is_closing = |it: &Node| {
        it.kind() == "return_statement" || {
            let text = &source[it.byte_range()];
            it.kind() == "expression_statement"
                && ["close(", "system(", "flush("].iter().any(|end| text.contains(end))
        }
    };
    let last = rest.iter().rfind(|it| !is_closing(it))?;
    let insert = |at: usize, new: String| (at..at, new);
    let always = if language == Language::C { "1" } else { "true" };
    Some(vec![
        insert(first.start_byte(), format!("while ({always}) {{ ")),
        insert(sets_width.end_byte(), format!(" if ({width} == 0) break;")),
        insert(last.end_byte(), " }".to_owned()),
    ])
}

/// The variable that a Java statement gives a number from the input.
fn java_number<'a>(statement: Node, source: &'a str) -> Option<&'a str> {
    descendants(statement).find_map(|node| {
        let (name, value) = match node.kind() {
            "variable_declarator" => ("name", "value"),
            "assignment_expression" => ("left", "right"),
            _ => return None,
        };
        field(node, value, source).contains("Int(").then(|| field(node, name, source))
    })
}

/// The Python assignment, as in `w, h = ...`, that takes two values from `read`.
fn size_assignment(read: Node) -> Option<Node> {
    let assignment = ancestors(read).find(|node| node.kind() == "assignment")?;
    let names = assignment.child_by_field_name("left")?;
    (names.kind().contains("pattern") && names.named_child_count() == 2).then_some(assignment)
}

/// Turns that assignment into the head of a loop, so that no line is added, and indents the rest.
fn python_loop(read: Node, source: &str) -> Option<Vec<Edit>> {
    let assignment = size_assignment(read)?;
    let (names, values) = (field(assignment, "left", source), field(assignment, "right", source));
    let head = format!("for {names} in iter(lambda: tuple({values}), (0, 0)):");
    let rest = assignment.end_byte()..assignment.parent()?.parent()?.end_byte();
    let indent = if source.contains("\n\t") { "\t" } else { "    " };
    let starts = source[rest.clone()].match_indices('\n').map(|(at, _)| rest.start + at + 1);
    let lines = starts.filter(|&at| at < rest.end && !source[at..].starts_with(['\r', '\n']));
    let indents = lines.map(|at| (at..at, indent.to_owned()));
    Some(indents.chain([(assignment.byte_range(), head)]).collect())
}
