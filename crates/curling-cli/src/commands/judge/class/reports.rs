//! A report for each student.

use std::{collections::HashSet, fs, path::Path};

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
pub fn text(row: &Row) -> String {
    let file = |mark: &Mark| mark.file.clone().unwrap_or_default();
    let report = |mark: &Mark| match &mark.result {
        Ok(report) => Text { file: file(mark), problem: row.problem, saved: None }.whole(report),
        Err(reason) => format!("NOT JUDGED\n{}", wrapped(reason)),
    };
    let mut parts = vec![report(&row.best)];
    parts.extend(row.choice().iter().map(|sentence| wrapped(sentence)));
    parts.extend(row.others.iter().map(|it| format!("==== {} ====\n{}", file(it), report(it))));
    anstream::adapter::strip_str(&parts.join("\n")).to_string()
}
