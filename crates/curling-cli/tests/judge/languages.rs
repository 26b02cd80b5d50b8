//! Right programs pass, whatever they were written for, and a compile error is given by line.

use std::fs;

use serde_json::Value;

use super::{
    BFS, DEEPENING, DFS, Edit, GO, JAVA, LAYERS, LINES, OLD, Program, Run, common, folder_of,
};

/// 初始化最少步数 in GBK.
const GBK: &[u8] = b"\xb3\xf5\xca\xbc\xbb\xaf\xd7\xee\xc9\xd9\xb2\xbd\xca\xfd";

impl Program {
    /// Saves the file again with these bytes in place of each `@`.
    pub(super) fn with_bytes(self, bytes: &[u8]) -> Self {
        let saved = fs::read(&self.path).unwrap();
        let parts: Vec<_> = saved.split(|&byte| byte == b'@').collect();
        fs::write(&self.path, parts.join(bytes)).unwrap();
        self
    }

    fn in_utf16(self) -> Self {
        let text = format!("\u{feff}{}", fs::read_to_string(&self.path).unwrap());
        let units = text.replace('\n', "\r\n").encode_utf16().collect::<Vec<_>>();
        fs::write(&self.path, Vec::from_iter(units.into_iter().flat_map(u16::to_le_bytes)))
            .unwrap();
        self
    }

    fn judge_with(&self, variables: &[(&str, &std::ffi::OsStr)]) -> Run {
        let mut command = common::command(&["judge", self.path.to_str().unwrap()]);
        common::finish(command.envs(variables.iter().copied()), "")
    }
}

/// Each phrase is in a note, and there are no more notes than phrases.
#[track_caller]
fn assert_accepted(program: &Program, phrases: &[&str]) -> Value {
    let report = program.json(&["--time-limit", "60"]);
    assert_eq!(report["verdict"], "accepted", "{report}");
    let notes = report["notes"].as_array().unwrap();
    assert!(notes.len() <= phrases.len(), "{report}");
    for phrase in phrases {
        assert!(notes.iter().any(|it| it.as_str().unwrap().contains(phrase)), "{phrase}: {report}");
    }
    report
}

#[track_caller]
fn assert_refused(program: &Program, options: &[&str], line: usize, phrase: &str) -> Value {
    let report = program.json(options);
    let first = &report["findings"][0];
    assert_eq!(report["verdict"], "compile-error", "{report}");
    assert!(first["line"] == line && first["text"].as_str().unwrap().contains(phrase), "{report}");
    report
}

#[test]
#[ignore = "needs g++"]
fn plain_cpp_is_accepted_with_nothing_added() {
    for source in [BFS, OLD] {
        let report = assert_accepted(&Program::new(source, &[]), &[]);
        assert_eq!(report["findings"], serde_json::json!([]));
        for field in ["mistake", "input", "expected", "actual", "patch"] {
            assert_eq!(report.get(field), Some(&Value::Null), "{field}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn a_name_that_a_later_standard_took_is_accepted_as_cpp98() {
    let moves = Program::new(OLD, &[("way", "move")]);
    assert_accepted(&moves, &["C++98, because later standards have their own `std::move`"]);
    assert_refused(&moves, &["--std", "c++11"], 16, "ambiguous");
}

#[test]
#[ignore = "needs g++"]
fn a_header_that_came_in_by_itself_is_supplied() {
    assert_accepted(&Program::new(OLD, &[("#include <cstring>", "")]), &["#include <cstring>"]);
    let half_declared =
        [("<cstdio>", "<map>"), ("w, h, best;", "w, h, best; array<int, 4> a = {};")];
    let half_declared = Program::new(OLD, &half_declared);
    // The `<map>` of an old library brings in all of `<array>`.
    if half_declared.json(&["--std", "c++11"])["verdict"] != "accepted" {
        assert_accepted(&half_declared, &["#include <array>"]);
    }
    // No compiler ever let this one be left out.
    let no_queue = Program::new(BFS, &[("#include <queue>", "")]);
    assert_refused(&no_queue, &[], 15, "queue");
}

#[test]
#[ignore = "needs g++"]
fn visual_cpp_6_is_accepted() {
    let edits: &[Edit] = &[
        ("// A right", "#include \"StdAfx.h\" // A right"),
        ("<iostream>", "<iostream.h>"),
        ("int main() {", "void main() {"),
        ("    return 0;", "    return;"),
        ("best = 11;", "for (i = 0; i < 1; i++) best = 11;"),
    ];
    let phrases = ["`StdAfx.h` belongs", "iostream.h", "void main", "`i` is used after"];
    assert_accepted(&Program::new(OLD, edits), &phrases);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++"]
fn what_only_windows_has_is_supplied() {
    let edits: &[Edit] = &[
        ("#include <cstdio>", "#include <Windows.h>\n#include <math.h>"),
        ("cin >> rink[i][j];", "scanf_s(\"%d\", &rink[i][j]);"),
        (
            "cout << (best > 10 ? -1 : best) << endl;",
            "__int64 n = best > 10 ? -1 : best; printf(\"%I64d\\n\", n);",
        ),
        ("w, h, best;", "w, h, best, y1;"),
    ];
    let phrases = ["Windows.h", "`scanf_s` comes", "`__int64`", "%I64d", "has a `y1`"];
    assert_accepted(&Program::new(OLD, edits), &phrases);
}

#[test]
#[ignore = "needs g++"]
fn waiting_for_a_key_has_one_verdict_on_every_system() {
    let edits = [("<cstdio>", "<conio.h>"), ("    return 0;", "system(\"pause\");\ngetch();")];
    let report = Program::new(OLD, &edits).json(&[]);
    assert_eq!(report["verdict"], "accepted");
    for (place, line) in [(0, 41), (1, 42)] {
        let finding = &report["remarks"][place];
        assert!(finding["kind"] == "pause" && finding["line"] == line, "{report}");
    }
}

#[test]
#[ignore = "needs g++"]
fn utf16_is_converted_unless_a_standard_is_given() {
    let program = Program::new(OLD, &[]).in_utf16();
    assert_accepted(&program, &["UTF-16"]);
    assert_eq!(program.json(&["--std", "c++98"])["verdict"], "compile-error");
}

#[test]
#[ignore = "needs g++"]
fn a_standard_is_kept_to() {
    let lambda = Program::new(OLD, &[("best = 11;", "best = [] { return 11; }();")]);
    assert_refused(&lambda, &["--std", "c++98"], 37, "");
    for standard in ["c++97", "cobol"] {
        let run = lambda.judge(&["--std", standard]);
        assert!(run.code == 2 && run.stderr.contains("standard"), "{run:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_real_error_is_found_behind_an_old_dialect() {
    let edits = [("<cstdio>", "\"stdafx.h\""), ("way", "move"), ("best = 11;", "best = 11")];
    let report = assert_refused(&Program::new(OLD, &edits), &[], 37, ";");
    assert_eq!(report["findings"].as_array().unwrap().len(), 1, "{report}");
}

#[test]
#[ignore = "needs g++"]
fn full_width_punctuation_is_named_in_any_encoding() {
    let program = || Program::new(OLD, &[("best = 11;", "best = 11@")]);
    // In GBK and in Shift JIS, the comments are 初始化最少步数 and 最小の回数を初期化する.
    for semicolon in [
        "；".as_bytes(),
        b"\xa3\xbb // \xb3\xf5\xca\xbc\xbb\xaf\xd7\xee\xc9\xd9\xb2\xbd\xca\xfd",
        b"\x81\x47 // \x8d\xc5\x8f\xac\x82\xcc\x89\xf1\x90\x94\x82\xf0\x8f\x89\x8a\xfa\x89\xbb\x82\xb7\x82\xe9",
    ] {
        assert_refused(&program().with_bytes(semicolon), &[], 37, "`；` (U+FF1B) in column 18");
    }
    assert_refused(&program().with_bytes("；".as_bytes()).in_utf16(), &[], 37, "`；`");
}

#[test]
#[ignore = "needs g++"]
fn folders_and_files_may_have_any_name() {
    let mut program = Program::new(OLD, &[("<cstring>", "\"outer.h\"")]);
    let folder = program.folder.path().join("我的 作业");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("outer.h"), "#include \"inner.h\"\n").unwrap();
    fs::write(folder.join("inner.h"), "#include <cstring>\n").unwrap();
    let path = folder.join("-o $(touch gotcha) 'x'; 解答.cpp");
    fs::rename(&program.path, &path).unwrap();
    program.path = path;
    let run = program.judge_with(&["TMPDIR", "TMP", "TEMP"].map(|it| (it, folder.as_os_str())));
    assert_eq!(run.code, 0, "{run:?}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3);
}

#[test]
#[ignore = "needs gcc"]
fn a_header_beside_the_source_is_found() {
    let program = Program::new(DFS, &[("static int w, h, best;", "#include \"globals.h\"")]);
    fs::write(program.folder.path().join("globals.h"), "static int w, h, best;\n").unwrap();
    assert_accepted(&program, &[]);
}

#[test]
#[ignore = "needs gcc"]
fn a_program_may_be_several_files_among_other_programs() {
    let (search, main) = DFS.1.split_at(DFS.1.find("int main").unwrap());
    let declared = "#include <stdio.h>\n#include <string.h>\n\
    extern int w, h, best, map[24][24], seen[24][24]; void go(int, int, int, int);";
    let (search, main) =
        (search.replace("static ", ""), format!("#include \"../include/s.h\"\n{main}"));
    let files = [
        ("src/s.c", &*search),
        ("include/s.h", declared),
        ("src/main.c", &main),
        ("src/old.c", DFS.1),
        ("src/notes.c", "unfinished"),
    ];
    let folder = folder_of(&files);
    let program = Program { path: folder.path().join("src/main.c"), folder };
    assert_accepted(&program, &[]);
    fs::write(program.path.with_file_name("s.c"), search.replace("used >= 10", "used >= 9"))
        .unwrap();
    let report = program.json(&[]);
    assert!(report["patch"].as_str().is_some_and(|it| it.starts_with("--- s.c")), "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_be_several_files() {
    let main = "import lib.*; class Main { public static void main(String[] a) throws Exception { Start.go(); } }";
    let start = "class Start { static void go() throws Exception { lib.Curling.main(null); } }";
    let search = format!("package lib{}", &JAVA.1[JAVA.1.find(';').unwrap()..]);
    let folder = folder_of(&[
        ("Main.java", main),
        ("helpers.java", start),
        ("lib/Curling.java", &search),
        ("Old.java", "class"),
    ]);
    assert_accepted(&Program { path: folder.path().join("Main.java"), folder }, &[]);
}

#[test]
#[ignore = "needs g++ and Python"]
fn an_exported_file_is_known_by_its_name_or_its_text() {
    for source in [("U2_S1@100.cc.cc14o2", OLD.1), ("s1_A.txt", OLD.1), ("s2_A.txt", LINES.1)] {
        assert_accepted(&Program::new(source, &[]), &[]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn prose_before_the_code_is_named() {
    let text = format!(
        "题目大意：冰壶\n\nThe idea is a plain search.\n{}",
        &DFS.1[DFS.1.find('#').unwrap()..]
    );
    assert_refused(&Program::new(("a.c", &text), &[]), &[], 4, "The code starts on this line");
}

#[test]
#[ignore = "needs a JDK"]
fn java_with_no_class_is_run_or_asks_for_java_25() {
    let run =
        Program::new(("a.java", "void main() { IO.println(7); }"), &[]).judge(&["--no-repair"]);
    assert!(
        run.stdout.contains("\n7\n") || run.code == 2 && run.stderr.contains("Java 25"),
        "{run:?}"
    );
}

#[test]
#[ignore = "needs gcc"]
fn old_c_is_accepted() {
    let edits: &[Edit] = &[
        ("#include <string.h>", ""),
        ("static int inside", "inline inside"),
        ("int main(void)", "void main()"),
        ("    return 0;", ""),
        ("if (used + 1 < best) best = used + 1;", "best = min(best, used + 1);"),
    ];
    assert_accepted(&Program::new(DFS, edits), &["void main", "`min`"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_in_a_file_named_as_c_is_accepted() {
    assert_accepted(&Program::new(("main.c", OLD.1), &[]), &["only as C++"]);
}

#[test]
#[ignore = "needs gcc"]
fn non_breaking_spaces_hide_no_other_error() {
    let (pasted, typo) = (("    ", "\u{a0} \u{a0} "), ("best = 99;", "bets = 99; /* \u{a0} */"));
    let program = Program::new(DFS, &[pasted, typo]);
    let report = assert_refused(&program, &[], 13, "non-breaking spaces");
    assert_eq!(report["findings"][1]["line"], 47);
    assert!(!program.judge(&[]).stdout.contains("stray"));
    // In a comment it is not to blame.
    let report = assert_refused(&Program::new(DFS, &[typo]), &[], 47, "bets");
    assert!(!report.to_string().contains("non-breaking"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_accepted_however_it_was_saved() {
    let helper =
        "/*\npublic class Old {}\n*/\nclass A { public static void main(String[] a) {} } /** @";
    let program = Program::new(JAVA, &[("/** A right", helper)]).with_bytes(GBK);
    assert_accepted(&program, &["saved as GBK"]);
    assert_accepted(&Program::new(JAVA, &[("package", "\u{feff}package")]), &["byte order mark"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_cannot_run_is_a_compile_error() {
    assert_refused(&Program::new(JAVA, &[("best = 99;", "best = 99")]), &[], 12, ";");
    let report = Program::new(JAVA, &[("void main", "void mian")]).json(&[]);
    assert!(report["notes"][0].as_str().unwrap().contains("No class has"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn python_is_accepted_in_a_local_encoding() {
    let program = Program::new(LINES, &[("best = 99", "best = 99  # @")]).with_bytes(GBK);
    assert_accepted(&program, &["saved as GBK"]);
    let pasted = Program::new(LINES, &[("    ", "\u{a0} \u{a0} ")]);
    let report = assert_refused(&pasted, &[], 5, "line 5, column 1");
    assert!(report["notes"][0].as_str().unwrap().contains("it compiles"), "{report}");
}

#[test]
#[ignore = "needs Node"]
fn javascript_is_accepted() {
    assert_accepted(&Program::new(LAYERS, &[]), &[]);
    assert_refused(&Program::new(LAYERS, &[("layer = next;", "layer = ;")]), &[], 22, "Syntax");
}

#[test]
#[ignore = "needs Go"]
fn go_is_accepted() {
    assert_accepted(&Program::new(GO, &[]), &[]);
    assert_refused(&Program::new(GO, &[("best := 99", "best := many")]), &[], 15, "many");
}

#[test]
#[cfg(unix)]
fn rust_is_accepted() {
    assert_accepted(&Program::new(DEEPENING, &[]), &[]);
    assert_refused(&Program::new(("a.rs", "\nfn main() { go() }"), &[]), &[], 2, "`go`");
}

#[cfg(unix)]
mod with_false_tools {
    use std::{env, os::unix::fs::PermissionsExt};

    use super::*;

    impl Program {
        /// Judges with a shell script for the tool `name`, alone on the PATH or else first.
        pub(crate) fn judge_with_tool(&self, name: &str, script: &str, alone: bool) -> Run {
            let tool = self.folder.path().join(name);
            fs::write(&tool, format!("#!/bin/sh\nPATH=${{PATH#*:}}\n{script}\n")).unwrap();
            fs::set_permissions(&tool, fs::Permissions::from_mode(0o755)).unwrap();
            let rest = if alone { "/nowhere".to_owned() } else { env::var("PATH").unwrap() };
            let path = format!("{}:{rest}", self.folder.path().display());
            self.judge_with(&[("PATH", path.as_ref()), ("JAVA_HOME", "/nowhere".as_ref())])
        }
    }

    #[test]
    fn a_broken_tool_is_never_the_learners_compile_error() {
        let tools = [(OLD, "g++"), (LINES, "python3"), (LAYERS, "node"), (GO, "go")];
        for (source, tool) in tools {
            for script in ["echo 'error: not installed' >&2; exit 1", "exit 0"] {
                let run = Program::new(source, &[]).judge_with_tool(tool, script, true);
                assert!(run.code == 2 && run.stderr.contains("does not work"), "{run:?}");
            }
        }
    }

    #[test]
    #[ignore = "needs gcc"]
    fn the_next_tool_takes_over_from_a_broken_one() {
        assert_eq!(Program::new(DFS, &[]).judge_with_tool("gcc", "exit 1", false).code, 0);
    }

    #[test]
    #[ignore = "needs g++"]
    fn the_header_of_everything_is_supplied_where_it_is_missing() {
        let lacks_it = r#"case "$*" in *-Iinclude*) ;; *old.cpp*)
            if grep -q bits/ old.cpp; then
                echo "old.cpp:2:10: fatal error: 'bits/stdc++.h' file not found" >&2; exit 1
            fi;; esac; exec g++ "$@""#;
        let program = Program::new(OLD, &[("<cstring>", "<bits/stdc++.h>")]);
        assert_eq!(program.judge_with_tool("g++", lacks_it, false).code, 0);
    }

    #[test]
    fn a_missing_compiler_comes_with_advice() {
        for (source, advice) in [(OLD, "install"), (JAVA, "adoptium.net"), (LINES, "python.org")] {
            let run = Program::new(source, &[]).judge_with_tool("other", "", true);
            assert!(run.code == 2 && run.stderr.contains(advice), "{run:?}");
        }
    }

    #[test]
    #[ignore = "needs gcc"]
    fn a_sanitizer_that_hangs_is_given_up() {
        let hangs = r#"case "$*" in *-fsanitize=address*)
            echo 'void __attribute__((constructor)) hang(void) { for (;;) {} }' > hang.c
            exec gcc hang.c "$@";; esac; exec gcc "$@""#;
        let edits = [("int main(void) {", "int main(void) { volatile int a[2], i = 2; w = a[i];")];
        let run = Program::new(DFS, &edits).judge_with_tool("gcc", hangs, false);
        assert!(run.code == 0 && run.stdout.contains("a[i]"), "{run:?}");
    }

    const PYTHON2: (&str, &str) = ("old.py", "x = 1\nprint x\n");

    #[test]
    fn python2_is_asked_for_where_there_is_none() {
        let run = Program::new(PYTHON2, &[]).judge_with_tool("python2", "exit 127", true);
        assert!(run.code == 2 && run.stderr.contains("Python 2"), "{run:?}");
    }

    #[test]
    fn python2_is_used_where_there_is_one() {
        let answers =
            r#"case "$*" in *version_info*) printf '2.7.18\n%s\n' "$0";; -c*) ;; *) echo 7;; esac"#;
        let run = Program::new(PYTHON2, &[]).judge_with_tool("python2", answers, true);
        assert!(
            run.code == 1
                && run.stdout.contains("\n7\n")
                && run.stdout.contains("taken as Python 2"),
            "{run:?}"
        );
    }
}
