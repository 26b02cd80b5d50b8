//! The right rules under a search whose branches spoil one another.

use std::collections::{HashMap, HashSet, VecDeque};

use curling::{Board, Direction, Square, Throw};

use self::WrongSearch::*;
use super::with_stone;
use crate::suite::boards::Answer;

/// The most throws that one search may try. Within a limit of 10 there are never so many.
const MOST_THROWS: usize = 2_000_000;

/// What is wrong with the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongSearch {
    BlockNotPutBack,
    /// The same under iterative deepening, so each round starts from the last one's ruins.
    NotPutBackDeepening,
    VisitedDepthFirst,
    VisitedBreadthFirst,
    /// Breadth first, with a flag for each square and each direction of arrival.
    VisitedPerDirection,
    /// Depth first, with a flag for each square and each number of throws.
    VisitedPerDepth,
    /// Depth first, returning to a square only in fewer throws than before.
    BestDepth,
    /// The same, for each square and each direction of arrival.
    BestDepthPerArrival,
    /// The same, for each square and each direction of a throw from it.
    BestDepthPerThrow,
    SharedBoard,
    /// Keeping the last route is the same, with the directions in the opposite order.
    FirstRoute,
}

impl WrongSearch {
    /// The kinds that the tests are made to catch. A change here would change their boards.
    pub const ALL: [Self; 10] = [
        BlockNotPutBack,
        NotPutBackDeepening,
        VisitedDepthFirst,
        VisitedBreadthFirst,
        VisitedPerDirection,
        BestDepth,
        BestDepthPerArrival,
        BestDepthPerThrow,
        SharedBoard,
        FirstRoute,
    ];

    /// Whether a block broken in one branch is gone in the others.
    pub fn shares_the_board(self) -> bool {
        matches!(self, BlockNotPutBack | NotPutBackDeepening | SharedBoard)
    }
}

/// A wrong search that tries the directions in one order.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub kind: WrongSearch,
    order: [Direction; 4],
    limit: usize,
    /// A call ends once its throw's number, less this, has reached the best so far.
    slack: usize,
    /// Whether a call that has found the goal leaves its other directions untried.
    returns_at_goal: bool,
    /// Whether the flag (visited, or found) is tested only as a call begins, after its cut-offs.
    tests_on_entry: bool,
}

impl Search {
    /// The 24 orders of the directions.
    pub fn orders() -> impl Iterator<Item = [Direction; 4]> {
        // Every list of four directions is a number of four digits in base 4.
        let lists = (0..256).map(|code| [1, 4, 16, 64].map(|unit| Direction::ALL[code / unit % 4]));
        lists.filter(|list| Direction::ALL.iter().all(|way| list.contains(way)))
    }

    pub fn all(limit: usize) -> impl Iterator<Item = Self> {
        let plain = move |kind, order| Self {
            kind,
            order,
            limit,
            slack: 0,
            returns_at_goal: true,
            tests_on_entry: false,
        };
        Self::orders().flat_map(move |order| WrongSearch::ALL.map(|kind| plain(kind, order)))
    }

    /// Further searches that the diagnosis knows. Habits that are harmless in a sound search change
    /// the answers of an unsound one: if it prunes less, its useless throws break or flag more.
    pub fn rarer(limit: usize) -> Vec<Self> {
        let mut searches = Vec::new();
        for plain in Self::all(limit) {
            let habits =
                [(0, true), (0, false), (1, true), (1, false), (limit, true), (limit, false)]
                    .map(|(slack, returns_at_goal)| Self { slack, returns_at_goal, ..plain });
            let on_entry = habits.map(|search| Self { tests_on_entry: true, ..search });
            match plain.kind {
                BlockNotPutBack => searches.extend(&habits[1..]),
                FirstRoute => searches.extend(&on_entry[..2]),
                VisitedDepthFirst => {
                    searches.extend(habits[1..].iter().chain(&on_entry));
                    searches.push(Self { kind: VisitedPerDepth, ..plain });
                }
                _ => {}
            }
        }
        searches
    }

    /// `None` if the search grows too large.
    pub fn answer(self, board: &Board) -> Option<Answer> {
        let visited = HashMap::from([((board.start(), None), 0)]);
        let mut walk = Walk {
            search: self,
            shared: board.clone(),
            visited,
            visited_at_depth: HashSet::new(),
            best: None,
            tried: 0,
            wins: 0,
        };
        match self.kind {
            VisitedBreadthFirst | VisitedPerDirection | SharedBoard => walk.breadth_first(board),
            NotPutBackDeepening => {
                // No route has more throws than the board has squares.
                return Some((1..=self.limit.min(board.width() * board.height())).find(|&limit| {
                    walk.depth_first(board, 1, limit);
                    walk.best.is_some()
                }));
            }
            _ => walk.depth_first(board, 1, self.limit),
        }
        (walk.tried <= MOST_THROWS).then_some(walk.best)
    }
}

/// What the branches of one search have in common.
struct Walk {
    search: Search,
    shared: Board,
    /// The number of the throw that reached each square.
    visited: HashMap<(Square, Option<Direction>), usize>,
    visited_at_depth: HashSet<(Square, usize)>,
    best: Answer,
    /// The throws tried so far.
    tried: usize,
    /// Those of them that entered the goal.
    wins: usize,
}

impl Walk {
    fn depth_first(&mut self, position: &Board, nth: usize, limit: usize) {
        let Search { kind, order, slack, returns_at_goal, tests_on_entry, .. } = self.search;
        let has_its_route = |walk: &Self| kind == FirstRoute && walk.best.is_some();
        if nth > limit || self.best.is_some_and(|best| nth >= best + slack) {
            return;
        }
        if tests_on_entry
            && nth > 1
            && (has_its_route(self) || !self.visit(position.start(), order[0], nth))
        {
            return;
        }
        let mut has_won = false;
        for direction in order {
            let is_done = has_won && returns_at_goal || !tests_on_entry && has_its_route(self);
            if is_done || self.tried > MOST_THROWS {
                return;
            }
            let wins = self.wins;
            if let Some(next) = self.throw(position, direction, nth) {
                self.depth_first(&next, nth + 1, limit);
            } else {
                has_won |= self.wins > wins;
            }
        }
    }

    fn breadth_first(&mut self, board: &Board) {
        let mut queue = VecDeque::from([(board.clone(), 1)]);
        while let Some((position, nth)) = queue.pop_front() {
            if self.best.is_some() || nth > self.search.limit {
                return;
            }
            for direction in self.search.order {
                queue.extend(self.throw(&position, direction, nth).map(|next| (next, nth + 1)));
            }
        }
    }

    /// Plays throw number `nth`, and returns the position to search on from.
    fn throw(&mut self, position: &Board, direction: Direction, nth: usize) -> Option<Board> {
        self.tried += 1;
        if self.search.kind == BestDepthPerThrow
            && !self.improves((position.start(), Some(direction)), nth)
        {
            return None;
        }
        let shares = self.search.kind.shares_the_board();
        let shared = shares.then(|| with_stone(&self.shared, position.start()));
        match shared.as_ref().unwrap_or(position).preview(direction).throw {
            Throw::Goal => {
                self.best = Some(self.best.map_or(nth, |best| best.min(nth)));
                self.wins += 1;
            }
            Throw::Stopped { at, .. }
                if self.search.tests_on_entry || self.visit(at, direction, nth) =>
            {
                let mut next = shared.unwrap_or_else(|| position.clone());
                next.throw(direction);
                if shares {
                    self.shared.clone_from(&next);
                }
                return Some(next);
            }
            _ => {}
        }
        None
    }

    /// Whether the search goes on from a square that it has just reached.
    fn visit(&mut self, at: Square, direction: Direction, nth: usize) -> bool {
        match self.search.kind {
            VisitedDepthFirst | VisitedBreadthFirst => {
                self.visited.insert((at, None), nth).is_none()
            }
            VisitedPerDirection => self.visited.insert((at, Some(direction)), nth).is_none(),
            VisitedPerDepth => self.visited_at_depth.insert((at, nth)),
            BestDepth => self.improves((at, None), nth),
            BestDepthPerArrival => self.improves((at, Some(direction)), nth),
            _ => true,
        }
    }

    /// Records `nth` if it is the fewest throws yet for `key`.
    fn improves(&mut self, key: (Square, Option<Direction>), nth: usize) -> bool {
        let fewest = self.visited.entry(key).or_insert(usize::MAX);
        let improves = nth < *fewest;
        *fewest = nth.min(*fewest);
        improves
    }
}
