//! Gives the solver, which has no clock, a time-out for each board, Ctrl-C and a status line.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use curling::{Message, Solver};

use crate::{interrupt, language::words, progress::StatusLine};

/// Listening for Ctrl-C takes a thread, which a quick run is spared.
const WORTH_KEEPING: Duration = Duration::from_millis(10);

pub struct TimedSolver {
    solver: Solver,
    board: Arc<AtomicU64>,
}

impl TimedSolver {
    pub fn new(solver: Solver, timeout: Option<Duration>, status_line: &Arc<StatusLine>) -> Self {
        let board = Arc::new(AtomicU64::new(0));
        let (current, status_line) = (Arc::clone(&board), Arc::clone(status_line));
        // A board's clock starts at its first report, so quick boards never read the clock.
        let mut timed: Option<(u64, Instant)> = None;
        let solver = solver.on_progress(move |progress| {
            let board = current.load(Relaxed);
            timed.take_if(|(timed_board, _)| *timed_board != board);
            let elapsed = timed.get_or_insert_with(|| (board, Instant::now())).1.elapsed();
            status_line.show(|| {
                let message = match progress.upper_bound {
                    None => Message::new("solve-searching"),
                    Some(upper) if upper == progress.lower_bound => Message::new("solve-counting"),
                    Some(upper) => Message::new("solve-searching-with-route").with("upper", upper),
                };
                let message = message.with("board", board).with("lower", progress.lower_bound);
                words(&message.with("seconds", elapsed.as_secs()))
            });
            if elapsed >= WORTH_KEEPING {
                interrupt::listen();
            }
            match timeout.is_some_and(|timeout| elapsed >= timeout) {
                true => ControlFlow::Break(()),
                false => interrupt::flow(),
            }
        });
        Self { solver, board }
    }

    /// The solver, with a fresh clock if `number` is not the board it was last used for.
    pub fn for_board(&mut self, number: u64) -> &mut Solver {
        self.board.store(number, Relaxed);
        &mut self.solver
    }

    /// What to tell the user, if the last search gave up for want of memory.
    pub fn memory_hint(&self) -> Option<String> {
        let hint = Message::new("solve-lacked-memory").with("board", self.board.load(Relaxed));
        self.solver.lacked_memory().then(|| words(&hint))
    }
}
