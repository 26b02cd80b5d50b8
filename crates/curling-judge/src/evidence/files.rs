//! A program that opens a file, where a judge gives it standard input and output.
//!
//! Only a statement that ran is blamed, and only if the standard stream then went unused. So a line
//! under `#ifndef ONLINE_JUDGE`, or one that falls back on standard input, is left alone.

use curling_text::Message;
use itertools::Itertools;

use super::Slip;
use crate::{
    source::syntax::{Change, Edit, Kind, Node},
    trace::{Event, Parts, Trace},
};

/// A call that opens a file, and what gives the standard input and output in its place.
const OPENERS: [(&str, [&str; 2]); 5] = [
    ("fopen", ["stdin", "stdout"]),
    ("FileInputStream", ["System.in", ""]),
    ("FileOutputStream", ["", "System.out"]),
    ("FileReader", ["new java.io.InputStreamReader(System.in)", ""]),
    ("FileWriter", ["", "new java.io.OutputStreamWriter(System.out)"]),
];

pub fn slips<'a>(parts: &Parts<'a>, trace: &'a Trace<'a>) -> Vec<Slip<'a>> {
    let slip = |node: Node<'a>, writes, changes| Slip {
        line: node.line(),
        text: Message::new(if writes { "evidence-writes-file" } else { "evidence-reads-file" }),
        edit: Edit::new("opens-file", 0, changes),
    };
    let reopened = trace
        .nodes_with(Event::Reopened)
        .filter(|it| it.is(Kind::Simple) && !it.text().contains("stderr"));
    let removal = |it: Node<'a>| slip(it, it.text().contains("stdout"), vec![Change::Remove(it)]);
    let mut slips = reopened.unique().map(removal).collect_vec();

    let has_read = parts.roles.size.is_some() || !parts.roles.boards.is_empty();
    let has_written = !trace.output().trim().is_empty();
    // A global is set before the trace begins.
    let is_global = |it: Node| !it.function().is(Kind::Function) && !it.tree.is_python();
    for node in parts.tree.nodes() {
        if let Some((writes, changes)) = opening(parts, node)
            && !(if writes { has_written } else { has_read })
            && node.statement().is_none_or(|it| trace.count(it) > 0 || is_global(it))
            && !slips.iter().any(|told| told.edit.node().contains(node))
        {
            slips.push(slip(node, writes, changes));
        }
    }
    // Java refuses to catch what cannot be thrown, and C++ needs the header of `cin`.
    let leftovers =
        parts.tree.nodes().filter_map(|node| match (node.grammar_name(), node.text()) {
            ("catch_type", "FileNotFoundException") => Some((node, "Exception")),
            ("system_lib_string", "<fstream>") if !node.tree.text.contains("<iostream>") => {
                Some((node, "<iostream>"))
            }
            _ => None,
        });
    if let Some(first) = slips.first_mut() {
        first.edit.changes.extend(leftovers.map(|(node, new)| Change::Replace(node, new.into())));
    }
    slips
}

/// Whether a node opens a file for writing, and the changes that make it use a standard stream.
fn opening<'a>(parts: &Parts<'a>, node: Node<'a>) -> Option<(bool, Vec<Change<'a>>)> {
    if node.is(Kind::Declaration) {
        return stream(parts, node);
    }
    let name = Some(node).filter(|it| it.is(Kind::Call))?.callee();
    let arguments = node.arguments();
    let first = *arguments.first()?;
    let is_write_mode = |it: &Node| it.is(Kind::Text) && it.text()[1..].starts_with(['w', 'a']);
    let writes = arguments[1..].iter().any(is_write_mode)
        || ["Out", "Writer", "PrintStream"].iter().any(|it| name.contains(it));
    let replaced =
        |node, streams: [&str; 2]| Change::Replace(node, streams[usize::from(writes)].to_owned());
    let is_file = ["File", "get", "of"].contains(&first.callee())
        || parts.variables.of(first).is_some_and(|it| it.type_name.ends_with("File"));
    let statement = node.statement();
    let change = match name {
        "setIn" | "setOut" => Change::Remove(statement?),
        "open" if statement?.text().starts_with("sys.std") => Change::Remove(statement?),
        // Python's `open` takes the number of a standard stream in place of a name.
        "open" if parts.tree.is_python() && !first.is(Kind::Number) => replaced(first, ["0", "1"]),
        "Scanner" | "PrintWriter" | "PrintStream" if is_file || writes && first.is(Kind::Text) => {
            replaced(first, ["System.in", "System.out"])
        }
        "fopen_s" => {
            let stream = if writes { "stdout" } else { "stdin" };
            Change::Replace(node, format!("!(*{} = {stream})", first.text()))
        }
        _ if first.text().contains("FileDescriptor") => return None,
        _ => replaced(node, OPENERS.iter().find(|(opener, _)| *opener == name)?.1),
    };
    Some((writes, vec![change]))
}

/// `ifstream in("a.txt");` becomes a reference to `cin`, which has no `open` or `close`.
fn stream<'a>(parts: &Parts<'a>, declaration: Node<'a>) -> Option<(bool, Vec<Change<'a>>)> {
    let class =
        declaration.part("type")?.text().trim_start_matches("std::").strip_suffix("fstream")?;
    let name = declaration.part("declarator")?.all(Kind::Name).next()?.text();
    let writes = class == "o" || declaration.text().contains("::out");
    let (class, standard) = if writes { ("ostream", "cout") } else { ("istream", "cin") };
    let first = match name == standard {
        true => Change::Remove(declaration),
        false => Change::Replace(declaration, format!("std::{class} &{name} = std::{standard};")),
    };
    let calls = parts.tree.all(Kind::Call).filter(|it| it.text().starts_with(&format!("{name}.")));
    let uses = calls.filter_map(|call| match call.callee() {
        "open" | "close" => call.statement().map(Change::Remove),
        "is_open" => Some(Change::Replace(call, "true".to_owned())),
        _ => None,
    });
    Some((writes, [first].into_iter().chain(uses).collect()))
}
