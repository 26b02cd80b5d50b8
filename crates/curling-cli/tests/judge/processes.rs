//! However a run or the judge ends, no process of the program's is left.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use super::{common, script};

/// Starts a child, and on Linux one that detaches itself too, and adds their numbers to `$1`.
const CHILDREN: &str = if cfg!(target_os = "linux") {
    r#"sleep 600 & echo $! >> "$1"; (setsid sleep 600 & echo $! >> "$1"); "#
} else {
    r#"sleep 600 & echo $! >> "$1"; "#
};

/// The state of each process in the file, as `ps` gives it. One that has gone counts as a zombie.
fn states(pid_file: &Path) -> Vec<char> {
    let state = |pid: &str| {
        let text = if cfg!(target_os = "linux") {
            let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
            stat.rsplit(')').next().unwrap().to_owned()
        } else {
            let ps = Command::new("ps").args(["-o", "state=", "-p", pid]).output().unwrap();
            String::from_utf8(ps.stdout).unwrap()
        };
        text.trim().chars().next().unwrap_or('Z')
    };
    let states =
        Vec::from_iter(fs::read_to_string(pid_file).unwrap().split_whitespace().map(state));
    assert!(!states.is_empty());
    states
}

#[track_caller]
fn wait_until(mut holds: impl FnMut() -> bool) {
    let came_true =
        (0..6000).any(|_| holds() || (thread::sleep(Duration::from_millis(10)), false).1);
    assert!(came_true);
}

/// A judge whose program has started its children, and goes on when the file `go` appears.
struct Waiting {
    judge: Child,
    folder: TempDir,
    temporary: TempDir,
}

impl Waiting {
    fn new(time_limit: &str) -> Self {
        let (folder, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let text = format!(
            r#"echo >> runs; [ -e go ] && exec "$0"; {CHILDREN} echo $$ >> "$1"; : > ready
               until [ -e go ]; do sleep 0.1; done; exec "$0""#
        );
        let solution = env!("CARGO_BIN_EXE_curling");
        let args = ["judge", "--time-limit", time_limit, "--", "sh", "-c", &text, solution, "pids"];
        let mut command = common::command(&args);
        let judge = command.current_dir(&folder).env("TMPDIR", temporary.path()).spawn().unwrap();
        wait_until(|| folder.path().join("ready").exists());
        Self { judge, folder, temporary }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn send(&self, signal: &str) {
        let kill = format!("kill -s {signal} {}", self.judge.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    fn all_are(&self, state: char) -> bool {
        states(&self.file("pids")).iter().all(|&other| other == state)
    }

    fn has_tidied(&self) -> bool {
        self.all_are('Z') && fs::read_dir(&self.temporary).unwrap().count() == 0
    }
}

#[test]
fn no_process_outlives_a_run() {
    let folder = TempDir::new().unwrap();
    for (ending, limit, code) in [(r#"exec "$0""#, "5", 0), ("while :; do :; done", "0.1", 1)] {
        let pids = folder.path().join(code.to_string());
        let run = script(&format!("{CHILDREN}{ending}"), &pids, &["--time-limit", limit]);
        assert_eq!(run.code, code, "{run:?}");
        assert!(states(&pids).iter().all(|&state| state == 'Z'));
    }
}

#[test]
fn a_signal_ends_the_program_and_removes_the_temporary_folder() {
    for (signal, code) in [("INT", 130), ("TERM", 130), ("HUP", 130), ("QUIT", 131)] {
        let mut waiting = Waiting::new("60");
        waiting.send(signal);
        assert_eq!(waiting.judge.wait().unwrap().code(), Some(code));
        assert!(waiting.has_tidied(), "{signal}");
    }
}

#[test]
fn so_does_a_signal_that_the_judge_does_not_catch() {
    for signal in ["KILL", "USR1"] {
        let mut waiting = Waiting::new("60");
        waiting.send(signal);
        assert_eq!(waiting.judge.wait().unwrap().code(), None);
        wait_until(|| waiting.has_tidied());
    }
}

#[test]
fn ctrl_z_stops_the_program_and_costs_it_no_time() {
    let mut waiting = Waiting::new("1");
    waiting.send("TSTP");
    // A shell that is stopped while it starts a child shows as waiting for it.
    wait_until(|| states(&waiting.file("pids")).iter().all(|state| "TD".contains(*state)));
    // Longer than the wall-clock backstop.
    thread::sleep(Duration::from_secs(4));
    fs::write(waiting.file("go"), "").unwrap();
    waiting.send("CONT");
    assert_eq!(waiting.judge.wait().unwrap().code(), Some(0));
    let runs = fs::read_to_string(waiting.file("runs")).unwrap().lines().count();
    assert_eq!(runs, curling_judge::suite(1).len(), "a time-out would have been tried again");
}

#[test]
fn the_program_dumps_no_core() {
    let folder = TempDir::new().unwrap();
    let raised = r#"ulimit -S -c "$(ulimit -H -c)"
                    exec "$0" judge -- sh -c 'ulimit -c > limit'"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", raised, env!("CARGO_BIN_EXE_curling")]).current_dir(&folder);
    assert_eq!(shell.output().unwrap().status.code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("limit")).unwrap(), "0\n");
}
