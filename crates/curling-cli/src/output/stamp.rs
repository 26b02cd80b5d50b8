//! How a file is known to be an earlier output that nobody has changed.
//!
//! Its contents cannot tell: a saved failing input looks like any other contest file, and must stay
//! one. So the mark is in its time of modification, whose fraction of a second is set to a checksum
//! of the contents. Saving the file again loses the mark, as does a disk that keeps coarser times,
//! and the file is then the user's. Another file has the mark by a chance of 1 in 10 million.

use std::{
    fs::File,
    io::{self, Read, Seek},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use super::Kind;

/// Windows keeps times in steps of this many nanoseconds.
const TICK: u32 = 100;
const TICKS_A_SECOND: u32 = 1_000_000_000 / TICK;
/// The checksum covers this much of a file, which is more than any output has.
const MOST_BYTES: u64 = 64 << 20;

pub fn put_on(file: &File, kind: Kind) -> io::Result<()> {
    let (now, fraction) = (since_1970(SystemTime::now()), fraction(file, kind)?);
    // Build tools complain of a time in the future.
    let seconds = now.as_secs().saturating_sub(u64::from(fraction > now.subsec_nanos()));
    file.set_modified(UNIX_EPOCH + Duration::new(seconds, fraction))
}

pub fn is_on(file: &File, kind: Kind) -> io::Result<bool> {
    Ok(since_1970(file.metadata()?.modified()?).subsec_nanos() == fraction(file, kind)?)
}

fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// In nanoseconds. It is never 0, which is what many files have.
fn fraction(mut file: &File, kind: Kind) -> io::Result<u32> {
    let mut bytes = vec![kind as u8];
    file.rewind()?;
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(TICK * (1 + crc32fast::hash(&bytes) % (TICKS_A_SECOND - 1)))
}
