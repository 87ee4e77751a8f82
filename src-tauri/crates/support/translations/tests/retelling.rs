//! Choosing a language, and recognising what the daemon has worded.

use roost_i18n::{Catalogue, Language, t};
use roost_protocol::{Alert, Row};
use roost_translations::{Choice, Translator};
use serde_json::{Value, json};

const POLISH: &str = "
run-failed = { $name }: porażka
run-exit-status = Kod { $code }
run-with-command = { $body } Polecenie: { $command }
run-failed-body = { $cause }! { $printed }
run-output = Wyjście: { $output }
remote-source = { $source } na { $machine }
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

fn polish() -> Translator {
    let language = Language::of("pl").unwrap();
    Translator { language, catalogue: Catalogue::new(language, POLISH.to_owned()) }
}

fn retold(mut text: String) -> String {
    polish().retell_own(&mut text);
    text
}

fn row(title: &str, ask: &str, need: Value) -> Row {
    let row = json!({
        "id": "a", "section": "inbox", "type_key": "read", "title": title, "source": "cron", "ask": ask, "options": [], "question": false,
        "answerable": false, "count": 1, "unread": true, "created_at": 0, "active_at": 0, "working": false, "need": need,
    });
    serde_json::from_value(row).unwrap()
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
    let words = polish().catalogue;
    assert_eq!(t!("type-read-ask"; words), "Przeczytaj.");
    assert_eq!(t!("command-snooze"; words), "Snooze");
    assert_eq!(t!("toast-done", what = "it"; words), "Done: it");
}

#[test]
fn a_message_is_recognised_with_its_values_its_plural_and_the_messages_inside_it() {
    assert_eq!(
        [1, 3, 5].map(|count| retold(t!("import-open", count = count))),
        ["1 otwarty", "3 otwarte", "5 otwartych"]
    );
    let problem = t!("error-setting-zero", key = "007");
    assert_eq!(
        retold(t!("error-settings-line", path = "a.toml", line = 2, problem = problem)),
        "a.toml, wiersz 2: 007 to zero"
    );
    let printed = t!("run-output", output = "```\nExit status 9\n```");
    let body = t!("run-failed-body", cause = t!("run-exit-status", code = 3), printed = printed);
    let whole = retold(t!("run-with-command", body = body, command = "ls"));
    assert_eq!(whole, "Kod 3! Wyjście: ```\nExit status 9\n``` Polecenie: ls");
    for other in ["", "some open items", "No space left on device", "The handshake failed", "Nothing of Roost's.", "🦆"]
    {
        assert_eq!(retold(other.to_owned()), other);
    }
}

#[test]
fn only_what_roost_wrote_in_a_row_is_retold() {
    let job = json!({ "job": { "id": "b", "name": "backup", "status": "failed", "error": "" } });
    let chat = json!({ "chat": { "state": "your_move", "guessed": false, "outside": true } });
    for (mut row, expected) in [
        (row("backup failed", "Exit status 3", job.clone()), ["backup: porażka", "Kod 3"]),
        (row("backup failed", "Copying failed", job.clone()), ["backup: porażka", "Copying failed"]),
        (row("backup failed", "No space left on device", job.clone()), ["backup: porażka", "No space left on device"]),
        (row("backup failed", "Exit status 3", Value::Null), ["backup failed", "Exit status 3"]),
        (row("backup failed", "Why?", chat), ["backup failed", "Why?"]),
        (row("Report", &t!("type-read-ask"), Value::Null), ["Report", "Przeczytaj."]),
    ] {
        polish().retell_row(&mut row);
        assert_eq!([row.title, row.ask], expected);
    }

    let body = t!("alert-burst", ask = "Exit status 3", others = 2);
    let mut alert = Alert { title: "cron: backup failed".to_owned(), body, ids: Vec::new() };
    polish().retell_alert(&mut alert, &row("backup failed", "Exit status 3", job));
    assert_eq!([alert.title, alert.body], ["cron: backup: porażka", "Kod 3 (i 2 inne)"]);
}
