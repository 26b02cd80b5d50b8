//! What to tell the learner.

use curling::{Board, format::Format};
use curling_text::Message;

use super::{
    Check, PROBLEM,
    round::{Purpose, Round},
};
use crate::{
    diagnosis::{Diagnosis, observation::Observation, observe},
    suite::{Mistake, boards::size},
};

/// What the outputs so far have shown.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// Whether nothing wrong was seen.
    pub is_right: bool,
    /// The result, in a sentence.
    pub headline: Message,
    /// The mistake that explains everything alone.
    pub mistake: Option<Mistake>,
    /// A paragraph each: the mistake explained, what was seen, and then guesses at the cause.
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
    /// A contest file to debug with. It has the boards before this one too, if they may matter.
    pub input: String,
}

impl Summary {
    pub(super) fn new(check: &Check) -> Self {
        let Check { rounds, evidence, diagnosis, .. } = check;
        let mistake = diagnosis.as_ref().and_then(Diagnosis::mistake);
        let needs_context = evidence.inconsistent || mistake == Some(Mistake::StaleState);
        let failure = failure(rounds, needs_context);
        let fair: Vec<_> = rounds.iter().filter(|round| !round.is_experiment()).collect();
        let unmatched = fair.iter().find(|round| round.answers().is_none());
        let wrong = evidence.wrong_boards();

        let mut seen = diagnosis.clone().unwrap_or(Diagnosis::unnamed(PROBLEM));
        let mut notes = Vec::from_iter(mistake.map(|mistake| mistake.message(PROBLEM)));
        if diagnosis.is_none() {
            // While another input is awaited, it is too soon to say that no mistake fits.
            if !wrong.is_empty() && check.request.is_none() {
                seen.observations.extend(observe::wrong_numbers(evidence));
                seen.observations.extend(observe::needs_size(&wrong[..1], evidence));
            }
            if let Some(round) = fair.iter().find(|round| round.is_short()) {
                notes.extend(cut_short(round));
            }
            seen.observations.extend(fair.iter().find_map(|round| too_many_lines(round)));
        }
        let transcripts = || fair.iter().map(|round| &round.transcript);
        let stray = transcripts().find_map(|transcript| transcript.stray);
        seen.observations
            .extend(stray.map(|line| Observation::StrayText { line, has_hidden: false }));
        let is_run_together = transcripts().any(|transcript| transcript.is_run_together);
        let error = transcripts().find_map(|transcript| transcript.error);
        notes.extend(seen.notes());
        notes.extend(is_run_together.then(|| Message::new("check-run-together")));
        notes.extend(error.map(|line| Message::new("check-error").with("line", line)));
        notes.extend(seen.leads());

        let is_right = notes.is_empty() && fair.iter().all(|round| round.is_right());
        let boards: usize = fair.iter().map(|round| round.request.boards.len()).sum();
        let headline = if let Some(round) = unmatched {
            let count = Message::new("check-count").with("printed", round.transcript.numbers.len());
            count.with("boards", round.request.boards.len())
        } else if !wrong.is_empty() {
            Message::new("check-wrong")
                .with("wrong", wrong.len())
                .with("boards", evidence.answers.len())
        } else {
            Message::new(if is_right { "check-right" } else { "check-right-but" })
                .with("boards", boards)
        };
        if is_right {
            let around: usize = transcripts().map(|transcript| transcript.around).sum();
            notes.extend((around > 0).then(|| Message::new("check-around").with("lines", around)));
            notes.push(Message::new("check-untested"));
        }
        Self { is_right, headline, mistake, notes, failure }
    }
}

fn failure(rounds: &[Round], needs_context: bool) -> Option<FailedBoard> {
    let failures = (1..).zip(rounds).flat_map(|(number, round)| {
        round.failures().into_iter().map(move |at| (number, round, at))
    });
    let (number, round, at) = failures.min_by_key(|&(_, round, at)| {
        let context = if needs_context { at } else { 0 };
        // An empty output may have been lost in a buffer, so it says least about its first board.
        let is_doubtful = (round.transcript.numbers.is_empty(), round.answers().is_none());
        (is_doubtful, context, size(&round.request.boards[at]))
    })?;
    let boards = &round.request.boards;
    Some(FailedBoard {
        board: boards[at].clone(),
        round: number,
        number: at + 1,
        printed: round.transcript.numbers.get(at).copied(),
        expected: round.request.expected[at],
        input: Format::Judge.to_text(&boards[if needs_context { 0 } else { at }..=at]),
    })
}

fn cut_short(round: &Round) -> Vec<Message> {
    let printed = round.transcript.numbers.len();
    let mut notes = vec![Message::new("check-stops").with("board", printed + 1)];
    if let Some(&at) = round.failures().first().filter(|&&at| at < printed) {
        notes.push(Message::new("check-astray").with("board", at + 1));
    }
    if printed == 0 {
        notes.push(Message::new("check-buffered"));
        notes.push(Message::new("diagnosis-hint-file"));
    } else if round.request.purpose == Purpose::Large {
        notes.push(Message::new("check-hint-large").with("limit", PROBLEM.max_throws));
    } else {
        notes.push(Message::new("diagnosis-hint-every-board"));
    }
    notes
}

fn too_many_lines(round: &Round) -> Option<Observation> {
    let (due, printed) = (round.request.boards.len(), round.transcript.numbers.len());
    (printed > due).then_some(Observation::TooManyLines { due, printed })
}
