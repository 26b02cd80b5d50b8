//! Sifting edits on ever harder inputs, so that few are left to verify.

use std::time::Duration;

use curling::{Board, contest::MAX_BOARDS, format::Format};

use super::{
    Effort, Verdict,
    harness::{Attempt, Batch},
    verify,
};
use crate::{
    Error,
    locate::lower::Language,
    locate::{Inquiry, edits::Edit, syntax::Tree},
    suite::{
        boards::{answer, printed, size},
        effort::has_few_positions,
    },
};

/// Every copy answers this many boards, so they are few and quick.
const FIRST_BOARDS: usize = 24;
const MOST_POSITIONS: usize = 60;
/// The survivors of a batch meet the slow inputs this many at a time, as the first may be enough.
/// Java takes longer to start, so it takes more at once.
const HANDFUL: usize = 4;
const JAVA_HANDFUL: usize = 16;

struct Input {
    text: String,
    expected: Vec<String>,
    /// No search takes long over it.
    is_light: bool,
}

impl Input {
    fn new(inquiry: &Inquiry, boards: &[Board]) -> Self {
        let expected =
            boards.iter().map(|board| printed(answer(inquiry.problem, board)).to_string());
        let is_light = boards.iter().all(|board| has_few_positions(board, MOST_POSITIONS));
        Self { text: Format::Judge.to_text(boards), expected: expected.collect(), is_light }
    }

    /// For each board, whether its answer is wrong or missing.
    fn wrong(&self, attempt: &Attempt) -> Vec<bool> {
        let mut lines = attempt.output.lines().map(str::trim_end);
        self.expected.iter().map(|expected| lines.next() != Some(expected)).collect()
    }

    fn is_passed(&self, attempt: &Attempt) -> bool {
        let lines = attempt.output.trim_end().lines().map(str::trim_end);
        attempt.time.is_some() && !attempt.strayed && lines.eq(&self.expected)
    }
}

/// An edit that mends some of what is wrong.
pub struct Partial {
    pub edit: Edit,
    pub wrong_before: usize,
    pub wrong_after: usize,
    /// The boards that were right and now are not.
    pub spoiled: usize,
    pub is_followed: bool,
}

impl Partial {
    /// Mending one more board makes up for being a little less likely.
    pub fn rank(&self) -> i32 {
        (self.wrong_after + self.spoiled) as i32 + 2 * self.edit.cost
    }

    /// Many edits mend a few answers by accident, but hardly any mends three in four.
    pub fn is_convincing(&self) -> bool {
        self.spoiled == 0 && self.wrong_before >= 8 && self.wrong_after * 4 <= self.wrong_before
    }
}

/// The edits of one batch that are right on all the small boards.
pub struct Survivors<'a> {
    batch: Option<Batch<'a>>,
    /// Each with its copy in the batch, if it has one.
    edits: Vec<(Option<usize>, Edit)>,
}

pub struct Sifted<'a> {
    pub survivors: Survivors<'a>,
    pub partials: Vec<Partial>,
}

pub struct Sieve<'a> {
    pub inquiry: &'a Inquiry<'a>,
    pub effort: &'a Effort<'a>,
    failing: &'a [Board],
    /// A hundred small boards from the tests.
    pool: Vec<Board>,
}

impl<'a> Sieve<'a> {
    pub fn new(inquiry: &'a Inquiry, effort: &'a Effort, failing: &'a [Board]) -> Self {
        let is_light = |board: &&Board| has_few_positions(board, MOST_POSITIONS);
        let boards = inquiry.tests.iter().flat_map(|test| &test.boards).filter(is_light);
        // A board with no route, or one won at once, is answered rightly by many wrong programs.
        let is_telling = |(place, board): &(usize, &Board)| {
            size(board).0 <= 64 && (answer(inquiry.problem, board) > Some(1) || place % 8 == 0)
        };
        let boards: Vec<_> = boards.enumerate().filter(is_telling).map(|(_, it)| it).collect();
        let spread = boards.iter().step_by((boards.len() / MAX_BOARDS).max(1)).copied();
        let own =
            failing.iter().filter(|_| failing.len() < 8 && failing.iter().all(|it| is_light(&it)));
        let pool = own.chain(spread).take(MAX_BOARDS).cloned().collect();
        Self { inquiry, effort, failing, pool }
    }

    /// What a right program needs for a light input, with room to spare.
    fn light_limit(&self, original: &Attempt) -> Duration {
        let least = match self.inquiry.toolchain.language {
            Language::Java => 150,
            Language::Python => 40,
            _ => 8,
        };
        Duration::from_millis(least).max(original.time.unwrap_or_default() * 2)
    }

    pub fn sift(&self, tree: &Tree, edits: &[Edit]) -> Result<Sifted<'a>, Error> {
        let batch = Batch::build(self.inquiry, self.effort, tree, edits)?;
        let (mut kept, mut partials) = (Vec::new(), Vec::new());
        if let Some(batch) = &batch {
            (kept, partials) = self.sift_batch(batch, edits)?;
        }
        let is_alone = |edit| batch.is_none() || !super::harness::can_batch(tree, edit);
        let edits = (1..).zip(edits).filter_map(|(copy, edit)| match is_alone(edit) {
            true => Some((None, edit.clone())),
            false => kept.contains(&copy).then(|| (Some(copy), edit.clone())),
        });
        let edits = edits.collect();
        Ok(Sifted { survivors: Survivors { batch, edits }, partials })
    }

    fn sift_batch(
        &self,
        batch: &Batch,
        edits: &[Edit],
    ) -> Result<(Vec<usize>, Vec<Partial>), Error> {
        let (first, pool) = (self.first_input(), Input::new(self.inquiry, &self.pool));
        let copies: Vec<_> = (0..=edits.len()).collect();
        let original = batch.run(&[0], &pool.text, self.inquiry.time_limit / 20)?.remove(0);
        let limit = self.light_limit(&original);
        let attempts = batch.run(&copies, &first.text, limit)?;
        let count = |wrong: Vec<bool>| wrong.into_iter().filter(|&is_wrong| is_wrong).count();
        let wrong_at_first = count(first.wrong(&attempts[0]));
        let is_better = |&copy: &usize| {
            let attempt = &attempts[copy];
            first.is_passed(attempt)
                || attempt.time.is_some() && count(first.wrong(attempt)) < wrong_at_first
        };
        let hopeful: Vec<_> = copies[1..].iter().copied().filter(is_better).collect();

        let before = pool.wrong(&original);
        let (mut kept, mut partials) = (Vec::new(), Vec::new());
        for (&copy, attempt) in hopeful.iter().zip(batch.run(&hopeful, &pool.text, limit * 3)?) {
            let after = pool.wrong(&attempt);
            let spoiled = before.iter().zip(&after).filter(|&(&was, &is)| is && !was).count();
            let (wrong_before, wrong_after) = (count(before.clone()), count(after));
            if pool.is_passed(&attempt) {
                kept.push(copy);
            }
            if attempt.time.is_some() && wrong_after * 3 < wrong_before * 2 {
                let edit = edits[copy - 1].clone();
                partials.push(Partial {
                    edit,
                    wrong_before,
                    wrong_after,
                    spoiled,
                    is_followed: false,
                });
            }
        }
        Ok((kept, partials))
    }

    /// The failing boards lead the pool, and the rest of it is sampled evenly.
    fn first_input(&self) -> Input {
        let (head, tail) = self.pool.split_at(self.failing.len().min(8).min(self.pool.len()));
        let sample = tail.iter().step_by((tail.len() / FIRST_BOARDS).max(1));
        Input::new(self.inquiry, &Vec::from_iter(head.iter().chain(sample).cloned()))
    }

    /// The first survivor that is right in full. A test that one fails then sifts the others.
    pub fn first_that_works(
        &self,
        tree: &Tree,
        all: Vec<Survivors>,
    ) -> Result<Option<Edit>, Error> {
        let mut hurdles = vec![self.failing.to_vec()];
        for Survivors { batch, edits } in all {
            let size = if tree.is_java() { JAVA_HANDFUL } else { HANDFUL };
            for handful in edits.chunks(size) {
                let mut alive: Vec<_> = handful.iter().collect();
                let mut cleared = 0;
                while !alive.is_empty() && !self.effort.is_spent() {
                    if let (Some(batch), Some(boards)) = (&batch, hurdles.get(cleared)) {
                        self.keep_those_that_pass(batch, &mut alive, boards)?;
                        cleared += 1;
                        continue;
                    }
                    let (_, edit) = alive.remove(0);
                    match verify(self.inquiry, &edit.apply(&tree.text), &hurdles)? {
                        Verdict::Right => return Ok(Some(edit.clone())),
                        Verdict::Fails(boards) => {
                            hurdles.extend(Some(boards).filter(|new| !hurdles.contains(new)));
                        }
                        Verdict::DoesNotBuild | Verdict::Unclean => {}
                    }
                }
            }
        }
        Ok(None)
    }

    fn keep_those_that_pass(
        &self,
        batch: &Batch,
        alive: &mut Vec<&(Option<usize>, Edit)>,
        boards: &[Board],
    ) -> Result<(), Error> {
        let input = Input::new(self.inquiry, boards);
        let limit = self.inquiry.time_limit / if input.is_light { 20 } else { 5 };
        let copies: Vec<_> = alive.iter().filter_map(|(copy, _)| *copy).collect();
        let mut attempts = batch.run(&copies, &input.text, limit)?.into_iter();
        alive.retain(|(copy, _)| {
            copy.is_none() || attempts.next().is_some_and(|it| input.is_passed(&it))
        });
        Ok(())
    }
}
