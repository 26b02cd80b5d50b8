//! Searches that are very long, have very many routes, or are stopped.

mod common;

use std::{
    collections::HashSet,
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
        let mut seen = seen.lock().unwrap();
        seen.push(progress.lower_bound);
        let has_risen = progress.lower_bound >= seen[0] + 2;
        if has_risen { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let Outcome::GaveUp { lower_bound } = solver.solve(&board) else { panic!("not cancelled") };
    let bounds = bounds.lock().unwrap();
    assert!(bounds.is_sorted() && bounds.last() == Some(&lower_bound), "{bounds:?}");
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

#[test]
fn a_search_that_gives_up_keeps_the_shortest_route_that_it_reported() {
    let (board, _) = known_answers("deep-100").swap_remove(9);
    let (routes, progress) = (Arc::new(Mutex::new(Vec::new())), Arc::new(Mutex::new(None)));
    let (seen_routes, seen_progress) = (Arc::clone(&routes), Arc::clone(&progress));
    let mut solver = Solver::unlimited()
        .on_route(move |route| seen_routes.lock().unwrap().push(route.clone()))
        .on_progress(move |progress| {
            *seen_progress.lock().unwrap() = Some(progress);
            progress.upper_bound.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
        });
    let Outcome::GaveUp { lower_bound } = solver.solve(&board) else { panic!("it was decided") };
    let (best, routes) = (solver.best_route().unwrap().clone(), routes.lock().unwrap().clone());
    assert!(routes.iter().all(|route| board.replay(route).wins()));
    assert!(routes.is_sorted_by(|first, next| first.len() > next.len()));
    assert_eq!((routes.last(), best.is_shortest), (Some(&best.route), false));
    let last = progress.lock().unwrap().unwrap();
    assert_eq!((last.lower_bound, last.upper_bound), (lower_bound, Some(best.route.len())));

    assert_eq!(solver.fewest_throws(&forks(1)), Outcome::Solved(5));
    assert_eq!(solver.best_route(), None);
}

#[test]
fn the_optimum_is_kept_when_only_the_counting_gives_up() {
    let (board, mut solver) = (forks(80), Solver::unlimited());
    let route = solver.solve(&board).solved().unwrap();
    let mut solver = Solver::unlimited().node_budget(solver.nodes() + 1000);
    assert_eq!(solver.count_routes(&board), Outcome::GaveUp { lower_bound: 321 });
    let best = solver.best_route().unwrap();
    assert_eq!((&best.route, best.is_shortest), (&route, true));
}

#[test]
fn routes_are_listed_once_each_and_only_as_they_are_asked_for() {
    let (mut random, mut solver, mut several) = (Random::new(6), Solver::contest(), 0);
    for _ in 0..1500 {
        let board = random.any_board(14);
        let routes = Vec::from_iter(solver.list_routes(&board));
        let (throws, count) = reference(&board, 10).unwrap_or((0, 0));
        assert!(routes.iter().all(|route| route.len() == throws && board.replay(route).wins()));
        let different = HashSet::<String>::from_iter(routes.iter().map(ToString::to_string));
        assert_eq!((routes.len(), different.len() as u64), (count as usize, count), "{board:?}");
        several += usize::from(count > 1);
    }
    assert!(several > 30, "{several}");

    // This has 2^80 routes.
    let mut solver = Solver::unlimited().node_budget(5_000_000);
    let mut routes = solver.list_routes(&forks(80));
    assert_eq!((routes.by_ref().take(5).count(), routes.gave_up()), (5, false));
    assert!(routes.by_ref().all(|route| route.len() == 321) && routes.gave_up());
}
