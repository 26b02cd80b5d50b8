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
    /// The input of each round that was taken. There are fewer than were given if one was refused.
    taken: Vec<String>,
    most_rounds: usize,
    request: Option<Request>,
    /// Why the last output was not taken.
    refusal: Option<String>,
    summary: Option<Summary>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Request {
    input: String,
    file: String,
    reason: String,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    is_right: bool,
    headline: String,
    mistakes: Vec<String>,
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
    pub fn new(stored: &[String], offered: Option<&str>, language: Language) -> Self {
        let (mut check, mut taken) = (Check::new(), Vec::new());
        let mut outcome = stored.chunks_exact(2).try_for_each(|round| {
            check.restore(&round[0], &round[1]).map(|()| taken.push(round[0].clone()))
        });
        if let Some(output) = offered.filter(|_| outcome.is_ok()) {
            let input = check.request().map(check::Request::input);
            outcome = check.submit(output).map(|()| taken.extend(input));
        }
        Self {
            taken,
            most_rounds: Check::MOST_ROUNDS,
            request: check.request().map(|request| Request {
                input: request.input(),
                file: request.file_name(),
                reason: request.reason().text(language),
            }),
            refusal: outcome.err().map(|refusal| refusal.text(language)),
            summary: check.summary().map(|summary| Summary {
                is_right: summary.is_right,
                headline: summary.headline.text(language),
                mistakes: summary.mistakes.iter().map(|it| it.title().text(language)).collect(),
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
