//! The inputs that edited copies are scored on, from the simplest up.
//!
//! Each rung asks for one more thing than the last, and overlooks what later rungs ask for, so that
//! no fault hides another: first one tiny board, then the limit on throws, the largest size,
//! several boards in a row, and last the `0 0` and the exit status.

use std::collections::BTreeSet;

use curling::{Board, Throw, contest::Problem};

use super::batch::Batch;
use crate::{
    Error,
    diagnosis::failure,
    suite::{
        boards::{answer, corridor, grid, in_corners, orientations, printed, size},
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

    pub fn grade(&self, outcome: &Record) -> Grade {
        let mut lines = failure::lines(&outcome.output).map(failure::number);
        let answers = Vec::from_iter(lines.by_ref().take(self.expected.len()).flatten());
        let ends_well = outcome.ending == Ending::Finished && lines.next().is_none();
        match answers == self.expected && (ends_well || self.rung < Rung::Ending) {
            true if outcome.has_strayed => Grade::Lucky,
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
        let mut dice = Dice::new(problem, 0);
        let mut tiny = tiny_boards(&mut dice);
        tiny.extend(
            probes::search_traps(&mut dice)
                .into_iter()
                .filter(|it| has_few_positions(it, 2 * MOST_POSITIONS))
                .take(24),
        );
        // Only a board with routes of several lengths shows whether the shortest is kept.
        let has_choice = |board: &Board| {
            let mut lengths = BTreeSet::new();
            let count = walk(board, problem.max_throws, MOST_POSITIONS, |step, nth| {
                lengths.extend((step.throw == Throw::Goal).then_some(nth))
            });
            count.is_some() && lengths.len() > 1
        };
        tiny.extend(dice.boards(3..=5).filter(has_choice).take(16));
        // A block that is put back wrongly matters only where several routes cross.
        let is_tangled = |board: &Board| {
            !has_few_positions(board, MOST_POSITIONS / 2)
                && has_few_positions(board, 2 * MOST_POSITIONS)
                && answer(problem, board) > Some(3)
        };
        tiny.extend(dice.boards(4..=6).filter(is_tangled).take(20));
        tiny.sort_by_key(|board| (answer(problem, board).unwrap_or(2), size(board)));
        let throws =
            |wanted| tiny.iter().filter(move |board| answer(problem, board) == wanted).cloned();

        let corridors = (problem.max_throws - 1..=problem.max_throws + 2)
            .map(|throws| corridor(problem, throws));
        let corridors = corridors
            .map(|board| in_corners(&board, (board.width(), board.height().max(2)))[0].clone());
        let limit =
            corridors.flat_map(|board| orientations(problem, &board).into_iter().step_by(3));
        let largest = (problem.max_width, problem.max_height);
        let large = [grid("SG"), grid("S.#\n.G.")]
            .into_iter()
            .flat_map(|board| in_corners(&board, largest));
        // A short route, then a longer one or none; and a large board, then a smaller.
        let rows = throws(Some(1))
            .zip(throws(Some(3)).rev())
            .zip(throws(None))
            .map(|((a, b), c)| vec![a, b, c])
            .take(4);
        let shrinking = throws(Some(4))
            .rev()
            .zip(throws(None))
            .zip(throws(Some(2)))
            .map(|((a, b), c)| vec![a, b, c])
            .take(6);
        let twice =
            throws(Some(2)).rev().zip(throws(Some(3))).map(|(a, b)| vec![a.clone(), a, b]).take(4);
        // A search that ends early leaves the most behind on a board with many positions.
        let mut busy = Vec::from_iter(
            tiny.iter().filter(|board| matches!(answer(problem, board), Some(2 | 3))).cloned(),
        );
        busy.sort_by_key(|board| positions(board, problem.max_throws, HEAVIEST));
        let busy = busy.into_iter().rev().zip(throws(None)).map(|(a, b)| vec![a, b]).take(8);
        let endings = [vec![grid("SG\n..")], vec![grid("S#\n#G")], vec![grid("S..\n...\nG..")]];

        let single = |rung| move |board| (rung, vec![board]);
        let inputs = (tiny.iter().cloned().map(single(Rung::Tiny)))
            .chain(limit.map(single(Rung::Limit)))
            .chain(large.map(single(Rung::Large)))
            .chain(
                rows.chain(shrinking)
                    .chain(twice)
                    .chain(busy)
                    .map(|boards| (Rung::Sequence, boards)),
            )
            .chain(endings.map(|boards| (Rung::Ending, boards)));
        let exercises = inputs.filter_map(|(rung, boards)| Exercise::new(problem, rung, boards));
        let mut ladder =
            Self { problem, exercises: exercises.collect(), pace: 0, longest_run: u64::MAX };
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
        let sample =
            Vec::from_iter(self.exercises.iter().filter(|it| it.rung == Rung::Tiny).step_by(12));
        let inputs = Vec::from_iter(
            sample.iter().map(|it| Input { most_steps: 100_000, ..it.input.clone() }),
        );
        let outcomes = batch.run(&[Vec::new()], &Vec::from_iter(&inputs))?.remove(0);
        let finished =
            sample.iter().zip(outcomes).filter(|(_, it)| it.ending != Ending::OutOfSteps);
        let mut paces = Vec::from_iter(finished.map(|(exercise, it)| it.steps / exercise.effort));
        // A fault can make the search explode on some boards, so the quicker ones set the pace.
        paces.sort_unstable();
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

fn tiny_boards(dice: &mut Dice) -> Vec<Board> {
    let problem = dice.problem;
    let mut wanted = TINY_BOARDS;
    let mut boards = Vec::new();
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
    boards
}
