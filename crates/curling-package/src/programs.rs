//! The validator and the example solutions.
//!
//! The files are programs for the standard problem, and a variant changes their constants. Each
//! wrong or slow solution is the accepted C++ one with a single edit.

use curling::contest::Problem;
use curling_judge::Mistake;

use crate::Package;

const VALIDATOR: &str = include_str!("../files/validate.cpp");
const DEEPENING: &str = include_str!("../files/deepening.rs");
const DFS: &str = include_str!("../files/dfs.cpp");
/// The test that a search with no limit on throws cannot finish.
const SLOW_TEST: &str = "slow-lost";

const HEADING: &str = "// Depth-first search: break a block, search on, and put the block back.\n";

const LIMIT: &str = "nth > MAX_THROWS || ";
const TOUCHES: &str = "        if (at(x + dx, y + dy) == BLOCK) continue;\n";
const SLIDES: &str = "at(nx + dx, ny + dy) == ICE";
const GOAL_TEST: &str = "if (ahead == GOAL) best = nth;";
const BREAKS: &str = "            rink[ny + dy][nx + dx] = ICE;\n";
const RECURSES: &str = "search(nx, ny, nth + 1)";
const RESTORES: &str = "            rink[ny + dy][nx + dx] = BLOCK;\n";

/// The mistake, the text to find, and what to put in its place.
const WRONG: [(Mistake, &str, &str); 10] = [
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
    (Mistake::AnswersTerminator, " && width > 0", ""),
    (Mistake::StaleState, "        best = NO_ROUTE;\n", ""),
    (Mistake::OrderDependent, RESTORES, ""),
];

pub fn validator(problem: Problem) -> String {
    let Problem { max_width, max_height, .. } = problem;
    VALIDATOR
        .replace("MAX_WIDTH = 20", &format!("MAX_WIDTH = {max_width}"))
        .replace("MAX_HEIGHT = 20", &format!("MAX_HEIGHT = {max_height}"))
}

/// Each solution's path and source.
pub fn submissions(package: &Package) -> Vec<(String, String)> {
    let problem = package.problem;
    let throws = problem.max_throws;
    // The array is square, so that the solution that swaps the sizes is wrong and does not crash.
    let side = problem.max_width.max(problem.max_height);
    let dfs_up_to = |throws: usize| {
        DFS.replace("MAX_SIDE = 20", &format!("MAX_SIDE = {side}"))
            .replace("MAX_THROWS = 10", &format!("MAX_THROWS = {throws}"))
    };
    let dfs = dfs_up_to(throws);

    let edited = WRONG.map(|(mistake, old, new)| (mistake, dfs.replace(old, new)));
    let off_by_one = [
        (Mistake::LimitTooLow, dfs_up_to(throws - 1)),
        (Mistake::LimitTooHigh, dfs_up_to(throws + 1)),
    ];
    let mut sources =
        Vec::from_iter(edited.into_iter().chain(off_by_one).map(|(mistake, source)| {
            let name = mistake.to_string().replace('-', "_");
            let comment = format!("Wrong: {mistake}. {}", mistake.message(problem));
            (format!("submissions/wrong_answer/{name}.cpp"), headed(&comment, &source))
        }));
    if package.tests.iter().any(|test| test.name == SLOW_TEST) {
        let comment = "Too slow: it applies the limit on throws only after the search.";
        let source = dfs.replace(LIMIT, "").replace("best == NO_ROUTE", "best > MAX_THROWS");
        let path = "submissions/time_limit_exceeded/no_cutoff.cpp";
        sources.push((path.to_owned(), headed(comment, &source)));
    }
    let deepening =
        DEEPENING.replace("MAX_THROWS: i32 = 10", &format!("MAX_THROWS: i32 = {throws}"));
    sources.push(("submissions/accepted/deepening.rs".to_owned(), deepening));
    sources.push(("submissions/accepted/dfs.cpp".to_owned(), dfs));
    sources
}

/// The C++ source with another comment at its head.
fn headed(comment: &str, source: &str) -> String {
    let options = textwrap::Options::new(100).initial_indent("// ").subsequent_indent("// ");
    source.replace(HEADING, &(textwrap::fill(comment, options) + "\n"))
}
