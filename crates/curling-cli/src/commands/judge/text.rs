//! The report as a learner reads it.

use anstyle::{AnsiColor, Style};
use curling::{Board, Outcome, Solver, Throw, contest, format::Format};
use curling_judge::{Case, Report, Verdict};

const BOLD: Style = Style::new().bold();
const LINE_WIDTH: usize = 79;
const OUTPUT_LINES: usize = 12;
/// With more boards than this, no one of them is to blame, and none is drawn.
const MOST_DRAWN: usize = 4;
/// Enough to tell a long route from none on a shrunk board, in well under a second.
const NODE_BUDGET: u64 = 200_000;

pub fn describe(report: &Report) -> String {
    let colour =
        if report.verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style = BOLD.fg_color(Some(colour.into()));
    let verdict = report.verdict.to_string().replace('-', " ").to_uppercase();
    let mut sections = vec![format!("{style}{verdict}{style:#}\n{}", wrapped(&report.summary))];
    if let Some(mistake) = report.mistake {
        sections.push(section(&format!("Mistake: {mistake}"), &wrapped(mistake.explanation())));
    }
    sections.extend(report.notes.iter().map(|note| wrapped(note)));
    sections.extend(report.case.iter().flat_map(describe_case));
    if !report.messages.trim().is_empty() {
        let title = match report.verdict {
            Verdict::CompileError => "The compiler's first messages",
            _ => "The end of its standard error (not judged)",
        };
        sections.push(section(title, &indented(&report.messages)));
    }
    sections.join("\n")
}

fn describe_case(case: &Case) -> Vec<String> {
    let mut sections = Vec::new();
    let count = case.boards.len();
    if count > 1 {
        let all = if count == 2 { "both".to_owned() } else { format!("all {count}") };
        sections.push(format!("The failure needs {all} boards in one input.\n"));
    }
    for (number, board) in (1..).zip(&case.boards).filter(|_| count <= MOST_DRAWN) {
        let name = if count > 1 { format!("Board {number}") } else { "Board".to_owned() };
        let size = format!("{} wide, {} high", board.width(), board.height());
        let title = format!("{name} ({size}; S start, G goal, # block)");
        sections.push(section(&title, &format!("{}\n{}", picture(board), route(board))));
    }
    sections.push(section("Input", &Format::Judge.to_text(&case.boards)));
    sections.push(section("Expected output", &output(&case.expected)));
    sections.push(section("Actual output", &output(&case.actual)));
    sections
}

fn picture(board: &Board) -> String {
    let columns: String = (1..=board.width()).map(|column| format!("{column:3}")).collect();
    let grid = board.to_string();
    let rows = (1..).zip(grid.lines()).map(|(number, row)| {
        format!("{number:4}{}\n", row.chars().map(|cell| format!("{cell:>3}")).collect::<String>())
    });
    format!("    {columns}\n{}", rows.collect::<String>())
}

fn route(board: &Board) -> String {
    let Outcome::Solved(route) = Solver::contest().solve(board) else {
        let limit = contest::MAX_THROWS;
        return match Solver::unlimited().node_budget(NODE_BUDGET).solve(board) {
            Outcome::Solved(route) => format!(
                "  The shortest route, {route}, has {} throws: over the limit of {limit}.\n",
                route.len()
            ),
            Outcome::NoRoute => "  No route reaches the goal.\n".to_owned(),
            _ => format!("  No route reaches the goal within {limit} throws.\n"),
        };
    };
    let steps = (1..).zip(board.replay(&route).steps).map(|(number, step)| {
        let end = match step.throw {
            Throw::Stopped { at, .. } => format!("breaks a block and rests at {at}"),
            _ => "enters the goal".to_owned(),
        };
        format!("{number:4}. {:5} {end}\n", step.direction)
    });
    format!("  Correct route: {route}\n{}", steps.collect::<String>())
}

fn output(text: &str) -> String {
    if text.trim().is_empty() {
        return "(nothing)\n".to_owned();
    }
    let more = text.lines().nth(OUTPUT_LINES).map(|_| "...");
    text.lines().take(OUTPUT_LINES).chain(more).map(|line| format!("{line:.200}\n")).collect()
}

fn section(title: &str, body: &str) -> String {
    format!("{BOLD}{title}{BOLD:#}\n{body}")
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}

fn wrapped(paragraph: &str) -> String {
    textwrap::fill(
        paragraph,
        textwrap::Options::new(LINE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation),
    ) + "\n"
}
