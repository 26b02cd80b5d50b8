//! The statement as TeX for Kattis, which adds the sample itself.

use std::ops::RangeInclusive;

use curling_text::Language;

use super::{Markup, body, escaped, heading};
use crate::{Package, package::TITLE};

/// What LuaTeX needs to set Chinese and Japanese. `@FONTS@` is a list, whose last that exists wins.
const CJK_SET_UP: &str = include_str!("../../files/cjk.tex");
const CHINESE_FONTS: &str = "FandolSong-Regular.otf,Noto Sans CJK SC,Noto Serif CJK SC";
const JAPANESE_FONTS: &str = "HaranoAjiMincho-Regular.otf,Noto Sans CJK JP,Noto Serif CJK JP";
/// The scripts of East Asia begin here.
const FIRST_CJK: char = '\u{2e80}';

struct Tex;

pub fn document(package: &Package) -> String {
    let body = body(package, &Tex, "");
    let fonts = if package.language == Language::Japanese { JAPANESE_FONTS } else { CHINESE_FONTS };
    // An English statement needs it too, if its author's name is Chinese.
    let has_cjk = body.contains(|character| character >= FIRST_CJK);
    let mut set_up = if has_cjk { CJK_SET_UP.replace("@FONTS@", fonts) } else { String::new() };
    // Kattis has no headings of its own for the sample in Chinese or Japanese.
    if package.language != Language::English {
        for side in ["input", "output"] {
            let words = heading(package, &format!("sample-{side}"));
            set_up += &format!("\\gdef\\sample{side}name{{{words}}}\n");
        }
    }
    format!("\\problemname{{{TITLE}}}\n{set_up}\n{}\n", body.trim_end())
}

impl Markup for Tex {
    fn text(&self, text: &str) -> String {
        escaped(text, |character| match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => Some(format!("\\{character}")),
            '\\' => Some("\\textbackslash{}".into()),
            '^' => Some("\\textasciicircum{}".into()),
            '~' => Some("\\textasciitilde{}".into()),
            '<' => Some("\\textless{}".into()),
            '>' => Some("\\textgreater{}".into()),
            '|' => Some("\\textbar{}".into()),
            // These would join with their neighbours into dashes and quotation marks.
            '-' | '`' | '\'' => Some(format!("\\mbox{{{character}}}")),
            _ => None,
        })
    }

    fn variable(&self, name: &str) -> String {
        format!("${name}$")
    }

    fn bounds(&self, name: &str, range: RangeInclusive<usize>) -> String {
        format!("${{{} \\le {name} \\le {}}}$", range.start(), range.end())
    }

    fn code(&self, text: &str) -> String {
        format!("\\texttt{{{text}}}")
    }

    fn heading(&self, words: &str) -> String {
        format!("\\section*{{{words}}}\n\n")
    }

    fn paragraph(&self, words: &str) -> String {
        format!("{words}\n\n")
    }

    fn list(&self, items: &[String]) -> String {
        format!("\\begin{{itemize}}\n  \\item {}\n\\end{{itemize}}\n\n", items.join("\n  \\item "))
    }

    /// It is no `figure`, whose caption would begin with an English word.
    fn figure(&self, caption: &str) -> String {
        let picture = "\\includegraphics[width=0.36\\textwidth]{route.png}";
        format!("\\begin{{center}}\n  {picture}\n\n  {caption}\n\\end{{center}}\n\n")
    }
}
