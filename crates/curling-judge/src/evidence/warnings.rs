//! The few warnings of gcc and clang that can explain a failure.
//!
//! Most warnings fire on right programs too: `-Wshadow` on a quarter of them, and "may be used
//! uninitialized" on nearly every start square that is found in a loop.

use curling_text::Message;

use super::{Clue, Scene, Sureness};
use crate::{
    source::text,
    toolchain::{Executable, diagnostics},
};

/// What was seen of the failure.
#[derive(Clone, Copy)]
pub struct Symptoms {
    pub crashes: bool,
    /// Builds of the same text give different results, and the sanitizers do not say why.
    pub is_unstable: bool,
}

pub fn clues(scene: &Scene, checked: &Executable, symptoms: Symptoms) -> Vec<Clue> {
    let code = text::code(scene.text, scene.subject.toolchain.language);
    let examine = |warning: diagnostics::Place| {
        let (id, sureness) = weigh(warning.rest, text::line(&code, warning.line), symptoms)?;
        // Code that never ran cannot have caused this failure.
        scene.has_run(warning.line).then_some(())?;
        let words = warning.rest.rsplit_once(" [-W").map_or(warning.rest, |(words, _)| words);
        Some(Clue::new(warning.line, "warning", Message::new(id).with("words", words), sureness))
    };
    diagnostics::warnings(&checked.warnings, &checked.file).filter_map(examine).collect()
}

/// The message for a warning about this line of code, if it bears on the failure.
fn weigh(warning: &str, code: &str, symptoms: Symptoms) -> Option<(&'static str, Sureness)> {
    use Sureness::{Certain, Likely, Possible};
    let warning = &warning.replace(['‘', '’'], "'");
    let says = |phrase| warning.contains(phrase);
    let flag = warning.rsplit_once("[-W")?.1.trim_end_matches([']', '=']);
    Some(match flag {
        "format"
            if code.contains("scanf") && says("*', but argument") && says("has type 'int'") =>
        {
            ("evidence-scanf-address", if symptoms.crashes { Certain } else { Likely })
        }
        "format" if code.contains("scanf") && says("*'") && symptoms.is_unstable => {
            ("evidence-warning", Likely)
        }
        "parentheses" if says("assignment") && assigns_in_if(code) => {
            ("evidence-assignment", Likely)
        }
        "parentheses" if says("mathematical meaning") => ("evidence-chained-comparison", Likely),
        "unused-value" | "unused-comparison" if compares_in_statement(code) => {
            ("evidence-comparison", Likely)
        }
        "empty-body" if says("'if'") || says("if statement") => ("evidence-empty-if", Possible),
        "sizeof-pointer-memaccess" | "sizeof-array-argument" | "memset-transposed-args" => {
            ("evidence-warning", Likely)
        }
        "bool-compare" | "tautological-compare" | "memset-elt-size" | "return-local-addr" => {
            ("evidence-warning", Possible)
        }
        "uninitialized" => {
            ("evidence-uninitialized", if symptoms.is_unstable { Likely } else { Possible })
        }
        "maybe-uninitialized" | "sometimes-uninitialized" if symptoms.is_unstable => {
            ("evidence-uninitialized", Possible)
        }
        "sequence-point" | "unsequenced" if symptoms.is_unstable => ("evidence-warning", Likely),
        "return-type" if symptoms.is_unstable && (says("reaches end") || says("no return")) => {
            ("evidence-warning", Possible)
        }
        _ => return None,
    })
}

/// `if (a = 2)` is a slip, but `while (c = getchar())` is meant.
fn assigns_in_if(code: &str) -> bool {
    text::places(code, "if").any(|place| {
        let end = text::end_of_brackets(code, place.end, ['(', ')']).unwrap_or(code.len());
        let condition = &code[place.end..end];
        condition.match_indices('=').any(|(at, _)| {
            let value = &condition[at + 1..];
            !condition[..at].ends_with(['=', '!', '<', '>']) && !value.contains(['=', '('])
        })
    })
}

/// `a == 1;` is a slip, but `for (i; i < n; i++)` is only a habit.
fn compares_in_statement(code: &str) -> bool {
    text::places(code, "for").next().is_none() && code.contains("==")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn habits_of_right_programs_are_no_evidence() {
        let assignment =
            "suggest parentheses around assignment used as truth value [-Wparentheses]";
        let no_effect = "statement has no effect [-Wunused-value]";
        for (warning, code, bears) in [
            (assignment, "if (map[i][j] = 2) x = i;", true),
            (assignment, "while (c = getchar()) if (c == 2) x = i;", false),
            (assignment, "if (found = search(x)) break;", false),
            (no_effect, "map[i][j] == 0;", true),
            (no_effect, "for (i; map[i] == 0; i++)", false),
            ("'x' may be used uninitialized [-Wmaybe-uninitialized]", "go(x);", false),
            ("declaration of 'x' shadows a global declaration [-Wshadow]", "int x;", false),
            ("control reaches end of non-void function [-Wreturn-type]", "}", false),
        ] {
            let symptoms = Symptoms { crashes: false, is_unstable: false };
            assert_eq!(weigh(warning, code, symptoms).is_some(), bears, "{code}");
        }
    }
}
