//! Showing the verdict, the failing board and each finding while the search goes on.
//!
//! The finished report has the faulty line above the board. So the board is drawn on the terminal
//! for the time being, and erased when a finding comes. A file or a pipe never sees it twice.

use std::{
    env,
    io::{self, IsTerminal, Write},
};

use anstream::ColorChoice;
use curling_judge::Report;

use super::{print, text::Text};
use crate::exit::{self, Failure};

pub struct Preview<'a> {
    text: &'a Text,
    /// How much of the report has been printed for good.
    printed: usize,
    findings: usize,
    /// The lines to erase.
    drawn: usize,
}

impl<'a> Preview<'a> {
    pub fn new(text: &'a Text) -> Self {
        Self { text, printed: 0, findings: 0, drawn: 0 }
    }

    /// Whether an early report has anything that has not been printed.
    pub fn lacks(&self, report: &Report) -> bool {
        self.printed == 0 || report.findings.len() > self.findings
    }

    pub fn show(&mut self, report: &Report) {
        self.erase();
        let opening = self.text.opening(report);
        // If this fails, so will the rest of the report, and then the user is told.
        _ = print(&opening[self.printed..]);
        (self.printed, self.findings) = (opening.len(), report.findings.len());
        if io::stderr().is_terminal() && report.findings.is_empty() {
            let board = self.text.glimpse(report);
            exit::say(&board);
            self.drawn = board.split('\n').count();
        }
    }

    pub fn finish(mut self, report: &Report) -> Result<(), Failure> {
        self.erase();
        print(&self.text.whole(report)[self.printed..])
    }

    fn erase(&mut self) {
        if self.drawn > 0 && can_erase() {
            // Go up, then clear to the end of the screen.
            _ = write!(io::stderr(), "\r\x1b[{}A\x1b[J", self.drawn);
        }
        self.drawn = 0;
    }
}

/// An old Windows console would print the escape codes as they are.
fn can_erase() -> bool {
    if cfg!(windows) {
        anstream::stderr().current_choice() == ColorChoice::AlwaysAnsi
    } else {
        env::var_os("TERM").is_none_or(|name| name != "dumb")
    }
}
