//! Ctrl-\, Ctrl-Z and a closed terminal. The programs are out of the terminal's reach, so we pass
//! these on, as well as Ctrl-C.

use std::process;

pub use crate::interrupt::flow;
use crate::{exit::Failure, interrupt};

pub fn catch() -> Result<(), Failure> {
    interrupt::catch();
    #[cfg(unix)]
    catch_others().map_err(Failure::new)?;
    Ok(())
}

#[cfg(unix)]
fn catch_others() -> std::io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGQUIT, SIGTSTP},
        iterator::Signals,
        low_level::emulate_default_handler,
    };

    let mut signals = Signals::new([SIGHUP, SIGQUIT, SIGTSTP])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            match signal {
                // This stops us too, and returns when the shell lets us go on.
                SIGTSTP => {
                    _ = curling_judge::with_programs_stopped(|| emulate_default_handler(SIGTSTP));
                }
                SIGQUIT => interrupt::ask(128 + SIGQUIT as u8),
                _ => interrupt::ask(interrupt::CTRL_C),
            }
        }
    })?;
    Ok(())
}

/// Call it when every judge has returned, and so has cleaned up.
pub fn exit_if_asked() {
    if let Some(status) = interrupt::status() {
        process::exit(status.into());
    }
}
