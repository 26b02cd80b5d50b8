//! How fast `curling generate` is. Every board is then solved afresh.

use std::{fs, time::Instant};

use anyhow::{Context, Result, ensure};

use super::{program::Program, scratch};

const REQUESTS: [&str; 7] = [
    "--size 20x20 --throws 10 --unique --boards 100",
    "--size 8x8 --throws 25 --unique",
    "--size 20x20 --throws 25 --unique",
    "--size 8x8 --difficulty easy",
    "--size 6x6 --difficulty expert",
    "--size 20x20 --difficulty expert",
    "--size 12x12 --longest --unique",
];

pub fn run(curling: &Program) -> Result<()> {
    println!("| `curling generate` | Seeds | Throws | Median | Slowest |");
    println!("|---|---|---|---|---|");
    for options in REQUESTS {
        let seeds = if options.contains("--longest") { 3 } else { 20 };
        let (mut times, mut optima) = (Vec::new(), Vec::new());
        for seed in 1..=seeds {
            let command = format!("generate {options} --seed {seed}");
            let began = Instant::now();
            let boards = curling.with(command.split(' ')).output()?;
            times.push(began.elapsed().as_secs_f64());
            optima.extend(check(curling, options, &boards).context(command)?);
        }
        times.sort_by(f64::total_cmp);
        optima.sort_unstable();
        let (median, slowest) = (times[seeds / 2], times[seeds - 1]);
        let (least, most) = (optima[0], optima[optima.len() - 1]);
        let throws = if least == most { least.to_string() } else { format!("{least}-{most}") };
        println!("| `{options}` | 1-{seeds} | {throws} | {median:.3} s | {slowest:.3} s |");
    }
    Ok(())
}

/// The optimum of each board, if they are all what the `options` asked for.
fn check(curling: &Program, options: &str, boards: &[u8]) -> Result<Vec<usize>> {
    let asked = |name| options.split(' ').skip_while(|&word| word != name).nth(1)?.parse().ok();
    let input = scratch("generated.in");
    fs::write(&input, boards)?;
    let solve = curling.with(["solve", "--max-throws", "none", "--route", "--count"]);
    let mut optima = Vec::new();
    for answer in solve.run(&input)?.1.lines() {
        let route = answer.strip_suffix(" 1").and_then(|rest| rest.split(' ').nth(1));
        let route = route.with_context(|| format!("not exactly one best route: {answer}"))?;
        let vertical = Vec::from_iter(route.chars().map(|letter| "UD".contains(letter)));
        let turns = vertical.windows(2).filter(|two| two[0] != two[1]).count();
        ensure!(asked("--throws").is_none_or(|it| route.len() == it), "wrong optimum: {answer}");
        let turns_enough = options.contains("--longest") || turns * 2 >= route.len() - 1;
        ensure!(turns_enough, "the route turns too little: {answer}");
        optima.push(route.len());
    }
    ensure!(optima.len() == asked("--boards").unwrap_or(1), "{} boards were made", optima.len());
    Ok(optima)
}
