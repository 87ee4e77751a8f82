//! What a model writes to ask for a card, and the files that hold each chat's mode.

use std::fs;

use proptest::strategy::Strategy;
use roost_modes::cards::{Directive, ask, directive, message};
use roost_modes::{Markers, Plans};
use roost_protocol::{CardChoice, CardKind, Mode};
use serde_json::json;

use crate::mutation::{self, assert_plain, fuzz, text};

const PIECES: &[&str] = &[
    "::", "{", "}", "=", "\"", "“", "`", "```\n", "~~~", "\n", "    ", "../", "./", "/", "file=", "round=", ".md", "q",
    "options", "%",
];

fn plans() -> (tempfile::TempDir, Plans) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join(".roost/plans")).unwrap();
    fs::write(folder.path().join(".roost/plans/a.md"), "# A plan\n").unwrap();
    let plans = Plans::new(folder.path(), Plans::USUAL_PARENT);
    (folder, plans)
}

#[test]
fn a_directive_takes_only_the_last_line_and_names_only_a_plan() {
    let (_folder, plans) = plans();
    let samples = [
        "Done.\n\n::plan-approve{file=\".roost/plans/a.md\"}\n",
        "```sh\nls\n```\r\n`::plan-approve{ file = './.roost/plans/a.md' }`",
        "A few questions.\n::plan-questions{file=“.roost/plans/a.json”}",
        "Try it now.\n::debug-loop{round=\"12\"}",
    ];
    fuzz(3_000, text(&samples, PIECES), |reply| {
        let Some((found, rest)) = directive(reply) else { return false };
        assert!(!reply.strip_prefix(rest).unwrap().trim().contains('\n'));
        for remote in [false, true] {
            match found.card(&plans, remote) {
                Ok(CardKind::Plan { file, .. }) => {
                    let name = file.strip_prefix(".roost/plans/").unwrap();
                    assert!(!name.contains(['/', '\\']) && !name.starts_with('.'));
                }
                Ok(_) => {}
                Err(error) => assert_plain(&error.message, 400),
            }
        }
        true
    });
}

#[test]
fn any_file_of_questions_gives_a_card_that_can_be_answered() {
    let (folder, plans) = plans();
    let questions = json!([{ "q": "Which database?", "options": ["Postgres", "SQLite"] }, { "q": "By when?" }]);
    let samples = [json!({ "title": "Storage", "questions": questions })];
    fuzz(600, mutation::json(&samples, PIECES), |file| {
        fs::write(folder.path().join(".roost/plans/a.json"), file).unwrap();
        let card = Directive::Questions(".roost/plans/a.json".to_owned()).card(&plans, false).unwrap();
        let CardKind::Questions { questions, .. } = &card else { panic!("{card:?}") };
        assert!(questions.len() <= 5 && questions.iter().all(|question| question.options.len() <= 5));
        questions.iter().flat_map(|question| &question.options).for_each(|option| assert_plain(option, 400));
        assert_plain(&ask(&card).unwrap(), 800);
        assert_eq!(message(&card, &CardChoice::Answers(vec!["Yes".into(); questions.len()])).unwrap().mode, Mode::Plan);
        !questions.is_empty()
    });
}

#[test]
fn any_session_id_keeps_its_mode_in_one_file_of_the_modes_folder() {
    let samples = ["0198c0de-7f3a-7b21", "agent:main:telegram:dm:42", "ask\n", &"long".repeat(50)];
    fuzz(200, text(&samples, PIECES).prop_map(|id| if id.is_empty() { "x".into() } else { id }), |id| {
        // A folder for each, so that what a failure leaves behind does not mislead the search for a smaller input.
        let folder = tempfile::tempdir().unwrap();
        let (markers, chats) = (Markers::new(folder.path()), folder.path().join("modes/chats"));
        markers.set(id, Mode::Plan).unwrap();
        assert_eq!(markers.own_mode(id), Some(Mode::Plan));
        let [file] = &fs::read_dir(&chats).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>()[..] else {
            panic!("not one file")
        };
        // The same text as a marker's content.
        fs::write(file, id).unwrap();
        let read = markers.own_mode(id).unwrap();
        markers.unset(id).unwrap();
        assert_eq!(markers.own_mode(id), None);
        read == Mode::Ask
    });
}
