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
/// On Linux, a thread reserves addresses for a heap of its own. If a limit on memory forbids that,
/// each of its small lists takes a whole page, and a search runs out long before it expects to.
const BYTES_PER_THREAD: usize = if cfg!(target_os = "linux") { 256 << 20 } else { 0 };

/// How many threads the run may use, and how many are solving boards.
pub struct Threads {
    asked: Option<NonZeroUsize>,
    allowed: OnceLock<usize>,
    busy: AtomicUsize,
}

impl Threads {
    pub fn new(asked: Option<NonZeroUsize>) -> Self {
        Self { asked, allowed: OnceLock::new(), busy: AtomicUsize::new(0) }
    }

    /// Asking the system for its cores reads several files, so a short run never does.
    pub fn allowed(&self) -> usize {
        *self.allowed.get_or_init(|| {
            let wanted = self.asked.or_else(|| thread::available_parallelism().ok());
            let mut rooms = vec![Vec::<u8>::new(); wanted.map_or(1, usize::from).min(MAX_THREADS)];
            rooms.retain_mut(|room| room.try_reserve_exact(BYTES_PER_THREAD).is_ok());
            // The compiler may remove an allocation that is not used.
            std::hint::black_box(rooms).len().max(1)
        })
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
