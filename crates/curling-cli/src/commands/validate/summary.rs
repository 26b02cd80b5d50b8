//! What a set of valid files covers, and what it lets through.

use std::{
    cmp::Ordering::{Equal, Greater, Less},
    collections::HashSet,
    iter,
};

use curling::{
    Board, Message, Solver,
    contest::{MAX_BOARDS, Problem},
};
use curling_judge::missed_mistakes_for;
use unicode_width::UnicodeWidthStr;

use crate::language::words;

const BAR_WIDTH: usize = 40;

pub fn describe(problem: Problem, files: &[Vec<Board>]) -> String {
    let boards: Vec<_> = files.iter().flatten().collect();
    // One throw past the limit, since those boards are what tests the limit.
    let mut solver = Solver::new(Some(problem.max_throws + 1));
    let answers: Vec<_> = boards.iter().map(|board| solver.fewest_throws(board).solved()).collect();
    let total = Message::new("validate-total")
        .with("boards", boards.len())
        .with("distinct", boards.iter().collect::<HashSet<_>>().len())
        .with("files", files.len());
    [
        words(&total) + "\n",
        sizes(problem, &boards),
        shapes(&boards),
        spread(problem, &answers),
        limits(problem, files, &answers),
        mistakes(problem, files),
    ]
    .join("\n")
}

/// In four bands, with the greatest size in a fifth of its own.
fn sizes(problem: Problem, boards: &[&Board]) -> String {
    let (least, greatest) = (*problem.widths().start(), problem.max_width.max(problem.max_height));
    let step = greatest.div_ceil(4);
    let band =
        |index: usize| (index * step + 1).max(least)..=((index + 1) * step).min(greatest - 1);
    let bands = (0..4).map(band).chain([greatest..=greatest]).filter(|band| !band.is_empty());
    let rows = bands.map(|band| {
        let label = match (*band.start(), *band.end()) {
            (from, to) if from == to => to.to_string(),
            (from, to) => words(&Message::new("validate-band").with("from", from).with("to", to)),
        };
        let longer_sides = boards.iter().map(|board| board.width().max(board.height()));
        (label, longer_sides.filter(|side| band.contains(side)).count())
    });
    chart("validate-sizes", &rows.collect::<Vec<_>>())
}

fn shapes(boards: &[&Board]) -> String {
    let shapes = [("validate-wide", Greater), ("validate-square", Equal), ("validate-tall", Less)];
    let rows = shapes.map(|(id, shape)| {
        let of_shape = boards.iter().filter(|board| board.width().cmp(&board.height()) == shape);
        (words(&Message::new(id)), of_shape.count())
    });
    chart("validate-shapes", &rows)
}

fn spread(Problem { max_throws, .. }: Problem, answers: &[Option<usize>]) -> String {
    let count = |wanted| answers.iter().filter(|&&answer| answer == wanted).count();
    let mut rows: Vec<_> =
        (1..=max_throws).map(|throws| (throws.to_string(), count(Some(throws)))).collect();
    rows.push(("-1".to_owned(), count(None) + count(Some(max_throws + 1))));
    chart("validate-answers", &rows)
}

fn limits(problem: Problem, files: &[Vec<Board>], answers: &[Option<usize>]) -> String {
    let Problem { max_throws, max_width, max_height, .. } = problem;
    let sizes = || files.iter().flatten().map(|board| (board.width(), board.height()));
    let named = |id, gap, value: usize| words(&Message::new(id).with(gap, value));
    let mut limits = Vec::new();
    for width in [*problem.widths().start(), max_width] {
        limits.push((named("validate-width", "width", width), sizes().any(|size| size.0 == width)));
    }
    for height in [*problem.heights().start(), max_height] {
        let reached = sizes().any(|size| size.1 == height);
        limits.push((named("validate-height", "height", height), reached));
    }
    let has_largest = sizes().any(|size| size == (max_width, max_height));
    limits.push((format!("{max_width} x {max_height}"), has_largest));
    let has_full_file = files.iter().any(|file| file.len() == MAX_BOARDS);
    limits.push((named("validate-full-file", "boards", MAX_BOARDS), has_full_file));
    for throws in [max_throws, max_throws + 1] {
        limits
            .push((named("validate-route-of", "throws", throws), answers.contains(&Some(throws))));
    }
    let [yes, no] = ["validate-reached", "validate-not-reached"].map(|id| words(&Message::new(id)));
    let column = 2 + yes.width().max(no.width());
    let lines = limits.iter().map(|(limit, reached)| {
        format!("{}  {limit}", right_aligned(if *reached { &yes } else { &no }, column))
    });
    section("validate-limits", lines)
}

fn mistakes(problem: Problem, files: &[Vec<Board>]) -> String {
    let missed = missed_mistakes_for(problem, files);
    let title = if missed.is_empty() { "validate-all-caught" } else { "validate-not-caught" };
    section(title, missed.iter().map(|mistake| format!("  {mistake}")))
}

fn chart(title: &'static str, rows: &[(String, usize)]) -> String {
    let most = rows.iter().map(|row| row.1).max().unwrap_or(0).max(1);
    let lines = rows.iter().map(|(label, count)| {
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(most));
        format!("{} {count:5}  {bar}", right_aligned(label, 10)).trim_end().to_owned()
    });
    section(title, lines)
}

fn section(title: &'static str, lines: impl Iterator<Item = String>) -> String {
    iter::once(words(&Message::new(title))).chain(lines).map(|line| line + "\n").collect()
}

/// `format!` pads by characters, but a Chinese or Japanese one takes two columns.
fn right_aligned(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width())) + text
}
