//! What a diagnosis finds, as data.

use curling_text::Message;

use crate::suite::{Mistake, model::Flaw};

/// All that was learned about a failure.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The mistakes that together give every answer of the program: none, one or a pair.
    pub mistakes: Vec<Mistake>,
    /// What is wrong with the search, if a model of that gives every answer.
    #[allow(dead_code, reason = "for `locate`")]
    pub flaw: Option<Flaw>,
    pub(super) notes: Vec<String>,
}

impl Diagnosis {
    /// The mistake that explains everything alone.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistakes.first().copied().filter(|_| self.mistakes.len() == 1)
    }

    /// What was seen, a paragraph each. How a crash ended is left to whoever ran the program.
    pub fn notes(&self) -> Vec<Message> {
        let word = |note: &String| Message::new("diagnosis-text").with("text", note.as_str());
        self.notes.iter().map(word).collect()
    }

    /// Guesses at the cause, to leave out once the cause is known.
    pub fn hints(&self) -> Vec<Message> {
        Vec::new()
    }
}
