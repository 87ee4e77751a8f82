//! A mutation runs only once it is confirmed, and once at most.

use roost_connectors::{Ending, actions, grants};
use roost_inbox::listing;
use roost_protocol::{ActionStatus, Terms, ToolAction};
use serde_json::json;

use crate::*;

fn parked() -> (World, ToolAction) {
    let world = World::granted(terms(&["save"]));
    let action = world.write(|cx| actions::park(cx, AGENT, &call("save"))).unwrap();
    (world, action)
}

fn confirmed() -> (World, ToolAction) {
    let (world, action) = parked();
    world.decide(action.item.as_ref().unwrap(), "Confirm");
    (world, action)
}

fn begins(world: &World, action: &ToolAction) -> bool {
    world.write(|cx| actions::begin(cx, &action.id)).unwrap()
}

fn status(world: &World, action: &ToolAction) -> ActionStatus {
    world.write(|cx| actions::get(cx.db, &action.id)).unwrap().status
}

#[test]
fn it_begins_once_and_only_after_the_hold() {
    let (world, action) = parked();
    world.answer(action.item.as_ref().unwrap(), "Confirm");
    world.advance(4_999);
    assert!(!begins(&world, &action));
    world.advance(1);
    assert_eq!([(); 2].map(|()| begins(&world, &action)), [true, false]);
    world.write(|cx| actions::finish(cx, &action.id, Ending::Done(json!({})))).unwrap();
    assert!(!begins(&world, &action));
    let told = ["requested agent:night -", "confirmed agent:night user", "running agent:night -", "done agent:night -"];
    assert_eq!(world.audit()[2..], told.map(|entry| format!("demo:save {entry}")));
}

#[test]
fn one_that_was_running_at_a_crash_is_unknown_and_the_person_is_told() {
    let (world, action) = confirmed();
    assert!(begins(&world, &action));
    world.write(actions::settle_abandoned).unwrap();
    assert_eq!((status(&world, &action), begins(&world, &action)), (ActionStatus::Unknown, false));
    world.write(|cx| listing::show(cx, &"The outcome of demo:save is unknown".into(), None)).unwrap();
}

#[test]
fn denial_and_silence_are_told_apart_and_neither_runs() {
    let (world, action) = parked();
    world.decide(action.item.as_ref().unwrap(), "Deny");
    assert_eq!((status(&world, &action), begins(&world, &action)), (ActionStatus::Denied, false));
    let (world, action) = parked();
    world.advance(5 * 60_000);
    assert_eq!((status(&world, &action), begins(&world, &action)), (ActionStatus::Expired, false));
}

#[test]
fn the_gate_is_passed_again_before_it_begins() {
    // Delete the grant without cancelling its actions, as an import does.
    let (world, action) = confirmed();
    world.write(|cx| Ok(cx.db.execute("DELETE FROM board_grants", [])?)).unwrap();
    assert_eq!((begins(&world, &action), status(&world, &action)), (false, ActionStatus::Cancelled));
}

#[test]
fn one_that_was_confirmed_long_before_a_launch_does_not_run_then() {
    let (world, action) = confirmed();
    world.advance(6 * 60_000);
    assert!(!begins(&world, &action));
}

#[test]
fn a_parked_one_ends_with_its_grant() {
    let (world, action) = parked();
    world.write(|cx| grants::revoke(cx, "demo")).unwrap();
    assert_eq!(status(&world, &action), ActionStatus::Cancelled);
    assert_eq!(world.write(approvals::open).unwrap(), []);
}

#[test]
fn auto_run_asks_nobody_and_only_the_caller_learns_the_outcome() {
    let world = World::granted(Terms { auto_run: vec!["save".into()], ..terms(&["save"]) });
    let action = world.write(|cx| actions::park(cx, AGENT, &call("save"))).unwrap();
    assert_eq!((&action.item, begins(&world, &action)), (&None, true));
    let seen = [AGENT, "agent:day"]
        .map(|caller| world.write(|cx| actions::of_caller(cx.db, caller, &action.id)).unwrap().len());
    assert_eq!(seen, [1, 0]);
}

#[test]
fn the_item_shows_the_exact_arguments_with_nothing_hidden_in_them() {
    let world = World::granted(terms(&["save"]));
    let args = json!({ "path": "好 a\u{202E}txt.exe\u{200B}\u{E0041}", "text": "```\n# नमस्ते\u{1b}[2J" });
    let call = ToolCall { args: args.as_object().unwrap().clone(), ..call("save") };
    let body = world
        .write(|cx| listing::show(cx, &actions::park(cx, AGENT, &call)?.item.unwrap().into(), None))
        .unwrap()
        .occurrence
        .body;
    let shown = &body[body.find('{').unwrap()..=body.rfind('}').unwrap()];
    assert!(shown.contains(r"好 a\u202etxt.exe\u200b\udb40\udc41") && shown.contains("नमस्ते"), "{shown}");
    assert_eq!(serde_json::from_str::<serde_json::Value>(shown).unwrap(), args);
}
