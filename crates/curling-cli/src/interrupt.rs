//! Ctrl-C, and `kill`. The first asks the work to stop and deliver what it has. The second ends the
//! program at once, and so does the first if no work is under way.

use std::{
    io, mem,
    ops::ControlFlow,
    process,
    sync::{
        Once, OnceLock,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

#[cfg(unix)]
use signal_hook::{consts::*, iterator::Signals, low_level::emulate_default_handler};

/// The exit status that shells report for a program ended by Ctrl-C.
const CTRL_C: u8 = 130;
/// `timeout` sends its signal twice, so two as close as this count as one.
const ECHO: Duration = Duration::from_millis(100);

/// The status to exit with, and when the first signal came.
static ASKED: OnceLock<(u8, Instant)> = OnceLock::new();
static UNFINISHED: AtomicUsize = AtomicUsize::new(0);

/// From now on, Ctrl-C only makes [`flow`] break. The subcommand then delivers what it has and
/// returns as usual, and the exit status is 130.
pub fn catch() {
    mem::forget(Work::begin());
    listen();
}

/// What to tell a search that asks whether to go on.
pub fn flow() -> ControlFlow<()> {
    if is_asked() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

pub fn is_asked() -> bool {
    ASKED.get().is_some()
}

/// The status to exit with, if a signal has come.
pub fn status() -> Option<u8> {
    ASKED.get().map(|&(status, _)| status)
}

/// Acts on a signal.
fn ask(status: u8) {
    let &(status, first) = ASKED.get_or_init(|| (status, Instant::now()));
    if UNFINISHED.load(SeqCst) == 0 || first.elapsed() > ECHO {
        process::exit(status.into());
    }
}

/// In place of [`catch`], for a subcommand that may be waiting for input: after Ctrl-C, the program
/// ends as soon as the last of these is dropped. It takes effect once [`listen`] has been called.
pub struct Work(());

impl Work {
    pub fn begin() -> Self {
        UNFINISHED.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        if let (1, Some(status)) = (UNFINISHED.fetch_sub(1, SeqCst), status()) {
            process::exit(status.into());
        }
    }
}

/// Starts the thread that waits for signals. If the system refuses, Ctrl-C ends the program at once.
pub fn listen() {
    static LISTENING: Once = Once::new();
    // `ctrlc` would take SIGHUP along with SIGTERM, and so undo `nohup`.
    #[cfg(unix)]
    LISTENING.call_once(|| _ = listen_for(&[SIGINT, SIGTERM]));
    #[cfg(not(unix))]
    LISTENING.call_once(|| _ = ctrlc::set_handler(|| ask(CTRL_C)));
}

/// Like [`catch`], but also for Ctrl-\, Ctrl-Z and a closed terminal. The programs that are judged
/// are out of the terminal's reach, so we pass these on.
pub fn catch_for_programs() -> io::Result<()> {
    catch();
    #[cfg(unix)]
    listen_for(&[SIGHUP, SIGQUIT, SIGTSTP])?;
    Ok(())
}

#[cfg(unix)]
fn listen_for(signals: &[i32]) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    let act = |signal| match signal {
        // This stops us too, and returns when the shell lets us go on.
        SIGTSTP => _ = curling_judge::with_programs_stopped(|| emulate_default_handler(SIGTSTP)),
        SIGQUIT => ask(128 + SIGQUIT as u8),
        _ => ask(CTRL_C),
    };
    std::thread::Builder::new().spawn(move || signals.forever().for_each(act)).map(drop)
}
