//! The statement as TeX for Kattis, which adds the sample itself.

use curling_text::Language;

use super::{Markup, Statement, heading};
use crate::{Package, package::TITLE};

/// What LuaTeX needs to set Chinese and Japanese. `@FONTS@` is a list, whose last that exists wins.
const CJK_SET_UP: &str = include_str!("../../files/cjk.tex");
const CHINESE_FONTS: &str = "FandolSong-Regular.otf,Noto Sans CJK SC,Noto Serif CJK SC";
const JAPANESE_FONTS: &str = "HaranoAjiMincho-Regular.otf,Noto Sans CJK JP,Noto Serif CJK JP";
/// The scripts of East Asia begin here.
const FIRST_CJK: char = '\u{2e80}';

const TEX: Markup = Markup {
    escape,
    variable: ["$", "$"],
    bounds: |least, name, most| format!("${{{least} \\le {name} \\le {most}}}$"),
    code: ["\\texttt{", "}"],
    heading: ["\\section*{", "}\n\n"],
    paragraph: ["", "\n\n"],
    list: ["\\begin{itemize}\n", "\\end{itemize}\n\n"],
    item: ["  \\item ", "\n"],
    // It is no `figure`, whose caption would begin with an English word.
    figure: [
        "\\begin{center}\n  \\includegraphics[width=0.36\\textwidth]{route.png}\n\n  ",
        "\n\\end{center}\n\n",
    ],
};

pub fn document(package: &Package) -> String {
    let body = Statement::new(package, &TEX).whole(package, &TEX, "");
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

fn escape(character: char) -> Option<String> {
    match character {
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
    }
}
