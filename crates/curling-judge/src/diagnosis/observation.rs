//! What a diagnosis finds, as data. What was seen is kept apart from any guess at its cause.

use curling::contest::Problem;
use curling_text::Message;

use super::program::OUTPUT_LIMIT;
use crate::suite::Mistake;

/// All that was learned about a failure.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    pub problem: Problem,
    /// The mistakes that together give every answer of the program: most often none or one.
    pub mistakes: Vec<Mistake>,
    pub observations: Vec<Observation>,
}

impl Diagnosis {
    pub fn named(problem: Problem, mistake: Mistake) -> Self {
        Self { problem, mistakes: vec![mistake], ..Self::default() }
    }

    pub fn unnamed(problem: Problem) -> Self {
        Self { problem, ..Self::default() }
    }

    pub fn and(mut self, observations: impl IntoIterator<Item = Observation>) -> Self {
        self.observations.extend(observations);
        self
    }

    /// The mistake that explains everything alone.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistakes.first().copied().filter(|_| self.mistakes.len() == 1)
    }

    /// What was seen, a paragraph each. How a crash ended is left to whoever ran the program.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        if self.mistakes.len() > 1 {
            notes.push(Message::new("diagnosis-together"));
            notes.extend(self.mistakes.iter().map(|mistake| {
                let named = Message::new("diagnosis-one-of-several");
                named.with("name", mistake.to_string()).with("text", mistake.message(self.problem))
            }));
        }
        let seen = self.observations.iter().filter(|it| !it.is_lead());
        notes.extend(seen.map(|it| self.with_limits(it.message())));
        notes
    }

    /// Leads and guesses at the cause, which a report leaves out once it knows the cause.
    pub fn leads(&self) -> Vec<Message> {
        let leads = self.observations.iter().filter(|it| it.is_lead()).map(Observation::message);
        let mut hints: Vec<_> = self.observations.iter().filter_map(Observation::hint).collect();
        hints.dedup();
        let hints = hints.into_iter().map(|hint| Message::new(format!("diagnosis-hint-{hint}")));
        leads.chain(hints).map(|message| self.with_limits(message)).collect()
    }

    fn with_limits(&self, message: Message) -> Message {
        let Problem { max_throws, max_width, max_height, .. } = self.problem;
        message.with("limit", max_throws).with("width", max_width).with("height", max_height)
    }
}

/// One thing that a program was seen to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Observation {
    /// Its answers are those of a search of this family, or of either of two.
    SearchThat(SearchFamily, Option<SearchFamily>),
    /// It is right up to this many throws, and finds no longer route.
    StopsAt(usize),
    LongestRoute(usize),
    ReadsPastTheEnd,
    /// It fails after another board, but not once ice makes them one size.
    LooksOutside,
    /// The same input fails in one run, and not in the same way in the next.
    Unsteady,
    /// It gave one board two answers.
    Inconsistent,
    /// Boards that are right at one size fail when ice is added to reach the other.
    AboveSize {
        right: (usize, usize),
        wrong: (usize, usize),
    },
    NoSmallerBoard,
    Constant {
        number: i64,
        boards: usize,
    },
    Unexplained {
        wrong: usize,
        answered: usize,
    },
    Pattern(Pattern),
    NoOutput,
    TooFewLines {
        due: usize,
        printed: usize,
    },
    TooManyLines {
        due: usize,
        printed: usize,
    },
    StrayText {
        line: usize,
        has_hidden: bool,
    },
    Layout,
    OutOfMemory {
        bytes: u64,
    },
    TimeOut(Load),
    Flood,
    /// It failed only after printing every answer.
    AfterAllAnswers,
}

/// Wrong searches that are described to a learner in the same words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SearchFamily {
    BestDepth,
    BestDepthPerDirection,
    FirstRoute,
    NoSecondRest,
    NotPutBack,
    SharedBoard,
    Visited,
    VisitedPerDirection,
}

impl SearchFamily {
    fn remedy(self) -> &'static str {
        match self {
            Self::NotPutBack => "put-back",
            Self::SharedBoard => "own-board",
            Self::FirstRoute => "keep-least",
            _ => "no-marks",
        }
    }

    fn message(self) -> Message {
        Message::new(match self {
            Self::BestDepth => "diagnosis-cause-best-depth",
            Self::BestDepthPerDirection => "diagnosis-cause-best-depth-per-direction",
            Self::FirstRoute => "diagnosis-cause-first-route",
            Self::NoSecondRest => "diagnosis-cause-no-second-rest",
            Self::NotPutBack => "diagnosis-cause-not-put-back",
            Self::SharedBoard => "diagnosis-cause-shared-board",
            Self::Visited => "diagnosis-cause-visited",
            Self::VisitedPerDirection => "diagnosis-cause-visited-per-direction",
        })
    }
}

/// What all the wrong answers have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Each board has more than this many positions.
    LongSearch(usize),
    NotMinusOne,
    OneRow,
    NotSquare,
    /// Some are answered rightly once they are turned.
    Lopsided,
    TooFew,
    Missed,
}

/// How much work there was in an input that timed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// Only this many positions, even with no limit on throws.
    Light(usize),
    /// Only this many within the limit, and far more beyond it.
    LightWithinLimit(usize),
    /// Many, and the program has been right on every board that it answered.
    Heavy,
    Unclear,
}

impl Observation {
    /// Whether it only narrows the search for a cause, and says nothing once that is known.
    fn is_lead(&self) -> bool {
        matches!(self, Self::Unexplained { .. } | Self::Pattern(_))
    }

    fn message(&self) -> Message {
        let say = |id: &str| Message::new(format!("diagnosis-{id}"));
        let size = |(width, height)| format!("{width} x {height}");
        match *self {
            Self::SearchThat(only, None) => say("search").with("cause", only.message()),
            Self::SearchThat(one, Some(other)) => {
                say("search-either").with("one", one.message()).with("other", other.message())
            }
            Self::StopsAt(throws) => say("stops-at").with("throws", throws),
            Self::LongestRoute(throws) => say("longest-route").with("throws", throws),
            Self::ReadsPastTheEnd => say("reads-past-the-end"),
            Self::LooksOutside => say("looks-outside"),
            Self::Unsteady => say("unsteady"),
            Self::Inconsistent => say("inconsistent"),
            Self::AboveSize { right, wrong } => {
                say("above-size").with("right", size(right)).with("wrong", size(wrong))
            }
            Self::NoSmallerBoard => say("no-smaller-board"),
            Self::Constant { number, boards } => {
                say("constant").with("number", number).with("boards", boards)
            }
            Self::Unexplained { wrong, answered } => {
                say("unexplained").with("wrong", wrong).with("answered", answered)
            }
            Self::Pattern(Pattern::LongSearch(least)) => say("long-search").with("least", least),
            Self::Pattern(Pattern::NotMinusOne) => say("not-minus-one"),
            Self::Pattern(Pattern::OneRow) => say("one-row"),
            Self::Pattern(Pattern::NotSquare) => say("not-square"),
            Self::Pattern(Pattern::Lopsided) => say("lopsided"),
            Self::Pattern(Pattern::TooFew) => say("too-few"),
            Self::Pattern(Pattern::Missed) => say("missed"),
            Self::NoOutput => say("no-output"),
            Self::TooFewLines { due, printed } | Self::TooManyLines { due, printed } => {
                say("line-count").with("due", due).with("printed", printed)
            }
            Self::StrayText { line, has_hidden } => {
                say(if has_hidden { "hidden-text" } else { "stray-text" }).with("line", line)
            }
            Self::Layout => say("layout"),
            Self::OutOfMemory { bytes } => say("memory").with("mib", bytes >> 20),
            Self::TimeOut(Load::Light(count)) => say("time-light").with("positions", count),
            Self::TimeOut(Load::LightWithinLimit(count)) => {
                say("time-beyond-limit").with("positions", count)
            }
            Self::TimeOut(Load::Heavy) => say("time-heavy"),
            Self::TimeOut(Load::Unclear) => say("time"),
            Self::Flood => say("flood").with("mib", OUTPUT_LIMIT >> 20),
            Self::AfterAllAnswers => say("after-all-answers"),
        }
    }

    fn hint(&self) -> Option<&'static str> {
        Some(match self {
            Self::SearchThat(family, _) => family.remedy(),
            Self::Pattern(Pattern::Lopsided) => "lopsided",
            Self::LooksOutside => "edge",
            Self::Unsteady => "undefined",
            Self::Inconsistent => "earlier-board",
            Self::AboveSize { .. } | Self::NoSmallerBoard => "index",
            Self::Constant { .. } => "constant",
            Self::Pattern(Pattern::LongSearch(_)) => "gives-up",
            Self::Pattern(Pattern::NotSquare) => "sides",
            Self::NoOutput => "file",
            Self::TooFewLines { .. } => "every-board",
            Self::TooManyLines { .. } => "extra-lines",
            Self::OutOfMemory { .. } => "memory",
            Self::TimeOut(Load::Light(_)) => "stuck",
            Self::TimeOut(Load::LightWithinLimit(_)) => "no-limit",
            Self::TimeOut(Load::Heavy | Load::Unclear) => "slow",
            Self::Flood => "flood",
            Self::AfterAllAnswers => "ending",
            _ => return None,
        })
    }
}
