//! `curling solve`

mod answer;
mod batches;
mod ordered_output;
mod threads;
mod worker;

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    sync::{Arc, Mutex},
    thread,
};

use crate::{
    exit::{Failure, Status},
    interrupt,
    limits::{Limits, parse_positive},
    progress::StatusLine,
};
use batches::Batches;
use ordered_output::OrderedOutput;
use threads::{Threads, lock, spawn_running};
use worker::Worker;

#[derive(clap::Args, Default)]
pub struct Args {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    style: answer::Style,
    #[command(flatten)]
    limits: Limits,
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let status_line = Arc::new(StatusLine::new());
    let batches = Mutex::new(Batches::new(&args.files, args.limits.max_throws()));
    let output = OrderedOutput::new(&status_line);
    let threads = Arc::new(Threads::new(args.threads));
    let work = |on_backlog: &mut dyn FnMut()| {
        let mut worker = Worker::new(&args, &threads, &status_line);
        while let Some(batch) = { lock(&batches).take() } {
            let _work = interrupt::Work::begin();
            if interrupt::is_asked() {
                break;
            }
            if batch.more_follow {
                on_backlog();
            }
            output.put(batch.number, worker.solve(&batch));
        }
    };
    thread::scope(|scope| {
        // Threads cost more than a small file does, so they start once boards are queuing.
        let mut started = None;
        work(&mut || {
            started.get_or_insert_with(|| {
                // If the system refuses a thread, the others do its share.
                let spawn = |_: &usize| spawn_running(scope, || work(&mut || {})).is_ok();
                (1..threads.allowed()).take_while(spawn).count()
            });
        });
    });
    lock(&batches).finish()?;
    Ok(if output.gave_up() { Status::GaveUp } else { Status::Done })
}
