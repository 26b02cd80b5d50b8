//! Finding and measuring the processes of a run through `/proc`. The fields are those of proc(5).

use std::{collections::HashSet, fs, thread, time::Duration};

use rustix::process::Pid;

use super::{Family, Usage};

/// `/proc` counts time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// The living processes of the run, other than the root.
pub fn descendants(family: &Family) -> Vec<Pid> {
    let members = members(family, Stat::is_surely_marked);
    let living = members.into_iter().filter(|member| !matches!(member.state, 'Z' | 'X'));
    living
        .filter_map(|member| Pid::from_raw(member.pid))
        .filter(|&pid| pid != family.root)
        .collect()
}

pub fn look(family: &Family) -> (Usage, bool) {
    let (mut ticks, mut private, mut largest, mut is_busy) = (0, 0, 0, false);
    for member in members(family, Stat::is_marked) {
        let status = read(member.pid, "status");
        ticks += member.ticks;
        // Libraries are shared, so a sum of whole processes would count them many times.
        private += bytes(&status, "RssAnon:") + bytes(&status, "RssShmem:");
        largest = bytes(&status, "VmHWM:").max(largest);
        let threads = || numbered_entries(&format!("/proc/{}/task", member.pid));
        is_busy =
            is_busy || member.is_busy() || threads().flat_map(Stat::of).any(|it| it.is_busy());
    }
    (Usage { cpu_time: TICK * ticks, memory: private.max(largest) }, is_busy)
}

/// Linux starts a child's peak at its parent's, so only a higher figure is the child's own.
pub fn own_peak(reported: u64) -> u64 {
    // The kernel's counts lag by some pages for each processor.
    const LAG: u64 = 2 << 20;
    let ours = bytes(&read("self", "status"), "VmHWM:");
    if reported > ours + LAG { reported } else { 0 }
}

/// Those in the root's group, those that carry the mark, and the children of all these.
fn members(family: &Family, is_marked: fn(&Stat, &str) -> bool) -> Vec<Stat> {
    let root = family.root.as_raw_pid();
    let mut members = Vec::from_iter(Stat::of(root));
    let mut pids = HashSet::from([root]);
    for process in started_after(root).into_iter().filter_map(Stat::of) {
        let is_child = pids.contains(&process.parent);
        if process.group == root || is_child || is_marked(&process, &family.mark) {
            pids.insert(process.pid);
            members.push(process);
        }
    }
    members
}

/// The processes newer than `root`, oldest first. Most runs have none, and need no search at all.
fn started_after(root: i32) -> Vec<i32> {
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let newest = load.split_whitespace().last().and_then(|pid| pid.parse().ok()).unwrap_or(0);
    if newest == root {
        return Vec::new();
    }
    // Numbers are handed out in rising order, and start again from the bottom when they run out.
    let has_wrapped = newest < root;
    let is_newer = |&pid: &i32| pid > root || has_wrapped && pid <= newest;
    let mut newer: Vec<_> = numbered_entries("/proc").filter(is_newer).collect();
    newer.sort_by_key(|&pid| (pid < root, pid));
    newer
}

struct Stat {
    pid: i32,
    state: char,
    parent: i32,
    group: i32,
    /// Its CPU time, with that of the children that it has waited for.
    ticks: u32,
    is_kernel: bool,
}

impl Stat {
    fn of(pid: i32) -> Option<Self> {
        let text = read(pid, "stat");
        // The second field is the program's name in brackets, which may hold anything.
        let rest: Vec<_> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| rest.get(number - 3).copied();
        Some(Self {
            pid,
            state: field(3)?.chars().next()?,
            parent: field(4)?.parse().ok()?,
            group: field(5)?.parse().ok()?,
            ticks: (14..=17).filter_map(|number| field(number)?.parse::<u32>().ok()).sum(),
            is_kernel: field(23)? == "0",
        })
    }

    /// Runnable, or waiting for the disk.
    fn is_busy(&self) -> bool {
        matches!(self.state, 'R' | 'D')
    }

    fn environment(&self) -> Option<Vec<u8>> {
        fs::read(format!("/proc/{}/environ", self.pid)).ok()
    }

    fn is_marked(&self, mark: &str) -> bool {
        let environment = self.environment().unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == mark.as_bytes())
    }

    /// A process shows no environment while it loads a new program, so this waits for that to end.
    fn is_surely_marked(&self, mark: &str) -> bool {
        let is_loading = || {
            self.environment().is_some_and(|environment| environment.is_empty())
                && Self::of(self.pid).is_some_and(|now| now.is_busy() && !now.is_kernel)
        };
        for _ in 0..50 {
            if self.is_marked(mark) {
                return true;
            } else if !is_loading() {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
        self.is_marked(mark)
    }
}

/// Empty if the process has gone.
fn read(process: impl std::fmt::Display, file: &str) -> String {
    String::from_utf8_lossy(&fs::read(format!("/proc/{process}/{file}")).unwrap_or_default()).into()
}

/// The value of a line such as `VmHWM:  1024 kB`.
fn bytes(status: &str, name: &str) -> u64 {
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
    value.and_then(|kib| kib.parse::<u64>().ok()).unwrap_or(0) << 10
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}
