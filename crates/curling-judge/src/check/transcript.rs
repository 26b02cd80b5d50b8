//! Finding a program's answers in text that may have been copied from a console.
//!
//! The run begins at the last command that names the input's file, or the last echo of its first
//! board. It ends at the first line of text after that, unless the answers go on to the last board.
//! So nothing counts that a shell makes of the rest of a paste, once the program has crashed.

use curling::contest::MAX_BOARDS;
use curling_text::Message;

use super::{PROBLEM, Request, echo::Echo};
use crate::diagnosis::{
    failure::{is_hidden, number},
    question::Reply,
};

/// How runtimes, and shells in English, Chinese and Japanese, say that a program failed.
#[rustfmt::skip]
const ERROR_SIGNS: [&str; 28] = [
    "traceback (most recent call last)", "exception in thread", "terminate called", "panicked at",
    "segmentation fault", "aborted", "abort trap", "floating point exception", "bus error",
    "illegal instruction", "killed", "core dumped", "0xc000",
    "段错误", "已放弃", "已中止", "浮点异常", "总线错误", "非法指令", "已杀死", "核心已",
    "セグメンテーション", "中止", "例外", "バスエラー", "不正な命令", "強制終了", "コアダンプ",
];
/// What IDEs put before the exit status.
#[rustfmt::skip]
const BEFORE_STATUS: [&str; 8] = [
    "return value", "process returned", "exit code", "with code", "返回值", "代码为", "退出代码", "コード",
];

/// What an output held besides its answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    /// The first line of text among the answers, counted from 1.
    pub stray: Option<usize>,
    /// The first line which says that the program failed.
    pub error: Option<String>,
    /// Whether text stands before or after the answers.
    pub has_text: bool,
}

/// A line that is not blank, with its number.
type Line = (usize, String);

impl Transcript {
    /// Refuses an output whose answers cannot be told from the rest of it.
    pub fn read(output: &str, request: &Request) -> Result<(Reply, Self), Message> {
        let (question, file) = (request.question.clone(), request.file_name());
        let (input, expected) = (request.input(), question.expected(PROBLEM));
        let mut lines = lines(output);
        let refusal = |id| Err(Message::new(id).with("file", file.as_str()));

        let first_board = Vec::from_iter(input.lines().take(question.boards[0].height() + 1));
        let echoed = (0..lines.len()).rfind(|&at| begins_echo(&lines, at, &first_board));
        let command = lines.iter().rposition(|(_, text)| is_command(text));
        let mut is_redirected = false;
        if let Some(at) = command.filter(|_| command > echoed) {
            let Some((_, rest)) = lines[at].1.split_once(&file) else {
                return refusal("check-other-input");
            };
            is_redirected = rest.contains('>');
            lines.drain(..=at);
        } else if let Some(at) = echoed {
            lines[at].1 = first_board[0].to_owned();
            lines.drain(..at);
        }

        let (numbers, transcript) = read_run(&lines, &input, &expected)?;
        let is_only_the_end =
            numbers.len() > 4 && numbers.len() < expected.len() && expected.ends_with(&numbers);
        if numbers.is_empty() && (transcript.error.is_none() || is_redirected) {
            return refusal(match () {
                () if lines.is_empty() || is_redirected => "check-empty",
                () if !transcript.has_text => "check-is-input",
                () => "check-no-answers",
            });
        } else if is_only_the_end {
            return refusal("check-only-the-end");
        }
        let ended_badly = transcript.error.is_some();
        Ok((Reply { problem: PROBLEM, question, expected, numbers, ended_badly }, transcript))
    }
}

fn lines(output: &str) -> Vec<Line> {
    let tidy =
        |line: &str| Vec::from_iter(line.replace(is_hidden, "").split_whitespace()).join(" ");
    (1..).zip(output.lines().map(tidy)).filter(|(_, text)| !text.is_empty()).collect()
}

/// Whether a program that has just been started echoes `board` here, perhaps after a prompt.
fn begins_echo(lines: &[Line], at: usize, board: &[&str]) -> bool {
    let shown = lines[at..].iter().map(|(_, text)| text);
    lines[at].1.ends_with(board[0])
        && shown.skip(1).take(board.len() - 1).eq(&board[1..])
        && (at == 0 || !is_numeric(&lines[at - 1].1))
}

/// Whether the line runs a program on one of the page's files.
fn is_command(text: &str) -> bool {
    let has_name = |rest: &str| rest.get(4..).is_some_and(|rest| rest.starts_with(".txt"));
    text.contains(['<', '|']) && text.split("input-").skip(1).any(has_name)
}

fn is_numeric(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || matches!(c, ' ' | '-'))
}

fn is_error(text: &str) -> bool {
    let text = text.to_lowercase();
    let has_status = |words: &&str| {
        let status =
            text.split_once(words).map(|(_, rest)| rest.trim_start_matches([' ', ':', '=']));
        status.and_then(leading_number).is_some_and(|status| status != 0)
    };
    // After a prompt, Ctrl+C stopped nothing: it was meant to copy.
    text.starts_with("^c")
        || ERROR_SIGNS.iter().any(|sign| text.contains(sign))
        || BEFORE_STATUS.iter().any(has_status)
}

fn leading_number(text: &str) -> Option<i64> {
    number(text.split(|c: char| !c.is_ascii_digit() && c != '-').next()?)
}

fn read_run(
    lines: &[Line],
    input: &str,
    expected: &[i64],
) -> Result<(Vec<i64>, Transcript), Message> {
    let (mut echo, due) = (Echo::new(input, expected), expected.len());
    let mut transcript = Transcript::default();
    // The first line of text since the run began, and the answers before it.
    let mut first_text: Option<(usize, Vec<i64>)> = None;
    for (at, (place, text)) in lines.iter().enumerate() {
        // A program that never stops printing has shown as much by now.
        if echo.answers().len() > 3 * MAX_BOARDS {
            break;
        } else if echo.take(text) {
            continue;
        } else if is_numeric(text) && first_text.is_none() {
            return Err(Message::new("check-not-an-answer").with("line", *place));
        }
        transcript.has_text = true;
        if echo.has_begun() {
            first_text.get_or_insert((at, echo.answers().to_vec()));
        }
        if is_error(text) {
            transcript.error.get_or_insert(format!("{text:.120}"));
            // An IDE may show the error above the answers.
            if echo.has_begun() {
                break;
            }
        }
    }

    let count = echo.answers().len();
    let Some((at, mut before)) = first_text else {
        return Ok((echo.answers().to_vec(), transcript));
    };
    if before.len() >= due && count > before.len() + 1 {
        // That was an earlier run, of a file with another name.
        return read_run(&lines[at..], input, expected);
    } else if before.len() < due && (due..=due + 1).contains(&count) {
        return Ok((
            echo.answers().to_vec(),
            Transcript { stray: Some(lines[at].0), ..transcript },
        ));
    } else if before.len() + 1 == due && !lines[at].1.split(' ').next().is_some_and(is_numeric) {
        // With no newline after the last answer, the console goes on in the same line.
        before.extend(leading_number(&lines[at].1));
    }
    Ok((before, transcript))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{diagnosis::question::Question, suite::boards::grid};

    const INPUT: &str = "2 1\n2 3\n3 1\n2 1 3\n4 1\n2 0 1 3\n0 0\n";
    const ECHOED: &str = "2 1\n2 3\n1\n3 1\n2 1 3\n-1\n4 1\n2 0 1 3\n2\n0 0\n";
    const RIGHT: [i64; 3] = [1, -1, 2];

    /// FILE stands for the name of the input's file.
    fn read(output: &str) -> Result<(Vec<i64>, Transcript), String> {
        let request = Request::new(Question::plain(&["SG", "S#G", "S.#G"].map(grid)), "");
        let read = Transcript::read(&output.replace("FILE", &request.file_name()), &request);
        read.map(|(reply, rest)| (reply.numbers, rest)).map_err(|refusal| refusal.id().to_owned())
    }

    #[test]
    fn the_answers_are_found_in_what_a_console_shows() {
        let dev_cpp = "\n--------------------------------\n\
                       Process exited after 3.2 seconds with return value 0\n请按任意键继续. . .";
        for output in [
            "1\n-1\n2",
            "\u{feff}1\r\n-1 \r\n2\r\n\r\n",
            &"1\n-1\n2".replace("", "\0"),
            &format!("{INPUT}1\n-1\n2\n"),
            &format!("C:\\2024>a.exe\n{ECHOED}Press any key to continue . . .\nC:\\2024>"),
            &format!("{ECHOED}{dev_cpp}"),
            &ECHOED.replace(' ', "\u{a0}"),
            "$ ./a.out < 1.txt\n1\n-1\n2me@box:~$",
            "1\n-1\n2続行するには何かキーを押してください . . .",
            "1\n-1\n2\n\u{fffd}\u{fffd}\u{fffd}s\u{fffd}\u{fffd}. . .",
            "$ ./a < input-0000.txt\n7\nAborted\n$ ./a < FILE\n1\n-1\n2\n$ ls\ninput-0000.txt",
            "$ ./a < mine.txt\n7\n7\n7\n$ ./a < mine.txt\n1\n-1\n2\n$ echo $?\n0",
        ] {
            let (numbers, Transcript { stray, error, .. }) = read(output).unwrap();
            assert_eq!((numbers, stray, error), (RIGHT.to_vec(), None, None), "{output}");
        }
    }

    #[test]
    fn text_among_the_answers_is_noticed() {
        for (output, line) in
            [("1\ndepth 3\n-1\n2\n", 2), (&ECHOED.replace("\n3 1", "\nsize? 3 1"), 4)]
        {
            let (numbers, transcript) = read(output).unwrap();
            assert_eq!((numbers, transcript.stray), (RIGHT.to_vec(), Some(line)), "{output}");
        }
    }

    #[test]
    fn a_crash_leaves_the_answers_before_it() {
        for (output, answers, is_told) in [
            ("2 1\n2 3\n1\n3 1\n2 1 3\n\nProcess returned -1073741819 (0xC0000005)", 1, true),
            ("Traceback (most recent call last):\n  File \"a.py\", line 9\n1\n-1\n", 2, true),
            ("1\n-1\n1 error\n", 2, false),
            ("1\n-1\n^C\n$", 2, true),
            ("1\n-1\n2\n$ ^C\n$", 3, false),
            ("1\n-1\n2\n段错误 (核心已转储)\n", 3, true),
            ("1\n-1\n2\n中止 (コアダンプ)\n", 3, true),
            ("1\n-1\n2\n\nProcess exited after 0.5 seconds with return value 3\n", 3, true),
            ("2 1\n2 3\n1\n3 1\n2 1 3\n\nC:\\>4 1\n'4' is not a command\nC:\\>2 0 1 3\n", 1, false),
        ] {
            let (numbers, transcript) = read(output).unwrap();
            assert_eq!((&numbers[..], transcript.error.is_some()), (&RIGHT[..answers], is_told));
        }
    }

    #[test]
    fn an_output_that_could_be_misread_is_refused() {
        for (output, reason) in [
            (" \n", "check-empty"),
            ("$ ./a < FILE > out.txt\nSegmentation fault\n$ cat out.txt\n$", "check-empty"),
            (INPUT, "check-is-input"),
            ("int main() {\n    return 0;\n}\n", "check-no-answers"),
            ("Case 1: 1\nCase 2: -1\nCase 3: 2\n", "check-no-answers"),
            (&ECHOED.replace("3 1\n", ""), "check-not-an-answer"),
            ("1 -1 2\n", "check-not-an-answer"),
            ("$ ./a < FILE\n1\n$ ./a < input-0000.txt\n1\n-1\n2\n", "check-other-input"),
        ] {
            assert_eq!(read(output), Err(reason.to_owned()), "{output}");
        }
    }
}
