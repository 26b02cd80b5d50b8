//! C and C++: all the edits are woven into one program, and a variable chooses among them.
//!
//! The technique is known as mutant schemata. Only the statement that an edit changes is copied:
//!
//! ```text
//! if (n >= 10) return;      { if (curling_site[curling_edit] != 1) { if (n >= 10) return; }
//!                             else if (curling_edit == 1) { if (n > 10) return; }
//!                             else if (curling_edit == 2) { if (n >= 11) return; } }
//! ```

use std::{collections::BTreeMap, env::consts::EXE_EXTENSION, fs, iter, ops::Range};

use super::Launcher;
use crate::{
    Error,
    locate::lower::{Language, Profile},
    locate::{
        Inquiry,
        edits::Edit,
        syntax::{Kind, Node, Tree},
    },
};

/// An error can hide others, so it takes some passes to drop every edit that does not compile.
/// In C, an undeclared name is reported only once in each function.
const MOST_PASSES: usize = 30;

/// The innermost statement that holds an edit and declares nothing for those after it.
/// There is none for an edit outside the functions.
pub fn site<'a>(tree: &'a Tree, edit: &Edit) -> Option<Node<'a>> {
    let holds = |node: &Node| {
        node.range().start <= edit.within.start && edit.within.end <= node.range().end
    };
    let can_be_copied = |node: &Node| match node.kind() {
        Kind::Block => {
            node.text().starts_with('{') && !node.parent().is_some_and(|it| it.is(Kind::Compound))
        }
        Kind::Declaration => false,
        _ => node.is_statement() && !edit.splices.iter().any(|(_, new)| new.starts_with("else")),
    };
    let site = tree.root().descendants().filter(holds).rfind(can_be_copied)?;
    site.enclosing(Kind::Function).and(Some(site))
}

pub fn build(inquiry: &Inquiry, tree: &Tree, edits: &[Edit]) -> Result<Option<Launcher>, Error> {
    let (runner, toolchain) = (inquiry.runner, inquiry.toolchain);
    // The compiler's options name headers that it has put in its folder.
    let (folder, _) = toolchain.compiler(runner, Profile::Quick)?;
    let [unit, harness] = ["unit", "harness"]
        .map(|name| format!("{name}.{}", if tree.language == Language::C { "c" } else { "cpp" }));
    fs::write(folder.join(&harness), include_str!("harness.c"))?;
    let compile = |arguments: &[&str]| {
        let (_, mut command) = toolchain.compiler(runner, Profile::Quick)?;
        command.args(arguments).current_dir(&folder);
        runner.run_compiler(&command)
    };

    let sites = (1..).zip(edits).filter_map(|(copy, edit)| Some((copy, edit, site(tree, edit)?)));
    let mut sites: Vec<_> = sites.collect();
    // The harness has the handlers for these checks, so no sanitizer need be installed. Dev-C++'s
    // g++ 4.9 cannot make them at all.
    let checks =
        if toolchain.checks(runner)?.has_bounds() { "-fsanitize=bounds,return" } else { "-w" };
    for _ in 0..MOST_PASSES {
        fs::write(folder.join(&unit), toolchain.adapt(&weave(tree, &sites)))?;
        let run = compile(&["-c", checks, "-fno-diagnostics-show-caret", &unit])?;
        if run.succeeded() {
            let executable = folder.join("batch").with_extension(EXE_EXTENSION);
            let name = executable.file_name().unwrap_or_default().to_string_lossy();
            let is_linked =
                compile(&[&harness, "-x", "none", "unit.o", "-lm", "-o", &name])?.succeeded();
            let copies = iter::once(0).chain(sites.iter().map(|&(copy, ..)| copy)).collect();
            return Ok(
                is_linked.then(|| Launcher::Woven { executable: executable.clone(), copies })
            );
        }
        let count = sites.len();
        sites.retain(|(copy, ..)| !run.stderr.contains(&format!("edit-{copy}:")));
        if sites.len() == count {
            break;
        }
    }
    Ok(None)
}

fn weave(tree: &Tree, sites: &[(usize, &Edit, Node)]) -> String {
    let mut by_site: BTreeMap<(usize, usize), Vec<(usize, &Edit)>> = BTreeMap::new();
    for &(copy, edit, site) in sites {
        by_site.entry((site.range().start, site.range().end)).or_default().push((copy, edit));
    }
    // Where sites nest, the outer one opens first and closes last.
    let mut insertions = Vec::new();
    let mut site_of_copy = vec![0; sites.last().map_or(1, |&(copy, ..)| copy + 1)];
    for (number, (&(start, end), edits)) in (1..).zip(&by_site) {
        edits.iter().for_each(|&(copy, _)| site_of_copy[copy] = number);
        let opening = format!("{{ if (curling_site[curling_edit] != {number}) {{ ");
        insertions.push(((start, true, usize::MAX - end), opening));
        insertions.push(((end, false, usize::MAX - start), branches(tree, start..end, edits)));
    }
    insertions.sort();

    let table = String::from_iter(site_of_copy.iter().map(|site| format!("{site},")));
    let mut woven =
        format!("extern int curling_edit; static const int curling_site[] = {{{table}}};\n");
    let mut copied = 0;
    for ((at, ..), code) in insertions {
        woven += &tree.text[copied..at];
        woven += &code;
        copied = at;
    }
    woven + &tree.text[copied..]
}

/// Each branch claims to be a file of its own, so that an error names the edit to drop.
fn branches(tree: &Tree, site: Range<usize>, edits: &[(usize, &Edit)]) -> String {
    let each = edits.iter().map(|(copy, edit)| {
        let code = edit.apply_to(&tree.text, site.clone());
        format!("\n#line 1 \"edit-{copy}\"\nelse if (curling_edit == {copy}) {{ {code}\n}}")
    });
    format!(" }}{}\n#line 1 \"unit\"\n}}", String::from_iter(each))
}
