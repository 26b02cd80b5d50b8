//! `curling package`: a problem package for a contest system.

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    io::ErrorKind,
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use curling_package::{Credits, Licence, Package, archive, folder};
use curling_text::{Language, Message};

use crate::{
    exit::{self, Failure, Status},
    interrupt, language,
    output::{Kind, Output},
    problem::Variant,
};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "TARGET")]
    target: PathBuf,
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    variant: Variant,
    #[arg(long, value_name = "NAME", default_value = Credits::DEFAULT_AUTHOR)]
    author: String,
    #[arg(long, value_name = "NAME")]
    rights_owner: Option<String>,
    #[arg(long, visible_alias = "licence", value_enum, ignore_case = true, default_value_t)]
    license: Licence,
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Kattis,
    Fps,
    Flat,
}

pub fn run(args: Args, chosen: Option<Language>) -> Result<Status, Failure> {
    let Args { target, force, .. } = &args;
    let has_extension =
        |wanted| target.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    let is_zip = has_extension("zip");
    let format =
        args.format.unwrap_or(if has_extension("xml") { Format::Fps } else { Format::Kattis });
    if let Some(refusal) = is_zip.then(|| fault_of_zip(target, format)).flatten() {
        return Err(Failure::at(refusal, target));
    }
    // The system gives a hash table its keys, so that nobody can guess them.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));

    let credits = Credits::new(&args.author, args.rights_owner.as_deref(), args.license)
        .map_err(|error| Failure::of(error.message()))?;
    let package = Package::new(args.variant.problem()?, seed)
        .map_err(|error| Failure::of(error.message()))?
        // Not the system's language: one command makes the same package on every machine.
        .language(chosen.unwrap_or_default())
        .credits(credits);
    let files = || if format == Format::Flat { package.flat() } else { package.kattis() };
    // Writing takes a moment, and Ctrl-C waits for it, so that nothing is left half done.
    interrupt::catch();
    if format == Format::Fps {
        write_file(target, *force, package.fps().as_bytes())?;
    } else if is_zip {
        let bytes = archive::zip(&files()).map_err(|error| Failure::cannot_write(target, error))?;
        write_file(target, *force, &bytes)?;
    } else {
        folder::write(target, &files(), *force).map_err(|error| match error.kind() {
            ErrorKind::DirectoryNotEmpty => Failure::at("command-folder-not-empty", target),
            _ => Failure::cannot_write(target, error),
        })?;
    }

    let message = Message::new("command-package-written").with("tests", package.tests().len());
    exit::say(language::words(&message.with("path", target.display().to_string())));
    if args.seed.is_none() {
        exit::say(language::words(&Message::new("command-package-seed").with("seed", seed)));
    }
    if format == Format::Kattis && !has_plain_name(target, is_zip) {
        exit::warn(language::words(&Message::new("command-package-name")));
    }
    Ok(Status::Done)
}

/// Why a judge could not import this zip.
fn fault_of_zip(target: &Path, format: Format) -> Option<&'static str> {
    let name = target.file_stem()?.as_encoded_bytes();
    match format {
        Format::Fps => Some("command-package-fps-in-zip"),
        Format::Kattis if !name.iter().any(u8::is_ascii_alphanumeric) => {
            Some("command-package-zip-name")
        }
        _ => None,
    }
}

fn write_file(target: &Path, force: bool, bytes: &[u8]) -> Result<(), Failure> {
    let folder = target.parent().unwrap_or(target);
    let missing = Vec::from_iter(folder.ancestors().take_while(|folder| !folder.exists()));
    fs::create_dir_all(folder)
        .map_err(|error| Failure::cannot_write(target, error))
        .and_then(|()| Output::claim(target, Kind::Package, force, &[] as &[&Path])?.write(bytes))
        .inspect_err(|_| missing.iter().for_each(|folder| _ = fs::remove_dir(folder)))
}

fn has_plain_name(target: &Path, is_zip: bool) -> bool {
    let target = target.canonicalize().unwrap_or_else(|_| target.to_owned());
    let name = if is_zip { target.file_stem() } else { target.file_name() };
    name.is_some_and(|name| {
        name.as_encoded_bytes().iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    })
}
