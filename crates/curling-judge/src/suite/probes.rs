//! Boards that ask a program one question each.
//!
//! All have few positions, so that a program with no limit on throws still answers them.

use curling::{
    Board,
    contest::{MAX_BOARDS, Problem},
};

use super::{
    boards::{all_ways_up, answer, corridor, grid, in_corners, longest_corridor, orientations},
    dice::Dice,
    effort::has_few_positions,
    model::{Model, Rules, WrongRule},
};

/// Going back usually ends on a square already visited, so a ban on it and a visited flag differ on
/// as few as one random board in 3,000. These boards are the smallest found that tell them apart.
pub const LOOKALIKES: [&str; 4] = [
    "#...#.\n##...#\n.#.S.#\n.G.#.#",
    "##.#\n...#\n#.S.\n.##.\n#.G#",
    ".G##.\n##..#\n.#.S.",
    ".#...\n...##\n.S...\n#....\nG#...\n..###\n#....",
];

/// A board found by hill climbing. Every misread rule changes its answer, and so does the loss of a
/// row or a column at any edge. So one run shows that a program has the rules right.
pub const ALL_IN_ONE: &str = "#..####\n.##..G.\n..##...\n#..###.\n.##S..#";

/// Endless random boards that any search finishes at once.
pub fn light(dice: &mut Dice, longest_side: usize) -> impl Iterator<Item = Board> {
    dice.boards(1..=longest_side).filter(|board| has_few_positions(board, 200))
}

/// Whether a board stays quick for a program that throws at touching blocks. On a crowded board
/// such a program has a million routes to try, however few are legal.
pub fn stays_light(problem: Problem, board: &Board) -> bool {
    let rules = Rules { wrong_rules: vec![WrongRule::AdjacentThrow], limit: problem.max_throws };
    rules.has_few_positions(board, 1000)
}

/// A small board that `model` gets wrong.
pub fn trap(dice: &mut Dice, model: &Model) -> Board {
    let problem = dice.problem;
    let mut traps = light(dice, 7).filter(|board| model.answer(board) != answer(problem, board));
    let is_rule = matches!(model, Model::Rules(_));
    traps.find(|board| !is_rule || stays_light(problem, board)).expect("the boards never end")
}

/// One file that catches every model, in at most 56 boards.
pub fn all_traps(dice: &mut Dice) -> Vec<Board> {
    let problem = dice.problem;
    let mut boards = vec![grid(ALL_IN_ONE)];
    boards.extend([0, 1].map(|over| corridor(problem, problem.max_throws + over)));
    boards.extend(WrongRule::ALL.map(|rule| trap(dice, &Model::of(problem, rule))));
    boards.extend(search_traps(dice));
    boards.extend(light(dice, 8).filter(|board| answer(problem, board) > Some(2)).take(20));
    boards.truncate(56);
    boards
}

/// A trap for every form of every mistake in the rules, each in several orientations.
pub fn rule_traps(dice: &mut Dice) -> Vec<Board> {
    let problem = dice.problem;
    let traps =
        WrongRule::ALL.iter().map(|&wrong_rule| trap(dice, &Model::of(problem, wrong_rule)));
    traps.flat_map(|board| orientations(problem, &board).into_iter().step_by(2)).collect()
}

/// Traps for every wrong search, whichever order it tries the directions in.
pub fn search_traps(dice: &mut Dice) -> Vec<Board> {
    let mut traps = Vec::new();
    for model in Model::wrong_searches(dice.problem) {
        if traps.iter().all(|board| model.answer(board) == answer(dice.problem, board)) {
            traps.push(trap(dice, &model));
        }
    }
    traps
}

/// A board that needs `throws` of a program that stops on blocks, and so is stuck in a corridor.
pub fn spaced(throws: usize) -> Board {
    grid(&format!("S{}G", ".#".repeat(throws - 1)))
}

/// Corridors in every direction, of about as many throws as the problem allows.
pub fn around_the_limit(problem: Problem) -> Vec<Board> {
    let throws = problem.max_throws - 1..=problem.max_throws + 1;
    let boards = throws.flat_map(|throws| [corridor(problem, throws), spaced(throws)]);
    boards.flat_map(|board| all_ways_up(problem, &board)).collect()
}

/// The files that a model must reproduce: traps first, then random boards, then large ones.
pub fn survey(dice: &mut Dice) -> [Vec<Board>; 4] {
    let problem = dice.problem;
    let is_quick = |board: &Board| stays_light(problem, board);
    let ladder = 2..=longest_corridor(problem).min(problem.max_throws + 8);
    let mut traps = rule_traps(dice);
    traps.extend(ladder.map(|throws| corridor(problem, throws)));
    traps.extend([1, 0].map(|under| spaced(problem.max_throws - under)));
    traps.retain(|board| problem.allows(board));

    let routes = light(dice, 8).filter(|board| answer(problem, board) > Some(2));
    let routes: Vec<_> = routes.filter(is_quick).take(MAX_BOARDS).collect();
    let lookalikes = LOOKALIKES.into_iter().flat_map(|text| orientations(problem, &grid(text)));
    let small = lookalikes.chain(light(dice, 6).filter(is_quick)).take(MAX_BOARDS).collect();
    let full = (problem.max_width, problem.max_height);
    let cornered = routes[..5].iter().flat_map(|board| in_corners(board, full));
    let large = light(dice, Board::MAX_SIDE).filter(is_quick).take(20).chain(cornered).collect();
    [traps, small, routes, large]
}

/// One board in every orientation, whose only route goes back the way it came.
pub fn reversals() -> [Board; 8] {
    grid("G#S.#\n.....").symmetries()
}

/// A board with no ice, and the start and the goal in opposite corners.
pub fn crowded(width: usize, height: usize) -> Board {
    let (rest, row) = ("#".repeat(width - 1), "#".repeat(width) + "\n");
    grid(&format!("S{rest}\n{}{rest}G", row.repeat(height - 2)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::model::WrongSearch;

    const PROBLEM: Problem = Problem::STANDARD;

    #[test]
    fn the_survey_tells_every_two_mistakes_apart() {
        for seed in 0..5 {
            let boards = survey(&mut Dice::new(PROBLEM, seed)).concat();
            let answers = |model: &Model| Vec::from_iter(boards.iter().map(|b| model.answer(b)));
            let models = Model::wrong_rules(PROBLEM)
                .chain(Model::wrong_searches(PROBLEM).take(WrongSearch::ALL.len()));
            let rows: Vec<_> =
                models.map(|model| (model.mistakes(PROBLEM), answers(&model))).collect();
            for (mistakes, answers) in &rows {
                let twin = rows.iter().find(|other| other.0 != *mistakes && other.1 == *answers);
                assert_eq!(twin.map(|twin| &twin.0), None, "{mistakes:?}");
            }
        }
    }
}
