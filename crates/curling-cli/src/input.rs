//! Boards from a file or from standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use curling::{Board, format::Reader};

use crate::exit::{self, Failure};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

/// Whether both paths exist and lead to one place, so that writing to one would destroy the other.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// An open file, before anything is made of its bytes.
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    /// Whether a person is typing it.
    pub is_typed: bool,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        if path == Path::new(STDIN) {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                exit::say(
                    "Waiting for boards: type `width height` and the rows (0 ice, 1 block, 2 start, \
                     3 goal),\nor rows of `.#SG` and a blank line. End with `0 0`. See also \
                     `curling --help`.",
                );
            }
            return Ok(Self { name: "<stdin>".into(), bytes: Box::new(io::stdin()), is_typed });
        }
        let name = path.display().to_string();
        let refuse = |error| Failure::new(format_args!("cannot open {name}: {error}"));
        let file = File::open(path).map_err(refuse)?;
        if file.metadata().is_ok_and(|metadata| metadata.is_dir()) {
            return Err(refuse(io::ErrorKind::IsADirectory.into()));
        }
        Ok(Self { is_typed: file.is_terminal(), name, bytes: Box::new(file) })
    }
}

/// The boards of one file. Iterating prints the reader's warnings.
pub struct Boards {
    name: String,
    reader: Reader<Box<dyn Read + Send>>,
    is_typed: bool,
    /// Whether the last board has been read.
    ending: bool,
}

impl Boards {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let Source { name, bytes, is_typed } = Source::open(path)?;
        Ok(Self { name, reader: Reader::new(bytes), is_typed, ending: false })
    }

    /// The next board, unless it would have to be waited for.
    pub fn next_ready(&mut self) -> Option<Result<Board, Failure>> {
        if self.is_typed || self.ending || !self.reader.has_unread_text() {
            return None;
        }
        self.read()
    }

    fn read(&mut self) -> Option<Result<Board, Failure>> {
        let next = self.reader.next();
        self.ending = next.is_none();
        Some(next?.map_err(|error| Failure::new(error.report(&self.name))))
    }
}

impl Iterator for Boards {
    type Item = Result<Board, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read();
        if self.ending && !self.is_typed {
            self.reader.finish();
        }
        for warning in self.reader.take_warnings() {
            exit::warn(warning.report(&self.name));
        }
        next
    }
}
