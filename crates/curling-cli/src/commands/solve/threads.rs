//! Starting threads, and knowing when some are idle.

use std::{
    io,
    num::NonZeroUsize,
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

const MAX_THREADS: usize = 256;

/// How many threads the run may use, and how many are solving boards.
pub struct Threads {
    allowed: OnceLock<usize>,
    busy: AtomicUsize,
}

impl Threads {
    pub fn new(asked: Option<NonZeroUsize>) -> Self {
        let allowed = asked.map_or_else(OnceLock::new, |asked| asked.get().into());
        Self { allowed, busy: AtomicUsize::new(0) }
    }

    /// Asking the system for its cores reads several files, so a short run never does.
    pub fn allowed(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        MAX_THREADS.min(*self.allowed.get_or_init(cores))
    }

    pub fn begin_batch(&self) {
        self.busy.fetch_add(1, Relaxed);
    }

    pub fn end_batch(&self) {
        self.busy.fetch_sub(1, Relaxed);
    }

    /// How many idle threads each busy one may put to work on its own board.
    pub fn spare(&self) -> usize {
        (self.allowed() / self.busy.load(Relaxed).max(1)).saturating_sub(1)
    }
}

/// Starts a thread and waits until it runs. Linux may leave a new thread queued behind its parent
/// for milliseconds, which was a fifth of a whole run. Waiting gives it the parent's core, and the
/// parent, on waking, is moved to an idle one.
pub fn spawn_running<'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    work: impl FnOnce() + Send + 'scope,
) -> io::Result<()> {
    let (started, wait) = mpsc::channel::<()>();
    thread::Builder::new().spawn_scoped(scope, move || {
        drop(started);
        work();
    })?;
    let _ = wait.recv();
    Ok(())
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
