//! Which mistakes a set of tests lets through.

use curling::Board;

use crate::{
    Mistake,
    boards::{Answer, answer},
    model::Model,
};

/// The mistakes that pass every one of these contest files in at least one of their forms.
pub fn missed_mistakes(files: &[Vec<Board>]) -> Vec<Mistake> {
    let mut boards: Vec<_> = files.iter().flatten().map(|board| (board, answer(board))).collect();
    // A small board that catches a model saves running it on the large ones.
    boards.sort_by_key(|(board, _)| board.width() * board.height());
    let mut missed = Vec::new();
    for model in Model::wrong_rules().chain(Model::wrong_searches()) {
        let mistakes = model.mistakes();
        if !mistakes.iter().all(|mistake| missed.contains(mistake))
            && boards.iter().all(|&(board, right)| model.answer(board) == right)
        {
            missed.extend(mistakes);
        }
    }
    let caught = |stale: fn(&Board, &Board) -> Answer| {
        let mut pairs = files.iter().flat_map(|file| file.windows(2));
        pairs.any(|pair| stale(&pair[0], &pair[1]) != answer(&pair[1]))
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

/// The answer of a program that does not reset its best answer.
fn with_best_kept(before: &Board, board: &Board) -> Answer {
    answer(before).into_iter().chain(answer(board)).min()
}

/// The answer of a program that still sees the last board's blocks beyond the edges of this one.
fn with_blocks_kept(before: &Board, board: &Board) -> Answer {
    let (width, height) = (before.width().max(board.width()), before.height().max(board.height()));
    let kept = before.blocks().filter(|&square| board.cell(square).is_none());
    answer(
        &Board::new(width, height, board.start(), board.goal(), board.blocks().chain(kept)).ok()?,
    )
}
