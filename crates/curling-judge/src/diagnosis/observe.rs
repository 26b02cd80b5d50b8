//! Plain statements about a failure whose mistake has no name.

use curling::Board;

use super::{
    evidence::{Evidence, is_too_few},
    fault::{self, Fault},
    finding::{Finding, Load, Pattern},
    session::Trial,
};
use crate::suite::{
    boards::longer_side,
    effort::{NO_LIMIT, positions},
};

/// What fewer boards than this have in common may be chance.
const PATTERN_BOARDS: usize = 25;
/// Any language gets through this many positions in a blink.
const FEW_POSITIONS: usize = 1000;

/// What was seen. If an experiment has `explained` it, a wrong number needs no more words.
pub fn observe(failed: &Trial, fault: Fault, evidence: &Evidence, explained: bool) -> Vec<Finding> {
    let output = &failed.run.stdout;
    let (due, printed) = (failed.boards.len(), fault::lines(output).count());
    let mut findings = match fault {
        Fault::WrongNumber | Fault::ExtraLines | Fault::MissingLines if explained => Vec::new(),
        Fault::WrongNumber => wrong_numbers(evidence),
        Fault::MissingLines if !evidence.has_printed => vec![Finding::NoOutput],
        Fault::MissingLines => vec![Finding::TooFewLines { due, printed }],
        Fault::ExtraLines => vec![Finding::TooManyLines { due, printed }],
        Fault::Text => Vec::from_iter(stray_text(output)),
        Fault::Layout => vec![Finding::Layout],
        Fault::Crash(_) => Vec::new(),
        Fault::OutOfMemory(bytes) => vec![Finding::OutOfMemory { bytes }],
        Fault::TimeOut => vec![Finding::TimeOut(load(&failed.boards, evidence))],
        Fault::Flood => vec![Finding::Flood],
    };
    if fault::numbers(output).is_some_and(|numbers| numbers == failed.expected) {
        findings.push(Finding::AfterAllAnswers);
    }
    findings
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

/// The finding that the smallest failure is large, unless it may be so for the sake of its throws
/// or of its many positions.
pub fn needs_size(smallest: &[Board], evidence: &Evidence) -> Option<Finding> {
    let is_large = smallest.iter().any(|b| longer_side(b) > evidence.problem.max_throws + 3);
    (is_large && !smallest.iter().any(|board| is_long_search(board, evidence)))
        .then_some(Finding::NoSmallerBoard)
}

/// Whether a plain search has much to do on this board.
fn is_long_search(board: &Board, evidence: &Evidence) -> bool {
    positions(board, evidence.problem.max_throws, FEW_POSITIONS).is_none()
}

/// The one number that the program gives for every board, if there is one.
pub fn constant(evidence: &Evidence) -> Option<Finding> {
    let (&number, boards) = (evidence.answers.values().next()?, evidence.answers.len());
    let is_constant = evidence.answers.values().all(|&given| given == number);
    let is_telling = evidence.wrong_boards().len() >= PATTERN_BOARDS && !evidence.inconsistent;
    (is_constant && is_telling).then_some(Finding::Constant { number, boards })
}

/// How many answers were wrong, and what they have in common.
pub fn wrong_numbers(evidence: &Evidence) -> Vec<Finding> {
    if let Some(constant) = constant(evidence) {
        return vec![constant];
    }
    let wrong = evidence.wrong_boards();
    let count = Finding::Unexplained { wrong: wrong.len(), answered: evidence.answers.len() };
    let common = match evidence.inconsistent {
        true => Some(Finding::Inconsistent),
        false => pattern(&wrong, evidence).map(Finding::Pattern),
    };
    [count].into_iter().chain(common).collect()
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

fn stray_text(output: &str) -> Option<Finding> {
    let mut lines = (1..).zip(fault::lines(output));
    let (line, text) = lines.find(|(_, text)| fault::number(text).is_none())?;
    Some(Finding::StrayText { line, has_hidden: text.chars().any(fault::is_hidden) })
}
