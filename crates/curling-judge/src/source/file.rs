//! A source file, as bytes and as text.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use curling_text::guess_encoding;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Language, Part, project, python};
use crate::Error;

/// A solution takes a few kilobytes, so a file above this is something else.
const MAX_MIB: u64 = 4;

#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    /// Absolute, so that no tool can take it for an option.
    pub path: PathBuf,
    pub language: Language,
    /// Without a byte order mark. Its lines are the file's own, and end in LF or CRLF.
    pub text: String,
    pub bytes: Vec<u8>,
    pub encoding: &'static Encoding,
    /// The length of the byte order mark that begins `bytes`, or 0.
    pub mark: usize,
    pub part: Part,
    /// Its folder, as a path from the top folder of the program's files.
    pub folder: PathBuf,
    /// The other files of the program.
    pub others: Vec<Source>,
    /// Lines end in CR alone, as on old Macs.
    carriage_returns: bool,
}

impl Source {
    /// Reads the program that begins in this file, and returns the file that holds its search. If
    /// `own_folders` is given, the program's other files are sought only there.
    pub fn read(path: &Path, own_folders: Option<&[PathBuf]>) -> Result<Self, Error> {
        Ok(project::gather(Self::read_alone(path, None)?, own_folders))
    }

    /// Unless it is given, the language is told by the name, or by the text of a plain text file.
    pub fn read_alone(path: &Path, language: Option<Language>) -> Result<Self, Error> {
        let language = language.or(Language::of_name(path));
        let unknown = || Error::UnknownLanguage(path.into());
        if language.is_none() && path.extension().is_some_and(|it| !it.eq_ignore_ascii_case("txt"))
        {
            return Err(unknown());
        }
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take((MAX_MIB << 20) + 1).read_to_end(&mut bytes)?;
            if bytes.len() as u64 > MAX_MIB << 20 {
                let cause = format!("a source file may hold at most {MAX_MIB} MiB");
                return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
            }
            let source = Self::new(path::absolute(path)?, Language::C, bytes);
            if source.text.matches('\0').count() > source.text.len() / 8 {
                let cause =
                    "it is not text, or is UTF-16 with no byte order mark: save it as UTF-8";
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
            Ok(source)
        };
        let source = read().map_err(|cause| Error::Read(path.into(), cause))?;
        let language = language.or_else(|| Language::of_text(&source.text)).ok_or_else(unknown)?;
        Ok(Self { language, ..source })
    }

    /// This file, and then the program's others.
    pub fn files(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.others)
    }

    pub fn new(path: PathBuf, language: Language, bytes: Vec<u8>) -> Self {
        let (encoding, mark) =
            Encoding::for_bom(&bytes).unwrap_or_else(|| (guess_encoding(&bytes), 0));
        let mut text = encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
        let carriage_returns = text.contains('\r') && !text.contains('\n');
        if carriage_returns {
            text = text.replace('\r', "\n");
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (part, folder, others) = (Part::Main, PathBuf::new(), Vec::new());
        Self {
            name,
            path,
            language,
            text,
            bytes,
            encoding,
            mark,
            part,
            folder,
            others,
            carriage_returns,
        }
    }

    /// The line of this number, from 1, without its ending. It is empty if there is none.
    pub fn line(&self, number: usize) -> &str {
        super::text::line(&self.text, number)
    }

    pub fn is_utf16(&self) -> bool {
        self.encoding == UTF_16LE || self.encoding == UTF_16BE
    }

    pub fn is_utf8(&self) -> bool {
        self.encoding == UTF_8
    }

    /// Whether this is Python that names its own encoding, which is other than UTF-8.
    pub fn declares_encoding(&self) -> bool {
        let comment = python::coding_comment(&self.text);
        self.language == Language::Python
            && !self.is_utf16()
            && comment.is_some_and(|comment| !comment.to_ascii_lowercase().contains("utf"))
    }

    /// A piece of text in the file's encoding.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let text = if self.carriage_returns { &text.replace('\n', "\r") } else { text };
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }

    /// The whole file as it would be saved with this text. An untouched line keeps its bytes,
    /// which decoding and encoding again does not promise.
    pub fn bytes_with(&self, text: &str) -> Vec<u8> {
        let (mark, body) = self.bytes.split_at(self.mark);
        let mut bytes = mark.to_vec();
        if self.is_utf16() || self.carriage_returns {
            bytes.extend(self.encode(text));
            return bytes;
        }
        let lines = self.text.split_inclusive('\n');
        let saved: HashMap<_, _> = lines.zip(body.split_inclusive(|&byte| byte == b'\n')).collect();
        for line in text.split_inclusive('\n') {
            match saved.get(line) {
                Some(line) => bytes.extend(*line),
                None => bytes.extend(self.encode(line)),
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_changes_only_its_own_bytes() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        for (before, after) in [
            (&b"// \xb2\xe2\xca\xd4\r\nx = 1;\r\n"[..], &b"// \xb2\xe2\xca\xd4\r\nx = 2;\r\n"[..]),
            (b"//\nx = 1; // \xb2\xe2\xca\xd4", b"//\nx = 2; // \xb2\xe2\xca\xd4"),
            (b"\xef\xbb\xbf// \xff\nx = 1;\n", b"\xef\xbb\xbf// \xff\nx = 2;\n"),
            (b"//\rx = 1;\r", b"//\rx = 2;\r"),
            (&utf16("\u{feff}// 上\r\nx = 1;"), &utf16("\u{feff}// 上\r\nx = 2;")),
        ] {
            let source = Source::new("a.cpp".into(), Language::Cpp, before.to_vec());
            assert!(source.line(2).starts_with("x = 1;"), "{source:?}");
            assert_eq!(source.bytes_with(&source.text), before);
            assert_eq!(source.bytes_with(&source.text.replace('1', "2")), after);
        }
    }
}
