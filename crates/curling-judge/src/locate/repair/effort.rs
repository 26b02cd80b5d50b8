//! How long the search may go on.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use crate::run::build::Language;

/// The CPU time that compilers and copies have used. A busy machine thus gets the same result as an
/// idle one, only later.
pub struct Effort {
    allowed: Duration,
    microseconds: AtomicU64,
}

impl Effort {
    pub fn new(language: Language) -> Self {
        let seconds = if language.is_c_family() { 25 } else { 50 };
        Self { allowed: Duration::from_secs(seconds), microseconds: AtomicU64::new(0) }
    }

    pub fn spend(&self, time: Duration) {
        self.microseconds.fetch_add(time.as_micros() as u64, Ordering::Relaxed);
    }

    pub fn left(&self) -> Duration {
        self.allowed
            .saturating_sub(Duration::from_micros(self.microseconds.load(Ordering::Relaxed)))
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_zero()
    }
}
