//! Debug text, prompts and labels.
//!
//! A copy of the program prints a mark before and after each of its printing statements, so one
//! run shows who printed what.

use curling_text::Message;

use super::{
    SetAside, Subject,
    prints::Print,
    roles::{self, Piece, Role, Transcript},
};
use crate::{
    Error, Finding,
    diagnosis::{Failure, Trial},
    locate::lower::{Profile, parse, text},
};

pub fn find(subject: &Subject, failed: &Trial) -> Result<Option<SetAside>, Error> {
    let (source, language) = (subject.text, subject.toolchain.language);
    let output = failed.run.stdout.trim_end();
    let is_tidy = output.lines().count() <= failed.boards.len()
        && output.lines().all(|line| line.trim_end().parse::<i64>().is_ok());
    let Some(tree) = parse(language, source).filter(|_| !is_tidy) else { return Ok(None) };
    let prints = Print::all(tree.root_node(), source, language);

    let marks = (0..)
        .zip(&prints)
        .flat_map(|(number, print)| print.marked(&format!("\\001{number}\\002"), "\\003"));
    let Some(marked) =
        subject.build(&text::spliced_keeping_lines(source, marks), Profile::Judged)?
    else {
        return Ok(None);
    };
    let (mut inputs, mut runs) = (Vec::new(), Vec::new());
    for boards in [subject.sample, &failed.boards] {
        let Trial { run, expected, .. } = subject.run_briefly(&marked, boards)?;
        if run.succeeded() {
            inputs.push(boards);
            runs.push(Transcript { expected, pieces: pieces(&run.stdout, prints.len()) });
        }
    }

    let (mut findings, mut edits) = (Vec::new(), Vec::new());
    for (statement, role) in roles::assign(&runs).unwrap_or_default() {
        let print = &prints[statement];
        let mut all = runs.iter().flat_map(|run| &run.pieces);
        let example = all.find(|(it, _)| *it == Some(statement)).map_or("", |(_, text)| text);
        let (kind, id) = match role {
            Role::Answer => continue,
            Role::Labelled => ("label", "evidence-label"),
            Role::Words => ("label", "evidence-words"),
            Role::Noise if example.trim().is_empty() => ("debug-output", "evidence-blank"),
            Role::Noise if print.is_prompt() || asks(example) => ("prompt", "evidence-prompt"),
            Role::Noise => ("debug-output", "evidence-debug"),
        };
        let ends_line = example.ends_with('\n');
        edits.push(if role == Role::Noise {
            print.removed()
        } else {
            print.without_label(ends_line)
        });
        let shown: String =
            example.trim().lines().next().unwrap_or_default().chars().take(40).collect();
        findings.push(Finding::new(print.line(), kind, Message::new(id).with("text", shown)));
    }
    if findings.is_empty() {
        return Ok(None);
    }

    let text = text::spliced_keeping_lines(source, edits);
    let Some(program) = subject.build(&text, Profile::Judged)? else { return Ok(None) };
    for boards in inputs {
        // An extra line can only be an answer to `0 0`, which is a mistake of its own.
        let fault = subject.run_briefly(&program, boards)?.failure;
        if !matches!(fault, None | Some(Failure::WrongNumber | Failure::ExtraLines)) {
            return Ok(None);
        }
    }
    findings.sort_by_key(|finding| (finding.text.id() == "evidence-blank", finding.line));
    findings.dedup_by_key(|finding| finding.line);
    Ok(Some(SetAside::new(findings, text)))
}

fn asks(text: &str) -> bool {
    let text = text.to_lowercase();
    ["enter", "input", "please", "输入", "輸入", "入力"].iter().any(|word| text.contains(word))
}

/// Splits an output at its marks: 1, a statement's number and 2 where it begins, and 3 where it
/// ends. They nest, since `cout << solve()` may print inside `solve`.
fn pieces(output: &str, statements: usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut open = vec![(None, String::new())];
    for part in output.split_inclusive(['\x01', '\x02', '\x03']) {
        let text = part.trim_end_matches(['\x01', '\x02', '\x03']);
        if part.ends_with('\x02') {
            open.push((text.parse().ok().filter(|&it| it < statements), String::new()));
        } else if let [_, .., (_, printed)] = &mut open[..] {
            *printed += text;
            if part.ends_with('\x03') {
                pieces.extend(open.pop());
            }
        } else {
            pieces.push((None, text.to_owned()));
        }
    }
    pieces.retain(|(_, text)| !text.is_empty());
    pieces
}
