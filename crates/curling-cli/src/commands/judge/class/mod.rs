//! Marking a class: many people's programs, side by side, each in a sandbox.

mod collect;
mod reports;
mod row;
mod spreadsheet;
mod table;

use std::{
    collections::BTreeMap,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use curling::contest::Problem;
use curling_judge::{Judge, Sandbox, Submission};
use curling_text::Message;

use super::{Args, explain, print, signals};
use crate::{
    exit::{Failure, Status},
    language::words,
    output::{Kind, Output},
    progress::StatusLine,
};
use collect::{Class, Entry};
use reports::Reports;
use row::Row;
use table::Table;

const REDRAW: Duration = Duration::from_millis(100);

pub fn run(args: &Args, problem: Problem) -> Result<Status, Failure> {
    if args.save.is_some() {
        return Err(Failure::of(Message::new("class-save")));
    }
    let outputs = Vec::from_iter(args.csv.iter().chain(&args.reports));
    let class = Class::collect(&args.sources, &outputs)?;
    let sandbox = (!args.no_sandbox).then(Sandbox::new).transpose();
    let sandbox = sandbox.map_err(|error| Failure::new(explain(&error)))?;
    let sandbox = sandbox.map(|sandbox| class.folders.iter().fold(sandbox, Sandbox::hide));

    let sources = Vec::from_iter(class.entries.iter().map(|entry| &entry.path));
    let claim = |path| Output::claim(path, Kind::Marks, args.force, &sources);
    let csv = args.csv.as_deref().map(claim).transpose()?;
    let claim = |folder| Reports::claim(folder, &class.entries, args.force);
    let reports = args.reports.as_deref().map(claim).transpose()?;

    let judge = args.judge(problem).repair(args.repair && !args.no_repair).every_test(true);
    let jobs = args.jobs.map_or_else(|| judge.capacity(), usize::from);
    let table = Table::new(&class.entries);
    if !args.json {
        print(&table.heading())?;
    }
    signals::catch()?;
    let mark = |entry| mark(&judge, sandbox.as_ref(), entry);
    let show = |row: &Row| print(&if args.json { row.json() } else { table.line(row) });
    let rows = mark_all(&class.entries, jobs, mark, show);
    signals::exit_if_asked();
    let rows = rows?;

    // One output that cannot be written must not cost the others.
    let summary = if args.json { Ok(()) } else { print(&table::summary(&rows, problem)) };
    let csv = csv.map_or(Ok(()), |csv| csv.write(spreadsheet::of(&rows)?));
    let reports = reports.map_or(Ok(()), |reports| reports.write(&rows, problem));
    summary.and(csv).and(reports)?;
    if rows.iter().all(|row| row.result.is_err()) {
        return Err(Failure::of(Message::new("class-none-judged")));
    }
    Ok(if rows.iter().all(Row::is_accepted) { Status::Done } else { Status::AtFault })
}

fn mark<'a>(judge: &Judge, sandbox: Option<&Sandbox>, entry: &'a Entry) -> Row<'a> {
    let mut judge = judge.clone();
    if let Some(sandbox) = sandbox {
        judge = judge.sandbox(entry.headers.iter().fold(sandbox.clone(), Sandbox::show));
    }
    let result = judge.run_watched(&Submission::Source(entry.path.clone()), |_| signals::flow());
    Row { entry, result: result.map_err(|error| explain(&error)) }
}

/// Marks the entries on `jobs` threads, and shows each row as soon as those before it are known.
fn mark_all<'a>(
    entries: &'a [Entry],
    jobs: usize,
    mark: impl Fn(&'a Entry) -> Row<'a> + Sync,
    show: impl Fn(&Row) -> Result<(), Failure>,
) -> Result<Vec<Row<'a>>, Failure> {
    let (next, mark) = (&AtomicUsize::new(0), &mark);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for sender in vec![sender; jobs.min(entries.len())] {
            scope.spawn(move || {
                loop {
                    let place = next.fetch_add(1, Ordering::Relaxed);
                    let Some(row) = entries.get(place).map(mark) else { break };
                    if signals::flow().is_break() || sender.send((place, row)).is_err() {
                        break;
                    }
                }
            });
        }
        let status = StatusLine::new();
        let (mut rows, mut waiting) = (Vec::new(), BTreeMap::new());
        loop {
            match receiver.recv_timeout(REDRAW) {
                Ok((place, row)) => _ = waiting.insert(place, row),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(rows),
            }
            while let Some(row) = waiting.remove(&rows.len()) {
                status.hidden(|| show(&row))?;
                rows.push(row);
            }
            let progress = Message::new("class-progress").with("count", entries.len());
            status.show(|| words(&progress.with("done", rows.len() + waiting.len())));
        }
    })
}
