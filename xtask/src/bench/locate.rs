//! How often `curling judge` finds the faults of a program, and a patch that works.

use std::{
    collections::BTreeMap,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{root, scratch};

const SETS: [&str; 4] = ["several-held-out", "held-out", "several-tuning", "tuning"];
/// Neither the seed that is judged nor the one that the judge verifies a patch on.
const FRESH_SEED: &str = "77";

/// The counts of one set, by the heading of their column.
type Counts = BTreeMap<&'static str, usize>;
const COLUMNS: [&str; 8] = [
    "Programs",
    "Faults",
    "Pointed at",
    "First finding right",
    "Findings on other lines",
    "Working patch",
    "Failing patch",
    "Trace",
];

pub fn run(curling: &Path) -> Result<()> {
    println!("| Set | {} | C and C++, median: first finding, all |", COLUMNS.join(" | "));
    println!("{}|", "|---".repeat(COLUMNS.len() + 2));
    for set in SETS {
        let folder = root().join("xtask/programs").join(set);
        let index = fs::read_to_string(folder.join("index.tsv"))?;
        let mut programs: BTreeMap<_, Vec<Vec<u64>>> = BTreeMap::new();
        for row in index.lines().skip(1) {
            let mut fields = row.split('\t');
            let (file, lines) = fields.next().zip(fields.next()).context("a row has no lines")?;
            let lines =
                lines.split(',').map(|line| line.trim().parse()).collect::<Result<_, _>>()?;
            programs.entry(file).or_default().push(lines);
        }
        let (mut counts, mut times) = (Counts::new(), [Vec::new(), Vec::new()]);
        for (file, faults) in programs {
            let source = folder.join(file);
            let time = measure(curling, &source, &faults, &mut counts)?;
            if file.ends_with(".c") || file.ends_with(".cpp") {
                times[0].push(time_to_first_finding(curling, &source)?);
                times[1].push(time);
            }
        }
        let [first, all] = times.map(|mut times| {
            times.sort();
            times[times.len() / 2]
        });
        let counts = COLUMNS.map(|column| counts[column].to_string()).join(" | ");
        println!("| `{set}` | {counts} | {first:.1?}, {all:.1?} |");
    }
    Ok(())
}

/// Judges one program. The rule that won each finding goes to standard error.
fn measure(
    curling: &Path,
    source: &Path,
    faults: &[Vec<u64>],
    counts: &mut Counts,
) -> Result<Duration> {
    let began = Instant::now();
    let output = Command::new(curling).args(["judge", "--json"]).arg(source).output()?;
    let time = began.elapsed();
    ensure!(output.status.code() == Some(1), "{} was not rejected", source.display());
    let report: Value = serde_json::from_slice(&output.stdout)?;

    let findings = report["findings"].as_array().context("no findings")?;
    let is_on = |finding: &Value, fault: &Vec<u64>| {
        let lines = finding["lines"].as_array().into_iter().flatten();
        lines.filter_map(Value::as_u64).any(|line| fault.contains(&line))
    };
    let is_right = |finding: &&Value| faults.iter().any(|fault| is_on(finding, fault));
    let patch = report["patch"].as_str().map(|patch| works(curling, source, patch)).transpose()?;
    let own = [
        1,
        faults.len(),
        faults.iter().filter(|fault| findings.iter().any(|it| is_on(it, fault))).count(),
        findings.iter().take(1).filter(is_right).count(),
        findings.iter().filter(|it| !is_right(it)).count(),
        usize::from(patch == Some(true)),
        usize::from(patch == Some(false)),
        usize::from(report["trace"][0].is_object()),
    ];
    COLUMNS
        .into_iter()
        .zip(own)
        .for_each(|(column, count)| *counts.entry(column).or_default() += count);

    eprintln!(
        "{} {time:.1?}: named {}, patch works: {patch:?}",
        source.display(),
        report["mistake"]
    );
    for finding in findings {
        let rule = finding["rule"].as_str().or(finding["kind"].as_str()).unwrap_or_default();
        let mark = if is_right(&finding) { "" } else { " (not labelled)" };
        eprintln!("    {rule} on {}{mark}", finding["lines"]);
    }
    Ok(time)
}

/// The report is printed as it grows, and a finding begins with its place.
fn time_to_first_finding(curling: &Path, source: &Path) -> Result<Duration> {
    let began = Instant::now();
    let mut judge =
        Command::new(curling).arg("judge").arg(source).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(judge.stdout.take().context("no output")?).lines();
    let place = format!("{}:", source.display());
    lines.find(|line| line.as_ref().is_ok_and(|line| line.starts_with(&place)));
    let time = began.elapsed();
    judge.kill()?;
    judge.wait()?;
    Ok(time)
}

fn works(curling: &Path, source: &Path, patch: &str) -> Result<bool> {
    let (copy, diff) = (scratch("").join(source.file_name().context("no name")?), scratch("diff"));
    fs::copy(source, &copy)?;
    fs::write(&diff, patch)?;
    let succeeds = |command: &mut Command| {
        Ok::<_, anyhow::Error>(command.stdout(Stdio::null()).status()?.success())
    };
    let judge = ["judge", "--no-repair", "--seed", FRESH_SEED];
    let works = succeeds(Command::new("patch").args([&copy, &diff]))?
        && succeeds(Command::new(curling).args(judge).arg(&copy))?;
    // The next program would take this one for a file of its own.
    fs::remove_file(copy)?;
    Ok(works)
}
