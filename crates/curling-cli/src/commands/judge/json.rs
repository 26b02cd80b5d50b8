//! A report as JSON.

use curling::format::Format;
use curling_judge::{Case, Finding, Remark, Report, TraceLine, Verdict};
use serde_json::{Value, json};

use super::text::safe_words;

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
        "still_fails": report.still_fails.as_ref().map(self::case),
        "trace": Vec::from_iter(report.trace.iter().map(trace_line)),
        "remarks": Vec::from_iter(report.remarks.iter().map(remark)),
        "notes": Vec::from_iter(report.notes.iter().map(safe_words)),
        "cpu_seconds": cpu_seconds(report),
        "peak_memory_mib": peak_memory_mib(report),
    })
}

/// The same fields for a program that could not be judged.
pub fn without_verdict() -> Value {
    json!({
        "verdict": null, "mistake": null, "input": null, "expected": null, "actual": null,
        "findings": [], "patch": null, "still_fails": null, "trace": [], "remarks": [], "notes": [],
        "cpu_seconds": null, "peak_memory_mib": null,
    })
}

fn finding(finding: &Finding) -> Value {
    json!({
        "line": finding.line,
        "lines": finding.lines,
        "kind": finding.kind,
        "rule": finding.rule,
        "text": safe_words(&finding.text),
        "case": finding.case.as_ref().map(case),
    })
}

fn case(Case { boards, expected, actual, .. }: &Case) -> Value {
    json!({ "input": Format::Judge.to_text(boards), "expected": expected, "actual": actual })
}

fn trace_line(TraceLine { line, text, .. }: &TraceLine) -> Value {
    json!({ "line": line, "text": safe_words(text) })
}

fn remark(Remark { line, kind, text, .. }: &Remark) -> Value {
    json!({ "line": line, "kind": kind, "text": safe_words(text) })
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
