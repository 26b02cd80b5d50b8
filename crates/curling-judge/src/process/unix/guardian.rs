//! Cleaning up after a host that is killed outright.
//!
//! No handler runs on `kill -9`, but the system does close the victim's pipes. So a small shell
//! waits on a pipe from us, and if that closes, it kills the programs and removes their folder.

use std::{
    io::Write,
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
};

use rustix::process::Pid;

/// Each line of its input is a process group that has begun, or has ended if it came before. `$1`
/// is the variable that marks the programs, by which Linux also finds those that left their group,
/// and `$2` is the folder.
const SCRIPT: &str = r#"
trap '' HUP INT QUIT TERM
PATH=$PATH:/usr/bin:/bin groups=' '
while read -r group; do
    case $groups in
    *" $group "*) groups="${groups% $group *} ${groups#* $group }" ;;
    *) groups="$groups$group " ;;
    esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
for file in $(grep -l "$1=" /proc/[0-9]*/environ); do
    file=${file#/proc/}
    kill -s KILL "${file%/environ}"
done
rm -rf -- "$2" || { sleep 1; rm -rf -- "$2"; }
"#;

/// Without a shell there is no guardian, and judging goes on without one.
pub struct Guardian(Option<Child>);

impl Guardian {
    pub fn start(variable: &str, folder: &Path) -> Self {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SCRIPT, "curling-guardian", variable]).arg(folder);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In a group of its own, it outlives a signal to the whole of ours.
        Self(command.process_group(0).spawn().ok())
    }

    /// Tells it that a group has begun, or has ended. Short writes to a pipe never mix.
    pub fn toggle(&self, group: Pid) {
        if let Some(mut pipe) = self.0.as_ref().and_then(|shell| shell.stdin.as_ref()) {
            _ = pipe.write_all(format!("{}\n", group.as_raw_pid()).as_bytes());
        }
    }
}

impl Drop for Guardian {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            _ = shell.kill();
            _ = shell.wait();
        }
    }
}
