//! The statement as Hydro's Markdown. Hydro shows the title itself.

use super::{Markup, Statement};
use crate::Package;

const MARKDOWN: Markup = Markup {
    escape: |character| character.is_ascii_punctuation().then(|| format!("\\{character}")),
    variable: ["*", "*"],
    bounds: |least, name, most| format!("{least} ≤ *{name}* ≤ {most}"),
    code: ["`", "`"],
    heading: ["## ", "\n\n"],
    paragraph: ["", "\n\n"],
    list: ["", "\n"],
    item: ["- ", "\n"],
    // To Hydro, `file://` is a file that was imported with the statement.
    figure: ["![](file://route.png)\n\n", "\n\n"],
};

pub fn document(package: &Package) -> String {
    let (input, output) = package.input_and_output(package.sample());
    // Hydro shows blocks with these names side by side, under headings of its own.
    let sample = format!("```input1\n{input}```\n\n```output1\n{output}```\n\n");
    let body = Statement::new(package, &MARKDOWN).whole(package, &MARKDOWN, &sample);
    body.trim_end().to_owned() + "\n"
}
