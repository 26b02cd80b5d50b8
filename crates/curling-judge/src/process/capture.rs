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

use curling_text::guess_encoding;

use super::lock;

/// A program closes its output a moment before it can be seen to have ended.
const LAST_MOMENT: Duration = Duration::from_micros(200);
/// A process that escaped may hold a pipe open for ever.
const LONGEST_DRAIN: Duration = Duration::from_secs(5);

type Bytes = Arc<Mutex<Vec<u8>>>;

/// Two pipes, each read by a thread of its own so that the program never waits for us.
pub struct Capture {
    stdout: Bytes,
    stderr: Bytes,
    limit: usize,
    /// Nothing is sent. The channel closes when both threads have ended.
    reading: Receiver<()>,
}

impl Capture {
    /// Also returns the ends for the program: its standard output, then its standard error.
    pub fn start(limit: usize) -> io::Result<(Self, PipeWriter, PipeWriter)> {
        let (sender, reading) = mpsc::channel();
        let (stdout, stdout_end) = collect(limit, sender.clone())?;
        let (stderr, stderr_end) = collect(limit, sender)?;
        Ok((Self { stdout, stderr, limit, reading }, stdout_end, stderr_end))
    }

    pub fn is_flooded(&self) -> bool {
        lock(&self.stdout).len() > self.limit
    }

    /// Sleeps for up to `longest`, but wakes early if the program seems to be ending.
    pub fn wait(&self, longest: Duration) {
        if self.reading.recv_timeout(longest) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(LAST_MOMENT);
        }
    }

    /// Standard output, standard error, and whether the first was too long.
    pub fn finish(self) -> (String, String, bool) {
        _ = self.reading.recv_timeout(LONGEST_DRAIN);
        let text = |bytes: &Bytes| {
            let bytes = lock(bytes);
            // A byte order mark stays, since a judge would count it as part of the first answer.
            guess_encoding(&bytes).decode_without_bom_handling(&bytes).0.into_owned()
        };
        (text(&self.stdout), text(&self.stderr), self.is_flooded())
    }
}

fn collect(limit: usize, alive: Sender<()>) -> io::Result<(Bytes, PipeWriter)> {
    let (pipe, writer) = io::pipe()?;
    let bytes = Bytes::default();
    let shared = Arc::clone(&bytes);
    thread::Builder::new().spawn(move || {
        read(pipe, limit, &shared);
        drop(alive);
    })?;
    Ok((bytes, writer))
}

/// Of a flood, it keeps the beginning and the end.
fn read(mut pipe: PipeReader, limit: usize, bytes: &Bytes) {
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
        if length > 2 * limit + END_KEPT {
            bytes.drain(limit..length - END_KEPT);
        }
    }
}
