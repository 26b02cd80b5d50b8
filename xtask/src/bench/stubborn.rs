//! Boards at the edge of what can be decided, with no limit on throws and a time-out for each.

use std::{fs, path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{
    boards,
    families::{Family, Maker},
    program::{Program, duration, peer_columns, ratio},
    scratch,
};

const SEED: u64 = 1;
const BOARDS_A_FAMILY: usize = 2500;
/// The exit status after a time-out.
const GAVE_UP: i32 = 3;

/// One row of the table.
struct Set {
    name: String,
    boards: String,
    /// For each board, `-1`, a number of throws, or `LOW..HIGH`. Empty if they are not known.
    answers: Vec<String>,
    timeout: &'static str,
}

/// `older` is another build of `curling`, for more columns. A board that times out counts for the
/// time that it took.
pub fn run(curling: &Program, older: Option<&Program>) -> Result<()> {
    let programs = Vec::from_iter([curling].into_iter().chain(older));
    let [heading, rule] = peer_columns(older.is_some());
    println!("| Boards | Time-out | `curling` |{heading}\n|---|---|---|{rule}");
    for set in sets()? {
        let input = scratch("stubborn.txt");
        fs::write(&input, &set.boards)?;
        let mut answers = set.answers.clone();
        print!("| {} | {} s |", set.name, set.timeout);
        let mut times = Vec::new();
        for program in &programs {
            let (seconds, results) = solve(program, &input, set.timeout)?;
            let is_complete = results.len() == set.boards.matches('G').count();
            ensure!(is_complete, "{}: a board was not answered", set.name);
            for (result, answer) in results.iter().zip(&answers) {
                ensure!(result.agrees_with(answer)?, "{}: {result:?} against {answer}", set.name);
            }
            print!(" {} |", summary(seconds, &results));
            times.push(seconds);
            // Where no answers are listed, the two builds check each other.
            if answers.is_empty() {
                answers.extend(results.iter().map(Bounds::text));
            }
        }
        if let [ours, other] = times[..] {
            print!(" {} |", ratio(other, ours));
        }
        println!();
    }
    Ok(())
}

fn sets() -> Result<Vec<Set>> {
    let text = fs::read_to_string(boards("stubborn.txt"))?;
    let answers = fs::read_to_string(boards("stubborn.ans"))?;
    let listed = Vec::from_iter(text.split("\n\n").zip(answers.lines()));
    let stubborn = |name: &str, is_open: bool, timeout| {
        let chosen = listed.iter().filter(|(_, answer)| answer.contains("..") == is_open);
        let (boards, answers): (Vec<_>, _) = chosen.map(|&(board, it)| (board, it.into())).unzip();
        Set { name: format!("`stubborn`, {name}"), boards: boards.join("\n\n"), answers, timeout }
    };
    let mut sets = vec![stubborn("with answers", false, "60"), stubborn("open", true, "15")];
    let made = |name, boards, timeout| Set { name, boards, answers: Vec::new(), timeout };
    for name in ["no-route", "open"] {
        sets.push(made(
            format!("`{name}`"),
            fs::read_to_string(boards(&format!("{name}.txt")))?,
            "6",
        ));
    }
    let mut maker = Maker::new(SEED);
    let large = (30..=60).step_by(6).map(|percent| maker.corner_to_corner(256, percent));
    sets.push(made("256 x 256, corner to corner, 30-60% blocks".into(), large.collect(), "10"));
    for family in Family::ALL {
        let boards = (0..BOARDS_A_FAMILY).map(|_| maker.patterned(family)).collect();
        sets.push(made(format!("{}, side 12-20", family.name()), boards, "5"));
    }
    Ok(sets)
}

/// What a run says of one board. "No route" is a lower bound of `usize::MAX`.
#[derive(Debug)]
struct Bounds {
    lower: usize,
    upper: usize,
}

impl Bounds {
    fn of(line: &str) -> Result<Self> {
        let object: Value = serde_json::from_str(line)?;
        let number = |name: &str| object[name].as_u64().map(|number| number as usize);
        let either = |name| number("throws").or(number(name)).unwrap_or(usize::MAX);
        Ok(Self { lower: either("lower_bound"), upper: either("upper_bound") })
    }

    fn text(&self) -> String {
        match (self.lower, self.upper) {
            (usize::MAX, _) => "-1".into(),
            (lower, usize::MAX) => format!("{lower}.."),
            (lower, upper) => format!("{lower}..{upper}"),
        }
    }

    fn agrees_with(&self, answer: &str) -> Result<bool> {
        let (low, high) = answer.split_once("..").unwrap_or((answer, answer));
        let number =
            |text: &str| if matches!(text, "" | "-1") { Ok(usize::MAX) } else { text.parse() };
        Ok(self.lower <= number(high)? && number(low)? <= self.upper)
    }
}

fn solve(curling: &Program, input: &Path, timeout: &str) -> Result<(f64, Vec<Bounds>)> {
    let options = ["--json", "--max-throws", "none", "--threads", "1", "--timeout", timeout];
    let began = Instant::now();
    let output =
        curling.with(options).command().arg(input).output().context("cannot run curling")?;
    let seconds = began.elapsed().as_secs_f64();
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(matches!(output.status.code(), Some(0 | GAVE_UP)), "curling failed: {errors}");
    Ok((seconds, String::from_utf8(output.stdout)?.lines().map(Bounds::of).collect::<Result<_>>()?))
}

fn summary(seconds: f64, results: &[Bounds]) -> String {
    let open = Vec::from_iter(results.iter().filter(|it| it.lower < it.upper).map(Bounds::text));
    let (decided, all) = (results.len() - open.len(), results.len());
    let left = if open.is_empty() { String::new() } else { format!("; left: {}", open.join(", ")) };
    format!("{}, {decided} of {all} decided{left}", duration(seconds))
}
