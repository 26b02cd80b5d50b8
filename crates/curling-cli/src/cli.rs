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
    #[arg(long, global = true, value_name = "LANG", value_parser = language::parse)]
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
    let mut words = Vec::from_iter(env::args_os());
    let chosen = take_language(&mut words);
    chosen.unwrap_or_else(language::of_system).make_current();
    // Building the parser takes longer than solving a contest file, so a bare call skips it.
    if words.len() <= 1 {
        return commands::solve::run(Default::default());
    }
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
        Command::Package(args) => commands::package::run(args, chosen),
        Command::Completions(args) => commands::completions::run(args),
        Command::Man(args) => commands::man::run(args),
    }
}

/// Takes `--lang` out of the words before they are parsed. The parser's own errors need it, and
/// in `curling --lang zh judge` the parser would take `judge` for a file to solve.
fn take_language(words: &mut Vec<OsString>) -> Option<Language> {
    let (mut chosen, mut at) = (None, 1);
    // What follows `--` belongs to the program that is judged.
    while words.get(at).is_some_and(|word| word != "--") {
        if let Some((language, length)) = language_option(&words[at..]) {
            chosen = Some(language);
            words.drain(at..at + length);
        } else {
            at += 1;
        }
    }
    chosen
}

/// The language, if these words begin by choosing one, and how many words that takes.
fn language_option(words: &[OsString]) -> Option<(Language, usize)> {
    let (code, length) = match words[0].to_str()? {
        "--lang" => (words.get(1)?.to_str()?, 2),
        word => (word.strip_prefix("--lang=")?, 1),
    };
    Some((Language::of_locale(code)?, length))
}
