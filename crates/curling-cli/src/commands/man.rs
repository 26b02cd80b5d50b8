//! `curling man`

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use clap::Command;
use clap_mangen::Man;

use crate::{
    exit::{Failure, Status},
    help,
    output::{Kind, Output},
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    #[arg(long, requires = "dir")]
    force: bool,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let command = help::command().mut_subcommand("help", |help| help.hide(true));
    let Some(dir) = args.dir else {
        Man::new(command).render(&mut io::stdout())?;
        return Ok(Status::Done);
    };
    fs::create_dir_all(&dir).map_err(|error| Failure::cannot_write(&dir, error))?;
    let claim = |command: &Command| {
        let page = Man::new(command.clone());
        let path = dir.join(page.get_filename());
        Ok((page, Output::claim(&path, Kind::ManPage, args.force, &[] as &[&Path])?))
    };
    // A refusal comes before any page is written.
    let pages =
        command.get_subcommands().filter(|it| !it.is_hide_set()).chain([&command]).map(claim);
    for (page, output) in pages.collect::<Result<Vec<_>, Failure>>()? {
        let mut text = Vec::new();
        page.render(&mut text)?;
        output.write(text)?;
    }
    Ok(Status::Done)
}
