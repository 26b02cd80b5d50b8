//! The example solutions. Each wrong or slow one is the accepted C++ solution with one edit.

use curling_judge::Mistake;

use super::Entry;

const DFS: &str = include_str!("files/dfs.cpp");
const HEADING: &str = "// Depth-first search: break a block, search on, and put the block back.\n";

const LIMIT: &str = "nth > MAX_THROWS || ";
const TOUCHES: &str = "        if (at(x + dx, y + dy) == BLOCK) continue;\n";
const SLIDES: &str = "at(nx + dx, ny + dy) == ICE";
const GOAL_TEST: &str = "if (ahead == GOAL) best = nth;";
const BREAKS: &str = "            rink[ny + dy][nx + dx] = ICE;\n";
const RECURSES: &str = "search(nx, ny, nth + 1)";
const RESTORES: &str = "            rink[ny + dy][nx + dx] = BLOCK;\n";

/// The mistake, the text to find, and what to put in its place.
const WRONG: [(Mistake, &str, &str); 12] = [
    (Mistake::SwappedSize, "&width, &height", "&height, &width"),
    (Mistake::AdjacentThrow, TOUCHES, ""),
    (Mistake::BlocksStay, BREAKS, ""),
    (Mistake::StopsOnBlock, RECURSES, "search(nx + dx, ny + dy, nth + 1)"),
    (
        Mistake::GoalNeedsStop,
        SLIDES,
        "at(nx + dx, ny + dy) == ICE ||\n               (at(nx + dx, ny + dy) == GOAL && at(nx + 2 * dx, ny + 2 * dy) != BLOCK)",
    ),
    (
        Mistake::EdgeIsWall,
        GOAL_TEST,
        "if (ahead == GOAL) best = nth;\n        if (ahead == OUTSIDE && (nx != x || ny != y)) search(nx, ny, nth + 1);",
    ),
    (Mistake::StartIsSolid, "        rink[start_y][start_x] = ICE;\n", ""),
    (Mistake::LimitTooLow, "MAX_THROWS = 10", "MAX_THROWS = 9"),
    (Mistake::LimitTooHigh, "MAX_THROWS = 10", "MAX_THROWS = 11"),
    (Mistake::AnswersTerminator, " && width > 0", ""),
    (Mistake::StaleState, "        best = NO_ROUTE;\n", ""),
    (Mistake::OrderDependent, RESTORES, ""),
];

pub fn entries() -> Vec<Entry> {
    let wrong = WRONG.map(|(mistake, old, new)| {
        let path =
            format!("submissions/wrong_answer/{}.cpp", mistake.to_string().replace('-', "_"));
        Entry::new(path, edited(&format!("Wrong: {mistake}. {}", mistake.explanation()), old, new))
    });
    let slow = edited("Too slow: it applies the limit on throws only after the search.", LIMIT, "")
        .replace("best == NO_ROUTE", "best > MAX_THROWS");
    let others = [
        Entry::new("submissions/accepted/dfs.cpp", DFS),
        Entry::new("submissions/accepted/deepening.rs", include_str!("files/deepening.rs")),
        Entry::new("submissions/time_limit_exceeded/no_cutoff.cpp", slow),
    ];
    others.into_iter().chain(wrong).collect()
}

fn edited(comment: &str, old: &str, new: &str) -> String {
    let options = textwrap::Options::new(100).initial_indent("// ").subsequent_indent("// ");
    DFS.replace(old, new).replace(HEADING, &(textwrap::fill(comment, options) + "\n"))
}
