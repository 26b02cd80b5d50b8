//! Reading a trace. The runtime puts each event into the output, as `\1LETTER NODE VALUE\2`.

use super::{Ending, Record};
use crate::source::syntax::{Node, Tree};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A statement or a test began, or a function was called.
    Ran,
    Tested(bool),
    /// A variable, an element, an index or a returned value had this value.
    Value(String),
    /// The numbers in one of Python's lists.
    List(Vec<i64>),
    Printed(String),
    /// This index was outside its array.
    Strayed(i64),
    /// A standard stream was sent to a file.
    Reopened,
    /// The name of the exception that ended the run.
    Raised(String),
}

impl Event {
    pub fn value(&self) -> Option<&str> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    pub fn number(&self) -> Option<i64> {
        number(self.value()?)
    }

    pub fn printed(&self) -> Option<&str> {
        if let Self::Printed(text) = self { Some(text) } else { None }
    }
}

/// All that a run did, each event with the node that it is about.
pub struct Trace<'a> {
    pub events: Vec<(Node<'a>, Event)>,
    pub ending: Ending,
    pub steps: u64,
    /// How often each node ran. An endless loop has too many events to search for each.
    runs: Vec<usize>,
}

impl<'a> Trace<'a> {
    pub(super) fn read(tree: &'a Tree, record: Record) -> Self {
        let (mut events, mut runs) = (Vec::new(), vec![0; tree.node_count()]);
        let mut latest = tree.root();
        // `cout << solve()` prints after all the statements of `solve`.
        let mut printing: Vec<Node> = Vec::new();
        for part in record.output.split('\u{1}') {
            let (record, printed) = part.split_once('\u{2}').unwrap_or(("", part));
            match read_event(tree, record) {
                Some((node, Event::Value(_))) if node.is_statement() => _ = printing.pop(),
                Some((node, Event::Ran)) => {
                    latest = node;
                    runs[node.index()] += 1;
                    if node.body().is_none() && node.is_statement() && node.prints() {
                        printing.push(node);
                    }
                    events.push((node, Event::Ran));
                }
                // These do not know their place.
                Some((node, event)) if node == tree.root() => events.push((latest, event)),
                event => events.extend(event),
            }
            let printer = *printing.last().unwrap_or(&latest);
            match events.last_mut() {
                _ if printed.is_empty() => {}
                Some((node, Event::Printed(text))) if *node == printer => *text += printed,
                _ => events.push((printer, Event::Printed(printed.replace('\r', "")))),
            }
        }
        Self { events, ending: record.ending, steps: record.steps, runs }
    }

    pub fn output(&self) -> String {
        self.events.iter().filter_map(|(_, event)| event.printed()).collect()
    }

    /// The nodes that have this event, in order.
    pub fn nodes_with(&self, wanted: Event) -> impl DoubleEndedIterator<Item = Node<'a>> {
        self.events.iter().filter(move |it| it.1 == wanted).map(|it| it.0)
    }

    pub fn last_run(&self) -> Option<Node<'a>> {
        self.nodes_with(Event::Ran).next_back()
    }

    /// How often a statement or a test ran, or a function was called.
    pub fn count(&self, node: Node) -> usize {
        self.runs.get(node.index()).copied().unwrap_or(0)
    }
}

fn read_event<'a>(tree: &'a Tree, record: &str) -> Option<(Node<'a>, Event)> {
    let (letter, rest) = record.split_at_checked(1)?;
    let (node, value) = rest.split_once(' ').unwrap_or((rest, ""));
    let event = match letter {
        "r" => Event::Ran,
        "t" => Event::Tested(value == "1"),
        "v" => Event::Value(value.to_owned()),
        "l" => Event::List(value.split(' ').filter_map(number).collect()),
        "x" => Event::Strayed(value.parse().ok()?),
        "o" => Event::Reopened,
        _ => Event::Raised(value.to_owned()),
    };
    Some((tree.node(node.parse().ok()?)?, event))
}

/// A recorded value, with false and true as 0 and 1.
fn number(value: &str) -> Option<i64> {
    let truth = ["false", "true"].iter().position(|word| value.eq_ignore_ascii_case(word));
    truth.map(|truth| truth as i64).or_else(|| value.parse().ok())
}
