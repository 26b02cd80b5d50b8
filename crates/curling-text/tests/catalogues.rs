//! No catalogue lacks a message, or a gap in one.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use curling_text::{Language, Message};
use fluent_syntax::{ast::Entry, parser, serializer};

/// Each message's name, with the names of its gaps.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(language.code());
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let source = fs::read_to_string(&path).unwrap();
        let mut resource = parser::parse_runtime(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in std::mem::take(&mut resource.body) {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            resource.body = vec![entry];
            let text = serializer::serialize(&resource);
            let name = |rest: &str| {
                rest.chars()
                    .take_while(|c| c.is_ascii_alphanumeric() || "_-".contains(*c))
                    .collect()
            };
            let gaps = text.split("{ $").skip(1).map(name).collect();
            assert!(messages.insert(id.clone(), gaps).is_none(), "{id} stands twice");
        }
    }
    messages
}

#[test]
fn every_language_has_the_same_messages() {
    let english = catalogue(Language::English);
    assert!(!english.is_empty());
    for &language in Language::ALL {
        let translated = catalogue(language);
        let names = |messages: &BTreeMap<String, _>| BTreeSet::from_iter(messages.keys().cloned());
        let unmatched = &names(&english) ^ &names(&translated);
        assert!(unmatched.is_empty(), "{language:?} differs in {unmatched:?}");
    }
}

#[test]
fn every_message_can_be_worded_with_the_values_that_english_needs() {
    for (id, gaps) in catalogue(Language::English) {
        let gaps = gaps.into_iter().map(|gap| &*gap.leak());
        let message = gaps.fold(Message::new(id.clone()), |message, gap| message.with(gap, 2));
        for &language in Language::ALL {
            assert_ne!(message.text(language), id, "{language:?}");
        }
    }
}
