//! The time and the memory to mark classes of 40 and 400 C++ programs.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Program, program::duration, root, scratch};

/// How many students hand in each program: its verdict, and the edit that makes it from a right one.
const CLASS: [(usize, &str, &str, &str); 9] = [
    (20, "accepted", "", ""),
    (4, "wrong-answer", "used >= 10", "used >= 9"),
    (4, "wrong-answer", "map[nr][nc] = met;", ""),
    (3, "wrong-answer", "if (inside(nr, nc) && map[nr][nc] == 1) continue;", ""),
    (3, "wrong-answer", "go(nr - DR[d], nc - DC[d],", "go(nr, nc,"),
    (2, "wrong-answer", "best = 99;", "best = 99; printf(\"%d %d\\n\", w, h);"),
    (2, "compile-error", "best = 99;", "best = 99"),
    (1, "time-limit", "if (used >= 10) return;", "for (volatile int spin = 1; spin;) {}"),
    (1, "output-limit", "best = 99;", "for (;;) puts(\"-1\");"),
];
/// Compiling is most of the work, and most of that is the headers.
const HEADERS: [&str; 2] =
    ["#include <iostream>\n#include <algorithm>\n", "#include <bits/stdc++.h>\n"];

pub fn run(curling: &Program, older: Option<&Program>) -> Result<()> {
    println!("| C++ programs | Time | A program | Memory of `curling` itself |\n|---|---|---|---|");
    mark(curling, 1, "")?;
    if let Some(older) = older {
        mark(older, 1, ", peer")?;
    }
    mark(curling, 10, "")
}

/// Marks `copies` of the class as one, checks the verdicts, and prints a row.
fn mark(curling: &Program, copies: usize, label: &str) -> Result<()> {
    let right = fs::read_to_string(root().join("crates/curling-cli/tests/programs/dfs.c"))?;
    let folder = scratch(&format!("class-{copies}"));
    let mut verdicts = Vec::new();
    for (count, verdict, old, new) in CLASS.repeat(copies) {
        ensure!(right.contains(old), "the right program has no {old:?}");
        for _ in 0..count {
            let student = folder.join(format!("student-{:03}", verdicts.len()));
            let headers = HEADERS[verdicts.len() % HEADERS.len()];
            fs::create_dir_all(&student)?;
            fs::write(student.join("main.cpp"), format!("{headers}{}", right.replace(old, new)))?;
            verdicts.push(verdict);
        }
    }

    let began = Instant::now();
    let mut command = curling.with(["judge", "--json"]).with([&folder]).command();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let (mut given, mut memory) = (Vec::new(), None);
    for row in BufReader::new(child.stdout.take().context("no output")?).lines() {
        given.push(serde_json::from_str::<Value>(&row?)?["verdict"].take());
        memory = peak_mib(child.id()).or(memory);
    }
    child.wait()?;
    let (seconds, count) = (began.elapsed().as_secs_f64(), verdicts.len());
    ensure!(given == verdicts, "the verdicts are {given:?}");
    let memory = memory.map_or("-".into(), |mib| format!("{mib} MiB"));
    let [all, each] = [seconds, seconds / count as f64].map(duration);
    println!("| {count}{label} | {all} | {each} | {memory} |");
    Ok(())
}

/// The most that a running process has held so far. Only Linux tells.
fn peak_mib(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<u64>().ok()? >> 10)
}
