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
    diagnosis::{Extent, FailedTest, Failure, Trial},
    evidence::{self, Clue, Scene},
    repair::{self, Draft},
    source::{
        swallowing_comments,
        syntax::{Edit, Tree},
        text,
    },
    toolchain::{Executable, Profile},
    trace::{self, Ending, LONGEST_SOURCE, Study, Subject},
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
    pub fn run(&self, dossier: &mut Dossier, failed: &FailedTest) -> Result<(), Error> {
        match self.examine(dossier, &failed.trial) {
            Err(Error::UnsafeCopy(why)) => dossier.notes.push(why),
            other => return other,
        }
        let scene = Scene {
            subject: self.subject,
            text: self.text,
            executable: self.executable,
            tree: None,
            trace: None,
        };
        if !self.subject.toolchain.language.is_c_family() {
            dossier.clues = evidence::clues(&scene, &failed.trial)?.on_lines;
        }
        Ok(())
    }

    /// The pasted characters were all that was wrong.
    pub fn accept_as_cleaned(&self, dossier: &mut Dossier) {
        dossier.draft = Some(Draft { is_verified: true, ..Draft::new(self.text) });
    }

    fn examine(&self, dossier: &mut Dossier, failed: &Trial) -> Result<(), Error> {
        let subject = self.subject;
        subject.runner.announce(Message::new("repair-locating"));
        let mut draft = Draft::new(self.text);
        self.free_swallowed_lines(&mut draft, failed)?;
        let mut study = Study::new(subject, &draft.text)?;
        if let Some(study) = study.as_ref().filter(|_| draft.findings.is_empty()) {
            self.tell_story(dossier, study, failed)?;
        }
        for _ in 0..MOST_KINDS_OF_SLIP {
            match study.as_ref().map(|study| self.set_slips_aside(study, &mut draft)).transpose()? {
                Some(Some(behind)) => study = Some(behind),
                _ => break,
            }
        }
        let known = dossier.clone();
        let tell = |draft: &Draft| {
            _ = self.early.send(rank(&Dossier { draft: Some(draft.clone()), ..known.clone() }))
        };
        tell(&draft);
        if self.text.len() > LONGEST_SOURCE {
            draft.notes.push(Message::new("repair-too-long").with("size", LONGEST_SOURCE >> 10));
        } else if let Some(study) = study.as_ref().filter(|_| dossier.may_repair) {
            repair::mend(subject, study, failed, &mut draft, &tell)?;
        }
        if let Some(study) = &study {
            self.count_work(dossier, study, failed)?;
        }
        if !draft.is_verified {
            self.look_into_the_rest(dossier, &mut draft, study, failed)?;
        }
        dossier.draft = Some(draft);
        Ok(())
    }

    fn free_swallowed_lines(&self, draft: &mut Draft, failed: &Trial) -> Result<(), Error> {
        let (findings, splices): (Vec<_>, Vec<_>) =
            swallowing_comments(self.subject.source, self.text).into_iter().unzip();
        if findings.is_empty() {
            return Ok(());
        }
        let text = text::spliced(self.text, splices);
        if let Some(executable) = self.subject.build(&text, Profile::Judged)?
            && !evidence::agree(failed, &self.subject.run(&executable, &failed.boards)?)
        {
            (draft.text, draft.findings) = (text, findings);
        }
        Ok(())
    }

    fn tell_story(
        &self,
        dossier: &mut Dossier,
        study: &Study,
        failed: &Trial,
    ) -> Result<(), Error> {
        let Some(trace) = study.trace(&failed.boards)? else { return Ok(()) };
        let first_wrong = failed.reply.wrong_places().and_then(|places| places.first().copied());
        let place = first_wrong.unwrap_or(failed.boards.len() - 1);
        dossier.trace = trace::story(&study.parts(), &trace, place, failed.expected[place] > 0);
        let is_whole = trace.ending == Ending::Finished && failed.run.succeeded();
        let is_same = trace.output().split_whitespace().eq(failed.run.stdout.split_whitespace());
        if is_whole && !is_same && !trace.events.iter().any(|(_, it)| *it == trace::Event::Reopened)
        {
            dossier.notes.push(Message::new("trace-differs"));
        }
        Ok(())
    }

    /// The study of the text without its first kind of slip, if it has one that can be set aside.
    fn set_slips_aside(
        &self,
        study: &Study,
        draft: &mut Draft,
    ) -> Result<Option<Study<'a>>, Error> {
        let (parts, Some(trace)) = (study.parts(), study.known_trace()?) else { return Ok(None) };
        let slips = evidence::slips(&parts, &trace);
        let text = Edit::applied(&draft.text, slips.iter().map(|slip| &slip.edit));
        let behind = if text == draft.text { None } else { Study::new(self.subject, &text)? };
        for slip in slips {
            let line = self.subject.source.line_before_editing(&draft.text, slip.line);
            // Debug text in four pasted loops is one fault.
            match draft
                .findings
                .iter_mut()
                .find(|it| it.kind == slip.edit.rule && it.text.id() == slip.text.id())
            {
                Some(same) => same.lines.extend(Some(line).filter(|it| !same.lines.contains(it))),
                None => draft.findings.push(Finding {
                    rule: Some(slip.edit.rule),
                    ..Finding::new(line, slip.edit.rule, slip.text)
                }),
            }
        }
        if behind.is_some() {
            draft.text = text;
        }
        Ok(behind)
    }

    fn look_into_the_rest(
        &self,
        dossier: &mut Dossier,
        draft: &mut Draft,
        study: Option<Study<'a>>,
        first: &Trial,
    ) -> Result<(), Error> {
        let (subject, text) = (self.subject, &draft.text);
        let edited = if text == self.text { None } else { subject.build(text, Profile::Judged)? };
        let (executable, failed) = match &edited {
            None if text != self.text => return Ok(()),
            None => (self.executable, first.clone()),
            Some(executable) => {
                match subject.first_failure(executable, subject.tests, Extent::Shrink)? {
                    Some(failed) => (executable, dossier.still_fails.insert(failed.trial).clone()),
                    None => {
                        draft.notes.push(Message::new("repair-nothing-behind"));
                        return Ok(());
                    }
                }
            }
        };
        let study = match study {
            Some(study) if study.tree.text != *text => Study::new(subject, text)?,
            same => same,
        };
        let trace = study.as_ref().map(|study| study.trace(&failed.boards)).transpose()?.flatten();
        let own_tree =
            study.is_none().then(|| Tree::new(subject.toolchain.language, text)).flatten();
        let tree = study.as_ref().map(|study| &study.tree).or(own_tree.as_ref());
        if let Some(study) = study.as_ref().filter(|_| dossier.clues.is_empty() && edited.is_some())
        {
            self.count_work(dossier, study, &failed)?;
        }
        if dossier.clues.is_empty() {
            let scene = Scene { subject, text, executable, tree, trace: trace.as_ref() };
            let found = evidence::clues(&scene, &failed)?;
            self.add_clues(dossier, text, found.on_lines);
            draft.notes.extend(found.notes);
        }
        Ok(())
    }

    /// A program that is too slow is told why, even if an edit makes it just quick enough.
    fn count_work(
        &self,
        dossier: &mut Dossier,
        study: &Study,
        failed: &Trial,
    ) -> Result<(), Error> {
        if matches!(failed.failure, Some(Failure::TimeOut | Failure::OutOfMemory(_))) {
            self.add_clues(dossier, &study.tree.text, evidence::slowness(self.subject, study)?);
        }
        Ok(())
    }

    fn add_clues(&self, dossier: &mut Dossier, text: &str, clues: Vec<Clue>) {
        for mut clue in clues {
            clue.finding.line = self.subject.source.line_before_editing(text, clue.finding.line);
            clue.finding.lines = vec![clue.finding.line];
            dossier.clues.push(clue);
        }
    }
}
