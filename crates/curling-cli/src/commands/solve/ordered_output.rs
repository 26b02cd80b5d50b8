//! Prints batches of answers in input order, whatever order they are finished in.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process,
    sync::{Condvar, Mutex},
};

use super::{threads::lock, worker::Answers};
use crate::{exit, progress::StatusLine};

/// How many batches may wait behind a slow one. This is what keeps memory flat.
const MAX_WAITING: usize = 1024;

pub struct OrderedOutput<'a> {
    queue: Mutex<Queue>,
    advanced: Condvar,
    status_line: &'a StatusLine,
}

#[derive(Default)]
struct Queue {
    next: u64,
    waiting: BTreeMap<u64, Answers>,
    gave_up: bool,
}

impl<'a> OrderedOutput<'a> {
    pub fn new(status_line: &'a StatusLine) -> Self {
        Self { queue: Mutex::default(), advanced: Condvar::new(), status_line }
    }

    pub fn put(&self, number: u64, answers: Answers) {
        let mut guard = lock(&self.queue);
        let queue = &mut *guard;
        queue.waiting.insert(number, answers);
        let was_full = queue.waiting.len() >= MAX_WAITING;
        while let Some(answers) = queue.waiting.remove(&queue.next) {
            self.print(&answers);
            queue.next += 1;
            queue.gave_up |= !answers.gave_up.is_empty();
        }
        if was_full {
            self.advanced.notify_all();
        }
        drop(self.advanced.wait_while(guard, |queue| queue.waiting.len() >= MAX_WAITING));
    }

    pub fn gave_up(&self) -> bool {
        lock(&self.queue).gave_up
    }

    fn print(&self, answers: &Answers) {
        self.status_line.hidden(|| {
            if let Err(error) = io::stdout().write_all(answers.text.as_bytes()) {
                // Other threads may be deep in a search, or waiting for input that never comes.
                process::exit(exit::conclude(Err(error.into())).into());
            }
            answers.gave_up.iter().for_each(exit::warn);
        });
    }
}
