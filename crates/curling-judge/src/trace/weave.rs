//! Weaves calls to the runtime into a program's text.
//!
//! Each statement and test first calls `at`, which counts a step and records it. The same call
//! says whether other code is to run in its place, so thousands of edits share one build. That
//! technique is known as mutant schemata:
//!
//! ```text
//! if (n >= 10)       if (at(7) == 0 ? test(7, n >= 10) : on[90] ? n > 10 : on[91] ? n >= 11 : 0)
//!     return;            { if (at(12) == 0) { return; } else if (on[92]) { continue; } }
//! ```
//!
//! A node's number is its place in the tree, and the swaps are numbered on from the last node.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::restart;
use crate::source::syntax::{Change, Gap, Kind, Node, Tree, Variables, fill};

/// A place where other code can be switched on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Site<'a> {
    Node(Node<'a>),
    Gap(Gap<'a>),
}

impl<'a> Site<'a> {
    /// The least code around a node that can be swapped. There is none outside the functions.
    pub fn around(node: Node<'a>) -> Option<Node<'a>> {
        [node].into_iter().chain(node.ancestors()).find(|&it| Slot::of(it).is_some())
    }

    pub fn of(change: &Change<'a>) -> Self {
        if let Change::Insert(gap, _) = change {
            Self::Gap(*gap)
        } else {
            Self::Node(change.node())
        }
    }

    /// Whether other code here leaves no place for `other`.
    pub fn covers(self, other: Self) -> bool {
        matches!(self, Self::Node(outer) if outer.contains(other.node()) && (self == other || outer != other.node()))
    }

    pub fn node(self) -> Node<'a> {
        match self {
            Self::Node(node) | Self::Gap(Gap { beside: node, .. }) => node,
        }
    }
}

/// Code that can take a node's place, or fill a gap.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Swap<'a> {
    pub site: Site<'a>,
    pub code: String,
}

/// What a node that can be swapped is to the code around it.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Statement,
    Test,
    /// A variable's first value, or a part of it.
    Value,
    /// The first or the last part of a `for`.
    Effect,
}

impl Slot {
    fn of(node: Node) -> Option<Self> {
        let mut outer = node.ancestors().skip_while(|it| it.is(Kind::Parentheses));
        let holder = outer.next().filter(|_| is_watched(node) && !node.is(Kind::Token))?;
        let is_list = |it: &Node| matches!(it.kind(), Kind::List | Kind::Arguments);
        let whole = node.ancestors().take_while(is_list).last().unwrap_or(node);
        let is_braced = node.is(Kind::Block) && node.text().starts_with('{');
        // Each lambda has a type of its own, so `?:` cannot choose between two.
        if matches!(node.kind(), Kind::Declaration | Kind::Function) || is_list(&node) {
            None
        } else if node.is_statement() || is_braced && !holder.is(Kind::Compound) {
            Some(Self::Statement)
        } else if matches!(holder.kind(), Kind::If | Kind::Loop) && holder.condition() == Some(node)
        {
            // Java must still see that `while (true)` never ends.
            (!node.is(Kind::Boolean)).then_some(Self::Test)
        } else if holder.is(Kind::Loop) && ["init", "initializer", "update"].contains(&node.role())
        {
            Some(Self::Effect)
        } else {
            let is_declared = whole.parent()?.grammar_name().ends_with("_declarator");
            let declaration = node.statement()?.text();
            let is_once = declaration.starts_with('#') || declaration.starts_with("static ");
            (whole.role() == "value" && is_declared && !is_once).then_some(Self::Value)
        }
    }
}

/// Whether a call can be put beside a node: in Python anywhere, and otherwise inside a function.
fn is_watched(node: Node) -> bool {
    let is_running = |function: Node| {
        function.body().is_some_and(|body| body.contains(node))
            && !function.text().starts_with("constexpr")
    };
    node.tree.is_python() || node.enclosing(Kind::Function).is_some_and(is_running)
}

pub struct Weaver<'a> {
    pub tree: &'a Tree,
    pub variables: Variables<'a>,
    /// Each node's swaps, with their numbers.
    swaps: BTreeMap<usize, Vec<(usize, &'a Swap<'a>)>>,
    /// The numbers of the pieces that did not compile.
    dropped: BTreeSet<usize>,
}

impl<'a> Weaver<'a> {
    /// A build with swaps is only scored, so it records no values.
    pub fn new(tree: &'a Tree, swaps: &'a [Swap<'a>]) -> Self {
        let mut by_node: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (number, swap) in (tree.node_count()..).zip(swaps) {
            by_node.entry(swap.site.node().index()).or_default().push((number, swap));
        }
        Self { tree, variables: Variables::new(tree), swaps: by_node, dropped: BTreeSet::new() }
    }

    pub fn text(&self) -> String {
        let root = self.tree.root();
        let woven = self.tree.text[..root.range().start].to_owned() + &self.woven(root);
        restart::complete(self, woven)
    }

    /// What turns on the swap at this place in the list, unless it has been dropped.
    pub fn switch(&self, place: usize, swap: &Swap) -> Option<String> {
        let number =
            Some(self.tree.node_count() + place).filter(|it| !self.dropped.contains(it))?;
        Some(match swap.site {
            Site::Node(node) => format!(" {number} {}", node.index()),
            Site::Gap(_) => format!(" {number}"),
        })
    }

    /// Leaves out the pieces on these lines of the woven text. False if nothing is left to drop.
    pub fn drop_pieces(&mut self, woven: &str, lines: impl Iterator<Item = usize>) -> bool {
        let piece_at = |line| {
            let marks = woven.lines().take(line).filter_map(|line| line.strip_prefix("/*piece "));
            marks.last()?.split_once('*')?.0.parse::<usize>().ok()
        };
        let known = self.dropped.len();
        self.dropped.extend(lines.filter_map(piece_at));
        if self.dropped.len() == known {
            // No one swap is to blame, as when a Java method has grown too large.
            let numbers = self.swaps.values().flatten().map(|&(number, _)| number);
            let left = numbers.filter(|it| !self.dropped.contains(it)).sorted().collect_vec();
            self.dropped.extend(&left[left.len() / 2..]);
        }
        self.dropped.len() > known
    }

    /// Code that may not compile gets lines of its own, so that an error tells what to drop.
    pub fn piece(&self, number: usize, code: &str) -> String {
        match self.dropped.contains(&number) {
            true => String::new(),
            false if self.tree.is_python() => code.to_owned(),
            false => format!("\n/*piece {number}*/ {code}\n/*piece ends*/"),
        }
    }

    /// A call of the runtime about a node.
    fn call(&self, name: &str, node: Node, value: Option<&str>) -> String {
        let value = value.map_or(String::new(), |value| format!(", ({value})"));
        format!("{}{name}({}{value})", restart::runtime_prefix(self.tree), node.index())
    }

    /// The swaps at a site, each as a template filled with its switch and its code.
    fn branches(&self, site: Site<'a>, template: &str) -> String {
        let own = self.swaps.get(&site.node().index()).into_iter().flatten();
        let branch = |&(number, swap): &(usize, &Swap)| {
            let switch = format!("{}on[{number}]", restart::runtime_prefix(self.tree));
            self.piece(number, &fill(template, &[("on", &switch), ("code", &swap.code)]))
        };
        own.filter(|(_, swap)| swap.site == site).map(branch).collect()
    }

    fn woven(&self, node: Node<'a>) -> String {
        let children = Vec::from_iter(node.children().map(|child| (child, self.woven(child))));
        let own = restart::adapted(self, node, node.text_with(&children));
        let at = self.call("at", node, None);
        let choose = |own: &str, template: &str, last: &str| {
            format!("({at} == 0 ? {own} : {}{last})", self.branches(Site::Node(node), template))
        };
        let is_swapped = self.swaps.contains_key(&node.index());
        match Slot::of(node) {
            _ if node.is_statement() && is_watched(node) => self.statement(node, own),
            Some(Slot::Statement) if is_swapped => self.statement(node, own),
            Some(Slot::Test) if self.tree.is_python() => {
                self.call("test", node, Some(&format!("{at} or ({own})")))
            }
            Some(Slot::Test) => {
                let test = self.call("test", node, Some(&format!("!!({own})")));
                choose(&test, "$on ? !!($code) : ", self.tree.dialect().truth[0])
            }
            Some(role @ (Slot::Value | Slot::Effect)) if is_swapped => {
                let value =
                    choose(&format!("({own})"), "$on ? ($code) : ", &format!("({})", node.text()));
                let user = if role == Slot::Effect { "use" } else { return value };
                format!("{}{user}({value})", restart::runtime_prefix(self.tree))
            }
            _ if self.is_returned_number(node) => self.call("give", node, Some(&own)),
            _ => own,
        }
    }

    fn is_returned_number(&self, node: Node) -> bool {
        let part = |role| node.function().part(role);
        let is_number =
            part("type").is_some_and(|it| ["int", "bool", "boolean"].contains(&it.text()));
        let is_by_value =
            part("declarator").is_none_or(|it| it.grammar_name() == "function_declarator");
        self.swaps.is_empty()
            && node.parent().is_some_and(|it| it.grammar_name() == "return_statement")
            && !node.is(Kind::Token)
            && (self.tree.is_python() || is_number && is_by_value)
    }

    fn statement(&self, node: Node<'a>, own: String) -> String {
        if node.text().starts_with(['#', '"', '\'']) {
            return own;
        }
        let at = self.call("at", node, None);
        let [before, after] = self.probes(node);
        if self.tree.is_python() {
            let is_simple = matches!(node.kind(), Kind::Simple | Kind::Jump);
            let between = if is_simple { "; ".to_owned() } else { node.indented("\n") };
            return [before, vec![at, own], after].concat().join(&between);
        }
        let own = match self.branches(Site::Node(node), "else if ($on) { $code\n}") {
            others if others.is_empty() => format!("{at}; {own}"),
            others => format!("if ({at} == 0) {{ {own} }}{others}"),
        };
        let gap = |gap| self.branches(Site::Gap(gap), "if ($on) { $code\n}");
        let code =
            [before.concat(), gap(Gap::before(node)), own, after.concat(), gap(Gap::after(node))];
        // Braces would end a declaration's scope.
        if node.is(Kind::Declaration) { code.concat() } else { format!("{{ {} }}", code.concat()) }
    }

    /// The calls that record values just before a statement, and just after it.
    fn probes(&self, statement: Node<'a>) -> [Vec<String>; 2] {
        let (mut before, mut after) = (Vec::new(), restart::kept_statics(self, statement));
        let body = statement.block().unwrap_or(statement);
        let owner =
            body.parent().filter(|it| it.body() == Some(body) && body.statements()[0] == statement);
        if let Some(function) = owner.filter(|it| it.is(Kind::Function)) {
            before.push(self.probe(function, &self.call("at", function, None)));
            before.extend(self.shown(self.variables.parameters(function).iter().map(|it| it.node)));
        }
        // What a head reads is seen in the body, unless the body only gives up.
        let gives_up = |it: Node| matches!(it.body_statements()[..], [only] if it.is(Kind::If) && only.all(Kind::Jump).next().is_some());
        let is_head =
            |&it: &Node| it.is_statement() && !gives_up(it) && !it.text().starts_with("do");
        before.extend(self.shown(owner.filter(is_head).into_iter().flat_map(written)));
        let is_plain = matches!(statement.kind(), Kind::Simple | Kind::Declaration);
        if is_plain || gives_up(statement) && !self.tree.is_python() {
            after.extend(self.shown(written(statement)));
        }
        if is_plain && statement.prints() && self.swaps.is_empty() {
            after.push(self.probe(statement, &self.call("show", statement, Some("0"))));
        }
        [before, after]
    }

    fn shown(&self, nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<String> {
        let show = |node: Node<'a>| self.probe(node, &self.call("show", node, Some(node.text())));
        nodes.into_iter().filter(|_| self.swaps.is_empty()).map(show).collect()
    }

    fn probe(&self, node: Node, call: &str) -> String {
        self.piece(node.index(), &self.tree.code("$a;", &[call]))
    }
}

/// What a statement's head stores to, each after its indexes, if it can be read back safely.
fn written<'a>(statement: Node<'a>) -> Vec<Node<'a>> {
    let is_sure = |node: &Node| {
        let mut outer = node.ancestors().take_while(|&it| it != statement);
        statement.is(Kind::Loop) || !outer.any(|it| it.is(Kind::Ternary) || it.is_logical())
    };
    let mut targets = Vec::from_iter(statement.head().filter(is_sure).flat_map(Node::targets));
    targets.sort_by_key(|target| target.range().start);
    if statement.tree.is_python() {
        // A row is put on the board by `board.append(row)`.
        let appends =
            statement.head().filter(|it| it.is(Kind::Member) && it.array_name() == "append");
        targets.extend(appends.filter_map(|it| it.part("object")));
    }
    let is_moved = |index: Node| {
        index.descendants().any(|part| targets.iter().any(|it| it.text() == part.text()))
    };
    let is_safe = |target: &&Node| target.is_pure() && !target.indexes().into_iter().any(is_moved);
    targets.iter().filter(is_safe).flat_map(|&it| [it.indexes(), vec![it]]).flatten().collect()
}
