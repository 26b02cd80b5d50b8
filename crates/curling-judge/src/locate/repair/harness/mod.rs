//! Runs hundreds of edited copies of a program for about the price of one.
//!
//! Starting a compiler or an interpreter takes far longer than answering a few small boards, so a
//! batch of copies shares one. A small harness in the program's own language reads
//! `CURLING_EDITS`, which holds a limit in milliseconds and then the copies' numbers. It gives
//! each copy the same standard input, and follows its output with `\2NUMBER MILLISECONDS\3`, where
//! -1 stands for a crash or a time-out. Copy 0 is the program as it is.
//!
//! This only sifts. An edit is shown after it has been built and judged in the ordinary way.

mod interpreted;
mod woven;

use std::{path::PathBuf, process::Command, time::Duration};

use super::Effort;
use crate::{
    Error,
    locate::lower::Program,
    locate::{Inquiry, edits::Edit, syntax::Tree},
    process::Limits,
};

/// What one copy did.
#[derive(Clone, Debug, Default)]
pub struct Attempt {
    pub output: String,
    /// `None` if it did not compile, crashed or ran out of time.
    pub time: Option<Duration>,
    /// It used an index outside an array.
    pub strayed: bool,
}

/// Whether an edit can be tried along with others. One that cannot needs a build of its own.
pub fn can_batch(tree: &Tree, edit: &Edit) -> bool {
    !tree.language.is_c_family() || woven::site(tree, edit).is_some()
}

pub struct Batch<'a> {
    inquiry: &'a Inquiry<'a>,
    effort: &'a Effort<'a>,
    launcher: Launcher,
}

enum Launcher {
    /// The copies that compiled are in one executable.
    Woven { executable: PathBuf, copies: Vec<usize> },
    /// A harness, and the file that it reads the copies from.
    Interpreted { harness: Box<Program>, copies: PathBuf },
}

impl<'a> Batch<'a> {
    /// Copy `n` is made by `edits[n - 1]`. `None` if no harness can be built for this program.
    pub fn build(
        inquiry: &'a Inquiry,
        effort: &'a Effort<'a>,
        tree: &Tree,
        edits: &[Edit],
    ) -> Result<Option<Self>, Error> {
        let launcher = match tree.is_java() || tree.is_python() {
            true => interpreted::build(inquiry, tree, edits)?,
            false => woven::build(inquiry, tree, edits)?,
        };
        Ok(launcher.map(|launcher| Self { inquiry, effort, launcher }))
    }

    /// Runs each of `copies` on `input`.
    pub fn run(
        &self,
        copies: &[usize],
        input: &str,
        limit: Duration,
    ) -> Result<Vec<Attempt>, Error> {
        let mut attempts = vec![Attempt::default(); copies.len()];
        let is_built = |&place: &usize| match &self.launcher {
            Launcher::Woven { copies: built, .. } => built.contains(&copies[place]),
            Launcher::Interpreted { .. } => true,
        };
        let places: Vec<_> = (0..copies.len()).filter(is_built).collect();
        let mut waiting = &places[..];
        while !waiting.is_empty() && !self.effort.is_spent() {
            let numbers = Vec::from_iter(waiting.iter().map(|&place| copies[place]));
            let limits = Limits::cpu(self.effort.left());
            let run = self.inquiry.runner.run(&self.command(&numbers, limit), input, limits)?;
            let finished = read(&run.stdout, &numbers);
            // A copy that takes the harness down is tried again in front, where it alone can be
            // to blame, and is then passed over.
            let (done, rest) = waiting.split_at(finished.len().max(1));
            done.iter().zip(finished).for_each(|(&place, attempt)| attempts[place] = attempt);
            waiting = rest;
        }
        Ok(attempts)
    }

    fn command(&self, copies: &[usize], limit: Duration) -> Command {
        let (mut command, model) = match &self.launcher {
            // On Windows, the program's own PATH says where the compiler's DLLs are.
            Launcher::Woven { executable, .. } => {
                (Command::new(executable), &self.inquiry.program.command)
            }
            Launcher::Interpreted { harness, copies } => {
                let mut command = Command::new(harness.command.get_program());
                command.args(harness.command.get_args()).env("CURLING_COPIES", copies);
                // Nothing runs for long enough to pay for the JVM's better compiler.
                command.env("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
                (command, &harness.command)
            }
        };
        command.envs(model.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let numbers = copies.iter().map(|copy| format!(" {copy}"));
        command.env("CURLING_EDITS", limit.as_millis().to_string() + &String::from_iter(numbers));
        command.current_dir(self.inquiry.runner.folder());
        command
    }
}

/// The attempts in a harness's output, for as long as they are those expected.
fn read(output: &str, copies: &[usize]) -> Vec<Attempt> {
    let attempt = |(record, copy): (&str, &usize)| {
        let (output, ending) = record.strip_suffix('\u{3}')?.rsplit_once('\u{2}')?;
        let milliseconds = ending.strip_prefix(&format!("{copy} "))?;
        Some(Attempt {
            output: output.replace('\u{1}', ""),
            time: milliseconds.parse().ok().map(Duration::from_millis),
            strayed: output.contains('\u{1}'),
        })
    };
    output.split_inclusive('\u{3}').zip(copies).map_while(attempt).collect()
}
