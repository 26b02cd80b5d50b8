//! Naming the mistake. Each name has an experiment behind it, since a wrong one is worse than none.

use std::{slice, time::Duration};

use curling::{Board, contest::MAX_BOARDS};
use curling_text::Message;

use super::{
    failure::Failure,
    fit::{FEWEST_ANSWERS, Fit},
    inputs,
    observation::{Diagnosis, Observation},
    observe, order,
    session::{Session, Trial},
    test_loop::FailedTest,
};
use crate::{
    Error,
    suite::{
        Mistake,
        boards::{answer, in_corners, longer_side, orientations},
        dice::Dice,
        probes,
    },
};

/// The longest side of a board that fits in anyone's array.
const SMALL_SIDE: usize = 5;
/// A failure that needs more boards than this may be an array of answers that is too small.
const MOST_STALE_BOARDS: usize = 4;

/// Experiments on the program, to learn why it fails a test, which has been shrunk.
pub fn diagnose(session: &mut Session, test: &FailedTest, seed: u64) -> Result<Diagnosis, Error> {
    session.announce(Message::new("run-diagnosing"));
    let (failed, failure) = (&test.trial, test.failure);
    // Other boards than the suite's, for the same seed.
    let dice = Dice::new(session.problem, !seed);
    let found = Doctor { session, failed, failure, dice }.examine()?;
    let explained = found.is_some();
    let diagnosis = found.unwrap_or(Diagnosis::unnamed(session.problem));
    Ok(match diagnosis.mistake() {
        Some(_) => diagnosis,
        None => diagnosis.and(observe::observe(failed, failure, &session.evidence, explained)),
    })
}

struct Doctor<'a, 'b> {
    session: &'a mut Session<'b>,
    failed: &'a Trial,
    failure: Failure,
    dice: Dice,
}

/// `None` if an experiment explains nothing.
type Outcome = Result<Option<Diagnosis>, Error>;

impl Doctor<'_, '_> {
    /// The order matters: an index outside an array can look like either of the last two.
    fn examine(&mut self) -> Outcome {
        let experiments: [fn(&mut Self) -> Outcome; 7] = [
            Self::unsteady,
            Self::modelled,
            Self::reads_past_the_end,
            Self::swapped_size,
            Self::too_large,
            Self::stale_state,
            Self::order_dependent,
        ];
        experiments.into_iter().find_map(|experiment| experiment(self).transpose()).transpose()
    }

    fn named(&self, mistake: Mistake, observation: Option<Observation>) -> Outcome {
        Ok(Some(Diagnosis::named(self.session.problem, mistake).and(observation)))
    }

    fn found(&self, observation: Observation) -> Outcome {
        Ok(Some(Diagnosis::unnamed(self.session.problem).and([observation])))
    }

    fn passes(&mut self, boards: &[Board]) -> Result<bool, Error> {
        self.session.passes(boards, self.session.time_limit)
    }

    /// A program that hangs may do so in every experiment, so it gets only part of its time.
    fn limit(&self) -> Duration {
        match self.failure {
            Failure::TimeOut => self.session.patience(self.failed),
            _ => self.session.time_limit,
        }
    }

    fn unsteady(&mut self) -> Outcome {
        if matches!(self.failure, Failure::WrongNumber | Failure::Crash(_)) {
            for _ in 0..3 {
                if self.session.run(&self.failed.boards)?.failure != Some(self.failure) {
                    return self.found(Observation::Unsteady);
                }
            }
        }
        Ok(None)
    }

    fn modelled(&mut self) -> Outcome {
        if self.failed.wrong_places().is_none() {
            return Ok(None);
        }
        for boards in &probes::survey(&mut self.dice) {
            let trial = self.session.run(boards)?;
            // A wrong rule can make a search too slow for a whole survey.
            let has_enough = self.session.evidence.answers.len() >= FEWEST_ANSWERS;
            if has_enough && trial.failure == Some(Failure::TimeOut) {
                break;
            } else if trial.wrong_places().is_none() {
                return Ok(None);
            }
        }
        if let Some(constant) = observe::constant(&self.session.evidence) {
            return self.found(constant);
        }
        let fit = Fit::new(&self.session.evidence);
        let questions = fit.questions(&mut self.dice, &self.session.evidence);
        if !questions.is_empty() && self.session.run(&questions)?.wrong_places().is_none() {
            return Ok(None);
        }
        Ok(fit.narrowed(&self.session.evidence).diagnosis(&self.session.evidence))
    }

    /// A program that answers `0 0` and reads on may crash or loop, so no model fits it.
    fn reads_past_the_end(&mut self) -> Outcome {
        let (problem, limit) = (self.session.problem, self.limit());
        if self.failed.run.succeeded() || self.failed.after_extra_answer().is_none() {
            return Ok(None);
        }
        let input = inputs::past_the_end(problem, &self.failed.boards);
        let later = self.session.run_text(&self.failed.boards, &input, limit)?.after_extra_answer();
        if !later.is_some_and(|numbers| inputs::answers_past_the_end(&numbers)) {
            return Ok(None);
        }
        let search_traps = probes::search_traps(&mut self.dice);
        for boards in probes::survey(&mut self.dice).into_iter().chain([search_traps]) {
            if self.session.run_within(&boards, limit)?.after_extra_answer().is_none() {
                return Ok(None);
            }
        }
        self.named(Mistake::AnswersTerminator, Some(Observation::ReadsPastTheEnd))
    }

    /// A program that reads whole lines loses its place and may do anything, so no model fits it.
    /// But it is right on every board once the height is sent first.
    fn swapped_size(&mut self) -> Outcome {
        let (failed, limit) = (self.failed.boards.clone(), self.limit());
        // Square boards read the same either way, so their failure has another cause.
        if failed.iter().all(|board| board.width() == board.height()) {
            return Ok(None);
        }
        for boards in [failed].into_iter().chain(probes::survey(&mut self.dice)) {
            let input = inputs::height_first(&boards);
            if self.session.run_text(&boards, &input, limit)?.failure.is_some() {
                return Ok(None);
            }
        }
        self.named(Mistake::SwappedSize, None)
    }

    /// Adding ice around a board changes its size and nothing else.
    fn too_large(&mut self) -> Outcome {
        let (problem, failed) = (self.session.problem, &self.failed.boards);
        let side = failed.iter().map(longer_side).max().unwrap_or(0);
        if side <= SMALL_SIDE {
            return Ok(None);
        }
        let needs_size = observe::needs_size(failed, &self.session.evidence)
            .filter(|_| self.failure != Failure::TimeOut);
        let small = probes::light(&mut self.dice, SMALL_SIDE);
        let small = small.filter(|board| answer(problem, board) > Some(1));
        let small: Vec<_> = small.take(MAX_BOARDS / 4).collect();
        let (usual, whole) = (self.limit(), self.session.time_limit);
        let size = |side: usize| (side.min(problem.max_width), side.min(problem.max_height));
        let mut passes_at = |side, limit| {
            let padded: Vec<_> = small.iter().flat_map(|b| in_corners(b, size(side))).collect();
            self.session.passes(&padded, limit)
        };
        let (mut right, mut wrong) = (SMALL_SIDE, side);
        if !passes_at(right, usual)? {
            return Ok(None);
        }
        // The second try has the whole limit, so that slowness is not taken for an array.
        if passes_at(wrong, usual)? || passes_at(wrong, whole)? {
            return needs_size.map_or(Ok(None), |observation| self.found(observation));
        }
        while wrong - right > 1 {
            let middle = right.midpoint(wrong);
            *if passes_at(middle, usual)? { &mut right } else { &mut wrong } = middle;
        }
        self.found(Observation::AboveSize { right: size(right), wrong: size(wrong) })
    }

    fn stale_state(&mut self) -> Outcome {
        let failed = &self.failed.boards;
        if !matches!(self.failure, Failure::WrongNumber | Failure::Crash(_))
            || !(2..=MOST_STALE_BOARDS).contains(&failed.len())
        {
            return Ok(None);
        }
        let mut boards = failed.clone();
        boards.extend(self.session.evidence.wrong_boards().into_iter().take(5));
        boards.extend(probes::one_trap_each(&mut self.dice));
        for board in &boards {
            if !self.passes(slice::from_ref(board))? {
                return Ok(None);
            }
        }
        // Ice that makes the boards one size wipes out only what lay beyond their edges.
        let most = |side: fn(&Board) -> usize| failed.iter().map(side).max().unwrap_or(0);
        let size = (most(Board::width), most(Board::height));
        let padded: Vec<_> = failed.iter().map(|b| in_corners(b, size)[0].clone()).collect();
        let looks_outside = self.passes(&padded)?;
        self.named(Mistake::StaleState, looks_outside.then_some(Observation::LooksOutside))
    }

    fn order_dependent(&mut self) -> Outcome {
        if self.failure != Failure::WrongNumber || !order::is_possible(&self.session.evidence) {
            return Ok(None);
        }
        let (problem, wrong) = (self.session.problem, self.session.evidence.wrong_boards());
        let forced = probes::forced(&mut self.dice);
        if !self.passes(&forced)? {
            return Ok(None);
        }
        self.session.run(&probes::reversals())?;
        let boards = [probes::lopsided(&mut self.dice), wrong].concat();
        for group in boards.chunks(MAX_BOARDS / 8).take(10) {
            let turns: Vec<_> = group.iter().flat_map(|b| orientations(problem, b)).collect();
            if self.session.run(&turns)?.wrong_places().is_none()
                || !order::is_possible(&self.session.evidence)
            {
                break;
            } else if let Some(diagnosis) = order::diagnosis(&self.session.evidence) {
                return Ok(Some(diagnosis));
            }
        }
        Ok(None)
    }
}
