//! Files to solve that show that the user meant something else.

use std::{fs::File, path::Path};

use clap::CommandFactory;
use curling::format::Reader;
use curling_judge::Submission;
use curling_text::Message;

use crate::{cli::Cli, exit::Failure};

/// Refuses a name that is more likely a subcommand, misspelt or misplaced.
pub fn refuse_stray_subcommand(file: &Path) -> Result<(), Failure> {
    if !file.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_lowercase) || file.exists() {
        return Ok(());
    }
    let word = file.display().to_string();
    let command = Cli::command();
    let names = command.get_subcommands().map(|subcommand| subcommand.get_name());
    let nearest = names.map(|name| (strsim::damerau_levenshtein(name, &word), name)).min();
    let message = match nearest {
        Some((1..=2, name)) => Message::new("command-misspelt-subcommand").with("name", name),
        _ => Message::new("command-stray-subcommand"),
    };
    Err(Failure::of(message.with("word", word)))
}

/// Refuses a solution, with the command that judges it.
pub fn refuse_program(file: &Path) -> Result<(), Failure> {
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (command, program) = match extension.as_str() {
        // A bare name would be looked for on the PATH.
        "exe" => ("curling judge --", Path::new(".").join(file)),
        "" | "txt" => return Ok(()),
        _ if Submission::is_source(file) => ("curling judge", file.to_owned()),
        _ => return Ok(()),
    };
    // Boards are solved whatever their file is called.
    if !file.is_file() || holds_only_boards(file) {
        return Ok(());
    }
    let (path, program) = (file.display().to_string(), program.display());
    let quote = if path.contains([' ', '(', ')', '&', '\'']) { "\"" } else { "" };
    let command = format!("{command} {quote}{program}{quote}");
    Err(Failure::of(Message::new("command-is-program").with("path", path).with("command", command)))
}

fn holds_only_boards(file: &Path) -> bool {
    let Ok(file) = File::open(file) else { return false };
    let boards = Reader::new(file).try_fold(0, |count, board| board.map(|_| count + 1));
    boards.is_ok_and(|count| count > 0)
}
