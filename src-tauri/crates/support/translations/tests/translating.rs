//! Choosing a language, and translating a text from its phrase.

use roost_i18n::{Catalogue, Language, Text, t};
use roost_protocol::to_json;
use roost_translations::Choice;
use serde_json::json;

const POLISH: &str = "
run-failed = { $name }: porażka
run-exit-status = Kod { $code }
run-with-command = { $body } Polecenie: { $command }
run-failed-body = { $cause }! { $printed }
run-output = Wyjście: { $output }
type-read-ask = Przeczytaj.
alert-burst = { $ask } (i { $others } inne)
error-settings-line = { $path }, wiersz { $line }: { $problem }
error-setting-zero = { $key } to zero
toast-done = Gotowe: { $unknown }
import-open = { $count ->
        [one] { $count } otwarty
        [few] { $count } otwarte
       *[many] { $count } otwartych
    }
";

fn polish() -> Catalogue {
    Catalogue::new(Language::of("pl").unwrap(), POLISH.to_owned())
}

/// Translates a text after a round trip through JSON, as happens to a stored text.
fn translated(text: Text) -> String {
    polish().translate(&serde_json::from_str(&to_json(&text).unwrap()).unwrap())
}

#[test]
fn the_setting_wins_over_the_system_which_lends_its_region() {
    for (setting, system, language, formats) in [
        ("", &["de-CH"][..], "de", "de-CH"),
        ("", &["sv-SE", "fr-CA"], "fr", "sv-SE"),
        ("", &["sv-SE"], "en", "sv-SE"),
        ("", &["C", "de-DE"], "en", "en"),
        ("", &[], "en", "en"),
        ("", &["zh-Hant-HK"], "zh-TW", "zh-Hant-HK"),
        ("", &["zh-Hans-HK"], "zh-CN", "zh-Hans-HK"),
        ("", &["pt-PT"], "pt-BR", "pt-PT"),
        ("en", &["en-GB"], "en", "en-GB"),
        ("ja-JP", &["en-GB"], "ja", "ja-JP"),
        ("de-AT", &["de-CH"], "de", "de-AT"),
    ] {
        let choice = Choice::among(setting, &system.iter().map(|locale| locale.to_string()).collect::<Vec<_>>());
        assert_eq!((choice.language.tag, choice.formats.as_str()), (language, formats), "{setting} {system:?}");
    }
}

#[test]
fn a_missing_or_broken_message_is_english() {
    let words = polish();
    assert_eq!(t!("type-read-ask"; words), "Przeczytaj.");
    assert_eq!(t!("command-snooze"; words), "Snooze");
    assert_eq!(t!("toast-done", what = "it"; words), "Done: it");
}

#[test]
fn a_message_is_translated_with_its_values_its_plural_and_the_messages_inside_it() {
    assert_eq!(
        [1, 3, 5].map(|count| translated(t!("import-open", count = count))),
        ["1 otwarty", "3 otwarte", "5 otwartych"]
    );
    let problem = t!("error-setting-zero", key = "007");
    assert_eq!(
        translated(t!("error-settings-line", path = "a.toml", line = 2, problem = problem)),
        "a.toml, wiersz 2: 007 to zero"
    );
    let printed = t!("run-output", output = "```\nExit status 9\n```");
    let body = t!("run-failed-body", cause = t!("run-exit-status", code = 3), printed = printed);
    let whole = translated(t!("run-with-command", body = body, command = "ls"));
    assert_eq!(whole, "Kod 3! Wyjście: ```\nExit status 9\n``` Polecenie: ls");
    let burst = t!("alert-burst", ask = t!("run-exit-status", code = 3), others = 2);
    assert_eq!(translated(Text::bullets([burst, "Other".into()])), "- Kod 3 (i 2 inne)\n- Other");
}

#[test]
fn what_somebody_else_wrote_stays_even_where_it_reads_like_a_message() {
    for other in ["", "backup failed", "Exit status 3", "No space left on device", &t!("type-read-ask"), "🦆"] {
        assert_eq!(translated(other.into()), other);
    }
    assert_eq!(translated(t!("run-failed", name = "Exit status 3")), "Exit status 3: porażka");
}

#[test]
fn scripts_get_the_english_alone() {
    assert_eq!(json!({ "title": t!("run-failed", name = "backup") }), json!({ "title": "backup failed" }));
}

#[test]
fn a_stored_text_outlives_changes_to_its_message() {
    let stored =
        |phrase| translated(serde_json::from_value(json!({ "english": "Old words", "phrase": phrase })).unwrap());
    assert_eq!(stored(json!({ "id": "run-failed", "arguments": { "name": "backup" } })), "backup: porażka");
    assert_eq!(stored(json!({ "id": "run-failed", "arguments": { "job": "backup" } })), "Old words");
    assert_eq!(stored(json!({ "id": "run-removed" })), "Old words");
}

#[test]
fn cleaning_a_text_cleans_its_arguments() {
    let clean = |text: &str| text.replace('\u{202E}', "").trim().to_owned();
    let text = Text::join([t!("run-failed", name = "a\u{202E}b"), "Sorry.".into()], " ").map(clean);
    assert_eq!((text.to_string(), translated(text)), ("ab failed Sorry.".into(), "ab: porażka Sorry.".into()));
}

#[test]
fn a_phrase_cannot_be_far_longer_than_its_english() {
    let catalogue = Catalogue::new(Language::of("pl").unwrap(), "run-failed = { $name } { $name }".to_owned());
    let doubling = (0..50).fold(json!("x"), |name, _| json!({ "id": "run-failed", "arguments": { "name": name } }));
    for phrase in [doubling, json!("x".repeat(100_000))] {
        let text: Text = serde_json::from_value(json!({ "english": "Short", "phrase": phrase })).unwrap();
        assert_eq!(catalogue.translate(&text), "Short");
    }
}
