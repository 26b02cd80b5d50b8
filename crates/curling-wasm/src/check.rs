//! The state of Check, in words.

use curling::contest::MAX_THROWS;
use curling_judge::check::{self, Check};
use curling_text::Language;
use serde::Serialize;
use tsify::Tsify;

use crate::search::solver;

/// Where the answer is -1, a route a little too long shows why.
const LONGEST_SHOWN: usize = MAX_THROWS + 2;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Exchange {
    /// The input for each output that was taken, and then the one that is awaited, if any.
    inputs: Vec<String>,
    most_rounds: usize,
    /// What the awaited input is for.
    reason: Option<String>,
    /// Why the last output was not taken.
    refusal: Option<String>,
    summary: Option<Summary>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    is_right: bool,
    headline: String,
    mistake: Option<String>,
    notes: Vec<String>,
    failure: Option<Failure>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Failure {
    board: String,
    round: usize,
    number: usize,
    /// As text, since a program may print a number that JavaScript cannot hold.
    printed: Option<String>,
    expected: String,
    route: Option<String>,
    input: String,
}

impl Exchange {
    pub fn new(outputs: &[String], language: Language) -> Self {
        let mut check = Check::new();
        let mut inputs = Vec::from_iter(check.request().map(check::Request::input));
        let taken = outputs.iter().try_for_each(|output| {
            check.submit(output).map(|()| inputs.extend(check.request().map(check::Request::input)))
        });
        Self {
            inputs,
            most_rounds: Check::MOST_ROUNDS,
            reason: check.request().map(|request| request.reason().text(language)),
            refusal: taken.err().map(|refusal| refusal.text(language)),
            summary: check.summary().map(|summary| Summary {
                is_right: summary.is_right,
                headline: summary.headline.text(language),
                mistake: summary.mistake.map(|mistake| mistake.to_string()),
                notes: summary.notes.iter().map(|note| note.text(language)).collect(),
                failure: summary.failure.map(Failure::new),
            }),
        }
    }
}

impl Failure {
    fn new(failure: check::FailedBoard) -> Self {
        let route = solver(Some(LONGEST_SHOWN)).solve(&failure.board).solved();
        Self {
            board: failure.board.to_string(),
            round: failure.round,
            number: failure.number,
            printed: failure.printed.map(|printed| printed.to_string()),
            expected: failure.expected.to_string(),
            route: route.map(|route| route.to_string()),
            input: failure.input,
        }
    }
}
