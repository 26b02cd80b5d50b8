//! The time to mark a class of forty C++ programs.

use std::{fs, time::Instant};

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

pub fn run(curling: &Program) -> Result<()> {
    let right = fs::read_to_string(root().join("crates/curling-cli/tests/programs/dfs.c"))?;
    let folder = scratch("class");
    let mut verdicts = Vec::new();
    for (count, verdict, old, new) in CLASS {
        ensure!(right.contains(old), "the right program has no {old:?}");
        for _ in 0..count {
            let student = folder.join(format!("student-{:02}", verdicts.len()));
            let headers = HEADERS[verdicts.len() % HEADERS.len()];
            fs::create_dir_all(&student)?;
            fs::write(student.join("main.cpp"), format!("{headers}{}", right.replace(old, new)))?;
            verdicts.push(verdict);
        }
    }

    println!("| Marking {} C++ programs | Time |\n|---|---|", verdicts.len());
    for (name, options) in [
        ("in the sandbox", &[][..]),
        ("`--no-sandbox`", &["--no-sandbox"]),
        ("in the sandbox, `--jobs 1`", &["--jobs", "1"]),
    ] {
        let mut command = curling.with(["judge", "--json"]).with(options).with([&folder]).command();
        let began = Instant::now();
        let output = command.output()?;
        let seconds = began.elapsed().as_secs_f64();
        let rows = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let given: Vec<_> =
            rows.map(|row| Ok(row?["verdict"].take())).collect::<Result<_>>().context(name)?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(given == verdicts, "the verdicts {name} are {given:?}\n{errors}");
        println!("| {name} | {} |", duration(seconds));
    }
    Ok(())
}
