//! A game in the terminal: the board, each throw, and what was found.

use std::io::{self, BufWriter, IsTerminal, Write};

use curling::{Board, Language, Message, Step, Throw};

use super::verdict::Verdict;
use crate::{
    drawing::{BOLD, Drawing, legend},
    language::{self, words},
};

pub fn print(board: &Board, number: u64, verdict: &Verdict) -> io::Result<()> {
    let stdout: Box<dyn Write> = Box::new(BufWriter::new(io::stdout()));
    let mut out = anstream::AutoStream::new(stdout, anstream::AutoStream::choice(&io::stdout()));

    let name = Message::new("show-board").with("number", number);
    let size =
        Message::new("show-size").with("width", board.width()).with("height", board.height());
    writeln!(out, "{}", headed(name, size))?;
    writeln!(out, "{}\n{}", Drawing { board, step: None }, legend(!verdict.route.is_empty()))?;
    if let Some(caveat) = &verdict.caveat {
        writeln!(out, "\n{BOLD}{}{BOLD:#}", paragraph(caveat).trim_end())?;
    }
    let mut game = board.clone();
    for (throw, step) in (1..).zip(board.replay(&verdict.route).steps) {
        let name = Message::new("show-throw").with("number", throw);
        let heading = headed(name.with("direction", step.direction.message()), ending(step));
        write!(out, "\n{heading}\n{}", Drawing { board: &game, step: Some(step) })?;
        game.throw(step.direction);
    }
    if !verdict.findings.is_empty() {
        writeln!(out, "\n{BOLD}{}{BOLD:#}", paragraphs(&verdict.findings).trim_end())?;
    }
    out.flush()
}

/// Each message on lines of its own.
pub fn paragraphs(messages: &[Message]) -> String {
    messages.iter().map(paragraph).collect()
}

/// English that goes to a pipe or a file is not wrapped, because scripts look for its sentences.
fn paragraph(message: &Message) -> String {
    let is_for_scripts = Language::current() == Language::English && !io::stdout().is_terminal();
    if is_for_scripts { words(message) + "\n" } else { language::wrapped(&words(message)) }
}

/// The message `rest`, with `heading` in its first gap. The heading is made bold after wrapping,
/// so that no line is broken inside a colour code.
fn headed(heading: Message, rest: Message) -> String {
    let bold = words(&heading);
    paragraph(&rest.with("heading", heading)).replacen(&bold, &format!("{BOLD}{bold}{BOLD:#}"), 1)
}

fn ending(step: Step) -> Message {
    let (id, square) = match step.throw {
        Throw::Stopped { at, broke } => {
            return Message::new("show-rests")
                .with("at", at.message())
                .with("broke", broke.message());
        }
        Throw::Goal => ("show-enters-goal", step.to),
        Throw::FellOff => ("show-leaves-board", step.to),
        Throw::Blocked => ("show-not-allowed", step.from),
    };
    Message::new(id).with("at", square.message())
}
