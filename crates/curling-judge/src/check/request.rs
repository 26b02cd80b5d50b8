//! An input that the page hands out.

use curling_text::Message;

use super::PROBLEM;
use crate::diagnosis::question::{Form, Question};

/// An input to run the program on.
#[derive(Clone, Debug)]
pub struct Request {
    pub(super) question: Question,
    reason: &'static str,
}

impl Request {
    /// `reason` is the name of a message. A question in another form has a reason of its own.
    pub(super) fn new(question: Question, reason: &'static str) -> Self {
        let reason = match question.form {
            Form::Plain => reason,
            Form::HeightFirst => "check-ask-height-first",
            Form::PastTheEnd => "check-ask-past-the-end",
        };
        Self { question, reason }
    }

    /// The text for the program's standard input.
    pub fn input(&self) -> String {
        self.question.input(PROBLEM)
    }

    /// A name that is made from the input, so that an old file is not taken for this one.
    pub fn file_name(&self) -> String {
        format!("input-{:04x}.txt", checksum(&self.input()))
    }

    /// What the input is for.
    pub fn reason(&self) -> Message {
        Message::new(self.reason).with("boards", self.question.boards.len())
    }
}

/// The text as a number in base 257, modulo the largest prime of 16 bits.
pub fn checksum(text: &str) -> u64 {
    text.bytes().fold(0, |sum, byte| (sum * 257 + u64::from(byte)) % 65521)
}
