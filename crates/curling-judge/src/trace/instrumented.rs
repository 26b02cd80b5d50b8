//! Builds a woven program, and runs it many times in one process.
//!
//! The runtime reads its orders from standard input, as fields that each end in a zero byte:
//!
//! 1. 1 to record a trace or else 0, a space, and the number of inputs;
//! 2. for each input, the most steps that a run may take, and then its text;
//! 3. the mutants: in C, C++ and Java the switches to turn on, and in Python a whole text.
//!
//! It runs each mutant on each input, and follows the output with `\3ENDING STRAYS STEPS\4`.
//! Limits are counted in steps, so a busy machine gets the same results as an idle one.

use std::time::Duration;

use curling::{Board, format::Format};

use super::{
    Subject, Swap, Trace,
    restart::{C_RUNTIME, PYTHON_RUNTIME},
    weave::{Site, Weaver},
};
use crate::{
    Error,
    process::Limits,
    source::syntax::Tree,
    toolchain::{Executable, Profile, diagnostics::Place},
};

/// An error can hide others, so it takes some passes to drop every piece that does not compile.
const MOST_PASSES: usize = 8;
/// A trace ends here. Reading a board of 20 x 20 takes about 2,000 steps.
const MOST_TRACED_STEPS: u64 = 300_000;
/// Only a mutant that is stuck inside a library, where no step is counted, reaches this.
const LAST_RESORT: Duration = Duration::from_secs(4);
/// What a pipe is sure to hold.
const LONGEST_INPUT: usize = 16 << 10;

#[derive(Clone)]
pub struct Input {
    pub text: String,
    pub most_steps: u64,
}

impl Input {
    /// `None` if the boards are too large for the runtime.
    pub fn new(boards: &[Board]) -> Option<Self> {
        let text = Format::Judge.to_text(boards);
        (text.len() <= LONGEST_INPUT).then_some(Self { text, most_steps: MOST_TRACED_STEPS })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// It ended by itself, with a status other than 0.
    Status,
    #[default]
    Crashed,
    OutOfSteps,
}

/// What one mutant did on one input.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub output: String,
    pub ending: Ending,
    /// It used an index outside an array.
    pub has_strayed: bool,
    pub steps: u64,
}

impl Record {
    fn read(record: &str) -> Option<Self> {
        let (output, end) = record.strip_suffix('\u{4}')?.rsplit_once('\u{3}')?;
        let [ending, strays, steps] = Vec::from_iter(end.split(' '))[..] else { return None };
        let ending = match ending {
            "f" => Ending::Finished,
            "s" => Ending::Status,
            "e" => Ending::OutOfSteps,
            _ => Ending::Crashed,
        };
        Some(Self {
            output: output.to_owned(),
            ending,
            has_strayed: strays != "0",
            steps: steps.parse().ok()?,
        })
    }
}

pub struct Instrumented<'a> {
    subject: Subject<'a>,
    executable: Executable,
    /// The switches of each swap, unless it did not compile.
    switches: Vec<Option<String>>,
    /// The mutant that is the program as it is.
    unchanged: String,
}

impl<'a> Instrumented<'a> {
    /// `None` if the woven text does not compile, as when a macro has misled the parser.
    pub fn build(subject: Subject<'a>, tree: &Tree, swaps: &[Swap]) -> Result<Option<Self>, Error> {
        let Subject { toolchain, runner, .. } = subject;
        let mut weaver = Weaver::new(tree, swaps);
        let profile = Profile::Instrumented(C_RUNTIME);
        if tree.is_python() {
            let built = toolchain.build(runner, PYTHON_RUNTIME, profile)?.ok();
            let unchanged = weaver.text();
            return Ok(built.map(|executable| Self {
                subject,
                executable,
                switches: Vec::new(),
                unchanged,
            }));
        }
        let numbers = tree.node_count()..tree.node_count() + swaps.len();
        for _ in 0..MOST_PASSES {
            let text = weaver.text();
            let messages = match toolchain.build(runner, &text, profile)? {
                Err(rejection) => rejection.messages,
                Ok(mut executable) => {
                    // No run is long enough to pay for the JVM's better compiler.
                    let quick = "-XX:TieredStopAtLevel=1 -XX:-DontCompileHugeMethods -XX:-StackTraceInThrowable";
                    executable.command.env("JAVA_TOOL_OPTIONS", quick);
                    let switches = numbers.zip(swaps).map(|(number, swap)| match swap.site {
                        _ if weaver.dropped.contains(&number) => None,
                        Site::Node(node) => Some(format!(" {number} {}", node.index())),
                        Site::Gap(_) => Some(format!(" {number}")),
                    });
                    let (switches, unchanged) = (switches.collect(), String::new());
                    return Ok(Some(Self { subject, executable, switches, unchanged }));
                }
            };
            let places =
                messages.lines().filter_map(|line| Place::find(line, &subject.source.name));
            let known = weaver.dropped.len();
            weaver.dropped.extend(places.filter_map(|place| Weaver::piece_at(&text, place.line)));
            if weaver.dropped.len() == known {
                // No one swap is to blame, as when a Java method has grown too large.
                let left =
                    Vec::from_iter(numbers.clone().filter(|it| !weaver.dropped.contains(it)));
                if left.is_empty() {
                    break;
                }
                weaver.dropped.extend(&left[left.len() / 2..]);
            }
        }
        Ok(None)
    }

    pub fn unchanged(&self) -> &str {
        &self.unchanged
    }

    /// What switches a swap on, if it compiled. Several can be joined into one mutant.
    pub fn switches(&self, swap: usize) -> Option<&str> {
        self.switches[swap].as_deref()
    }

    /// What the program does, unchanged. `tree` is the one that it was built from.
    pub fn trace<'t>(&self, tree: &'t Tree, boards: &[Board]) -> Result<Option<Trace<'t>>, Error> {
        let Some(input) = Input::new(boards) else { return Ok(None) };
        let outcome =
            self.obey(true, std::slice::from_ref(&self.unchanged), &[&input])?.remove(0).remove(0);
        Ok(Some(Trace::read(tree, outcome)).filter(|trace| !trace.events.is_empty()))
    }

    /// For each mutant, its outcome on each input.
    pub fn run(&self, mutants: &[String], inputs: &[&Input]) -> Result<Vec<Vec<Record>>, Error> {
        self.obey(false, mutants, inputs)
    }

    fn obey(
        &self,
        is_tracing: bool,
        mutants: &[String],
        inputs: &[&Input],
    ) -> Result<Vec<Vec<Record>>, Error> {
        let each = inputs.iter().map(|input| format!("{}\0{}\0", input.most_steps, input.text));
        let head =
            format!("{} {}\0{}", u8::from(is_tracing), inputs.len(), String::from_iter(each));
        let limits = Limits { output: 64 << 20, ..Limits::cpu(LAST_RESORT) };
        let mut outcomes = Vec::new();
        while outcomes.len() < mutants.len() && !inputs.is_empty() {
            let waiting = &mutants[outcomes.len()..];
            let orders = format!("{head}{}\0", waiting.join("\0"));
            let run = self.subject.runner.run(&self.executable.command, &orders, limits)?;
            let records =
                Vec::from_iter(run.stdout.split_inclusive('\u{4}').map_while(Record::read));
            let finished = records.chunks_exact(inputs.len()).take(waiting.len());
            // A mutant that takes the process down is tried again in front, where it alone can be
            // to blame.
            if finished.len() == 0 {
                outcomes.push(vec![Record::default(); inputs.len()]);
            }
            outcomes.extend(finished.map(<[_]>::to_vec));
        }
        outcomes.resize(mutants.len(), Vec::new());
        Ok(outcomes)
    }
}
