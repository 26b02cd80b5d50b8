//! Collecting a program's standard output and standard error.

use std::{
    io::{self, PipeReader, PipeWriter, Read},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use super::lock;
use crate::{diagnosis::OUTPUT_LIMIT, toolchain::decode_output};

/// A program closes its output a moment before it can be seen to have ended.
const LAST_MOMENT: Duration = Duration::from_micros(200);
/// A process that escaped may hold a pipe open for ever.
const LONGEST_DRAIN: Duration = Duration::from_secs(5);

type Bytes = Arc<Mutex<Vec<u8>>>;

/// Two pipes, each read by a thread of its own so that the program never waits for us.
pub struct Capture {
    stdout: Bytes,
    stderr: Bytes,
    /// Nothing is sent. The channel closes when both threads have ended.
    reading: Receiver<()>,
}

pub struct Output {
    pub stdout: String,
    pub stderr: String,
    pub flooded: bool,
}

impl Capture {
    /// Also returns the ends for the program: its standard output, then its standard error.
    pub fn start() -> io::Result<(Self, PipeWriter, PipeWriter)> {
        let (sender, reading) = mpsc::channel();
        let (stdout, stdout_end) = collect(sender.clone())?;
        let (stderr, stderr_end) = collect(sender)?;
        Ok((Self { stdout, stderr, reading }, stdout_end, stderr_end))
    }

    pub fn is_flooded(&self) -> bool {
        lock(&self.stdout).len() > OUTPUT_LIMIT
    }

    /// Sleeps for up to `longest`, but wakes early if the program seems to be ending.
    pub fn wait(&self, longest: Duration) {
        if self.reading.recv_timeout(longest) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(LAST_MOMENT);
        }
    }

    pub fn finish(self) -> Output {
        _ = self.reading.recv_timeout(LONGEST_DRAIN);
        let text = |bytes: &Bytes| decode_output(&lock(bytes));
        let flooded = self.is_flooded();
        Output { stdout: text(&self.stdout), stderr: text(&self.stderr), flooded }
    }
}

fn collect(alive: Sender<()>) -> io::Result<(Bytes, PipeWriter)> {
    let (pipe, writer) = io::pipe()?;
    let bytes = Bytes::default();
    let shared = Arc::clone(&bytes);
    thread::Builder::new().spawn(move || {
        read(pipe, &shared);
        drop(alive);
    })?;
    Ok((bytes, writer))
}

/// Of a flood, it keeps the beginning and the end.
fn read(mut pipe: PipeReader, bytes: &Bytes) {
    const END_KEPT: usize = 1 << 16;
    let mut chunk = [0; 1 << 14];
    loop {
        let count = match pipe.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(count) => count,
        };
        let mut bytes = lock(bytes);
        bytes.extend(&chunk[..count]);
        let length = bytes.len();
        if length > 2 * OUTPUT_LIMIT {
            bytes.drain(OUTPUT_LIMIT..length - END_KEPT);
        }
    }
}
