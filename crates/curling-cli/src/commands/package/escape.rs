//! Keeping a user's text as text.

/// A double-quoted YAML scalar.
pub fn yaml(text: &str) -> String {
    let escaped = each(text, |character| match character {
        '"' | '\\' => Some(format!("\\{character}")),
        _ if is_unprintable(character) => Some(format!("\\u{:04x}", u32::from(character))),
        _ => None,
    });
    format!("\"{escaped}\"")
}

pub fn tex(text: &str) -> String {
    each(text, |character| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => Some(format!("\\{character}")),
        '\\' => Some("\\textbackslash{}".into()),
        '^' => Some("\\textasciicircum{}".into()),
        '~' => Some("\\textasciitilde{}".into()),
        '<' => Some("\\textless{}".into()),
        '>' => Some("\\textgreater{}".into()),
        '|' => Some("\\textbar{}".into()),
        // These would join with their neighbours into dashes and quotation marks.
        '-' | '`' | '\'' => Some(format!("\\mbox{{{character}}}")),
        _ => is_unprintable(character).then(|| " ".into()),
    })
}

pub fn html(text: &str) -> String {
    each(text, |character| match character {
        '&' => Some("&amp;".into()),
        '<' => Some("&lt;".into()),
        '>' => Some("&gt;".into()),
        '"' => Some("&quot;".into()),
        _ => is_unprintable(character).then(|| " ".into()),
    })
}

fn each(text: &str, replacement: impl Fn(char) -> Option<String>) -> String {
    text.chars()
        .map(|character| replacement(character).unwrap_or_else(|| character.into()))
        .collect()
}

fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
