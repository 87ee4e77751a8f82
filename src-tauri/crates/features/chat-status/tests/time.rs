//! How a chat's status changes as time passes with no event.

use roost_chat_status::{Chat, Stage};
use roost_protocol::ChatState::*;
use roost_protocol::{Settings, Text};

const MINUTE: i64 = 60_000;
const START: i64 = 1_000 * MINUTE;

fn chat(stage: Stage) -> Chat {
    let mut chat = Chat::default();
    chat.enter(stage, Text::default(), START);
    chat
}

#[test]
fn each_stage_needs_the_person_after_its_own_delay_and_not_before() {
    let settings = Settings::default();
    for (stage, first, minutes, then, guessed) in [
        (Stage::Working, Working, 30, Stalled, true),
        (Stage::Promised, Working, 2, Stalled, true),
        (Stage::Background { asked: true }, Working, 30, YourMove, true),
        (Stage::Asked, YourMove, 2, YourMove, true),
        (Stage::Interrupted, YourMove, 2, YourMove, false),
        (Stage::Failed, Stalled, 2, Stalled, false),
    ] {
        let due = START + minutes * MINUTE;
        let (before, after) = (chat(stage).status(due - 1, &settings), chat(stage).status(due, &settings));
        assert_eq!((before.state, before.needs_person, before.changes_at), (first, false, Some(due)), "{stage:?}");
        assert_eq!((after.state, after.needs_person, after.guessed), (then, true, guessed), "{stage:?}");
    }
    for stage in [Stage::Replied, Stage::Background { asked: false }] {
        assert!(!chat(stage).status(START + 1_000 * MINUTE, &settings).needs_person);
    }
}

#[test]
fn an_idle_chat_is_hidden_after_a_week_unless_a_plan_waits_or_that_is_switched_off() {
    let (week, settings) = (START + 7 * 1_440 * MINUTE, Settings::default());
    let idle = chat(Stage::Asked).status(week, &settings);
    assert_eq!((idle.is_stale, idle.needs_person, idle.changes_at), (true, false, None));
    assert!(Chat { is_own: true, ..chat(Stage::Prompting) }.status(week, &settings).needs_person);
    let never = Settings { stale_days: 0.0, working_timeout_min: 0.0, ..settings };
    assert!(chat(Stage::Asked).status(week, &never).needs_person);
    assert_eq!(chat(Stage::Working).status(week, &never).state, Working);
}

#[test]
fn the_wait_is_counted_from_when_the_move_changed_hands() {
    let mut chat = chat(Stage::Working);
    chat.enter(Stage::Promised, Text::default(), START + 1);
    assert_eq!(chat.since, START);
    chat.enter(Stage::Prompting, Text::default(), START + 2);
    chat.enter(Stage::Asked, Text::default(), START + 3);
    assert_eq!((chat.since, chat.updated), (START + 2, START + 3));
}
