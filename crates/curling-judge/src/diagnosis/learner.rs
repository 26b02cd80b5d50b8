//! A learner's program as a function, so that the reasoning is tested with no compiler.
//!
//! It shares no code with the models: it reads numbers into one array, as a C program would.

use std::{collections::HashSet, time::Duration};

use curling::contest::Problem;

use self::Mutation::*;
use super::{Crash, End, Program, Run};
use crate::Error;

/// One change to a right depth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mutation {
    SwapsSides,
    /// Reads a line at a time, and crashes if a row has the wrong length.
    ChecksRows,
    ThrowsAtTouching,
    KeepsBlocks,
    RestsOnBlock,
    PassesGoal,
    StopsAtEdge,
    SlidesOnlyOnZero,
    Limit(i64),
    MustTurn,
    NoReverse,
    NoReverseUpwards,
    AnswersTerminator,
    /// Crashes at the end of the input.
    ReadsOn,
    KeepsBest,
    KeepsOldBlocks,
    /// Stops the stone at the array's edge and not the board's, and never clears the array.
    SeesOldSquares,
    SwapsBounds,
    NeverPutsBack,
    PutsBackElsewhere,
    MarksSquares,
    KeepsFirstRoute,
    ThreeDirections,
    SkipsFirstColumn,
    Prints(i64),
    PrintsForNoRoute(i64),
    PrintsItsTime,
    LeavesTheLoop,
    OneBoardOnly,
    RowLength(i64),
    GivesUpAfter(u64),
    Hangs,
    IgnoresLimit,
}

/// The positions that count as one second.
const SPEED: u64 = 2_000_000;
const STEPS: [(i64, i64); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const NO_ROUTE: i64 = 999;

pub struct Learner {
    mutations: Vec<Mutation>,
    limit: i64,
    row_length: i64,
}

/// The variables of one run.
struct State<'a> {
    learner: &'a Learner,
    cells: Vec<i64>,
    marks: HashSet<(i64, i64)>,
    size: (i64, i64),
    best: i64,
    on_this_board: u64,
    fuel: u64,
}

impl Learner {
    pub fn new(problem: Problem, mutations: &[Mutation]) -> Self {
        let (mut limit, mut row_length) = (problem.max_throws as i64, 101);
        for mutation in mutations {
            match *mutation {
                Limit(own) => limit = own,
                IgnoresLimit => limit = 400,
                RowLength(own) => row_length = own,
                _ => {}
            }
        }
        Self { mutations: mutations.to_vec(), limit, row_length }
    }

    fn has(&self, mutation: Mutation) -> bool {
        self.mutations.contains(&mutation)
    }
}

impl Program for Learner {
    fn run(&mut self, input: &str, limit: Duration) -> Result<Run, Error> {
        let fuel = (limit.as_secs_f64() * SPEED as f64) as u64;
        let (cells, marks) = (vec![0; 101 * 101], HashSet::new());
        let (size, best) = ((0, 0), NO_ROUTE);
        let mut state = State { learner: self, cells, marks, size, best, on_this_board: 0, fuel };
        let mut stdout = String::new();
        let end = state.main(input, &mut stdout);
        let time = Duration::from_micros(1000 + (fuel - state.fuel) * 1_000_000 / SPEED);
        Ok(Run { end, stdout, stderr: String::new(), time, peak_memory: 0, was_blocked: false })
    }
}

impl State<'_> {
    fn main(&mut self, input: &str, stdout: &mut String) -> End {
        let learner = self.learner;
        let crash = End::Crashed(Crash::Status(1));
        let mut lines = input.lines().map(|line| line.split(' ').map(|n| n.parse().unwrap()));
        while let Some(header) = lines.next() {
            let [mut width, mut height] = Vec::<i64>::from_iter(header)[..] else { return crash };
            if width == 0 && !learner.has(AnswersTerminator) {
                if learner.has(PrintsItsTime) {
                    *stdout += "0\n";
                }
                return End::Finished;
            }
            let rows =
                if learner.has(ChecksRows) && learner.has(SwapsSides) { width } else { height };
            let rows: Vec<Vec<i64>> =
                lines.by_ref().take(rows as usize).map(Vec::from_iter).collect();
            if learner.has(SwapsSides) {
                (width, height) = (height, width);
            }
            if learner.has(ChecksRows) && rows.iter().any(|row| row.len() as i64 != width) {
                return crash;
            }
            let answer = self.solve(&rows.concat(), (width, height));
            if self.fuel == 0 || learner.has(Hangs) {
                return End::TimedOut;
            }
            *stdout += &format!("{answer}\n");
            if learner.has(OneBoardOnly) {
                break;
            }
        }
        if learner.has(ReadsOn) { crash } else { End::Finished }
    }

    fn solve(&mut self, numbers: &[i64], (width, height): (i64, i64)) -> i64 {
        let learner = self.learner;
        let mut start = (0, 0);
        for (index, &number) in (0..).zip(numbers) {
            let at = (index / width, index % width);
            start = if number == 2 { at } else { start };
            if !(learner.has(KeepsOldBlocks) && number == 0 && *self.cell(at) == 1) {
                *self.cell(at) = number;
            }
        }
        self.size = match () {
            () if learner.has(SeesOldSquares) => (21, 21),
            () if learner.has(SwapsBounds) => (height, width),
            () => (width, height),
        };
        if !learner.has(KeepsBest) {
            self.best = NO_ROUTE;
        }
        self.marks.clear();
        self.on_this_board = 0;
        self.search(start, 1, 9);
        let is_lost = self.best == NO_ROUTE || learner.has(IgnoresLimit) && self.best > 10;
        learner.mutations.iter().fold(if is_lost { -1 } else { self.best }, |answer, mutation| {
            match *mutation {
                Prints(number) => number,
                PrintsForNoRoute(number) if is_lost => number,
                _ => answer,
            }
        })
    }

    fn cell(&mut self, (row, column): (i64, i64)) -> &mut i64 {
        &mut self.cells[(row * self.learner.row_length + column) as usize]
    }

    fn at(&mut self, (row, column): (i64, i64)) -> Option<i64> {
        let first = i64::from(self.learner.has(SkipsFirstColumn));
        let inside = (0..self.size.1).contains(&row) && (first..self.size.0).contains(&column);
        inside.then(|| *self.cell((row, column)))
    }

    fn search(&mut self, from: (i64, i64), nth: i64, last: usize) {
        let learner = self.learner;
        let has = |mutation| learner.has(mutation);
        if nth > learner.limit || nth >= self.best || self.fuel == 0 {
            return;
        }
        self.fuel -= 1;
        self.on_this_board += 1;
        let is_tired =
            |mutation: &Mutation| matches!(*mutation, GivesUpAfter(n) if self.on_this_board > n);
        if learner.mutations.iter().any(is_tired)
            || has(MarksSquares) && !self.marks.insert(from)
            || has(KeepsFirstRoute) && self.best < NO_ROUTE
        {
            return;
        }
        for (way, (down, right)) in STEPS.into_iter().enumerate() {
            let ahead = |(row, column)| (row + down, column + right);
            if has(ThreeDirections) && way == 3
                || has(MustTurn) && way == last
                || (has(NoReverse) || has(NoReverseUpwards) && way == 0) && way ^ 2 == last
                || !has(ThrowsAtTouching) && self.at(ahead(from)) == Some(1)
            {
                continue;
            }
            let mut to = from;
            let met = loop {
                match self.at(ahead(to)) {
                    Some(0) => {}
                    Some(2) if !has(SlidesOnlyOnZero) => {}
                    Some(3) if has(PassesGoal) => {}
                    other => break other,
                }
                to = ahead(to);
            };
            let rest = if has(RestsOnBlock) { ahead(to) } else { to };
            match met {
                None if has(StopsAtEdge) && to != from => self.search(to, nth + 1, way),
                None => {}
                Some(met) if met == 3 || has(PassesGoal) && self.at(rest) == Some(3) => {
                    self.best = self.best.min(nth);
                }
                Some(met) => {
                    *self.cell(ahead(to)) = i64::from(has(KeepsBlocks));
                    self.search(rest, nth + 1, way);
                    if !has(NeverPutsBack) {
                        *self.cell(if has(PutsBackElsewhere) { to } else { ahead(to) }) = met;
                    }
                    if has(LeavesTheLoop) {
                        return;
                    }
                }
            }
        }
    }
}

/// A program for each mistake that has a name, and further forms of some.
pub const NAMED: [(&[Mutation], &str); 21] = [
    (&[SwapsSides], "swapped-size"),
    (&[SwapsSides, ChecksRows], "swapped-size"),
    (&[ThrowsAtTouching], "adjacent-throw"),
    (&[KeepsBlocks], "blocks-stay"),
    (&[RestsOnBlock], "stops-on-block"),
    (&[PassesGoal], "goal-needs-stop"),
    (&[StopsAtEdge], "edge-is-wall"),
    (&[SlidesOnlyOnZero], "start-is-solid"),
    (&[Limit(9)], "limit-too-low"),
    (&[Limit(11)], "limit-too-high"),
    (&[Limit(400)], "limit-too-high"),
    (&[MustTurn], "must-turn"),
    (&[NoReverse], "no-reverse"),
    (&[AnswersTerminator], "answers-terminator"),
    (&[AnswersTerminator, ReadsOn], "answers-terminator"),
    (&[KeepsBest], "stale-state"),
    (&[KeepsOldBlocks], "stale-state"),
    (&[NeverPutsBack], "order-dependent"),
    (&[MarksSquares], "order-dependent"),
    (&[KeepsFirstRoute], "order-dependent"),
    (&[Limit(6)], "limit-too-low"),
];

/// Programs that only resemble those, and must get no name.
pub const NAMELESS: [&[Mutation]; 18] = [
    // These change with the orientation, but the search is sound.
    &[ThreeDirections],
    &[SkipsFirstColumn],
    &[SwapsBounds],
    &[NoReverseUpwards],
    &[LeavesTheLoop],
    // This does spoil other branches, but in no way that a model has.
    &[PutsBackElsewhere],
    // This is right on a board alone, and wrong only because it looks beyond the edge.
    &[SeesOldSquares],
    // This prints a line too many, but not for `0 0`.
    &[PrintsItsTime],
    // Some model never wins either, or hardly.
    &[Prints(-1)],
    &[Prints(1)],
    &[Limit(1)],
    &[Limit(2)],
    &[RestsOnBlock, PassesGoal],
    // This prints 11, but not because it allows 11 throws.
    &[PrintsForNoRoute(11)],
    // This is right on a board alone, but keeps no state.
    &[OneBoardOnly],
    &[NeverPutsBack, ThrowsAtTouching],
    &[RowLength(16)],
    &[GivesUpAfter(20_000)],
];
