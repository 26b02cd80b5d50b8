//! Working out, from who printed what, which statements give the answers and which are noise.

use std::collections::{BTreeMap, BTreeSet};

/// With more statements than this to choose among, the choices are too many to try.
const MOST_CANDIDATES: usize = 12;

/// Some output, and the statement that printed it if that is known.
pub type Piece = (Option<usize>, String);

/// One run: the right answers, and the output in pieces.
pub struct Transcript {
    pub expected: Vec<i64>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It prints the answer, or the newline after it.
    Answer,
    /// It prints the answer among words.
    Labelled,
    /// It prints words where the answer is -1.
    Words,
    Noise,
}

/// The role of each statement that ran, under which the output is one number for each board and
/// the most of those are right. `None` if nothing bears out any such choice.
pub fn assign(runs: &[Transcript]) -> Option<BTreeMap<usize, Role>> {
    let mut printed = BTreeMap::<usize, Vec<&str>>::new();
    for (statement, text) in runs.iter().flat_map(|run| &run.pieces) {
        if let Some(statement) = statement {
            printed.entry(*statement).or_default().push(text);
        }
    }
    let boards: usize = runs.iter().map(|run| run.expected.len()).sum();
    // One more in each run allows for a program that also answers the closing `0 0`.
    let candidates = printed.iter().filter(|(_, texts)| texts.len() <= boards + runs.len());
    let candidates: Vec<_> = candidates.map(|(&it, texts)| (it, role_if_kept(texts))).collect();
    if candidates.len() > MOST_CANDIDATES {
        return None;
    }
    let known: BTreeSet<_> = candidates.iter().map(|&(statement, _)| Some(statement)).collect();
    let pieces: Vec<Vec<_>> = runs
        .iter()
        .map(|run| run.pieces.iter().filter(|(it, _)| it.is_none() || known.contains(it)).collect())
        .collect();

    let score = |choice: usize| {
        let mut roles: BTreeMap<_, _> = printed.keys().map(|&it| (it, Role::Noise)).collect();
        let kept = (0..candidates.len()).filter(|place| choice >> place & 1 == 1);
        roles.extend(kept.map(|place| candidates[place]));
        let mut right = Vec::new();
        for (run, pieces) in runs.iter().zip(&pieces) {
            let answers = answers(pieces, &roles)?;
            answers.len().checked_sub(run.expected.len()).filter(|&extra| extra <= 1)?;
            right.extend(
                run.expected.iter().zip(answers).filter(|(it, given)| *it == given).map(|it| it.1),
            );
        }
        // A bare number may be an answer that is printed at the wrong time, so it takes more to
        // call it noise. So does taking words for -1.
        let is_doubtful = |(statement, role): (&usize, &Role)| match role {
            Role::Noise if printed[statement].iter().all(|it| it.trim() == "-1") => {
                right.len() < boards
            }
            Role::Noise if printed[statement].iter().all(|it| it.trim().parse::<i64>().is_ok()) => {
                right.iter().all(|&answer| answer == -1)
            }
            Role::Words => right.len() * 2 <= boards || right.iter().all(|&answer| answer == -1),
            _ => false,
        };
        let changed = roles.values().filter(|&&role| role != Role::Answer).count();
        let reworded = roles.values().filter(|role| matches!(role, Role::Labelled | Role::Words));
        let merit = (right.len(), usize::MAX - reworded.count(), usize::MAX - changed);
        (!roles.iter().any(is_doubtful)).then_some((merit, roles))
    };
    // Of equals this takes the last, which keeps the later statements.
    (0..1 << candidates.len()).filter_map(score).max_by_key(|(merit, _)| *merit).map(|(_, it)| it)
}

fn role_if_kept(texts: &[&str]) -> Role {
    if texts.iter().all(|text| text.trim().is_empty() || text.trim().parse::<i64>().is_ok()) {
        Role::Answer
    } else if texts.iter().all(|text| last_number(text).is_some()) {
        Role::Labelled
    } else {
        Role::Words
    }
}

fn last_number(text: &str) -> Option<i64> {
    text.rsplit(|c: char| !c.is_ascii_digit() && c != '-').find_map(|word| word.parse().ok())
}

/// What would be printed under these roles, if that is a number on each line.
fn answers(pieces: &[&Piece], roles: &BTreeMap<usize, Role>) -> Option<Vec<i64>> {
    let mut output = String::new();
    for (statement, text) in pieces {
        let newline = if text.ends_with('\n') { "\n" } else { "" };
        match statement.map_or(Role::Answer, |statement| roles[&statement]) {
            Role::Answer => output += text,
            Role::Labelled => output += &format!("{}{newline}", last_number(text)?),
            Role::Words => output += &format!("-1{newline}"),
            Role::Noise => {}
        }
    }
    output.trim_end().lines().map(|line| line.trim_end().parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::{Role::*, *};

    /// The roles of statements 0, 1, ... on three boards whose answers are 1, -1 and 4.
    fn roles(pieces: &[(usize, &str)]) -> Option<Vec<Role>> {
        let pieces = pieces.iter().map(|&(it, text)| (Some(it), text.to_owned())).collect();
        let roles = assign(&[Transcript { expected: vec![1, -1, 4], pieces }])?;
        Some(roles.into_values().collect())
    }

    #[test]
    fn noise_is_told_from_answers_even_if_one_is_wrong() {
        let debug = [(0, "2\n"), (1, "1\n"), (0, "6\n"), (1, "-1\n"), (0, "6\n"), (1, "5\n")];
        assert_eq!(roles(&debug).unwrap(), [Noise, Answer]);
        let labels = [(0, "Case 1: 1\n"), (1, "none\n"), (0, "Case 3: 4\n")];
        assert_eq!(roles(&labels).unwrap(), [Labelled, Words]);
    }

    #[test]
    fn an_answer_at_the_wrong_time_is_not_noise() {
        let missing_else = [(0, "1\n"), (1, "-1\n"), (0, "99\n"), (0, "4\n")];
        assert_eq!(roles(&missing_else).unwrap(), [Answer, Answer]);
        let missing_return = [(0, "1\n"), (1, "-1\n"), (1, "-1\n"), (0, "4\n"), (1, "-1\n")];
        assert_eq!(roles(&missing_return), None);
        assert_eq!(roles(&[(0, "1\n"), (1, "-1"), (0, "4\n")]), None);
    }
}
