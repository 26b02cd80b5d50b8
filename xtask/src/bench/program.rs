//! Running a whole process on a file, and timing it.

use std::{
    ffi::OsString,
    fs::{self, File},
    path::Path,
    process::Command,
    time::Instant,
};

use anyhow::{Context, Result, ensure};

/// A command line that reads boards on standard input.
#[derive(Clone)]
pub struct Program(pub Vec<OsString>);

impl Program {
    pub fn new(path: impl Into<OsString>) -> Self {
        Self(vec![path.into()])
    }

    pub fn with<A: Into<OsString>>(&self, args: impl IntoIterator<Item = A>) -> Self {
        Self(self.0.iter().cloned().chain(args.into_iter().map(Into::into)).collect())
    }

    /// Whether its file's name says that it is a build of `curling`.
    pub fn is_curling(&self) -> bool {
        let name = Path::new(&self.0[0]).file_name();
        name.is_some_and(|name| name.as_encoded_bytes().starts_with(b"curling"))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }

    /// What it prints, given no input.
    pub fn output(&self) -> Result<Vec<u8>> {
        let output = self.command().output().with_context(|| format!("cannot run {:?}", self.0))?;
        let message = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{:?} failed: {message}", self.0);
        Ok(output.stdout)
    }

    /// Its wall time in seconds, and what it printed. Output goes to a file, so that no reader
    /// competes with it for a core.
    pub fn run(&self, input: &Path) -> Result<(f64, String)> {
        let output = super::scratch("output");
        let mut command = self.command();
        command.stdin(File::open(input)?).stdout(File::create(&output)?);
        let began = Instant::now();
        let status = command.status().with_context(|| format!("cannot run {:?}", self.0))?;
        let seconds = began.elapsed().as_secs_f64();
        ensure!(status.success(), "{:?} failed on {}: {status}", self.0, input.display());
        Ok((seconds, fs::read_to_string(output)?))
    }
}

/// The median time of each program. They take turns, so that a busy moment slows them alike, and
/// every run must print `answers`.
pub fn race(programs: &[&Program], input: &Path, answers: &str, rounds: usize) -> Result<Vec<f64>> {
    race_on(&Vec::from_iter(programs.iter().map(|&program| (program, input))), answers, rounds)
}

/// As [`race`], with an input for each program.
pub fn race_on(entrants: &[(&Program, &Path)], answers: &str, rounds: usize) -> Result<Vec<f64>> {
    let mut times = vec![Vec::new(); entrants.len()];
    for _ in 0..rounds {
        for ((program, input), times) in entrants.iter().zip(&mut times) {
            let (seconds, printed) = program.run(input)?;
            let is_right = printed.split_whitespace().eq(answers.split_whitespace());
            ensure!(is_right, "{:?} answers {} wrongly", program.0, input.display());
            times.push(seconds);
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    Ok(times.iter().map(|times| times[rounds / 2]).collect())
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", 1e3 * seconds),
        ..1.0 => format!("{:.1} ms", 1e3 * seconds),
        _ => format!("{seconds:.2} s"),
    }
}

pub fn ratio(time: f64, other: f64) -> String {
    format!("{:.*}x", if time < 10.0 * other { 2 } else { 1 }, time / other)
}

/// The end of a table's heading, and of the rule below it, for a peer's time and the ratio.
pub fn peer_columns(has_peer: bool) -> [&'static str; 2] {
    if has_peer { [" Peer | Peer / `curling` |", "---|---|"] } else { [""; 2] }
}
