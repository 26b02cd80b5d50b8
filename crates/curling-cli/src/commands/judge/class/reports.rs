//! A report for each student, in a folder laid out like the class's own.

use std::{
    fs,
    path::{Component, Path, PathBuf},
};

use curling::contest::Problem;

use super::{Entry, Row};
use crate::{
    commands::judge::text::Text,
    exit::Failure,
    language::wrapped,
    output::{Kind, Output},
};

const NOT_JUDGED: &str = "NOT JUDGED";

/// One output for each entry, in their order.
pub struct Reports(Vec<Output>);

impl Reports {
    /// The report on `alice/main.cpp` is `alice/main.cpp.txt` in `folder`.
    pub fn claim(folder: &Path, entries: &[Entry], force: bool) -> Result<Self, Failure> {
        let paths = Vec::from_iter(entries.iter().map(|entry| path_for(folder, entry)));
        let claim = |(path, entry): (&PathBuf, &Entry)| {
            let parent = path.parent().unwrap_or(folder);
            fs::create_dir_all(parent).map_err(|error| Failure::cannot_write(parent, error))?;
            Output::claim(path, Kind::Report, force, &[&entry.path])
        };
        // A refusal comes before any folder is made.
        let all = || paths.iter().zip(entries);
        all().filter(|(path, _)| path.exists()).try_for_each(|pair| claim(pair).map(drop))?;
        all().map(claim).collect::<Result<_, _>>().map(Self)
    }

    /// Writes all that it can, and returns the first failure.
    pub fn write(&self, rows: &[Row], problem: Problem) -> Result<(), Failure> {
        let written = self.0.iter().zip(rows).map(|(output, row)| output.write(text(row, problem)));
        Vec::from_iter(written).into_iter().collect()
    }
}

fn path_for(folder: &Path, entry: &Entry) -> PathBuf {
    // Sources on different drives have no folder in common, and keep their whole paths.
    let parts = entry.relative.components().filter(|part| matches!(part, Component::Normal(_)));
    let mut path = folder.join(PathBuf::from_iter(parts)).into_os_string();
    path.push(".txt");
    path.into()
}

fn text(row: &Row, problem: Problem) -> String {
    match &row.result {
        Ok(report) => {
            let text = Text { file: row.entry.name.clone(), problem, saved: None };
            anstream::adapter::strip_str(&text.whole(report)).to_string()
        }
        Err(reason) => format!("{NOT_JUDGED}\n{}", wrapped(reason)),
    }
}
