//! What running a program shows about its lines, short of trying repairs.
//!
//! [`slips`] finds faults of input and output, which hide all others. [`clues`] asks the
//! sanitizers, the traceback and the compiler's warnings. [`slowness`] counts a search's work.

mod arrays;
mod checked;
mod files;
mod one_board;
mod output;
mod sanitizer;
mod slow;
mod traceback;
mod violation;
mod warnings;

use curling_text::Message;

pub use checked::{Soundness, agree, by_luck, soundness};
pub use slow::slowness;

use crate::{
    Error, Finding,
    diagnosis::{Crash, End, Trial},
    source::syntax::{Edit, Kind, Tree, Variables},
    toolchain::Executable,
    trace::{Ending, Parts, Subject, Trace},
};

/// A slip of input or output, with the edit that sets it aside. Its rule is its kind of finding.
pub struct Slip<'a> {
    pub line: usize,
    pub text: Message,
    pub edit: Edit<'a>,
}

/// The slips in a run on the known boards. Each kind hides the later ones, so only one is given.
pub fn slips<'a>(parts: &Parts<'a>, trace: &'a Trace<'a>) -> Vec<Slip<'a>> {
    let mut kinds = [files::slips, one_board::slips, output::slips].into_iter();
    kinds.find_map(|find| Some(find(parts, trace)).filter(|it| !it.is_empty())).unwrap_or_default()
}

/// How sure it is that a finding is the cause of the failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    /// It is a real defect, but the program may be failing for another reason.
    Possible,
    /// The failure shows here, though its cause may lie earlier.
    Likely,
    /// Running the program has tied the failure to this line.
    Certain,
}

#[derive(Clone, Debug)]
pub struct Clue {
    pub finding: Finding,
    pub sureness: Sureness,
}

impl Clue {
    fn new(line: usize, kind: &'static str, text: Message, sureness: Sureness) -> Self {
        Self { finding: Finding::new(line, kind, text), sureness }
    }
}

/// One text of the program, and what is known of its run on the failing input.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub subject: Subject<'a>,
    pub text: &'a str,
    /// `text`, built as it is judged.
    pub executable: &'a Executable,
    pub tree: Option<&'a Tree>,
    pub trace: Option<&'a Trace<'a>>,
}

impl Scene<'_> {
    /// With no trace, any line may have run.
    fn has_run(&self, line: usize) -> bool {
        let Some(trace) = self.trace.filter(|it| it.ending != Ending::OutOfSteps) else {
            return true;
        };
        let statements = self.tree.into_iter().flat_map(|tree| tree.nodes());
        let mut own = statements.filter(|it| it.is_statement() && it.line() == line).peekable();
        own.peek().is_none() || own.any(|statement| trace.count(statement) > 0)
    }
}

/// What [`clues`] found.
#[derive(Default)]
pub struct Clues {
    pub on_lines: Vec<Clue>,
    /// What was seen that has no line.
    pub notes: Vec<Message>,
}

/// Looks into a failed run.
pub fn clues(scene: &Scene, failed: &Trial) -> Result<Clues, Error> {
    let language = scene.subject.toolchain.language;
    let mut clues = Clues::default();
    if language.is_c_family() {
        scene.subject.runner.announce(Message::new("evidence-checking"));
        clues = checked::clues(scene, failed)?;
    } else if !failed.run.succeeded()
        && let Some(violation) =
            traceback::read(&failed.run.stderr, &scene.executable.file, language)
    {
        clues.on_lines = violation.clues(scene, &failed.boards, Sureness::Likely);
    }
    clues.on_lines.splice(..0, traced(scene, failed));
    Ok(clues)
}

/// What the trace alone ties to a line.
fn traced(scene: &Scene, failed: &Trial) -> Vec<Clue> {
    let (Some(tree), Some(trace)) = (scene.tree, scene.trace) else { return Vec::new() };
    let variables = Variables::new(tree);
    let selfish =
        variables.iter().filter(|it| it.is_set_from_itself() && trace.count(it.owner) > 0);
    let warning = Message::new("rule-set-from-itself");
    let selfish =
        selfish.map(|it| Clue::new(it.node.line(), "warning", warning.clone(), Sureness::Likely));

    let has_status =
        trace.ending == Ending::Status && matches!(failed.run.end, End::Crashed(Crash::Status(_)));
    let exit = trace
        .last_run()
        .filter(|it| has_status && (it.is(Kind::Jump) || it.text().contains("exit")));
    let is_all_right = failed.boards_right() == failed.boards.len();
    let sureness = if is_all_right { Sureness::Certain } else { Sureness::Likely };
    let exit = exit
        .map(|it| Clue::new(it.line(), "exit-status", Message::new("rule-exit-status"), sureness));
    selfish.chain(exit).collect()
}
