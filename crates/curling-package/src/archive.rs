//! A package as a zip file.

use std::io::{self, Cursor, Read, Write};

use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{Files, seal};

/// The bytes of a zip file. The files are at its top, where DOMjudge looks for them.
pub fn zip(files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // The defaults follow the zip crate's features, which any other crate in a build may turn on.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::default());
    for (path, bytes) in files {
        archive.start_file(path, options)?;
        archive.write_all(bytes)?;
    }
    archive.set_comment(seal::of_files(files));
    Ok(archive.finish()?.into_inner())
}

/// Whether these bytes came from [`zip()`], with no file added, removed or edited since.
pub fn is_untouched(bytes: &[u8]) -> bool {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    let count = archive.len();
    let read = |index| {
        let (mut file, mut bytes) = (archive.by_index(index)?, Vec::new());
        file.read_to_end(&mut bytes)?;
        Ok((file.name().to_owned(), bytes))
    };
    let files: io::Result<Files> = (0..count).map(read).collect();
    files.is_ok_and(|files| archive.comment() == seal::of_files(&files).as_bytes())
}
