//! Plain statements about a failure whose mistake has no name.

use curling::Board;

use super::{
    fault::{self, Fault},
    program::OUTPUT_LIMIT,
    session::{Evidence, Trial},
};
use crate::suite::boards::{answer, has_few_positions, printed};

/// What fewer boards than this have in common may be chance.
const PATTERN_BOARDS: usize = 25;

/// What was seen. If an experiment has `explained` it, a wrong number needs no more words.
pub fn observe(failed: &Trial, fault: Fault, evidence: &Evidence, explained: bool) -> Vec<String> {
    let output = &failed.run.stdout;
    let counts = format!(
        "The program should print one line a board, which is {} here, but printed {}.",
        failed.boards.len(),
        fault::lines(output).count()
    );
    let main = match fault {
        Fault::WrongNumber | Fault::ExtraLines | Fault::MissingLines if explained => {
            return Vec::new();
        }
        Fault::WrongNumber => wrong_numbers(evidence),
        Fault::MissingLines if !evidence.has_printed => {
            "The program printed no output at all. It may be reading or writing a file (look for \
             freopen, ifstream or open): it must use standard input and standard output."
                .to_owned()
        }
        Fault::MissingLines => format!("{counts} It must answer every board until `0 0`."),
        Fault::ExtraLines => format!(
            "{counts} Look for debug output, an answer printed twice, or input read from a file."
        ),
        Fault::Text => stray_text(output),
        Fault::Layout => {
            "The numbers are right, but each must be alone on its line, with no space before it \
             and no blank line between."
                .to_owned()
        }
        Fault::Crash(_) => String::new(),
        Fault::OutOfMemory(limit) => format!(
            "The program was stopped for using more than {} MiB of memory. Look for a queue or \
             list that grows without end.",
            limit >> 20
        ),
        Fault::TimeOut if is_only_slow(failed, evidence) => {
            "The program was right on every board that it answered, but ran out of time on this \
             one, and again when retried. It may only be slow. Look for a search that goes on past \
             10 throws, or that copies the board where it could break a block and put it back. \
             --time-limit gives it longer."
                .to_owned()
        }
        Fault::TimeOut => {
            "The program ran out of time, and again when retried. Look for a loop that never \
             ends, or a search that goes on past 10 throws. If it is only slow, --time-limit \
             gives it longer."
                .to_owned()
        }
        Fault::Flood => format!(
            "The program was stopped after printing more than {} MiB. Look for debug output, or a \
             loop that does not end at `0 0`.",
            OUTPUT_LIMIT >> 20
        ),
    };
    let all_answered = fault::numbers(output).is_some_and(|numbers| numbers == failed.expected);
    let at_end = "Every answer had been printed by then, so look at what it does with `0 0`, and \
                  at what `main` returns.";
    [main]
        .into_iter()
        .chain(all_answered.then(|| at_end.to_owned()))
        .filter(|note| !note.is_empty())
        .collect()
}

/// Whether it has been right throughout, and now has thousands of positions to search.
fn is_only_slow(failed: &Trial, evidence: &Evidence) -> bool {
    evidence.answers.len() >= PATTERN_BOARDS
        && evidence.wrong_boards().is_empty()
        && failed.boards.iter().any(|board| !has_few_positions(board, 10_000))
}

/// A pattern in all the wrong answers, if there is one.
fn wrong_numbers(evidence: &Evidence) -> String {
    let boards = evidence.wrong_boards();
    let pairs: Vec<_> = boards.iter().map(|b| (printed(answer(b)), evidence.answers[b])).collect();
    let every =
        |holds: fn(i64, i64) -> bool| pairs.iter().all(|&(right, given)| holds(right, given));
    let is_square = |board: &Board| board.width() == board.height();
    let squares = evidence.answers.keys().filter(|board| is_square(board)).count();
    let pattern = if evidence.inconsistent {
        " It gave one board two different answers, so it may be using what an earlier board left \
         behind, such as squares outside the present one."
    } else if boards.len() < PATTERN_BOARDS {
        ""
    } else if every(|right, given| right == -1 && !(1..=10).contains(&given)) {
        " In each of those it printed something else where -1 was due."
    } else if boards.iter().all(|board| board.height() == 1) {
        " Each of those had a single row."
    } else if squares >= PATTERN_BOARDS && !boards.iter().any(is_square) {
        " None of those was square, so look for a width and a height that are mixed up."
    } else if every(|right, given| given != -1 && (right == -1 || given < right)) {
        " Each time it reported fewer throws than are possible."
    } else if every(|right, given| right != -1 && (given == -1 || given > right)) {
        " Each time it missed the best route."
    } else {
        ""
    };
    format!(
        "No known mistake gives all of the program's answers. It was wrong on {} of the {} boards \
         that it answered.{pattern}",
        boards.len(),
        evidence.answers.len()
    )
}

fn stray_text(output: &str) -> String {
    let mut lines = (1..).zip(fault::lines(output));
    let (number, line) = lines.find(|(_, line)| fault::number(line).is_none()).unwrap_or((1, ""));
    let hidden = line.chars().any(fault::is_hidden);
    format!(
        "Line {number} of the output is not just a number{}. Print only the answers: remove \
         prompts, labels and debug text, or send them to standard error.",
        if hidden { " (it holds control characters, which are not shown)" } else { "" }
    )
}
