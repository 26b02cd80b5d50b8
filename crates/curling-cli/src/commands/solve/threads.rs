//! Starting threads and sharing locks, tuned for runs that last a few milliseconds.

use std::{
    io,
    sync::{Mutex, MutexGuard, PoisonError, mpsc},
    thread,
};

/// Starts a thread and waits until it runs. Linux may queue a new thread behind its parent for
/// milliseconds, but it gives a thread that wakes up an idle core at once.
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

/// Reading a batch takes less time than falling asleep and being woken, so this spins first.
pub fn lock_eagerly<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let try_once = |_| {
        let guard = mutex.try_lock().ok();
        if guard.is_none() {
            (0..16).for_each(|_| std::hint::spin_loop());
        }
        guard
    };
    (0..1000).find_map(try_once).unwrap_or_else(|| lock(mutex))
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
