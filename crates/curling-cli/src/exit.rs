//! How the program ends, and what it says on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
};

use anstyle::{AnsiColor, Style};
use curling_text::Message;

use crate::{interrupt, language};

/// How a subcommand that ran to its end turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    /// The program, file or route that was examined is at fault.
    AtFault = 1,
    /// A time limit passed, or a request could not be met.
    GaveUp = 3,
}

/// Why a subcommand stopped early.
#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage: the message is printed and the exit status is 2.
    Message(String),
    /// Whoever was reading the output has what they wanted.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// The message, in the user's language.
    pub fn of(message: Message) -> Self {
        Self::Message(language::words(&message))
    }

    /// A message whose one gap is a path.
    pub fn at(id: &'static str, path: &Path) -> Self {
        Self::of(Message::new(id).with("path", path.display().to_string()))
    }

    pub fn cannot_write(path: &Path, error: io::Error) -> Self {
        let message = Message::new("command-cannot-write").with("path", path.display().to_string());
        Self::of(message.with("cause", language::cause(&error)))
    }
}

/// For `?` on writes to standard output. Any other I/O error deserves a message with its path.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::of(
                Message::new("command-cannot-print").with("cause", language::cause(&error)),
            ),
        }
    }
}

/// Prints the failure, if any, and returns the exit status.
pub fn conclude(result: Result<Status, Failure>) -> u8 {
    let status = match result {
        Ok(status) => status as u8,
        Err(Failure::ClosedPipe) => 0,
        Err(Failure::Message(message)) => {
            label("command-error", AnsiColor::Red, message);
            2
        }
    };
    interrupt::status().unwrap_or(status)
}

pub fn warn(message: impl Display) {
    label("command-warning", AnsiColor::Yellow, message);
}

/// Prints a line on standard error. If that fails there is nowhere left to say so.
pub fn say(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

fn label(id: &'static str, colour: AnsiColor, message: impl Display) {
    let label = language::words(&Message::new(id));
    let style = Style::new().bold().fg_color(Some(colour.into()));
    say(format_args!("{style}{label}:{style:#} {message}"));
}
