//! Reading what the sanitizers, and the standard library's checks, print.

use super::violation::{Offence, Violation, most_frequent, number_after};
use crate::toolchain::diagnostics::{Place, quoted};

/// A stack with more calls of the user's than this is deeper than a search of ten throws.
const RUNAWAY_DEPTH: usize = 30;

/// Everything reported about a run of `file`, in order. Only the last can have ended the run.
pub fn read(stderr: &str, file: &str) -> Vec<Violation> {
    let undefined = stderr.lines().filter_map(|output| {
        let (place, words) = output.split_once(": runtime error: ")?;
        let place = Place::find(place, file);
        let (line, column) = (place.map(|it| it.line), place.and_then(|it| it.column));
        Some(Violation { line, column, what: undefined_behaviour(words) })
    });
    undefined.chain(fatal(stderr, file)).collect()
}

fn undefined_behaviour(words: &str) -> Offence {
    let says = |phrase| words.contains(phrase);
    match number_after(words, "index ") {
        Some(index) if says("out of bounds") => {
            Offence::Index { index, length: number_after(words, "[") }
        }
        _ if says("end of a value-returning function") => Offence::MissingReturn,
        _ if says("division by zero") => Offence::DivisionByZero,
        _ if says("null pointer") => Offence::BadPointer,
        _ if says("insufficient space") => {
            Offence::Outside { writes: says("store"), variable: None }
        }
        _ => Offence::Other(words.to_owned()),
    }
}

fn fatal(stderr: &str, file: &str) -> Option<Violation> {
    let (before, report) = stderr.split_once("ERROR: AddressSanitizer: ").unwrap_or((stderr, ""));
    let stack = calls(report, file);
    let mut line = stack.first().copied();
    let what = match report.split_whitespace().next() {
        None => failed_check(before)?,
        Some("ABRT") => failed_check(before).unwrap_or_else(|| {
            let last_words =
                before.lines().rfind(|it| it.contains("what()") || it.contains("ssert"));
            Offence::Exception(
                last_words
                    .map_or("abort()", |it| it.rsplit(": ").next().unwrap_or(it).trim())
                    .into(),
            )
        }),
        Some("stack-overflow") if stack.len() > RUNAWAY_DEPTH => {
            line = most_frequent(&stack);
            Offence::EndlessRecursion
        }
        Some("stack-overflow") => Offence::HugeLocals,
        Some("SEGV" | "BUS") => Offence::BadPointer,
        Some("FPE") => Offence::DivisionByZero,
        Some(kind) if kind.contains("use-after") => Offence::Freed(
            report
                .split_once("freed by thread")
                .and_then(|(_, it)| calls(it, file).first().copied()),
        ),
        Some(kind) if kind.ends_with("overflow") || kind.ends_with("underflow") => {
            Offence::Outside {
                writes: report.contains("WRITE of size"),
                variable: variable(report),
            }
        }
        Some(kind) => Offence::Other(kind.to_owned()),
    };
    Some(Violation { line, column: None, what })
}

/// The user's lines in the first stack of a report, innermost first.
fn calls(report: &str, file: &str) -> Vec<usize> {
    let is_call = |output: &&str| output.trim_start().starts_with('#');
    let stack = report.lines().skip_while(|output| !is_call(output)).take_while(is_call);
    // A destructor that the compiler wrote is placed at its class, which tells a learner nothing.
    let stack = stack.filter(|call| !call.contains("::~"));
    stack.filter_map(|call| Some(Place::find(call, file)?.line)).collect()
}

/// The variable beside the bad address, unless that lies between two.
fn variable(report: &str) -> Option<String> {
    let mut beside =
        report.lines().filter(|it| it.contains("<==") || it.contains("global variable '"));
    let only = beside.next().filter(|_| beside.next().is_none())?;
    quoted(only).next().filter(|name| !name.starts_with(['<', '*'])).map(str::to_owned)
}

/// What libstdc++ says of a misused container, in lines that it wraps.
fn failed_check(stderr: &str) -> Option<Offence> {
    if stderr.contains("Assertion '!this->empty()' failed") {
        return Some(Offence::EmptyContainer);
    }
    let (_, error) = stderr.split_once("\nError: ").or(stderr.split_once("error: attempt"))?;
    let sentence = error.split_once('.').filter(|_| error.contains("Objects involved"))?.0;
    let words = sentence.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(match number_after(&words, "index ") {
        Some(index) => Offence::Index { index, length: number_after(&words, "holds ") },
        None if words.contains("empty container") => Offence::EmptyContainer,
        None => Offence::Other(words),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(stderr: &str) -> Vec<(Option<usize>, Offence)> {
        read(stderr, "a.cpp").into_iter().map(|it| (it.line, it.what)).collect()
    }

    #[test]
    fn the_innermost_line_of_the_users_file_is_taken() {
        let stderr = "a.cpp:4:9: runtime error: index -1 out of bounds for type 'int [25][30]'
==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x1
READ of size 4
    #0 0x1 in get /usr/include/data.cpp:70
    #1 0x2 in bfs() /tmp/1/a.cpp:12
    #2 0x3 in main /tmp/1/a.cpp:30

freed by thread T0 here:
    #0 0x1 in operator delete
    #1 0x2 in bfs() /tmp/1/a.cpp:10";
        let index = Offence::Index { index: -1, length: Some(25) };
        assert_eq!(found(stderr), [(Some(4), index), (Some(12), Offence::Freed(Some(10)))]);
    }

    #[test]
    fn a_containers_check_is_read_even_without_a_stack() {
        let stderr = "In function:\nError: attempt to subscript container with out-of-bounds \n\
                      index 18446744073709551615, but container only holds 3 elements.\n\
                      Objects involved in the operation:";
        assert_eq!(found(stderr), [(None, Offence::Index { index: -1, length: Some(3) })]);
        assert_eq!(found("debug\nError: my own words.\n"), []);
    }
}
