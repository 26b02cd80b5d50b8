//! Boards with no limit on throws: whole sets, and samples against the planner Fast Downward.

use std::fs;

use anyhow::{Context, Result, ensure};

use super::{
    boards, mixed,
    program::{Program, duration, race},
    root, scratch,
};

const SETS: [&str; 5] = ["deep-40", "deep-60", "deep-100", "tight", "sparse"];
const UNLIMITED: [&str; 4] = ["--max-throws", "none", "--threads", "1"];
const SEEDS: u64 = 100;
/// The planner gets this many boards from the start of each set, and this long for each.
const SAMPLE: usize = 3;
const PLANNER_SECONDS: &str = "60";

pub fn whole_sets(curling: &Program) -> Result<()> {
    let curling = curling.with(UNLIMITED);
    println!("| Set | Boards | Time |\n|---|---|---|");
    for set in SETS {
        let answers = fs::read_to_string(boards(&format!("{set}.ans")))?;
        let time = race(&[&curling], &boards(&format!("{set}.in")), &answers, 5)?[0];
        println!("| `{set}` | {} | {} |", answers.lines().count(), duration(time));
    }
    let answers = fs::read_to_string(boards("mixed-2-1000.unlimited.ans"))?;
    race(&[&curling], &mixed(2, 1000)?, &answers, 1)?;
    // A board that is not decided ends the run with an error.
    let time = |seed| Ok(curling.with(["--timeout", "120"]).run(&mixed(seed, 1000)?)?.0);
    let mut times = (1..=SEEDS).map(time).collect::<Result<Vec<f64>>>()?;
    times.sort_by(f64::total_cmp);
    let [median, nine_in_ten, slowest] =
        [50, 90, 100].map(|percent| duration(times[(times.len() - 1) * percent / 100]));
    println!(
        "| `mixed`, seeds 1-{SEEDS} | 1000 each | median {median}, nine in ten within {nine_in_ten}, slowest {slowest} |"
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
