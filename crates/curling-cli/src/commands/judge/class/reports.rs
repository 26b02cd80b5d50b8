//! A report for each student.

use std::{collections::HashSet, fs, path::Path};

use curling::contest::Problem;

use super::{Mark, Row, Student};
use crate::{
    commands::judge::text::Text,
    exit::Failure,
    language::wrapped,
    output::{Kind, Output},
};

/// One output for each student, in their order: `alice.txt` in `folder`.
pub fn claim(folder: &Path, students: &[Student], force: bool) -> Result<Vec<Output>, Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::cannot_write(folder, error))?;
    let mut taken = HashSet::new();
    let claim = |student: &Student| {
        let mut name = student.name.replace('/', "_");
        // Windows and macOS take `Lee.txt` and `lee.txt` for one file.
        while !taken.insert(name.to_lowercase()) {
            name.push('_');
        }
        Output::claim(&folder.join(name + ".txt"), Kind::Report, force, &student.originals)
    };
    students.iter().map(claim).collect()
}

/// The report on the program that was marked, and then those on the others.
pub fn text(row: &Row, problem: Problem) -> String {
    let mut parts = vec![one(&row.best, problem)];
    parts.extend(row.choice().iter().map(|sentence| wrapped(sentence)));
    for other in &row.others {
        let file = other.file.as_deref().unwrap_or_default();
        parts.push(format!("==== {file} ====\n{}", one(other, problem)));
    }
    parts.join("\n")
}

fn one(mark: &Mark, problem: Problem) -> String {
    match &mark.result {
        Ok(report) => {
            let text = Text { file: mark.file.clone().unwrap_or_default(), problem, saved: None };
            anstream::adapter::strip_str(&text.whole(report)).to_string()
        }
        Err(reason) => format!("NOT JUDGED\n{}", wrapped(reason)),
    }
}
