//! The lead over the plain search, for each side of board and each limit on throws.

use std::{fs, time::SystemTime};

use anyhow::Result;

use super::{
    baseline,
    families::Maker,
    program::{Program, race},
    scratch,
};

const SIDES: [usize; 7] = [20, 21, 25, 32, 33, 64, 100];
const LIMITS: [usize; 3] = [10, 11, 12];

/// The boards are new in each run. `others` are more builds of `curling`, each with its name.
pub fn run(curling: &Program, others: &[(&str, &Program)]) -> Result<()> {
    let mut maker = Maker::new(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
    let names = String::from_iter(others.iter().map(|(name, _)| format!(" / {name}")));
    let sides = String::from_iter(SIDES.map(|side| format!(" {side} x {side} |")));
    println!("| Lead of `curling`{names} |{sides}\n|{}", "---|".repeat(1 + SIDES.len()));
    for limit in LIMITS {
        print!("| {limit} throws |");
        for side in SIDES {
            // The baseline then takes about a second.
            let count = (6_000_000 / (side * side)) >> (limit - LIMITS[0]);
            let input = scratch("grid.in");
            fs::write(&input, String::from_iter((0..count).map(|_| maker.mixed(side))) + "0 0\n")?;
            let options = ["--threads", "1", "--max-throws", &limit.to_string()];
            let builds = [curling].into_iter().chain(others.iter().map(|&(_, build)| build));
            let mut programs = Vec::from_iter(builds.map(|build| build.with(options)));
            programs.push(baseline(side, limit)?);
            let answers = programs[0].run(&input)?.1;
            let times = race(&Vec::from_iter(&programs), &input, &answers, 3)?;
            let (ours, plain) = times.split_at(times.len() - 1);
            let leads = Vec::from_iter(ours.iter().map(|time| format!("{:.0}x", plain[0] / time)));
            print!(" {} |", leads.join(" / "));
        }
        println!();
    }
    Ok(())
}
