//! `curling man`

use std::{fs, io, path::PathBuf};

use clap::CommandFactory;

use crate::{
    cli::Cli,
    exit::{Failure, Status},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  curling man | man -l -
  curling man --dir ~/.local/share/man/man1")]
pub struct Args {
    /// Write this page and one for each subcommand into a folder instead
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let command = Cli::command().disable_help_subcommand(true);
    match args.dir {
        None => clap_mangen::Man::new(command).render(&mut io::stdout())?,
        Some(dir) => fs::create_dir_all(&dir)
            .and_then(|()| clap_mangen::generate_to(command, &dir))
            .map_err(|error| Failure::cannot_write(&dir, error))?,
    }
    Ok(Status::Done)
}
