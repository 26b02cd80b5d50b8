//! The tests. They depend on the seed and on right answers, never on how the solver finds them.

pub mod boards;
mod coverage;
mod mistake;
pub mod model;
pub mod probes;
mod range;

use curling::{
    Board, Solver,
    contest::{MAX_BOARDS, MAX_THROWS, Problem},
    format::Reader,
};

use boards::{
    Dice, FULL_SIDE, answer, corridor, grid, has_few_positions, in_corners, orientations,
};
pub use coverage::{missed_mistakes, missed_mistakes_for};
pub use mistake::Mistake;
pub use range::{Unsupported, check_problem};

/// One valid contest file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Test {
    /// A name fit for a file: lower-case words joined by hyphens.
    pub name: &'static str,
    /// One sentence on what the boards are for.
    pub description: &'static str,
    /// Between 1 and 100 boards.
    pub boards: Vec<Board>,
}

/// Makes the boards of one test.
type Recipe = fn(&mut Dice) -> Vec<Board>;

/// The cheap tests come first, so that a program that is both wrong and slow is told it is wrong.
const TESTS: [(&str, Recipe, &str); 13] = [
    ("sample", |_| read(include_str!("sample.in")), "The sample from the problem statement."),
    ("rules", probes::rule_traps, "Boards whose answer changes when one rule is misread."),
    ("limit", limit, "Boards that need exactly 9, 10 and 11 throws."),
    ("search", search, "Boards that mislead a search whose branches spoil one another."),
    ("small", small, "Random boards of up to 6 x 6."),
    ("sequence", sequence, "Boards in an order that exposes state kept from the one before."),
    ("shapes", shapes, "The smallest, thinnest, emptiest and fullest boards, and the corners."),
    ("long-routes", long_routes, "Random boards of up to 10 x 10 that need 6 to 10 throws."),
    ("square", square, "Random square boards of every size."),
    ("oblong", oblong, "Random boards that are not square."),
    ("full-size", full_size, "Random 20 x 20 boards, some needing exactly 9, 10 and 11 throws."),
    ("slow-lost", |dice| slow(dice, 0), "A 20 x 20 board with a great many routes to rule out."),
    ("slow-won", |dice| slow(dice, 1), "A 20 x 20 board as slow, whose answer is 10."),
];

/// The tests for `seed`, the same on every platform. The first is the problem's sample.
pub fn suite(seed: u64) -> Vec<Test> {
    let mut dice = Dice::new(seed);
    let make = |(name, recipe, description): (_, Recipe, _)| Test {
        name,
        description,
        boards: recipe(&mut dice),
    };
    TESTS.map(make).into()
}

/// The tests of a variant of the problem, for `seed`.
pub fn suite_for(problem: Problem, seed: u64) -> Result<Vec<Test>, Unsupported> {
    check_problem(problem)?;
    Ok(suite(seed))
}

fn read(text: &str) -> Vec<Board> {
    Reader::new(text.as_bytes()).map(|board| board.expect("a valid contest file")).collect()
}

/// The answers on each side of the limit.
const NEAR_LIMIT: [usize; 3] = [MAX_THROWS - 1, MAX_THROWS, MAX_THROWS + 1];

fn needs(throws: usize) -> impl FnMut(&Board) -> bool {
    let mut solver = Solver::new(Some(throws));
    move |board| solver.fewest_throws(board).solved() == Some(throws)
}

fn limit(dice: &mut Dice) -> Vec<Board> {
    let mut boards = Vec::new();
    for throws in NEAR_LIMIT {
        boards.extend(orientations(&corridor(throws)));
        let blocks = "#.\n".repeat(throws - 1);
        boards.extend(orientations(&grid(&format!("S.\n..\n{blocks}G."))).into_iter().take(4));
        let winding = dice.boards(5..=8).filter(needs(throws));
        boards.extend(winding.filter(|board| has_few_positions(board, 2000)).take(8));
    }
    boards
}

fn search(dice: &mut Dice) -> Vec<Board> {
    let mut boards = probes::search_traps(dice);
    let missing = MAX_BOARDS.saturating_sub(boards.len());
    boards.extend(probes::light(dice, 7).filter(|board| answer(board) > Some(3)).take(missing));
    boards
}

fn small(dice: &mut Dice) -> Vec<Board> {
    dice.boards(1..=6).take(MAX_BOARDS).collect()
}

/// Rising answers, a board twice, then ever smaller boards inside what a crowded one left behind.
fn sequence(dice: &mut Dice) -> Vec<Board> {
    let mut boards = Vec::from([2, 3, 4, 4, 11, 2].map(corridor));
    for _ in 0..10 {
        boards.push(crowded(9));
        for side in (2..=7).rev() {
            let solved = dice.pick(0..=1) == 1;
            boards.extend(dice.boards(side..=side).find(|board| answer(board).is_some() == solved));
        }
    }
    boards
}

/// A square board with no ice, and the start and the goal in opposite corners.
fn crowded(side: usize) -> Board {
    let (rest, row) = ("#".repeat(side - 1), "#".repeat(side) + "\n");
    grid(&format!("S{rest}\n{}{rest}G", row.repeat(side - 2)))
}

fn shapes(dice: &mut Dice) -> Vec<Board> {
    let (ice, blocks) = (".".repeat(FULL_SIDE - 2), "#".repeat(FULL_SIDE - 2));
    let empty_rows = format!(".{ice}.\n").repeat(FULL_SIDE - 2);
    let shapes = [
        "SG".to_owned(),
        "S#G".to_owned(),
        "S.\n.G".to_owned(),
        format!("S{ice}G"),
        format!("S{blocks}G"),
        format!("S{ice}G\n#{blocks}#"),
        format!("S{ice}.\n{empty_rows}.{ice}G"),
        format!("S{ice}#\n{empty_rows}{ice}G."),
    ];
    let mut boards: Vec<_> = shapes.iter().flat_map(|shape| orientations(&grid(shape))).collect();
    boards.push(crowded(FULL_SIDE));
    for (width, height) in [(FULL_SIDE, 1), (FULL_SIDE, 2), (2, FULL_SIDE)] {
        boards.extend((0..8).map(|_| dice.board(width, height)));
    }
    let routes = probes::light(dice, 5).filter(|board| answer(board) > Some(2)).take(8);
    boards.extend(routes.flat_map(|board| in_corners(&board, FULL_SIDE)));
    boards
}

fn long_routes(dice: &mut Dice) -> Vec<Board> {
    dice.boards(4..=10).filter(|board| answer(board) > Some(5)).take(MAX_BOARDS).collect()
}

fn square(dice: &mut Dice) -> Vec<Board> {
    (2..=FULL_SIDE).flat_map(|side| [side; 4]).map(|side| dice.board(side, side)).collect()
}

fn oblong(dice: &mut Dice) -> Vec<Board> {
    let boards = dice.boards(1..=FULL_SIDE);
    boards.filter(|board| board.width() != board.height()).take(MAX_BOARDS).collect()
}

fn full_size(dice: &mut Dice) -> Vec<Board> {
    let mut boards: Vec<_> = dice.boards(FULL_SIDE..=FULL_SIDE).take(15).collect();
    for throws in NEAR_LIMIT {
        boards.extend(dice.boards(FULL_SIDE..=FULL_SIDE).filter(needs(throws)).take(3));
    }
    boards
}

/// These were found by hill climbing, which takes too long to repeat. The seed turns them.
/// Each has about 50,000 positions within the limit and a run to itself, which leaves ample time
/// for a search that copies the board at every throw.
fn slow(dice: &mut Dice, index: usize) -> Vec<Board> {
    let board = &read(include_str!("slow.in"))[index];
    vec![board.symmetries()[dice.pick(0..=7)].clone()]
}

#[cfg(test)]
mod tests {
    use curling::Square;

    use super::*;
    use crate::suite::model::Rules;

    #[test]
    fn the_slow_boards_are_slow_only_without_the_limit() {
        let within = |limit| Rules { quirks: Vec::new(), limit };
        let boards = read(include_str!("slow.in"));
        assert_eq!(Vec::from_iter(boards.iter().map(answer)), [None, Some(MAX_THROWS)]);
        // No stone reaches a corner from inside, so no route ever cuts a search of this one short.
        assert_eq!(boards[0].goal(), Square::new(0, 0));
        for board in &boards {
            assert!(within(MAX_THROWS + 1).has_few_positions(board, 60_000));
            assert!(!within(2 * MAX_THROWS).has_few_positions(board, 1_000_000));
        }
    }
}
