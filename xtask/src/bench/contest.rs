//! Contest files: `curling` against the plain depth-first search, and against any other program.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
    process::Stdio,
};

use anyhow::{Context, Result, ensure};

use super::{
    boards, mixed,
    program::{Program, duration, race},
    root, scratch,
};

pub fn run(curling: &Program, peer: Option<Program>) -> Result<()> {
    let (source, binary) = (root().join("xtask/peers/plain_dfs.c"), scratch("plain_dfs"));
    Program::new("cc").with(["-O2", "-o"]).with([&binary, &source]).output()?;
    let baseline = Program::new(binary);
    let [one_thread, two_threads] = ["1", "2"].map(|threads| curling.with(["--threads", threads]));
    let mixed = mixed(1, 20_000)?;
    let mixed_answers = baseline.run(&mixed)?.1;
    let known = |name| fs::read_to_string(boards(name));
    let workloads = [
        ("`mixed`, 20,000 boards, one thread", &one_thread, &mixed, &mixed_answers, 9),
        ("`hard`, one thread", &one_thread, &boards("hard.in"), &known("hard.ans")?, 21),
        ("`sample` (start-up)", curling, &boards("sample.in"), &known("sample.ans")?, 501),
    ];

    let (peer_heads, peer_rules) =
        if peer.is_some() { (" Peer | Peer / `curling` |", "---|---|") } else { ("", "") };
    println!("| Workload | `curling` | Baseline | Baseline / `curling` |{peer_heads}");
    println!("|---|---|---|---|{peer_rules}");
    for (name, ours, input, answers, rounds) in workloads {
        let programs = Vec::from_iter([ours, &baseline].into_iter().chain(&peer));
        let times = race(&programs, input, answers, rounds)?;
        print!("| {name} | {} |", duration(times[0]));
        for other in &times[1..] {
            let ratio = other / times[0];
            print!(" {} | {ratio:.*}x |", duration(*other), if ratio < 10.0 { 2 } else { 0 });
        }
        println!();
    }

    println!("\n| `mixed` | One thread | Two threads | Speed-up | Peak memory through a pipe |");
    println!("|---|---|---|---|---|");
    let text = fs::read_to_string(&mixed)?;
    for (name, copies) in [("20,000 boards", 1), ("200,000 boards", 10)] {
        let input = scratch("copies.in");
        let text = text.strip_suffix("0 0\n").unwrap_or(&text).repeat(copies);
        fs::write(&input, &text)?;
        File::open(&input)?.sync_all()?;
        let times = race(&[&one_thread, &two_threads], &input, &mixed_answers.repeat(copies), 41)?;
        let (one, two, gain) = (duration(times[0]), duration(times[1]), times[0] / times[1]);
        println!("| {name} | {one} | {two} | {gain:.2}x | {} |", peak_memory(curling, &text)?);
    }
    Ok(())
}

/// The most resident memory, as Linux reports it once the process has taken all of `text`.
fn peak_memory(curling: &Program, text: &str) -> Result<String> {
    let mut child = curling.command().stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut pipe = child.stdin.take().context("no pipe to the child")?;
    pipe.write_all(text.as_bytes())?;
    let status = fs::read_to_string(Path::new("/proc").join(child.id().to_string()).join("status"));
    drop(pipe);
    ensure!(child.wait()?.success(), "curling failed on a pipe");
    let kib = status.ok().and_then(|status| {
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()
    });
    Ok(kib.map_or("measured on Linux only".into(), |kib| format!("{:.1} MiB", kib / 1024.0)))
}
