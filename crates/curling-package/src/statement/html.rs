//! The statement as HTML: a page that needs no other file for DOMjudge, and sections for FPS.

use curling::{
    Direction::{Down, Left, Right, Up},
    svg,
};

use super::{Markup, body, escaped, heading};
use crate::{Package, package::TITLE};

const STYLE: &str = "\
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.6 system-ui, sans-serif; }
svg { width: 18rem; max-width: 100%; height: auto; }
pre { padding: 0.5rem 1rem; border: 1px solid #bbb; overflow-x: auto; }
";

pub struct Html {
    /// The element that shows the picture.
    pub figure: String,
}

pub fn document(package: &Package) -> String {
    let html = Html { figure: svg::still(&package.sample()[1], &[Down, Left, Up, Right]) };
    let (input, output) = package.input_and_output(package.sample());
    let section =
        |name, text| html.heading(&heading(package, name)) + &format!("<pre>{text}</pre>\n");
    let sample = section("sample-input", input) + &section("sample-output", output);
    let (language, body) = (package.language.code(), body(package, &html, &sample));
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

impl Markup for Html {
    fn text(&self, text: &str) -> String {
        escape(&escaped(text, |_| None))
    }

    fn variable(&self, name: &str) -> String {
        format!("<i>{name}</i>")
    }

    fn code(&self, text: &str) -> String {
        format!("<code>{text}</code>")
    }

    fn heading(&self, words: &str) -> String {
        format!("<h2>{words}</h2>\n")
    }

    fn paragraph(&self, words: &str) -> String {
        format!("<p>{words}</p>\n")
    }

    fn list(&self, items: &[String]) -> String {
        format!("<ul>\n<li>{}</li>\n</ul>\n", items.join("</li>\n<li>"))
    }

    fn figure(&self, caption: &str) -> String {
        format!("<p style=\"text-align: center\">{}<br>{caption}</p>\n", self.figure)
    }
}
