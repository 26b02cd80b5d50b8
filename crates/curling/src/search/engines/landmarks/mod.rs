//! Iterative deepening with the strong bound of the relaxed game, for large boards.

mod memo;
mod stride;

use num_bigint::BigUint;

use super::{Bounds, Engine, Finding, NEVER, Turn};
use crate::search::lm_cut::{Corridor, Place, Position, Relaxed};
use crate::{Board, Direction, Square, Step, Throw};
use memo::{Memo, Situation};
use stride::Stride;

const NODES_PER_VISIT: i64 = 4;
/// The path is no table, and cannot be done without, so it gets this much under any memory limit.
const LEAST_PATH_BYTES: usize = 4 << 20;

/// A throw that a block stops.
#[derive(Clone, Copy)]
struct Hit {
    direction: Direction,
    at: Square,
    broke: Square,
}

/// A position on the current path.
struct Frame {
    position: Position,
    corridor: Corridor,
    /// The throws still to try, the most promising last.
    untried: Vec<Hit>,
    /// The routes found from here so far.
    routes: BigUint,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// Finding the cuts of the start, which every iteration shares.
    CuttingRoot,
    Iteration(Aim),
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    FirstRoute,
    AllRoutes,
}

/// What one piece of work came to.
enum Work {
    /// The start's cuts so far prove this lower bound.
    RootBound(usize),
    Continue,
    Won(Direction),
    /// The whole tree is searched, and has this many routes.
    Finished(BigUint),
}

pub struct Landmarks {
    /// The current position.
    board: Board,
    relaxed: Relaxed,
    /// The start, with cuts that hold for routes of any length.
    root: Position,
    phase: Phase,
    memo: Memo,
    max_path_bytes: usize,
    /// The most throws that this iteration allows.
    limit: usize,
    stride: Stride,
    frames: Vec<Frame>,
    /// The throws that led to the current position, and the blocks they broke.
    path: Vec<Step>,
    broken: Vec<Place>,
}

impl Landmarks {
    pub fn new(board: &Board, memory_limit: usize) -> Self {
        Self {
            board: board.clone(),
            relaxed: Relaxed::new(board),
            root: Position::new(board),
            phase: Phase::CuttingRoot,
            memo: Memo::new(memory_limit / 2),
            max_path_bytes: LEAST_PATH_BYTES.max(memory_limit / 2),
            limit: 0,
            stride: Stride::default(),
            frames: Vec::new(),
            path: Vec::new(),
            broken: Vec::new(),
        }
    }

    /// Finds one more cut at the start. Returns the lower bound so far.
    fn cut_at_root(&mut self) -> usize {
        let Some(cost) = self.relaxed.goal_cost(&self.root, None) else { return NEVER };
        let bound = self.root.cuts() + cost + 1;
        match cost {
            0 => self.phase = Phase::Iteration(Aim::FirstRoute),
            _ => self.relaxed.add_cut(&mut self.root, None),
        }
        bound
    }

    /// Does the next piece of the iteration with this limit, beginning it if need be.
    fn step(&mut self, limit: usize, aim: Aim) -> Work {
        if self.phase == Phase::CuttingRoot {
            return Work::RootBound(self.cut_at_root());
        }
        if (self.limit, self.phase) != (limit, Phase::Iteration(aim)) {
            (self.limit, self.phase) = (limit, Phase::Iteration(aim));
            while self.take_back() {}
            self.frames.clear();
            return self.enter(self.root.clone());
        }
        let Some(mut frame) = self.frames.pop() else { return Work::Finished(BigUint::ZERO) };
        let Some(hit) = frame.untried.pop() else {
            let here = Situation {
                stone: frame.position.stone(),
                throws_left: self.throws_left(),
                broken: &self.broken,
                corridor: &frame.corridor,
            };
            self.memo.insert(&here, &frame.routes);
            return self.leave(frame.routes);
        };
        let [at, broke] = [hit.at, hit.broke].map(|square| self.root.place(square));
        let position = frame.position.after(hit.direction, at, broke);
        self.frames.push(frame);
        self.path.push(self.board.play(hit.direction));
        self.broken.push(broke);
        self.enter(position)
    }

    fn enter(&mut self, mut position: Position) -> Work {
        let mut untried = Vec::new();
        for direction in Direction::ALL.into_iter().rev() {
            match self.board.preview(direction).throw {
                Throw::Goal if self.phase == Phase::Iteration(Aim::AllRoutes) => {
                    return self.leave(1_u8.into());
                }
                Throw::Goal => return Work::Won(direction),
                Throw::Stopped { at, broke } => untried.push(Hit { direction, at, broke }),
                Throw::Blocked | Throw::FellOff => {}
            }
        }
        let throws_left = self.throws_left();
        let Some(corridor) = self.relaxed.tighten(&mut position, throws_left) else {
            return self.leave(BigUint::ZERO);
        };
        let here = Situation {
            stone: position.stone(),
            throws_left,
            broken: &self.broken,
            corridor: &corridor,
        };
        if let Some(routes) = self.memo.routes(&here) {
            return self.leave(routes);
        }
        let is_paid = |hit: &Hit| position.is_paid(position.place(hit.at), hit.direction);
        untried.retain(|hit| is_paid(hit).is_some());
        untried.sort_by_key(is_paid);
        self.frames.push(Frame { position, corridor, untried, routes: BigUint::ZERO });
        Work::Continue
    }

    /// Returns to the position before, which has `routes` more routes by way of this one.
    fn leave(&mut self, routes: BigUint) -> Work {
        self.take_back();
        let Some(frame) = self.frames.last_mut() else { return Work::Finished(routes) };
        frame.routes += routes;
        Work::Continue
    }

    fn take_back(&mut self) -> bool {
        self.broken.pop();
        self.path.pop().map(|step| self.board.take_back(step)).is_some()
    }

    fn throws_left(&self) -> usize {
        self.limit - self.path.len()
    }

    /// Each position on the path holds a copy of the board, which on a large one adds up.
    fn path_bytes(&self) -> usize {
        self.frames.len() * self.root.bytes() + self.relaxed.bytes()
    }

    fn pay(&mut self, fuel: &mut i64) {
        let visits = 4 + self.relaxed.take_work();
        self.stride.add_work(visits);
        *fuel -= NODES_PER_VISIT * visits as i64;
    }
}

impl Engine for Landmarks {
    fn bytes(&self) -> usize {
        self.path_bytes() + self.memo.bytes
    }

    fn search(&mut self, bounds: &Bounds, fuel: &mut i64) -> Turn<Finding> {
        while *fuel > 0 && self.path_bytes() <= self.max_path_bytes {
            let is_under_way = self.limit >= bounds.lower;
            let limit = if is_under_way { self.limit } else { bounds.lower + self.stride.skip };
            let finding = match self.step(limit.min(bounds.longest_useful), Aim::FirstRoute) {
                Work::RootBound(bound) if bound > bounds.lower => Some(Finding::AtLeast(bound)),
                Work::RootBound(_) | Work::Continue => None,
                Work::Finished(_) => {
                    self.stride.finish_iteration();
                    Some(Finding::AtLeast(self.limit + 1))
                }
                Work::Won(last) => {
                    let throws = self.path.iter().map(|step| step.direction);
                    Some(Finding::Route(throws.chain([last]).collect()))
                }
            };
            self.pay(fuel);
            if let Some(finding) = finding {
                return Turn::Done(finding);
            }
        }
        if *fuel > 0 { Turn::Retired } else { Turn::Paused }
    }

    fn count(&mut self, throws: usize, enough: Option<u64>, fuel: &mut i64) -> Turn<BigUint> {
        while *fuel > 0 && self.path_bytes() <= self.max_path_bytes {
            let step = self.step(throws, Aim::AllRoutes);
            self.pay(fuel);
            if let Work::Finished(routes) = step {
                return Turn::Done(enough.map_or(routes.clone(), |most| routes.min(most.into())));
            }
            if let Some(enough) = enough.map(BigUint::from)
                && self.phase == Phase::Iteration(Aim::AllRoutes)
                && self.frames.iter().map(|frame| &frame.routes).sum::<BigUint>() >= enough
            {
                return Turn::Done(enough);
            }
        }
        if *fuel > 0 { Turn::Retired } else { Turn::Paused }
    }
}
