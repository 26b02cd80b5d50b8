//! Recognising state that survives from one board to the next, in at most three runs.

use curling::Board;

use super::{boards::all_in_one, round::Round};

/// A program that fails only later than this may have an array of answers that is too small.
const EARLY: usize = 12;

/// Whether the first input was failed, and every board that was answered alone was right.
pub fn is_possible(rounds: &[Round]) -> bool {
    let opening = &rounds[0];
    // Where a crash is not announced, the output may end for any reason.
    let is_telling =
        |&at: &usize| at < opening.transcript.numbers.len() || opening.transcript.error.is_some();
    opening.failures().iter().any(is_telling)
        && rounds.iter().all(|round| round.begins_right() && !round.is_right())
}

/// Whether it is right on both [`all_in_one`] boards alone, and fails after others a board on which
/// it is right alone.
pub fn is_shown(rounds: &[Round]) -> bool {
    is_possible(rounds)
        && all_in_one().iter().all(|board| was_alone(rounds, board))
        && failed(rounds).any(|(board, _)| was_alone(rounds, board))
        && failed(rounds).any(|(_, before)| before.len() < EARLY)
}

/// How the next input should begin: a board to try alone, and then a failure again in few boards.
pub fn questions(rounds: &[Round]) -> Vec<Board> {
    let [_, tall] = all_in_one();
    let Some((first, before)) = failed(rounds).next() else { return Vec::new() };
    // If the tall board was failed, trying it alone answers both questions at once.
    let only_tall_is_left = failed(rounds).any(|(b, _)| *b == tall || was_alone(rounds, b));
    let alone = if only_tall_is_left && !was_alone(rounds, &tall) { tall } else { first.clone() };
    // The last board before it, and those that no later one has covered in the program's array.
    let mut reach = (0, 0);
    let shows_through = |board: &&Board| {
        let covered = reach;
        reach = (reach.0.max(board.width()), reach.1.max(board.height()));
        reach != covered
    };
    let mut context = Vec::from_iter(before.iter().rev().filter(shows_through).cloned());
    context.reverse();
    [vec![alone], context, vec![first.clone()]].concat()
}

fn was_alone(rounds: &[Round], board: &Board) -> bool {
    rounds.iter().any(|round| round.request.boards[0] == *board)
}

/// Each board that was failed, with those before it in its input.
fn failed(rounds: &[Round]) -> impl Iterator<Item = (&Board, &[Board])> {
    rounds.iter().flat_map(|round| {
        let boards = &round.request.boards;
        round.failures().into_iter().map(|at| (&boards[at], &boards[..at]))
    })
}
