//! A trace, cut to the few lines that a learner needs. Each states a fact, and none judges it.

use std::collections::HashMap;

use curling::Cell;
use curling_text::Message;
use itertools::{Itertools, chain};

use super::{Ending, Event, Parts, Trace};
use crate::source::syntax::{Kind, Node, quote};

const MOST_LINES: usize = 10;

/// One thing that the program did on the failing input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TraceLine {
    /// The line of the source, counted from 1.
    pub line: usize,
    /// What happened there, in the program's own names.
    pub text: Message,
}

/// What is kept when there is too much to tell: the last of these first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Detail,
    Move,
    Turning,
    Outcome,
}

type Told<'a> = (Node<'a>, Weight, Message);
type Events<'a> = [(Node<'a>, Event)];

/// `place` is the board to tell of, from 0. What the program does with earlier ones is left out.
pub fn story<'a>(
    parts: &Parts<'a>,
    trace: &Trace<'a>,
    place: usize,
    has_route: bool,
) -> Vec<TraceLine> {
    let is_read =
        |(node, event): &(Node, Event)| event.value().is_some() && parts.size_reads.contains(node);
    let start = trace
        .events
        .iter()
        .positions(is_read)
        .take(place + 1)
        .last()
        .filter(|_| place > 0)
        .unwrap_or(0);
    let reopened = trace.events.iter().position(|it| it.1 == Event::Reopened);
    let events = &trace.events[start..reopened.map_or(trace.events.len(), |at| at.max(start) + 1)];
    let mut told = (0..events.len()).filter_map(|at| tell(parts, events, at)).collect_vec();
    if let (Some(last), None) = (trace.last_run(), reopened) {
        let win = unreached_win(parts, trace).filter(|_| has_route);
        told.extend(win.map(|node| (node, Weight::Turning, Message::new("trace-never-ran"))));
        let ending = match trace.ending {
            Ending::Crashed if events.iter().any(|it| matches!(it.1, Event::Raised(_))) => None,
            Ending::Crashed => Some("trace-crashed"),
            Ending::Status => Some("trace-status"),
            Ending::OutOfSteps => Some("trace-endless"),
            Ending::Finished => None,
        };
        told.extend(
            ending
                .map(|id| (last, Weight::Outcome, Message::new(id).with("steps", trace.steps - 1))),
        );
    }
    shortened(&told)
}

/// The weightiest lines, in their order. A line that has had its say counts for less each time.
fn shortened(told: &[Told]) -> Vec<TraceLine> {
    let mut times_told = HashMap::new();
    let ranks = told.iter().enumerate().map(|(place, (node, weight, _))| {
        (
            *times_told.entry(node).and_modify(|times| *times += 1).or_insert(1)
                - 2 * *weight as i64,
            place,
        )
    });
    let ends = ranks.k_smallest(MOST_LINES).map(|(_, place)| place + 1).sorted();
    let lines = chain([0], ends).tuple_windows().map(|(start, end)| {
        let (node, _, text) = told[end - 1].clone();
        let skips = told[start..end - 1].iter().any(|skipped| skipped.1 != Weight::Detail);
        let text = if skips { Message::new("trace-later").with("what", text) } else { text };
        TraceLine { line: node.line(), text }
    });
    lines.collect()
}

/// Where the program would have noted a win, if it never did.
fn unreached_win<'a>(parts: &Parts<'a>, trace: &Trace<'a>) -> Option<Node<'a>> {
    let is_tested =
        |square: &Node| matches!(square.parent().and_then(Node::sides), Some((_, "==", _)));
    let goals =
        parts.squares_with(Cell::Goal).filter(|&it| parts.is_in_search(it)).filter(is_tested);
    let branches = goals.filter_map(Node::statement).filter(|statement| statement.is(Kind::If));
    let win =
        branches.filter_map(|it| it.body_statements().into_iter().next()).exactly_one().ok()?;
    (trace.count(win) == 0 && trace.count(win.function()) > 0 && trace.ending == Ending::Finished)
        .then_some(win)
}

fn tell<'a>(parts: &Parts<'a>, events: &Events<'a>, at: usize) -> Option<Told<'a>> {
    let (node, later) = (events[at].0, &events[at + 1..]);
    let say = |id: &'static str| Message::new(id).with("code", quote(node.text()));
    let is_push = |call: &Node| call.statement() == Some(node) && call.definition().is_none();
    let (weight, text) = match &events[at].1 {
        // Otherwise it is another file of the program that has printed this.
        Event::Printed(text) if node.prints() || node.head().any(|it| it.is(Kind::Call)) => {
            (Weight::Outcome, say("trace-printed").with("text", quote(text)))
        }
        Event::Strayed(index) => (Weight::Turning, say("trace-strayed").with("index", *index)),
        Event::Reopened => (Weight::Outcome, say("trace-reopened")),
        Event::Raised(name) => (Weight::Outcome, say("trace-raised").with("name", name.as_str())),
        Event::Ran if parts.searches.contains(&node) && !node.is_main() => {
            let own = later.iter().take_while(|(_, event)| *event != Event::Ran);
            let mut arguments = own
                .filter_map(|(name, event)| Some(format!("{} = {}", name.text(), event.value()?)));
            let call = format!("{}({})", node.function_name(), arguments.join(", "));
            (Weight::Turning, Message::new("trace-called").with("code", call))
        }
        Event::Ran if parts.search_calls.iter().any(is_push) => (Weight::Move, say("trace-ran")),
        Event::Ran if parts.slides.contains(&node) && is_skipped(node, later) => {
            (Weight::Move, say("trace-no-turns"))
        }
        Event::Tested(true) if parts.is_in_search(node) => {
            let branch = node.enclosing(Kind::If).filter(|it| it.condition() == Some(node))?;
            let jump =
                branch.body_statements().into_iter().next().filter(|it| it.is(Kind::Jump))?;
            (Weight::Detail, say("trace-jumped").with("jump", quote(jump.text())))
        }
        Event::Value(value) if node.is_child_of(Kind::Jump) => {
            let is_told = parts.is_in_search(node) && !node.function().is_main();
            (
                Weight::Move,
                is_told.then(|| Message::new("trace-returned").with("value", value.as_str()))?,
            )
        }
        Event::Value(value) => store(parts, node, value, &events[..at])?,
        _ => return None,
    };
    Some((node, weight, text))
}

/// Whether a loop that has just begun is left before its body runs.
fn is_skipped<'a>(each: Node<'a>, later: &Events<'a>) -> bool {
    let is_ended = |test| later.iter().take(200).any(|it| *it == (test, Event::Tested(false)));
    let mut run = later.iter().filter(|it| it.1 == Event::Ran).map(|it| it.0);
    let next = run.find(|it| it.is_statement() && it.function() == each.function());
    !each.body_statements().is_empty()
        && each.condition().is_none_or(is_ended)
        && next.is_none_or(|next| next == each || !each.contains(next))
}

/// A store to the size, to the best count, or to a square in the course of a throw.
fn store<'a>(
    parts: &Parts<'a>,
    node: Node<'a>,
    value: &str,
    earlier: &Events<'a>,
) -> Option<(Weight, Message)> {
    node.ancestors().take(4).find(|outer| outer.targets().contains(&node))?;
    let is_copied = |it: Node| it == node || matches!(it.kind(), Kind::Subscript | Kind::Call);
    let is_thrown = node.is(Kind::Subscript)
        && parts.squares.contains(&node)
        && node.parent().and_then(Node::sides).is_some_and(|(.., source)| !is_copied(source));
    let is_result = parts.results.contains(&node.text());
    let weight = if parts.is_in_search(node) && (is_result || is_thrown) {
        Weight::Turning
    } else {
        (is_result || parts.is_size(node.text()) && value != "0").then_some(Weight::Detail)?
    };
    let indexes = node.indexes();
    let values = earlier[earlier.len().checked_sub(indexes.len())?..].iter();
    let values = values.map(|(index, event)| {
        Some((*index, event.value().filter(|_| indexes.contains(index))?.to_owned()))
    });
    let code = format!("{} = {value}", node.text_with(&values.collect::<Option<Vec<_>>>()?));
    Some((weight, Message::new("trace-stored").with("code", code)))
}
