//! A program that opens a file, where a judge gives it standard input and output.
//!
//! Only a statement that ran is blamed, and only if the standard stream then went unused. So a line
//! under `#ifndef ONLINE_JUDGE`, or one that falls back on standard input, is left alone.

use curling_text::Message;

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

pub fn slips<'a>(parts: &Parts<'a>, trace: &Trace<'a>) -> Vec<Slip<'a>> {
    let slip = |node: Node<'a>, writes, changes| Slip {
        line: node.line(),
        text: Message::new(if writes { "evidence-writes-file" } else { "evidence-reads-file" }),
        edit: Edit::new("opens-file", 0, changes),
    };
    let reopened = trace.events.iter().filter(|(_, event)| *event == Event::Reopened);
    let mut slips = Vec::from_iter(
        reopened
            .map(|&(node, _)| node)
            .filter(|it| it.is(Kind::Simple) && !it.text().contains("stderr"))
            .map(|statement| {
                slip(
                    statement,
                    statement.text().contains("stdout"),
                    vec![Change::Remove(statement)],
                )
            }),
    );
    slips.dedup_by(|a, b| a.edit.changes == b.edit.changes);

    let is_unused = [
        parts.roles.size.is_none() && parts.roles.boards.is_empty(),
        trace.output().trim().is_empty(),
    ];
    // A global is set before the trace begins.
    let has_run = |node: &Node| {
        node.statement().is_none_or(|it| {
            trace.count(it) > 0 || !it.function().is(Kind::Function) && !it.tree.is_python()
        })
    };
    for node in parts.tree.root().descendants().filter(has_run) {
        let is_told = slips.iter().any(|it| it.edit.changes[0].node().contains(node));
        if let Some((writes, changes)) =
            opening(parts, node).filter(|&(writes, _)| is_unused[usize::from(writes)] && !is_told)
        {
            slips.push(slip(node, writes, changes));
        }
    }
    // Java refuses to catch what cannot be thrown, and C++ needs the header of `cin`.
    let leftovers = parts.tree.root().descendants().filter_map(|node| {
        match (node.grammar_name(), node.text()) {
            ("catch_type", "FileNotFoundException") => {
                Some(Change::Replace(node, "Exception".into()))
            }
            ("system_lib_string", "<fstream>") if !parts.tree.text.contains("<iostream>") => {
                Some(Change::Replace(node, "<iostream>".into()))
            }
            _ => None,
        }
    });
    if let Some(first) = slips.first_mut() {
        first.edit.changes.extend(leftovers);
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
    let has_write_mode = arguments
        .iter()
        .skip(1)
        .any(|it| it.is(Kind::Text) && it.text()[1..].starts_with(['w', 'a']));
    let writes =
        has_write_mode || ["Out", "Writer", "PrintStream"].iter().any(|it| name.contains(it));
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
        "fopen_s" => replaced(
            node,
            ["stdin", "stdout"]
                .map(|it| format!("!(*{} = {it})", first.text()))
                .each_ref()
                .map(String::as_str),
        ),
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
    let calls =
        parts.tree.root().all(Kind::Call).filter(|it| it.text().starts_with(&format!("{name}.")));
    let uses = calls.filter_map(|call| match call.callee() {
        "open" | "close" => call.statement().map(Change::Remove),
        "is_open" => Some(Change::Replace(call, "true".to_owned())),
        _ => None,
    });
    Some((writes, [first].into_iter().chain(uses).collect()))
}
