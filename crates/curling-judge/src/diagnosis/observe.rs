//! Plain statements about a failure whose mistake has no name.

use curling::Board;

use super::{
    evidence::Evidence,
    failure::{self, Failure},
    observation::{Load, Observation, Pattern},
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
    let (due, printed) = (failed.boards.len(), failure::lines(output).count());
    let mut observations = match failure {
        Failure::WrongNumber | Failure::ExtraLines | Failure::MissingLines if explained => {
            Vec::new()
        }
        Failure::WrongNumber => wrong_numbers(evidence),
        Failure::MissingLines if !evidence.has_printed => vec![Observation::NoOutput],
        Failure::MissingLines => vec![Observation::TooFewLines { due, printed }],
        Failure::ExtraLines => vec![Observation::TooManyLines { due, printed }],
        Failure::Text => Vec::from_iter(stray_text(output)),
        Failure::Layout => vec![Observation::Layout],
        Failure::Crash(_) => Vec::new(),
        Failure::OutOfMemory(bytes) => vec![Observation::OutOfMemory { bytes }],
        Failure::TimeOut => vec![Observation::TimeOut(load(&failed.boards, evidence))],
        Failure::Flood => vec![Observation::Flood],
    };
    if !explained && matches!(failure, Failure::WrongNumber | Failure::Crash(_)) {
        observations.extend(needs_size(&failed.boards, evidence));
    }
    if failure::numbers(output).is_some_and(|numbers| numbers == failed.expected) {
        observations.push(Observation::AfterAllAnswers);
    }
    observations
}

fn load(boards: &[Board], evidence: &Evidence) -> Load {
    let count = |limit, most| -> Option<usize> {
        let total: Option<usize> = boards.iter().map(|b| positions(b, limit, most)).sum();
        total.filter(|&total| total <= most)
    };
    let within_limit = count(evidence.problem.max_throws, FEW_POSITIONS);
    let has_been_right =
        evidence.answers.len() >= PATTERN_BOARDS && evidence.wrong_boards().is_empty();
    match (count(NO_LIMIT, FEW_POSITIONS), within_limit) {
        (Some(all), _) => Load::Light(all),
        (None, Some(few)) if count(NO_LIMIT, 100 * FEW_POSITIONS).is_none() => {
            Load::LightWithinLimit(few)
        }
        (None, None) if has_been_right => Load::Heavy,
        (None, _) => Load::Unclear,
    }
}

/// The observation that the smallest failure is large, unless it may be so for the sake of its throws
/// or of its many positions.
fn needs_size(smallest: &[Board], evidence: &Evidence) -> Option<Observation> {
    let is_large = smallest.iter().any(|b| longer_side(b) > evidence.problem.max_throws + 3);
    (is_large && !smallest.iter().any(|board| is_long_search(board, evidence)))
        .then_some(Observation::NoSmallerBoard)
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
    (is_constant && is_telling).then_some(Observation::Constant { number, boards })
}

/// How many answers were wrong, and what they have in common.
pub fn wrong_numbers(evidence: &Evidence) -> Vec<Observation> {
    if let Some(constant) = constant(evidence) {
        return vec![constant];
    }
    let wrong = evidence.wrong_boards();
    let count = Observation::Unexplained { wrong: wrong.len(), answered: evidence.answers.len() };
    let common = match evidence.inconsistent {
        true => Some(Observation::Inconsistent),
        false => pattern(&wrong, evidence).map(Observation::Pattern),
    };
    let is_right =
        |board: &Board| evidence.answers.contains_key(board) && !evidence.is_wrong(board);
    let is_lopsided =
        matches!(common, None | Some(Observation::Pattern(Pattern::TooFew | Pattern::Missed)))
            && wrong.iter().any(|board| orientations(evidence.problem, board).iter().any(is_right));
    let lopsided = is_lopsided.then_some(Observation::Pattern(Pattern::Lopsided));
    [count].into_iter().chain(common).chain(lopsided).collect()
}

fn pattern(wrong: &[Board], evidence: &Evidence) -> Option<Pattern> {
    let limit = evidence.problem.max_throws as i64;
    let every = |holds: &dyn Fn(i64, i64) -> bool| {
        wrong.iter().all(|board| holds(evidence.answers[board], evidence.right(board)))
    };
    let is_square = |board: &Board| board.width() == board.height();
    let squares = evidence.answers.keys().filter(|board| is_square(board)).count();
    let others = evidence.answers.len() - wrong.len();
    Some(if others >= PATTERN_BOARDS && wrong.iter().all(|b| is_long_search(b, evidence)) {
        Pattern::LongSearch(FEW_POSITIONS)
    } else if wrong.len() < PATTERN_BOARDS {
        return None;
    } else if every(&|given, right| right == -1 && !(1..=limit).contains(&given)) {
        Pattern::NotMinusOne
    } else if wrong.iter().all(|board| board.height() == 1) {
        Pattern::OneRow
    } else if squares >= PATTERN_BOARDS && !wrong.iter().any(is_square) {
        Pattern::NotSquare
    } else if every(&is_too_few) {
        Pattern::TooFew
    } else if every(&|given, right| !is_too_few(given, right)) {
        Pattern::Missed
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
    Some(Observation::StrayText { line, has_hidden: text.chars().any(failure::is_hidden) })
}
