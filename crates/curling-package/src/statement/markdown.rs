//! The statement as Hydro's Markdown. Hydro shows the title itself.

use super::{Markup, body, escaped};
use crate::Package;

struct Markdown;

pub fn document(package: &Package) -> String {
    let (input, output) = package.input_and_output(package.sample());
    // Hydro shows blocks with these names side by side, under headings of its own.
    let sample = format!("```input1\n{input}```\n\n```output1\n{output}```\n\n");
    body(package, &Markdown, &sample).trim_end().to_owned() + "\n"
}

impl Markup for Markdown {
    fn text(&self, text: &str) -> String {
        escaped(text, |found| found.is_ascii_punctuation().then(|| format!("\\{found}")))
    }

    fn variable(&self, name: &str) -> String {
        format!("*{name}*")
    }

    fn code(&self, text: &str) -> String {
        format!("`{text}`")
    }

    fn heading(&self, words: &str) -> String {
        format!("## {words}\n\n")
    }

    fn paragraph(&self, words: &str) -> String {
        format!("{words}\n\n")
    }

    fn list(&self, items: &[String]) -> String {
        format!("- {}\n\n", items.join("\n- "))
    }

    /// To Hydro, `file://` is a file that was imported with the statement.
    fn figure(&self, caption: &str) -> String {
        format!("![](file://route.png)\n\n{caption}\n\n")
    }
}
