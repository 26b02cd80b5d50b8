//! How often `curling judge` finds the faulty line, and a patch that works.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{root, scratch};

/// The first set is only measured. The edits were tuned on the second.
const SETS: [&str; 2] = ["held-out", "tuning"];
/// Neither the seed that is judged nor the one that the judge verifies a patch on.
const FRESH_SEED: &str = "77";

struct Row {
    is_c_family: bool,
    /// Whether the first finding is on one of the listed lines, if there is a finding.
    is_on_the_line: Option<bool>,
    /// Whether the patch works, if there is one.
    patch_works: Option<bool>,
    time: Duration,
}

pub fn run(curling: &Path) -> Result<()> {
    println!(
        "| Set | Programs | Right line | Other line | Working patch | Failing patch | C and C++: median, slowest |"
    );
    println!("|---|---|---|---|---|---|---|");
    for set in SETS {
        let folder = root().join("xtask/programs").join(set);
        let index = fs::read_to_string(folder.join("index.tsv"))?;
        let rows = index.lines().skip(1).map(|entry| measure(curling, &folder, entry));
        let rows = rows.collect::<Result<Vec<_>>>()?;
        let count = |of: fn(&Row) -> Option<bool>, value| {
            rows.iter().filter(|row| of(row) == Some(value)).count()
        };
        let mut times = Vec::from_iter(rows.iter().filter(|it| it.is_c_family).map(|it| it.time));
        times.sort();
        println!(
            "| `{set}` | {} | {} | {} | {} | {} | {:.1?}, {:.1?} |",
            rows.len(),
            count(|row| row.is_on_the_line, true),
            count(|row| row.is_on_the_line, false),
            count(|row| row.patch_works, true),
            count(|row| row.patch_works, false),
            times[times.len() / 2],
            times[times.len() - 1],
        );
    }
    Ok(())
}

/// Judges one program. What was said of it goes to standard error, beside what is true.
fn measure(curling: &Path, folder: &Path, entry: &str) -> Result<Row> {
    let [file, lines, truth] = Vec::from_iter(entry.split('\t'))[..] else {
        anyhow::bail!("expected a file, its lines and its mistake: {entry}");
    };
    let began = Instant::now();
    let output = Command::new(curling).args(["judge", "--json"]).arg(folder.join(file)).output()?;
    let time = began.elapsed();
    ensure!(output.status.code() == Some(1), "{file} was not rejected");
    let report: Value = serde_json::from_slice(&output.stdout)?;

    let first = &report["findings"][0];
    let line = first["line"].as_u64().map(|line| line.to_string());
    let patch = report["patch"].as_str();
    let row = Row {
        is_c_family: file.ends_with(".c") || file.ends_with(".cpp"),
        is_on_the_line: line.map(|line| lines.split(',').any(|listed| listed.trim() == line)),
        patch_works: patch.map(|patch| works(curling, &folder.join(file), patch)).transpose()?,
        time,
    };
    eprintln!("{file} {time:.1?}: {truth} (lines {lines}); named {}", report["mistake"]);
    eprintln!("    line {}: {} (patch works: {:?})", first["line"], first["text"], row.patch_works);
    Ok(row)
}

fn works(curling: &Path, source: &Path, patch: &str) -> Result<bool> {
    let (copy, diff) = (scratch("").join(source.file_name().context("no name")?), scratch("diff"));
    fs::copy(source, &copy)?;
    fs::write(&diff, patch)?;
    let succeeds = |command: &mut Command| {
        Ok::<_, anyhow::Error>(command.stdout(Stdio::null()).status()?.success())
    };
    let judge = ["judge", "--no-repair", "--seed", FRESH_SEED];
    Ok(succeeds(Command::new("patch").args([&copy, &diff]))?
        && succeeds(Command::new(curling).args(judge).arg(&copy))?)
}
