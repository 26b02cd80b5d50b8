//! Calls that only serve a Windows console, such as `system("pause")`.
//!
//! On Windows they print or wait for a key, and elsewhere they fail quietly. They are left out
//! of every build, so that the verdict is the same on every system.

use curling_text::Message;

use super::{
    Language, Remark,
    text::{self, Splice},
};

const COMMANDS: [&str; 6] = ["pause", "cls", "color", "title", "chcp", "mode"];

/// Each such call, with the edit that puts a plain 0 in its place.
pub fn calls(source: &str, language: Language) -> Vec<(Remark, Splice)> {
    if !language.is_c_family() && language != Language::Python {
        return Vec::new();
    }
    let code = text::code(source, language);
    let examine = |(place, word): (std::ops::Range<usize>, &str)| {
        let end = ["system", "getch", "_getch", "getche", "_getche"]
            .contains(&word)
            .then(|| text::end_of_brackets(&code, place.end, ['(', ')']))??;
        let before = &code[..place.start];
        let prefixes = ["std::", "::", "os.", ""];
        let before = prefixes.iter().find_map(|prefix| before.strip_suffix(prefix))?;
        let serves_console = if word == "system" {
            let (_, command) = text::words(&source[place.end..end]).next()?;
            code[place.end..end].contains(['"', '\''])
                && COMMANDS.contains(&command.to_ascii_lowercase().as_str())
        } else {
            // A fast reader of the author's own often has this name, but its result is used.
            source.contains("conio.h")
                && before.trim_end().ends_with([';', '{', '}'])
                && code[end..].trim_start().starts_with(';')
        };
        (serves_console && !before.ends_with('.')).then(|| {
            let message = Message::new("build-console").with("call", &source[before.len()..end]);
            let line = text::line_at(source, place.start);
            (Remark { line, kind: "pause", text: message }, (before.len()..end, "0".to_owned()))
        })
    };
    text::words(&code).filter_map(examine).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_calls_for_the_console_are_left_out() {
        for (language, source, left) in [
            (Language::Cpp, r#"std::system( "PAUSE>nul" ); system("ls");"#, r#"0; system("ls");"#),
            (Language::Cpp, r#"// system("pause");"#, r#"// system("pause");"#),
            (Language::C, "#include <conio.h>\n{ getch(); }", "#include <conio.h>\n{ 0; }"),
            (Language::C, "{ getch(); }", "{ getch(); }"),
            (Language::Python, "os.system('pause')", "0"),
        ] {
            let edits = calls(source, language).into_iter().map(|(_, edit)| edit);
            assert_eq!(text::spliced_keeping_lines(source, edits), left);
        }
    }
}
