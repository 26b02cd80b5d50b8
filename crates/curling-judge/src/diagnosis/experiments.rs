//! Naming the mistake. Each name has an experiment behind it, since a wrong one is worse than none.

use std::{slice, time::Duration};

use curling::{Board, contest::MAX_BOARDS, format::Format};

use super::{
    Diagnosis,
    fault::Fault,
    fit::fit,
    observe,
    session::{Session, Trial},
};
use crate::{
    Error,
    suite::{
        Mistake,
        boards::{
            Dice, answer, corridor, has_few_positions, in_corners, longer_side, orientations,
        },
        model::Model,
        probes,
    },
};

/// The longest side of a board that fits in anyone's array.
const SMALL_SIDE: usize = 5;
/// A shrunk board this long needs its size: 11 throws take a corridor of only 13 squares.
const SUSPICIOUS_SIDE: usize = 14;
/// A failure that needs more boards than this may be an array of answers that is too small.
const MOST_STALE_BOARDS: usize = 4;
/// A model may agree with fewer answers than this by chance.
const FEWEST_ANSWERS: usize = 75;

impl Diagnosis {
    fn named(mistake: Mistake, note: Option<String>) -> Self {
        Self { mistakes: vec![mistake], flaw: None, notes: note.into_iter().collect() }
    }

    fn noted(note: String) -> Self {
        Self { notes: vec![note], ..Self::default() }
    }
}

pub fn diagnose(
    session: &mut Session,
    failed: &Trial,
    fault: Fault,
    seed: u64,
) -> Result<Diagnosis, Error> {
    // Other boards than the suite's, for the same seed.
    let mut doctor = Doctor { session, failed, fault, dice: Dice::new(!seed) };
    let mut diagnosis = doctor.examine()?.unwrap_or_default();
    if diagnosis.mistake().is_none() {
        let explained = !diagnosis.notes.is_empty();
        let seen = observe::observe(failed, fault, &session.evidence, explained);
        diagnosis.notes.extend(seen);
    }
    Ok(diagnosis)
}

struct Doctor<'a, 'b> {
    session: &'a mut Session<'b>,
    failed: &'a Trial,
    fault: Fault,
    dice: Dice,
}

type Finding = Result<Option<Diagnosis>, Error>;

impl Doctor<'_, '_> {
    /// The order matters: an array that is too small can look like either of the last two.
    fn examine(&mut self) -> Finding {
        let experiments: [fn(&mut Self) -> Finding; 7] = [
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

    fn passes(&mut self, boards: &[Board]) -> Result<bool, Error> {
        self.session.passes(boards, self.session.time_limit)
    }

    /// A program that hangs may do so in every experiment, so it gets only part of its time.
    fn limit(&self) -> Duration {
        match self.fault {
            Fault::TimeOut => self.session.patience(self.failed),
            _ => self.session.time_limit,
        }
    }

    fn unsteady(&mut self) -> Finding {
        if matches!(self.fault, Fault::WrongNumber | Fault::Crash(_)) {
            for _ in 0..3 {
                if self.session.run(&self.failed.boards)?.fault != Some(self.fault) {
                    let note = "The program does not do the same every time on this input. Look \
                                for a variable with no first value, or an index out of range.";
                    return Ok(Some(Diagnosis::noted(note.to_owned())));
                }
            }
        }
        Ok(None)
    }

    fn modelled(&mut self) -> Finding {
        if self.failed.wrong_places().is_none() {
            return Ok(None);
        }
        for boards in &probes::survey(&mut self.dice) {
            let trial = self.session.run(boards)?;
            // A wrong rule can make a search too slow for a whole survey.
            let has_enough = self.session.evidence.answers.len() >= FEWEST_ANSWERS;
            if has_enough && trial.fault == Some(Fault::TimeOut) {
                break;
            } else if trial.wrong_places().is_none() {
                return Ok(None);
            }
        }
        let Some(model) = fit(self.session, &mut self.dice)? else { return Ok(None) };
        let mut mistakes = model.mistakes();
        match (self.session.evidence.with_extra_line, self.session.evidence.without_extra_line) {
            (true, true) => return Ok(None),
            (true, false) => mistakes.push(Mistake::AnswersTerminator),
            (false, _) => {}
        }
        Ok(match mistakes[..] {
            [] => None,
            [mistake] => Some(Diagnosis::named(mistake, detail(&model))),
            _ => {
                let lead = "No one mistake explains the answers, but these together give them all.";
                let each = mistakes.iter().map(|m| format!("{m}: {}", m.explanation()));
                let notes = [lead.to_owned()].into_iter().chain(each).collect();
                Some(Diagnosis { mistakes, flaw: None, notes })
            }
        })
    }

    /// A program that answers `0 0` and reads on may crash or loop, so no model fits it.
    fn reads_past_the_end(&mut self) -> Finding {
        if self.failed.run.succeeded() || self.failed.after_extra_answer().is_none() {
            return Ok(None);
        }
        // One that stops at `0 0`, and prints a number for another reason, never sees these.
        let (limit, throws) = (self.limit(), [7, 3, 5]);
        let input = Format::Judge.to_text(&self.failed.boards)
            + &Format::Judge.to_text(throws.map(corridor));
        let later = self.session.run_text(&self.failed.boards, &input, limit)?.after_extra_answer();
        if !later.is_some_and(|numbers| numbers.starts_with(&throws.map(|n| n as i64))) {
            return Ok(None);
        }
        let search_traps = probes::search_traps(&mut self.dice);
        for boards in probes::survey(&mut self.dice).into_iter().chain([search_traps]) {
            if self.session.run_within(&boards, limit)?.after_extra_answer().is_none() {
                return Ok(None);
            }
        }
        let note = "It then tries to read another board, though the input has ended.";
        Ok(Some(Diagnosis::named(Mistake::AnswersTerminator, Some(note.to_owned()))))
    }

    /// A program that reads whole lines loses its place and may do anything, so no model fits it.
    /// But it is right on every board once the height is sent first.
    fn swapped_size(&mut self) -> Finding {
        let limit = self.limit();
        for boards in probes::survey(&mut self.dice).into_iter().chain([self.failed.boards.clone()])
        {
            let input = boards.iter().map(height_first).collect::<String>() + "0 0\n";
            if self.session.run_text(&boards, &input, limit)?.fault.is_some() {
                return Ok(None);
            }
        }
        Ok(Some(Diagnosis::named(Mistake::SwappedSize, None)))
    }

    /// Adding ice around a board changes its size and nothing else.
    fn too_large(&mut self) -> Finding {
        let side = self.failed.boards.iter().map(longer_side).max().unwrap_or(0);
        if side <= SMALL_SIDE {
            return Ok(None);
        }
        let small = probes::light(&mut self.dice, SMALL_SIDE);
        let small: Vec<_> = small.filter(|b| answer(b) > Some(1)).take(MAX_BOARDS / 4).collect();
        let (usual, whole) = (self.limit(), self.session.time_limit);
        let mut passes_at = |side, limit| {
            let padded: Vec<_> = small.iter().flat_map(|board| in_corners(board, side)).collect();
            self.session.passes(&padded, limit)
        };
        let advice = "Look for an array that is too small: a board can be 20 x 20, and needs more \
                      if it is counted from 1 or has a border.";
        let (mut right, mut wrong) = (SMALL_SIDE, side);
        if !passes_at(right, usual)? {
            return Ok(None);
        }
        // The second try has the whole limit, so that slowness is not taken for an array.
        if passes_at(wrong, usual)? || passes_at(wrong, whole)? {
            let needs_size = side >= SUSPICIOUS_SIDE && self.fault != Fault::TimeOut;
            let note = format!("The failure went away on every smaller board tried. {advice}");
            return Ok(needs_size.then(|| Diagnosis::noted(note)));
        }
        while wrong - right > 1 {
            let middle = right.midpoint(wrong);
            *if passes_at(middle, usual)? { &mut right } else { &mut wrong } = middle;
        }
        Ok(Some(Diagnosis::noted(format!(
            "The program fails only above some size. Boards that it gets right at {right} x \
             {right} fail when ice is added to make them {wrong} x {wrong}. {advice}"
        ))))
    }

    fn stale_state(&mut self) -> Finding {
        if !matches!(self.fault, Fault::WrongNumber | Fault::Crash(_))
            || !(2..=MOST_STALE_BOARDS).contains(&self.failed.boards.len())
        {
            return Ok(None);
        }
        let mut boards = self.failed.boards.clone();
        boards.extend(self.session.evidence.wrong_boards().into_iter().take(5));
        boards.extend(probes::one_trap_each(&mut self.dice));
        for board in &boards {
            if !self.passes(slice::from_ref(board))? {
                return Ok(None);
            }
        }
        Ok(Some(Diagnosis::named(Mistake::StaleState, None)))
    }

    /// Searches go wrong in too many ways to model, so this goes by two signs: turning a board
    /// changes the answer, and every answer is right where the search has no choice to make.
    /// The second rules out a slip in one direction or at one edge, which shows the first as well.
    fn order_dependent(&mut self) -> Finding {
        let wrong = self.session.evidence.wrong_boards();
        // If only boards with many positions fail, a queue may be too short.
        let fails_easy = wrong.iter().any(|board| has_few_positions(board, 200));
        if self.fault != Fault::WrongNumber || !fails_easy || wrong.iter().any(probes::is_forced) {
            return Ok(None);
        }
        let forced = probes::forced(&mut self.dice);
        if !self.passes(&forced)? || self.reverses_only_some_ways()? {
            return Ok(None);
        }
        let boards = [probes::lopsided(&mut self.dice), wrong].concat();
        for group in boards.chunks(MAX_BOARDS / 8).take(10) {
            let families: Vec<_> = group.iter().map(orientations).collect();
            if self.session.run(&families.concat())?.wrong_places().is_none()
                || self.session.evidence.inconsistent
            {
                break;
            }
            let given = &self.session.evidence.answers;
            if families.iter().any(|family| family.iter().any(|b| given[b] != given[&family[0]])) {
                let note = "Its answer changes when a board is mirrored or turned, though it is \
                            right wherever there is only one throw to try.";
                return Ok(Some(Diagnosis::named(Mistake::OrderDependent, Some(note.to_owned()))));
            }
        }
        Ok(None)
    }

    /// A visited flag loses this route in every orientation, and a block not put back in none.
    fn reverses_only_some_ways(&mut self) -> Result<bool, Error> {
        let boards = probes::reversals();
        self.session.run(&boards)?;
        let is_lost = |board| self.session.evidence.answers.get(board) == Some(&-1);
        Ok(boards.iter().any(is_lost) && !boards.iter().all(is_lost))
    }
}

/// What the model knows beyond the name of its mistake.
fn detail(model: &Model) -> Option<String> {
    let search_that =
        |what| Some(format!("Its answers are exactly those of a search that {what}."));
    match (model, model.mistakes().first()?) {
        (Model::Search(search), _) => search_that(search.flaw.description()),
        (_, Mistake::OrderDependent) => search_that("never rests twice on a square in one route"),
        (Model::Rules(rules), Mistake::LimitTooLow | Mistake::LimitTooHigh) => {
            Some(format!("The longest route that it reported has {} throws.", rules.limit))
        }
        _ => None,
    }
}

fn height_first(board: &Board) -> String {
    let text = Format::Judge.to_text([board]);
    let rows: String = text.split_inclusive('\n').skip(1).take(board.height()).collect();
    format!("{} {}\n{rows}", board.height(), board.width())
}
