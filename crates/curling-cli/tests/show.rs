//! `curling show`, as a user runs it.

mod common;

use std::{fs, path::Path};

use common::{Run, board_file, board_text, command, curling, hard_board};
use unicode_width::UnicodeWidthStr;

fn show_sample(board: &str, args: &[&str]) -> Run {
    curling(&[&["show", "--board", board], args].concat(), board_text("sample.in"))
}

#[track_caller]
fn assert_says(run: &Run, code: i32, words: &str) {
    assert!(run.code == code && run.stdout.contains(words), "wanted {code}, {words:?}: {run:#?}");
}

fn show_with_no_time(board: &str, max_throws: &str) -> Run {
    curling(&["show", "--timeout", "0", "--max-throws", max_throws], board)
}

#[test]
fn draws_the_board_and_then_each_throw() {
    let run = curling(&["show"], "S.#\n.G.\n");
    let expected = "\
Board 1, 3 x 2

     1 2 3
  1  S . #
  2  . G .

S stone   G goal   # block   ^v<> path   * block just broken

Throw 1, right: rests at row 1, column 2; breaks the block at row 1, column 3.

     1 2 3
  1  > S *
  2  . G .

Throw 2, down: enters the goal at row 2, column 2.

     1 2 3
  1  . v .
  2  . G .

The answer is 2. A shortest route is RD.
";
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, expected, ""));
}

#[test]
fn colour_changes_no_text_and_obeys_no_color() {
    let path = board_file("sample.in");
    let stdout = |no_color| {
        let mut command = command(&["show", path.to_str().unwrap(), "--board", "2"]);
        let output = command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let (coloured, plain) = (stdout(""), stdout("1"));
    assert!(coloured.contains('\x1b') && !plain.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn on_a_large_board_a_throw_is_drawn_with_the_squares_near_it() {
    let run = curling(&["show"], format!("{}S..G{}\n", ".".repeat(97), ".".repeat(50)));
    let frame =
        "             1 1 1 1\n     9 9 9 9 0 0 0 0\n     6 7 8 9 0 1 2 3\n  1  . . > > > G . .\n";
    assert_says(&run, 0, frame);
}

#[test]
fn says_which_kind_of_minus_one_it_is() {
    assert_says(&show_sample("3", &[]), 0, "-1: no route exists");
    assert_says(&show_sample("3", &["--max-throws", "none"]), 0, "-1: no route exists");
    assert_says(&show_sample("6", &[]), 0, "needs 11 throws, and that is over the limit of 10");
    assert_says(&show_sample("6", &["--max-throws", "11"]), 0, "The answer is 11.");
}

#[test]
fn a_time_out_is_never_a_minus_one() {
    let (board, outcome) = hard_board();
    let [unlimited, limited] = ["none", "1"].map(|limit| show_with_no_time(&board, limit));
    if let curling::Outcome::GaveUp { .. } = outcome {
        let words = "The answer is unknown: the search was stopped early. Any route needs at least";
        assert_says(&unlimited, 3, words);
        assert_says(&limited, 0, "-1: nothing wins within the limit of 1.");
    } else {
        assert_says(&unlimited, 0, "The answer is 81.");
        assert_says(&limited, 0, "needs 81 throws");
    }
}

#[test]
fn says_where_and_why_a_route_fails() {
    for (route, words) in [
        ("R", "fails at throw 1: it cannot go right, as a block touches the stone"),
        ("DLLU", "fails at throw 3: thrown left from row 5, column 2, the stone leaves the board"),
        ("DL", "fails at throw 2: it ends at row 5, column 2, without reaching the goal"),
        ("DLURD", "fails at throw 5: the game was already won by throw 4"),
        ("", "it has no throws"),
    ] {
        assert_says(&show_sample("2", &["--route", route]), 1, words);
    }
    assert_says(&show_sample("2", &["--route", "R"]), 1, "  1  # . . S X .\n");
    let too_long = show_sample("6", &["--route", &"R".repeat(11)]);
    assert_says(&too_long, 1, "fails at throw 11: the limit is 10");
}

#[test]
fn compares_a_winning_route_with_the_best() {
    assert_says(&show_sample("2", &["--route", "d,l,u,r"]), 0, "wins in 4 throws. That is optimal");
    let detour = curling(&["show", "--route", "LR"], "#.S.G\n");
    assert_says(&detour, 0, "wins in 2 throws. That is 1 more than the best, R, which takes 1.");
}

#[test]
fn bad_requests_exit_2_and_name_the_cause() {
    for (board, args, cause) in [
        ("7", &[][..], "there is no board 7: the input has 6"),
        ("0", &[], "--board"),
        ("1", &["--route", "DX"], "character 2 of the route is 'X'"),
        ("1", &["--animate"], "--svg"),
        ("1", &["--svg", "no/such/folder.svg"], "cannot write no/such/folder.svg"),
    ] {
        let run = show_sample(board, args);
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(cause), "{run:#?}");
    }
}

#[test]
fn a_picture_replaces_only_an_empty_file_or_a_picture_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    let (name, content) = (path.to_str().unwrap(), || fs::read_to_string(&path).unwrap());
    assert_says(&show_sample("2", &["--svg", name, "--animate", "--route", "DU"]), 1, "throw 2");
    assert!(content().contains("Route DU.") && content().contains("<animate"));
    for is_emptied in [false, true] {
        if is_emptied {
            fs::write(&path, "").unwrap();
        }
        let run = show_sample("2", &["--svg", name]);
        assert!(run.code == 0 && run.stderr.is_empty() && content().contains("Route DLUR."));
    }
    for old in ["SG\n", &content().replace("</svg>", "<text>Mine</text></svg>")] {
        fs::write(&path, old).unwrap();
        let run = show_sample("2", &["--svg", name]);
        assert!(run.code == 2 && run.stderr.contains("--force") && content() == old, "{run:#?}");
        assert_says(&show_sample("2", &["--svg", name, "--force"]), 0, "The answer is 4.");
        assert!(content().contains("Route DLUR."));
    }
}

#[test]
fn a_picture_never_replaces_its_own_boards() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.in");
    let name = path.to_str().unwrap();
    fs::write(&path, "SG\n").unwrap();
    assert_eq!(curling(&["show", name, "--svg", name, "--force"], "").code, 2);
    let mut redirected = command(&["show", "--svg", name, "--force"]);
    let redirected = redirected.stdin(fs::File::open(&path).unwrap()).output().unwrap();
    assert_eq!(redirected.status.code(), Some(2));
    assert_eq!(fs::read_to_string(&path).unwrap(), "SG\n");
}

#[test]
fn a_name_of_another_kind_is_told_that_it_gets_svg() {
    let folder = tempfile::tempdir().unwrap();
    for (name, is_told) in [("a.png", true), ("a.PDF", true), ("a.SVG", false), ("a", false)] {
        let run = show_sample("2", &["--svg", folder.path().join(name).to_str().unwrap()]);
        assert_eq!((run.code, run.stderr.contains("writes SVG")), (0, is_told), "{run:#?}");
    }
}

#[test]
fn no_route_gives_nothing_away() {
    let run = curling(&["show", "--no-route"], "S.#G\n");
    let expected = "Board 1, 4 x 1\n\n     1 2 3 4\n  1  S . # G\n\nS stone   G goal   # block\n";
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (0, expected, ""));

    let run = curling(&["show", "--svg", "--no-route"], "S.#G\n");
    let unsolved = curling::svg::still(&"S.#G".parse().unwrap(), &[]);
    assert_eq!((run.code, run.stdout, run.stderr.as_str()), (0, unsolved, ""));
    assert_eq!(curling(&["show", "--no-route", "--route", "RR"], "S.#G\n").code, 2);
}

#[test]
fn rates_a_board_that_has_a_route() {
    let rating = "Difficulty: medium, with a score of 15 from 3 real decisions.";
    assert_says(&show_sample("2", &["--rate"]), 0, rating);
    assert_says(&show_sample("3", &["--rate"]), 0, "cannot be rated");
}

#[test]
fn chinese_and_japanese_keep_the_drawings_and_fit_the_terminal() {
    let drawings = |run: &Run| {
        Vec::from_iter(run.stdout.lines().filter(|it| it.starts_with("  ")).map(str::to_owned))
    };
    for (board, args) in [
        ("2", &["--rate"][..]),
        ("3", &[]),
        ("6", &[]),
        ("2", &["--route", "R"]),
        ("2", &["--route", "DLLU"]),
        ("6", &["--route", "RRRRRRRRRRR"]),
    ] {
        let english = show_sample(board, args);
        for language in ["zh", "ja"] {
            let run = show_sample(board, &[args, &["--lang", language]].concat());
            assert_eq!((run.code, drawings(&run)), (english.code, drawings(&english)));
            assert!(run.stdout.lines().all(|line| line.width() < 80), "{run:#?}");
            let prose = run.stdout.replace("--max-throws", "");
            let mut words = prose.split(|letter: char| !letter.is_ascii_lowercase());
            assert!(words.all(|word| word.len() < 2), "{run:#?}");
        }
    }
}

/// Both boards have just one shortest route, so the solver has no choice.
#[test]
fn the_pictures_in_the_docs_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (file, options) in [
        ("docs/images/route.svg", "show boards/sample.in --board 2"),
        ("docs/images/animated.svg", "show gallery/puzzle-8x8.txt --max-throws none --animate"),
    ] {
        let mut show = command(&Vec::from_iter(options.split(' ').chain(["--svg", "-"])));
        let drawn = show.current_dir(&root).output().unwrap().stdout;
        assert!(drawn == fs::read(root.join(file)).unwrap(), "run: curling {options} --svg {file}");
    }
}
