//! Ctrl-C, Ctrl-\ and Ctrl-Z. The programs are out of the terminal's reach, so we pass these on.

use std::{
    ops::ControlFlow,
    process,
    sync::atomic::{AtomicI32, Ordering},
};

use crate::exit::{Failure, INTERRUPTED};

/// The status to exit with once the programs have been killed, or 0 to go on.
static ENDING: AtomicI32 = AtomicI32::new(0);

pub fn catch() -> Result<(), Failure> {
    ctrlc::set_handler(|| ENDING.store(INTERRUPTED, Ordering::Relaxed)).map_err(Failure::new)?;
    #[cfg(unix)]
    catch_quit_and_stop().map_err(Failure::new)?;
    Ok(())
}

#[cfg(unix)]
fn catch_quit_and_stop() -> std::io::Result<()> {
    use signal_hook::{
        consts::{SIGQUIT, SIGTSTP},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    let mut signals = Signals::new([SIGQUIT, SIGTSTP])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            if signal == SIGTSTP {
                // This stops us too, and returns when the shell lets us go on.
                _ = curling_judge::with_programs_stopped(|| emulate_default_handler(SIGTSTP));
            } else {
                ENDING.store(128 + signal, Ordering::Relaxed);
            }
        }
    })?;
    Ok(())
}

/// What to tell a judge that asks whether to go on.
pub fn flow() -> ControlFlow<()> {
    match ENDING.load(Ordering::Relaxed) {
        0 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    }
}

/// Call it when every judge has returned, and so has cleaned up.
pub fn exit_if_asked() {
    if flow().is_break() {
        process::exit(ENDING.load(Ordering::Relaxed));
    }
}
