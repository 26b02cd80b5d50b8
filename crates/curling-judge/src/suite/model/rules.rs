//! The game with a rule changed. Each throw is the library's, with its outcome then amended.

use std::{cmp::Ordering, collections::HashSet};

use curling::{Board, Direction, Square, Step, Throw, contest::Problem};

use super::{
    WrongRule::{self, *},
    clear, with_stone,
};
use crate::suite::{
    Mistake,
    boards::{Answer, path, ray, rearranged},
};

/// The most squares, over all its positions, that one search may hold in memory.
const MOST_SQUARES: usize = 100_000_000;

/// A game with wrong rules.
#[derive(Clone, Debug)]
pub struct Rules {
    pub wrong_rules: Vec<WrongRule>,
    pub limit: usize,
}

/// A game in progress. The history is kept only under the wrong rules that look at it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    board: Board,
    solid_start: Option<Square>,
    banned: [Option<Direction>; 2],
    rested: Vec<Square>,
}

/// How a throw that is allowed, and stays on the board, ends.
struct Stop {
    at: Square,
    broke: Option<Square>,
}

impl Rules {
    pub fn mistakes(&self, problem: Problem) -> Vec<Mistake> {
        let limit = match self.limit.cmp(&problem.max_throws) {
            Ordering::Less => Some(Mistake::LimitTooLow),
            Ordering::Equal => None,
            Ordering::Greater => Some(Mistake::LimitTooHigh),
        };
        self.wrong_rules.iter().map(|wrong_rule| wrong_rule.mistake()).chain(limit).collect()
    }

    /// The fewest throws in this game, by breadth-first search. `None` if that grows too large.
    pub fn answer(&self, board: &Board) -> Option<Answer> {
        let most = MOST_SQUARES / (board.width() * board.height()).max(400);
        let mut layer = Vec::from_iter(self.opening(board));
        let mut seen = HashSet::new();
        for throws in 1..=self.limit {
            let mut next_layer = Vec::new();
            for position in &layer {
                if seen.len() > most {
                    return None;
                }
                for direction in Direction::ALL {
                    let Some(stop) = self.throw(position, direction) else { continue };
                    if stop.at == position.board.goal() {
                        return Some(Some(throws));
                    }
                    let next = self.after(position, direction, stop);
                    if seen.insert(next.clone()) {
                        next_layer.push(next);
                    }
                }
            }
            if next_layer.is_empty() {
                break;
            }
            layer = next_layer;
        }
        Some(None)
    }

    /// Whether a search with no pruning but the limit meets at most `most` positions.
    pub fn has_few_positions(&self, board: &Board, most: usize) -> bool {
        let mut waiting = Vec::from_iter(self.opening(board).map(|position| (position, 1)));
        for _ in 0..=most {
            let Some((position, nth)) = waiting.pop() else { return true };
            waiting.extend(Direction::ALL.into_iter().filter_map(|direction| {
                let stop = self.throw(&position, direction)?;
                let goes_on = nth < self.limit && stop.at != position.board.goal();
                goes_on.then(|| (self.after(&position, direction, stop), nth + 1))
            }));
        }
        false
    }

    fn has(&self, wrong_rule: WrongRule) -> bool {
        self.wrong_rules.contains(&wrong_rule)
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.wrong_rules.iter().any(|wrong_rule| wrong_rule.mistake() == mistake)
    }

    fn opening(&self, board: &Board) -> Option<Position> {
        let mut board = board.clone();
        if self.has(SwappedSize) {
            board = with_sides_swapped(&board)?;
        }
        if self.has(EdgeIsBlocks) {
            board = with_border(&board)?;
        }
        let solid_start = self.makes(Mistake::StartIsSolid).then_some(board.start());
        let rested = Vec::from_iter(self.has(NoSecondRest).then_some(board.start()));
        Some(Position { board, solid_start, banned: [None; 2], rested })
    }

    /// `None` if the throw is not allowed or loses.
    fn throw(&self, position: &Position, direction: Direction) -> Option<Stop> {
        let board = &position.board;
        let step = self.past_the_goal(board, board.preview(direction));
        let stop = match (position.solid_start, step.throw) {
            _ if position.banned.contains(&Some(direction)) => None,
            (Some(start), _) if path(board, step).any(|square| square == start) => {
                self.meet_start(board, start, direction)
            }
            (_, Throw::Goal) => Some(Stop { at: step.to, broke: None }),
            (_, Throw::Stopped { at, broke }) => Some(self.hit(at, broke)),
            (_, Throw::Blocked) if self.has(AdjacentThrow) => {
                Some(self.hit(step.from, board.neighbour(step.from, direction)?))
            }
            (_, Throw::FellOff) if self.has(EdgeIsWall) && step.to != step.from => {
                Some(Stop { at: step.to, broke: None })
            }
            (_, Throw::Blocked | Throw::FellOff) => None,
        };
        stop.filter(|stop| !position.rested.contains(&stop.at))
    }

    /// Lets a winning throw slide on, if the goal does not stop the stone.
    fn past_the_goal(&self, board: &Board, mut step: Step) -> Step {
        if step.throw != Throw::Goal || !self.makes(Mistake::GoalNeedsStop) {
            return step;
        }
        let ice = ray(board, step.to, step.direction).take_while(|&next| !board.is_block(next));
        step.to = ice.last().unwrap_or(step.to);
        step.throw = match board.neighbour(step.to, step.direction) {
            Some(broke) => Throw::Stopped { at: step.to, broke },
            None if step.to == board.goal() && self.has(GoalNeedsBlockOrEdge) => Throw::Goal,
            None => Throw::FellOff,
        };
        step
    }

    fn meet_start(&self, board: &Board, start: Square, direction: Direction) -> Option<Stop> {
        let before = board.neighbour(start, direction.opposite())?;
        let moved = before != board.start();
        if self.has(StartStopsOn) {
            Some(Stop { at: start, broke: None })
        } else if self.has(StartStopsBefore) && moved {
            Some(Stop { at: before, broke: None })
        } else if self.has(StartIsBlock) && moved || self.has(StartIsTouchableBlock) {
            Some(self.hit(before, start))
        } else {
            None
        }
    }

    fn hit(&self, before: Square, block: Square) -> Stop {
        Stop { at: if self.has(StopsOnBlock) { block } else { before }, broke: Some(block) }
    }

    fn after(&self, position: &Position, direction: Direction, stop: Stop) -> Position {
        let mut board = with_stone(&position.board, stop.at);
        if let Some(block) = stop.broke.filter(|_| !self.has(BlocksStay)) {
            clear(&mut board, block);
        }
        let flagged = self.makes(Mistake::OrderDependent).then_some(stop.at);
        Position {
            board,
            solid_start: position.solid_start.filter(|&start| Some(start) != stop.broke),
            banned: [
                self.has(MustTurn).then_some(direction),
                self.has(NoReverse).then_some(direction.opposite()),
            ],
            rested: position.rested.iter().copied().chain(flagged).collect(),
        }
    }
}

fn with_sides_swapped(board: &Board) -> Option<Board> {
    let (width, height) = (board.height(), board.width());
    rearranged(board, (width, height), |Square { row, column }| {
        let index = row * board.width() + column;
        Some(Square::new(index / width, index % width))
    })
}

fn with_border(board: &Board) -> Option<Board> {
    let (width, height) = (board.width() + 2, board.height() + 2);
    let inwards = |square: Square| Some(Square::new(square.row + 1, square.column + 1));
    let mut walled = rearranged(board, (width, height), inwards)?;
    for square @ Square { row, column } in walled.squares() {
        if row == 0 || column == 0 || row == height - 1 || column == width - 1 {
            walled.set_block(square, true).ok()?;
        }
    }
    Some(walled)
}
