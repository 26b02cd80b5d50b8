//! The `legacy` problem package format of Kattis, with the files that DOMjudge and Hydro add to it.

use uuid::Uuid;

use crate::{
    Files, Package,
    package::{MEGABYTES, SECONDS, SOURCE, TITLE},
    programs, seal,
    statement::{FIGURE, html, is_unprintable, markdown, tex},
};

pub const METADATA: &str = "problem.yaml";

impl Package {
    /// The package for Kattis, DOMjudge and Hydro.
    pub fn kattis(&self) -> Files {
        let statement = format!("problem_statement/problem.{}", self.language.code());
        let mut texts = vec![
            (METADATA.to_owned(), self.metadata()),
            // Kattis works out its own time limit, and the others each read one of these.
            (".timelimit".to_owned(), format!("{SECONDS}\n")),
            ("domjudge-problem.ini".to_owned(), format!("timelimit = {SECONDS}\n")),
            // The one statement: for Kattis, for Hydro and for DOMjudge.
            (format!("{statement}.tex"), tex::document(self)),
            (format!("{statement}.md"), markdown::document(self)),
            ("problem.html".to_owned(), html::document(self)),
            ("input_validators/validate.cpp".to_owned(), programs::validator(self.problem)),
        ];
        texts.extend(programs::submissions(self));
        for (number, (name, test)) in self.numbered_tests().enumerate() {
            let group = if number == 0 { "sample" } else { "secret" };
            let (input, output) = self.input_and_output(&test.boards);
            texts.extend([
                (format!("data/{group}/{name}.in"), input),
                (format!("data/{group}/{name}.ans"), output),
                (format!("data/{group}/{name}.desc"), format!("{}\n", test.description)),
            ]);
        }
        let mut files = Files::from_iter(texts.into_iter().map(|(path, text)| (path, text.into())));
        files.insert("problem_statement/route.png".to_owned(), FIGURE.to_vec());

        seal::put_on(&mut files);
        files
    }

    fn metadata(&self) -> String {
        let (seed, variant, credits) = (self.seed, self.variant_options(), &self.credits);
        // The same options give the same bytes, and other tests or authors another problem.
        let identity = format!("curling {seed}{variant} {}", credits.author);
        let uuid = Uuid::new_v5(&Uuid::NAMESPACE_OID, identity.as_bytes()).to_string();
        let fields = [
            ("problem_format_version", Some("legacy")),
            ("name", Some(TITLE)),
            ("uuid", Some(&uuid)),
            ("author", Some(&credits.author)),
            ("source", Some(SOURCE)),
            ("license", Some(credits.licence.name())),
            ("rights_owner", credits.owner.as_deref()),
        ];
        let line = |(key, value): (_, Option<_>)| Some(format!("{key}: {}\n", quoted(value?)));
        let lines = String::from_iter(fields.into_iter().filter_map(line));
        format!(
            "# Written by `curling package --seed {seed}{variant}`.\n\
             {lines}limits:\n  memory: {MEGABYTES}\n"
        )
    }
}

/// A double-quoted YAML scalar.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if is_unprintable(character) => format!("\\u{:04x}", u32::from(character)),
        _ => character.into(),
    });
    format!("\"{}\"", String::from_iter(escaped))
}
