//! The manual's examples that need no compiler run, and print what it says.
#![cfg(unix)]

mod common;

use std::{env, fs, os::unix::fs::symlink, path::Path, process::Command};

const PAGES: [&str; 5] =
    ["README.md", "docs/formats.md", "docs/problem-setting.md", "docs/puzzles.md", "docs/solve.md"];

/// The text of each fenced block of this kind.
fn blocks<'a>(page: &'a str, kind: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(kind))
}

#[test]
fn the_examples_work() {
    let root = common::board_file("..");
    let programs = Path::new(env!("CARGO_BIN_EXE_curling")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    let needs_only_us = |line: &str| {
        line.contains("curling ") && !line.contains("curling judge") && !line.contains("cargo ")
    };
    for name in PAGES {
        let folder = tempfile::tempdir().unwrap();
        for shared in ["boards", "gallery"] {
            symlink(root.join(shared), folder.path().join(shared)).unwrap();
        }
        let run = |line: &str| {
            let mut shell = Command::new("sh");
            shell.args(["-c", line]).current_dir(&folder).env("PATH", &path).env("LANGUAGE", "en");
            shell.output().unwrap()
        };
        let page = fs::read_to_string(root.join(name)).unwrap();
        let mut examples = 0;
        for line in blocks(&page, "sh\n").flat_map(str::lines).filter(|line| needs_only_us(line)) {
            let output = run(line);
            assert!(output.status.success(), "{name}: {line}: {output:?}");
            examples += 1;
        }
        for example in blocks(&page, "console\n").flat_map(|block| block.split("$ ")) {
            if let Some((line, shown)) = example.split_once('\n').filter(|it| needs_only_us(it.0)) {
                assert_eq!(String::from_utf8_lossy(&run(line).stdout), shown, "{name}: {line}");
                examples += 1;
            }
        }
        assert!(examples > 0, "{name}");
    }
}
