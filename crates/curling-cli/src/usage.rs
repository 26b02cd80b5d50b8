//! Mistakes on the command line. Clap words them in English, so they are worded here in the other
//! languages.

use std::num::ParseIntError;

use clap::error::{ContextKind, Error, ErrorKind};
use curling_text::{Language, Message};

use crate::{exit::Failure, language};

/// The error in the user's language. Help, and errors in English, clap prints itself, and exits.
pub fn failure(error: Error) -> Failure {
    if !error.use_stderr() || Language::current() == Language::English {
        error.exit();
    }
    let lines = describe(&error).unwrap_or_else(|| vec![Message::new("command-usage-other")]);
    let lines = lines.into_iter().chain([Message::new("command-usage-help")]);
    Failure::new(Vec::from_iter(lines.map(|line| language::words(&line))).join("\n"))
}

fn describe(error: &Error) -> Option<Vec<Message>> {
    let found = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let about = |id| Some(Message::new(id).with("argument", found(ContextKind::InvalidArg)?));
    let value = found(ContextKind::InvalidValue);
    let fault = match error.kind() {
        ErrorKind::UnknownArgument => about("command-usage-unknown")?,
        ErrorKind::InvalidSubcommand => Message::new("command-usage-unknown")
            .with("argument", found(ContextKind::InvalidSubcommand)?),
        ErrorKind::MissingRequiredArgument => about("command-usage-missing")?,
        ErrorKind::InvalidValue if value.is_none() => about("command-usage-no-value")?,
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            about("command-usage-bad-value")?.with("value", value.unwrap_or_default())
        }
        ErrorKind::ArgumentConflict => match found(ContextKind::PriorArg)? {
            other if Some(&other) == found(ContextKind::InvalidArg).as_ref() => {
                about("command-usage-twice")?
            }
            other => about("command-usage-conflict")?.with("other", other),
        },
        _ => return None,
    };
    let reason =
        std::error::Error::source(error).map(|reason| match reason.is::<ParseIntError>() {
            true => language::words(&Message::new("command-usage-whole-number")),
            false => reason.to_string(),
        });
    let details = [
        ("command-usage-reason", reason),
        ("command-usage-choices", found(ContextKind::ValidValue)),
        ("command-usage-similar", found(ContextKind::SuggestedArg)),
    ];
    let details =
        details.into_iter().filter_map(|(id, text)| Some(Message::new(id).with("text", text?)));
    Some([fault].into_iter().chain(details).collect())
}
