//! Cleaning up after a host that is killed outright.
//!
//! No handler runs on `kill -9`, but the system does close the victim's pipes. So a small shell
//! waits on a pipe from us, and if that closes, it kills the programs and removes their folder.

use std::{
    io::Write,
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
    sync::Mutex,
};

use rustix::process::Pid;

use crate::process::lock;

/// Each line of its input lists the process groups in use. `$1` is the variable that marks the
/// programs, by which Linux also finds those that left their group, and `$2` is the folder.
const SCRIPT: &str = r#"
trap '' HUP INT QUIT TERM
PATH=$PATH:/usr/bin:/bin groups=
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
for file in $(grep -l "$1=" /proc/[0-9]*/environ); do
    file=${file#/proc/}
    kill -s KILL "${file%/environ}"
done
rm -rf -- "$2" || { sleep 1; rm -rf -- "$2"; }
"#;

/// Without a shell there is no guardian, and judging goes on without one.
pub struct Guardian(Option<Mutex<Watch>>);

struct Watch {
    shell: Child,
    groups: Vec<Pid>,
}

impl Guardian {
    pub fn start(variable: &str, folder: &Path) -> Self {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SCRIPT, "curling-guardian", variable]).arg(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it outlives a signal to the whole of ours.
        let shell = command.process_group(0).spawn().ok();
        Self(shell.map(|shell| Mutex::new(Watch { shell, groups: Vec::new() })))
    }

    pub fn add(&self, group: Pid) {
        self.update(|groups| groups.push(group));
    }

    pub fn remove(&self, group: Pid) {
        self.update(|groups| groups.retain(|&other| other != group));
    }

    fn update(&self, change: impl FnOnce(&mut Vec<Pid>)) {
        let Some(mut watch) = self.0.as_ref().map(lock) else { return };
        change(&mut watch.groups);
        let numbers = Vec::from_iter(watch.groups.iter().map(|pid| pid.as_raw_pid().to_string()));
        if let Some(pipe) = &mut watch.shell.stdin {
            _ = pipe.write_all((numbers.join(" ") + "\n").as_bytes());
        }
    }
}

impl Drop for Guardian {
    fn drop(&mut self) {
        if let Some(mut watch) = self.0.as_ref().map(lock) {
            _ = watch.shell.kill();
            _ = watch.shell.wait();
        }
    }
}
