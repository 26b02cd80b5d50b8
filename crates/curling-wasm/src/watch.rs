//! The textbook search as Watch shows it: with its tree, and able to step backwards.

use curling::{
    Board, Route, contest,
    textbook::{self, Event, SteppedSearch},
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Result,
    game::{Square, Step},
    levels::ladder,
    parse,
    tree::{Tree, TreeNode},
};

/// The highest limit on throws.
pub const MAX_LIMIT: usize = 99;
/// The steps from one checkpoint to the next.
const STRIDE: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mistake {
    None,
    NoPutBack,
    VisitedFlag,
}

impl Mistake {
    /// A link names a mistake by its place here.
    pub const ALL: [Self; 3] = [Self::None, Self::NoPutBack, Self::VisitedFlag];

    fn search(self, board: Board, max_throws: usize) -> SteppedSearch {
        let search = SteppedSearch::new(board, max_throws);
        match self {
            Self::None => search,
            Self::NoPutBack => search.with_mistake(textbook::Mistake::NoPutBack),
            Self::VisitedFlag => search.with_mistake(textbook::Mistake::VisitedFlag),
        }
    }

    fn finished_search(self, board: Board, max_throws: usize) -> SteppedSearch {
        let mut search = self.search(board, max_throws);
        search.by_ref().for_each(drop);
        search
    }

    /// The first level on which this mistake changes the contest's answer.
    fn shown_by(self) -> Option<String> {
        ladder().map(|level| level.board).find(|text| {
            let board: Board = text.parse().expect("a level is a board");
            let right = textbook::dfs(&board, contest::MAX_THROWS);
            self.finished_search(board, contest::MAX_THROWS).best().map(|best| best.len()) != right
        })
    }
}

/// What the search did last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SearchEvent {
    Start,
    Throw { step: Step },
    Visited { step: Step },
    CutOff,
    Return { step: Step },
    Done,
}

/// Everything that the page shows of the search at one moment.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    event: SearchEvent,
    position: String,
    /// The throws that led to the running call, oldest first.
    stack: Vec<Step>,
    /// The squares that are marked as visited.
    flags: Vec<Square>,
    best: Option<String>,
    nodes: u64,
    cut_offs: u64,
    put_backs: u64,
    tree: Vec<TreeNode>,
}

#[derive(Clone)]
struct Moment {
    steps: u64,
    search: SteppedSearch,
    tree: Tree,
    event: SearchEvent,
}

impl Moment {
    fn step(&mut self) {
        self.steps += 1;
        let event = self.search.next().inspect(|&event| self.tree.record(event));
        self.event = match event {
            Some(Event::Throw(step)) => SearchEvent::Throw { step: step.into() },
            Some(Event::Visited(step)) => SearchEvent::Visited { step: step.into() },
            Some(Event::Return(step)) => SearchEvent::Return { step: step.into() },
            Some(Event::CutOff) => SearchEvent::CutOff,
            Some(_) => self.event,
            None => SearchEvent::Done,
        };
    }

    fn snapshot(&self) -> Snapshot {
        let textbook::Totals { nodes, cut_offs, put_backs, .. } = self.search.totals();
        Snapshot {
            event: self.event,
            position: self.search.position().to_string(),
            stack: self.search.path().iter().copied().map(Step::from).collect(),
            flags: self.search.visited().map(Square::from).collect(),
            best: self.search.best().map(Route::to_string),
            nodes,
            cut_offs,
            put_backs,
            tree: self.tree.nodes().to_vec(),
        }
    }
}

/// The textbook search, paused between two steps.
#[wasm_bindgen]
pub struct Search {
    now: Moment,
    /// Earlier moments, from the first. A step back replays the search from the latest.
    checkpoints: Vec<Moment>,
}

impl Search {
    fn of(search: SteppedSearch) -> Self {
        let now = Moment { steps: 0, search, tree: Tree::new(), event: SearchEvent::Start };
        Self { checkpoints: vec![now.clone()], now }
    }

    /// Older checkpoints are kept further apart, so a billion steps need only about twenty: one
    /// whose step is a multiple of 2^k lasts for twice that many steps.
    fn add_checkpoint(&mut self) {
        let now = self.now.steps;
        self.checkpoints
            .retain(|old| old.steps == 0 || now - old.steps <= 2 << old.steps.trailing_zeros());
        self.checkpoints.push(self.now.clone());
    }

    fn return_to(&mut self, steps: u64) {
        self.checkpoints.retain(|checkpoint| checkpoint.steps <= steps);
        self.now = self.checkpoints.last().expect("the first is always kept").clone();
        while self.now.steps < steps {
            self.advance(1);
        }
    }
}

#[wasm_bindgen]
impl Search {
    /// A search that has taken no step.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, max_throws: usize, mistake: Ts<Mistake>) -> Result<Self> {
        Ok(Self::of(mistake.to_rust()?.search(parse(board)?, max_throws)))
    }

    /// Takes `steps` steps, or as many as are left.
    pub fn advance(&mut self, steps: usize) {
        for _ in 0..steps {
            if self.now.event == SearchEvent::Done {
                break;
            }
            self.now.step();
            if self.now.steps.is_multiple_of(STRIDE) {
                self.add_checkpoint();
            }
        }
    }

    /// Takes steps until a call has returned. That is at most a few for each throw of the limit.
    #[wasm_bindgen(js_name = advanceToReturn)]
    pub fn advance_to_return(&mut self) {
        self.advance(1);
        while !matches!(self.now.event, SearchEvent::Return { .. } | SearchEvent::Done) {
            self.advance(1);
        }
    }

    /// Takes the last step back, if one has been taken.
    #[wasm_bindgen(js_name = stepBack)]
    pub fn step_back(&mut self) {
        self.return_to(self.now.steps.saturating_sub(1));
    }

    /// Takes every step back.
    pub fn restart(&mut self) {
        self.return_to(0);
    }

    /// Where the search now stands.
    pub fn snapshot(&self) -> Result<Ts<Snapshot>> {
        Ok(self.now.snapshot().into_ts()?)
    }
}

/// The calls that the whole search makes.
#[wasm_bindgen(js_name = textbookNodes)]
pub fn textbook_nodes(board: &str, max_throws: usize, mistake: Ts<Mistake>) -> Result<f64> {
    Ok(mistake.to_rust()?.finished_search(parse(board)?, max_throws).totals().nodes as f64)
}

/// A small board on which the mistake gives a wrong answer, at the contest's limit.
#[wasm_bindgen(js_name = boardThatShows)]
pub fn board_that_shows(mistake: Ts<Mistake>) -> Result<Option<String>> {
    Ok(mistake.to_rust()?.shown_by())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::CONTEST_BOARD;

    #[test]
    fn stepping_back_passes_through_the_same_moments() {
        for mistake in Mistake::ALL {
            let mut search = Search::of(mistake.search(CONTEST_BOARD.parse().unwrap(), 10));
            if mistake == Mistake::None {
                search.advance(8 * STRIDE as usize - 20);
            }
            let mut seen = Vec::new();
            while seen.len() < 40 && search.now.event != SearchEvent::Done {
                seen.push(search.now.snapshot());
                search.advance(1);
            }
            for snapshot in seen.iter().rev() {
                search.step_back();
                assert_eq!(&search.now.snapshot(), snapshot);
            }
            assert!(search.checkpoints.len() <= 5);
            search.restart();
            search.step_back();
            assert_eq!(search.now.event, SearchEvent::Start);
        }
    }

    #[test]
    fn each_mistake_goes_wrong_on_some_level() {
        assert_eq!(Mistake::ALL.map(|mistake| mistake.shown_by().is_some()), [false, true, true]);
    }
}
