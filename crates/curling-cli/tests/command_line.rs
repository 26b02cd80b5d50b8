//! What all the subcommands share: the language, and the hints for a wrong command line.

mod common;

use std::fs;

use common::{command, curling, finish};
use tempfile::TempDir;

#[test]
fn the_language_may_be_given_before_or_after_a_subcommand() {
    for args in [
        &["--lang", "ja", "show", "--board", "0"][..],
        &["--lang=ja", "show", "--board", "0"],
        &["show", "--lang", "ja", "--board", "0"],
        &["show", "--board", "0", "--lang=ja"],
        &["--lang", "zh", "show", "--board", "0", "--lang", "ja"],
    ] {
        let run = curling(args, "");
        assert!(run.code == 2 && run.stderr.starts_with("エラー: '--board <N>'"), "{run:?}");
    }
    for args in [&["--lang", "zh"][..], &["--lang", "zh", "solve"], &["--lang=ja", "--lang=zh"]] {
        assert_eq!(curling(args, "S.G").stdout, "1\n");
    }
    assert!(curling(&["--lang", "zh", "help", "show"], "").stdout.contains("curling show"));
    let run = curling(&["--lang", "fr", "solve"], "");
    assert!(run.code == 2 && run.stderr.contains("en, zh or ja"), "{run:?}");
}

#[test]
fn the_systems_language_is_found_as_gettext_finds_it() {
    for (variables, label) in [
        ("LANG=zh_CN.UTF-8", "错误"),
        ("LANG=zh_TW.UTF-8 LC_MESSAGES=ja_JP.UTF-8", "エラー"),
        ("LANG=ja_JP LC_MESSAGES=ja_JP LC_ALL=zh_CN.GBK", "错误"),
        ("LANG=ja_JP LC_MESSAGES= LC_ALL= LANGUAGE=", "エラー"),
        ("LANG=zh_CN LC_ALL=de_DE", "error"),
        ("LANG=zh_CN LC_ALL=C", "error"),
        ("LC_ALL=en_US.UTF-8 LANGUAGE=fr:ja:en", "エラー"),
        ("LC_ALL=zh_CN LANGUAGE=fr", "错误"),
        ("LC_ALL=C LANGUAGE=ja", "error"),
    ] {
        let mut command = command(&["nonsense"]);
        for name in ["LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
            command.env_remove(name);
        }
        command.envs(variables.split(' ').filter_map(|variable| variable.split_once('=')));
        let run = finish(&mut command, "");
        assert!(run.stderr.starts_with(label), "{variables}: {run:?}");
    }
}

#[test]
fn mistakes_on_the_command_line_are_translated() {
    for (args, words) in [
        (&["--rout"][..], "无法识别参数 '--rout'\n是不是想写 '--route'？"),
        (&["package", "a", "--seed", "x"], "非负整数"),
        (&["--route=1"], "'--route' 的值 '1' 无效"),
        (&["help", "me"], "无法识别参数 'me'"),
        (&["jugde", "a.cpp", "--save", "bad.in"], "是不是想写 `curling judge`"),
        (&["package"], "缺少参数：<TARGET>"),
        (&["package", "a", "--seed"], "'--seed <N>' 需要一个值"),
        (&["package", "a", "--format", "x"], "可用的值：kattis, fps, flat"),
        (&["package", "a", "--max-size", "3"], "原因：应为宽和高"),
        (&["package", "a", "--force", "--force"], "只能使用一次"),
        (&["validate", "--fix", "--summary"], "'--fix' 不能与 '--summary' 同时使用"),
    ] {
        let run = curling(&[&["--lang", "zh"], args].concat(), "");
        assert!(run.code == 2 && run.stderr.contains(words), "{run:?}");
    }
}

#[test]
fn a_program_given_to_the_solver_is_pointed_to_the_judge() {
    let folder = TempDir::new().unwrap();
    let solve = |args: &[&str], text: &str| {
        fs::write(folder.path().join(args[args.len() - 1]), text).unwrap();
        finish(command(args).current_dir(folder.path()), "")
    };
    for (args, hint) in [
        (&["main.cpp"][..], "curling judge main.cpp"),
        (&["solve", "Main.java"], "curling judge Main.java"),
        (&["--lang", "ja", "my answer.PY"], "curling judge \"my answer.PY\""),
        (&["a.exe"], "curling judge -- ."),
    ] {
        let run = solve(args, "int main() {}\n");
        assert!(run.code == 2 && run.stderr.contains(hint), "{run:?}");
    }
    assert_eq!(solve(&["boards.c"], "S.G\n").stdout, "1\n");
}

#[test]
fn a_file_that_only_looks_like_an_earlier_output_is_not_replaced() {
    let folder = TempDir::new().unwrap();
    let run =
        |line: &str| finish(command(&Vec::from_iter(line.split(' '))).current_dir(&folder), "");
    let puzzle = run("generate --throws 5").stdout;
    for (name, mine, line) in [
        ("puzzle.in", puzzle, "judge --save puzzle.in -- no-such-program"),
        ("curling.1", run("man").stdout + "My notes\n", "man --dir ."),
    ] {
        fs::write(folder.path().join(name), &mine).unwrap();
        let refused = run(line);
        assert!(refused.code == 2 && refused.stderr.contains("--force"), "{refused:?}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), mine);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!([run("man --dir . --force").code, run("man --dir .").code], [0, 0]);
    assert!(folder.path().join("curling-judge.1").exists());
}

#[test]
fn every_line_of_help_is_translated_and_short_help_leaves_out_rare_options() {
    for subcommand in
        ["", "solve", "show", "generate", "judge", "validate", "package", "completions", "man"]
    {
        let help = |language, flag| {
            let line = format!("--lang {language} {subcommand} {flag}");
            let run = curling(&Vec::from_iter(line.split_whitespace()), "");
            assert!(run.code == 0 && !run.stdout.contains("help-"), "{run:?}");
            run.stdout
        };
        let english = help("en", "--help");
        for translated in [help("zh", "--help"), help("ja", "--help")] {
            let is_typed = |line: &&str| {
                line.is_empty() || line.starts_with(['-', '<', '[']) || line.contains("curling ")
            };
            let same =
                translated.lines().map(str::trim).filter(|line| !is_typed(line) && line.is_ascii());
            assert_eq!(Vec::from_iter(same), [""; 0]);
        }
        let names = ["<FILE>", "[FILE]", "<DIR>", "<LANG>", "<COMMAND>", "<SECONDS>"];
        assert!(!names.iter().any(|name| help("zh", "--help").contains(name)));
        let rare = ["--force", "--threads", "--effort"];
        assert!(subcommand == "completions" || rare.iter().any(|option| english.contains(option)));
        assert!(!rare.iter().any(|option| help("en", "-h").contains(option)));
    }
}
