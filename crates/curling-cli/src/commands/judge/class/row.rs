//! The mark of one program.

use curling_judge::{Report, Verdict};

use super::Entry;
use crate::commands::judge::json;

/// Stands for the verdict of a program that could not be judged.
pub const NOT_JUDGED: &str = "not-judged";

pub struct Row<'a> {
    pub entry: &'a Entry,
    /// Or why there is no verdict.
    pub result: Result<Report, String>,
}

impl Row<'_> {
    pub fn report(&self) -> Option<&Report> {
        self.result.as_ref().ok()
    }

    pub fn is_accepted(&self) -> bool {
        self.report().is_some_and(|report| report.verdict == Verdict::Accepted)
    }

    pub fn verdict(&self) -> String {
        self.report().map_or_else(|| NOT_JUDGED.to_owned(), |report| report.verdict.to_string())
    }

    /// The tests that it passed, and the tests in all.
    pub fn tests(&self) -> Option<(usize, usize)> {
        self.report().map(|report| (report.tests_passed, report.tests_in_all))
    }

    pub fn mistake(&self) -> Option<String> {
        Some(self.report()?.mistake?.to_string())
    }

    /// The line of the surest finding.
    pub fn line(&self) -> Option<usize> {
        Some(self.report()?.findings.first()?.line)
    }

    pub fn cpu_seconds(&self) -> Option<f64> {
        json::cpu_seconds(self.report()?)
    }

    pub fn peak_memory_mib(&self) -> Option<f64> {
        json::peak_memory_mib(self.report()?)
    }

    /// One line: the object for a single program, with four more fields.
    pub fn json(&self) -> String {
        let mut object = self.report().map_or_else(json::without_verdict, json::object);
        object["file"] = self.entry.name.as_str().into();
        object["tests_passed"] = self.tests().map(|(passed, _)| passed).into();
        object["tests_total"] = self.tests().map(|(_, all)| all).into();
        object["error"] = self.result.as_ref().err().cloned().into();
        format!("{object}\n")
    }
}
