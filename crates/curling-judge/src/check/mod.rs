//! The judge for a program that its author runs: an input goes out, and its output comes back.
//!
//! The first input has 100 small boards, which are enough to name any one misread rule or wrong
//! search. A program that is right on them gets large boards. One that is not gets the questions of
//! the command's experiments, and then its wrong board alone, in at most [`Check::MOST_ROUNDS`] runs.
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
mod echo;
mod request;
mod summary;
#[cfg(test)]
mod tests;
mod transcript;

use std::{collections::BTreeMap, slice};

use curling::{
    Board,
    contest::{MAX_BOARDS, Problem},
};
use curling_text::Message;

pub use request::Request;
pub use summary::{FailedBoard, Summary};
use transcript::Transcript;

use crate::{
    diagnosis::{
        Diagnosis,
        evidence::Evidence,
        experiments::{EXPERIMENTS, Inquiry},
        observe,
        question::{Question, Reply, count_agreeing},
    },
    suite::{boards::smaller_boards, dice::Dice},
};

const PROBLEM: Problem = Problem::STANDARD;
const SEED: u64 = 1;
/// The boards of a later input. Its echo fits in the 1,000 lines that a small terminal keeps.
const LATER_BOARDS: usize = 64;
/// The boards that a later input repeats, to show that an output belongs to it.
const CONTROLS: usize = 8;

/// The exchange with one program, which must not be changed between rounds.
pub struct Check {
    /// Holds the reply of each round.
    evidence: Evidence,
    /// What else each round's output held.
    transcripts: Vec<Transcript>,
    diagnosis: Option<Diagnosis>,
    request: Option<Request>,
}

impl Check {
    /// The most inputs that are asked for.
    pub const MOST_ROUNDS: usize = 3;

    /// An exchange that awaits its first output.
    pub fn new() -> Self {
        let opening = Question::plain(&boards::opening(&mut Dice::new(PROBLEM, SEED)));
        let request = Some(Request::new(opening, "check-ask-opening"));
        Self { evidence: Evidence::new(PROBLEM), transcripts: Vec::new(), diagnosis: None, request }
    }

    /// The input to run next, unless there is no more to learn.
    pub fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    /// Takes the output for the present request, as a file or a console holds it.
    ///
    /// # Errors
    ///
    /// Says why it holds no answers to this input. The request then stands.
    pub fn submit(&mut self, output: &str) -> Result<(), Message> {
        let request = self.request.clone().ok_or(Message::new("check-is-over"))?;
        let (reply, transcript) = Transcript::read(output, &request)?;
        if self.is_for_another_input(&reply) {
            return Err(Message::new("check-other-input").with("file", request.file_name()));
        }
        self.take(reply, transcript);
        Ok(())
    }

    /// Takes a round that was stored, even by a version that asked for other inputs.
    ///
    /// # Errors
    ///
    /// Says why it cannot be read.
    pub fn restore(&mut self, input: &str, output: &str) -> Result<(), Message> {
        let question = Question::of_input(PROBLEM, input).ok_or(Message::new("check-is-over"))?;
        let (reply, transcript) = Transcript::read(output, &Request::new(question, ""))?;
        self.take(reply, transcript);
        Ok(())
    }

    /// What the outputs so far have shown, if there have been any.
    pub fn summary(&self) -> Option<Summary> {
        (!self.transcripts.is_empty()).then(|| Summary::new(self))
    }

    /// An output with no echo and no file's name is tied to its input by its length, and by the
    /// boards that the program has answered before.
    fn is_for_another_input(&self, reply: &Reply) -> bool {
        let (count, due) = (reply.numbers.len(), reply.expected.len());
        let has_other_length = [MAX_BOARDS, LATER_BOARDS]
            .iter()
            .any(|&other| other != due && (other..=other + 1).contains(&count));
        let is_mostly_wrong = count_agreeing(&reply.numbers, &reply.expected) * 2 < count;

        let controls = self.controls();
        let answered = reply.question.boards.iter().zip(&reply.expected).zip(&reply.numbers);
        let repeats = answered.filter(|((board, _), _)| controls.contains(board));
        let changed = repeats.filter(|((_, right), given)| right != given).count();
        has_other_length && is_mostly_wrong || changed > CONTROLS / 2
    }

    /// Boards that the program was right on at first, each with another answer. There are none if it
    /// was often wrong, since then it may depend on the boards before, and not be right again.
    fn controls(&self) -> Vec<Board> {
        let Some(first) = self.evidence.replies.first() else { return Vec::new() };
        let wrong = first.wrong_places().filter(|wrong| wrong.len() < first.expected.len() / 4);
        let Some(wrong) = wrong else { return Vec::new() };
        let right = (1..first.expected.len()).filter(|at| !wrong.contains(at));
        let by_answer = BTreeMap::from_iter(right.map(|at| (first.expected[at], at)));
        by_answer
            .values()
            .rev()
            .take(CONTROLS)
            .map(|&at| first.question.boards[at].clone())
            .collect()
    }

    fn take(&mut self, reply: Reply, transcript: Transcript) {
        self.evidence.record(reply);
        self.transcripts.push(transcript);
        let evidence = &self.evidence;
        let Some(failed) = evidence.replies.iter().find(|reply| !reply.is_right()) else {
            let is_next = self.transcripts.len() == 1 && self.transcripts[0].stray.is_none();
            self.request = is_next.then(|| self.large());
            return;
        };
        let has_rounds_left = self.transcripts.len() < Self::MOST_ROUNDS;
        let inquiry = Inquiry { evidence, failed, seed: SEED };
        let mut outcomes = EXPERIMENTS.iter().filter_map(|it| it(&inquiry).transpose());
        let outcome = outcomes.find(|outcome| has_rounds_left || outcome.is_ok());
        self.diagnosis = outcome.clone().and_then(Result::ok);
        let question = match outcome {
            None if has_rounds_left => self.suspect_alone(failed),
            _ => outcome.and_then(Result::err),
        };
        self.request = question.map(|question| self.follow_up(question));
    }

    /// The board that seems to be failed, to see whether it is failed with no other before it.
    fn suspect_alone(&self, failed: &Reply) -> Option<Question> {
        let first = failed.numbers.is_empty().then(|| failed.question.boards[0].clone());
        let suspect = FailedBoard::of(self).map(|failure| failure.board).or(first)?;
        let is_open = self.evidence.is_right_alone(&suspect).is_none()
            && observe::constant(&self.evidence).is_none();
        is_open.then(|| Question::plain(slice::from_ref(&suspect)))
    }

    fn large(&self) -> Request {
        let boards = [self.controls(), boards::large(&mut Dice::new(PROBLEM, SEED))].concat();
        Request::new(Question::plain(&boards), "check-ask-large")
    }

    /// Fills the input up with the controls, in an order of its own, and with smaller boards than the
    /// least that was failed. A board that may crash the program stays alone, so nothing else can.
    fn follow_up(&self, mut question: Question) -> Request {
        let Evidence { replies, answers, .. } = &self.evidence;
        if question.boards.len() == 1 && replies.iter().any(|reply| reply.answers().is_none()) {
            return Request::new(question, "check-ask-alone");
        }
        let mut controls = self.controls();
        Dice::new(PROBLEM, request::checksum(&question.input(PROBLEM))).shuffle(&mut controls);
        let least = self.evidence.wrong_boards().into_iter().next();
        let smaller = least.iter().flat_map(smaller_boards).filter(|it| !answers.contains_key(it));
        question.boards.truncate(LATER_BOARDS - CONTROLS);
        for board in controls.into_iter().chain(smaller).chain(replies[0].question.boards.clone()) {
            if question.boards.len() < LATER_BOARDS && !question.boards.contains(&board) {
                question.boards.push(board);
            }
        }
        Request::new(question, "check-ask-follow-up")
    }
}

impl Default for Check {
    fn default() -> Self {
        Self::new()
    }
}
