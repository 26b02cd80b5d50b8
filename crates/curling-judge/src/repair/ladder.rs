//! The inputs that edited copies are scored on, from the simplest up.
//!
//! Each rung asks for one more thing than the last, and overlooks what later rungs ask for, so that
//! no fault hides another: first one tiny board, then the limit on throws, the largest size,
//! several boards in a row, and last the `0 0` and the exit status.

use std::collections::BTreeSet;

use curling::{Board, Step, Throw, contest::Problem};
use itertools::{Itertools, chain, izip};

use super::batch::Batch;
use crate::{
    Error,
    diagnosis::failure,
    suite::{
        boards::{all_ways_up, answer, corridor, grid, in_corners, printed, size},
        dice::Dice,
        effort::{has_few_positions, positions, walk},
        probes,
    },
    trace::{Ending, Input, Record},
};

/// How many tiny boards there are with no route, with one throw, with two, and so on.
const TINY_BOARDS: [usize; 6] = [16, 12, 22, 22, 16, 10];
const MOST_POSITIONS: usize = 24;
/// A heavier input is left to the ordinary build.
const HEAVIEST: usize = 30_000;

/// How well a copy did on one exercise. The numbers are its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    NoAnswer = 0,
    Wrong = 1,
    /// Right, though it used an index outside an array.
    Lucky = 7,
    Right = 8,
}

impl Grade {
    pub fn passes(self) -> bool {
        self >= Self::Lucky
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Tiny,
    Limit,
    Large,
    Sequence,
    Ending,
    /// An input that the program, or an edited copy, has really failed.
    Counterexample,
}

pub struct Exercise {
    pub rung: Rung,
    pub boards: Vec<Board>,
    pub expected: Vec<i64>,
    pub input: Input,
    /// A plain search's work: its positions, each counted more on a larger board.
    effort: u64,
}

impl Exercise {
    fn new(problem: Problem, rung: Rung, boards: Vec<Board>) -> Option<Self> {
        let effort = |board: &Board| {
            Some(positions(board, problem.max_throws, HEAVIEST)? * (25 + size(board).0) / 25)
        };
        let effort = boards.iter().map(effort).sum::<Option<usize>>()? as u64;
        let expected = boards.iter().map(|board| printed(answer(problem, board))).collect();
        Some(Self { rung, input: Input::new(&boards)?, boards, expected, effort })
    }

    pub fn grade(&self, record: &Record) -> Grade {
        let mut lines = failure::lines(&record.output).map(failure::number);
        let answers = Vec::from_iter(lines.by_ref().take(self.expected.len()).flatten());
        let ends_well = record.ending == Ending::Finished && lines.next().is_none();
        match answers == self.expected && (ends_well || self.rung < Rung::Ending) {
            true if record.has_strayed => Grade::Lucky,
            true => Grade::Right,
            false if answers.is_empty() => Grade::NoAnswer,
            false => Grade::Wrong,
        }
    }

    /// A broken program often says -1 or 1 by luck. A true edit may uncover state that is
    /// kept between boards, so a spoiled sequence must not count for much against it.
    pub fn weight(&self) -> i64 {
        match (self.rung, self.expected[0]) {
            (Rung::Sequence, _) => 1,
            (Rung::Tiny | Rung::Limit, ..=1) => 2,
            (Rung::Ending, _) => 8,
            _ => 4,
        }
    }

    pub fn is_heavy(&self) -> bool {
        self.effort > 1000
    }
}

pub struct Ladder {
    problem: Problem,
    pub exercises: Vec<Exercise>,
    /// The steps that this program takes for one position.
    pace: u64,
    longest_run: u64,
}

impl Ladder {
    pub fn new(problem: Problem, failing: &[Board]) -> Self {
        let tiny = tiny_boards(problem);
        let corridors =
            (problem.max_throws - 1..=problem.max_throws + 2).map(|it| corridor(problem, it));
        let limit = corridors.flat_map(|it| all_ways_up(problem, &it).into_iter().step_by(3));
        let largest = (problem.max_width, problem.max_height);
        let large = ["SG", "S.#\n.G."].into_iter().flat_map(|it| in_corners(&grid(it), largest));
        let endings = ["SG\n..", "S#\n#G", "S..\n...\nG.."].map(grid);

        let alone = |rung| move |board| Exercise::new(problem, rung, vec![board]);
        let exercises = chain!(
            tiny.iter().cloned().map(alone(Rung::Tiny)),
            limit.map(alone(Rung::Limit)),
            large.map(alone(Rung::Large)),
            sequences(problem, &tiny).map(|boards| Exercise::new(problem, Rung::Sequence, boards)),
            endings.map(alone(Rung::Ending)),
        );
        let exercises = exercises.flatten().collect();
        let mut ladder = Self { problem, exercises, pace: 0, longest_run: u64::MAX };
        ladder.add(failing);
        ladder
    }

    pub fn add(&mut self, boards: &[Board]) {
        self.exercises.extend(Exercise::new(self.problem, Rung::Counterexample, boards.to_vec()));
        self.limit_steps();
    }

    /// Measures the program's pace. Many edits make an endless loop, so each exercise allows only
    /// a few times the steps that this program should need.
    pub fn fit_to(&mut self, batch: &Batch) -> Result<(), Error> {
        let sample = self.exercises.iter().filter(|it| it.rung == Rung::Tiny).step_by(12);
        let inputs = sample
            .clone()
            .map(|it| Input { most_steps: 100_000, ..it.input.clone() })
            .collect_vec();
        let records = batch.run(&[Vec::new()], &inputs)?.concat();
        let finished =
            sample.zip(records).filter(|(_, record)| record.ending != Ending::OutOfSteps);
        let paces = finished.map(|(it, record)| record.steps / it.effort).sorted().collect_vec();
        // A fault can make the search explode on some boards, so the quicker ones set the pace.
        self.pace = paces.get(paces.len() / 4).copied().unwrap_or(0).max(80);
        self.longest_run = batch.budget.longest_run();
        self.limit_steps();
        Ok(())
    }

    fn limit_steps(&mut self) {
        let is_affordable = |it: &Exercise| it.effort * self.pace / 4 <= self.longest_run;
        self.exercises.retain(|it| it.rung != Rung::Counterexample || is_affordable(it));
        for exercise in &mut self.exercises {
            let squares: usize = exercise.boards.iter().map(|board| size(board).0).sum();
            let steps = 5 * self.pace * (exercise.effort + 4) + 15 * squares as u64;
            exercise.input.most_steps = steps.min(self.longest_run);
        }
    }
}

/// Those with the fewest throws come first.
fn tiny_boards(problem: Problem) -> Vec<Board> {
    let (mut dice, mut wanted, mut boards) = (Dice::new(problem, 0), TINY_BOARDS, Vec::new());
    for board in dice.boards(1..=5).filter(|board| has_few_positions(board, MOST_POSITIONS)) {
        let kind = answer(problem, &board).unwrap_or(0).min(wanted.len() - 1);
        // A stone that cannot move at all teaches little.
        let is_dull = kind == 0 && has_few_positions(&board, 1) && !wanted[0].is_multiple_of(4);
        if wanted[kind] > 0 && !is_dull && !boards.contains(&board) {
            wanted[kind] -= 1;
            boards.push(board);
        } else if wanted == [0; 6] {
            break;
        }
    }
    let is_light = |board: &Board| has_few_positions(board, 2 * MOST_POSITIONS);
    boards.extend(probes::search_traps(&mut dice).into_iter().filter(is_light).take(24));
    // Only a board with routes of several lengths shows whether the shortest is kept.
    let has_choice = |board: &Board| {
        let mut lengths = BTreeSet::new();
        let note = |step: Step, nth| lengths.extend((step.throw == Throw::Goal).then_some(nth));
        walk(board, problem.max_throws, MOST_POSITIONS, note).is_some() && lengths.len() > 1
    };
    boards.extend(dice.boards(3..=5).filter(has_choice).take(16));
    // A block that is put back wrongly matters only where several routes cross.
    let is_tangled = |it: &Board| {
        !has_few_positions(it, MOST_POSITIONS / 2) && is_light(it) && answer(problem, it) > Some(3)
    };
    boards.extend(dice.boards(4..=6).filter(is_tangled).take(20));
    boards.sort_by_cached_key(|board| (answer(problem, board).unwrap_or(2), size(board)));
    boards
}

/// Runs of tiny boards that show what one leaves behind for the next.
fn sequences(problem: Problem, tiny: &[Board]) -> impl Iterator<Item = Vec<Board>> {
    let needing =
        move |throws| tiny.iter().filter(move |it| answer(problem, it) == throws).cloned();
    let rising = izip!(needing(Some(1)), needing(Some(3)).rev(), needing(None)).take(4);
    let shrinking = izip!(needing(Some(4)).rev(), needing(None), needing(Some(2))).take(6);
    let twice = izip!(needing(Some(2)).rev(), needing(Some(2)).rev(), needing(Some(3))).take(4);
    // A search that ends early leaves the most behind on a board with many positions.
    let early = chain(needing(Some(2)), needing(Some(3)));
    let busy = early.sorted_by_key(|board| positions(board, problem.max_throws, HEAVIEST)).rev();
    let threes = chain!(rising, shrinking, twice).map(|(a, b, c)| vec![a, b, c]);
    threes.chain(busy.zip(needing(None)).take(8).map(|(a, b)| vec![a, b]))
}
