//! The judge for a program that its author runs: an input goes out, and its output comes back.
//!
//! A mistake is named on the same evidence as the command needs, gathered in at most
//! [`Check::MOST_ROUNDS`] runs. The same outputs always lead to the same inputs.
//!
//! ```
//! use curling_judge::check::Check;
//!
//! let mut check = Check::new();
//! assert!(check.request().unwrap().input().ends_with("0 0\n"));
//! check.submit("C:\\>a.exe < input1.txt\n7\nPress any key to continue . . .").unwrap();
//! let failure = check.summary().unwrap().failure.unwrap();
//! assert_eq!((failure.number, failure.printed), (1, Some(7)));
//! ```

mod boards;
mod round;
mod stale;
mod summary;
mod tangle;
#[cfg(test)]
mod tests;
mod transcript;

use curling::{
    Board,
    contest::{MAX_BOARDS, Problem},
};
use curling_text::Message;

pub use round::Request;
use round::{Purpose, Round};
pub use summary::{FailedBoard, Summary};
use transcript::Transcript;

use crate::{
    diagnosis::{
        Diagnosis, evidence::Evidence, fit::Fit, inputs, observation::Observation, observe, order,
    },
    suite::{
        Mistake,
        boards::{orientations, size, smaller_boards},
        dice::Dice,
        probes,
    },
};

const PROBLEM: Problem = Problem::STANDARD;
const SEED: u64 = 1;
/// A board of more squares than this is worth another round to make it smaller.
const EASY_TO_SEE: usize = 64;

/// The exchange with one program, which must not be changed between rounds.
pub struct Check {
    rounds: Vec<Round>,
    request: Option<Request>,
    evidence: Evidence,
    diagnosis: Option<Diagnosis>,
    dice: Dice,
}

impl Check {
    /// The most inputs that are asked for.
    pub const MOST_ROUNDS: usize = 3;

    /// An exchange that awaits its first output.
    pub fn new() -> Self {
        let mut dice = Dice::new(PROBLEM, SEED);
        let request = Some(Request::new(Purpose::Opening, boards::opening(&mut dice)));
        Self {
            rounds: Vec::new(),
            request,
            evidence: Evidence::new(PROBLEM),
            diagnosis: None,
            dice,
        }
    }

    /// The input to run next, unless there is no more to learn.
    pub fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    /// Takes the output for the present request, as a file or a console holds it.
    ///
    /// # Errors
    ///
    /// Says why the answers could not be found in it. The request then stands.
    pub fn submit(&mut self, output: &str) -> Result<(), Message> {
        let request = self.request.clone().ok_or(Message::new("check-is-over"))?;
        let transcript = Transcript::read(output, &request.input(), &request.expected)?;
        let count = transcript.numbers.len();
        let answers_again =
            |round: &Round| round.request.takes(count) && count > request.boards.len() + 1;
        if let Some(earlier) = self.rounds.iter().position(answers_again) {
            return Err(Message::new("check-earlier-input").with("round", earlier + 1));
        }
        let round = Round { request, transcript };
        if let Some(numbers) = round.answers() {
            self.evidence.record(&round.request.boards, numbers);
        }
        self.rounds.push(round);
        let fit = Fit::new(&self.evidence);
        self.diagnosis = self.diagnose(&fit);
        let is_open = self.diagnosis.is_none() && self.rounds.len() < Self::MOST_ROUNDS;
        self.request = is_open.then(|| self.next_request(&fit)).flatten();
        Ok(())
    }

    /// What the outputs so far have shown, if there have been any.
    pub fn summary(&self) -> Option<Summary> {
        (!self.rounds.is_empty()).then(|| Summary::new(self))
    }

    fn diagnose(&self, fit: &Fit) -> Option<Diagnosis> {
        let (evidence, last) = (&self.evidence, self.rounds.last()?);
        let named = |mistake| Diagnosis::named(PROBLEM, mistake);
        match last.request.purpose {
            Purpose::HeightFirst => last.is_right().then(|| named(Mistake::SwappedSize)),
            Purpose::PastTheEnd => last
                .after_extra_answer()
                .is_some_and(inputs::answers_past_the_end)
                .then(|| named(Mistake::AnswersTerminator).and([Observation::ReadsPastTheEnd])),
            _ if stale::is_shown(&self.rounds) => Some(named(Mistake::StaleState)),
            _ if self.rounds.iter().any(|round| round.answers().is_none()) => None,
            // Rival models have not been asked about yet.
            Purpose::Opening if !fit.is_unanimous(evidence) => None,
            _ => fit.diagnosis(evidence).or_else(|| {
                order::diagnosis(evidence).filter(|_| !stale::is_possible(&self.rounds))
            }),
        }
    }

    fn next_request(&mut self, fit: &Fit) -> Option<Request> {
        let last = self.rounds.last()?;
        let is_opening = last.request.purpose == Purpose::Opening;
        let (purpose, mut boards) = if self.rounds.iter().all(Round::is_right) {
            (Purpose::Large, is_opening.then(|| boards::large(&mut self.dice))?)
        } else if last.is_experiment() || observe::constant(&self.evidence).is_some() {
            return None;
        } else if is_opening && last.after_extra_answer().is_some_and(|rest| !rest.is_empty()) {
            (Purpose::PastTheEnd, last.request.boards.clone())
        } else if is_opening && last.answers().is_none() && !last.begins_right() {
            // One that fails for another reason then does so on a simple board, which is worth having.
            let mut boards = last.request.boards.clone();
            boards.sort_by_cached_key(|board| (board.width() != board.height(), size(board)));
            (Purpose::HeightFirst, boards)
        } else {
            (Purpose::FollowUp, self.follow_up(fit))
        };
        // Each input has fewer boards than the last may, so that an old output is known by its length.
        boards.truncate(MAX_BOARDS - 3 * self.rounds.len());
        (!boards.is_empty()).then(|| Request::new(purpose, boards))
    }

    /// The boards for each explanation that is still open, the most needed first.
    fn follow_up(&mut self, fit: &Fit) -> Vec<Board> {
        let (evidence, dice) = (&self.evidence, &mut self.dice);
        let wrong = evidence.wrong_boards();
        let mut asked = Vec::new();
        if self.rounds.iter().all(|round| round.answers().is_some()) {
            asked = fit.questions(dice, evidence);
            if order::is_possible(evidence) {
                let is_new = |board: &Board| !evidence.answers.contains_key(board);
                let turns = wrong.iter().flat_map(|board| orientations(PROBLEM, board));
                asked.extend(turns.filter(is_new).take(MAX_BOARDS / 5));
                let mut forced = probes::forced(dice);
                dice.shuffle(&mut forced);
                asked.extend(forced);
            }
        }
        let is_stale = stale::is_possible(&self.rounds);
        let mut boards = if is_stale { stale::questions(&self.rounds) } else { Vec::new() };
        if let Some(least) = wrong.first()
            && (is_stale || !asked.is_empty() || size(least).0 > EASY_TO_SEE)
        {
            asked.extend(smaller_boards(least));
        }
        for board in asked {
            if !evidence.answers.contains_key(&board) && !boards.contains(&board) {
                boards.push(board);
            }
        }
        boards
    }
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}
