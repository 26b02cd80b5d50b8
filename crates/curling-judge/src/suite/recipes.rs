//! The boards of each test.
//!
//! A seed keeps its boards from one version to the next, so for the standard problem no recipe may
//! change what it draws from the dice.

use curling::{
    Board, Direction, Solver,
    contest::{MAX_BOARDS, MAX_THROWS, Problem},
    format::Reader,
};

use super::{
    boards::{answer, corridor, grid, in_corners, orientations},
    climb,
    dice::Dice,
    effort::{NO_LIMIT, allowance, has_few_positions},
    probes,
};

/// A side that [`Dice`] cuts down to the longest that the problem allows.
const FULL: usize = Board::MAX_SIDE;

fn read(text: &str) -> Vec<Board> {
    Reader::new(text.as_bytes()).map(|board| board.expect("a valid contest file")).collect()
}

pub fn sample(dice: &mut Dice) -> Vec<Board> {
    let mut boards = read(include_str!("sample.in"));
    boards.retain(|board| dice.problem.allows(board));
    boards
}

/// The answers on each side of the limit.
fn near_limit(problem: Problem) -> [usize; 3] {
    [problem.max_throws - 1, problem.max_throws, problem.max_throws + 1]
}

fn needs(throws: usize) -> impl FnMut(&Board) -> bool {
    let mut solver = Solver::new(Some(throws));
    move |board| solver.fewest_throws(board).solved() == Some(throws)
}

/// A board that needs `throws`, and is small: a larger one has too many routes to stay in `bounds`.
fn winding(dice: &mut Dice, throws: usize, bounds: (usize, usize)) -> Board {
    let size = dice.size(&(5 + throws / 4..=7 + throws / 4));
    climb::needing(dice, size, throws, bounds)
}

pub fn limit(dice: &mut Dice) -> Vec<Board> {
    // So few that a program with no limit gives its wrong answer, and does not run out of time.
    const MOST_POSITIONS: usize = 2000;
    let problem = dice.problem;
    let mut boards = Vec::new();
    for throws in near_limit(problem) {
        boards.extend(orientations(problem, &corridor(problem, throws)));
        let upright = grid(&format!("S.\n..\n{}G.", "#.\n".repeat(throws - 1)));
        boards.extend(orientations(problem, &upright).into_iter().take(4));
        if problem == Problem::STANDARD {
            let random = dice.boards(5..=8).filter(needs(throws));
            boards.extend(random.filter(|b| has_few_positions(b, MOST_POSITIONS)).take(8));
        } else {
            boards.extend((0..8).map(|_| winding(dice, throws, (NO_LIMIT, MOST_POSITIONS))));
        }
    }
    boards
}

pub fn search(dice: &mut Dice) -> Vec<Board> {
    let problem = dice.problem;
    let mut boards = probes::search_traps(dice);
    let missing = MAX_BOARDS.saturating_sub(boards.len());
    boards.extend(probes::light(dice, 7).filter(|b| answer(problem, b) > Some(3)).take(missing));
    boards
}

pub fn small(dice: &mut Dice) -> Vec<Board> {
    dice.affordable(1..=6, MAX_BOARDS).take(MAX_BOARDS).collect()
}

/// Rising answers, a board twice, then ever smaller boards inside what a crowded one left behind.
pub fn sequence(dice: &mut Dice) -> Vec<Board> {
    let problem = dice.problem;
    let rising = [2, 3, 4, 4, problem.max_throws + 1, 2];
    let mut boards = Vec::from(rising.map(|throws| corridor(problem, throws)));
    for _ in 0..10 {
        boards.push(probes::crowded(9, 9));
        for side in (2..=7).rev() {
            let solved = dice.pick(0..=1) == 1;
            let mut random = dice.affordable(side..=side, MAX_BOARDS);
            boards.extend(random.find(|board| answer(problem, board).is_some() == solved));
        }
    }
    boards
}

pub fn shapes(dice: &mut Dice) -> Vec<Board> {
    let problem = dice.problem;
    let (width, height) = (problem.max_width, problem.max_height);
    let smallest = ["SG", "S#G", "S.\n.G"].map(str::to_owned);
    let shapes = smallest.into_iter().chain(extremes(width, height)).chain(extremes(height, width));
    let mut boards = Vec::new();
    for board in shapes.flat_map(|shape| orientations(problem, &grid(&shape))) {
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    boards.push(probes::crowded(width, height));
    for size in [(width, 1), (width, 2), (2, height)] {
        boards.extend((0..8).map(|_| dice.affordable_board(size, MAX_BOARDS)));
    }
    let routes = probes::light(dice, 5).filter(|board| answer(problem, board) > Some(2)).take(8);
    boards.extend(routes.flat_map(|board| in_corners(&board, (width, height))));
    boards
}

/// Boards on which the stone goes from one end to the other, or cannot.
fn extremes(width: usize, height: usize) -> [String; 5] {
    let (ice, blocks) = (".".repeat(width - 2), "#".repeat(width - 2));
    let empty_rows = format!(".{ice}.\n").repeat(height - 2);
    [
        format!("S{ice}G"),
        format!("S{blocks}G"),
        format!("S{ice}G\n#{blocks}#"),
        format!("S{ice}.\n{empty_rows}.{ice}G"),
        format!("S{ice}#\n{empty_rows}{ice}G."),
    ]
}

pub fn long_routes(dice: &mut Dice) -> Vec<Board> {
    let (problem, half) = (dice.problem, dice.problem.max_throws / 2);
    if problem.max_throws <= MAX_THROWS {
        let boards = dice.affordable(4..=10, MAX_BOARDS);
        return boards.filter(|b| answer(problem, b) > Some(half)).take(MAX_BOARDS).collect();
    }
    let bounds = (problem.max_throws, allowance(100, MAX_BOARDS));
    let draw = |_| {
        let (size, throws) = (dice.size(&(8..=10)), dice.pick(half + 1..=problem.max_throws));
        climb::needing(dice, size, throws, bounds)
    };
    (0..MAX_BOARDS / 2).map(draw).collect()
}

pub fn square(dice: &mut Dice) -> Vec<Board> {
    let longest = dice.problem.max_width.min(dice.problem.max_height);
    let each = (MAX_BOARDS / (longest - 1)).min(4);
    let sides = (2..=longest).flat_map(|side| vec![side; each]);
    sides.map(|side| dice.affordable_board((side, side), MAX_BOARDS)).collect()
}

pub fn oblong(dice: &mut Dice) -> Vec<Board> {
    let boards = dice.affordable(1..=FULL, MAX_BOARDS);
    boards.filter(|board| board.width() != board.height()).take(MAX_BOARDS).collect()
}

pub fn full_size(dice: &mut Dice) -> Vec<Board> {
    const COUNT: usize = 24;
    let problem = dice.problem;
    let size = (problem.max_width, problem.max_height);
    let mut boards: Vec<_> = dice.affordable(FULL..=FULL, COUNT).take(15).collect();
    for throws in near_limit(problem) {
        if problem == Problem::STANDARD {
            boards.extend(dice.boards(FULL..=FULL).filter(needs(throws)).take(3));
        } else {
            let bounds = (problem.max_throws + 1, allowance(size.0 * size.1, COUNT));
            // The first corner is left out, since a small array holds that one too.
            boards.extend(in_corners(&winding(dice, throws, bounds), size).into_iter().skip(1));
        }
    }
    boards
}

/// A board that took minutes of hill climbing to find, if it serves this problem.
fn stored(problem: Problem, file: &str, index: usize) -> Option<Board> {
    let board = read(file).swap_remove(index);
    (problem.max_throws == MAX_THROWS && problem.allows(&board)).then_some(board)
}

/// Room for plenty of routes. Any more would only cost a program that copies the board.
const HEAVY_SIDE: usize = 16;

/// Each slow board has a run to itself, which leaves ample time for a search that copies the board
/// at every throw. The seed turns it.
fn slow(dice: &mut Dice, index: usize, find: fn(&mut Dice, (usize, usize)) -> Board) -> Vec<Board> {
    let problem = dice.problem;
    let size = (problem.max_width.min(HEAVY_SIDE), problem.max_height.min(HEAVY_SIDE));
    let board = stored(problem, include_str!("slow.in"), index).unwrap_or_else(|| find(dice, size));
    let mut turns = orientations(problem, &board);
    vec![turns.swap_remove(dice.pick(0..=turns.len() - 1))]
}

pub fn slow_lost(dice: &mut Dice) -> Vec<Board> {
    slow(dice, 0, climb::endless)
}

pub fn slow_won(dice: &mut Dice) -> Vec<Board> {
    slow(dice, 1, climb::late_win)
}

/// One board, turned so that every route begins up, down, left or right.
///
/// Whichever direction a search tries last, on one of the four it has been through nearly every
/// position before it can win. The board is small, so that copying it costs little.
pub fn late_wins(dice: &mut Dice) -> [Board; 4] {
    let problem = dice.problem;
    let side = problem.max_width.min(problem.max_height).min(12);
    let board = stored(problem, include_str!("late.in"), 0)
        .unwrap_or_else(|| climb::late_win(dice, (side, side)));
    let mut solver = Solver::new(Some(problem.max_throws));
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right].map(|first| {
        let mut turns = Vec::from(board.symmetries());
        turns.retain(|turn| solver.solve(turn).solved().is_some_and(|route| route[0] == first));
        turns.swap_remove(dice.pick(0..=1))
    })
}
