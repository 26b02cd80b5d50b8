//! From a failure to the lines at fault. Each step works on a copy.
//!
//! 1. An instrumented copy shows what the program did.
//! 2. Slips of input and output are set aside, since they hide everything else.
//! 3. The faults behind them are mended, one at a time.
//! 4. If the copy still fails, the sanitizers, its traceback and its counts give clues to why.

use std::sync::mpsc::Sender;

use curling_text::Message;

use super::{
    Report,
    rank::{Dossier, rank},
};
use crate::{
    Error, Finding,
    diagnosis::{Failure, Trial},
    evidence::{self, Clue, Scene, Slip},
    repair::{self, Draft},
    source::{
        swallowing_comments,
        syntax::{Edit, Tree},
        text,
    },
    toolchain::{Executable, Profile},
    trace::{self, Ending, Event, LONGEST_SOURCE, Study, Subject, known_boards},
};

/// A file hides that only one board is read, and that hides the text among the answers.
const MOST_KINDS_OF_SLIP: usize = 4;

pub struct Examination<'a> {
    pub subject: Subject<'a>,
    /// The source's text, or that text cleaned of pasted characters.
    pub text: &'a str,
    pub executable: &'a Executable,
    pub early: &'a Sender<Report>,
}

impl<'a> Examination<'a> {
    pub fn run(&self, dossier: &mut Dossier, failed: &Trial) -> Result<(), Error> {
        match self.examine(dossier, failed) {
            Err(Error::UnsafeCopy(why)) => dossier.notes.push(why),
            other => return other,
        }
        // No copy may run, but the program has left a traceback of its own.
        if !self.subject.toolchain.language.is_c_family() {
            dossier.clues = evidence::clues(&self.scene(), failed)?.on_lines;
        }
        Ok(())
    }

    pub fn scene(&self) -> Scene<'a> {
        let Self { subject, text, executable, .. } = *self;
        Scene { subject, text, executable, tree: None, trace: None }
    }

    fn examine(&self, dossier: &mut Dossier, failed: &Trial) -> Result<(), Error> {
        self.subject.runner.announce(Message::new("repair-locating"));
        let mut draft = self.without_swallowed_lines(failed)?;
        let mut study = Study::new(self.subject, &draft.text)?;
        if let Some(study) = study.as_ref().filter(|_| draft.findings.is_empty()) {
            tell_story(dossier, study, failed)?;
        }
        for _ in 0..MOST_KINDS_OF_SLIP {
            let Some(known) = &study else { break };
            let Some(behind) = set_slips_aside(known, &mut draft)? else { break };
            study = Some(behind);
        }
        let tell = |draft: &Draft| {
            _ = self.early.send(rank(&Dossier { draft: Some(draft.clone()), ..dossier.clone() }))
        };
        tell(&draft);
        if self.text.len() > LONGEST_SOURCE {
            draft.notes.push(Message::new("repair-too-long").with("size", LONGEST_SOURCE >> 10));
        } else if let Some(study) = &study {
            if dossier.may_repair {
                repair::mend(study, failed, &mut draft, &tell)?;
            }
            // A program that is too slow is told why, even if an edit makes it just quick enough.
            count_work(dossier, study, failed)?;
        }
        if !draft.is_verified {
            self.look_into_the_rest(dossier, &mut draft, study, failed)?;
        }
        dossier.draft = Some(draft);
        Ok(())
    }

    /// The first draft. A comment is blamed only if freeing the line below changes the failure.
    fn without_swallowed_lines(&self, failed: &Trial) -> Result<Draft, Error> {
        let (findings, splices): (Vec<_>, Vec<_>) =
            swallowing_comments(self.subject.source, self.text).into_iter().unzip();
        let text = text::spliced(self.text, splices);
        if !findings.is_empty()
            && let Some(executable) = self.subject.build(&text, Profile::Judged)?
            && !evidence::agree(failed, &self.subject.run(&executable, &failed.boards)?)
        {
            return Ok(Draft { text, findings, ..Draft::default() });
        }
        Ok(Draft { text: self.text.to_owned(), ..Draft::default() })
    }

    fn look_into_the_rest(
        &self,
        dossier: &mut Dossier,
        draft: &mut Draft,
        mut study: Option<Study<'a>>,
        first: &Trial,
    ) -> Result<(), Error> {
        let (subject, text) = (self.subject, &draft.text);
        let (mut edited, mut failed) = (None, first.clone());
        if text != self.text {
            let Some(executable) = subject.build(text, Profile::Judged)? else { return Ok(()) };
            let Some(trial) = subject.first_failure(edited.insert(executable), subject.tests)?
            else {
                draft.notes.push(Message::new("repair-nothing-behind"));
                return Ok(());
            };
            failed = dossier.still_fails.insert(trial).clone();
            if study.as_ref().is_some_and(|study| study.tree.text != *text) {
                study = Study::new(subject, text)?;
            }
            if let Some(study) = study.as_ref().filter(|_| dossier.clues.is_empty()) {
                count_work(dossier, study, &failed)?;
            }
        }
        if dossier.clues.is_empty() {
            let trace =
                study.as_ref().map(|study| study.trace(&failed.boards)).transpose()?.flatten();
            let (tree, executable) = (
                Tree::new(subject.toolchain.language, text),
                edited.as_ref().unwrap_or(self.executable),
            );
            let scene =
                Scene { subject, text, executable, tree: tree.as_ref(), trace: trace.as_ref() };
            let found = evidence::clues(&scene, &failed)?;
            add_clues(dossier, subject, text, found.on_lines);
            draft.notes.extend(found.notes);
        }
        Ok(())
    }
}

fn tell_story(dossier: &mut Dossier, study: &Study, failed: &Trial) -> Result<(), Error> {
    let Some(trace) = study.trace(&failed.boards)? else { return Ok(()) };
    let place = failed.reply.first_wrong().unwrap_or(failed.boards.len() - 1);
    dossier.trace = trace::story(&study.parts(), &trace, place, failed.expected[place] > 0);
    let is_whole = trace.ending == Ending::Finished && failed.run.succeeded();
    let is_same = trace.output().split_whitespace().eq(failed.run.stdout.split_whitespace());
    if is_whole && !is_same && trace.nodes_with(Event::Reopened).next().is_none() {
        dossier.notes.push(Message::new("trace-differs"));
    }
    Ok(())
}

/// The study of the text without its first kind of slip, if it has one that can be set aside.
fn set_slips_aside<'a>(study: &Study<'a>, draft: &mut Draft) -> Result<Option<Study<'a>>, Error> {
    let (parts, Some(trace)) = (study.parts(), study.trace(&known_boards())?) else {
        return Ok(None);
    };
    let slips = evidence::slips(&parts, &trace);
    for Slip { line, text, edit } in &slips {
        let line = study.subject.source.line_before_editing(&draft.text, *line);
        let new = Finding { rule: Some(edit.rule), ..Finding::new(line, edit.rule, text.clone()) };
        // Debug text in four pasted loops is one fault.
        match draft.findings.iter_mut().find(|it| it.kind == new.kind && it.text.id() == text.id())
        {
            Some(same) => same.lines.extend(Some(line).filter(|it| !same.lines.contains(it))),
            None => draft.findings.push(new),
        }
    }
    let text = Edit::applied(&draft.text, slips.iter().map(|slip| &slip.edit));
    let behind = if text == draft.text { None } else { Study::new(study.subject, &text)? };
    Ok(behind.inspect(|_| draft.text = text))
}

fn count_work(dossier: &mut Dossier, study: &Study, failed: &Trial) -> Result<(), Error> {
    if matches!(failed.failure, Some(Failure::TimeOut | Failure::OutOfMemory(_))) {
        add_clues(dossier, study.subject, &study.tree.text, evidence::slowness(study)?);
    }
    Ok(())
}

/// The `clues` are on lines of `text`, which may have been edited.
fn add_clues(dossier: &mut Dossier, subject: Subject, text: &str, clues: Vec<Clue>) {
    for mut clue in clues {
        clue.finding.line = subject.source.line_before_editing(text, clue.finding.line);
        clue.finding.lines = vec![clue.finding.line];
        dossier.clues.push(clue);
    }
}
