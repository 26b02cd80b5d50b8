//! A report as JSON.

use curling::format::Format;
use curling_judge::{Finding, Report, Verdict};
use serde_json::{Value, json};

use crate::language;

pub fn object(report: &Report) -> Value {
    let case = report.case.as_ref();
    json!({
        "verdict": report.verdict.to_string(),
        "mistake": report.mistake.map(|mistake| mistake.to_string()),
        "input": case.map(|case| Format::Judge.to_text(&case.boards)),
        "expected": case.map(|case| &case.expected),
        "actual": case.map(|case| &case.actual),
        "findings": Vec::from_iter(report.findings.iter().map(finding)),
        "patch": report.patch,
        "notes": report.notes_in(language::current()),
        "cpu_seconds": cpu_seconds(report),
        "peak_memory_mib": peak_memory_mib(report),
    })
}

/// The same fields for a program that could not be judged.
pub fn without_verdict() -> Value {
    json!({
        "verdict": null, "mistake": null, "input": null, "expected": null, "actual": null,
        "findings": [], "patch": null, "notes": [], "cpu_seconds": null, "peak_memory_mib": null,
    })
}

fn finding(finding: &Finding) -> Value {
    let text = finding.text_in(language::current());
    json!({ "line": finding.line, "kind": finding.kind, "text": text })
}

/// To a millisecond, if the program ran.
pub fn cpu_seconds(report: &Report) -> Option<f64> {
    has_run(report).then(|| (report.cpu_time.as_secs_f64() * 1e3).ceil() / 1e3)
}

/// To a tenth, if the program ran.
pub fn peak_memory_mib(report: &Report) -> Option<f64> {
    has_run(report).then(|| (report.peak_memory * 10).div_ceil(1 << 20) as f64 / 10.0)
}

fn has_run(report: &Report) -> bool {
    report.verdict != Verdict::CompileError
}
