//! The command line: which subcommands there are.

use std::path::Path;

use clap::{Parser, Subcommand};

use crate::{
    commands,
    exit::{Failure, Status},
    language,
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
    #[arg(long, global = true, value_name = "LANG", value_parser = language::parse)]
    lang: Option<curling_text::Language>,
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
    /// Write a problem package for Kattis, DOMjudge or oj
    Package(commands::package::Args),
    /// Print a completion script for a shell
    Completions(commands::completions::Args),
    /// Print the man page
    Man(commands::man::Args),
}

pub fn run() -> Result<Status, Failure> {
    // Building the parser takes longer than solving a contest file, so a bare call skips it.
    if std::env::args_os().len() == 1 {
        return commands::solve::run(Default::default());
    }
    let cli = Cli::parse();
    if let Some(language) = cli.lang {
        language::choose(language);
    }
    if let Some(word) = cli.solve.files.first().filter(|file| is_missing_word(file)) {
        return Err(Failure::new(format_args!(
            "there is no file {word:?}. If it is meant as a subcommand, it must come first; \
             `curling --help` lists them."
        )));
    }
    match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => commands::solve::run(args),
        Command::Show(args) => commands::show::run(args),
        Command::Generate(args) => commands::generate::run(args),
        Command::Judge(args) => commands::judge::run(args),
        Command::Validate(args) => commands::validate::run(args),
        Command::Package(args) => commands::package::run(args),
        Command::Completions(args) => commands::completions::run(args),
        Command::Man(args) => commands::man::run(args),
    }
}

/// Whether a file's name is more likely a subcommand, misspelt or misplaced.
fn is_missing_word(file: &Path) -> bool {
    file.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_lowercase) && !file.exists()
}
