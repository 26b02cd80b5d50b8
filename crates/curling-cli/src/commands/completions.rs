//! `curling completions`

use std::io::{self, Write};

use crate::{
    exit::{Failure, Status},
    help,
};

#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut help::command(), "curling", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
