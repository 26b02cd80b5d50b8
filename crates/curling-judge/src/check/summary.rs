//! What to tell the learner.

use curling::{Board, format::Format};
use curling_text::Message;

use super::{Check, PROBLEM};
use crate::{
    diagnosis::{
        Diagnosis,
        observation::Observation,
        observe,
        question::{Form, Reply},
    },
    suite::{
        Mistake,
        boards::{longer_side, size},
    },
};

/// Among boards of up to this many squares, being sure matters more than being small.
const EASY_TO_SEE: usize = 64;

/// What the outputs so far have shown.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// Whether nothing wrong was seen. It is a pass only once no more input is asked for.
    pub is_right: bool,
    /// The result, in a sentence.
    pub headline: Message,
    /// The mistakes that together explain every answer: most often none or one.
    pub mistakes: Vec<Mistake>,
    /// A paragraph each: the mistakes explained, what was seen, and then guesses at the cause.
    pub notes: Vec<Message>,
    /// The board to look at.
    pub failure: Option<FailedBoard>,
}

/// The smallest board that the program got wrong, or else the one at which its output went astray.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FailedBoard {
    /// The board.
    pub board: Board,
    /// Which input held it, counted from 1.
    pub round: usize,
    /// Its place in that input, counted from 1.
    pub number: usize,
    /// `None` if the output had ended.
    pub printed: Option<i64>,
    /// What a right program prints.
    pub expected: i64,
    /// A contest file that the program fails. It has the boards before this one too, unless they are
    /// known not to matter.
    pub input: String,
}

impl FailedBoard {
    pub(super) fn of(check: &Check) -> Option<Self> {
        // A model treats each board on its own.
        let mistakes = check.diagnosis.iter().flat_map(|diagnosis| &diagnosis.mistakes);
        let is_modelled = mistakes.into_iter().any(|&mistake| mistake != Mistake::StaleState);
        let rounds = (1..).zip(&check.evidence.replies);
        let plain = rounds.filter(|(_, reply)| reply.question.form == Form::Plain);
        let failures = plain.flat_map(|(round, reply)| {
            failed_places(reply).into_iter().map(move |at| {
                let alone = check.evidence.is_right_alone(&reply.question.boards[at]);
                let is_enough = alone == Some(false) || is_modelled && reply.answers().is_some();
                (round, reply, at, if is_enough { at } else { 0 })
            })
        });
        let is_open = check.request.is_some();
        let (round, reply, at, from) = failures.min_by_key(|&(_, reply, at, from)| {
            let size = size(&reply.question.boards[at]);
            // While inputs are asked for, the next may show that the boards before do not matter.
            let before = if is_open { 0 } else { at - from };
            (size.0.max(EASY_TO_SEE), before, size)
        })?;
        let Reply { question, numbers, expected, .. } = reply;
        Some(Self {
            board: question.boards[at].clone(),
            round,
            number: at + 1,
            printed: numbers.get(at).copied(),
            expected: expected[at],
            input: Format::Judge.to_text(&question.boards[from..=at]),
        })
    }
}

/// In a short output only the first failure counts, since a missing line shifts all that follow. An
/// empty one may have been lost in a buffer, so it blames a board only if there was no other.
fn failed_places(reply: &Reply) -> Vec<usize> {
    let Reply { numbers, expected, .. } = reply;
    let is_telling = numbers.len() < expected.len() && (!numbers.is_empty() || expected.len() == 1);
    let first = (0..expected.len()).find(|&at| numbers.get(at) != Some(&expected[at]));
    reply.wrong_places().unwrap_or(Vec::from_iter(first.filter(|_| is_telling)))
}

impl Summary {
    pub(super) fn new(check: &Check) -> Self {
        let Check { evidence, transcripts, diagnosis, request } = check;
        let plain = || evidence.replies_to(Form::Plain);
        let short = plain().find(|reply| reply.numbers.len() < reply.expected.len());
        let is_long = plain().any(|reply| !reply.extra().is_empty());
        let wrong = evidence.wrong_boards().len();
        let rounds = evidence.replies.iter().zip(transcripts);
        let fair = rounds.filter(|(reply, _)| reply.question.form == Form::Plain).map(|it| it.1);
        let error = fair.clone().find_map(|transcript| transcript.error.clone());
        let stray = fair.clone().find_map(|transcript| transcript.stray);

        let mut seen = diagnosis.clone().unwrap_or(Diagnosis::unnamed(PROBLEM));
        let mistakes = std::mem::take(&mut seen.mistakes);
        let mut notes = Vec::from_iter(mistakes.iter().map(|mistake| mistake.message(PROBLEM)));
        // While another input is awaited, it is too soon to say that no mistake fits.
        if diagnosis.is_none() && wrong > 0 && request.is_none() {
            seen.observations.extend(observe::wrong_numbers(evidence));
        }
        let stray_text = |line| Observation::fact("diagnosis-stray-text").with("line", line);
        seen.observations.extend(stray.map(stray_text));
        notes.extend(error.clone().map(|text| Message::new("check-error").with("text", text)));
        notes.extend(seen.notes());
        notes.extend(seen.leads());
        let failure = FailedBoard::of(check);
        if mistakes.is_empty() {
            let is_open = |reply: &&Reply| failure.is_none() || !reply.numbers.is_empty();
            notes.extend(
                short.filter(is_open).into_iter().flat_map(|it| advice(it, error.is_some())),
            );
            notes.extend(is_long.then(|| Message::new("diagnosis-hint-extra-lines")));
        }

        let is_right = plain().all(Reply::is_right) && stray.is_none();
        let boards: usize = plain().map(|reply| reply.expected.len()).sum();
        let headline = match short.map(|reply| reply.numbers.len()) {
            Some(0) => Message::new("check-crashed-at-once"),
            Some(count) if error.is_some() => {
                Message::new("check-crashed").with("board", count + 1)
            }
            Some(count) => Message::new("check-stops").with("board", count + 1),
            None if wrong > 0 => Message::new("check-wrong")
                .with("wrong", wrong)
                .with("boards", evidence.answers.len()),
            None if is_long => Message::new("check-too-many"),
            None if error.is_some() => Message::new("check-crashed-at-end"),
            None if !is_right => Message::new("check-right-but"),
            None if request.is_some() => Message::new("check-right-so-far").with("boards", boards),
            None => Message::new("check-right").with("boards", boards),
        };
        if is_right && request.is_none() {
            notes.extend(fair.clone().any(|it| it.has_text).then(|| Message::new("check-around")));
            notes.push(Message::new("check-untested"));
        }
        Self { is_right, headline, mistakes, notes, failure }
    }
}

/// What to look for when an output is short.
fn advice(reply: &Reply, has_error: bool) -> Vec<Message> {
    let printed = reply.numbers.len();
    let astray = failed_places(reply).into_iter().find(|&at| at < printed);
    let mut notes =
        Vec::from_iter(astray.map(|at| Message::new("check-astray").with("board", at + 1)));
    if printed == 0 {
        notes.push(Message::new("check-buffered"));
    } else if longer_side(&reply.question.boards[printed]) == PROBLEM.max_width {
        notes.push(Message::new("check-hint-large").with("limit", PROBLEM.max_throws));
    } else if !has_error {
        notes.push(Message::new("check-hint-stops"));
    }
    notes
}
