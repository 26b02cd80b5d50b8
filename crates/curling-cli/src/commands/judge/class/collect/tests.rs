//! Exports, and the students that each must give. Nothing is compiled.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

const C: &[u8] = b"#include <stdio.h>\nint main(void) { return 0; }\n";
const PYTHON: &[u8] = b"print(input())\n";
const MAIN: &[u8] = b"#include \"solver.h\"\nint main() { solve(); }\n";
const HEADER: &[u8] = b"void solve();\n";
const SOLVER: &[u8] = b"void solve() {}\n";

type Files<'a> = &'a [(&'a str, &'a [u8])];

fn zipped(files: Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Writes the files into a folder `hw`, and collects the `arguments`, which begin there.
fn collect(files: Files, arguments: &[&str], depth: Option<usize>) -> Result<Class, Failure> {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path().join("hw");
    for (name, bytes) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    }
    Class::collect(&Vec::from_iter(arguments.iter().map(|it| folder.join(it))), &[], depth)
}

/// Each student, with the names that their programs are judged under, and the kinds of their notes.
fn outline(class: Result<Class, Failure>) -> String {
    let of = |student: &Student| {
        let programs = student.programs.iter().flat_map(|it| it.path.file_name()?.to_str());
        let notes = student.notes.iter().map(|note| &note.id()["class-".len()..]);
        format!("{}: {}", student.name, Vec::from_iter(programs.chain(notes)).join(" "))
    };
    Vec::from_iter(class.unwrap().students.iter().map(of)).join("; ")
}

/// It must be the same as a folder and as one zip.
#[track_caller]
fn check(files: Files, students: &str) {
    assert_eq!(outline(collect(files, &[""], None)), students);
    assert_eq!(outline(collect(&[("hw.zip", &zipped(files))], &["hw.zip"], None)), students);
}

#[test]
fn every_student_has_one_row_in_the_order_that_people_count() {
    check(
        &[
            ("README.md", b""),
            ("hw3/s10.cpp.txt", C),
            ("hw3/s2.c", C),
            ("hw3/s2.docx", b""),
            ("hw3/S3.txt", C),
            ("hw3/s4.docx", b""),
            ("hw3/s5.rar", b""),
            ("hw3/s6.zip", b"broken"),
            ("hw3/a.lee/.git/config", b""),
            ("hw3/marks.csv", b""),
            ("__MACOSX/hw3/._s2.c", C),
        ],
        "a.lee: no-program; s2: s2.c; S3: S3.txt; s4: no-program; s5: archive; s6: unreadable; \
         s10: s10.cpp.txt",
    );
}

#[test]
fn the_names_of_each_site_tell_the_student() {
    check(
        &[
            ("Ann Lee_1_assignsubmission_file/hw.zip", &zipped(&[("hw/a.c", C)])),
            ("Ann Lee_1_assignsubmission_onlinetext/onlinetext.html", b""),
            ("Ann Lee_2_assignsubmission_file_b.c", C),
            ("late.c", C),
        ],
        "Ann Lee_1: a.c; Ann Lee_2: b.c; late: late.c",
    );
    check(
        &[
            ("ann_LATE_1_71_main-1.cpp", MAIN),
            ("ann_LATE_1_72_solver-1.h", HEADER),
            ("ann_LATE_1_73_solver.cpp", SOLVER),
            ("bo_2_74_try-1.c", C),
            ("bo_2_75_try-2.c", C),
            ("cy_3_text.html", b""),
        ],
        "ann_1: main.cpp; bo_2: try.c try.c; cy_3: no-program",
    );
    check(
        &[
            ("W3_ann_attempt_2026-04-01-09-30-00.txt", b"Name: Ann"),
            ("W3_ann_attempt_2026-04-01-09-30-00_a.c", C),
            ("W3_bo_attempt_2026-04-01-09-31-00_b.py", PYTHON),
        ],
        "ann: a.c; bo: b.py",
    );
    check(
        &[("U2_P1_R6a.cc.cc17", C), ("U2_P1_R6b.c", C), ("U10_P1_R6c_S1@100.py.py3", PYTHON)],
        "U2: U2_P1_R6a.cc.cc17 U2_P1_R6b.c; U10: U10_P1_R6c_S1@100.py.py3",
    );
    check(
        &[("s_1_A.txt", C), ("s_1_B.txt", C), ("s2_A.txt", PYTHON)],
        "s2: s2_A.txt; s_1: s_1_A.txt s_1_B.txt",
    );
    check(
        &[("week_3_01_ann.c", C), ("week_3_02_bo.c", C)],
        "week_3_01_ann: week_3_01_ann.c; week_3_02_bo: week_3_02_bo.c",
    );
}

#[test]
fn tools_leave_no_programs() {
    check(
        &[
            ("a/main.py", PYTHON),
            ("a/venv/Scripts/tool.py", PYTHON),
            ("b/.vscode/main.c", C),
            ("b/build/probe.c", C),
            ("b/cmake-build-debug/probe.c", C),
        ],
        "a: main.py; b: main.c",
    );
}

#[test]
fn the_parts_of_one_program_are_not_students() {
    let project = [("game.cpp", MAIN), ("solver.h", HEADER), ("solver.cpp", SOLVER)];
    check(&project, "hw: game.cpp");
    check(&[("src/a.c", C), ("docs/a.pdf", b"")], "hw: a.c");
    check(&[("ann/a.c", C)], "ann: a.c");
    check(&[("ann/main.c", C), ("bo/a.pdf", b"")], "ann: main.c; bo: no-program");
    check(&[("ann.c", C), ("bo.c", SOLVER)], "ann: ann.c; bo: bo.c");
    assert_eq!(outline(collect(&project, &["game.cpp"], None)), "hw: game.cpp");
}

#[test]
fn a_named_source_brings_its_parts_and_nothing_else() {
    let files = [("a/main.cpp", MAIN), ("a/solver.h", SOLVER), ("a/old.c", C), ("b/main.c", C)];
    let class = collect(&files, &["a/main.cpp", "b/main.c"], None);
    assert_eq!(class.as_ref().unwrap().students[0].originals.len(), 2);
    assert_eq!(outline(class), "a: main.cpp; b: main.c");
}

#[test]
fn groups_of_students_are_not_guessed_at() {
    let files = [("A/s1.c", C), ("A/s2.c", C), ("B/s1.c", C), ("B/s3.c", C)];
    let refusal = collect(&files, &[""], None).err();
    assert!(matches!(refusal, Some(Failure::Message(text)) if text.contains("--depth 2")));
    assert_eq!(outline(collect(&files, &[""], Some(1))), "A: s1.c s2.c; B: s1.c s3.c");
    let students = "A/s1: s1.c; A/s2: s2.c; B/s1: s1.c; B/s3: s3.c";
    assert_eq!(outline(collect(&files, &[""], Some(2))), students);
    assert_eq!(outline(collect(&files, &["A"], Some(0))), "A: s1.c s2.c");
}

#[test]
fn a_zip_past_a_limit_costs_only_its_own_row() {
    let deep = (0..4).fold(C.to_vec(), |inner, _| zipped(&[("a.zip", &inner)]));
    let names = Vec::from_iter((0..=10_000).map(|number| format!("{number}.h")));
    let many = zipped(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..]))));
    let large = zipped(&[("a.c", &vec![b' '; 5 << 20])]);
    let files = [("a.zip", &*deep), ("b.zip", &many), ("c.zip", &large), ("d.c", C)];
    check(&files, "a: archive; b: large-zip; c: large-source; d: d.c");
}

#[test]
fn no_name_in_a_zip_leads_out_of_the_students_folder() {
    let zip =
        zipped(&[("../../up.c", C), ("/root.c", C), ("C:\\..\\drive.c", C), ("\x1b[2J.c", C)]);
    let class = collect(&[("a.zip", &zip), ("b.c", C)], &[""], None).unwrap();
    let Student { folder, programs, .. } = &class.students[0];
    let names = Vec::from_iter(programs.iter().map(|program| &*program.name));
    assert_eq!(names, ["a.zip/[2J.c", "a.zip/C_/drive.c", "a.zip/root.c", "a.zip/up.c"]);
    assert!(programs.iter().all(|program| program.path == folder.join(&program.name)));
}

#[test]
fn names_in_gbk_and_shift_jis_are_read() {
    // The first is valid UTF-8 too, and the last has a backslash for its second byte.
    let gbk: [&[u8]; 3] = [b"\xd6\xa3\xce\xb0", b"\xd5\xc5\xc8\xfd", b"\xc0\xee\xcb\xc4"];
    let jis: [&[u8]; 3] = [b"\x8e\x52\x93\x63", b"\x93\x63\x92\x86", b"\x8f\x5c\x94\x5c"];
    for (raw, names) in [(gbk, ["张三", "李四", "郑伟"]), (jis, ["十能", "山田", "田中"])]
    {
        let mut zip = zipped(&[("AAAA/a.c", C), ("BBBB/a.c", C), ("CCCC/a.c", C)]);
        for (stand_in, name) in [b"AAAA", b"BBBB", b"CCCC"].iter().zip(raw) {
            while let Some(at) = zip.windows(4).position(|bytes| bytes == *stand_in) {
                zip[at..at + 4].copy_from_slice(name);
            }
        }
        let students = names.map(|name| format!("{name}: a.c")).join("; ");
        assert_eq!(outline(collect(&[("hw.zip", &zip)], &["hw.zip"], None)), students);
    }
}
