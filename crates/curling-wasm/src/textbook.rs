//! The textbook depth-first search, turned inside out so that it can stop after every step.
//!
//! ```text
//! search(n):
//!     if n >= best: return
//!     for each direction:
//!         if a block touches the stone, or the stone falls off: continue
//!         if the stone enters the goal: best = n, return
//!         break the block
//!         search(n + 1)
//!         put the block back
//! ```

use curling::{Board, Direction, Route, Throw};
use serde::Serialize;
use tsify::Tsify;

use crate::game::Step;

const CLOCKWISE: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// What the search did last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SearchEvent {
    Start,
    /// Tried a throw. If it broke a block, a new call has begun.
    Throw {
        step: Step,
    },
    /// A call ended at once, since one more throw could not beat the best or keep to the limit.
    CutOff,
    /// Came back from a call, and restored the block that this throw broke.
    PutBack {
        step: Step,
    },
    Done,
}

/// The search's running totals. A node is one call of `search`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub nodes: u64,
    cut_offs: u64,
    put_backs: u64,
}

/// Everything that the page shows of the search at one moment.
#[derive(Debug, Serialize, Tsify)]
pub struct Snapshot {
    event: SearchEvent,
    position: String,
    /// The throws that led to the running call, oldest first.
    stack: Vec<Step>,
    best: Option<String>,
    totals: Totals,
}

/// One call of `search`. It has its own copy of the board, so dropping it puts its block back.
struct Call {
    position: Board,
    reached_by: Option<curling::Step>,
    untried: &'static [Direction],
}

pub struct Textbook {
    max_throws: usize,
    /// Never empty: the first call stays when the search is done.
    calls: Vec<Call>,
    best: Option<Route>,
    event: SearchEvent,
    totals: Totals,
}

impl Textbook {
    pub fn new(board: Board, max_throws: usize) -> Self {
        Self {
            max_throws,
            calls: vec![Call { position: board, reached_by: None, untried: &CLOCKWISE }],
            best: None,
            event: SearchEvent::Start,
            totals: Totals { nodes: 1, ..Totals::default() },
        }
    }

    /// Takes `steps` steps, or as many as are left.
    pub fn advance(&mut self, steps: usize) {
        for _ in 0..steps {
            if self.event == SearchEvent::Done {
                break;
            }
            self.event = self.step();
        }
    }

    /// This is quick: a return is at most a few steps away for each throw of the limit.
    pub fn advance_to_put_back(&mut self) {
        self.advance(1);
        while !matches!(self.event, SearchEvent::PutBack { .. } | SearchEvent::Done) {
            self.advance(1);
        }
    }

    /// Runs to the end.
    pub fn finish(mut self) -> Totals {
        while self.step() != SearchEvent::Done {}
        self.totals
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            event: self.event,
            position: self.calls[self.calls.len() - 1].position.to_string(),
            stack: self.path().map(Step::from).collect(),
            best: self.best.as_ref().map(Route::to_string),
            totals: self.totals,
        }
    }

    fn step(&mut self) -> SearchEvent {
        let nth = self.calls.len();
        let hopeless = self.best.as_ref().map_or(nth > self.max_throws, |best| nth >= best.len());
        let call = &mut self.calls[nth - 1];

        if hopeless && call.untried.len() == CLOCKWISE.len() {
            call.untried = &[];
            self.totals.cut_offs += 1;
            return SearchEvent::CutOff;
        }
        let Some(&direction) = call.untried.split_off_first() else {
            let Some(step) = call.reached_by else { return SearchEvent::Done };
            self.calls.pop();
            self.totals.put_backs += 1;
            return SearchEvent::PutBack { step: step.into() };
        };
        let step = call.position.preview(direction);
        match step.throw {
            Throw::Blocked | Throw::FellOff => {}
            Throw::Goal => {
                call.untried = &[];
                self.best = Some(self.path().chain([step]).map(|step| step.direction).collect());
            }
            Throw::Stopped { .. } => {
                let mut position = call.position.clone();
                position.throw(direction);
                self.calls.push(Call { position, reached_by: Some(step), untried: &CLOCKWISE });
                self.totals.nodes += 1;
            }
        }
        SearchEvent::Throw { step: step.into() }
    }

    fn path(&self) -> impl Iterator<Item = curling::Step> {
        self.calls.iter().filter_map(|call| call.reached_by)
    }
}

#[cfg(test)]
mod tests {
    use curling::{Solver, Square};
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    /// The same search as people write it.
    fn recurse(board: &Board, nth: usize, best: &mut usize, totals: &mut Totals) {
        totals.nodes += 1;
        if nth >= *best {
            totals.cut_offs += 1;
            return;
        }
        for direction in CLOCKWISE {
            let mut next = board.clone();
            match next.throw(direction) {
                Throw::Blocked | Throw::FellOff => {}
                Throw::Goal => return *best = nth,
                Throw::Stopped { .. } => {
                    recurse(&next, nth + 1, best, totals);
                    totals.put_backs += 1;
                }
            }
        }
    }

    fn boards() -> impl Strategy<Value = Board> {
        let square = || (0..7usize, 0..6usize).prop_map(|(row, column)| Square::new(row, column));
        let parts = (square(), square(), prop::collection::vec(square(), 0..40));
        parts.prop_filter_map("the start is the goal", |(start, goal, mut blocks)| {
            blocks.retain(|&block| block != start && block != goal);
            Board::new(6, 7, start, goal, blocks).ok()
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn steps_add_up_to_the_recursive_search(board in boards(), limit in 1..=10usize) {
            let (mut best, mut totals) = (limit + 1, Totals::default());
            recurse(&board, 1, &mut best, &mut totals);
            prop_assert_eq!(Textbook::new(board, limit).finish(), totals);
        }

        #[test]
        fn ends_with_the_optimum_and_every_block_back(board in boards(), limit in 1..=10usize) {
            let mut search = Textbook::new(board.clone(), limit);
            search.advance(usize::MAX);
            prop_assert_eq!(search.snapshot().position, board.to_string());
            let optimum = Solver::new(Some(limit)).fewest_throws(&board).solved();
            prop_assert_eq!(search.best.as_ref().map(|route| route.len()), optimum);
            prop_assert!(search.best.is_none_or(|route| board.replay(&route).wins()));
        }
    }

    #[test]
    fn a_block_is_broken_and_then_put_back() {
        let mut search = Textbook::new("S.#G".parse().unwrap(), 1);
        search.advance(2);
        let SearchEvent::Throw { step } = search.event else { panic!("{:?}", search.event) };
        assert_eq!(
            (search.snapshot().position.trim(), search.snapshot().stack),
            (".S.G", vec![step])
        );
        search.advance(1);
        assert_eq!(search.event, SearchEvent::CutOff);
        search.advance(1);
        assert_eq!(search.event, SearchEvent::PutBack { step });
        assert_eq!((search.snapshot().position.trim(), search.snapshot().stack), ("S.#G", vec![]));
    }
}
