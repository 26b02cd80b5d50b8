//! What a diagnosis finds, as data. What was seen is kept apart from any guess at its cause.

use curling::contest::Problem;
use curling_text::{Message, Value};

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
        let seen = self.observations.iter().filter(|it| !it.is_lead);
        notes.extend(seen.map(|it| self.with_limits(it.message.clone())));
        notes
    }

    /// Leads and guesses at the cause, which a report leaves out once it knows the cause.
    pub fn leads(&self) -> Vec<Message> {
        let leads = self.observations.iter().filter(|it| it.is_lead).map(|it| it.message.clone());
        let mut hints: Vec<_> = self.observations.iter().filter_map(|it| it.hint).collect();
        hints.dedup();
        let hints = hints.into_iter().map(Message::new);
        leads.chain(hints).map(|message| self.with_limits(message)).collect()
    }

    fn with_limits(&self, message: Message) -> Message {
        let Problem { max_throws, max_width, max_height, .. } = self.problem;
        message.with("limit", max_throws).with("width", max_width).with("height", max_height)
    }
}

/// One thing that a program was seen to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub message: Message,
    /// It only narrows the search for a cause, and says nothing once that is known.
    is_lead: bool,
    /// The name of the message that says what to look for.
    hint: Option<&'static str>,
}

impl Observation {
    /// The message `id`, which is worth saying whatever the cause is.
    pub fn fact(id: &'static str) -> Self {
        Self { message: Message::new(id), is_lead: false, hint: None }
    }

    pub fn lead(id: &'static str) -> Self {
        Self { is_lead: true, ..Self::fact(id) }
    }

    /// Fills a gap in the message.
    pub fn with(self, name: &'static str, value: impl Into<Value>) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }

    pub fn hint(self, id: &'static str) -> Self {
        Self { hint: Some(id), ..self }
    }
}
