//! From a failure to its line: the edits that are tried, and the patch that is shown.

use std::fs;

use serde_json::Value;

use super::{DFS, Edit, JAVA, LINES, OLD, Program, assert_says};

const NO_RESTORE: Edit = ("        map[nr][nc] = met;\n", "");
const LOW_LIMIT: Edit = ("used >= 10", "used >= 9");

fn lines(report: &Value) -> Vec<u64> {
    let findings = report["findings"].as_array().unwrap().iter();
    findings.filter(|it| it["kind"] == "repair").map(|it| it["line"].as_u64().unwrap()).collect()
}

/// Judges the program, applies the patch to its file, and returns the lines that were blamed.
#[track_caller]
fn mend(program: &Program) -> Vec<u64> {
    let mut lines = lines(&mended(program));
    lines.sort_unstable();
    lines
}

#[track_caller]
fn mended(program: &Program) -> Value {
    let before = fs::read(&program.path).unwrap();
    let report = program.json(&[]);
    assert_eq!(fs::read(&program.path).unwrap(), before, "the user's file was touched");
    apply(report["patch"].as_str().unwrap_or_else(|| panic!("{report}")), program);
    assert_eq!(program.json(&["--seed", "9", "--no-repair"])["verdict"], "accepted", "{report}");
    report
}

#[cfg(unix)]
fn apply(diff: &str, program: &Program) {
    fs::write(program.folder.path().join("mend.diff"), diff).unwrap();
    let mut patch = std::process::Command::new("patch");
    patch.args(["--binary", "-p0", "-i", "mend.diff"]).current_dir(&program.folder);
    assert!(patch.output().unwrap().status.success(), "{diff}");
}

/// Windows has no `patch`.
#[cfg(windows)]
fn apply(diff: &str, program: &Program) {
    let patch = diffy::Patch::from_bytes(diff.as_bytes()).expect(diff);
    let mended = diffy::apply_bytes(&fs::read(&program.path).unwrap(), &patch).expect(diff);
    fs::write(&program.path, mended).unwrap();
}

#[test]
#[ignore = "needs gcc and patch"]
fn the_patch_fits_a_file_with_crlf_and_a_comment_in_gbk() {
    let program =
        Program::new(DFS, &[LOW_LIMIT, ("\n", "\r\n"), ("int last) {", "int last) { // @")]);
    let text = fs::read_to_string(&program.path).unwrap();
    let (head, tail) = text.split_once('@').unwrap();
    let gbk = b"\xc9\xee\xb6\xc8\xd3\xc5\xcf\xc8\xcb\xd1\xcb\xf7";
    fs::write(&program.path, [head.as_bytes(), gbk, tail.as_bytes()].concat()).unwrap();
    assert_eq!(mend(&program), [13]);
}

#[test]
#[ignore = "needs gcc"]
fn a_program_that_no_small_edit_mends_gets_no_patch_and_no_line() {
    let text = "#include <stdio.h>\nint main(void) {\n  int w, h, x;\n  \
                while (scanf(\"%d%d\", &w, &h) == 2 && w) {\n    \
                for (int i = 0; i < w * h; i++) if (scanf(\"%d\", &x) != 1) return 1;\n    \
                puts(\"-1\");\n  }\n}\n";
    let report = Program::new(("idle.c", text), &[]).json(&[]);
    assert_eq!((&report["patch"], &report["findings"]), (&Value::Null, &serde_json::json!([])));
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn edits_are_tried_with_a_stand_in_header_and_a_compiler_that_has_no_checks() {
    let old = r#"case "$*" in *-fsanitize*) exit 1;; esac; exec gcc "$@""#;
    let program = Program::new(DFS, &[LOW_LIMIT, ("<stdlib.h>", "\"stdafx.h\"")]);
    let run = program.judge_with_tool("gcc", old, false);
    assert!(run.stdout.contains("\n@@ -"), "{run:?}");
}

#[test]
#[ignore = "needs g++ and patch"]
fn a_missing_test_is_written_with_the_programs_own_names() {
    let edits = [
        ("        if (!inside(x2, y2) || rink[y2][x2] == 1) continue;\n", ""),
        (">= 1 && x <= w && y >= 1 && y <= h", ">= 0 && x < w && y >= 0 && y < h"),
        ("= 1; i <= h", "= 0; i < h"),
        ("= 1; j <= w", "= 0; j < w"),
        // The copies are built with a shorter header than this.
        ("<iostream>", "<bits/stdc++.h>"),
    ];
    // The test may come before the slide, or before the block is broken.
    assert!(matches!(mend(&Program::new(OLD, &edits))[..], [17 | 20]));
}

#[test]
#[ignore = "needs gcc"]
fn a_look_beyond_the_edge_is_not_called_stale_state() {
    let edits = [
        ("memset(map, 0, sizeof map);", ""),
        ("if (!inside(nr, nc)) continue;", ""),
        ("map[nr][nc] = 0;", "if (met != 1) continue;\nmap[nr][nc] = 0;"),
    ];
    let program = Program::new(DFS, &edits);
    let report = program.json(&[]);
    assert!(report["mistake"].is_null() && report["findings"][0]["rule"] == "edge", "{report}");
    assert_eq!(program.json(&["--no-repair"])["mistake"], Value::Null);
}

/// Each finding's rule and lines, in the order of the lines.
fn rules(report: &Value) -> Vec<(String, Vec<u64>)> {
    let findings = report["findings"].as_array().unwrap().iter();
    let lines =
        |it: &Value| it["lines"].as_array().unwrap().iter().flat_map(Value::as_u64).collect();
    let name = |it: &Value| it["rule"].as_str().or(it["kind"].as_str()).unwrap().to_owned();
    let mut rules: Vec<(_, Vec<_>)> = findings.map(|it| (name(it), lines(it))).collect();
    rules.sort_by(|a, b| a.1.cmp(&b.1));
    rules
}

#[track_caller]
fn assert_rules(report: &Value, wanted: &[(&str, &[u64])]) {
    let found = rules(report);
    let found = Vec::from_iter(found.iter().map(|(rule, lines)| (&**rule, &lines[..])));
    assert_eq!(found, wanted, "{report}");
}

#[test]
#[ignore = "needs gcc and patch"]
fn four_faults_behind_a_file_are_each_told_with_their_own_board() {
    let edits = [
        ("#include <stdlib.h>", r#"#define LOCAL freopen("in.txt", "r", stdin)"#),
        ("int main(void) {", "int main(void) { LOCAL;"),
        ("c < w; }", "c < h; }"),
        LOW_LIMIT,
        NO_RESTORE,
        ("    return 0;", "    return 1;"),
    ];
    let report = mended(&Program::new(DFS, &edits));
    let wanted: [(_, &[_]); 5] = [
        ("wrong-variable", &[10]),
        ("throw-limit", &[13]),
        ("put-back", &[30]),
        ("opens-file", &[34]),
        ("exit-status", &[50]),
    ];
    assert_rules(&report, &wanted);
    let mut findings = report["findings"].as_array().unwrap().iter();
    let limit = &findings.find(|it| it["rule"] == "throw-limit").unwrap()["case"];
    assert_eq!([&limit["expected"], &limit["actual"]], ["10\n", "-1\n"]);
}

#[test]
#[ignore = "needs g++ and patch"]
fn a_mistake_in_both_axes_is_one_finding_and_a_stray_semicolon_another() {
    let edits =
        [("x >= 1 &&", "x > 1 &&"), ("y >= 1 &&", "\n y > 1 &&"), ("== 2) x", "== 2);\n x")];
    let report = mended(&Program::new(OLD, &edits));
    assert_rules(&report, &[("off-by-one", &[11, 12]), ("stray-semicolon", &[35])]);
}

#[test]
#[ignore = "needs Python and patch"]
fn python_is_told_that_an_index_wraps_round_and_that_a_return_is_misplaced() {
    let edits = [
        ("0 <= ny < len(grid) and 0 <= nx <", "ny < len(grid) and nx <"),
        ("    return best", "        return best"),
    ];
    let report = mended(&Program::new(LINES, &edits));
    let rules = Vec::from_iter(rules(&report).into_iter().map(|(rule, _)| rule));
    assert_eq!(rules, ["negative-index", "misplaced"], "{report}");
    assert!(report["findings"].to_string().contains("wraps round"));
}

#[test]
#[ignore = "needs a JDK and patch"]
fn java_is_mended_behind_a_writer_that_is_never_flushed() {
    let writer = "java.io.PrintWriter out = new java.io.PrintWriter(System.out); Scanner in";
    let edits = [
        ("System.out.println", "out.println"),
        ("Scanner in", writer),
        ("best <= 10", "best < 10"),
    ];
    assert_rules(&mended(&Program::new(JAVA, &edits)), &[("flush", &[44]), ("throw-limit", &[44])]);
}

#[test]
#[ignore = "needs gcc"]
fn work_that_is_only_wasted_is_no_fault() {
    let spin = (
        "    for (int d = 0;",
        "    for (int k = 0; k < 12 * used * used; k++) last += 0;\n    for (int d = 0;",
    );
    assert_rules(&Program::new(DFS, &[LOW_LIMIT, spin]).json(&[]), &[("throw-limit", &[13])]);
}

/// One of the edits that are tried gives its `memset` an absurd size.
#[test]
#[ignore = "needs gcc"]
fn an_edit_that_would_fill_all_memory_leaves_work_for_the_others() {
    let source = ("padded.c", include_str!("../../../../xtask/programs/tuning/53.c"));
    assert_rules(&Program::new(source, &[]).json(&[]), &[("no-route-value", &[43])]);
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_keeps_a_lambda_in_a_variable_is_mended() {
    let source = ("lambda.cpp", include_str!("../../../../xtask/programs/tuning/34.cpp"));
    assert_rules(&Program::new(source, &[]).json(&[]), &[("and-or", &[31])]);
}

#[test]
#[ignore = "needs gcc"]
fn what_cannot_be_mended_is_shown_after_the_faults_that_were_confirmed() {
    // No rule changes such a table.
    let table = ("best = 99;", "best = 99; int said[] = {0, 1, 2, 2, 4, 5, 6, 7, 8, 9, 10};");
    let program =
        Program::new(DFS, &[("c < w; }", "c < h; }"), table, (": best);", ": said[best]);")]);
    let report = program.json(&[]);
    assert_eq!(
        (&report["patch"], &report["still_fails"]["expected"]),
        (&Value::Null, &"3\n".into()),
        "{report}"
    );
    let first = &report["findings"][0];
    assert_eq!((&first["line"], &first["kind"]), (&10.into(), &"partial-repair".into()));
}

#[test]
#[ignore = "needs gcc"]
fn without_the_search_there_is_a_trace_and_no_line_is_guessed() {
    let program = Program::new(DFS, &[("d < 4; d++", "d < 4; d += 2")]);
    let report = program.json(&["--no-repair"]);
    assert_eq!([&report["patch"], &report["findings"]], [&Value::Null, &serde_json::json!([])]);
    let trace = report["trace"].as_array().unwrap();
    let has =
        |line: u64, text: &str| trace.iter().any(|it| it["line"] == line && it["text"] == text);
    assert!(has(12, "go(r = 0, c = 0, used = 0, last = 9) is called"), "{report}");
    assert!(has(19, "this loop runs 0 times") && has(49, "prints \"-1\""), "{report}");
}

#[test]
#[ignore = "needs gcc and patch"]
fn pasted_code_gets_one_patch_for_its_false_spaces_and_the_fault_behind_them() {
    let report = mended(&Program::new(
        DFS,
        &[LOW_LIMIT, ("    ", "\u{a0}\u{a0}\u{a0}\u{a0}"), ("d++", "d＋＋")],
    ));
    assert_eq!(report["verdict"], "compile-error");
    assert_eq!(
        (&report["findings"][0]["kind"], lines(&report)),
        (&"pasted-character".into(), vec![13])
    );
}

#[test]
#[ignore = "needs g++"]
fn a_slow_search_is_told_what_it_lacks_in_counts() {
    let edits = [
        ("throws >= best) return;", "throws > 10) return; int old[MAX][MAX];"),
        ("best = throws; return;", "best = min(best, throws); continue;"),
        ("        rink[y2][x2] = 0;", "memcpy(old, rink, sizeof old); rink[y2][x2] = 0;"),
        // It waits, so that it is too slow on any machine.
        ("best = 11;", "best = 11; while (w == 20 && h == 20) cin.sync();"),
    ];
    let run = Program::new(OLD, &edits).judge(&["--no-repair", "--time-limit", "0.3"]);
    assert_says(
        &run,
        &[
            "copies a whole board",
            "as long as the best one",
            "a plain search at most",
            "busiest line",
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_search_in_a_module_is_traced_and_mended() {
    let (search, main) = LINES.1.split_once("def main").unwrap();
    let main = format!("from search import fewest\ndef main{main}");
    let search = search.replace("left > 0", "left > 1");
    let folder = super::folder_of(&[("main.py", &main), ("search.py", &search)]);
    let path = folder.path().join("main.py");
    let run = super::curling(&["judge", path.to_str().unwrap()], "");
    assert_says(&run, &["search.py:9:", "passed every test", "What the program did"]);
}
