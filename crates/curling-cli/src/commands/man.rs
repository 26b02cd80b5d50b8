//! `curling man`

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::{
    cli::Cli,
    exit::{Failure, Status},
    output::{Kind, Output},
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
    /// Replace pages that this command did not write, or that were changed since
    #[arg(long, requires = "dir")]
    force: bool,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let mut command = Cli::command().disable_help_subcommand(true);
    let Some(dir) = args.dir else {
        Man::new(command).render(&mut io::stdout())?;
        return Ok(Status::Done);
    };
    fs::create_dir_all(&dir).map_err(|error| Failure::cannot_write(&dir, error))?;
    command.build();
    let claim = |command: &Command| {
        let page = Man::new(command.clone());
        let path = dir.join(page.get_filename());
        Ok((page, Output::claim(&path, Kind::ManPage, args.force, &[] as &[&Path])?))
    };
    // A refusal comes before any page is written.
    let pages = command.get_subcommands().chain([&command]).map(claim);
    for (page, output) in pages.collect::<Result<Vec<_>, Failure>>()? {
        let mut text = Vec::new();
        page.render(&mut text)?;
        output.write(text)?;
    }
    Ok(Status::Done)
}
