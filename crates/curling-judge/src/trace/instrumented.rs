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

use std::{collections::HashMap, slice, time::Duration};

use curling::{Board, format::Format};
use itertools::Itertools;

use super::{
    Subject, Swap, Trace,
    restart::{C_RUNTIME, PYTHON_RUNTIME},
    weave::Weaver,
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
/// No run is long enough to pay for the JVM's better compiler.
const QUICK_JVM: &str =
    "-XX:TieredStopAtLevel=1 -XX:-DontCompileHugeMethods -XX:-StackTraceInThrowable";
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
        let (ending, strays, steps) = end.split(' ').collect_tuple()?;
        let ending = match ending {
            "f" => Ending::Finished,
            "s" => Ending::Status,
            "e" => Ending::OutOfSteps,
            _ => Ending::Crashed,
        };
        let (output, steps) = (output.to_owned(), steps.parse().ok()?);
        Some(Self { output, ending, has_strayed: strays != "0", steps })
    }
}

pub struct Instrumented<'a> {
    subject: Subject<'a>,
    executable: Executable,
    /// What turns on each swap that compiled.
    switches: HashMap<Swap<'a>, String>,
    /// The mutant that is the program as it is.
    unchanged: String,
}

impl<'a> Instrumented<'a> {
    /// `None` if the woven text does not compile, as when a macro has misled the parser.
    pub fn build(
        subject: Subject<'a>,
        tree: &Tree,
        swaps: &[Swap<'a>],
    ) -> Result<Option<Self>, Error> {
        let mut weaver = Weaver::new(tree, swaps);
        for _ in 0..MOST_PASSES {
            let woven = weaver.text();
            let (text, unchanged) =
                if tree.is_python() { (PYTHON_RUNTIME, &*woven) } else { (&*woven, "") };
            let messages = match subject.toolchain.build(
                subject.runner,
                text,
                Profile::Instrumented(C_RUNTIME),
            )? {
                Ok(mut executable) => {
                    executable.command.env("JAVA_TOOL_OPTIONS", QUICK_JVM);
                    let switches = swaps
                        .iter()
                        .enumerate()
                        .filter_map(|(place, it)| Some((it.clone(), weaver.switch(place, it)?)));
                    return Ok(Some(Self {
                        subject,
                        executable,
                        switches: switches.collect(),
                        unchanged: unchanged.into(),
                    }));
                }
                Err(rejection) => rejection.messages,
            };
            let places =
                messages.lines().filter_map(|line| Place::find(line, &subject.source.name));
            if !weaver.drop_pieces(&woven, places.map(|place| place.line)) {
                break;
            }
        }
        Ok(None)
    }

    /// What turns a swap on, if it compiled. Several can be joined into one mutant.
    pub fn switch(&self, swap: &Swap<'a>) -> Option<&str> {
        self.switches.get(swap).map(String::as_str)
    }

    /// What the program does, unchanged. `tree` is the one that it was built from.
    pub fn trace<'t>(&self, tree: &'t Tree, boards: &[Board]) -> Result<Option<Trace<'t>>, Error> {
        let Some(input) = Input::new(boards) else { return Ok(None) };
        let record =
            self.obey(true, slice::from_ref(&self.unchanged), &[input])?.concat().remove(0);
        Ok(Some(Trace::read(tree, record)).filter(|trace| !trace.events.is_empty()))
    }

    /// For each mutant, what it does on each input.
    pub fn run(&self, mutants: &[String], inputs: &[Input]) -> Result<Vec<Vec<Record>>, Error> {
        self.obey(false, mutants, inputs)
    }

    pub fn run_unchanged(&self, inputs: &[Input]) -> Result<Vec<Record>, Error> {
        Ok(self.run(slice::from_ref(&self.unchanged), inputs)?.concat())
    }

    fn obey(
        &self,
        is_tracing: bool,
        mutants: &[String],
        inputs: &[Input],
    ) -> Result<Vec<Vec<Record>>, Error> {
        let each = inputs.iter().map(|input| format!("{}\0{}\0", input.most_steps, input.text));
        let head =
            format!("{} {}\0{}", u8::from(is_tracing), inputs.len(), String::from_iter(each));
        let limits = Limits { output: 64 << 20, ..Limits::cpu(LAST_RESORT) };
        let mut records = Vec::new();
        while records.len() < mutants.len() && !inputs.is_empty() {
            let waiting = &mutants[records.len()..];
            let orders = format!("{head}{}\0", waiting.join("\0"));
            let run = self.subject.runner.run(&self.executable.command, &orders, limits)?;
            let read = run.stdout.split_inclusive('\u{4}').map_while(Record::read).collect_vec();
            let finished = read.chunks_exact(inputs.len()).take(waiting.len());
            // A mutant that takes the process down is tried again in front, where it alone can be
            // to blame.
            if finished.len() == 0 {
                records.push(vec![Record::default(); inputs.len()]);
            }
            records.extend(finished.map(<[_]>::to_vec));
        }
        records.resize(mutants.len(), Vec::new());
        Ok(records)
    }
}
