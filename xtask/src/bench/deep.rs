//! Boards with no limit on throws: whole sets, and samples against the planner Fast Downward.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};

use super::{
    boards, mixed,
    program::{Program, duration, peer_columns, race, ratio},
    root, scratch,
};

const SETS: [&str; 5] = ["deep-40", "deep-60", "deep-100", "tight", "sparse"];
const UNLIMITED: [&str; 4] = ["--max-throws", "none", "--threads", "1"];
const SEEDS: u64 = 100;
/// The planner gets this many boards from the start of each set, and this long for each.
const SAMPLE: usize = 3;
const PLANNER_SECONDS: &str = "60";

/// `older` is another build of `curling`, for more columns.
pub fn whole_sets(curling: &Program, older: Option<&Program>) -> Result<()> {
    let (curling, older) = (curling.with(UNLIMITED), older.map(|older| older.with(UNLIMITED)));
    let [heads, rules] = peer_columns(older.is_some());
    println!("| Set | Boards | `curling` |{heads}\n|---|---|---|{rules}");
    let programs = Vec::from_iter([&curling].into_iter().chain(&older));
    let row = |name: &str, input: &Path, answers: &str, rounds: usize| -> Result<()> {
        let answers = fs::read_to_string(boards(answers))?;
        let times = race(&programs, input, &answers, rounds)?;
        print!("| {name} | {} | {} |", answers.lines().count(), duration(times[0]));
        for &other in &times[1..] {
            print!(" {} | {} |", duration(other), ratio(other, times[0]));
        }
        println!();
        Ok(())
    };
    for set in SETS {
        row(&format!("`{set}`"), &boards(&format!("{set}.in")), &format!("{set}.ans"), 7)?;
    }
    row("`mixed`, seed 2", &mixed(2, 1000)?, "mixed-2-1000.unlimited.ans", 7)?;
    // A board that is not decided ends the run with an error.
    let time = |seed| Ok(curling.with(["--timeout", "120"]).run(&mixed(seed, 1000)?)?.0);
    let mut times = (1..=SEEDS).map(time).collect::<Result<Vec<f64>>>()?;
    times.sort_by(f64::total_cmp);
    let [median, nine_in_ten, slowest] =
        [50, 90, 100].map(|percent| duration(times[(times.len() - 1) * percent / 100]));
    let no_peer = if older.is_some() { " | |" } else { "" };
    println!(
        "| `mixed`, seeds 1-{SEEDS} | 1000 each | median {median}, nine in ten within {nine_in_ten}, slowest {slowest} |{no_peer}"
    );
    Ok(())
}

pub fn against_planner(curling: &Program) -> Result<()> {
    let curling = curling.with(UNLIMITED);
    let planner = Program::new("python3")
        .with([root().join("xtask/peers/planner.py")])
        .with([PLANNER_SECONDS]);
    println!(
        "| First {SAMPLE} boards of | `curling` | Fast Downward | Boards it finished | Ratio |"
    );
    println!("|---|---|---|---|---|");
    for set in SETS {
        let input = scratch("sample.in");
        fs::write(&input, first_boards(&fs::read_to_string(boards(&format!("{set}.in")))?)?)?;
        let answers = fs::read_to_string(boards(&format!("{set}.ans")))?;
        let answers = Vec::from_iter(answers.lines().take(SAMPLE));
        let ours = race(&[&curling], &input, &answers.join("\n"), 5)?[0];
        let (theirs, printed) = planner.run(&input)?;
        let mut finished = 0;
        for (line, answer) in
            printed.lines().zip(answers).filter(|(line, _)| !line.starts_with("unknown"))
        {
            ensure!(line.split(' ').next() == Some(answer), "{set}: the planner says {line}");
            finished += 1;
        }
        let (over, ratio) = (if finished < SAMPLE { "over " } else { "" }, theirs / ours);
        let (ours, theirs) = (duration(ours), duration(theirs));
        println!("| `{set}` | {ours} | {over}{theirs} | {finished} | {over}{ratio:.0}x |");
    }
    Ok(())
}

fn first_boards(text: &str) -> Result<String> {
    let (lines, mut end) = (Vec::from_iter(text.lines()), 0);
    for _ in 0..SAMPLE {
        end += 1 + lines[end].split_once(' ').context("expected a size")?.1.parse::<usize>()?;
    }
    Ok(lines[..end].join("\n") + "\n0 0\n")
}
