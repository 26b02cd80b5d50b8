//! A trace, cut to the few lines that a learner needs. Each states a fact, and none judges it.

use curling::Cell;
use curling_text::Message;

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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Detail,
    Move,
    Turning,
    Outcome,
}

/// `place` is the board to tell of, from 0. What the program does with earlier ones is left out.
pub fn story(parts: &Parts, trace: &Trace, place: usize, has_route: bool) -> Vec<TraceLine> {
    let reads = parts.size_reads();
    let is_read = |(node, event): &(Node, Event)| {
        matches!(event, Event::Value(_)) && reads.iter().any(|it| it.index() == node.index())
    };
    let starts = Vec::from_iter((0..trace.events.len()).filter(|&at| is_read(&trace.events[at])));
    let start =
        if place == 0 { 0 } else { starts.get(place).or(starts.last()).copied().unwrap_or(0) };
    let end = trace.events.iter().position(|(_, event)| *event == Event::Reopened);
    let events = &trace.events[start..end.map_or(trace.events.len(), |at| at.max(start) + 1)];

    let teller =
        Teller { parts, events, results: Vec::from_iter(parts.results().iter().map(|it| it.name)) };
    let mut told =
        Vec::from_iter((0..events.len()).filter_map(|at| Some((events[at].0, teller.tell(at)?))));
    if let (Some(&(last, _)), None) = (events.iter().rfind(|(_, event)| *event == Event::Ran), end)
    {
        told.extend(
            unreached(parts, trace)
                .filter(|_| has_route)
                .map(|node| (node, (Weight::Turning, Message::new("trace-never-ran")))),
        );
        let ending = match trace.ending {
            Ending::Finished => None,
            Ending::Status => Some("trace-status"),
            Ending::Crashed => Some("trace-crashed")
                .filter(|_| !events.iter().any(|(_, it)| matches!(it, Event::Raised(_)))),
            Ending::OutOfSteps => Some("trace-endless"),
        };
        told.extend(
            ending.map(|id| {
                (last, (Weight::Outcome, Message::new(id).with("steps", trace.steps - 1)))
            }),
        );
    }
    shortened(told)
}

/// The weightiest lines, in their order. A line that has had its say counts for less each time.
fn shortened(told: Vec<(Node, (Weight, Message))>) -> Vec<TraceLine> {
    let mut times_told = std::collections::HashMap::new();
    let mut ranked = Vec::from_iter(told.iter().enumerate().map(|(place, (node, (weight, _)))| {
        let times: &mut i64 = times_told.entry(node.index()).or_default();
        *times += 1;
        (*times - 2 * *weight as i64, place)
    }));
    ranked.sort_unstable();
    let mut kept = Vec::from_iter(ranked.iter().take(MOST_LINES).map(|&(_, place)| place));
    kept.sort_unstable();
    let line = |(number, &place): (usize, &usize)| {
        let (node, (_, text)) = &told[place];
        let skipped = &told[if number == 0 { 0 } else { kept[number - 1] + 1 }..place];
        let skips = skipped.iter().any(|(_, (weight, _))| *weight > Weight::Detail);
        let text = if skips {
            Message::new("trace-later").with("what", text.clone())
        } else {
            text.clone()
        };
        TraceLine { line: node.line(), text }
    };
    kept.iter().enumerate().map(line).collect()
}

/// Where the program would have noted a win, if it never did.
fn unreached<'a>(parts: &Parts<'a>, trace: &Trace) -> Option<Node<'a>> {
    let goals =
        parts.cell_uses().into_iter().filter(|&(_, value)| parts.cell(value) == Some(Cell::Goal));
    let tests = goals.filter(|(square, _)| {
        parts.is_in_search(*square)
            && square.parent().and_then(Node::operator).is_some_and(|it| it.text() == "==")
    });
    let branches = tests.filter_map(|(square, _)| {
        square.statement().filter(|it| it.is(Kind::If))?.body()?.statements().first().copied()
    });
    match Vec::from_iter(branches)[..] {
        [only]
            if trace.count(only) == 0
                && trace.count(only.function()) > 0
                && trace.ending == Ending::Finished =>
        {
            Some(only)
        }
        _ => None,
    }
}

struct Teller<'a, 'b> {
    parts: &'b Parts<'a>,
    events: &'b [(Node<'a>, Event)],
    results: Vec<&'a str>,
}

impl<'a> Teller<'a, '_> {
    fn tell(&self, at: usize) -> Option<(Weight, Message)> {
        let (parts, (node, event)) = (self.parts, &self.events[at]);
        let say = |id: &'static str| Message::new(id).with("code", quote(node.text()));
        let is_searching = parts.is_in_search(*node);
        Some(match event {
            // Another file of the program has printed this.
            Event::Printed(_) if !node.prints() && !node.head().any(|it| it.is(Kind::Call)) => {
                return None;
            }
            Event::Printed(text) => {
                (Weight::Outcome, say("trace-printed").with("text", quote(text)))
            }
            Event::Strayed(index) => (Weight::Turning, say("trace-strayed").with("index", *index)),
            Event::Reopened => (Weight::Outcome, say("trace-reopened")),
            Event::Raised(name) => {
                (Weight::Outcome, say("trace-raised").with("name", name.as_str()))
            }
            Event::Ran if parts.searches.contains(node) && !node.is_main() => {
                (Weight::Turning, self.call(at))
            }
            Event::Ran
                if parts
                    .onward_calls
                    .iter()
                    .any(|it| it.definition().is_none() && it.statement() == Some(*node)) =>
            {
                (Weight::Move, say("trace-ran"))
            }
            Event::Ran if parts.slides.contains(node) && self.is_skipped(at) => {
                (Weight::Move, say("trace-no-turns"))
            }
            Event::Tested(true) if is_searching => {
                let jump = node
                    .enclosing(Kind::If)
                    .filter(|it| it.condition() == Some(*node))?
                    .body()?
                    .statements();
                let jump = jump.first().filter(|it| it.is(Kind::Jump))?;
                (Weight::Detail, say("trace-jumped").with("jump", quote(jump.text())))
            }
            Event::Value(value) => self.store(at, value)?,
            _ => return None,
        })
    }

    /// A function's name, and those of its arguments that are numbers.
    fn call(&self, at: usize) -> Message {
        let function = self.events[at].0;
        let own = self.events[at + 1..].iter().take_while(|(_, event)| *event != Event::Ran);
        let arguments = own.filter_map(|(name, event)| match event {
            Event::Value(value) => Some(format!("{} = {value}", name.text())),
            _ => None,
        });
        let code =
            format!("{}({})", function.function_name(), Vec::from_iter(arguments).join(", "));
        Message::new("trace-called").with("code", code)
    }

    /// Whether a store to a square is no part of reading or copying the board.
    fn is_throwing(node: Node) -> bool {
        let value = node.parent().and_then(Node::sides).map(|(.., value)| value);
        let is_copied =
            value.is_none_or(|it| it.is(Kind::Subscript) || it.is(Kind::Call) || it == node);
        !is_copied
    }

    /// Whether the loop that begins here is left before its body runs.
    fn is_skipped(&self, at: usize) -> bool {
        let each = self.events[at].0;
        let mut later = self.events[at + 1..].iter().filter(|(node, event)| {
            *event == Event::Ran && node.is_statement() && node.function() == each.function()
        });
        let has_body = each.body().is_some_and(|body| !body.statements().is_empty());
        let is_ended = self.events[at + 1..]
            .iter()
            .take(200)
            .any(|(node, event)| *event == Event::Tested(false) && each.condition() == Some(*node));
        has_body
            && (is_ended || each.condition().is_none())
            && later.next().is_none_or(|&(next, _)| next == each || !each.contains(next))
    }

    fn store(&self, at: usize, value: &str) -> Option<(Weight, Message)> {
        let (parts, node) = (self.parts, self.events[at].0);
        let is_returned = node.parent().is_some_and(|it| it.is(Kind::Jump));
        let is_target = node.ancestors().take(4).any(|outer| outer.targets().contains(&node));
        let is_size = parts.roles.size.iter().flatten().any(|name| name == node.text());
        let is_set =
            node.is(Kind::Subscript) && parts.squares.contains(&node) && Self::is_throwing(node);
        let weight = if is_returned {
            let is_told = parts.is_in_search(node) && !node.function().is_main();
            return is_told
                .then(|| (Weight::Move, Message::new("trace-returned").with("value", value)));
        } else if !is_target {
            return None;
        } else if parts.is_in_search(node) && (self.results.contains(&node.text()) || is_set) {
            Weight::Turning
        } else if is_size && value != "0" || self.results.contains(&node.text()) {
            Weight::Detail
        } else {
            return None;
        };
        let indexes = node.indexes();
        let values = self.events[at.checked_sub(indexes.len())?..at].iter().map(
            |(index, event)| match event {
                Event::Value(value) if indexes.contains(index) => Some((*index, value.clone())),
                _ => None,
            },
        );
        let code = format!("{} = {value}", node.text_with(&values.collect::<Option<Vec<_>>>()?));
        Some((weight, Message::new("trace-stored").with("code", code)))
    }
}
