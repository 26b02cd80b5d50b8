//! What a signal or an exit status means.

#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use curling_text::Message;

use crate::diagnosis::{Crash, End};

/// Windows ends a process with the code of its exception: each code, its meaning, and a hint.
const EXCEPTIONS: [(u32, &str, Option<&str>); 10] = [
    (0xC000_0005, "run-access-violation", Some("run-hint-index")),
    (0xC000_00FD, "run-stack-overflow", Some("run-hint-stack")),
    (0xC000_0094, "run-division-by-zero", Some("run-hint-division")),
    (0xC000_008E, "run-division-by-zero", Some("run-hint-division")),
    (0xC000_001D, "run-illegal-instruction", Some("run-hint-return")),
    (0xC000_0374, "run-heap-corruption", Some("run-hint-index")),
    (0xC000_0409, "run-failed-check", Some("run-hint-abort")),
    (0xC000_0135, "run-missing-dll", None),
    (0xC000_0139, "run-wrong-dll", None),
    (0xC000_007B, "run-wrong-dll", None),
];
const SIGNALS: [(&str, &str); 4] = [
    ("SIGSEGV SIGBUS", "run-hint-index-or-stack"),
    ("SIGABRT", "run-hint-abort"),
    ("SIGFPE", "run-hint-division"),
    ("SIGILL SIGTRAP", "run-hint-return"),
];
/// What `abort()` exits with on Windows.
const WINDOWS_ABORT: i32 = 3;

/// How a program ended that was not stopped.
pub(super) fn end_of(status: ExitStatus) -> End {
    #[cfg(unix)]
    let signal = status.signal();
    #[cfg(not(unix))]
    let signal = None;
    let crash = signal.map_or(Crash::Status(status.code().unwrap_or(-1)), Crash::Signal);
    if status.success() { End::Finished } else { End::Crashed(crash) }
}

/// What happened, and a guess at the cause.
pub fn describe(crash: Crash) -> (Message, Option<Message>) {
    let (fact, hint) = match crash {
        Crash::Signal(number) => of_signal(number),
        Crash::Status(status) => of_status(status),
    };
    (fact, hint.map(Message::new))
}

fn of_status(status: i32) -> (Message, Option<&'static str>) {
    let code = status.cast_unsigned();
    let hex = format!("{code:#010x}");
    match EXCEPTIONS.iter().find(|exception| exception.0 == code) {
        Some(&(_, meaning, hint)) => (Message::new(meaning).with("code", hex), hint),
        // Windows begins its error codes so, and `return -1` does not.
        None if code >> 28 == 0xC => (Message::new("run-exception").with("code", hex), None),
        None => {
            let hint = (cfg!(windows) && status == WINDOWS_ABORT).then_some("run-hint-abort");
            (Message::new("run-exit-status").with("status", status), hint)
        }
    }
}

fn of_signal(number: i32) -> (Message, Option<&'static str>) {
    // The standard library knows the names: "signal: 11 (SIGSEGV)".
    #[cfg(unix)]
    let number = ExitStatus::from_raw(number);
    let signal = number.to_string().replace("signal: ", "");
    let known = SIGNALS.iter().find(|(names, _)| names.split(' ').any(|it| signal.contains(it)));
    (Message::new("run-signal").with("signal", signal), known.map(|&(_, hint)| hint))
}

#[cfg(test)]
mod tests {
    use curling_text::Language;

    use super::*;

    #[test]
    fn windows_codes_are_explained_in_every_language() {
        let fact = |code: u32| describe(Crash::Status(code.cast_signed())).0.to_string();
        assert!(fact(0xC000_0005).contains("access violation (0xc0000005)"));
        assert!(fact(0xC000_00FD).contains("stack overflow"));
        assert!(fact(0xC000_0094).contains("division by zero"));
        assert!(fact(0xC000_0135).contains("DLL"));
        assert!(fact(0xC000_0096).contains("0xc0000096"));
        assert!(fact(u32::MAX).contains("exit status: -1"));
        for (code, ..) in EXCEPTIONS {
            let (fact, hint) = describe(Crash::Status(code.cast_signed()));
            for &language in Language::ALL {
                assert!(fact.text(language).contains(&format!("{code:x}")));
                assert!(hint.iter().all(|hint| hint.text(language) != hint.id()));
            }
        }
    }
}
