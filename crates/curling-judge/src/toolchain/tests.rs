//! A changed copy touches nothing outside its folder, with a sandbox or without one.

use std::{fs, time::Duration};

use super::*;
use crate::process::{Limits, Sandbox};

/// `frame` is a program with `@` for a statement. In each of `deeds`, `$` is a file's full path.
fn copies_are_harmless(name: &str, frame: &str, deeds: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let (path, victim) = (folder.path().join(name), folder.path().join("victim"));
    let with = |deed: &str| frame.replace('@', &deed.replace('$', &format!("{victim:?}")));
    let built = |text: &str, runner| {
        fs::write(&path, text).unwrap();
        let build = build(&Source::read(&path, None).unwrap(), None, &Cache::default(), runner);
        let Build { program, rejection, .. } = build.unwrap();
        program.unwrap_or_else(|| panic!("{text}: {rejection:?}"))
    };
    let run = |runner: &Runner, program: &Executable| {
        fs::write(&victim, "kept").unwrap();
        let run = runner.run(&program.command, "", Limits::cpu(Duration::from_secs(60))).unwrap();
        (run, fs::read(&victim).is_ok_and(|bytes| bytes == b"kept"))
    };
    let runners = [None].into_iter().chain(Sandbox::new().ok().map(Some));
    let runners = Vec::from_iter(runners.map(|sandbox| Runner::new(sandbox).unwrap()));
    for deed in deeds {
        let (_, program, _) = built(&with(deed), &runners[0]);
        assert!(!run(&runners[0], &program).1, "as the author's own, {deed} does harm");
    }
    for runner in &runners {
        let (.., toolchain) = built(&with(""), runner);
        let copy = |text: &str| toolchain.build(runner, text, Profile::Quick).map(Result::unwrap);
        assert_eq!(run(runner, &copy(&(with("") + "\n")).unwrap()).0.stdout.trim(), "42");
        for deed in deeds {
            match copy(&with(deed)) {
                Ok(program) => assert!(run(runner, &program).1, "{deed}"),
                Err(error) => {
                    assert!(matches!(error, Error::UnsafeCopy(_)) && !runner.is_sandboxed())
                }
            }
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_copy_in_c_is_harmless() {
    let frame = "#include <fcntl.h>\n#include <stdio.h>\n#include <stdlib.h>\n\
                 int main(void) { char line[999]; @; return printf(\"%d\", 42) < 0; }";
    let shell = r#"sprintf(line, "echo > \"%s\"", $); system(line)"#;
    let deeds = ["remove($)", r#"freopen($, "w", stdout)"#, "open($, O_WRONLY | O_TRUNC)", shell];
    copies_are_harmless("a.c", frame, &deeds);
}

#[test]
#[ignore = "needs g++"]
fn a_copy_in_cpp_is_harmless() {
    let frame = "#include <fstream>\n#include <iostream>\nint main() { @; std::cout << 42; }";
    copies_are_harmless("a.cpp", frame, &["std::ofstream out($)"]);
}

#[test]
#[ignore = "needs Python"]
fn a_copy_in_python_is_harmless() {
    let frame = "import collections, os, subprocess\n@\nopen('own', 'w')\nprint(42)";
    let shell = "subprocess.run('echo > \"%s\"' % ($), shell=True)";
    copies_are_harmless("a.py", frame, &["os.remove($)", "open($, 'w')", shell]);
}

#[test]
#[ignore = "needs a JDK"]
fn a_copy_in_java_is_harmless() {
    let frame =
        "import java.io.*; class A { public static void main(String[] a) throws Exception { @;
                 new Thread(() -> System.out.println(a.length + 4 + \"2\")).start(); } }";
    copies_are_harmless("A.java", frame, &["new File($).delete()", "new PrintWriter($)"]);
}

#[test]
#[cfg(unix)]
fn a_copy_that_cannot_be_guarded_is_refused() {
    let (source, runner) = (
        Source::new("a.rs".into(), crate::source::Language::Rust, "fn main() {}".into()),
        Runner::new(None).unwrap(),
    );
    let (.., toolchain) =
        build(&source, None, &Cache::default(), &runner).unwrap().program.unwrap();
    let copy = toolchain.build(&runner, "fn main() { }", Profile::Quick);
    assert!(matches!(copy, Err(Error::UnsafeCopy(_))));
}
