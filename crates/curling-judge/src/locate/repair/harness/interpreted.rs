//! Python and Java: the harness gets the whole text of every copy.

use std::{fs, iter};

use super::Launcher;
use crate::{
    Error,
    locate::lower::Profile,
    locate::{
        Inquiry,
        edits::Edit,
        syntax::{Kind, Node, Tree},
    },
};

/// A Java thread cannot be stopped from outside, so each loop and method asks if it should stop.
const CHECK: &str = "if (Thread.currentThread().isInterrupted()) throw new Error();";

pub fn build(inquiry: &Inquiry, tree: &Tree, edits: &[Edit]) -> Result<Option<Launcher>, Error> {
    let texts =
        iter::once(tree.text.clone()).chain(edits.iter().map(|edit| edit.apply(&tree.text)));
    let (harness, texts): (_, Vec<_>) = match tree.is_java() {
        true => (include_str!("Harness.java"), texts.map(|text| stoppable(tree, text)).collect()),
        false => (include_str!("harness.py"), texts.collect()),
    };
    let copies = inquiry.runner.new_folder()?.join("copies");
    fs::write(&copies, texts.join("\0"))?;
    let harness = inquiry.toolchain.build(inquiry.runner, harness, Profile::Quick)?;
    Ok(harness.ok().map(|harness| Launcher::Interpreted { harness: Box::new(harness), copies }))
}

fn stoppable(original: &Tree, text: String) -> String {
    let mut text = text.replace("System.exit(0);", "{ if (true) throw new Error(\"exit\"); }");
    let Some(tree) = Tree::new(original.language, &text) else { return text };
    let repeats = |node: &Node| node.is(Kind::Loop) || node.grammar_name() == "method_declaration";
    let bodies = tree.root().descendants().filter(repeats).filter_map(Node::body);
    let marks = bodies.flat_map(|body| [(body.range().start, true), (body.range().end, false)]);
    let mut marks: Vec<_> = marks.collect();
    marks.sort_unstable();
    for (at, is_start) in marks.into_iter().rev() {
        text.insert_str(at, &if is_start { format!("{{ {CHECK} ") } else { " }".to_owned() });
    }
    text
}
