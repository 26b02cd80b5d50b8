//! Running someone else's program once, within limits, and leaving nothing of it behind.

mod tree;

use std::{
    fs::{self, File},
    io::Read,
    ops::ControlFlow,
    path::Path,
    process::{Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{
    Error,
    diagnosis::{Crash, End, OUTPUT_LIMIT, Run},
};
use tree::Tree;

/// How often memory is measured. A program can take about 100 MiB in this time.
const MEMORY_INTERVAL: Duration = Duration::from_millis(25);

/// Runs programs one after another, with a temporary folder that goes when it does.
pub struct Runner<'a> {
    folder: TempDir,
    watch: &'a mut dyn FnMut(&str) -> ControlFlow<()>,
    /// What the watcher is told.
    pub activity: String,
    memory_limit: u64,
}

impl<'a> Runner<'a> {
    pub fn new(watch: &'a mut dyn FnMut(&str) -> ControlFlow<()>) -> Result<Self, Error> {
        let folder = tempfile::Builder::new().prefix("curling-judge-").tempdir()?;
        Ok(Self { folder, watch, activity: String::new(), memory_limit: tree::memory_limit() })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn run(
        &mut self,
        command: &mut Command,
        input: &str,
        limit: Duration,
    ) -> Result<Run, Error> {
        // A file, unlike a pipe, cannot block us or break if the program does not read it.
        let input_path = self.folder().join("standard-input");
        fs::write(&input_path, input)?;
        command.stdin(File::open(input_path)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut tree = Tree::spawn(command)
            .map_err(|cause| Error::Start(command.get_program().into(), cause))?;
        let stdout = Capture::new(tree.root.stdout.take());
        let stderr = Capture::new(tree.root.stderr.take());

        let began = Instant::now();
        let mut measured = began;
        let end = loop {
            if (self.watch)(&self.activity).is_break() {
                return Err(Error::Cancelled);
            } else if let Some(status) = tree.root.try_wait()? {
                break end_of(status);
            } else if stdout.overflowed() {
                break End::Flooded;
            } else if began.elapsed() > limit {
                break End::TimedOut;
            } else if measured.elapsed() > MEMORY_INTERVAL {
                if tree.memory() > self.memory_limit {
                    break End::OutOfMemory(self.memory_limit);
                }
                measured = Instant::now();
            }
            thread::sleep(Duration::from_millis(1));
        };
        let elapsed = began.elapsed();
        drop(tree);

        let (stdout_text, stderr) = (stdout.finish(), stderr.finish());
        let end = if stdout.overflowed() { End::Flooded } else { end };
        Ok(Run { end, stdout: stdout_text, stderr, time: elapsed })
    }
}

fn end_of(status: ExitStatus) -> End {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return End::Crashed(Crash::Signal(signal));
    }
    match status.code() {
        Some(0) => End::Finished,
        code => End::Crashed(Crash::Status(code.unwrap_or(-1))),
    }
}

/// Reads a pipe on a thread of its own. Past the limit, it keeps the beginning and the end.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn new(pipe: Option<impl Read + Send + 'static>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut chunk = [0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = lock(&shared);
                bytes.extend(&chunk[..count]);
                let length = bytes.len();
                if length > 2 * OUTPUT_LIMIT {
                    bytes.drain(OUTPUT_LIMIT..length - chunk.len());
                }
            }
        });
        Self { bytes, reader }
    }

    fn overflowed(&self) -> bool {
        lock(&self.bytes).len() > OUTPUT_LIMIT
    }

    /// The wait is bounded, since a process outside the tree may have been handed the pipe.
    fn finish(&self) -> String {
        let began = Instant::now();
        while !self.reader.is_finished() && began.elapsed() < Duration::from_secs(2) {
            thread::sleep(Duration::from_micros(200));
        }
        String::from_utf8_lossy(&lock(&self.bytes)).into_owned()
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}
