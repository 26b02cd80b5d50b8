//! Disguises the usual macros as C that a parser understands.
//!
//! A disguise is as long as what it hides, so a place in one text is the same place in the other:
//!
//! ```text
//! #define MAX 20          int     MAX=20;
//! rep(i, n) a[i] = 0;     if (i, n) a[i] = 0;
//! ```

use std::ops::Range;

pub fn disguise(text: &str) -> String {
    let mut masked = text.as_bytes().to_vec();
    let (mut start, mut loops) = (0, vec!["for"]);
    for line in text.split_inclusive('\n') {
        if let Some(definition) = Definition::read(line, start) {
            definition.disguise(text, &mut masked, &mut loops);
        }
        start += line.len();
    }
    String::from_utf8(masked).unwrap_or_else(|_| text.to_owned())
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

struct Definition {
    line: Range<usize>,
    name: Range<usize>,
    body: Range<usize>,
}

impl Definition {
    fn read(line: &str, start: usize) -> Option<Self> {
        let place = |rest: &str| start + line.len() - rest.len();
        let named = line.trim_start().strip_prefix("#define")?.trim_start();
        let after_name = named.trim_start_matches(is_word);
        let rest = match after_name.strip_prefix('(') {
            Some(parameters) => parameters.split_once(')')?.1,
            None => after_name,
        };
        let rest = rest.trim_start();
        let length = rest.split("//").next()?.split("/*").next()?.trim_end().len();
        let is_whole = length < rest.len() && !line.contains('\\');
        is_whole.then(|| Self {
            line: start..start + line.len(),
            name: place(named)..place(after_name),
            body: place(rest)..place(rest) + length,
        })
    }

    /// `loops` has the words that begin a loop so far, since one macro may be made of another.
    fn disguise<'a>(&self, text: &'a str, masked: &mut [u8], loops: &mut Vec<&'a str>) {
        let (name, body) = (&text[self.name.clone()], &text[self.body.clone()]);
        let is_value = body.starts_with(|c: char| c.is_ascii_digit() || "(-'".contains(c))
            || body.contains("&&")
            || body.contains("||");
        let first_word = body.split(|it| !is_word(it)).next().unwrap_or_default();
        if loops.contains(&first_word) && name.len() >= 2 {
            loops.push(name);
            for (at, _) in text.match_indices(name).filter(|&(at, _)| at >= self.line.end) {
                let is_use = !text[..at].ends_with(is_word)
                    && text[at + name.len()..].trim_start().starts_with('(');
                if is_use {
                    masked[at..at + name.len()].fill(b' ');
                    masked[at..at + 2].copy_from_slice(b"if");
                }
            }
        } else if is_value && !body.contains([';', '{']) && self.name.end < self.body.start {
            masked[self.line.start..self.name.start].fill(b' ');
            masked[self.line.start..][..3].copy_from_slice(b"int");
            masked[self.name.end..self.body.start].fill(b' ');
            masked[self.name.end] = b'=';
            masked[self.body.end..self.line.end].fill(b' ');
            masked[self.body.end] = b';';
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn values_become_declarations_and_loops_become_ifs() {
        let text =
            "#define N 20 // 边长\n#define ll long\n#define rep(i,n) for(;i<n;)\nrep(a,N) prep(a);";
        let masked = super::disguise(text);
        assert_eq!(masked.len(), text.len());
        assert!(masked.starts_with("int     N=20; "), "{masked}");
        assert!(masked.contains("#define ll long\n") && masked.ends_with("if (a,N) prep(a);"));
        let nested = "#define FOR(i,a,b) for(;;)\n#define REP(i,n) FOR(i,0,n)\nREP(i,h) f();";
        assert!(super::disguise(nested).ends_with("if (i,h) f();"));
    }
}
