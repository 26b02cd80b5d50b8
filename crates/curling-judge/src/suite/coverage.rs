//! Which mistakes a set of tests lets through.

use std::cmp::Reverse;

use curling::{Board, Solver, contest::Problem};

use crate::suite::{
    Mistake,
    boards::{Answer, answer},
    model::{Model, WrongRule},
};

/// The mistakes that pass every one of these contest files in at least one of their forms.
pub fn missed_mistakes(files: &[Vec<Board>]) -> Vec<Mistake> {
    missed_mistakes_for(Problem::STANDARD, files)
}

/// As [`missed_mistakes`], for a variant of the problem.
pub fn missed_mistakes_for(problem: Problem, files: &[Vec<Board>]) -> Vec<Mistake> {
    let mut boards: Vec<_> =
        files.iter().flatten().map(|board| (board, answer(problem, board))).collect();
    // A long route gives a model the most chances to go wrong. Boards with none are the slowest.
    boards.sort_by_key(|&(board, right)| (Reverse(right), board.width() * board.height()));
    let mut missed = Vec::new();
    for model in Model::wrong_searches(problem).chain(Model::wrong_rules(problem)) {
        let mistakes = model.mistakes(problem);
        if mistakes.iter().all(|mistake| missed.contains(mistake)) {
            continue;
        }
        match boards.iter().position(|&(board, right)| !is_right(problem, &model, board, right)) {
            // A board that has caught one model is tried first on the next.
            Some(index) => boards[..=index].rotate_right(1),
            None => missed.extend(mistakes),
        }
    }
    let caught = |stale: fn(Problem, &Board, &Board) -> Answer| {
        let mut pairs = files.iter().flat_map(|file| file.windows(2));
        pairs.any(|pair| stale(problem, &pair[0], &pair[1]) != answer(problem, &pair[1]))
    };
    if !caught(with_best_kept) || !caught(with_blocks_kept) {
        missed.push(Mistake::StaleState);
    }
    if files.is_empty() {
        missed.push(Mistake::AnswersTerminator);
    }
    missed.sort();
    missed
}

/// The same as asking the model, which is slow on a large board, but with short cuts.
/// A board that is too much for the model is not known to catch it.
fn is_right(problem: Problem, model: &Model, board: &Board, right: Answer) -> bool {
    match model {
        Model::Rules(rules) if rules.wrong_rules.is_empty() => {
            Solver::new(Some(rules.limit)).fewest_throws(board).solved() == right
        }
        Model::Rules(rules)
            if rules.wrong_rules == [WrongRule::SwappedSize] && board.width() == board.height() =>
        {
            true
        }
        _ => {
            right.is_none() && model.plays_only_legal_routes(problem)
                || model.try_answer(board).is_none_or(|given| given == right)
        }
    }
}

/// The answer of a program that does not reset its best answer.
fn with_best_kept(problem: Problem, before: &Board, board: &Board) -> Answer {
    answer(problem, before).into_iter().chain(answer(problem, board)).min()
}

/// The answer of a program that still sees the last board's blocks beyond the edges of this one.
fn with_blocks_kept(problem: Problem, before: &Board, board: &Board) -> Answer {
    let (width, height) = (before.width().max(board.width()), before.height().max(board.height()));
    let kept = before.blocks().filter(|&square| board.cell(square).is_none());
    answer(
        problem,
        &Board::new(width, height, board.start(), board.goal(), board.blocks().chain(kept)).ok()?,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::{dice::Dice, model::WrongSearch};

    #[test]
    fn the_short_cuts_change_nothing() {
        let problem = Problem::STANDARD;
        for model in Model::wrong_rules(problem)
            .chain(Model::wrong_searches(problem).take(WrongSearch::ALL.len()))
        {
            for board in Dice::new(problem, 1).boards(1..=6).take(500) {
                let right = answer(problem, &board);
                assert_eq!(
                    is_right(problem, &model, &board, right),
                    model.answer(&board) == right,
                    "{board}"
                );
            }
        }
    }
}
