//! A program that opens a file, where a judge gives it standard input and output.

use curling_text::Message;
use tree_sitter::Node;

use super::{SetAside, Subject, borne_out, call, removal};
use crate::{
    Error, Finding,
    diagnosis::Trial,
    locate::lower::{
        Language, parse,
        syntax::{self, ancestors, children, descendants, field},
        text::{self, Splice as Edit},
    },
};

/// A place that opens a file, and the edits that make it use a standard stream.
struct Opening {
    writes: bool,
    edits: Vec<Edit>,
}

impl Opening {
    fn new(writes: bool, edit: Edit) -> Self {
        Self { writes, edits: vec![edit] }
    }

    fn replacing(writes: bool, node: Node, [input, output]: [&str; 2]) -> Self {
        Self::new(writes, (node.byte_range(), if writes { output } else { input }.to_owned()))
    }
}

pub fn find(subject: &Subject, _: &Trial) -> Result<Option<SetAside>, Error> {
    let (source, language) = (subject.text, subject.toolchain.language);
    let Some(tree) = parse(language, source) else { return Ok(None) };
    let suspects = descendants(tree.root_node()).filter_map(|node| {
        let Opening { writes, edits } = match language {
            Language::Java => in_java(node, source)?,
            Language::Python => in_python(node, source)?,
            _ => in_c(node, source, language).or_else(|| in_cpp(node, source))?,
        };
        let id = if writes { "evidence-writes-file" } else { "evidence-reads-file" };
        Some((Finding::new(syntax::line(node), "opens-file", Message::new(id)), edits))
    });
    let suspects: Vec<_> = suspects.collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    // A program whose output follows its input is using the standard streams.
    let before = subject.run_briefly(subject.program, subject.sample)?;
    let other =
        subject.run_briefly(subject.program, &subject.sample[..subject.sample.len() / 2])?;
    if before.run.succeeded() && other.run.succeeded() && before.run.stdout != other.run.stdout {
        return Ok(None);
    }
    borne_out(subject, suspects, side_effects(tree.root_node(), source, language), &before)
}

/// What else must change once no file is opened.
fn side_effects(root: Node, source: &str, language: Language) -> Vec<Edit> {
    let edit = |node: Node| match (node.kind(), &source[node.byte_range()]) {
        // Java refuses to catch what cannot be thrown.
        ("catch_type", "FileNotFoundException") => Some((node.byte_range(), "Exception".into())),
        ("system_lib_string", "<fstream>")
            if language == Language::Cpp && !source.contains("<iostream>") =>
        {
            Some((node.byte_range(), "<iostream>".into()))
        }
        _ => None,
    };
    descendants(root).filter_map(edit).collect()
}

/// The statement that is nothing but this expression.
fn statement_of(node: Node) -> Option<Node> {
    node.parent().filter(|parent| parent.kind() == "expression_statement")
}

fn has_write_mode(mode: Option<&Node>, source: &str) -> bool {
    mode.is_some_and(|mode| {
        let quoted = source[mode.byte_range()].split(['"', '\'']).nth(1);
        quoted.is_some_and(|mode| mode.starts_with(['w', 'a']))
    })
}

fn in_c(node: Node, source: &str, language: Language) -> Option<Opening> {
    let (name, arguments) = call(node, source)?;
    let writes = has_write_mode(arguments.get(if name.ends_with("_s") { 2 } else { 1 }), source);
    let text_of = |node: &Node| &source[node.byte_range()];
    if name.starts_with("freopen") && arguments.last().map(text_of) == Some("stderr") {
        return None;
    }
    Some(match (name, statement_of(node)) {
        ("freopen" | "freopen_s", Some(statement)) => {
            Opening::new(writes, removal(statement, source, language))
        }
        ("freopen" | "fopen", _) => Opening::replacing(writes, node, ["stdin", "stdout"]),
        ("fopen_s" | "freopen_s", _) => {
            let file = text_of(arguments.first()?);
            let streams = ["stdin", "stdout"].map(|stream| format!("!(*{file} = {stream})"));
            Opening::replacing(writes, node, [&streams[0], &streams[1]])
        }
        _ => return None,
    })
}

/// `ifstream in("a.txt");` becomes a reference to `cin`, which has no `open` or `close`.
fn in_cpp(node: Node, source: &str) -> Option<Opening> {
    let kind = field(node, "type", source).trim_start_matches("std::");
    if node.kind() != "declaration" || !["ifstream", "ofstream", "fstream"].contains(&kind) {
        return None;
    }
    let (_, name) = text::words(field(node, "declarator", source)).next()?;
    let writes = kind == "ofstream" || source[node.byte_range()].contains("::out");
    let (class, stream) = if writes { ("ostream", "cout") } else { ("istream", "cin") };
    let new = if name == stream {
        String::new()
    } else {
        format!("std::{class} &{name} = std::{stream};")
    };
    let mut opening = Opening::new(writes, (node.byte_range(), new));
    for usage in descendants(ancestors(node).last()?) {
        let method =
            call(usage, source).and_then(|(it, _)| it.strip_prefix(name)?.strip_prefix('.'));
        opening.edits.extend(match (method, statement_of(usage)) {
            (Some("open" | "close"), Some(it)) => Some(removal(it, source, Language::Cpp)),
            (Some("is_open"), _) => Some((usage.byte_range(), "true".to_owned())),
            _ => None,
        });
    }
    Some(opening)
}

fn in_java(node: Node, source: &str) -> Option<Opening> {
    const STREAMS: [&str; 2] = ["System.in", "System.out"];
    let (name, arguments) = call(node, source)?;
    let first = *arguments.first()?;
    let names_file = first.kind() == "string_literal" || is_file(first, source);
    // The whole of `System.setIn(...)` goes, with whatever it opens.
    if ancestors(node)
        .any(|it| call(it, source).is_some_and(|(it, _)| it.starts_with("System.set")))
    {
        return None;
    }
    Some(match name {
        "System.setIn" | "System.setOut" => Opening::new(
            name.ends_with("Out"),
            removal(statement_of(node)?, source, Language::Java),
        ),
        "FileInputStream" | "FileOutputStream"
            if !source[first.byte_range()].contains("FileDescriptor") =>
        {
            Opening::replacing(name.contains("Output"), node, STREAMS)
        }
        "FileReader" | "FileWriter" => {
            let wrapped = [
                "new java.io.InputStreamReader(System.in)",
                "new java.io.OutputStreamWriter(System.out)",
            ];
            Opening::replacing(name == "FileWriter", node, wrapped)
        }
        "Scanner" if is_file(first, source) => Opening::replacing(false, first, STREAMS),
        "PrintWriter" | "PrintStream" if names_file => Opening::replacing(true, first, STREAMS),
        _ => return None,
    })
}

/// Whether a Java expression makes a `File` or a `Path`, or is a variable declared as one.
fn is_file(node: Node, source: &str) -> bool {
    let made =
        call(node, source).is_some_and(|(it, _)| ["File", "Paths.get", "Path.of"].contains(&it));
    made || source.contains(&format!("File {} ", &source[node.byte_range()]))
}

fn in_python(node: Node, source: &str) -> Option<Opening> {
    let (name, arguments) = call(node, source)?;
    let file = *arguments.first().filter(|file| name == "open" && file.kind() != "integer")?;
    let writes = has_write_mode(arguments.get(1), source);
    let assignment = node.parent()?;
    Some(match field(assignment, "left", source) {
        "sys.stdin" | "sys.stdout" if children(assignment).len() == 2 => {
            Opening::new(writes, removal(statement_of(assignment)?, source, Language::Python))
        }
        // `open` takes the number of a standard stream in place of a name.
        _ => Opening::replacing(writes, file, ["0", "1"]),
    })
}
