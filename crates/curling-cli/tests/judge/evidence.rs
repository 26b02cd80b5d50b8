//! The lines that running a program shows to be at fault, with no search for a repair.

use serde_json::Value;

use super::{BFS, DFS, Edit, GO, JAVA, LAYERS, LINES, OLD, Program};

/// A finding's line and kind, and a phrase of its text.
type Wanted<'a> = (usize, &'a str, &'a str);

/// The findings begin with these.
#[track_caller]
fn assert_finds(program: &Program, wanted: &[Wanted]) -> Value {
    let report = program.json(&["--no-repair"]);
    for (place, &(line, kind, phrase)) in wanted.iter().enumerate() {
        let found = &report["findings"][place];
        let says = found["text"].as_str().is_some_and(|text| text.contains(phrase));
        assert!(found["line"] == line && found["kind"] == kind && says, "{wanted:?}: {report}");
    }
    report
}

/// The findings are these slips alone, and the program is right without them.
#[track_caller]
fn assert_sets_aside(source: (&str, &str), edits: &[Edit], wanted: &[Wanted]) {
    let program = Program::new(source, edits);
    let report = program.json(&[]);
    let findings = report["findings"].as_array().unwrap();
    assert!(report["patch"].is_string() && findings.len() == wanted.len(), "{report}");
    for (found, &(line, kind, phrase)) in findings.iter().zip(wanted) {
        let says = found["text"].as_str().unwrap().contains(phrase);
        assert!(found["line"] == line && found["kind"] == kind && says, "{wanted:?}: {report}");
    }
}

const READS_FIRST: Edit = (
    "while (inside(nr, nc) && map[nr][nc] != 1 && map[nr][nc] != 3)",
    "while ((seen[0][0] = map[nr][nc]), inside(nr, nc) && map[nr][nc] != 1 && map[nr][nc] != 3)",
);

#[test]
#[ignore = "needs gcc"]
fn an_accepted_program_is_told_of_an_index_of_minus_one() {
    let wanted = (19, "out-of-bounds", "Index -1 is before the start of");
    let report = assert_finds(&Program::new(DFS, &[READS_FIRST]), &[wanted]);
    assert_eq!(report["verdict"], "accepted");
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn an_index_is_found_without_the_sanitizers_library() {
    let lacks_it = r#"case "$*" in *=address*) exit 1;; esac; exec gcc "$@""#;
    let run = Program::new(DFS, &[READS_FIRST]).judge_with_tool("gcc", lacks_it, false);
    assert!(run.code == 0 && run.stdout.contains("Index -1 is before"), "{run:?}");
}

#[test]
#[ignore = "needs g++"]
fn an_array_that_is_too_small_is_named_where_it_is_declared() {
    // The rows overlap, so that the answers are wrong whatever lies beside the array.
    let wanted =
        [(8, "array-too-small", "`rink` has length 16"), (33, "out-of-bounds", "past the end")];
    assert_finds(&Program::new(OLD, &[("[MAX][MAX]", "[MAX][16]")]), &wanted);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn a_missing_return_is_not_called_an_endless_loop() {
    let program = Program::new(OLD, &[("void slide", "int slide"), ("return;", "return 0;")]);
    let report = assert_finds(&program, &[(13, "missing-return", "line 25")]);
    let notes = report["notes"].to_string();
    assert!(notes.contains("-O0") && !notes.contains("never ends"), "{report}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn a_vectors_index_is_traced_to_the_users_line() {
    let program = Program::new(BFS, &[("nx < 0 || ny < 0 ||", "nx < 0 ||")]);
    assert_finds(&program, &[(23, "out-of-bounds", "Index -1")]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn a_queues_front_is_not_to_be_used_after_pop() {
    let edits = [("; queue.pop()) {", ";) {"), ("node.grid;", "node.grid; queue.pop();")];
    assert_finds(&Program::new(BFS, &edits), &[(23, "use-after-free", "line 18")]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn a_stack_overflow_is_placed_at_the_recursive_call() {
    let edits = [("used + 1, d", "used, d"), ("map[nr][nc] = 0;", ""), ("= met;", "= 1;")];
    assert_finds(&Program::new(DFS, &edits), &[(30, "stack-overflow", "repeats")]);
}

#[test]
#[ignore = "needs gcc"]
fn a_warning_that_bears_on_the_failure_is_given() {
    assert_finds(&Program::new(DFS, &[("== 2) sr", "= 2) sr")]), &[(44, "warning", "`==`")]);
    assert_finds(&Program::new(DFS, &[("&map[r][c]", "map[r][c]")]), &[(43, "warning", "`&`")]);
}

#[test]
#[ignore = "needs Python"]
fn pythons_traceback_gives_the_line() {
    let program = Program::new(LINES, &[("0 <= ny < len(grid)", "0 <= ny")]);
    assert_finds(&program, &[(10, "exception", "IndexError")]);
}

#[test]
#[ignore = "needs a JDK"]
fn javas_traceback_gives_the_index_and_the_array() {
    let program =
        Program::new(JAVA, &[("RINK[r][c] == 1) continue", "RINK[r - 1][c] == 1) continue")]);
    assert_finds(
        &program,
        &[(15, "out-of-bounds", "-1 is before the start of `RINK` (declared on line 9)")],
    );
}

#[test]
#[ignore = "needs Node and Go"]
fn the_tracebacks_of_node_and_go_give_the_line() {
    let program = Program::new(LAYERS, &[("start / width), []]", "start / width)]")]);
    assert_finds(&program, &[(16, "exception", "TypeError")]);
    let program = Program::new(GO, &[("= outside", "= 0")]);
    assert_finds(&program, &[(21, "out-of-bounds", "22")]);
}

#[test]
#[ignore = "needs gcc"]
fn a_file_is_blamed_only_if_it_is_opened() {
    let guarded = "#ifndef ONLINE_JUDGE\nfreopen(\"out.txt\", \"w\", stdout);\n#endif\n";
    let opens = format!("int main(void) {{\n{guarded}FILE *f = fopen(\"in.txt\", \"r\");");
    let edits = [("int main(void) {", &*opens), ("scanf(", "fscanf(f, ")];
    assert_sets_aside(DFS, &edits, &[(39, "opens-file", "standard input")]);

    let guarded = format!("int main(void) {{\n{guarded}return 0;");
    let report = assert_finds(&Program::new(DFS, &[("int main(void) {", &guarded)]), &[]);
    assert!(!report["findings"].to_string().contains("opens-file"), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn slips_that_hide_one_another_are_all_found() {
    let edits: &[Edit] = &[
        ("<cstdio>", "<fstream>"),
        ("cin", "fin"),
        ("int main() {", "int main() { ifstream fin(\"in.txt\");"),
        ("    return 0;", "fin.close();"),
        ("rink[y2][x2] = 0;", "rink[y2][x2] = 0; if (w < 7) cout << x2 << ' ' << y2 << endl;"),
        ("cout << (best", "cout << \"Answer: \" << (best"),
    ];
    let wanted = [(27, "opens-file", ""), (21, "debug-output", ""), (39, "label", "Answer: 1")];
    assert_sets_aside(OLD, edits, &wanted);
}

#[test]
#[ignore = "needs g++"]
fn file_streams_are_found_with_no_sandbox() {
    let streams = "int main() {\nifstream cin(\"in.txt\");\nofstream cout(\"out.txt\");";
    let program = Program::new(OLD, &[("<cstdio>", "<fstream>"), ("int main() {", streams)]);
    let report = program.json(&["--no-repair", "--no-sandbox"]);
    for (place, line) in [(0, 28), (1, 29)] {
        let found = &report["findings"][place];
        assert!(found["line"] == line && found["kind"] == "opens-file", "{report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn answering_one_board_is_set_aside() {
    let edits = [("while (cin >> w >> h && w) {", "cin >> w >> h; {")];
    assert_sets_aside(OLD, &edits, &[(28, "one-board", "")]);
}

#[test]
#[ignore = "needs g++"]
fn a_comment_in_shift_jis_swallows_a_line() {
    // 可能, whose last byte is a backslash.
    let program = Program::new(OLD, &[("best = 11;", "// @\nbest = 11;")]);
    let wanted = (37, "swallowed-line", "line 38");
    assert_finds(&program.with_bytes(b"\x88\xda\x93\xae\x89\xc2\x94\x5c"), &[wanted]);
}

#[test]
#[ignore = "needs Python"]
fn pythons_slips_are_set_aside() {
    let edits: &[Edit] = &[
        (
            "def main() -> None:",
            "def main() -> None:\n    import sys\n    sys.stdin = open('in.txt')",
        ),
        ("    while True:", "    if True:"),
        ("int, input().split())", "int, input('Size? ').split())"),
    ];
    let wanted = [(24, "opens-file", ""), (26, "one-board", ""), (26, "prompt", "Size?")];
    assert_sets_aside(LINES, edits, &wanted);
}

#[test]
#[ignore = "needs a JDK"]
fn javas_slips_are_set_aside() {
    let edits: &[Edit] = &[
        ("String[] args)", "String[] args) throws Exception"),
        ("(System.in)", "(new java.io.File(\"in.txt\"))"),
        ("println(best <= 10 ? best : -1)", "println(\"Case: \" + (best <= 10 ? best : -1))"),
    ];
    assert_sets_aside(JAVA, edits, &[(31, "opens-file", ""), (44, "label", "Case")]);
}

#[test]
#[ignore = "needs g++"]
fn an_exit_status_and_a_variable_set_from_itself_are_named() {
    let returns_one = Program::new(OLD, &[("    return 0;", "    return 1;")]);
    assert_finds(&returns_one, &[(41, "exit-status", "must return 0")]);
    let edits =
        [("int x2 = x + way[d][0], y2", "int w = w / 99, x2 = x + way[d][0] + (w | 1), y2")];
    assert_finds(&Program::new(OLD, &edits), &[(16, "warning", "already the new variable")]);
}

#[test]
#[ignore = "needs gcc"]
fn a_remark_and_a_warning_about_code_that_never_ran_are_no_findings() {
    let edits = [
        ("used >= 10) return;", "used >= 9) return;\nif (used > 50) {\nif (h = 2) w == 1;\n}"),
        ("    return 0;", "    system(\"pause\");\n    return 0;"),
    ];
    let report = Program::new(DFS, &edits).json(&["--no-repair"]);
    assert_eq!(
        (&report["findings"], &report["remarks"][0]["kind"]),
        (&serde_json::json!([]), &"pause".into())
    );
}
