//! `cargo xtask bench`: measures a release build, and prints Markdown tables.

mod class;
mod contest;
mod deep;
mod families;
mod generate;
mod grid;
mod locate;
mod program;
mod stubborn;

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};

use crate::process::{cargo, execute, root};
use program::Program;

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = "contest")]
    table: Table,
    /// Another program to time, with its arguments; it must come last. One whose file is named
    /// `curling*` is taken for another build of ours, and runs the other solver tables too
    #[arg(long, value_name = "COMMAND", num_args = 1.., allow_hyphen_values = true)]
    peer: Option<Vec<OsString>>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Table {
    /// Contest files, against a plain depth-first search; needs cc and python3
    Contest,
    /// The lead over that search for other sides and limits; needs cc
    Grid,
    /// Boards with no limit on throws; needs python3
    Deep,
    /// Patterned and large boards at the edge of what can be decided
    Stubborn,
    /// Samples of the deep boards against Fast Downward; needs `pip install --no-deps up-fast-downward`
    Planner,
    /// How fast puzzles are made, and how long they get
    Generate,
    /// How often the judge finds the faulty line; needs gcc, g++, python3, a JDK and patch
    Locate,
    /// Marking 40 and 400 C++ programs; needs g++
    Class,
}

pub fn run(Args { table, peer }: Args) -> Result<()> {
    let peer = peer.map(Program);
    let older = peer.as_ref().filter(|peer| peer.is_curling());
    let takes_peer = match table {
        Table::Contest => true,
        Table::Grid | Table::Deep | Table::Stubborn | Table::Class => older.is_some(),
        _ => false,
    };
    ensure!(
        peer.is_none() || takes_peer,
        "--peer is for `contest`; `grid`, `deep`, `stubborn` and `class` take one that is named curling*"
    );
    fs::create_dir_all(scratch(""))?;
    let path = build(&root().join("target"), None)?;
    let curling = Program::new(&path);
    match table {
        Table::Contest => contest::run(&curling, without_avx512()?.as_ref(), peer.as_ref()),
        Table::Grid => {
            let avx2 = without_avx512()?;
            let others = [avx2.as_ref().map(|it| ("AVX2 alone", it)), older.map(|it| ("peer", it))];
            grid::run(&curling, &Vec::from_iter(others.into_iter().flatten()))
        }
        Table::Deep => deep::whole_sets(&curling, older),
        Table::Stubborn => stubborn::run(&curling, older),
        Table::Planner => deep::against_planner(&curling),
        Table::Generate => generate::run(&curling),
        Table::Locate => locate::run(&path),
        Table::Class => class::run(&curling, older),
    }
}

/// Builds the command as `cargo install` does, and returns its path.
fn build(target: &Path, rust_flags: Option<&str>) -> Result<PathBuf> {
    let mut cargo = cargo();
    cargo.args(["build", "--locked", "--release", "--package=curling-cli", "--target-dir"]);
    execute(cargo.arg(target).envs(rust_flags.map(|flags| ("RUSTFLAGS", flags))))?;
    Ok(target.join(format!("release/curling{EXE_SUFFIX}")))
}

/// On a processor with AVX-512, a build that uses only the AVX2 that most others have.
fn without_avx512() -> Result<Option<Program>> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512f") {
        let path = build(&scratch("avx2"), Some("--cfg disable_dispatch_avx512"))?;
        return Ok(Some(Program::new(path)));
    }
    Ok(None)
}

/// The plain depth-first search, built for this side and limit.
fn baseline(side: usize, limit: usize) -> Result<Program> {
    let (source, binary) = (root().join("xtask/peers/plain_dfs.c"), scratch("plain_dfs"));
    let variant = [format!("-DSIDE={side}"), format!("-DMAX_THROWS={limit}")];
    Program::new("cc").with(variant).with(["-O2", "-o"]).with([&binary, &source]).output()?;
    Ok(Program::new(binary))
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
