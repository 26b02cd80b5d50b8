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
use curling_judge::{Error, Judge, Sandbox, Submission};
use curling_text::Message;

use super::{Args, explain, print};
use crate::{
    exit::{self, Failure, Status},
    interrupt,
    language::words,
    output::{Kind, Output},
    progress::StatusLine,
};
pub use collect::is_zip;
use collect::{Class, Program, Student};
use row::{Mark, Row};
use table::Table;

const REDRAW: Duration = Duration::from_millis(100);

pub fn run(args: &Args, problem: Problem) -> Result<Status, Failure> {
    if args.save.is_some() {
        return Err(Failure::of(Message::new("class-save")));
    }
    let outputs = Vec::from_iter(args.csv.iter().chain(&args.reports));
    let class = Class::collect(&args.sources, &outputs, args.depth.map(usize::from))?;
    if interrupt::is_asked() {
        return Ok(Status::GaveUp);
    }
    let students = &class.students;
    let sandbox = (!args.no_sandbox).then(Sandbox::new).transpose();
    let sandbox = sandbox.map_err(|error| Failure::new(explain(&error)))?;
    let sandbox = sandbox.map(|sandbox| sandbox.hide(&class.top));

    let originals = students.iter().flat_map(|student| &student.originals);
    let inputs = Vec::from_iter(originals.chain(&args.sources));
    let claim = |path| Output::claim(path, Kind::Marks, args.force, &inputs);
    let csv = args.csv.as_deref().map(claim).transpose()?;
    let claim = |folder| reports::claim(folder, students, args.force);
    let reports = args.reports.as_deref().map(claim).transpose()?.unwrap_or_default();

    let judge = args.judge(problem).repair(args.repair && !args.no_repair).every_test(true);
    let jobs = args.jobs.map_or_else(|| judge.capacity(), usize::from);
    let table = Table::new(students);
    if !args.json {
        print(&table.heading())?;
    }
    let mark = |student| Row::new(student, problem, marks(&judge, sandbox.as_ref(), student));
    let show = |row: &Row| print(&if args.json { row.json() } else { table.line(row) });
    let (rows, shown) = mark_all(students, jobs, mark, show);

    // One output that cannot be written must not cost the others.
    let mut written = vec![shown];
    written.extend((!args.json).then(|| print(&table::summary(&rows))));
    written.extend(csv.map(|csv| csv.write(spreadsheet::of(&rows)?)));
    let finished = rows.iter().zip(reports).filter(|(row, _)| !row.is_unfinished);
    written.extend(finished.map(|(row, output)| output.write(reports::text(row))));
    let left = rows.iter().filter(|row| row.is_unfinished).count();
    if left > 0 {
        let warning = Message::new("class-incomplete").with("left", left).with("count", rows.len());
        exit::warn(words(&warning));
    } else if rows.iter().all(|row| row.best.result.is_err()) {
        written.push(Err(Failure::of(Message::new("class-none-judged"))));
    }
    written.into_iter().collect::<Result<(), _>>()?;
    Ok(if rows.iter().all(|row| row.best.is_accepted()) { Status::Done } else { Status::AtFault })
}

/// `None` after Ctrl-C.
fn marks(judge: &Judge, sandbox: Option<&Sandbox>, student: &Student) -> Option<Vec<Mark>> {
    let mut judge = judge.clone();
    if let Some(sandbox) = sandbox {
        judge = judge.sandbox(sandbox.clone().show(&student.folder));
    }
    let mark = |Program { name, path }: &Program| {
        interrupt::flow().continue_value()?;
        let result = judge.run_watched(&Submission::Source(path.clone()), |_| interrupt::flow());
        let result = Some(result).filter(|result| !matches!(result, Err(Error::Cancelled)))?;
        Some(Mark { file: Some(name.clone()), result: result.map_err(|error| explain(&error)) })
    };
    student.programs.iter().map(mark).collect()
}

/// Marks the students on `jobs` threads, and shows each row as soon as those before it are known.
fn mark_all<'a>(
    students: &'a [Student],
    jobs: usize,
    mark: impl Fn(&'a Student) -> Row<'a> + Sync,
    show: impl Fn(&Row) -> Result<(), Failure>,
) -> (Vec<Row<'a>>, Result<(), Failure>) {
    let (next, mark) = (&AtomicUsize::new(0), &mark);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for sender in vec![sender; jobs.min(students.len())] {
            scope.spawn(move || {
                loop {
                    let place = next.fetch_add(1, Ordering::Relaxed);
                    let Some(row) = students.get(place).map(mark) else { break };
                    _ = sender.send((place, row));
                }
            });
        }
        let status = StatusLine::new();
        let (mut rows, mut waiting, mut shown) = (Vec::new(), BTreeMap::new(), Ok(()));
        loop {
            match receiver.recv_timeout(REDRAW) {
                Ok((place, row)) => _ = waiting.insert(place, row),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return (rows, shown),
            }
            while let Some(row) = waiting.remove(&rows.len()) {
                shown = shown.and_then(|()| status.hidden(|| show(&row)));
                rows.push(row);
            }
            let progress = Message::new("class-progress").with("count", students.len());
            status.show(|| words(&progress.with("done", rows.len() + waiting.len())));
        }
    })
}
