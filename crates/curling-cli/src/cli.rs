//! The command line: which subcommands there are.

use std::{env, ffi::OsString};

use clap::{Parser, Subcommand, error::ErrorKind};
use curling_text::Language;

use crate::{
    commands,
    exit::{Failure, Status},
    help, hints, language, usage,
};

// The help for every subcommand and option is in the catalogues: see `help.rs`.
#[derive(Parser)]
#[command(name = "curling", bin_name = "curling", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "LANG", value_parser = language::parse, overrides_with = "lang")]
    lang: Option<Language>,
    #[command(flatten)]
    solve: commands::solve::Args,
}

#[derive(Subcommand)]
enum Command {
    Solve(commands::solve::Args),
    Show(commands::show::Args),
    Generate(commands::generate::Args),
    Judge(commands::judge::Args),
    Validate(commands::validate::Args),
    Package(commands::package::Args),
    Completions(commands::completions::Args),
    Man(commands::man::Args),
}

pub fn run() -> Result<Status, Failure> {
    // Building the parser takes longer than solving a contest file, so a bare call skips it.
    let mut words = Vec::from_iter(env::args_os());
    if words.len() <= 1 {
        return commands::solve::run(Default::default());
    }
    // The language is needed before parsing, for the parser's own errors.
    if let Some(language) = last_language(&words) {
        language::choose(language);
    }
    bring_subcommand_forward(&mut words);
    // A misspelt subcommand would be taken for a file, and its options blamed.
    if !words[1].to_str().is_some_and(|word| word == "help" || Command::has_subcommand(word)) {
        hints::refuse_stray_subcommand(words[1].as_ref())?;
    }
    let cli = Cli::try_parse_from(&words).map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp => {
            help::command().try_get_matches_from(&words).err().unwrap_or(error)
        }
        _ => error,
    });
    let cli = cli.map_err(usage::failure)?;
    if let Some(first) = cli.solve.files.first() {
        hints::refuse_stray_subcommand(first)?;
    }
    match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => {
            args.files.iter().try_for_each(|file| hints::refuse_program(file))?;
            commands::solve::run(args)
        }
        Command::Show(args) => commands::show::run(args),
        Command::Generate(args) => commands::generate::run(args),
        Command::Judge(args) => commands::judge::run(args),
        Command::Validate(args) => commands::validate::run(args),
        Command::Package(args) => commands::package::run(args),
        Command::Completions(args) => commands::completions::run(args),
        Command::Man(args) => commands::man::run(args),
    }
}

/// The value of `--lang`, if that begins these words, and how many words the option takes.
fn language_option(words: &[OsString]) -> Option<(&str, usize)> {
    match words.first()?.to_str()? {
        "--lang" => Some((words.get(1)?.to_str()?, 2)),
        word => Some((word.strip_prefix("--lang=")?, 1)),
    }
}

fn last_language(words: &[OsString]) -> Option<Language> {
    // What follows `--` belongs to the program that is judged.
    let ours = words.split(|word| word == "--").next()?;
    let (code, _) = (0..ours.len()).rev().find_map(|at| language_option(&ours[at..]))?;
    Language::of_locale(code)
}

/// Turns `curling --lang zh judge` into `curling judge --lang zh`. After any option, the parser
/// would take `judge` for a file to solve.
fn bring_subcommand_forward(words: &mut Vec<OsString>) {
    let mut next = 1;
    while let Some((_, length)) = language_option(&words[next..]) {
        next += length;
    }
    let word = words.get(next).and_then(|word| word.to_str());
    match word {
        // `help` takes no options.
        Some("help") => _ = words.drain(1..next),
        Some(word) if !word.starts_with('-') => words[1..=next].rotate_right(1),
        _ => {}
    }
}
