//! The statement as HTML: a page that needs no other file for DOMjudge, and sections for FPS.

use curling::{
    Direction::{Down, Left, Right, Up},
    svg,
};

use super::{Markup, Statement, heading, set};
use crate::{Package, package::TITLE};

const STYLE: &str = "\
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.6 system-ui, sans-serif; }
svg { width: 18rem; max-width: 100%; height: auto; }
pre { padding: 0.5rem 1rem; border: 1px solid #bbb; overflow-x: auto; }
";

const HTML: Markup = Markup {
    escape: |character| Some(escape(&character.to_string())),
    variable: ["<i>", "</i>"],
    bounds: |least, name, most| format!("{least} ≤ <i>{name}</i> ≤ {most}"),
    code: ["<code>", "</code>"],
    heading: ["<h2>", "</h2>\n"],
    paragraph: ["<p>", "</p>\n"],
    list: ["<ul>\n", "</ul>\n"],
    item: ["<li>", "</li>\n"],
    figure: ["", "</p>\n"],
};

/// The sections, with `picture` for the element that shows the picture.
pub fn sections(package: &Package, picture: &str) -> Statement {
    let opening = format!("<p style=\"text-align: center\">{picture}<br>");
    Statement::new(package, &Markup { figure: [&opening, HTML.figure[1]], ..HTML })
}

pub fn document(package: &Package) -> String {
    let picture = svg::still(&package.sample()[1], &[Down, Left, Up, Right]);
    let (input, output) = package.input_and_output(package.sample());
    let section =
        |name, text| set(HTML.heading, &heading(package, name)) + &format!("<pre>{text}</pre>\n");
    let sample = section("sample-input", input) + &section("sample-output", output);
    let (language, body) =
        (package.language.code(), sections(package, &picture).whole(package, &HTML, &sample));
    format!(
        r#"<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{TITLE}</title>
<style>
{STYLE}</style>
</head>
<body>
<h1>{TITLE}</h1>
{body}</body>
</html>
"#
    )
}

/// Makes text safe between the tags of HTML or XML.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
