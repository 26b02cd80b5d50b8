//! Contest files: `curling` against the plain depth-first search, and against any other program.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::{Context, Result, ensure};

use super::{
    baseline, boards, mixed,
    program::{Program, duration, peer_columns, race, race_on, ratio},
    scratch,
};

/// A peer whose file's name begins with `curling` is taken for another build of it. It gets the same
/// options as ours.
pub fn run(curling: &Program, avx2: Option<&Program>, peer: Option<&Program>) -> Result<()> {
    let baseline = baseline(20, 10)?;
    let mixed = mixed(1, 20_000)?;
    let answers = baseline.run(&mixed)?.1;
    against_others(curling, avx2, &baseline, peer, &mixed, &answers)?;
    let text = fs::read_to_string(&mixed)?;
    other_forms(curling, &text, &answers)?;
    threads(curling, &text, &answers)
}

const ONE_THREAD: &[&str] = &["--threads", "1"];

fn against_others(
    curling: &Program,
    avx2: Option<&Program>,
    baseline: &Program,
    peer: Option<&Program>,
    mixed: &Path,
    mixed_answers: &str,
) -> Result<()> {
    let known = |name| fs::read_to_string(boards(name));
    let workloads: [(_, _, &Path, &str, _); 3] = [
        ("`mixed`, 20,000 boards, one thread", ONE_THREAD, mixed, mixed_answers, 9),
        ("`hard`, one thread", ONE_THREAD, &boards("hard.in"), &known("hard.ans")?, 21),
        ("`sample` (start-up)", &[], &boards("sample.in"), &known("sample.ans")?, 501),
    ];
    let [peer_heads, peer_rules] = peer_columns(peer.is_some());
    println!("| Workload | `curling` | Baseline | Baseline / `curling` |{peer_heads}");
    println!("|---|---|---|---|{peer_rules}");
    for (name, options, input, answers, rounds) in workloads {
        let ours = curling.with(options);
        let peer = peer.map(|peer| peer.with(if peer.is_curling() { options } else { &[] }));
        let avx2 = avx2.map(|avx2| avx2.with(options));
        let programs = Vec::from_iter([&ours, baseline].into_iter().chain(&peer).chain(&avx2));
        let mut times = race(&programs, input, answers, rounds)?;
        if let Some(time) = times.pop_if(|_| avx2.is_some()) {
            let (ours, baseline, gain) =
                (duration(time), duration(times[1]), ratio(times[1], time));
            let no_peer = if peer.is_some() { " | |" } else { "" };
            println!("| {name}, AVX2 alone | {ours} | {baseline} | {gain} |{no_peer}");
        }
        print!("| {name} | {} |", duration(times[0]));
        for &other in &times[1..] {
            print!(" {} | {} |", duration(other), ratio(other, times[0]));
        }
        println!();
    }
    Ok(())
}

/// The same boards as people also write them, against the time for the clean file.
fn other_forms(curling: &Program, text: &str, answers: &str) -> Result<()> {
    // Every board of `mixed` is wider than two squares, so only a size has one space.
    let rewritten = |size: fn(&str) -> String, row: fn(&str) -> String| -> String {
        let line = |line: &str| if line.matches(' ').count() == 1 { size(line) } else { row(line) };
        text.lines().map(|text| line(text) + "\n").collect()
    };
    let grid_row = |row: &str| {
        let cell = |digit: u8| char::from(b".#SG"[usize::from(digit - b'0')]);
        row.bytes().step_by(2).map(cell).collect()
    };
    let grids = rewritten(|_| String::new(), grid_row);
    let forms = [
        ("tabs", text.replace(' ', "\t")),
        ("commas", text.replace(' ', ",")),
        ("no spaces", rewritten(str::to_owned, |row| row.replace(' ', ""))),
        ("CRLF", text.replace('\n', "\r\n")),
        ("grids with CRLF", grids.replace('\n', "\r\n")),
        ("grids", grids),
    ];
    let clean = written("clean.in", text)?;
    let curling = curling.with(ONE_THREAD);
    println!("\n| `mixed`, one thread, with | `curling` | Over the clean file |\n|---|---|---|");
    for (name, text) in &forms {
        let input = written("form.in", text)?;
        let times = race_on(&[(&curling, &input), (&curling, &clean)], answers, 9)?;
        println!("| {name} | {} | {} |", duration(times[0]), ratio(times[0], times[1]));
    }
    Ok(())
}

fn threads(curling: &Program, text: &str, answers: &str) -> Result<()> {
    let [one_thread, two_threads] = ["1", "2"].map(|threads| curling.with(["--threads", threads]));
    println!("\n| `mixed` | One thread | Two threads | Speed-up | Peak memory through a pipe |");
    println!("|---|---|---|---|---|");
    for (name, copies) in [("20,000 boards", 1), ("200,000 boards", 10)] {
        let text = text.strip_suffix("0 0\n").unwrap_or(text).repeat(copies);
        let input = written("copies.in", &text)?;
        let times = race(&[&one_thread, &two_threads], &input, &answers.repeat(copies), 15)?;
        let (one, two, gain) = (duration(times[0]), duration(times[1]), times[0] / times[1]);
        println!("| {name} | {one} | {two} | {gain:.2}x | {} |", peak_memory(curling, &text)?);
    }
    Ok(())
}

/// A scratch file, already on the disk so that writing it back does not disturb a run.
fn written(name: &str, text: &str) -> Result<PathBuf> {
    let mut file = File::create(scratch(name))?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    Ok(scratch(name))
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
