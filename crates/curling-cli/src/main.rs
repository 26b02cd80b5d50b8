//! The `curling` command.

mod cli;
mod commands;
mod drawing;
mod exit;
mod help;
mod hints;
mod input;
mod interrupt;
mod language;
mod layout;
mod limits;
mod output;
mod problem;
mod progress;
mod timed_solver;
mod usage;

fn main() -> std::process::ExitCode {
    exit::conclude(cli::run()).into()
}
