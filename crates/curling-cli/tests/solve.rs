//! `curling solve`, and the bare `curling`.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{board_file, board_text, command, curling, hard_board};
use curling::{Board, Outcome, Route};
use serde_json::{Value, json};

fn path(name: &str) -> String {
    board_file(name).to_str().unwrap().to_owned()
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_way_to_name_the_input_prints_the_contests_bytes() {
    let (input, answers) = (board_text("sample.in"), board_text("sample.ans"));
    let file = path("sample.in");
    for args in [&[][..], &["solve"], &["-"], &[&file], &["solve", &file]] {
        let run = curling(args, &input);
        assert_eq!((run.code, run.stdout, run.stderr), (0, answers.clone(), String::new()));
    }
    assert_eq!(curling(&[&file, "-", &file], "SG").stdout, format!("{answers}1\n{answers}"));
    assert_eq!((curling(&[], "0 0\n").code, curling(&[], "0 0\n").stdout), (0, String::new()));
}

#[test]
fn the_limit_on_throws_can_be_changed() {
    let answers = |limit| curling(&["--max-throws", limit], board_text("sample.in")).stdout;
    assert_eq!(answers("0"), "-1\n".repeat(6));
    assert_eq!(answers("4"), "1\n4\n-1\n4\n-1\n-1\n");
    assert_eq!(answers("11"), "1\n4\n-1\n4\n10\n11\n");
    assert_eq!(answers("none"), answers("11"));
    let run = curling(&["--max-throws", "ten"], "");
    assert!(run.code == 2 && run.stderr.contains("a number of throws, or `none`"));
}

#[test]
fn routes_and_counts_follow_the_number() {
    let second = |args| {
        curling(args, board_text("sample.in"))
            .stdout
            .lines()
            .skip(1)
            .take(2)
            .collect::<Vec<_>>()
            .join("|")
    };
    assert_eq!(second(&["--route"]), "4 DLUR|-1");
    assert_eq!(second(&["--count"]), "4 1|-1");
    assert_eq!(second(&["--count", "--route"]), "4 DLUR 1|-1");
}

#[test]
fn json_has_one_object_a_board() {
    let input = "S.#G\n\nS#G\n";
    let solved = json!({"board": 1, "status": "solved", "throws": 2, "route": "RR"});
    let no_route = json!({"board": 2, "status": "no-route", "throws": null, "route": null});
    assert_eq!(objects(&curling(&["--json"], input).stdout), [solved, no_route]);
    let counted = objects(&curling(&["--json", "--count"], input).stdout);
    assert_eq!([&counted[0]["optimal_routes"], &counted[1]["optimal_routes"]], [1, 0]);
}

#[test]
fn a_rating_comes_last() {
    let input = "###..S.\n.......\n......G\n.....#.\n\nS#G\n";
    assert_eq!(curling(&["--rate", "--route", "--count"], input).stdout, "2 DR 1 easy 2\n-1\n");
    let rated = objects(&curling(&["--rate", "--json"], input).stdout);
    let ratings =
        Vec::from_iter(rated.iter().map(|it| json!([it.get("difficulty").unwrap(), it["score"]])));
    assert_eq!(ratings, [json!(["easy", 2]), json!([null, null])]);
}

#[test]
fn output_is_the_same_at_any_thread_count() {
    let boards = curling(&["generate", "--size", "12x9", "--boards", "5000", "--seed", "1"], "");
    for limit in ["10", "14"] {
        let on = |threads| {
            let args = ["--json", "--count", "--max-throws", limit, "--threads", threads];
            curling(&args, &boards.stdout).stdout
        };
        let alone = on("1");
        assert!(objects(&alone).iter().map(|o| o["board"].as_u64().unwrap()).eq(1..=5000));
        assert!(on("2") == alone && on("7") == alone);
    }
}

#[test]
fn a_time_out_prints_unknown_and_goes_on() {
    let (board, outcome) = hard_board();
    let input = board + "SG\n";
    let args = ["--max-throws", "none", "--timeout", "0", "--threads", "1", "--route"];
    let run = curling(&args, &input);
    let first = &objects(&curling(&[&args[..], &["--json"]].concat(), &input).stdout)[0];
    if let Outcome::GaveUp { lower_bound } = outcome {
        assert_eq!((run.code, run.stdout.as_str()), (3, "unknown\n1 R\n"));
        assert!(run.stderr.contains("board 1: gave up") && run.stderr.contains("at least"));
        assert_eq!((&first["status"], &first["throws"]), (&json!("gave-up"), &Value::Null));
        assert_eq!(first["lower_bound"], lower_bound);
    } else {
        assert_eq!((run.code, &first["throws"]), (0, &json!(81)));
    }
}

/// How far the search gets is up to the machine. Each line that it may print is tested in `answer.rs`.
#[test]
fn whatever_is_known_at_a_time_out_is_true() {
    let (text, _) = hard_board();
    let run = curling(&["--json", "--max-throws", "none", "--timeout", "0.02"], &text);
    let object = &objects(&run.stdout)[0];
    let [lower, upper, route] = match run.code {
        0 => ["throws", "throws", "route"],
        _ => ["lower_bound", "upper_bound", "best_route"],
    }
    .map(|field| &object[field]);
    assert!(lower.as_u64().unwrap() <= 81 && upper.as_u64().is_none_or(|upper| upper >= 81));
    if let Some(route) = route.as_str() {
        let (board, route) = (text.parse::<Board>().unwrap(), route.parse::<Route>().unwrap());
        assert!(board.replay(&route).wins() && *upper == route.len());
    }
}

/// A long search asks for 16 MiB to spare, which is more than this process may have.
#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_refuses_ends_with_the_bounds_and_a_hint() {
    for (kib, threads) in [(4096, 1), (16384, 1), (16384, 2)] {
        let script = format!(
            r#"ulimit -d {kib} && exec "$0" --lang en --threads {threads} --max-throws none"#
        );
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_curling")]);
        let piped = std::process::Stdio::piped;
        let run = common::finish(
            shell.stdin(piped()).stdout(piped()).stderr(piped()),
            hard_board().0 + "SG\n",
        );
        if run.code == 0 {
            // It needed no long search.
            assert_eq!(run.stdout, "81\n1\n");
            continue;
        }
        assert_eq!((run.code, run.stdout.as_str()), (3, "unknown\n1\n"), "{script}");
        let has_hint = run.stderr.contains("at least") && run.stderr.contains("--max-memory");
        assert!(has_hint, "{}", run.stderr);
    }
}

#[test]
fn no_memory_for_tables_still_gives_exact_answers() {
    let run = curling(&["--max-throws", "none", "--max-memory", "0"], board_text("tight.in"));
    assert_eq!((run.code, run.stdout), (0, board_text("tight.ans")));
}

#[test]
fn answers_before_a_bad_board_are_printed_and_none_after() {
    let good = "2 1\n3 2\n".repeat(3000);
    let run = curling(&["--threads", "2"], format!("{good}2 1\n3 9\n{good}"));
    assert_eq!((run.code, run.stdout), (2, "1\n".repeat(3000)));
    for part in ["error: line 6002, column 3, board 3001", "<stdin>:6002:3", "6002 | 3 9"] {
        assert!(run.stderr.contains(part), "{}", run.stderr);
    }
}

#[test]
fn a_file_that_cannot_be_opened_is_named() {
    for name in ["no-such.in", &path("")] {
        let run = curling(&[&path("sample.in"), name], "");
        assert_eq!((run.code, run.stdout), (2, board_text("sample.ans")));
        assert!(run.stderr.contains(&format!("cannot open {name}")), "{}", run.stderr);
    }
}

#[test]
fn usage_errors_say_what_is_expected() {
    let cases: [(&[&str], _); 3] = [
        (&["nonsense", "a.in"], "meant as a subcommand"),
        (&["--route", "solve"], "it must come first"),
        (&["--threads", "0"], "1 or more"),
    ];
    for (args, message) in cases {
        let run = curling(args, "");
        assert!(run.code == 2 && run.stderr.contains(message), "{run:?}");
    }
}

#[test]
fn the_boards_of_a_joined_file_are_not_left_out() {
    let run = curling(&[], board_text("sample.in").repeat(2));
    assert_eq!((run.code, run.stdout), (2, board_text("sample.ans")));
    assert!(run.stderr.starts_with("error: line 19, column 1, board 7: there is another board"));
}

#[test]
fn each_board_is_answered_before_the_next_arrives() {
    let mut child = command(&[]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, answer) in [("2 1\n3 2\n", "1"), ("4 1\r\n2,0,1,3\r\n", "2"), ("S#G\n\n", "-1")] {
        input.write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command(&[]).spawn().unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"2 1\n3 2\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn help_has_examples_and_is_also_a_man_page_and_completions() {
    let subcommands = ["solve", "show", "judge", "generate", "validate", "package"];
    let (man, completions) = (curling(&["man"], ""), curling(&["completions", "bash"], ""));
    assert!(curling(&["--help"], "").stdout.contains("Examples:"));
    for name in subcommands {
        assert!(curling(&[name, "--help"], "").stdout.contains("Examples:"), "{name}");
        assert!(man.stdout.contains(name) && completions.stdout.contains(name), "{name}");
    }
    assert!(man.stdout.contains(".TH") && completions.stdout.contains("--max-throws"));
}
