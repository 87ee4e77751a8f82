//! What the daemon tells the window.

use std::time::Duration;

use roost_engine::daemon_socket::DaemonKind;
use roost_protocol::Event;
use roost_store::{Database, Durability, memory};
use tokio::sync::broadcast::Receiver;

use super::*;

/// Waits for this news, and gives what came before it.
async fn until(events: &mut Receiver<Event>, wanted: News) -> Vec<News> {
    let mut earlier = Vec::new();
    loop {
        match tokio::time::timeout(Duration::from_secs(45), events.recv()).await {
            Ok(Ok(Event::Board(news))) if news == wanted => return earlier,
            Ok(Ok(Event::Board(news))) => earlier.push(news),
            Ok(Ok(_)) => {}
            _ => panic!("no {wanted:?} after {earlier:?}"),
        }
    }
}

fn data(ids: &[&str]) -> News {
    News::Data(ids.iter().map(|id| (*id).to_owned()).collect())
}

#[tokio::test]
async fn the_host_names_just_the_widgets_whose_file_or_source_has_changed() {
    let world = World::new("");
    let hermes = world.home.path().join("hermes");
    std::fs::create_dir_all(hermes.join("cron")).unwrap();
    let database = Database::open(&world.home).unwrap();
    database.write(Durability::Relaxed, |db| memory::set(db, "hermes.home", hermes.to_str().unwrap())).unwrap();
    for (id, path) in [("a", "a.json"), ("b", "new/b.json")] {
        world.add(json!({ "id": id, "bindings": { "value": { "source": "file", "path": path } } }));
    }
    let (_, running, mut events) = world.start_daemon(DaemonKind::Desktop).await;
    until(&mut events, data(&["a", "b"])).await;

    world.put("new/b.json", "1").unwrap();
    assert_eq!(until(&mut events, data(&["b"])).await, []);
    std::fs::write(world.home.path().join("board/data/a.json"), "2").unwrap();
    until(&mut events, data(&["a"])).await;
    world.board(SetState { widget: "a".into(), blob: json!("Typed") });
    until(&mut events, News::State(vec!["a".into()])).await;

    let added = world
        .add(json!({ "id": "jobs", "kind": "builtin:cron", "ephemeral": { "expiresAt": "2027-01-13T12:00:00.2Z" } }));
    until(&mut events, News::Version(added.version)).await;
    until(&mut events, data(&["jobs"])).await;
    std::fs::write(hermes.join("cron/jobs.json"), "[]").unwrap();
    until(&mut events, data(&["jobs"])).await;
    world.advance(200);
    until(&mut events, News::Version(added.version + 1)).await;
    running.stop().await;
}
