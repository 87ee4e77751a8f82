//! The rows of kanban cards, on a board that the real Hermes made.

use std::fs;

use roost_inbox::{conversing, settling, undo};
use roost_protocol::{Caller, HOLD, Response};
use roost_vendors::hermes::cards::links::{self, Link};
use roost_vendors::hermes::cards::{Board, answers};
use roost_vendors::hermes::{Change, Layout, Profile};

use crate::{MINUTE, START, World};

#[test]
fn a_board_is_read_as_a_backup_leaves_it_and_an_answer_waits_out_its_hold_for_real() {
    let mut world = World::new();
    let main = Profile::at(&world.home.path(".hermes"));
    let card = world.home.hermes_card("Idea", &["--triage"]);
    let db = world.home.hermes_database("kanban.db");
    db.execute_batch(
        "UPDATE tasks SET status = 'blocked';
         INSERT INTO task_events (task_id, kind, payload, created_at) SELECT id, 'gave_up', '{\"error\": \"Crashed\"}', 9 FROM tasks",
    )
    .unwrap();
    world.home.script("mkdir -p '.hermes/kanban/boards/a?b' && cp .hermes/kanban.db .hermes/kanban.db-wal .hermes/kanban/boards/a*/").text();
    drop(db);
    assert_eq!(world.look(), ["Idea", "Idea"]);
    assert!(world.rows().iter().all(|row| row.ask == "Crashed" && row.active_at == 9_000));
    assert_eq!(world.home.script("ls .hermes/kanban/boards/a*/").text(), "kanban.db\nkanban.db-wal");

    fs::remove_file(world.home.path(".hermes/kanban/boards/a?b/kanban.db-wal")).unwrap();
    world.home.write(".hermes/kanban/boards/a?b/kanban.db", "Not a database");
    world.look();
    assert_eq!(world.advance(MINUTE), ["Idea", "Idea", "Cannot read Hermes's board “a?b”"]);
    fs::remove_dir_all(world.home.path(".hermes/kanban/boards")).unwrap();
    assert_eq!(world.look(), ["Idea"]);

    let id = world.rows().remove(0).id;
    for is_undone in [true, false] {
        world.with(|cx| settling::answer(cx, &Caller::WINDOW, &(&id).into(), Response::Chosen("archive".into())));
        assert!(world.with(|cx| answers::next(cx, &main)).is_none());
        if is_undone {
            world.with(|cx| undo::undo(cx, roost_protocol::OWNER, None));
        }
        world.now += HOLD;
        world.with(settling::catch_up);
        assert_eq!(world.with(|cx| answers::next(cx, &main)).is_none(), is_undone);
    }

    // Reuse the row as an item that is linked to a kanban card.
    world.with(|cx| roost_inbox::conditions::reopen(cx, &id));
    let link = Link { item: id.clone(), board: Board::named(&main, None).unwrap(), card };
    world.with(|cx| links::add(cx, &link, false));
    let due = |world: &World, change: &str| {
        world.home.hermes_database("kanban.db").execute(&format!("UPDATE tasks SET {change}"), []).unwrap();
        world.with(|cx| links::next_due(cx, &links::finished(&links::waiting(cx.db, &main)?)))
    };
    assert_eq!(due(&world, "status = 'archived'"), None);
    assert_eq!(due(&world, &format!("completed_at = {}", START / 1_000)), Some(START + 15 * MINUTE));
    world.with(|cx| conversing::start_working(cx, &id));
    assert_eq!(due(&world, "status = 'done'"), None);
}

#[test]
fn reading_a_board_or_writing_a_log_is_no_cause_to_look() {
    let world = World::new();
    world.home.write(".hermes/cron/jobs.json", "[]");
    let layout = Layout::of(&Profile::at(&world.home.path(".hermes")));
    let meaning = |name: &str, change| layout.meaning(&world.home.path(".hermes").join(name), change);
    for (name, change) in [
        ("kanban.db-wal", Change::Attributes),
        ("kanban.db-wal", Change::Entry),
        ("kanban.db-shm", Change::Content),
        ("state.db-wal", Change::Content),
        ("cron", Change::Attributes),
        ("cron/.tick.lock", Change::Content),
    ] {
        assert_eq!(meaning(name, change), None, "{name}");
    }
    assert_eq!(meaning("cron/ticker_heartbeat", Change::Entry), Some(Default::default()));
    assert!(
        meaning("kanban", Change::Entry).unwrap().folders && meaning("kanban.db-wal", Change::Content).unwrap().boards
    );
}
