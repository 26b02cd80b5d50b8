//! Diagnosing a program that the judge can run as often as it likes. Besides the [`EXPERIMENTS`],
//! it gets those that take more runs than Check can ask of a person.

use std::time::Duration;

use curling::{Board, contest::MAX_BOARDS};
use curling_text::Message;

use super::{
    experiments::{EXPERIMENTS, Inquiry},
    failure::Failure,
    fit::Fit,
    observation::{Diagnosis, Observation},
    observe,
    session::Session,
    test_loop::FailedTest,
};
use crate::{
    Error,
    suite::{
        boards::{answer, in_corners, longer_side},
        dice::Dice,
        probes,
    },
};

/// The longest side of a board that fits in anyone's array.
const SMALL_SIDE: usize = 5;
/// The most questions that one experiment may ask.
const MOST_QUESTIONS: usize = 3;

/// Experiments on the program, to learn why it fails a test, which has been shrunk.
pub fn diagnose(session: &mut Session, test: &FailedTest, seed: u64) -> Result<Diagnosis, Error> {
    session.announce(Message::new("run-diagnosing"));
    // Other boards than the suite's, for the same seed.
    let (seed, limit) = (!seed, session.patience(&test.trial));
    let dice = Dice::new(session.problem, seed);
    let found = Examiner { session, test, seed, dice, limit }.examine()?;
    let is_explained = found.is_some();
    let diagnosis = found.unwrap_or(Diagnosis::unnamed(session.problem));
    Ok(match diagnosis.mistake() {
        Some(_) => diagnosis,
        None => diagnosis.and(observe::observe(test, &session.evidence, is_explained)),
    })
}

struct Examiner<'a, 'b> {
    session: &'a mut Session<'b>,
    test: &'a FailedTest,
    seed: u64,
    dice: Dice,
    limit: Duration,
}

impl Examiner<'_, '_> {
    fn examine(&mut self) -> Result<Option<Diagnosis>, Error> {
        // These come first, because an index outside an array can look like any mistake.
        let unsteady = Observation::fact("diagnosis-unsteady").hint("diagnosis-hint-undefined");
        let seen = if self.is_unsteady()? { Some(unsteady) } else { self.too_large()? };
        if seen.is_some() {
            return Ok(Some(Diagnosis::unnamed(self.session.problem).and(seen)));
        }
        self.survey()?;
        for experiment in EXPERIMENTS {
            for asked in 0.. {
                let (evidence, failed) = (&self.session.evidence, &self.test.trial.reply);
                match experiment(&Inquiry { evidence, failed, seed: self.seed }) {
                    Ok(Some(diagnosis)) => return Ok(Some(diagnosis)),
                    Err(question) if asked < MOST_QUESTIONS => {
                        self.session.ask(question, self.limit)?
                    }
                    _ => break,
                };
            }
        }
        Ok(None)
    }

    fn is_unsteady(&mut self) -> Result<bool, Error> {
        let FailedTest { trial, failure, .. } = self.test;
        if matches!(failure, Failure::WrongNumber | Failure::Crash(_)) {
            for _ in 0..2 {
                if self.session.run(&trial.boards)?.failure != trial.failure {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Gathers about 300 answers for the models, and then tries the simplest on new boards.
    fn survey(&mut self) -> Result<(), Error> {
        let failed = &self.test.trial.reply;
        if failed.answers().is_none() || failed.ended_badly && failed.extra().is_empty() {
            return Ok(());
        }
        for boards in &probes::survey(&mut self.dice) {
            if self.session.run_within(boards, self.limit)?.reply.answers().is_none() {
                return Ok(());
            }
        }
        let boards = Fit::new(&self.session.evidence).telling_boards(&mut self.dice);
        if !boards.is_empty() {
            self.session.run_within(&boards, self.limit)?;
        }
        Ok(())
    }

    /// Adding ice around a board changes its size and nothing else.
    fn too_large(&mut self) -> Result<Option<Observation>, Error> {
        let problem = self.session.problem;
        let side = self.test.trial.boards.iter().map(longer_side).max().unwrap_or(0);
        if side <= SMALL_SIDE {
            return Ok(None);
        }
        let small = probes::light(&mut self.dice, SMALL_SIDE);
        let small = small.filter(|board| answer(problem, board) > Some(1));
        let small: Vec<_> = small.take(MAX_BOARDS / 4).collect();
        let (usual, whole) = (self.limit, self.session.time_limit);
        let size = |side: usize| (side.min(problem.max_width), side.min(problem.max_height));
        let mut failure_at = |side, limit| {
            let padded: Vec<Board> = small.iter().flat_map(|b| in_corners(b, size(side))).collect();
            self.session.run_within(&padded, limit).map(|trial| trial.failure)
        };
        let (mut right, mut wrong) = (SMALL_SIDE, side);
        // The large ones have the whole limit, so that slowness is not taken for an array.
        if failure_at(right, usual)?.is_some() || failure_at(wrong, whole)?.is_none() {
            return Ok(None);
        }
        while wrong - right > 1 {
            let middle = right.midpoint(wrong);
            *if failure_at(middle, usual)?.is_none() { &mut right } else { &mut wrong } = middle;
        }
        let [right, wrong] = [right, wrong].map(size).map(|(w, h)| format!("{w} x {h}"));
        let above = Observation::fact("diagnosis-above-size").hint("diagnosis-hint-index");
        Ok(Some(above.with("right", right).with("wrong", wrong)))
    }
}
