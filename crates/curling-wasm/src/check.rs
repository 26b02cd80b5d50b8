//! The state of Check, in words.

use curling::contest::MAX_THROWS;
use curling_judge::check::{self, Check};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, search::solver};

/// Where the answer is -1, a route a little too long shows why.
const LONGEST_SHOWN: usize = MAX_THROWS + 2;

#[derive(Debug, Serialize, Tsify)]
pub struct Exchange {
    /// The input of each round that was taken. There are fewer than were given if one was refused.
    taken: Vec<String>,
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

/// Where Check stands after the `stored` rounds, each an input and then its output, and after the
/// output that is `offered` for the next. It ends at the first that is refused.
#[wasm_bindgen]
pub fn check(stored: Vec<String>, offered: Option<String>, code: &str) -> Result<Ts<Exchange>> {
    let language = crate::language(code);
    let (mut check, mut taken) = (Check::new(), Vec::new());
    let mut outcome = stored.chunks_exact(2).try_for_each(|round| {
        check.restore(&round[0], &round[1]).map(|()| taken.push(round[0].clone()))
    });
    if let Some(output) = offered.filter(|_| outcome.is_ok()) {
        let input = check.request().map(check::Request::input);
        outcome = check.submit(&output).map(|()| taken.extend(input));
    }
    let exchange = Exchange {
        taken,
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
    };
    Ok(exchange.into_ts()?)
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
