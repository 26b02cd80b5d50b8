//! How fast `curling generate` meets its targets. Every board is then solved afresh.

use std::{fs, time::Instant};

use anyhow::{Context, Result, ensure};

use super::{program::Program, scratch};

struct Target {
    size: &'static str,
    boards: usize,
    /// The exact optimum, or with `longest` the least that will do.
    throws: usize,
    longest: bool,
    seconds: f64,
}

const TARGETS: [Target; 5] = [
    Target { size: "20x20", boards: 100, throws: 10, longest: false, seconds: 1.0 },
    Target { size: "8x8", boards: 1, throws: 25, longest: false, seconds: 2.0 },
    Target { size: "20x20", boards: 1, throws: 25, longest: false, seconds: 20.0 },
    Target { size: "8x8", boards: 1, throws: 40, longest: true, seconds: 60.0 },
    Target { size: "12x12", boards: 1, throws: 50, longest: true, seconds: 60.0 },
];

/// A wrong board is an error. A missed target is only reported, since times depend on the machine.
pub fn run(curling: &Program) -> Result<()> {
    println!("| `curling generate` | Seeds | Throws | Median | Slowest | Target | Met |");
    println!("|---|---|---|---|---|---|---|");
    for target in &TARGETS {
        let seeds = if target.longest { 3 } else { 20 };
        let options = target.options();
        let (mut times, mut optima) = (Vec::new(), Vec::new());
        for seed in 1..=seeds {
            let command = format!("generate {options} --seed {seed}");
            let began = Instant::now();
            let boards = curling.with(command.split(' ')).output()?;
            times.push(began.elapsed().as_secs_f64());
            optima.extend(target.check(curling, &boards).context(command)?);
        }
        times.sort_by(f64::total_cmp);
        optima.sort_unstable();
        let (median, slowest) = (times[seeds / 2], times[seeds - 1]);
        let (least, most) = (optima[0], optima[optima.len() - 1]);
        let throws = if least == most { least.to_string() } else { format!("{least}-{most}") };
        let met = if slowest <= target.seconds && least >= target.throws { "yes" } else { "no" };
        println!(
            "| `{options}` | 1-{seeds} | {throws} | {median:.3} s | {slowest:.3} s | {} throws in {} s | {met} |",
            target.throws, target.seconds,
        );
    }
    Ok(())
}

impl Target {
    fn options(&self) -> String {
        let Self { size, boards, throws, .. } = self;
        match (self.longest, boards) {
            (true, _) => format!("--size {size} --longest --unique"),
            (false, 1) => format!("--size {size} --throws {throws} --unique"),
            (false, _) => format!("--size {size} --throws {throws} --unique --boards {boards}"),
        }
    }

    /// The optimum of each board, if they are all what was asked for.
    fn check(&self, curling: &Program, boards: &[u8]) -> Result<Vec<usize>> {
        let input = scratch("generated.in");
        fs::write(&input, boards)?;
        let solve = curling.with(["solve", "--max-throws", "none", "--route", "--count"]);
        let answers = solve.run(&input)?.1;
        let mut optima = Vec::new();
        for answer in answers.lines() {
            let route = answer.strip_suffix(" 1").and_then(|rest| rest.split(' ').nth(1));
            let route = route.with_context(|| format!("not exactly one best route: {answer}"))?;
            let vertical = Vec::from_iter(route.chars().map(|letter| "UD".contains(letter)));
            let turns = vertical.windows(2).filter(|two| two[0] != two[1]).count();
            if !self.longest {
                ensure!(route.len() == self.throws, "the optimum is wrong: {answer}");
                ensure!(turns * 2 >= route.len() - 1, "the route turns too little: {answer}");
            }
            optima.push(route.len());
        }
        ensure!(optima.len() == self.boards, "{} boards were made", optima.len());
        Ok(optima)
    }
}
