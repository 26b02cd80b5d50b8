//! The command line: which subcommands there are.

use std::{env, ffi::OsString};

use clap::{Parser, Subcommand};
use curling_text::Language;

use crate::{
    commands,
    exit::{Failure, Status},
    hints, language, usage,
};

const EXAMPLES: &str = "\
Examples:
  curling < contest.in                 answer as the contest expects
  curling --route a.in b.in            add a shortest route to each answer
  curling --max-throws none big.in     the true optimum, however deep
  curling show contest.in --board 2    draw a route, throw by throw
  curling judge main.cpp               find out why a solution is wrong
  curling generate --throws 8          make a puzzle

Exit status: 0 done, 1 the thing examined is at fault, 2 bad input or usage, 3 gave up.";

/// Curling 2.0 (POJ 3009): the fewest throws that slide a stone to the goal.
///
/// With no subcommand, it is `curling solve`.
#[derive(Parser)]
#[command(name = "curling", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of messages: en, zh or ja [default: the system's]
    #[arg(long, global = true, value_name = "LANG", value_parser = language::parse, overrides_with = "lang")]
    lang: Option<Language>,
    #[command(flatten)]
    solve: commands::solve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Print the fewest throws for each board, one answer a line
    Solve(commands::solve::Args),
    /// Draw a board and its route, throw by throw or as an SVG picture
    Show(commands::show::Args),
    /// Make random boards, or puzzles of a chosen difficulty
    Generate(commands::generate::Args),
    /// Test your own solution, and find out why it is wrong
    Judge(commands::judge::Args),
    /// Check that files keep to the contest's format and limits
    Validate(commands::validate::Args),
    /// Write a problem package for Kattis, DOMjudge, Hydro, HUSTOJ, QDUOJ or oj
    Package(commands::package::Args),
    /// Print a completion script for a shell
    Completions(commands::completions::Args),
    /// Print the man page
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
    let cli = Cli::try_parse_from(words).map_err(usage::failure)?;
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
        Some(word) if Command::has_subcommand(word) => words[1..=next].rotate_right(1),
        _ => {}
    }
}
