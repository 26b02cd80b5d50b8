//! One line on standard error that says how a long run is going. It shows only on a terminal.

use std::{
    io::{self, IsTerminal, Write},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

/// Short runs show nothing.
const DELAY: Duration = Duration::from_millis(400);
const INTERVAL: Duration = Duration::from_millis(100);

/// Threads may share it. The line is wiped when it is dropped.
pub struct StatusLine(Option<Mutex<Shown>>);

struct Shown {
    due: Instant,
    width: usize,
}

impl StatusLine {
    pub fn new() -> Self {
        let shown = || Mutex::new(Shown { due: Instant::now() + DELAY, width: 0 });
        Self(io::stderr().is_terminal().then(shown))
    }

    /// Replaces the line, unless that was done a moment ago. Keep `text` under 80 columns.
    pub fn show(&self, text: impl FnOnce() -> String) {
        let Some(Ok(mut shown)) = self.0.as_ref().map(Mutex::try_lock) else { return };
        if Instant::now() >= shown.due {
            let text = text();
            // A Chinese or Japanese character takes two columns.
            let width = textwrap::core::display_width(&text);
            draw(&format!("\r{text}{:1$}", "", shown.width.saturating_sub(width)));
            *shown = Shown { due: Instant::now() + INTERVAL, width: shown.width.max(width) };
        }
    }

    /// Wipes the line, and keeps it away while `print` runs.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        let Some(shown) = &self.0 else { return print() };
        let mut shown = shown.lock().unwrap_or_else(PoisonError::into_inner);
        if shown.width > 0 {
            draw(&format!("\r{:1$}\r", "", std::mem::take(&mut shown.width)));
        }
        print()
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.hidden(|| {});
    }
}

fn draw(text: &str) {
    // Progress that cannot be shown is no reason to stop.
    let _ = io::stderr().write_all(text.as_bytes());
}
