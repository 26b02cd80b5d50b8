//! Searches that are very long, have very many routes, or are stopped.

mod common;

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex},
};

use common::{Random, known_answers, reference};
use curling::{Board, Outcome, Solver, Square};

/// A chain of forks, each of four throws, that can be taken on the left or on the right.
fn forks(count: usize) -> Board {
    let corner = |fork: usize| Square::new(3 * fork, 3 * fork + 2);
    let blocks = (0..count).flat_map(|fork| {
        [(0, 0), (0, 4), (2, 1), (2, 3), (1, 6), (4, 5)]
            .map(|(row, column)| Square::new(3 * fork + row, 3 * fork + column))
    });
    let goal = Square::new(corner(count).row, corner(count).column + 2);
    Board::new(3 * count + 5, 3 * count + 2, corner(0), goal, blocks).unwrap()
}

/// Walled corridors full of blocks, each shorter than the last and joined to it at one end.
fn serpent(side: usize, corridors: usize) -> Board {
    let (mut left, mut right, mut turn) = (1, side - 2, 0);
    let mut blocks: Vec<_> = (left..=right).map(|column| Square::new(0, column)).collect();
    for corridor in 0..corridors {
        let (row, rightward) = (2 * corridor + 1, corridor % 2 == 0);
        let filled = if rightward { left + 2..right + 2 } else { left - 1..right - 1 };
        turn = if rightward { right } else { left };
        blocks.extend(filled.map(|column| Square::new(row, column)));
        let wall = (left..=right).filter(|&column| column != turn);
        blocks.extend(wall.map(|column| Square::new(row + 1, column)));
        (left, right) = if rightward { (left + 2, right) } else { (left, right - 2) };
    }
    Board::new(side, side, Square::new(1, 1), Square::new(2 * corridors + 1, turn), blocks).unwrap()
}

#[test]
fn a_count_does_not_wrap() {
    assert_eq!(reference(&forks(3), 20), Some((13, 1 << 3)));
    let found = Solver::unlimited().count_routes(&forks(80)).solved().unwrap();
    assert_eq!((found.route.len(), found.count.to_u64()), (321, None));
    assert_eq!(found.count.to_string(), (1_u128 << 80).to_string());
}

#[test]
fn a_route_of_thousands_of_throws_needs_little_stack() {
    let search = || {
        let board = serpent(256, 100);
        let found = Solver::unlimited().count_routes(&board).solved().unwrap();
        assert!(board.replay(&found.route).wins());
        assert_eq!((found.route.len(), found.count.to_u64()), (15_500, Some(1)));
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(search).unwrap().join().unwrap();
}

#[test]
fn a_spent_budget_gives_a_true_lower_bound() {
    let mut gave_up = 0;
    for (board, answer) in known_answers("deep-60").into_iter().take(10) {
        for budget in [0, 1, 100, 10_000, 100_000] {
            let mut solver = Solver::unlimited().node_budget(budget);
            match solver.fewest_throws(&board) {
                Outcome::GaveUp { lower_bound } => {
                    assert!(Some(lower_bound) <= answer);
                    assert!((budget..budget + 20_000).contains(&solver.nodes()));
                    gave_up += 1;
                }
                decided => assert_eq!(decided.solved(), answer),
            }
        }
    }
    assert!(gave_up >= 30);
}

#[test]
fn an_observer_sees_the_bound_rise_and_can_cancel() {
    let (board, answer) = known_answers("deep-100").swap_remove(4);
    let bounds = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&bounds);
    let mut solver = Solver::unlimited().on_progress(move |progress| {
        seen.lock().unwrap().push(progress.lower_bound);
        if progress.lower_bound < 70 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let Outcome::GaveUp { lower_bound } = solver.solve(&board) else { panic!("not cancelled") };
    let bounds = bounds.lock().unwrap();
    assert!(bounds.is_sorted() && bounds[0] < 70 && bounds.last() == Some(&lower_bound));
    assert!(Some(lower_bound) <= answer);
}

#[test]
fn little_memory_never_changes_an_answer() {
    let (mut random, mut compared) = (Random::new(5), 0);
    for _ in 0..150 {
        let percent = 10 + random.below(40);
        let board = random.board(30, 30, percent);
        let ask = |solver: Solver| {
            let outcome = solver.node_budget(300_000).count_routes(&board);
            outcome.map(|found| (found.route.len(), found.count))
        };
        let roomy = ask(Solver::unlimited());
        for bytes in [0, 20_000, 100_000] {
            match (ask(Solver::unlimited().memory_limit(bytes)), &roomy) {
                (Outcome::GaveUp { .. }, _) | (_, Outcome::GaveUp { .. }) => {}
                (cramped, _) => {
                    assert_eq!(cramped, roomy, "{board:?}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 300);
}
