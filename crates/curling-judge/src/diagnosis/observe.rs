//! Plain statements about a failure whose mistake has no name.

use curling::Board;

use super::{
    evidence::Evidence,
    failure::{self, Failure},
    observation::Observation,
    program::OUTPUT_LIMIT,
    test_loop::FailedTest,
};
use crate::suite::{
    boards::{longer_side, orientations},
    effort::{FEW_POSITIONS, NO_LIMIT, positions},
};

/// What fewer boards than this have in common may be chance.
const PATTERN_BOARDS: usize = 25;

/// What was seen. If an experiment has `explained` it, a wrong number needs no more words.
pub fn observe(test: &FailedTest, evidence: &Evidence, explained: bool) -> Vec<Observation> {
    let (failed, failure) = (&test.trial, test.failure);
    let output = &failed.run.stdout;
    let count = Observation::fact("diagnosis-line-count").with("due", failed.boards.len());
    let count = count.with("printed", failure::lines(output).count());
    let mut observations = match failure {
        Failure::WrongNumber | Failure::ExtraLines | Failure::MissingLines if explained => {
            Vec::new()
        }
        Failure::WrongNumber => wrong_numbers(evidence),
        Failure::MissingLines if !evidence.has_printed => {
            vec![Observation::fact("diagnosis-no-output").hint("diagnosis-hint-file")]
        }
        Failure::MissingLines => vec![count.hint("diagnosis-hint-every-board")],
        Failure::ExtraLines => vec![count.hint("diagnosis-hint-extra-lines")],
        Failure::Text => Vec::from_iter(stray_text(output)),
        Failure::Layout => vec![Observation::fact("diagnosis-layout")],
        Failure::Crash(_) => Vec::new(),
        Failure::OutOfMemory(bytes) => {
            let memory = Observation::fact("diagnosis-memory").with("mib", bytes >> 20);
            vec![memory.hint("diagnosis-hint-memory")]
        }
        Failure::TimeOut => vec![load(&failed.boards, evidence)],
        Failure::Flood => {
            let flood = Observation::fact("diagnosis-flood").with("mib", OUTPUT_LIMIT >> 20);
            vec![flood.hint("diagnosis-hint-flood")]
        }
    };
    if !explained && matches!(failure, Failure::WrongNumber | Failure::Crash(_)) {
        observations.extend(needs_size(&failed.boards, evidence));
    }
    if failure::numbers(output).is_some_and(|numbers| numbers == failed.expected) {
        observations
            .push(Observation::fact("diagnosis-after-all-answers").hint("diagnosis-hint-ending"));
    }
    observations
}

/// How much work there was in an input that timed out.
fn load(boards: &[Board], evidence: &Evidence) -> Observation {
    let count = |limit, most| -> Option<usize> {
        let total: Option<usize> = boards.iter().map(|b| positions(b, limit, most)).sum();
        total.filter(|&total| total <= most)
    };
    let within_limit = count(evidence.problem.max_throws, FEW_POSITIONS);
    let has_been_right =
        evidence.answers.len() >= PATTERN_BOARDS && evidence.wrong_boards().is_empty();
    let (id, hint, few) = match (count(NO_LIMIT, FEW_POSITIONS), within_limit) {
        (Some(all), _) => ("diagnosis-time-light", "diagnosis-hint-stuck", all),
        (None, Some(few)) if count(NO_LIMIT, 100 * FEW_POSITIONS).is_none() => {
            ("diagnosis-time-beyond-limit", "diagnosis-hint-no-limit", few)
        }
        (None, None) if has_been_right => ("diagnosis-time-heavy", "diagnosis-hint-slow", 0),
        (None, _) => ("diagnosis-time", "diagnosis-hint-slow", 0),
    };
    Observation::fact(id).with("positions", few).hint(hint)
}

/// That the smallest failure is large, unless it may be so for the sake of its throws or of its many
/// positions.
fn needs_size(smallest: &[Board], evidence: &Evidence) -> Option<Observation> {
    let is_large = smallest.iter().any(|b| longer_side(b) > evidence.problem.max_throws + 3);
    (is_large && !smallest.iter().any(|board| is_long_search(board, evidence)))
        .then(|| Observation::fact("diagnosis-no-smaller-board").hint("diagnosis-hint-index"))
}

/// Whether a plain search has much to do on this board.
fn is_long_search(board: &Board, evidence: &Evidence) -> bool {
    positions(board, evidence.problem.max_throws, FEW_POSITIONS).is_none()
}

/// The one number that the program gives for every board, if there is one.
pub fn constant(evidence: &Evidence) -> Option<Observation> {
    let (&number, boards) = (evidence.answers.values().next()?, evidence.answers.len());
    let is_constant = evidence.answers.values().all(|&given| given == number);
    let is_telling = evidence.wrong_boards().len() >= PATTERN_BOARDS && !evidence.inconsistent;
    let constant = Observation::fact("diagnosis-constant").hint("diagnosis-hint-constant");
    (is_constant && is_telling).then(|| constant.with("number", number).with("boards", boards))
}

/// How many answers were wrong, and what they have in common.
pub fn wrong_numbers(evidence: &Evidence) -> Vec<Observation> {
    if let Some(constant) = constant(evidence) {
        return vec![constant];
    }
    let wrong = evidence.wrong_boards();
    let count = Observation::lead("diagnosis-unexplained").with("wrong", wrong.len());
    let mut observations = vec![count.with("answered", evidence.answers.len())];
    if evidence.inconsistent {
        let twice = Observation::fact("diagnosis-inconsistent");
        observations.push(twice.hint("diagnosis-hint-earlier-board"));
    } else {
        observations.extend(pattern(&wrong, evidence));
    }
    observations
}

/// What all the wrong answers have in common.
fn pattern(wrong: &[Board], evidence: &Evidence) -> Option<Observation> {
    let is_right =
        |board: &Board| evidence.answers.contains_key(board) && !evidence.is_wrong(board);
    let is_right_turned = |board| orientations(evidence.problem, board).iter().any(is_right);
    let limit = evidence.problem.max_throws as i64;
    let every = |holds: &dyn Fn(i64, i64) -> bool| {
        wrong.iter().all(|board| holds(evidence.answers[board], evidence.right(board)))
    };
    let is_square = |board: &Board| board.width() == board.height();
    let squares = evidence.answers.keys().filter(|board| is_square(board)).count();
    let others = evidence.answers.len() - wrong.len();
    Some(if others >= PATTERN_BOARDS && wrong.iter().all(|b| is_long_search(b, evidence)) {
        let long = Observation::lead("diagnosis-long-search").with("least", FEW_POSITIONS);
        long.hint("diagnosis-hint-gives-up")
    } else if wrong.len() < PATTERN_BOARDS {
        return None;
    } else if every(&|given, right| right == -1 && !(1..=limit).contains(&given)) {
        Observation::lead("diagnosis-not-minus-one")
    } else if wrong.iter().all(|board| board.height() == 1) {
        Observation::lead("diagnosis-one-row")
    } else if squares >= PATTERN_BOARDS && !wrong.iter().any(is_square) {
        Observation::lead("diagnosis-not-square").hint("diagnosis-hint-sides")
    } else if wrong.iter().any(is_right_turned) {
        Observation::lead("diagnosis-lopsided").hint("diagnosis-hint-lopsided")
    } else if every(&is_too_few) {
        Observation::lead("diagnosis-too-few")
    } else if every(&|given, right| !is_too_few(given, right)) {
        Observation::lead("diagnosis-missed")
    } else {
        return None;
    })
}

/// Whether `given` claims a route that is shorter than any there is.
fn is_too_few(given: i64, right: i64) -> bool {
    given != -1 && (right == -1 || given < right)
}

fn stray_text(output: &str) -> Option<Observation> {
    let mut lines = (1..).zip(failure::lines(output));
    let (line, text) = lines.find(|(_, text)| failure::number(text).is_none())?;
    let has_hidden = text.chars().any(failure::is_hidden);
    let id = if has_hidden { "diagnosis-hidden-text" } else { "diagnosis-stray-text" };
    Some(Observation::fact(id).with("line", line))
}
