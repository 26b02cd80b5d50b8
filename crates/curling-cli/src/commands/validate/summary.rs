//! What a set of valid files covers, and what it lets through.

use std::{
    cmp::Ordering::{Equal, Greater, Less},
    collections::HashSet,
    iter,
};

use curling::{
    Board, Solver,
    contest::{HEIGHTS, MAX_BOARDS, MAX_THROWS, WIDTHS},
};
use curling_judge::missed_mistakes;

use crate::plural::counted;

const BAR_WIDTH: usize = 40;

pub fn describe(files: &[Vec<Board>]) -> String {
    let boards: Vec<_> = files.iter().flatten().collect();
    // One throw past the limit, since those boards are what tests the limit.
    let mut solver = Solver::new(Some(MAX_THROWS + 1));
    let answers: Vec<_> = boards.iter().map(|board| solver.fewest_throws(board).solved()).collect();
    let distinct = boards.iter().collect::<HashSet<_>>().len();
    let total = format!(
        "{} ({distinct} distinct) in {}\n",
        counted(boards.len(), "board"),
        counted(files.len(), "file")
    );
    [total, sizes(&boards), spread(&answers), limits(files, &answers), mistakes(files)].join("\n")
}

fn sizes(boards: &[&Board]) -> String {
    let longer = |board: &Board| board.width().max(board.height());
    let bands = [2..=5, 6..=10, 11..=15, 16..=19, 20..=20].map(|band| {
        let label = if band.start() == band.end() {
            band.end().to_string()
        } else {
            format!("{} to {}", band.start(), band.end())
        };
        (label, boards.iter().filter(|board| band.contains(&longer(board))).count())
    });
    let shapes = [("wide", Greater), ("square", Equal), ("tall", Less)].map(|(label, shape)| {
        let count =
            boards.iter().filter(|board| board.width().cmp(&board.height()) == shape).count();
        (label.to_owned(), count)
    });
    chart("Sizes, by the longer side", &bands) + "\n" + &chart("Shapes", &shapes)
}

fn spread(answers: &[Option<usize>]) -> String {
    let count = |wanted| answers.iter().filter(|&&answer| answer == wanted).count();
    let mut rows: Vec<_> =
        (1..=MAX_THROWS).map(|throws| (throws.to_string(), count(Some(throws)))).collect();
    rows.push(("-1".to_owned(), count(None) + count(Some(MAX_THROWS + 1))));
    chart("Answers", &rows)
}

fn chart(title: &str, rows: &[(String, usize)]) -> String {
    let most = rows.iter().map(|row| row.1).max().unwrap_or(0).max(1);
    let lines = rows.iter().map(|(label, count)| {
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(most));
        format!("{label:>10} {count:5}  {bar}").trim_end().to_owned() + "\n"
    });
    iter::once(format!("{title}\n")).chain(lines).collect()
}

fn limits(files: &[Vec<Board>], answers: &[Option<usize>]) -> String {
    let sizes = || files.iter().flatten().map(|board| (board.width(), board.height()));
    let largest = (*WIDTHS.end(), *HEIGHTS.end());
    let mut limits = Vec::new();
    for &width in [WIDTHS.start(), WIDTHS.end()] {
        limits.push((format!("width {width}"), sizes().any(|size| size.0 == width)));
    }
    for &height in [HEIGHTS.start(), HEIGHTS.end()] {
        limits.push((format!("height {height}"), sizes().any(|size| size.1 == height)));
    }
    limits.push((format!("{} x {}", largest.0, largest.1), sizes().any(|size| size == largest)));
    limits.push((
        format!("{MAX_BOARDS} boards in a file"),
        files.iter().any(|file| file.len() == MAX_BOARDS),
    ));
    for throws in [MAX_THROWS, MAX_THROWS + 1] {
        limits.push((
            format!("a shortest route of {throws} throws"),
            answers.contains(&Some(throws)),
        ));
    }
    let lines = limits
        .iter()
        .map(|(limit, reached)| format!("{:>5}  {limit}\n", if *reached { "yes" } else { "NO" }));
    iter::once("Limits reached\n".to_owned()).chain(lines).collect()
}

fn mistakes(files: &[Vec<Board>]) -> String {
    let missed = missed_mistakes(files);
    if missed.is_empty() {
        return "Every known mistake is caught.\n".to_owned();
    }
    let lines = missed.iter().map(|mistake| format!("  {mistake}\n"));
    iter::once("Known mistakes that are not caught, in at least one form\n".to_owned())
        .chain(lines)
        .collect()
}
