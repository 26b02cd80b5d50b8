//! Watching one run until it ends or passes a limit.

use std::time::{Duration, Instant};

use super::{Capture, End, Limits, ProcessTree, Runner, Usage};
use crate::Error;

/// The waits between looks double from the first to the last, so a short run is measured too.
const FIRST_WAIT: Duration = Duration::from_millis(1);
/// A program can take about 60 MiB in this time.
const LAST_WAIT: Duration = Duration::from_millis(16);
const SLOWEST_WAIT: Duration = Duration::from_millis(64);
/// A longer gap between two looks means that we were stopped ourselves, as by Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(100);

/// Returns the reason to stop the program, unless it ended by itself, and the most that it used.
pub fn watch(
    runner: &Runner,
    tree: &mut ProcessTree,
    capture: &Capture,
    limits: Limits,
) -> Result<(Option<End>, Usage), Error> {
    let (mut usage, mut backstop) = (Usage::default(), Backstop::new(limits.cpu));
    let (mut wait, mut looked) = (FIRST_WAIT, Instant::now());
    loop {
        let began = Instant::now();
        let (sample, is_busy) = tree.look();
        backstop.add(looked.elapsed(), is_busy || sample.cpu_time > usage.cpu_time);
        usage = usage.max(sample);
        looked = Instant::now();

        runner.check_cancelled()?;
        let flooded = capture.is_flooded().then_some(End::Flooded);
        let stuck = backstop.is_reached().then_some(End::TimedOut);
        if let Some(end) = flooded.or(limits.passed_by(usage)).or(stuck) {
            return Ok((Some(end), usage));
        }
        // A look costs more on a busy machine, where it must not add much to the load.
        let pause = wait.max((looked - began) * 20).min(SLOWEST_WAIT);
        while let Some(left) = pause.checked_sub(looked.elapsed()) {
            capture.wait(left);
            if tree.has_ended()? {
                return Ok((None, usage));
            }
        }
        wait = (wait * 2).min(LAST_WAIT);
    }
}

/// The wall-clock limit, for a program that sleeps or is blocked and so uses no CPU time.
///
/// Time spent queueing for a processor is not idle, so a loaded machine does not fail a program.
struct Backstop {
    idle_left: Duration,
    total_left: Duration,
}

impl Backstop {
    fn new(cpu: Duration) -> Self {
        let times = |factor, more| cpu.saturating_mul(factor).saturating_add(more);
        Self {
            idle_left: times(3, Duration::from_millis(500)),
            total_left: times(50, Duration::from_secs(30)),
        }
    }

    fn add(&mut self, gap: Duration, is_working: bool) {
        let gap = gap.min(LONGEST_GAP);
        self.total_left = self.total_left.saturating_sub(gap);
        if !is_working {
            self.idle_left = self.idle_left.saturating_sub(gap);
        }
    }

    fn is_reached(&self) -> bool {
        self.idle_left.is_zero() || self.total_left.is_zero()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_idle_time_brings_the_backstop_near() {
        let reached_after = |looks, gap, is_working| {
            let mut backstop = Backstop::new(Duration::from_secs(1));
            (0..looks).for_each(|_| backstop.add(Duration::from_millis(gap), is_working));
            backstop.is_reached()
        };
        assert!(!reached_after(300, 10, false));
        assert!(reached_after(400, 10, false));
        assert!(!reached_after(4_000, 10, true), "a loaded machine");
        assert!(reached_after(10_000, 10, true));
        assert!(!reached_after(1, 3_600_000, false), "an hour after Ctrl-Z");
    }
}
