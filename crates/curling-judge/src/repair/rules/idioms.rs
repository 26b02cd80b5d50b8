//! The traps of each language and its library, as pairs of patterns.

use super::Proposals;
use crate::source::{
    Language::{self, C, Cpp, Java, Python},
    syntax::{Change, Edit, Kind, Node, fill},
};

/// The languages, a pattern, what to write instead, the rule and the cost. In a pattern, the tokens
/// are set apart by spaces, and `$0` to `$9` stand for one node each.
type Idiom = (&'static [Language], &'static str, &'static str, &'static str, u32);

const COPY_ROWS: &str = "[row[:] for row in $0]";
const CLONE_ROWS: &str = "java.util.Arrays.stream($0).map(int[]::clone).toArray(int[][]::new)";

const IDIOMS: &[Idiom] = &[
    (&[Python], "$0 . copy ( )", COPY_ROWS, "shared-rows", 1),
    (&[Python], "$0 [ : ]", COPY_ROWS, "shared-rows", 1),
    (&[Python], "list ( $0 )", COPY_ROWS, "shared-rows", 2),
    (&[Python], "copy . copy ( $0 )", COPY_ROWS, "shared-rows", 1),
    (&[Python], "[ $0 * $1 ] * $2", "[$0 * $1 for _ in range($2)]", "repeated-row", 1),
    (&[Python], "$0 . split ( )", "list(map(int, $0.split()))", "text-or-number", 3),
    (&[Python], "map ( int , $0 )", "list(map(int, $0))", "map-is-no-list", 3),
    (&[Python], "$0 . pop ( )", "$0.pop(0)", "queue-order", 2),
    (&[Python], "$0 is $1", "$0 == $1", "same-object", 2),
    (&[Python], "$0 / $1", "$0 // $1", "wrong-operator", 2),
    (&[Python], "range ( $0 )", "range(1, $0 + 1)", "off-by-one", 4),
    (&[Java], "$0 . clone ( )", CLONE_ROWS, "shared-rows", 1),
    (&[Java], "Arrays . copyOf ( $0 , $1 )", CLONE_ROWS, "shared-rows", 1),
    (&[Java], "$0 == $1", "$0.equals($1)", "same-object", 2),
    (&[Java], "$0 != $1", "!$0.equals($1)", "same-object", 2),
    (&[Java], "Integer . MAX_VALUE", "1000000", "overflow", 2),
    (&[C, Cpp], "INT_MAX", "1000000", "overflow", 2),
    (&[C, Cpp], "memset ( $0 , $1 , $2 )", "memset($0, $1, sizeof($0))", "wrong-size", 2),
    (&[C, Cpp], "memcpy ( $0 , $1 , $2 )", "memcpy($0, $1, sizeof($0))", "wrong-size", 2),
    (&[C, Cpp], "memcpy ( $0 , $1 , $2 )", "memcpy($0, $1, sizeof($1))", "wrong-size", 3),
    (&[C, Cpp], "$0 <= $1 < $2", "$0 <= $1 && $1 < $2", "chained-test", 1),
    (&[C, Cpp], "$0 <= $1 <= $2", "$0 <= $1 && $1 <= $2", "chained-test", 1),
    (&[C, Cpp], "$0 < $1 <= $2", "$0 < $1 && $1 <= $2", "chained-test", 1),
    (&[C, Cpp], "$0 < $1 < $2", "$0 < $1 && $1 < $2", "chained-test", 1),
    (&[C, Cpp], "$0 & $1 == $2", "($0 & $1) == $2", "grouping", 1),
    (&[C, Cpp], "$0 == $1 || $2", "$0 == $1 || $0 == $2", "chained-test", 2),
    (&[Python], "$0 == $1 or $2", "$0 == $1 or $0 == $2", "chained-test", 2),
    (&[C, Cpp], "1 << $0", "1LL << $0", "overflow", 3),
];

pub fn propose(proposals: &mut Proposals) {
    let tree = proposals.tree;
    for node in tree.root().descendants() {
        for &(_, pattern, new, rule, cost) in
            IDIOMS.iter().filter(|it| it.0.contains(&tree.language))
        {
            let mut values = Vec::new();
            let pattern = Vec::from_iter(pattern.split(' '));
            if matches(&[node], &pattern, &mut values) && makes_sense(proposals, rule, &values) {
                proposals.replace(rule, cost, node, rewritten(proposals, new, &values));
            }
        }
    }
    for call in
        proposals.nodes(Kind::Call).into_iter().filter(|it| it.callee().starts_with("scanf"))
    {
        let [format, targets @ ..] = &call.arguments()[..] else { continue };
        let bare = targets.iter().filter(|it| matches!(it.kind(), Kind::Name | Kind::Subscript));
        proposals.rewrite("scanf-address", 1, bare.map(|&it| (it, format!("&{}", it.text()))));
        for (old, new) in [("%c", " %c"), (",", " "), ("%c", "%d"), ("%lld", "%d")] {
            proposals.replace("scanf-format", 2, *format, format.text().replace(old, new));
        }
    }
    copies(proposals);
}

/// New code for a node. Java's copy of the rows must name the type of a square.
fn rewritten(proposals: &Proposals, template: &str, values: &[Node]) -> String {
    let boards =
        proposals.parts.variables.iter().filter(|it| proposals.parts.boards.contains(&it.name));
    let cell = boards.filter_map(|it| it.type_name.split('[').next()).next().unwrap_or("int");
    fill(
        &template.replace("int[]", &format!("{cell}[]")),
        &Vec::from_iter(values.iter().map(|it| it.text())),
    )
}

/// Whether some nodes in a row spell a pattern. A gap takes one whole node.
fn matches<'a>(nodes: &[Node<'a>], pattern: &[&str], values: &mut Vec<Node<'a>>) -> bool {
    let ([node, later @ ..], [word, rest @ ..]) = (nodes, pattern) else {
        return nodes.is_empty() && pattern.is_empty();
    };
    let known = values.len();
    let is_gap = word.starts_with('$') && !node.is(Kind::Token);
    values.extend(is_gap.then_some(*node));
    if (is_gap || node.text() == *word) && matches(later, rest, values) {
        return true;
    }
    values.truncate(known);
    let opened = Vec::from_iter(node.children().chain(later.iter().copied()));
    opened.len() > later.len() && opened.len() <= pattern.len() && matches(&opened, pattern, values)
}

/// Two patterns fit far more code than they could mend.
fn makes_sense(proposals: &Proposals, rule: &str, values: &[Node]) -> bool {
    let is_boxed = |it: &Node| {
        proposals
            .parts
            .variables
            .of(*it)
            .is_some_and(|it| it.type_name.starts_with(char::is_uppercase))
    };
    match rule {
        "same-object" if proposals.tree.is_java() => {
            values.iter().any(|it| it.text().starts_with('"') || is_boxed(it))
        }
        "chained-test" => {
            values.iter().all(|it| !it.is_comparison() && !it.is_logical() && !it.is(Kind::Unary))
        }
        _ => true,
    }
}

/// A board that is shared where a copy was meant, and the other way round.
fn copies(proposals: &mut Proposals) {
    let (parts, tree) = (proposals.parts, proposals.tree);
    let is_board = |it: &Node| {
        matches!(it.kind(), Kind::Name | Kind::Member) && parts.boards.contains(&it.array_name())
    };
    let passed = parts
        .onward_calls
        .iter()
        .flat_map(|call| {
            call.descendants().filter(|it| it.is(Kind::Arguments) || it.is(Kind::List))
        })
        .flat_map(Node::parts);
    for value in Vec::from_iter(
        parts.assignments.iter().map(|&(_, value)| value).chain(passed).filter(is_board),
    ) {
        match tree.language {
            Python => proposals.replace(
                "shared-board",
                2,
                value,
                rewritten(proposals, COPY_ROWS, &[value]),
            ),
            Java => proposals.replace(
                "shared-board",
                2,
                value,
                rewritten(proposals, CLONE_ROWS, &[value]),
            ),
            _ => {}
        }
    }
    for variable in
        parts.variables.iter().filter(|it| tree.language.is_c_family() && !it.is_constant())
    {
        let (node, owner) = (variable.node, variable.owner);
        let within = |rule, cost, node, new: String| Edit {
            scope: owner.block(),
            ..Edit::new(rule, cost, [Change::Replace(node, new)])
        };
        if let Some(word) =
            owner.children().find(|word| word.text() == "static" && owner.is_statement())
        {
            proposals.add(within("shared-variable", 2, word, String::new()));
        }
        let is_narrow = |name: &&Node| {
            ["bool", "unsigned", "size_t", "char"].iter().any(|it| name.text().starts_with(it))
        };
        if let Some(&name) =
            owner.part("type").iter().find(|it| is_narrow(it) && !variable.is_flag())
        {
            proposals.add(within("narrow-type", 4, name, "int".to_owned()));
        }
        let is_passed =
            variable.is_parameter() && node.parent() == Some(owner) && tree.language == Cpp;
        match node.parent().filter(|parent| parent.grammar_name() == "reference_declarator") {
            Some(reference) => {
                proposals.add(within("reference", 3, reference, format!(" {}", variable.name)))
            }
            None if is_passed && variable.is_changed => {
                proposals.replace("by-value", 4, node, format!("&{}", variable.name))
            }
            None => {}
        }
    }
}
