//! The rules that depend on time, with a clock that the test moves.

use crate::support::{DAY, HOUR, MINUTE, World};
use roost_protocol::*;

fn outcome(row: &Row) -> Option<Outcome> {
    row.closed.as_ref().map(|closing| closing.outcome)
}

#[test]
fn rule_2_the_windows_answer_reaches_the_asker_only_after_the_hold() {
    let world = World::new("");
    let id = world.ask("Deploy?", None);
    world.answer(&id, "Yes");
    world.advance(HOLD - 1);
    assert_eq!(world.collect(&id).collected_at, None);
    assert_eq!(world.try_call(&Caller::SCRIPT, Answer::typed(&id, "No")).unwrap_err().code, ErrorCode::Conflict);
    world.advance(1);
    let row = world.collect(&id);
    assert_eq!((row.answer.as_deref(), row.collected_at), (Some("Yes"), Some(world.now())));
    assert!(matches!(world.undo(), Undone::TooLate(_)));
}

#[test]
fn rule_2_one_undo_takes_back_a_changed_answer() {
    let world = World::new("");
    let id = world.ask("Deploy?", None);
    world.answer(&id, "Yes");
    world.answer(&id, "No");
    world.undo();
    world.advance(HOUR);
    let row = world.row(&id);
    assert_eq!((row.section, row.answer), (Section::NeedsYou, None));
}

#[test]
fn rule_2_an_answer_is_not_held_past_the_expiry_and_is_not_lost_to_it() {
    let world = World::new("");
    let id = world.ask("Deploy?", Some("2s"));
    assert_eq!(world.answer(&id, "Yes").held_until, Some(world.now() + 2_000));
    world.advance(DAY);
    assert_eq!(outcome(&world.row(&id)), Some(Outcome::Answered));
}

#[test]
fn a_dismissal_that_is_undone_never_reaches_the_asker() {
    let world = World::new("");
    let id = world.ask("Deploy?", None);
    world.act(&Caller::WINDOW, &id, Action::Done);
    assert_eq!(world.collect(&id).collected_at, None);
    world.undo();
    world.advance(HOLD);
    assert_eq!(world.collect(&id).section, Section::NeedsYou);
}

#[test]
fn undo_leaves_alone_what_something_else_has_changed() {
    let world = World::new("");
    let (first, second) = (world.file("First", None), world.file("Second", None));
    world.act(&Caller::WINDOW, &first, Action::Done);
    world.snooze(&Caller::WINDOW, &second, "1h");
    world.act(&Caller::SCRIPT, &second, Action::Done);
    assert!(matches!(world.undo(), Undone::TooLate(row) if row.id == second));
    assert!(matches!(world.undo(), Undone::Restored(rows) if rows[0].id == first));
    assert_eq!(world.undo(), Undone::Nothing);
    assert_eq!(world.outline().done, [second]);
}

#[test]
fn rule_9_closing_ends_a_snooze() {
    let world = World::new("");
    let (id, question) = (world.file("Report", None), world.ask("Deploy?", Some("10m")));
    world.snooze(&Caller::SCRIPT, &id, "1h");
    world.snooze(&Caller::SCRIPT, &question, "1h");
    world.act(&Caller::SCRIPT, &id, Action::Done);
    world.advance(2 * HOUR);
    assert_eq!(world.outline().done, [question.clone(), id.clone()]);
    assert_eq!(outcome(&world.row(&question)), Some(Outcome::Expired));
    let reopened = world.act(&Caller::SCRIPT, &id, Action::Reopen);
    assert_eq!((reopened.section, reopened.wake_at), (Section::Inbox, None));
}

#[test]
fn rule_9_waking_restarts_a_timer_but_does_not_move_a_deadline() {
    let world = World::new("");
    let (timed, dated) = (world.ask("Timed?", Some("1h")), world.ask("Dated?", Some("2027-01-13T13:00Z")));
    let deadline = world.row(&dated).expires_at;
    world.snooze(&Caller::SCRIPT, &timed, "59m");
    world.snooze(&Caller::SCRIPT, &dated, "59m");
    world.advance(59 * MINUTE);
    assert_eq!([world.row(&timed).expires_at, world.row(&dated).expires_at], [Some(world.now() + HOUR), deadline]);

    world.advance(DAY);
    assert_eq!(world.act(&Caller::SCRIPT, &timed, Action::Reopen).expires_at, Some(world.now() + HOUR));
    let reopened = world.act(&Caller::SCRIPT, &dated, Action::Reopen);
    assert_eq!((reopened.section, reopened.expires_at), (Section::NeedsYou, None));
}

#[test]
fn done_lists_by_closing_time_for_done_days_and_search_goes_further() {
    let world = World::new("done_days = 2");
    let (old, new) = (world.file("Old", None), world.file("New", None));
    world.advance(30 * DAY);
    world.act(&Caller::SCRIPT, &new, Action::Done);
    world.advance(DAY);
    world.act(&Caller::SCRIPT, &old, Action::Done);
    assert_eq!(world.outline().done, [old.clone(), new.clone()]);
    world.advance(DAY + 1);
    assert_eq!(world.outline().done, [old]);
    assert_eq!(world.call(&Caller::SCRIPT, Search { words: "new".into(), limit: 9 }).ids, [new]);
}

#[test]
fn a_repeat_leaves_a_snooze_alone_and_a_woken_item_is_unread_on_top() {
    let world = World::new("");
    let id = world.file("Backup", Some("k"));
    world.call(&Caller::WINDOW, MarkSeen { id: id.clone() });
    world.snooze(&Caller::SCRIPT, &id, "1h");
    assert_eq!(world.file("Backup", Some("k")), id);
    assert_eq!(world.outline().snoozed, std::slice::from_ref(&id));
    world.advance(MINUTE);
    let newer = world.file("Newer", None);
    world.advance(HOUR);
    assert_eq!(world.outline().inbox, [id.clone(), newer]);
    assert!(world.row(&id).unread);
}

#[test]
fn unread_items_come_first_as_of_the_moment_given() {
    let world = World::new("");
    let (older, newer) = (world.file("Older", None), world.file("Newer", None));
    let opened_at = world.now();
    world.advance(MINUTE);
    world.call(&Caller::WINDOW, MarkSeen { id: newer.clone() });
    let while_reading = world.call(&Caller::WINDOW, GetOutline { with_done: false, seen_before: Some(opened_at) });
    assert_eq!(while_reading.inbox, [newer.clone(), older.clone()]);
    assert_eq!(world.outline().inbox, [older, newer]);
}

#[test]
fn only_the_operator_undoes_hurries_or_edits_settings() {
    let world = World::new("");
    let id = world.ask("Deploy?", None);
    let edit = EditSettings { path: vec!["notify_command".into()], value: Some(SettingValue::Text("true".into())) };
    let refusals = [
        world.try_call(&Caller::SCRIPT, Undo::default()).unwrap_err(),
        world.try_call(&Caller::SCRIPT, SendNow { id }).unwrap_err(),
        world.try_call(&Caller::SCRIPT, edit).unwrap_err(),
    ];
    assert_eq!(refusals.map(|error| error.code), [ErrorCode::Forbidden; 3]);
}

#[test]
fn rule_9_whatever_happens_an_item_is_in_one_section_and_an_answer_is_final() {
    let world = World::new("done_days = 36500");
    let mut random = fastrand::Rng::with_seed(6);
    let mut ids = Vec::new();
    let mut answers = std::collections::HashMap::new();
    for step in 0..600 {
        if step % 40 == 0 {
            ids.extend([world.ask("Q?", Some("20s")), world.file("R", None)]);
        }
        let item = ids[ids.len() - random.usize(1..=2)].clone();
        let caller = &if random.bool() { Caller::WINDOW } else { Caller::SCRIPT };
        let act = |action| world.try_call(caller, Act { items: vec![item.clone().into()], action }).map(drop);
        let result = match random.u8(..12) {
            0 | 1 => act(Action::Done),
            2..=4 => act(Action::Reopen),
            5 => act(Action::Wake),
            6 => act(Action::Withdraw),
            7 | 8 => act(Action::Snooze { when: "8s".into(), note: None }),
            9 => world.try_call(caller, Answer::typed(item, step.to_string())).map(drop),
            _ => world.try_call(caller, Undo::default()).map(drop),
        };
        assert!(!result.as_ref().is_err_and(|error| error.code == ErrorCode::Broken), "{result:?}");
        world.advance(random.i64(0..4_000));

        let outline = world.outline();
        for row in world.call(&Caller::SCRIPT, GetRows { ids: ids.clone() }) {
            let listed_in: Vec<_> =
                Section::ALL.into_iter().filter(|section| outline.section(*section).contains(&row.id)).collect();
            assert_eq!(listed_in, [row.section]);
            if outcome(&row) == Some(Outcome::Answered) || answers.contains_key(&row.id) {
                assert_eq!(
                    *answers.entry(row.id).or_insert((row.answer.clone(), Section::Done)),
                    (row.answer, row.section)
                );
            }
        }
    }
    assert!(answers.len() >= 5, "{answers:?}");
}
