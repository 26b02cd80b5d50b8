//! Boards that ask a program one question each.
//!
//! All have few positions, so that a program with no limit on throws still answers them.

use std::collections::HashSet;

use curling::{
    Board, Direction, Throw,
    contest::{MAX_BOARDS, MAX_THROWS},
};

use crate::suite::{
    boards::{self, Dice, FULL_SIDE, answer, corridor, has_few_positions, orientations, path},
    model::{Flaw, Model, Quirk, Rules},
};

/// Going back usually ends on a square already visited, so a ban on it and a visited flag differ on
/// as few as one random board in 3,000. These boards are the smallest found that tell them apart.
const LOOKALIKES: [&str; 4] = [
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
pub fn stays_light(board: &Board) -> bool {
    Rules { quirks: vec![Quirk::AdjacentThrow], limit: MAX_THROWS }.has_few_positions(board, 1000)
}

/// A small board that `model` gets wrong.
pub fn trap(dice: &mut Dice, model: &Model) -> Board {
    let mut traps = light(dice, 7).filter(|board| model.answer(board) != answer(board));
    let is_rule = matches!(model, Model::Rules(_));
    traps.find(|board| !is_rule || stays_light(board)).expect("the boards never end")
}

/// A trap for the first form of each mistake: a quick check that a program has none of them.
pub fn one_trap_each(dice: &mut Dice) -> Vec<Board> {
    let mut models: Vec<_> = Quirk::ALL.map(Model::of).into();
    models.dedup_by_key(|model| model.mistakes());
    models.iter().map(|model| trap(dice, model)).chain([10, 11].map(corridor)).collect()
}

/// A trap for every form of every mistake in the rules, each in several orientations.
pub fn rule_traps(dice: &mut Dice) -> Vec<Board> {
    let traps = Quirk::ALL.iter().map(|&quirk| trap(dice, &Model::of(quirk)));
    traps.flat_map(|board| orientations(&board).into_iter().step_by(2)).collect()
}

/// Traps for every flawed search, whichever order it tries the directions in.
pub fn search_traps(dice: &mut Dice) -> Vec<Board> {
    let mut traps = Vec::new();
    for model in Model::wrong_searches() {
        if traps.iter().all(|board| model.answer(board) == answer(board)) {
            traps.push(trap(dice, &model));
        }
    }
    traps
}

/// For each flawed search, boards whose answer it changes when they are mirrored or turned.
pub fn lopsided(dice: &mut Dice) -> Vec<Board> {
    let mut chosen = Vec::new();
    for model in Model::wrong_searches().take(Flaw::ALL.len()) {
        let varies = |board: &Board| {
            let first = model.answer(board);
            first != answer(board) && orientations(board).iter().any(|b| model.answer(b) != first)
        };
        chosen.extend(dice.boards(4..=7).take(10_000).filter(varies).take(3));
    }
    chosen
}

/// The files that a model must reproduce: traps first, then random boards, then large ones.
pub fn survey(dice: &mut Dice) -> [Vec<Board>; 4] {
    let ladder = (2..).map(corridor).take_while(boards::fits_contest);
    // These show the limit of a program that stops on blocks, and so is stuck in a corridor.
    let spaced = [8, 9].map(|blocks| boards::grid(&format!("S{}G", ".#".repeat(blocks))));
    let traps = rule_traps(dice).into_iter().chain(ladder).chain(spaced).collect();
    let routes = light(dice, 8).filter(|board| answer(board) > Some(2));
    let routes: Vec<_> = routes.filter(stays_light).take(MAX_BOARDS).collect();
    let lookalikes = LOOKALIKES.into_iter().flat_map(|text| orientations(&boards::grid(text)));
    let small = lookalikes.chain(light(dice, 6).filter(stays_light)).take(MAX_BOARDS).collect();
    let cornered = routes[..5].iter().flat_map(|board| boards::in_corners(board, FULL_SIDE));
    let large = light(dice, FULL_SIDE).filter(stays_light).take(20).chain(cornered).collect();
    [traps, small, routes, large]
}

/// Boards on which no search has a choice, in every orientation and in every corner of a full
/// board. They test the sliding and the limit, and nothing of the search.
pub fn forced(dice: &mut Dice) -> Vec<Board> {
    let mut chosen = Vec::from([9, 10, 11].map(corridor));
    for model in Quirk::ALL.map(Model::of) {
        let boards = dice.boards(2..=6).take(2000).filter(is_forced);
        chosen.extend(boards.filter(|board| model.answer(board) != answer(board)).take(1));
    }
    let solved = |board: &Board| is_forced(board) && answer(board) > Some(1);
    let routes: Vec<_> = dice.boards(2..=6).filter(solved).take(12).collect();
    let cornered = routes.iter().flat_map(|board| boards::in_corners(board, FULL_SIDE));
    chosen.iter().chain(&routes).flat_map(orientations).chain(cornered).collect()
}

/// One board in every orientation, whose only route goes back the way it came.
pub fn reversals() -> Vec<Board> {
    orientations(&boards::grid("G#S.#\n....."))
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

    #[test]
    fn no_flawed_search_fails_a_forced_board() {
        let boards = forced(&mut Dice::new(1));
        assert!(boards.len() > 150 && boards.iter().all(is_forced));
        // Deepening spoils its own next round, so it needs no choice to go wrong.
        for search in Search::all().filter(|search| search.flaw != Flaw::NotPutBackDeepening) {
            let model = Model::Search(search);
            for board in &boards {
                assert_eq!(model.answer(board), answer(board), "{model:?}\n{board}");
            }
        }
    }

    #[test]
    fn the_survey_tells_every_two_mistakes_apart() {
        for seed in 0..5 {
            let boards = survey(&mut Dice::new(seed)).concat();
            let answers = |model: &Model| Vec::from_iter(boards.iter().map(|b| model.answer(b)));
            let models = Model::wrong_rules().chain(Model::wrong_searches().take(Flaw::ALL.len()));
            let rows: Vec<_> = models.map(|model| (model.mistakes(), answers(&model))).collect();
            for (mistakes, answers) in &rows {
                let twin = rows.iter().find(|other| other.0 != *mistakes && other.1 == *answers);
                assert_eq!(twin.map(|twin| &twin.0), None, "{mistakes:?}");
            }
        }
    }
}
