//! The textbook searches, against trying every sequence of throws and against each other.

mod common;

use common::{Random, reference};
use curling::{
    Board, Direction, Square, Throw,
    textbook::{Event, Mistake, SteppedSearch, dfs, ida_star, iterative_deepening},
};

fn boards_and_limits(seed: u64) -> impl Iterator<Item = (Board, usize)> {
    let mut random = Random::new(seed);
    (0..1000).map(move |_| (random.any_board(9), random.below(12)))
}

fn finished(mut search: SteppedSearch) -> SteppedSearch {
    search.by_ref().for_each(drop);
    assert_eq!(search.next(), None);
    search
}

#[test]
fn all_four_find_the_fewest_throws() {
    for (board, limit) in boards_and_limits(1) {
        let fewest = reference(&board, limit).map(|(throws, _)| throws);
        assert_eq!(dfs(&board, limit), fewest, "{board:?}");
        let route = iterative_deepening(&board, limit);
        assert_eq!(ida_star(&board, limit), route, "{board:?}");
        let stepped = finished(SteppedSearch::new(board.clone(), limit));
        assert_eq!(stepped.position(), &board);
        for route in [route.as_ref(), stepped.best()] {
            assert_eq!(route.map(|route| route.len()), fewest, "{board:?}");
            assert!(route.is_none_or(|route| board.replay(route).wins()), "{board:?}");
        }
    }
}

#[test]
fn no_limit_is_too_high() {
    let board = "#.S.#\n.....\nG....".parse().unwrap();
    assert_eq!(dfs(&board, usize::MAX), None);
    assert_eq!(iterative_deepening(&board, usize::MAX), None);
    assert_eq!(ida_star(&board, usize::MAX), None);
}

/// The recursive search, writing down what it does.
fn recurse(board: &Board, nth: usize, best: &mut usize, events: &mut Vec<Event>) {
    if nth >= *best {
        return events.push(Event::CutOff);
    }
    for direction in [Direction::Up, Direction::Right, Direction::Down, Direction::Left] {
        let mut next = board.clone();
        let step = next.play(direction);
        events.push(Event::Throw(step));
        match step.throw {
            Throw::Blocked | Throw::FellOff => {}
            Throw::Goal => return *best = nth,
            Throw::Stopped { .. } => {
                recurse(&next, nth + 1, best, events);
                events.push(Event::Return(step));
            }
        }
    }
}

#[test]
fn the_steps_are_those_of_the_recursive_search() {
    for (board, limit) in boards_and_limits(2) {
        let mut events = Vec::new();
        recurse(&board, 1, &mut (limit + 1), &mut events);
        let mut search = SteppedSearch::new(board, limit);
        assert_eq!(Vec::from_iter(&mut search), events);
        let returns = events.iter().filter(|event| matches!(event, Event::Return(_))).count();
        let cut_offs = events.iter().filter(|&&event| event == Event::CutOff).count();
        let totals = search.totals();
        assert_eq!(
            [totals.nodes, totals.put_backs, totals.cut_offs],
            [returns + 1, returns, cut_offs].map(|count| count as u64)
        );
    }
}

#[test]
fn without_putting_back_a_false_route_is_found() {
    // Right and then left breaks both blocks, so that left from the start seems to win at once.
    let board: Board = "G#.S.#".parse().unwrap();
    let search = finished(SteppedSearch::new(board, 10).with_mistake(Mistake::NoPutBack));
    assert_eq!((search.position().to_string().trim(), search.totals().put_backs), ("G..S..", 0));
    assert_eq!(search.best().unwrap().to_string(), "L");
}

#[test]
fn a_visited_flag_misses_the_shortest_route() {
    // Going right first flags the square that the shortest route, left and left, rests on.
    let board: Board = "G#.S.#".parse().unwrap();
    let mut search = SteppedSearch::new(board, 10).with_mistake(Mistake::VisitedFlag);
    let skipped = search.by_ref().filter(|event| matches!(event, Event::Visited(_))).count();
    assert_eq!((skipped, search.best().unwrap().to_string()), (1, "RLL".to_owned()));
    assert!(search.visited().eq([2, 3, 4].map(|column| Square::new(0, column))));
}
