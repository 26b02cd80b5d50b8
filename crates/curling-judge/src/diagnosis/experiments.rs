//! How a name is earned. A wrong name is worse than none, so each needs evidence that excludes the
//! other causes, and one that is given is never taken back.
//!
//! An experiment runs nothing. It reads the evidence, and either concludes or says which question
//! it needs answered first. The command puts that to the program, and Check to the program's author.

use std::slice;

use curling::Board;

use super::{
    evidence::Evidence,
    fit::Fit,
    observation::{Diagnosis, Observation},
    observe,
    question::{Form, Question, Reply},
};
use crate::suite::{
    Mistake,
    boards::{grid, in_corners},
    dice::Dice,
    probes,
};

/// A failure that needs more boards before it than this may be an array of answers that is too small.
const MOST_STALE_BOARDS: usize = 12;

/// The diagnosis, `None` if the experiment explains nothing, or the question that it waits for.
pub type Outcome = Result<Option<Diagnosis>, Question>;

/// The experiments, in order. The first diagnosis is final.
pub const EXPERIMENTS: [fn(&Inquiry) -> Outcome; 3] = [modelled, swapped_size, stale_state];

/// A failure that is to be explained.
pub struct Inquiry<'a> {
    pub evidence: &'a Evidence,
    pub failed: &'a Reply,
    /// Chooses the random boards of the questions.
    pub seed: u64,
}

impl Inquiry<'_> {
    fn dice(&self) -> Dice {
        Dice::new(self.evidence.problem, self.seed)
    }

    fn named(&self, mistake: Mistake) -> Diagnosis {
        Diagnosis::named(self.evidence.problem, mistake)
    }

    fn is_right_alone(&self, board: &Board) -> Result<bool, Question> {
        self.evidence.is_right_alone(board).ok_or_else(|| Question::plain(slice::from_ref(board)))
    }

    /// The reply to boards that catch every model, written in `form`.
    fn reply_to_traps(&self, form: Form) -> Result<&Reply, Question> {
        let reply = self.evidence.replies_to(form).next();
        reply.ok_or_else(|| Question { form, boards: probes::all_traps(&mut self.dice()) })
    }
}

/// A model of a wrong program gives every answer: see [`Fit`]. A line too many must be explained too.
///
/// Only a model earns `order-dependent`. That answers change when a board is turned is not enough:
/// a loop that is left early does the same, and so do two squares that share a bit.
fn modelled(inquiry: &Inquiry) -> Outcome {
    let Inquiry { evidence, failed, .. } = inquiry;
    if failed.answers().is_none() {
        return Ok(None);
    }
    let Some(mut diagnosis) = Fit::new(evidence).diagnosis(&mut inquiry.dice())? else {
        return Ok(None);
    };
    if !failed.extra().is_empty() {
        if !answers_terminator(inquiry)? {
            return Ok(None);
        }
        diagnosis.mistakes.push(Mistake::AnswersTerminator);
        let reads_on = failed.ended_badly || failed.extra().len() > 1;
        diagnosis
            .observations
            .extend(reads_on.then_some(Observation::fact("diagnosis-reads-past-the-end")));
    }
    Ok((!diagnosis.mistakes.is_empty()).then_some(diagnosis))
}

/// Whether the line after the last answer is for `0 0`, and not, say, the time that the run took.
/// It is if it is always -1, even after another answer, or if the program answers boards after it.
fn answers_terminator(inquiry: &Inquiry) -> Result<bool, Question> {
    let complete = inquiry.evidence.replies_to(Form::Plain).filter(|it| it.answers().is_some());
    if complete.clone().any(|reply| reply.extra().is_empty()) {
        return Ok(false);
    }
    let finds_no_route = complete.clone().all(|it| it.extra() == [-1] && !it.ended_badly)
        && complete.clone().any(|reply| !reply.numbers.ends_with(&[-1, -1]));
    Ok(finds_no_route || inquiry.reply_to_traps(Form::PastTheEnd)?.goes_past_the_end())
}

/// A program that reads whole lines loses its place and may do anything, so no model fits it. But
/// it is right on every board once the height is sent first.
fn swapped_size(inquiry: &Inquiry) -> Outcome {
    let Inquiry { evidence, failed, .. } = inquiry;
    // It would be right on square boards, which read the same either way, and on hardly any other.
    let speaks_against = |reply: &Reply| {
        let answered = reply.question.boards.iter().zip(&reply.expected).zip(&reply.numbers);
        answered.into_iter().any(|((board, &right), &given)| {
            match board.width() == board.height() {
                true => given != right && reply.answers().is_some(),
                false => given == right && right > 3 && board.height() > 2,
            }
        })
    };
    if failed.question.boards.iter().all(|board| board.width() == board.height())
        || evidence.replies_to(Form::Plain).any(speaks_against)
        || observe::constant(evidence).is_some()
    {
        return Ok(None);
    }
    let is_shown = inquiry.reply_to_traps(Form::HeightFirst)?.is_right();
    Ok(is_shown.then(|| inquiry.named(Mistake::SwappedSize)))
}

/// A board that is answered rightly alone goes wrong after others. A look beyond the edge does that
/// too, since an earlier and larger board still lies there. So the name needs an input whose boards
/// are all of one size, and in which one board gets two answers.
fn stale_state(inquiry: &Inquiry) -> Outcome {
    let Inquiry { evidence, failed, .. } = inquiry;
    let Some(place) = failed.first_wrong().filter(|&place| place > 0) else { return Ok(None) };
    let boards = &failed.question.boards[place.saturating_sub(MOST_STALE_BOARDS)..=place];
    let at = boards.len() - 1;
    if !inquiry.is_right_alone(&grid(probes::ALL_IN_ONE))?
        || !inquiry.is_right_alone(&boards[at])?
    {
        return Ok(None);
    }

    let most = |side: fn(&Board) -> usize| boards.iter().map(side).max().unwrap_or(0);
    let with_ice = |board| in_corners(board, (most(Board::width), most(Board::height)))[0].clone();
    let one_size: Vec<_> = [&boards[at]].into_iter().chain(boards).map(with_ice).collect();
    let mut replies = evidence.replies_to(Form::Plain);
    let reply = replies.find(|reply| reply.question.boards.starts_with(&one_size));
    let reply = reply.ok_or_else(|| Question::plain(&one_size))?;
    let Some(wrong) = reply.wrong_places() else { return Ok(None) };
    if !wrong.contains(&0) && wrong.contains(&(at + 1)) {
        return Ok(Some(inquiry.named(Mistake::StaleState)));
    }
    // If earlier boards were left out, it may be their absence that mended it, and not the ice.
    let is_mended = at == place && wrong.iter().all(|&place| place >= one_size.len());
    let outside = Observation::fact("diagnosis-looks-outside").hint("diagnosis-hint-edge");
    Ok(is_mended.then(|| Diagnosis::unnamed(evidence.problem).and([outside])))
}
