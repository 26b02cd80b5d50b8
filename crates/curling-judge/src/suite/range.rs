//! The variants of the problem for which a suite can be made.

use curling::contest::Problem;
use curling_text::Message;

/// Why no suite can be made for a variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsupported(Message);

impl Unsupported {
    /// The reason, in any language.
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

/// Refuses a variant whose tests could not tell a right solution from a wrong one.
pub fn check_problem(problem: Problem) -> Result<(), Unsupported> {
    let reason = Message::new("diagnosis-text").with("text", "only the standard problem has tests");
    if problem == Problem::STANDARD { Ok(()) } else { Err(Unsupported(reason)) }
}
