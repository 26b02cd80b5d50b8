//! How fast `curling generate` is. Every board is then solved afresh.

use std::{fs, time::Instant};

use anyhow::{Context, Result, ensure};

use super::{program::Program, scratch};

#[derive(Clone, Copy)]
enum Kind {
    Throws(usize),
    Difficulty(&'static str),
    Longest,
}

struct Request {
    size: &'static str,
    boards: usize,
    kind: Kind,
}

const REQUESTS: [Request; 9] = [
    Request { size: "20x20", boards: 100, kind: Kind::Throws(10) },
    Request { size: "8x8", boards: 1, kind: Kind::Throws(25) },
    Request { size: "20x20", boards: 1, kind: Kind::Throws(25) },
    Request { size: "8x8", boards: 1, kind: Kind::Difficulty("easy") },
    Request { size: "6x6", boards: 1, kind: Kind::Difficulty("expert") },
    Request { size: "8x8", boards: 1, kind: Kind::Difficulty("expert") },
    Request { size: "20x20", boards: 1, kind: Kind::Difficulty("expert") },
    Request { size: "8x8", boards: 1, kind: Kind::Longest },
    Request { size: "12x12", boards: 1, kind: Kind::Longest },
];

pub fn run(curling: &Program) -> Result<()> {
    println!("| `curling generate` | Seeds | Throws | Median | Slowest |");
    println!("|---|---|---|---|---|");
    for request in &REQUESTS {
        let seeds = if matches!(request.kind, Kind::Longest) { 3 } else { 20 };
        let options = request.options();
        let (mut times, mut optima) = (Vec::new(), Vec::new());
        for seed in 1..=seeds {
            let command = format!("generate {options} --seed {seed}");
            let began = Instant::now();
            let boards = curling.with(command.split(' ')).output()?;
            times.push(began.elapsed().as_secs_f64());
            optima.extend(request.check(curling, &boards).context(command)?);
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

impl Request {
    fn options(&self) -> String {
        let kind = match self.kind {
            Kind::Throws(throws) => format!("--throws {throws} --unique"),
            Kind::Difficulty(name) => format!("--difficulty {name}"),
            Kind::Longest => "--longest --unique".to_owned(),
        };
        match self.boards {
            1 => format!("--size {} {kind}", self.size),
            boards => format!("--size {} {kind} --boards {boards}", self.size),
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
            if let Kind::Throws(throws) = self.kind {
                ensure!(route.len() == throws, "the optimum is wrong: {answer}");
            }
            if !matches!(self.kind, Kind::Longest) {
                ensure!(turns * 2 >= route.len() - 1, "the route turns too little: {answer}");
            }
            optima.push(route.len());
        }
        ensure!(optima.len() == self.boards, "{} boards were made", optima.len());
        Ok(optima)
    }
}
