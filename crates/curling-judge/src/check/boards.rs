//! The boards of the first input, and of the large one.

use curling::{
    Board,
    contest::{MAX_BOARDS, MAX_THROWS},
};

use super::PROBLEM;
use crate::{
    diagnosis::fit::FEWEST_WITNESSES,
    suite::{
        boards::{answer, corridor, grid, in_corners, smaller_boards},
        dice::Dice,
        model::{Model, WrongRule},
        probes, recipes,
    },
};

/// As [`probes::ALL_IN_ONE`], but taller than it is wide.
pub const TALL: &str = "#.##.\n.....\n.G#S.\n.#.##\n##..#\n#.###";

/// Small boards on which each model is wrong several times, and no two mistakes look alike.
pub fn opening(dice: &mut Dice) -> Vec<Board> {
    let mut boards = Vec::from([probes::ALL_IN_ONE, TALL].map(grid));
    boards.extend(["SG", "S#G", "G.\nS#", "S.\n.G"].map(grid));
    boards.extend(probes::reversals());
    // Each length, to find the program's limit, and each direction at the true one.
    let near_limit = [MAX_THROWS, MAX_THROWS + 1].map(|throws| corridor(PROBLEM, throws));
    boards.extend((2..MAX_THROWS).chain([MAX_THROWS + 2]).map(|throws| corridor(PROBLEM, throws)));
    boards.extend(near_limit.iter().flat_map(four_ways));
    for model in Model::wrong_rules(PROBLEM).chain(Model::wrong_searches(PROBLEM)) {
        let catches = |board: &Board| model.answer(board) != answer(PROBLEM, board);
        // The first two boards are too large to show a learner much, so they do not count.
        while boards[2..].iter().filter(|board| catches(board)).nth(FEWEST_WITNESSES).is_none() {
            let mut turns = four_ways(&least(probes::trap(dice, &model), catches));
            turns.retain(|turn| !boards.contains(turn));
            boards.extend(turns);
        }
    }
    // A model is trusted only if it wins often, and these two seldom do.
    let losers = [WrongRule::BlocksStay, WrongRule::GoalNeedsBlock]
        .map(|wrong_rule| Model::of(PROBLEM, wrong_rule));
    for throws in [2, 2, 2, 2, 3, 3, 3, 4] {
        let is_won = |board: &Board| losers.iter().all(|model| model.answer(board) == Some(throws));
        let mut won = probes::light(dice, 5).filter(is_won).map(|board| least(board, is_won));
        boards.extend(won.find(|board| !boards.contains(board)));
    }
    boards.extend(probes::LOOKALIKES.map(grid));
    // The rest are for mistakes that have no model.
    let routes = probes::light(dice, 5).filter(|board| answer(PROBLEM, board) > Some(3));
    boards.extend(routes.take(MAX_BOARDS - boards.len()));
    // Small boards come to lie in what large ones left behind, and low answers before high ones.
    dice.shuffle(&mut boards[1..]);
    boards
}

/// The board without any row, column or block that it does not need to be `telling`.
fn least(mut board: Board, telling: impl Fn(&Board) -> bool) -> Board {
    while let Some(smaller) = smaller_boards(&board).into_iter().find(&telling) {
        board = smaller;
    }
    board
}

/// The board turned to face each way, for programs that have a copy of the code for each.
fn four_ways(board: &Board) -> Vec<Board> {
    // No board is one square wide, so a single row needs a second one to stand upright.
    let [widened, ..] = in_corners(board, (board.width(), board.height().max(2)));
    let ([same, _, _, half, ..], [.., left, right, _]) = (board.symmetries(), widened.symmetries());
    vec![same, half, left, right]
}

/// Some of each of the command's later tests. The slow boards are last, so that a slow program has
/// shown by then whether it is right.
pub fn large(dice: &mut Dice) -> Vec<Board> {
    let mut boards = Vec::new();
    let tests = [recipes::long_routes, recipes::oblong, recipes::shapes, recipes::full_size];
    for (recipe, count) in tests.into_iter().zip([10, 6, 26, 8]) {
        let mut test = recipe(dice);
        dice.shuffle(&mut test);
        boards.extend(test.into_iter().take(count));
    }
    boards.extend(recipes::late_wins(dice));
    boards.extend([recipes::slow_won(dice), recipes::slow_lost(dice)].concat());
    boards
}
