//! Each mistake gets its name, and nothing else gets one. Unlike the models in the library's own
//! tests, these are real programs.

use curling::Board;

use super::{BFS, DEEPENING, DFS, Edit, LINES, Program, QUICK, assert_says, boards_of, curling};

const TOUCHING: &str = "if (inside(nr, nc) && map[nr][nc] == 1) continue;";
const SLIDES: &str = "map[nr][nc] != 1 && map[nr][nc] != 3";
const FALLS: &str = "if (!inside(nr, nc)) continue;";
const BREAKS: &str = "map[nr][nc] = 0;";
const RECURSES: &str = "go(nr - DR[d], nc - DC[d], used + 1, d);";
const RESTORES: &str = "map[nr][nc] = met;";
const MARKS: &str = "seen[r][c] = last;";
const EACH_WAY: &str = "int nr = r + DR[d]";

const ADJACENT: Edit = (TOUCHING, "");
const ONLY_ZEROS: Edit = (SLIDES, "map[nr][nc] == 0");
const NOT_PUT_BACK: Edit = (RESTORES, "");
const NO_REVERSE: Edit = (EACH_WAY, "if ((d ^ 2) == last) continue; int nr = r + DR[d]");
const BEST_KEPT: &[Edit] = &[("best = 99;", ""), ("h, best;", "h, best = 99;")];

/// Returns the shrunk boards.
#[track_caller]
fn assert_named(source: (&str, &str), edits: &[Edit], mistake: &str) -> Vec<Board> {
    let report = Program::new(source, edits).json(QUICK);
    assert_eq!(report["mistake"], mistake, "{edits:?}: {report}");
    assert_eq!(report["expected"], curling(&[], report["input"].as_str().unwrap()).stdout);
    assert!(report["expected"] != report["actual"] || report["verdict"] == "crash");
    boards_of(&report)
}

macro_rules! named {
    ($($test:ident: $mistake:literal, $source:expr, $edits:expr;)*) => {
        $(#[test]
        #[ignore = "needs gcc, g++ and Python"]
        fn $test() {
            assert_eq!(assert_named($source, $edits, $mistake).len(), 1);
        })*
    };
}

named! {
    swapped_with_scanf: "swapped-size", DFS, &[("&w, &h", "&h, &w")];
    swapped_with_lines: "swapped-size", LINES, &[("width, height = ", "height, width = ")];
    adjacent_throw: "adjacent-throw", DFS, &[ADJACENT];
    blocks_stay: "blocks-stay", DFS, &[(BREAKS, "")];
    stops_on_block: "stops-on-block", DFS, &[(RECURSES, "go(nr, nc, used + 1, d);")];
    goal_needs_stop: "goal-needs-stop", DFS,
        &[(SLIDES, "map[nr][nc] != 1"), ("met == 3", "map[nr - DR[d]][nc - DC[d]] == 3")];
    edge_is_wall: "edge-is-wall", DFS, &[(FALLS, "if (!inside(nr, nc)) {
        if (inside(r + DR[d], c + DC[d])) go(nr - DR[d], nc - DC[d], used + 1, d); continue; }")];
    start_drops_the_throw: "start-is-solid", DFS,
        &[ONLY_ZEROS, (BREAKS, "if (met != 1) continue; map[nr][nc] = 0;")];
    start_stops_the_stone: "start-is-solid", DFS, &[ONLY_ZEROS, (BREAKS, "if (met == 1) map[nr][nc] = 0;")];
    start_breaks: "start-is-solid", DFS, &[ONLY_ZEROS];
    start_is_put_back_as_a_block: "start-is-solid", DFS, &[ONLY_ZEROS, (RESTORES, "map[nr][nc] = 1;")];
    limit_of_9: "limit-too-low", BFS, &[("throws == 9", "throws == 8")];
    limit_of_11: "limit-too-high", DFS, &[("used >= 10", "used > 10")];
    limit_of_12: "limit-too-high", LINES, &[("y, 10)", "y, 12)"), ("<= 10", "<= 12")];
    no_limit: "limit-too-high", DFS, &[("if (used >= 10) return;", "")];
    must_turn: "must-turn", DFS, &[(EACH_WAY, "if (d == last) continue; int nr = r + DR[d]")];
    no_reverse: "no-reverse", DFS, &[NO_REVERSE];
    answers_terminator: "answers-terminator", DFS, &[("if (w == 0) break;", "")];
    block_not_put_back: "order-dependent", DFS, &[NOT_PUT_BACK];
    block_not_put_back_without_pruning: "order-dependent", DFS,
        &[NOT_PUT_BACK, ("if (used + 1 >= best) return;", ""), ("return;\n        }", "continue; }")];
    visited_flag: "order-dependent", DFS, &[(MARKS, "if (seen[r][c]++) return;")];
    visited_flag_on_the_route: "order-dependent", DFS, &[(MARKS, ""), (RECURSES,
        "if (!seen[nr - DR[d]][nc - DC[d]]) { seen[r][c] = 1;
         go(nr - DR[d], nc - DC[d], used + 1, d); seen[r][c] = 0; }")];
    best_depth_per_square: "order-dependent", DFS,
        &[(MARKS, "if (seen[r][c] >= 20 - used) return; seen[r][c] = 20 - used;")];
    best_depth_per_throw: "order-dependent", DFS, &[("seen[24][24]", "seen[24][24][4]"), (MARKS, ""),
        (EACH_WAY, "if (seen[r][c][d] >= 20 - used) continue; seen[r][c][d] = 20 - used;
         int nr = r + DR[d]")];
    best_depth_per_arrival: "order-dependent", DFS, &[("seen[24][24]", "seen[24][24][10]"),
        (MARKS, "if (seen[r][c][last] >= 20 - used) return; seen[r][c][last] = 20 - used;")];
    visited_at_each_depth: "order-dependent", DFS,
        &[(MARKS, "if (seen[r][c] >> used & 1) return; seen[r][c] |= 1 << used;")];
    shared_board: "order-dependent", BFS, &[
        ("std::queue<Node> queue;", "std::queue<Node> queue; Grid grid = first.grid;"),
        ("const Grid &grid = node.grid;", ""),
        ("queue.back().grid", "grid"),
    ];
    first_route: "order-dependent", DFS, &[("used + 1 >= best", "best < 99")];
}

#[test]
#[ignore = "needs rustc on the PATH"]
fn block_not_put_back_when_deepening() {
    let edits = [
        ("BLOCK => {", "BLOCK if at == from => return false, BLOCK => {"),
        ("self.squares[ahead] = BLOCK;", ""),
    ];
    assert_eq!(assert_named(DEEPENING, &edits, "order-dependent").len(), 1);
}

#[test]
#[ignore = "needs gcc and g++"]
fn stale_state_keeps_the_earlier_board() {
    let blocks_kept = &[
        ("memset(map, 0, sizeof map);", ""),
        (
            "if (scanf(\"%d\", &map[r][c]) != 1) return 1;",
            "int v; scanf(\"%d\", &v); if (v || map[r][c] != 1) map[r][c] = v;",
        ),
    ];
    for edits in [BEST_KEPT, blocks_kept] {
        assert_eq!(assert_named(DFS, edits, "stale-state").len(), 2);
    }
    let queue_kept = [
        ("std::queue<Node> queue;", "static std::queue<Node> queue;"),
        // An old position's grid may be smaller, and what a stray index does is up to the system.
        ("nx >= w || ny >= h", "ny >= (int)grid.size() || nx >= (int)grid[0].size()"),
    ];
    assert_eq!(assert_named(BFS, &queue_kept, "stale-state").len(), 2);
}

#[test]
#[ignore = "needs gcc"]
fn a_look_beyond_the_edge_is_not_stale_state() {
    let edits = [
        ("memset(map, 0, sizeof map);", ""),
        ("r < h && c >= 0 && c < w", "r < 21 && c >= 0 && c < 21"),
    ];
    let report = Program::new(DFS, &edits).json(QUICK);
    assert!(report["mistake"].is_null() && boards_of(&report).len() == 2, "{report}");
    assert!(report["notes"].to_string().contains("to make the boards one size"), "{report}");
}

const NEVER_STOPS: [Edit; 2] = [("if (w == 0) break;", ""), ("&h) == 2", "&h) < 3")];

#[test]
#[ignore = "needs gcc and Python"]
fn answering_the_terminator_is_named_though_a_crash_or_a_flood_follows() {
    let reads_on = [("            return\n", "            print(-1)\n            continue\n")];
    for (program, verdict) in [
        (Program::new(LINES, &reads_on), "crash"),
        (Program::new(DFS, &NEVER_STOPS), "output-limit"),
    ] {
        let report = program.json(QUICK);
        assert!(report["verdict"] == verdict && report["mistake"] == "answers-terminator");
    }
}

#[test]
#[ignore = "needs gcc"]
fn an_extra_line_before_a_crash_or_a_flood_is_not_enough_for_a_name() {
    let programs: [(&[Edit], _); 3] = [
        // These two stop reading at `0 0`.
        (&[("return 0;", "puts(\"0\"); return 1;")], "crash"),
        (&[("return 0;", "for (;;) puts(\"-1\");")], "output-limit"),
        (&[NEVER_STOPS[0], NEVER_STOPS[1], ADJACENT], "output-limit"),
    ];
    for (edits, verdict) in programs {
        let report = Program::new(DFS, edits).json(QUICK);
        assert!(report["verdict"] == verdict && report["mistake"].is_null(), "{edits:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn two_mistakes_are_described_but_neither_is_the_name() {
    let program =
        Program::new(DFS, &[(RECURSES, "go(nr, nc, used + 1, d);"), ("used >= 10", "used >= 9")]);
    assert!(program.json(QUICK)["mistake"].is_null());
    assert_says(&program.judge(QUICK), &["stops-on-block:", "limit-too-low:"]);
}

#[test]
#[ignore = "needs gcc"]
fn what_only_resembles_a_known_mistake_gets_no_name() {
    let programs: [&[Edit]; 13] = [
        // These change with the orientation, but the search is sound.
        &[("d < 4", "d < 3")],
        &[("return r >= 0", "return r > 0")],
        &[("r < h && c >= 0 && c < w", "r < w && c >= 0 && c < h")],
        &[(TOUCHING, "if (d && inside(nr, nc) && map[nr][nc] == 1) continue;")],
        &[(EACH_WAY, "if (d == 1 && last == 3) continue; int nr = r + DR[d]")],
        // These do too, and no branch spoils another: one is cut off, or two squares share a bit.
        &[(RESTORES, "map[nr][nc] = met; return;")],
        &[
            (
                BREAKS,
                "int *twin = &map[nr ^ 4][nc], was = *twin; map[nr][nc] = 0; if (was == 1) *twin = 0;",
            ),
            (RESTORES, "map[nr][nc] = met; *twin = was;"),
        ],
        // This prints a line too many, but not for `0 0`.
        &[("return 0;", "puts(\"0\"); return 0;")],
        // This prints 11, but not because it allows 11 throws.
        &[("? -1 : best", "? 11 : best")],
        // This is limit-too-low on all but large boards.
        &[("used >= 10", "used >= 9 || (w > 14 && h > 14)")],
        // This is right on a board alone, but keeps no state.
        &[("-1 : best);", "-1 : best); break;")],
        &[BEST_KEPT[0], BEST_KEPT[1], ADJACENT],
        &[NOT_PUT_BACK, ADJACENT],
    ];
    for edits in programs {
        let report = Program::new(DFS, edits).json(QUICK);
        assert!(
            report["verdict"] == "wrong-answer" && report["mistake"].is_null(),
            "{edits:?}: {report}"
        );
    }
}

#[test]
#[ignore = "needs gcc"]
fn the_wording_fits_the_program() {
    let last_route = [
        ("if (used + 1 >= best) return;", ""),
        ("if (used + 1 < best) best", "best"),
        ("return;\n        }", "continue; }"),
    ];
    assert_says(&Program::new(DFS, &last_route).judge(QUICK), &["order-dependent", "overwriting"]);
    assert_says(&Program::new(DFS, BEST_KEPT).judge(QUICK), &["needs both boards"]);
    let sees_old_squares = [
        ("memset(map, 0, sizeof map);", ""),
        ("r < h && c >= 0 && c < w", "r < w && c >= 0 && c < h"),
    ];
    assert_says(&Program::new(DFS, &sees_old_squares).judge(QUICK), &["an earlier board left"]);
}

#[test]
#[ignore = "needs gcc and Python"]
fn a_small_array_is_told_by_its_size() {
    // The rows overlap, as in C, but without undefined behaviour.
    let narrow = [
        ("int map[24][24], ", "int cells[999], "),
        ("map, 0, sizeof map", "cells, 0, sizeof cells"),
        ("map[nr][nc]", "cells[nr * 16 + nc]"),
        ("map[r][c]", "cells[r * 16 + c]"),
    ];
    let run = Program::new(DFS, &narrow).judge(QUICK);
    assert_says(&run, &["only above some size", "right at 16 x 16", "the array's size"]);
    assert!(!run.stdout.contains("Mistake"));

    let short =
        [("best = fewest(grid, x, y, 10)", "best = fewest(grid, x, y, ([10] * 20)[height])")];
    assert_says(
        &Program::new(LINES, &short).judge(QUICK),
        &["CRASH", "right at 19 x 19", "IndexError"],
    );
}
