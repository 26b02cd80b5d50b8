//! Judging one's own program.

use std::path::Path;

use curling::{contest::Problem, format::Format};
use curling_judge::{Error, Report, Submission, Verdict};
use curling_text::Message;

use super::{Args, explain, json, name_of, preview::Preview, print, text::Text};
use crate::{
    exit::{self, Failure, Status},
    interrupt,
    output::{Kind, Output},
    progress::StatusLine,
};

pub fn run(args: &Args, problem: Problem) -> Result<Status, Failure> {
    let files = args.sources.iter().map(AsRef::as_ref).chain(args.command.iter().map(Path::new));
    let files: Vec<_> = files.collect();
    let claim = |path| Output::claim(path, Kind::FailingInput, args.force, &files);
    let save = args.save.as_deref().map(claim).transpose()?;
    let submission = match args.command.split_first() {
        Some((program, rest)) => Submission::Command(program.clone(), rest.to_vec()),
        None => Submission::Source(files[0].into()),
    };

    let text = Text { file: name_of(files[0]), problem, saved: args.save.as_deref().map(name_of) };
    let mut preview = Preview::new(&text);
    let report = match judge(args, problem, &submission, &mut preview) {
        Err(_) if interrupt::is_asked() => return Ok(Status::GaveUp),
        judged => judged.map_err(|error| explain(&error)).map_err(Failure::new)?,
    };

    if args.json {
        if report.verdict == Verdict::CompileError {
            // The object has no place for the compiler's messages.
            exit::say(text.whole(&report).trim_end());
        }
        print(&format!("{}\n", json::object(&report)))?;
    } else {
        preview.finish(&report)?;
    }
    if let (Some(save), Some(case)) = (save, &report.case) {
        save.write(Format::Judge.to_text(&case.boards))?;
    }
    Ok(if report.verdict == Verdict::Accepted { Status::Done } else { Status::AtFault })
}

/// After Ctrl-C, this is the last early report, if there was one.
fn judge(
    args: &Args,
    problem: Problem,
    submission: &Submission,
    preview: &mut Preview,
) -> Result<Report, Error> {
    let status = StatusLine::new();
    let mut latest: Option<Report> = None;
    let result = args.judge(problem).repair(!args.no_repair).run_watched(submission, |progress| {
        if let Some(report) = progress.early_report.filter(|it| !args.json && preview.lacks(it)) {
            status.hidden(|| preview.show(report));
        }
        status.show(|| super::text::one_line(progress.activity));
        interrupt::flow().map_break(|()| latest = progress.early_report.cloned())
    });
    match (result, latest) {
        (Err(Error::Cancelled), Some(mut report)) => {
            report.notes.insert(0, Message::new("judge-interrupted"));
            Ok(report)
        }
        (result, _) => result,
    }
}
