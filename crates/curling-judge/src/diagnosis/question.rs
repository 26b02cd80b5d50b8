//! What a program is asked, and what it replies.

use curling::{
    Board,
    contest::Problem,
    format::{Format, Reader},
};

use crate::suite::boards::{answer, corridor, printed};

/// The answers to the boards after `0 0`. No loop prints these by accident.
const LATER_ANSWERS: [i64; 3] = [5, 2, 4];

/// How the boards are written. Two forms break the format on purpose, to show how a program reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// Each board's height comes before its width.
    HeightFirst,
    /// More boards follow `0 0`. A program that stops there never sees them.
    PastTheEnd,
}

/// The input of one run.
#[derive(Clone, Debug)]
pub struct Question {
    pub form: Form,
    pub boards: Vec<Board>,
}

impl Question {
    pub fn plain(boards: &[Board]) -> Self {
        Self { form: Form::Plain, boards: boards.to_vec() }
    }

    pub fn input(&self, problem: Problem) -> String {
        let text = Format::Judge.to_text(&self.boards);
        match self.form {
            Form::Plain => text,
            Form::HeightFirst => with_sides_exchanged(&text, 1),
            Form::PastTheEnd => {
                let later = LATER_ANSWERS.map(|throws| corridor(problem, throws as usize));
                text + &Format::Judge.to_text(later)
            }
        }
    }

    /// The question that has this [`input`](Self::input).
    pub fn of_input(problem: Problem, input: &str) -> Option<Self> {
        let exchanged = with_sides_exchanged(input, 0);
        let forms =
            [(Form::Plain, input), (Form::PastTheEnd, input), (Form::HeightFirst, &exchanged)];
        forms.into_iter().find_map(|(form, text)| {
            let boards: Vec<_> = Reader::new(text.as_bytes()).map_while(Result::ok).collect();
            let is_fair = !boards.is_empty() && boards.iter().all(|board| problem.allows(board));
            Some(Self { form, boards }).filter(|it| is_fair && it.input(problem) == input)
        })
    }

    pub fn expected(&self, problem: Problem) -> Vec<i64> {
        self.boards.iter().map(|board| printed(answer(problem, board))).collect()
    }
}

/// Exchanges the two numbers that begin each board. The height is now at index `height_at`.
fn with_sides_exchanged(text: &str, height_at: usize) -> String {
    let (mut lines, mut exchanged) = (text.split_inclusive('\n'), String::new());
    while let Some((one, other)) = lines.next().and_then(|line| line.trim_end().split_once(' ')) {
        exchanged += &format!("{other} {one}\n");
        exchanged.extend(lines.by_ref().take([one, other][height_at].parse().unwrap_or(0)));
    }
    exchanged
}

/// The numbers that a program printed for a question.
#[derive(Clone, Debug)]
pub struct Reply {
    pub problem: Problem,
    pub question: Question,
    pub expected: Vec<i64>,
    pub numbers: Vec<i64>,
    /// The run did not end well, whatever it printed.
    pub ended_badly: bool,
}

impl Reply {
    pub fn is_right(&self) -> bool {
        self.numbers == self.expected && !self.ended_badly
    }

    /// A number for each board, if the lines can be matched with the boards.
    pub fn answers(&self) -> Option<&[i64]> {
        let (answers, extra) = self.numbers.split_at_checked(self.expected.len())?;
        let agreeing = |numbers: &[i64]| count_agreeing(numbers, &self.expected);
        let is_matched = match extra {
            [] => true,
            // What a search makes of `0 0` looks like an answer.
            [first, ..] if !(-1..=self.problem.max_throws as i64 + 1).contains(first) => false,
            // The line too many might also be the first.
            [_] => agreeing(answers) >= agreeing(&self.numbers[1..]),
            _ => answers == self.expected,
        };
        is_matched.then_some(answers)
    }

    /// The numbers after the last board's.
    pub fn extra(&self) -> &[i64] {
        self.numbers.get(self.expected.len()..).unwrap_or_default()
    }

    /// Whether it answered `0 0`, and then the boards that [`Form::PastTheEnd`] puts after it.
    pub fn goes_past_the_end(&self) -> bool {
        self.extra().get(1..).is_some_and(|later| later.starts_with(&LATER_ANSWERS))
    }

    pub fn first_wrong(&self) -> Option<usize> {
        self.wrong_places()?.first().copied()
    }

    /// The places of the wrong answers, if the lines can be matched with the boards.
    pub fn wrong_places(&self) -> Option<Vec<usize>> {
        let answers = self.answers()?;
        Some((0..answers.len()).filter(|&at| answers[at] != self.expected[at]).collect())
    }
}

/// The number of places at which two lists hold the same.
pub fn count_agreeing(one: &[i64], other: &[i64]) -> usize {
    one.iter().zip(other).filter(|(one, other)| one == other).count()
}
