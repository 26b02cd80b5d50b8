//! The catalogues: a folder a language, and in it a file a topic.
//!
//! A file is parsed when its first message is shown, so a run that says nothing pays nothing.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::Language;

type Bundle = FluentBundle<FluentResource>;

/// A topic's name, and its file in each of [`Language::ALL`].
type Topic = (&'static str, [&'static str; Language::ALL.len()]);

macro_rules! topics {
    ($($topic:literal),* $(,)?) => {
        &[$(($topic, [
            include_str!(concat!("../locales/en/", $topic, ".ftl")),
            include_str!(concat!("../locales/zh/", $topic, ".ftl")),
            include_str!(concat!("../locales/ja/", $topic, ".ftl")),
        ])),*]
    };
}

#[cfg(not(target_family = "wasm"))]
const TOPICS: &[Topic] = topics![
    "board",
    "build",
    "check",
    "class",
    "command",
    "diagnosis",
    "evidence",
    "help",
    "judge",
    "page",
    "puzzle",
    "reader",
    "repair",
    "rule",
    "run",
    "show",
    "solve",
    "statement",
    "trace",
    "validate",
];

/// The page must stay small. It has no terminal, compilers or processes to speak of, and its
/// script words the topic `page` itself.
#[cfg(target_family = "wasm")]
const TOPICS: &[Topic] = topics!["board", "check", "diagnosis", "puzzle", "reader"];

/// `None` if there is no such message, or a gap in it has no value.
pub fn format(language: Language, id: &str, arguments: &FluentArgs) -> Option<String> {
    let bundle = bundle(language, id.split('-').next()?)?;
    let mut errors = Vec::new();
    let text =
        bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

fn bundle(language: Language, topic: &str) -> Option<&'static Bundle> {
    static BUNDLES: [[OnceLock<Option<Bundle>>; Language::ALL.len()]; TOPICS.len()] =
        [const { [const { OnceLock::new() }; Language::ALL.len()] }; TOPICS.len()];

    let topic = TOPICS.iter().position(|(name, _)| *name == topic)?;
    let file = TOPICS[topic].1[language as usize];
    BUNDLES[topic][language as usize].get_or_init(|| parse(language, file)).as_ref()
}

fn parse(language: Language, file: &str) -> Option<Bundle> {
    let mut bundle = Bundle::new_concurrent(vec![language.code().parse().ok()?]);
    // The marks that protect right-to-left text show as boxes in a Windows console.
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(file.to_owned()).ok()?).ok()?;
    Some(bundle)
}
