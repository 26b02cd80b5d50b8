//! Boards from a file, from standard input, or from a link given in place of a file.

use std::{
    fs::File,
    io::{self, Cursor, IsTerminal, Read},
    path::Path,
};

use curling::{
    Board, Language, Message,
    format::{ReadError, Reader},
    link,
};

use crate::{
    exit::{self, Failure},
    language,
};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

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
                exit::say(language::words(&Message::new("validate-waiting")));
            }
            return Ok(Self { name: "<stdin>".into(), bytes: Box::new(io::stdin()), is_typed });
        }
        let name = path.display().to_string();
        let refuse = |error| {
            let message = Message::new("validate-cannot-open").with("name", name.as_str());
            Failure::of(message.with("cause", language::cause(&error)))
        };
        let file = match File::open(path) {
            Ok(file) => file,
            Err(_) if link::is_link(&name) && !path.exists() => {
                let bytes = Box::new(Cursor::new(name));
                return Ok(Self { name: "<link>".into(), bytes, is_typed: false });
            }
            Err(error) => return Err(refuse(error)),
        };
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

    /// Also says which lines are skipped as titles.
    pub fn listing_titles(self) -> Self {
        Self { reader: self.reader.keep_titles(), ..self }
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
        self.report();
        Some(next?.map_err(|error| self.failure(error)))
    }

    fn failure(&self, error: ReadError) -> Failure {
        Failure::new(error.report(&self.name, Language::current()))
    }

    fn report(&mut self) {
        for (line, text) in self.reader.take_titles() {
            let message = Message::new("validate-left-out").with("line", line).with("text", text);
            say_of(&self.name, &message);
        }
        for warning in self.reader.take_warnings() {
            exit::warn(warning.report(&self.name, Language::current()));
        }
    }
}

impl Iterator for Boards {
    type Item = Result<Board, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.read();
        if self.ending && !self.is_typed {
            let finished = self.reader.finish();
            self.report();
            return finished.err().map(|error| Err(self.failure(error)));
        }
        next
    }
}

/// Says something about the file called `name`.
pub fn say_of(name: &str, message: &Message) {
    exit::say(format_args!("{name}: {}", language::words(message)));
}
