//! The two kinds of archive. Each holds one folder, so that unpacking scatters nothing.

use std::{
    fs,
    io::{Cursor, Write},
    path::Path,
    time::SystemTime,
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

pub struct Entry {
    pub name: String,
    pub bytes: Vec<u8>,
    pub is_program: bool,
}

impl Entry {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), is_program: false }
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self::new(path.file_name().unwrap_or_default().to_string_lossy(), bytes))
    }

    fn permissions(&self) -> u32 {
        if self.is_program { 0o755 } else { 0o644 }
    }
}

pub fn zip(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for entry in entries {
        let path = format!("{folder}/{}", entry.name);
        archive.start_file(path, options.unix_permissions(entry.permissions()))?;
        archive.write_all(&entry.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

pub fn tar_gz(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.permissions());
        header.set_mtime(now);
        archive.append_data(&mut header, format!("{folder}/{}", entry.name), &entry.bytes[..])?;
    }
    Ok(archive.into_inner()?.finish()?)
}
