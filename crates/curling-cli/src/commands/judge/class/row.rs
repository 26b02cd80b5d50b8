//! The mark of one student.

use std::cmp::Reverse;

use curling::contest::Problem;
use curling_judge::{Report, Verdict};
use curling_text::Message;
use serde_json::{Value, json};

use super::Student;
use crate::{
    commands::judge::{json, text::safe_words},
    language::words,
};

/// What became of one program.
pub struct Mark {
    pub file: Option<String>,
    /// Or why there is no verdict.
    pub result: Result<Report, String>,
}

pub struct Row<'a> {
    pub student: &'a Student,
    pub best: Mark,
    /// The student's other programs.
    pub others: Vec<Mark>,
    /// Ctrl-C came before the student's programs had all been judged.
    pub is_unfinished: bool,
}

impl Mark {
    pub fn report(&self) -> Option<&Report> {
        self.result.as_ref().ok()
    }

    pub fn is_accepted(&self) -> bool {
        self.report().is_some_and(|report| report.verdict == Verdict::Accepted)
    }

    pub fn verdict(&self) -> String {
        self.report().map_or_else(|| "not-judged".into(), |report| report.verdict.to_string())
    }

    /// The line of the surest finding.
    pub fn line(&self) -> Option<usize> {
        Some(self.report()?.findings.first()?.line)
    }

    /// The share of boards answered rightly, rounded down so that only all of them make 100.
    pub fn percent(&self) -> Option<usize> {
        self.report().and_then(|it| (100 * it.boards_right).checked_div(it.boards_in_all))
    }

    /// What is wrong, as surely as it is known.
    fn diagnosis(&self, problem: Problem) -> Vec<String> {
        let report = match &self.result {
            Ok(_) if self.is_accepted() => return Vec::new(),
            Ok(report) => report,
            Err(reason) => return vec![reason.clone()],
        };
        let mistake = report.mistake.map(|mistake| words(&mistake.message(problem)));
        let file = report.file.as_ref().or(self.file.as_ref());
        let finding = report.findings.first().zip(file);
        let finding =
            finding.map(|(it, file)| format!("{file}:{}: {}", it.line, safe_words(&it.text)));
        let notes = report.notes.iter().map(safe_words);
        let sentences = Vec::from_iter(mistake.into_iter().chain(finding).chain(notes).take(3));
        if sentences.is_empty() { vec![safe_words(&report.summary)] } else { sentences }
    }

    /// The object for a single program, with more fields.
    fn json(&self) -> Value {
        let mut object = self.report().map_or_else(json::without_verdict, json::object);
        object["file"] = json!(self.file);
        object["tests_passed"] = json!(self.report().map(|it| it.tests_passed));
        object["tests_total"] = json!(self.report().map(|it| it.tests_in_all));
        object["boards_right"] = json!(self.report().map(|it| it.boards_right));
        object["boards_total"] = json!(self.report().map(|it| it.boards_in_all));
        object["error"] = json!(self.result.as_ref().err());
        object
    }
}

impl<'a> Row<'a> {
    /// The program that does best counts, and among equals the first.
    pub fn new(student: &'a Student, mut marks: Vec<Mark>) -> Self {
        let score = |it: &Report| (it.boards_right, it.tests_passed, it.case.is_some());
        marks.sort_by_key(|mark| Reverse((mark.is_accepted(), mark.report().map(score))));
        let mut marks = marks.into_iter();
        let notes = || Vec::from_iter(student.notes.iter().map(words)).join(" ");
        let best = marks.next().unwrap_or_else(|| Mark { file: None, result: Err(notes()) });
        Self { student, best, others: marks.collect(), is_unfinished: false }
    }

    pub fn unfinished(student: &'a Student) -> Self {
        let result = Err(words(&Message::new("class-unfinished")));
        Self { student, best: Mark { file: None, result }, others: Vec::new(), is_unfinished: true }
    }

    /// Which program was marked and why, and what else of theirs could not be read.
    pub fn choice(&self) -> Vec<String> {
        let Some(file) = &self.best.file else { return Vec::new() };
        let other = |it: &Mark| format!("{} ({})", it.file.as_deref().unwrap_or(""), it.verdict());
        let choice = Message::new("class-chosen")
            .with("file", &**file)
            .with("count", self.others.len() + 1)
            .with("others", Vec::from_iter(self.others.iter().map(other)).join(", "));
        let choice = Some(&choice).filter(|_| !self.others.is_empty());
        choice.into_iter().chain(&self.student.notes).map(words).collect()
    }

    /// A few sentences on one line.
    pub fn remark(&self, problem: Problem) -> String {
        [self.best.diagnosis(problem), self.choice()].concat().join(" ").replace('\n', " ")
    }

    pub fn json(&self, problem: Problem) -> String {
        let mut object = self.best.json();
        object["student"] = json!(self.student.name);
        object["remark"] = json!(self.remark(problem));
        object["others"] = self.others.iter().map(Mark::json).collect();
        format!("{object}\n")
    }
}
