//! Lets a program start afresh, many times in one process.
//!
//! Faults come apart only when each small board gets a run of its own, and a process for each
//! would take minutes on Windows. So the runtime calls `main` again and again, and before each call
//! the globals get their first values back. Python needs none of this: `exec` gives it new globals.

use itertools::Itertools;

use super::weave::Weaver;
use crate::source::{
    Language,
    syntax::{Kind, Node, Tree, Variable},
    text,
};

pub const C_RUNTIME: &str = include_str!("runtime/runtime.c");
pub const PYTHON_RUNTIME: &str = include_str!("runtime/runtime.py");

/// Calls that would end the process, cut it off from its streams, or do much work in no steps. The
/// prelude has stand-ins.
const C_CALLS: &str = "exit freopen freopen_s fclose sync_with_stdio memset memcpy";

pub fn runtime_prefix(tree: &Tree) -> &'static str {
    if tree.is_java() { "CurlingRuntime." } else { "curling_" }
}

/// The woven text, with what goes before and after it.
pub fn complete(weaver: &Weaver, woven: String) -> String {
    match weaver.tree.language {
        Language::Python => woven,
        Language::Java => complete_java(woven),
        _ => complete_c(weaver, &woven),
    }
}

fn complete_c(weaver: &Weaver, woven: &str) -> String {
    let tree = weaver.tree;
    let code = text::code(woven, tree.language);
    let is_call = |end: usize| code[end..].trim_start().starts_with('(');
    // Flushing each answer would take longer than finding it.
    let is_sent = |start: usize| code[..start].trim_end_matches("std::").trim_end().ends_with("<<");
    let calls = text::words(&code).filter(|(place, word)| {
        text::lists(C_CALLS, word) && is_call(place.end) || *word == "endl" && is_sent(place.start)
    });
    let stand_ins = calls.map(|(place, word)| {
        let before = &code[..place.start];
        (before.strip_suffix("std::").unwrap_or(before).len()..place.end, format!("curling_{word}"))
    });
    let is_outside = |it: &&Variable| !it.node.function().is(Kind::Function);
    let globals = weaver.variables.iter().filter(is_outside).flat_map(|it| kept(weaver, it));
    let uses_cin = text::places(&code, "cin").next().is_some();
    let streams = if uses_cin { "std::cin.clear(); std::cin.tie(0);" } else { "" };
    let start = "curling_start(curling_globals, curling_streams)";
    let start = match tree.language {
        Language::C => {
            format!("__attribute__((constructor)) static void curling_first(void) {{ {start}; }}")
        }
        _ => format!("static signed curling_first = {start};"),
    };
    format!(
        "{prelude}{program}\nchar curling_after[1 << 16];\n\
         static void curling_globals(void) {{\n\
         curling_keep(curling_before + (63 << 10), 1 << 10); curling_keep(curling_after, 1 << 10);\n\
         {globals} }}\n\
         static void curling_streams(void) {{ {streams} }}\n{start}\n",
        prelude = include_str!("runtime/prelude.h"),
        program = text::spliced(woven, stand_ins),
        globals = String::from_iter(globals),
        streams = weaver.piece(0, streams),
    )
}

/// The call that has a C variable's value put back before each run.
fn kept(weaver: &Weaver, variable: &Variable) -> Option<String> {
    let code = format!("curling_keep(&{0}, sizeof {0});", variable.name);
    (variable.is_global() && !variable.is_constant())
        .then(|| weaver.piece(variable.node.index(), &code))
}

/// The same for the `static` variables that a statement declares.
pub fn kept_statics(weaver: &Weaver, statement: Node) -> Vec<String> {
    let own = weaver.variables.iter().filter(|it| it.owner == statement);
    own.filter(|_| weaver.tree.language.is_c_family()).filter_map(|it| kept(weaver, it)).collect()
}

fn complete_java(woven: String) -> String {
    let code = text::code(&woven, Language::Java);
    let is_library =
        |start: usize| !code.contains("class Scanner") && !code[..start].ends_with('.');
    let stand_ins = text::words(&code).filter_map(|(place, word)| match word {
        "Scanner" if is_library(place.start) => Some((place, "CurlingRuntime.Scanner")),
        "System" if code[place.end..].starts_with(".exit") => Some((place, "CurlingRuntime")),
        // A thread that is only there for its deep stack runs in line.
        "start" if code[..place.start].ends_with(").") => Some((place, "run")),
        _ => None,
    });
    let program = text::spliced(&woven, stand_ins.map(|(place, new)| (place, new.to_owned())));
    program + "\n" + include_str!("runtime/CurlingRuntime.java")
}

/// A node's woven text, changed as Java needs. It refuses code in which a variable might have no
/// value or a method might return none, and a swap that is switched off is such a "might".
pub fn adapted<'a>(weaver: &Weaver<'a>, node: Node<'a>, own: String) -> String {
    let Some(parent) = node.parent().filter(|_| node.tree.is_java()) else { return own };
    let declared = |declarator: Option<Node>| weaver.variables.of(declarator?.part("name")?);
    let fields = weaver
        .variables
        .iter()
        .filter(|it| it.is_global() && !(it.is_constant() && is_literal(it)));
    match node.grammar_name() {
        "final"
            if !declared(parent.parent().and_then(|it| it.part("declarator")))
                .is_some_and(is_literal) =>
        {
            String::new()
        }
        "variable_declarator" if node.part("value").is_none() && parent.is_statement() => {
            declared(Some(node)).map_or(own.clone(), |it| format!("{own} = {}", first_value(it)))
        }
        "class_body" => {
            let reset = |it: &Variable| {
                weaver.piece(it.node.index(), &format!("{} = {};", it.name, first_value(it)))
            };
            let resets = fields.filter(|it| it.owner.parent() == Some(node)).map(reset);
            let blocks = node.children().filter(|it| it.grammar_name() == "static_initializer");
            let code: String =
                resets.chain(blocks.map(|it| it.text().replacen("static", "", 1))).collect();
            let members = own.strip_suffix('}').filter(|_| !code.is_empty());
            members.map_or(own.clone(), |it| {
                format!("{it} static void curlingReset() throws Exception {{ {code} }} }}")
            })
        }
        "block" if parent.is_main() => {
            let reset = |it: Node| {
                weaver.piece(it.index(), &format!("{}.curlingReset();", it.function_name()))
            };
            let resets =
                fields.filter_map(|it| it.owner.parent()?.parent()).unique().map(reset).join("");
            let arguments =
                if weaver.variables.parameters(parent).is_empty() { "" } else { "new String[0]" };
            let program =
                format!("void program() throws Throwable {{ {resets} main({arguments}); }}");
            format!("{{ CurlingRuntime.start(new CurlingRuntime() {{ {program} }}); {own} }}")
        }
        "block"
            if parent.is(Kind::Function)
                && parent.part("type").is_some_and(|it| it.text() != "void") =>
        {
            format!("{{ if (true) {own} throw new Error(); }}")
        }
        _ => own,
    }
}

fn is_literal(variable: &Variable) -> bool {
    variable.initial.is_some_and(|value| value.number().is_some() || value.is(Kind::Text))
}

fn first_value(variable: &Variable) -> String {
    let brackets =
        variable.node.parent().and_then(|it| it.part("dimensions")).map_or("", Node::text);
    let type_name = variable.type_name.to_owned() + brackets;
    match (variable.initial, &*type_name) {
        (Some(list), _) if list.is(Kind::List) => format!("new {type_name} {}", list.text()),
        (Some(value), _) => value.text().to_owned(),
        (None, "boolean") => "false".to_owned(),
        (None, "int" | "long" | "short" | "byte" | "char" | "double" | "float") => "0".to_owned(),
        (None, _) => "null".to_owned(),
    }
}
