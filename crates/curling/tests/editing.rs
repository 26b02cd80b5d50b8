//! Changing a board, and taking throws back.

mod common;

use common::Random;
use curling::{Board, BoardError, Direction, Square};

#[test]
fn taking_back_every_throw_passes_through_the_same_boards() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let mut board = random.any_board(8);
        let history: Vec<_> =
            (0..12).map(|_| (board.clone(), board.play(Direction::ALL[random.below(4)]))).collect();
        for (before, step) in history.into_iter().rev() {
            assert!(board.take_back(step));
            assert_eq!(board, before);
        }
    }
}

#[test]
fn a_throw_from_another_game_changes_nothing_or_leaves_a_valid_board() {
    let mut random = Random::new(2);
    for _ in 0..3000 {
        let step = random.any_board(4).preview(Direction::ALL[random.below(4)]);
        let before = random.any_board(4);
        let mut board = before.clone();
        assert!(board.take_back(step) || board == before);
        let (width, height) = (board.width(), board.height());
        assert!(Board::new(width, height, board.start(), board.goal(), board.blocks()).is_ok());
    }
}

#[test]
fn the_start_and_the_goal_move_only_onto_ice() {
    let moved = |set: fn(&mut Board, Square) -> _, column| {
        let mut board: Board = "S.#G".parse().unwrap();
        let result: Result<(), BoardError> = set(&mut board, Square::new(0, column));
        (result.is_ok(), board.to_string())
    };
    let starts =
        [(true, "S.#G"), (true, ".S#G"), (false, "S.#G"), (false, "S.#G"), (false, "S.#G")];
    let goals = [(false, "S.#G"), (true, "SG#."), (false, "S.#G"), (true, "S.#G"), (false, "S.#G")];
    for (column, (start, goal)) in starts.into_iter().zip(goals).enumerate() {
        assert_eq!(moved(Board::set_start, column), (start.0, format!("{}\n", start.1)));
        assert_eq!(moved(Board::set_goal, column), (goal.0, format!("{}\n", goal.1)));
    }
}
