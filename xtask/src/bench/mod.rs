//! `cargo xtask bench`: measures a release build, and prints Markdown tables.

mod class;
mod contest;
mod deep;
mod generate;
mod locate;
mod program;

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};

use program::Program;

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = "contest")]
    table: Table,
    /// Another program to time on the contest files, with its arguments; it must come last
    #[arg(long, value_name = "COMMAND", num_args = 1.., allow_hyphen_values = true)]
    peer: Option<Vec<OsString>>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Table {
    /// Contest files, against a plain depth-first search; needs cc and python3
    Contest,
    /// Boards with no limit on throws; needs python3
    Deep,
    /// Samples of those against Fast Downward; needs `pip install --no-deps up-fast-downward`
    Planner,
    /// How fast puzzles are made, and how long they get
    Generate,
    /// How often the judge finds the faulty line; needs gcc, g++, python3, a JDK and patch
    Locate,
    /// Marking forty C++ programs; needs g++ and bubblewrap
    Class,
}

pub fn run(Args { table, peer }: Args) -> Result<()> {
    ensure!(peer.is_none() || table == Table::Contest, "--peer is for the contest table");
    let build = ["build", "--locked", "--release", "--package=curling-cli", "--target-dir=target"];
    let status = Command::new(env!("CARGO")).args(build).current_dir(root()).status()?;
    ensure!(status.success(), "the release build failed");
    fs::create_dir_all(scratch(""))?;
    let path = root().join(format!("target/release/curling{EXE_SUFFIX}"));
    let curling = Program::new(&path);
    match table {
        Table::Contest => contest::run(&curling, peer.map(Program)),
        Table::Deep => deep::whole_sets(&curling),
        Table::Planner => deep::against_planner(&curling),
        Table::Generate => generate::run(&curling),
        Table::Locate => locate::run(&path),
        Table::Class => class::run(&curling),
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn boards(name: &str) -> PathBuf {
    root().join("boards").join(name)
}

fn scratch(name: &str) -> PathBuf {
    root().join("target/bench").join(name)
}

/// Writes a file of the `mixed` workload.
fn mixed(seed: u64, count: u64) -> Result<PathBuf> {
    let script = Program::new("python3").with([boards("mixed.py")]);
    let path = scratch("mixed.in");
    fs::write(&path, script.with([seed.to_string(), count.to_string()]).output()?)?;
    Ok(path)
}
