//! Each translation agrees with its English original.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use roost_i18n::Language;

/// Each message's variables, with their `$`, and the messages that it refers to.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn words() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("i18n")
}

fn note_names(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => drop(names.insert(format!("${}", id.name))),
            InlineExpression::MessageReference { id, .. } => drop(names.insert(id.name.to_owned())),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("Roost has no use for {other:?}"),
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| note_names(&variant.value, names));
        }
    }
}

fn messages(language: Language) -> Messages {
    let mut messages = Messages::new();
    for file in fs::read_dir(words().join(language.tag)).unwrap_or_else(|_| panic!("no folder for {}", language.tag)) {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let parsed = fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in parsed.body {
            let Entry::Message(message) = entry else { continue };
            let mut names = BTreeSet::new();
            note_names(&message.value.unwrap(), &mut names);
            assert!(
                messages.insert(message.id.name.to_owned(), names).is_none(),
                "{path:?}: {} twice",
                message.id.name
            );
        }
    }
    messages
}

#[test]
fn each_translated_message_parses_has_an_original_and_uses_only_its_variables() {
    let english = messages(Language::ENGLISH);
    let mut wrong = Vec::new();
    for language in Language::ALL {
        let translated = messages(language);
        for (id, names) in &translated {
            let Some(known) = english.get(id) else {
                wrong.push(format!("{}: {id} has no original", language.tag));
                continue;
            };
            let is_there =
                |name: &&String| known.contains(*name) && (name.starts_with('$') || translated.contains_key(*name));
            wrong.extend(
                names.iter().filter(|name| !is_there(name)).map(|name| format!("{}: {id} uses {name}", language.tag)),
            );
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn the_complete_languages_lack_no_message() {
    let english = messages(Language::ENGLISH);
    let mut lacking = Vec::new();
    for language in Language::ALL.into_iter().filter(|language| language.is_complete) {
        let translated = messages(language);
        lacking.extend(
            english.keys().filter(|id| !translated.contains_key(*id)).map(|id| format!("{}: {id}", language.tag)),
        );
    }
    assert_eq!(lacking, [""; 0]);
}

#[test]
fn every_folder_of_catalogues_is_a_language() {
    for folder in fs::read_dir(words()).unwrap().map(|entry| entry.unwrap().path()) {
        let is_language = Language::ALL.iter().any(|language| folder.ends_with(language.tag));
        assert_eq!(folder.join("window.ftl").exists(), is_language, "{folder:?}");
    }
}
