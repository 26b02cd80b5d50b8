//! Each engine alone, against the textbook search and the count of every sequence of throws.

use fearless_simd::Level;

use super::{Limits, Portfolio, Technique};
use crate::{
    Board, Square,
    search::{
        budget::Budget,
        engines::simd_bfs::{Opening, SimdBfs, Wanted, Wins},
    },
    testing::{Random, count_routes, placed},
    textbook,
};

/// The fewest throws and the number of routes, as far as `technique` finds them in so many `nodes`.
#[derive(Debug, PartialEq)]
struct Found {
    is_decided: bool,
    throws: Option<usize>,
    routes: Option<u64>,
}

fn alone(technique: Technique, board: &Board, limits: Limits, nodes: Option<u64>) -> Found {
    let mut budget = Budget::default();
    budget.max_nodes = nodes;
    let mut portfolio = Portfolio::new(board, 1, limits, &mut budget, &[technique]);
    portfolio.search();
    let (is_decided, best) = (portfolio.bounds.have_met(), portfolio.bounds.best.clone());
    assert!(best.as_ref().is_none_or(|route| board.replay(route).wins()), "{board:?}");
    let throws = best.map(|route| route.len());
    let routes = throws.and_then(|throws| portfolio.count(throws, None));
    Found { is_decided, throws, routes: routes.map(|routes| routes.try_into().unwrap()) }
}

fn roomy(max_throws: usize) -> Limits {
    Limits { max_throws, memory: 1 << 30 }
}

#[track_caller]
fn check_alone(technique: Technique, board: &Board, limits: Limits, throws: Option<usize>) {
    let counted = throws.filter(|_| technique == Technique::Landmarks);
    let routes = counted.map(|throws| count_routes(board, throws));
    let truth = Found { is_decided: true, throws, routes };
    assert_eq!(alone(technique, board, limits, None), truth, "{technique:?} on {board:?}");
}

const PROVERS: [Technique; 2] = [Technique::Landmarks, Technique::Abstraction];

#[test]
fn each_engine_that_proves_agrees_with_the_textbook() {
    let mut random = Random::new(14);
    for round in 0..4000 {
        let (side, limit) = if round % 2 == 0 { (7, 100) } else { (20, 10) };
        let board = random.any_board(side);
        let throws = textbook::dfs(&board, limit);
        // Off the corner, the board straddles tiles and words.
        let corner = Square::new(random.below(8), random.below(30));
        let board = placed(&board, corner.column + side, corner.row + side, corner);
        for technique in PROVERS {
            check_alone(technique, &board, roomy(limit), throws);
        }
    }
}

/// On crowded boards the stone goes to and fro in tunnels, so most positions are reached in many
/// ways. With no memory, landmarks have no memo.
#[test]
fn transpositions_change_no_answer_and_no_count() {
    let (mut random, mut deep) = (Random::new(16), 0);
    for _ in 0..1500 {
        let percent = 60 + random.below(25);
        let board = random.board(9, 9, percent);
        let throws = textbook::dfs(&board, 17);
        deep += usize::from(throws > Some(11));
        for memory in [0, 1 << 30] {
            check_alone(Technique::Landmarks, &board, Limits { max_throws: 17, memory }, throws);
        }
        check_alone(Technique::Abstraction, &board, roomy(17), throws);
    }
    assert!(deep > 20, "only {deep} boards were deep");
}

#[test]
fn the_beam_finds_the_shortest_route_of_a_small_board() {
    let mut random = Random::new(17);
    for _ in 0..400 {
        let board = random.any_board(8);
        let found = alone(Technique::Beam, &board, roomy(12), Some(100_000));
        assert_eq!(found.throws, textbook::dfs(&board, 12), "{board:?}");
    }
}

#[test]
fn landmarks_count_deep_routes_as_the_vector_search_does() {
    let (mut random, mut compared) = (Random::new(15), 0);
    let mut simd_bfs = SimdBfs::new(Level::new());
    while compared < 150 {
        let percent = 10 + random.below(60);
        let board = random.board(28, 28, percent);
        let opening = simd_bfs.search(&board, 100, Wanted::Routes, &mut Budget::default());
        if let Opening::Won(Wins { throws: throws @ 12.., count, .. }) = opening {
            let truth = Found { is_decided: true, throws: Some(throws), routes: Some(count) };
            assert_eq!(alone(Technique::Landmarks, &board, roomy(100), None), truth, "{board:?}");
            compared += 1;
        }
    }
}
