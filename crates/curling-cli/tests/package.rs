//! `curling package`. `.ci/package` also has problemtools check one.

mod common;

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use common::{Run, board_text, command, curling, finish};
use tempfile::TempDir;
use uuid::Uuid;

/// The seed is 1 unless the options give another.
fn package(target: &Path, options: &[&str]) -> Run {
    let seed: &[_] = if options.contains(&"--seed") { &[] } else { &["--seed", "1"] };
    curling(&[&["package", target.to_str().unwrap()], seed, options].concat(), "")
}

/// A package in a temporary folder, which goes when the first of the pair does.
fn fresh(options: &[&str]) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let target = folder.path().join("curling");
    let run = package(&target, options);
    assert!(run.code == 0 && !run.stderr.contains("warning"), "{run:?}");
    (folder, target)
}

/// Every file below a folder, by its relative path.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            let inner = contents(&path).into_iter();
            files.extend(inner.map(|(rest, bytes)| (format!("{name}/{rest}"), bytes)));
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

#[test]
fn flat_tests_are_valid_rightly_answered_and_catch_every_mistake() {
    let (_folder, target) = fresh(&["--format", "flat", "--seed", "5"]);
    let files = contents(&target);
    assert_eq!(files["00-sample.in"], board_text("sample.in").as_bytes());
    let mut args = vec!["validate".to_owned(), "--summary".to_owned()];
    for (name, input) in files.iter().filter(|(name, _)| name.ends_with(".in")) {
        assert_eq!(files[&name.replace(".in", ".out")], curling(&[], input).stdout.as_bytes());
        args.push(target.join(name).display().to_string());
    }
    let run = curling(&Vec::from_iter(args.iter().map(String::as_str)), "");
    let is_complete = run.stdout.contains("Every known mistake") && !run.stdout.contains("NO");
    assert!(run.code == 0 && is_complete, "{run:?}");
}

/// Setters rely on a seed to rebuild their tests, so change these only on purpose.
#[test]
fn seeds_are_pinned_to_their_tests() {
    // The first digest is of the 13 tests that version 0.1.0 had, and the second of them all.
    for (seed, released, all) in [
        ("1", "5d67d3e6-0f03-5b8d-ad2c-d0702c8a236a", "ce1d6834-97ab-5cff-b969-7c9d312dd8a7"),
        ("2718", "e78bbcec-6764-528f-9937-1c9f2c9c65b5", "68dc8106-aea9-5f57-92d0-8f3d7ff13a7c"),
    ] {
        let (_folder, target) = fresh(&["--format", "flat", "--seed", seed]);
        let files = Vec::from_iter(contents(&target).into_values());
        let digest = |files: &[Vec<u8>]| Uuid::new_v5(&Uuid::nil(), &files.concat()).to_string();
        assert_eq!([digest(&files[..2 * 13]), digest(&files)], [released, all]);
    }
}

#[test]
fn with_no_seed_the_tests_are_secret_and_the_printed_seed_rebuilds_them() {
    let unseeded = || {
        let folder = TempDir::new().unwrap();
        let said = curling(&["package", folder.path().to_str().unwrap()], "").stderr;
        let seed = said.split_once("seed: ").unwrap().1.split(' ').next().unwrap();
        (seed.to_owned(), contents(folder.path()))
    };
    let ((seed, files), (_, others)) = (unseeded(), unseeded());
    assert!(seed.parse::<u64>().unwrap() > 1 << 32);
    assert!(files["data/secret/10-full-size.in"] != others["data/secret/10-full-size.in"]);
    assert!(files == contents(&fresh(&["--seed", &seed]).1));
    let telling = files.iter().filter(|(_, bytes)| String::from_utf8_lossy(bytes).contains(&seed));
    assert_eq!(Vec::from_iter(telling.map(|(name, _)| name)), ["problem.yaml"]);
}

#[test]
fn a_zip_holds_the_same_files_as_a_folder() {
    let (folder, target) = fresh(&[]);
    let path = folder.path().join("curling.zip");
    assert_eq!(package(&path, &[]).code, 0);
    let mut archive = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let unzipped = BTreeMap::from_iter((0..archive.len()).map(|index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().to_owned(), bytes)
    }));
    assert!(unzipped.contains_key("problem.yaml") && unzipped == contents(&target));
}

#[test]
fn a_users_text_stays_text() {
    let name = "\"A\": <b>&\\input{x} 5% @INPUT@\nlicense: cc0";
    let (_folder, target) =
        fresh(&["--author", name, "--rights-owner", "B_2", "--license", "cc-by"]);
    for (file, phrase) in [
        ("problem.yaml", r#"author: "\"A\": <b>&\\input{x} 5% @INPUT@\u000alicense: cc0""#),
        ("problem.yaml", "license: \"cc by\"\nrights_owner: \"B_2\"\n"),
        ("problem.html", r"&quot;A&quot;: &lt;b&gt;&amp;\input{x} 5% @INPUT@ license"),
        ("problem_statement/problem.en.tex", r"\&\textbackslash{}input\{x\} 5\% @INPUT@ license"),
        ("problem_statement/problem.en.tex", r"B\_2"),
        ("problem_statement/problem.en.md", r#"\"A\"\: \<b\>\&\\input\{x\} 5\% \@INPUT\@ license"#),
    ] {
        let text = fs::read_to_string(target.join(file)).unwrap();
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let within = |name: &str| folder.path().join(name);
    fs::write(within("old.zip"), "mine").unwrap();
    fs::write(within("old.xml"), "<fps/>").unwrap();
    let before = contents(folder.path());
    for (target, options, cause) in [
        (within(""), &[][..], "not empty"),
        (within("old.zip"), &[], "already exists"),
        (within("old.xml"), &[], "already exists"),
        (within("冰壶.zip"), &[], "DOMjudge could not import"),
        (within("new.zip"), &["--format", "fps"], "Hydro could not import"),
        (within("new"), &["--max-throws", "1000"], "throws"),
        (within("new"), &["--max-size", "30"], "a width and a height"),
        (within(&format!("new/{}.zip", "x".repeat(300))), &[], "cannot write"),
        (within("old.zip/inside"), &[], "cannot write"),
        (within("new"), &["--author", " "], "blank"),
        (within("new"), &["--license", "public-domain", "--rights-owner", "B"], "public domain"),
        // The folder `new` is made first, and must go again.
        (within(&format!("new/{}", "x".repeat(300))), &[], "cannot write"),
    ] {
        let run = package(&target, options);
        assert!(run.code == 2 && run.stderr.contains(cause), "{run:?}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "{target:?}");
        assert_eq!(contents(folder.path()), before);
    }
}

#[test]
fn an_empty_folder_is_filled_and_a_name_that_kattis_refuses_is_pointed_out() {
    let folder = TempDir::with_prefix("My-Problem").unwrap();
    let run = package(folder.path(), &[]);
    assert!(run.code == 0 && run.stderr.contains("lower-case"), "{run:?}");
    assert!(contents(folder.path()).keys().all(|name| !name.starts_with(".curling")));
    assert!(folder.path().join("data/sample/00-sample.ans").exists());
}

#[test]
fn a_package_replaces_an_earlier_one_unless_the_user_has_changed_it() {
    let (_folder, target) = fresh(&["--lang", "ja"]);
    assert_eq!(package(&target, &["--seed", "2"]).code, 0);
    let second = contents(&target);
    assert!(second == contents(&fresh(&["--seed", "2"]).1), "something of the first is left");

    for changed in ["data/secret/mine.in", "problem.html", "problem.yaml", "notes.txt"] {
        let mut text = fs::read(target.join(changed)).unwrap_or_default();
        text.extend(b"# mine\n");
        fs::write(target.join(changed), &text).unwrap();
        let run = package(&target, &[]);
        assert!(run.code == 2 && run.stderr.contains("--force"), "{run:?}");
        assert_eq!(fs::read(target.join(changed)).unwrap(), text);
        assert_eq!(package(&target, &["--seed", "2", "--force"]).code, 0);
    }
    let mut forced = contents(&target);
    assert_eq!(forced.remove("notes.txt").unwrap(), b"# mine\n");
    assert!(forced == second);
}

#[test]
fn a_zip_or_xml_file_replaces_an_earlier_one_unless_the_user_has_changed_it() {
    let folder = TempDir::new().unwrap();
    for name in ["new/curling.zip", "curling.xml"] {
        let target = folder.path().join(name);
        assert_eq!(package(&target, &["--seed", "2"]).code, 0);
        assert_eq!(package(&target, &[]).code, 0);
        let mut bytes = fs::read(&target).unwrap();
        let title = bytes.windows(11).position(|text| text == b"Curling 2.0").unwrap();
        bytes[title] = b'H';
        fs::write(&target, &bytes).unwrap();
        assert_eq!(package(&target, &[]).code, 2);
        assert!(fs::read(&target).unwrap() == bytes);
        assert_eq!(package(&target, &["--force"]).code, 0);
        assert!(fs::read(&target).unwrap() != bytes);
    }
}

#[test]
fn a_retry_succeeds_wherever_a_kill_stopped_the_first_attempt() {
    let whole = contents(&fresh(&[]).1);
    for left_behind in [
        &[".curling-unfinished/package/data/sample/00-sample.in"][..],
        &[".curling-unfinished/old/0", ".curling-unfinished/package/problem.yaml", "data/x.in"],
    ] {
        let folder = TempDir::new().unwrap();
        for path in left_behind.iter().map(|path| folder.path().join(path)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "half").unwrap();
        }
        assert_eq!(package(folder.path(), &[]).code, 0);
        assert!(contents(folder.path()) == whole, "{left_behind:?}");
    }
}

#[test]
#[cfg(unix)]
fn an_interruption_while_writing_does_not_block_a_retry() {
    let whole = contents(&fresh(&[]).1);
    for signal in ["INT", "KILL"] {
        let folder = TempDir::new().unwrap();
        let mut child =
            command(&["package", "--seed=1", folder.path().to_str().unwrap()]).spawn().unwrap();
        // The shell waits for the first file itself, since writing takes less time than it takes
        // to start a shell.
        let script = r#"until [ -e "$1/.curling-unfinished" ] || [ -e "$1/data" ]; do :; done
            kill -s "$2" "$3""#;
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, "sh"]).arg(folder.path()).args([signal, &child.id().to_string()]);
        shell.status().unwrap();
        child.wait().unwrap();
        assert!(signal == "KILL" || contents(folder.path()) == whole);
        assert_eq!(package(folder.path(), &[]).code, 0);
        assert!(contents(folder.path()) == whole);
    }
}

#[test]
fn the_statement_is_in_the_language_of_the_option_and_never_in_the_systems() {
    let (folder, english) = fresh(&[]);
    let target = folder.path().join("other");
    let mut in_china = command(&["package", "--seed=1", target.to_str().unwrap()]);
    let run = finish(in_china.env("LC_ALL", "zh_CN.UTF-8").env_remove("LANGUAGE"), "");
    assert!(run.stderr.contains("写入") && contents(&target) == contents(&english), "{run:?}");

    let chinese = contents(&fresh(&["--lang", "zh"]).1);
    for file in
        ["problem.html", "problem_statement/problem.zh.tex", "problem_statement/problem.zh.md"]
    {
        assert!(String::from_utf8_lossy(&chinese[file]).contains("最多可以投掷 10 次"), "{file}");
    }
}

#[test]
#[ignore = "needs g++"]
fn each_wrong_submission_makes_the_mistake_that_it_is_named_for() {
    let (_folder, target) = fresh(&[]);
    let wrong = target.join("submissions/wrong_answer");
    let names = Vec::from_iter(contents(&wrong).into_keys());
    assert_eq!(names.len(), 12);
    for name in names {
        let path = wrong.join(&name);
        let run = curling(&["judge", "--json", "--no-repair", path.to_str().unwrap()], "");
        let report: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
        assert_eq!(report["mistake"], name.replace(".cpp", "").replace('_', "-"), "{run:?}");
    }
}
