//! Boards that ask a program one question each.
//!
//! All have few positions, so that a program with no limit on throws still answers them.

use std::collections::HashSet;

use curling::{
    Board, Direction, Throw,
    contest::{MAX_BOARDS, Problem},
};

use super::{
    boards::{answer, corridor, grid, in_corners, longest_corridor, orientations, path},
    dice::Dice,
    effort::has_few_positions,
    model::{Model, Rules, WrongRule, WrongSearch},
};

/// Going back usually ends on a square already visited, so a ban on it and a visited flag differ on
/// as few as one random board in 3,000. These boards are the smallest found that tell them apart.
pub const LOOKALIKES: [&str; 4] = [
    "#...#.\n##...#\n.#.S.#\n.G.#.#",
    "##.#\n...#\n#.S.\n.##.\n#.G#",
    ".G##.\n##..#\n.#.S.",
    ".#...\n...##\n.S...\n#....\nG#...\n..###\n#....",
];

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

/// A trap for the first form of each mistake: a quick check that a program has none of them.
pub fn one_trap_each(dice: &mut Dice) -> Vec<Board> {
    let problem = dice.problem;
    let mut models: Vec<_> = WrongRule::ALL.map(|wrong_rule| Model::of(problem, wrong_rule)).into();
    models.dedup_by_key(|model| model.mistakes(problem));
    let at_the_limit = [0, 1].map(|over| corridor(problem, problem.max_throws + over));
    models.iter().map(|model| trap(dice, model)).chain(at_the_limit).collect()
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

/// For each wrong search, boards whose answer it changes when they are mirrored or turned.
pub fn lopsided(dice: &mut Dice) -> Vec<Board> {
    let problem = dice.problem;
    let mut chosen = Vec::new();
    for model in Model::wrong_searches(problem).take(WrongSearch::ALL.len()) {
        let varies = |board: &Board| {
            let first = model.answer(board);
            first != answer(problem, board)
                && orientations(problem, board).iter().any(|turn| model.answer(turn) != first)
        };
        let boards = dice.affordable(4..=7, MAX_BOARDS).take(10_000);
        chosen.extend(boards.filter(varies).take(3));
    }
    chosen
}

/// A board that needs `throws` of a program that stops on blocks, and so is stuck in a corridor.
pub fn spaced(throws: usize) -> Board {
    grid(&format!("S{}G", ".#".repeat(throws - 1)))
}

/// Corridors in every direction, of about as many throws as the problem allows.
pub fn around_the_limit(problem: Problem) -> Vec<Board> {
    let throws = problem.max_throws - 1..=problem.max_throws + 1;
    let boards = throws.flat_map(|throws| [corridor(problem, throws), spaced(throws)]);
    // A board of one row cannot stand upright, since no board is one square wide.
    let widened = |board: Board| in_corners(&board, (board.width(), board.height().max(2)));
    boards.flat_map(|board| orientations(problem, &widened(board)[0])).collect()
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
    let cornered = routes[..5].iter().flat_map(|board| in_full_corners(problem, board));
    let large = light(dice, Board::MAX_SIDE).filter(is_quick).take(20).chain(cornered).collect();
    [traps, small, routes, large]
}

fn in_full_corners(problem: Problem, board: &Board) -> [Board; 4] {
    in_corners(board, (problem.max_width, problem.max_height))
}

/// Boards on which no search has a choice, in every orientation and then in every corner of a full
/// board. They test the sliding and the limit, and nothing of the search.
pub fn forced(dice: &mut Dice) -> Vec<Board> {
    let problem = dice.problem;
    let throws = problem.max_throws - 1..=problem.max_throws + 1;
    let mut chosen: Vec<_> = throws.map(|throws| corridor(problem, throws)).collect();
    for model in WrongRule::ALL.map(|wrong_rule| Model::of(problem, wrong_rule)) {
        let mut boards = dice.boards(2..=6).take(2000).filter(is_forced);
        chosen.extend(boards.find(|board| model.answer(board) != answer(problem, board)));
    }
    let solved = |board: &Board| is_forced(board) && answer(problem, board) > Some(1);
    let routes: Vec<_> = dice.boards(2..=6).filter(solved).take(12).collect();
    let cornered = routes.iter().flat_map(|board| in_full_corners(problem, board));
    let turned = chosen.iter().chain(&routes).flat_map(|board| orientations(problem, board));
    turned.chain(cornered).collect()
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

/// Whether there is only ever one throw to play, and it enters no square that was looked at before.
pub fn is_forced(board: &Board) -> bool {
    let mut board = board.clone();
    let mut seen = HashSet::from([board.start()]);
    loop {
        let steps = Direction::ALL.map(|direction| board.preview(direction));
        let mut playable =
            steps.iter().filter(|step| matches!(step.throw, Throw::Stopped { .. } | Throw::Goal));
        let Some(&only) = playable.next() else { return true };
        let ahead = board.neighbour(only.to, only.direction);
        if playable.next().is_some() || path(&board, only).chain(ahead).any(|s| seen.contains(&s)) {
            return false;
        }
        for step in steps {
            seen.extend(path(&board, step).chain(board.neighbour(step.from, step.direction)));
        }
        if board.throw(only.direction) == Throw::Goal {
            return true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::model::Search;

    const PROBLEM: Problem = Problem::STANDARD;

    #[test]
    fn no_flawed_search_fails_a_forced_board() {
        let boards = forced(&mut Dice::new(PROBLEM, 1));
        assert!(boards.len() > 150 && boards.iter().all(is_forced));
        // Deepening spoils its own next round, so it needs no choice to go wrong.
        for search in
            Search::all(10).filter(|search| search.kind != WrongSearch::NotPutBackDeepening)
        {
            let model = Model::Search(search);
            for board in &boards {
                assert_eq!(model.answer(board), answer(PROBLEM, board), "{model:?}\n{board}");
            }
        }
    }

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
