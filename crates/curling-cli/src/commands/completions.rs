//! `curling completions`

use std::io::{self, Write};

use clap::CommandFactory;

use crate::{
    cli::Cli,
    exit::{Failure, Status},
};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(curling completions bash)")]
pub struct Args {
    /// The shell to write the script for
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "curling", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
