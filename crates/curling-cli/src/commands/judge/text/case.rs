//! The parts of a report that show the failing input.

use curling::{Board, Outcome, Route, Solver, Throw, format::Format};
use curling_judge::Case;
use curling_text::Message;
use unicode_width::UnicodeWidthStr;

use super::{
    Text,
    layout::{Detail, ELLIPSIS, Section, narrowed},
};
use crate::{drawing::Drawing, language::words};

/// With more boards than this, no one of them is to blame, and none is drawn.
const MOST_DRAWN: usize = 4;
/// Enough to tell a long route from none on a shrunk board, in well under a second.
const NODE_BUDGET: u64 = 200_000;

impl Text {
    pub(super) fn case(&self, case: &Case, detail: Detail) -> Vec<Section> {
        let mut sections = Vec::new();
        let count = case.boards.len();
        if count > 1 {
            let needs = Message::new("judge-needs-boards").with("count", count);
            sections.push(Section::default().paragraph(&words(&needs)));
        }
        if count <= MOST_DRAWN && detail < Detail::NoPictures {
            for (number, board) in (1..).zip(&case.boards) {
                let title = Message::new(if count > 1 { "judge-board-of" } else { "judge-board" });
                let title = title.with("width", board.width()).with("height", board.height());
                let section = Section::titled(&title.with("number", number));
                sections.push(
                    section
                        .lines(Drawing { board, step: None }.to_string().lines())
                        .lines(self.solution(board, detail)),
                );
            }
        }
        sections.push(self.input(case, detail));
        sections.extend(outputs(case, detail));
        sections
    }

    /// The input that shows one fault.
    pub(super) fn shown_on(&self, section: Section, case: &Case) -> Section {
        let id =
            if case.actual == case.expected { "judge-fails-after" } else { "judge-without-edit" };
        let section = section.paragraph(&words(&Message::new("judge-shown-on")));
        self.sketch(section, case).paragraph(&words(&with_outputs(id, case)))
    }

    pub(super) fn still_fails(&self, case: &Case) -> Section {
        let section = self.sketch(Section::titled(&Message::new("judge-still-fails")), case);
        section.paragraph(&words(&with_outputs("judge-still-prints", case)))
    }

    /// The boards without their numbering, each with its route beside it.
    pub(super) fn sketch(&self, section: Section, case: &Case) -> Section {
        let sketch = |(place, board): (usize, &Board)| {
            let spaced =
                |row: &str| String::from_iter(row.chars().flat_map(|square| [' ', square]));
            let mut rows =
                Vec::from_iter(board.to_string().lines().map(|row| format!("   {}", spaced(row))));
            rows[0] += &format!("  {}", self.solution(board, Detail::NoSteps)[1]);
            [vec![String::new(); place.min(1)], rows].concat()
        };
        let more = (case.boards.len() > MOST_DRAWN).then(|| ELLIPSIS.to_owned());
        section.lines(case.boards.iter().take(MOST_DRAWN).enumerate().flat_map(sketch).chain(more))
    }

    fn solution(&self, board: &Board, detail: Detail) -> Vec<String> {
        let limit = self.problem.max_throws;
        let (message, steps) = match Solver::new(Some(limit)).solve(board) {
            Outcome::Solved(route) => {
                let steps =
                    if detail < Detail::NoSteps { steps(board, &route) } else { Vec::new() };
                (Message::new("judge-route").with("route", route.to_string()), steps)
            }
            _ => (why_no_route(board).with("limit", limit), Vec::new()),
        };
        [vec![String::new(), format!("  {}", words(&message))], steps].concat()
    }

    fn input(&self, case: &Case, detail: Detail) -> Section {
        let input = Format::Judge.to_text(&case.boards);
        if detail < Detail::NoInput {
            return Section::titled(&Message::new("judge-input")).lines(input.lines());
        }
        let offer = match &self.saved {
            Some(path) => Message::new("judge-input-saved").with("path", path.as_str()),
            None => Message::new("judge-input-offered"),
        };
        Section::default().paragraph(&words(&offer.with("lines", input.lines().count())))
    }
}

/// A message with both outputs, each on one line.
fn with_outputs(id: &'static str, case: &Case) -> Message {
    let [expected, actual] = [&case.expected, &case.actual].map(|output| match output.trim() {
        "" => words(&Message::new("judge-nothing")),
        output => narrowed(&output.replace('\n', ", "), 40),
    });
    Message::new(id).with("expected", expected).with("actual", actual)
}

fn why_no_route(board: &Board) -> Message {
    match Solver::unlimited().node_budget(NODE_BUDGET).solve(board) {
        Outcome::Solved(route) => Message::new("judge-route-too-long")
            .with("route", route.to_string())
            .with("throws", route.len()),
        Outcome::NoRoute => Message::new("judge-no-route"),
        _ => Message::new("judge-no-route-within"),
    }
}

fn steps(board: &Board, route: &Route) -> Vec<String> {
    let steps = (1..).zip(board.replay(route).steps).map(|(number, step)| {
        let end = match step.throw {
            Throw::Stopped { at, .. } => Message::new("judge-rests").with("square", at.message()),
            _ => Message::new("judge-enters-goal"),
        };
        let direction = words(&step.direction.message());
        let gap = " ".repeat(5_usize.saturating_sub(direction.width()));
        format!("{number:4}. {direction}{gap} {}", words(&end))
    });
    steps.collect()
}

/// The same lines of both outputs, which include the first that differs.
fn outputs(case: &Case, detail: Detail) -> [Section; 2] {
    let most = if detail == Detail::Full { 12 } else { 3 };
    let pairs = case.expected.lines().zip(case.actual.lines());
    let alike = pairs.take_while(|(expected, actual)| *expected == actual.trim_end()).count();
    let skipped = if alike < most { 0 } else { alike - 1 };

    [("judge-expected", &case.expected), ("judge-actual", &case.actual)].map(|(title, output)| {
        let mut title = Message::new(title);
        if skipped > 0 {
            title = Message::new("judge-from-line").with("title", title).with("line", skipped + 1);
        }
        let section = Section::titled(&title);
        if output.trim().is_empty() {
            return section.lines([words(&Message::new("judge-nothing"))]);
        }
        let more = output.lines().nth(skipped + most).map(|_| ELLIPSIS);
        let lines = output.lines().skip(skipped).take(most).chain(more);
        section.lines(lines.map(|line| narrowed(line, 76)))
    })
}
