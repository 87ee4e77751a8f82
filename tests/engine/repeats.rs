//! Occurrences that share a stored body.

use crate::support::World;
use roost_inbox::{Context, amending};
use roost_protocol::Caller;
use roost_protocol::Show;
use roost_store::{Database, Durability};

#[test]
fn rewording_the_latest_occurrence_leaves_the_earlier_ones_as_they_were_filed() {
    let world = World::new("");
    let [id, ..] = [(); 3].map(|()| world.file("Card", Some("card")));
    let (view, database) = (world.engine.settings(), Database::open(&world.home).unwrap());
    let reworded = database.write(Durability::Relaxed, |db| {
        amending::reword(
            Context { db, now: world.now(), settings: &view.settings },
            &id,
            &"".into(),
            &"Other words.".into(),
        )
    });
    reworded.unwrap();
    let body = |number| {
        world.call(&Caller::SCRIPT, Show { item: id.clone().into(), occurrence: Some(number) }).occurrence.body
    };
    assert_eq!([1, 2, 3].map(body), ["Text.", "Text.", "Other words."]);
}
