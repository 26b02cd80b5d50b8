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
    pub problem: Problem,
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

    fn verdict(&self) -> String {
        self.report().map_or_else(|| "not-judged".into(), |report| report.verdict.to_string())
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
    /// The program that does best counts, and among equals the first. Ctrl-C leaves no `marks`.
    pub fn new(student: &'a Student, problem: Problem, marks: Option<Vec<Mark>>) -> Self {
        let (is_unfinished, mut marks) = (marks.is_none(), marks.unwrap_or_default());
        let score = |it: &Report| (it.boards_right, it.tests_passed, it.case.is_some());
        marks.sort_by_key(|mark| Reverse((mark.is_accepted(), mark.report().map(score))));
        let notes =
            if is_unfinished { &[Message::new("class-unfinished")] } else { &student.notes[..] };
        let result = Err(Vec::from_iter(notes.iter().map(words)).join(" "));
        let best = if marks.is_empty() { Mark { file: None, result } } else { marks.remove(0) };
        Self { student, problem, best, others: marks, is_unfinished }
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
    fn remark(&self) -> String {
        [self.best.diagnosis(self.problem), self.choice()].concat().join(" ").replace('\n', " ")
    }

    /// What stands in a column of the table or the spreadsheet, if anything.
    pub fn cell(&self, column: &str) -> Option<String> {
        let report = self.best.report();
        Some(match column {
            "student" => self.student.name.clone(),
            "verdict" => self.best.verdict(),
            "program" => self.best.file.clone()?,
            "remark" => self.remark(),
            "tests-passed" => report?.tests_passed.to_string(),
            "tests-total" => report?.tests_in_all.to_string(),
            "tests" => format!("{}/{}", report?.tests_passed, report?.tests_in_all),
            // Rounded down, so that only all of the boards make 100.
            "percent" => {
                (100 * report?.boards_right).checked_div(report?.boards_in_all)?.to_string()
            }
            "boards" => self.cell("percent")? + "%",
            "mistake" => report?.mistake?.to_string(),
            // The first finding is the surest.
            "line" => report?.findings.first()?.line.to_string(),
            "seconds" => format!("{:.3}", json::cpu_seconds(report?)?),
            "time" => format!("{:.2} s", json::cpu_seconds(report?)?),
            "mib" => format!("{:.1}", json::peak_memory_mib(report?)?),
            "memory" => self.cell("mib")? + " MiB",
            _ => unreachable!("there is no column {column}"),
        })
    }

    pub fn json(&self) -> String {
        let mut object = self.best.json();
        object["student"] = json!(self.student.name);
        object["remark"] = json!(self.remark());
        object["others"] = self.others.iter().map(Mark::json).collect();
        format!("{object}\n")
    }
}

pub fn title(column: &str) -> String {
    words(&Message::new(format!("class-{column}")))
}
