//! `cargo xtask bench`: measures a release build, and prints Markdown tables.

mod generate;

use std::{env::consts::EXE_SUFFIX, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Table {
    /// How fast puzzles are made, and how long they get
    Generate,
}

pub fn run(table: Table) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask has no parent")?;
    let build = ["build", "--locked", "--release", "--package=curling-cli", "--target-dir=target"];
    let status = Command::new(env!("CARGO")).args(build).current_dir(root).status()?;
    ensure!(status.success(), "the release build failed");
    let curling = root.join(format!("target/release/curling{EXE_SUFFIX}"));
    match table {
        Table::Generate => generate::run(&curling),
    }
}
