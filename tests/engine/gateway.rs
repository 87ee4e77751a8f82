//! Several clients of one gateway.

use std::time::Duration;

use roost_daemon::Daemon;
use roost_engine::daemon_socket::DaemonKind;
use roost_gateway::Screen;
use roost_protocol::board::{Edit, TabCreate, Verb};
use roost_protocol::window::{GetWording, ReadItem};
use roost_protocol::*;
use tokio::sync::broadcast::Receiver;

use crate::support::World;

struct Seat {
    screen: Screen,
    events: Receiver<Event>,
}

impl Seat {
    async fn new(daemon: &Daemon, locale: &str, topics: Vec<Topic>) -> Self {
        let screen = Screen::new(Ok(daemon.clone()), Caller::WINDOW, Some(locale.to_owned()));
        let seat = Self { screen, events: daemon.core.subscribe() };
        seat.call(Subscribe { name: "all".into(), topics }).await.unwrap();
        seat
    }

    async fn call<C: Call>(&self, call: C) -> Result<C::Reply> {
        C::expect(self.screen.send(None, call.into()).await?)
    }

    /// What the client is sent, until the daemon has published the pause that the test ends with.
    async fn received(&mut self) -> Vec<Event> {
        let mut received = Vec::new();
        loop {
            let event = tokio::time::timeout(Duration::from_secs(60), self.events.recv()).await.unwrap().unwrap();
            if matches!(event, Event::Paused(_)) {
                return received;
            }
            received.extend(self.screen.present(&event).await);
        }
    }
}

fn topics(events: &[Event]) -> Vec<Topic> {
    let mut topics: Vec<_> = events.iter().filter_map(Event::topic).collect();
    topics.sort_by_key(|topic| format!("{topic:?}"));
    topics.dedup();
    topics
}

fn unknown() -> Show {
    Show { item: "nothing".into(), occurrence: None }
}

#[tokio::test]
async fn two_clients_each_get_what_they_follow_in_their_own_language() {
    let world = World::new("");
    let (first, second) = (world.file("First", None), world.file("Second", None));
    let (daemon, _running, _) = world.start_daemon(DaemonKind::Desktop).await;
    let german_topics = vec![Topic::Conversation(first.clone()), Topic::Items];
    let french_topics = vec![Topic::Board, Topic::Conversation(second.clone())];
    let mut german = Seat::new(&daemon, "de", german_topics.clone()).await;
    let mut french = Seat::new(&daemon, "fr", french_topics.clone()).await;

    for item in [&first, &second] {
        german.call(SetMode { item: item.clone(), mode: Mode::Ask }).await.unwrap();
    }
    let tab = Verb::TabCreate(TabCreate { title: "Sales".into(), ..TabCreate::default() });
    german.call(Edit::from(tab)).await.unwrap();
    french.call(Act { items: vec![second], action: Action::Done }).await.unwrap();
    // The loop publishes a batch's pause ahead of its items, so the pause has to come in a later batch.
    let mut events = daemon.core.subscribe();
    world.file("Third", None);
    while !matches!(events.recv().await.unwrap(), Event::Changed(_)) {}
    french.call(Pause { paused: true }).await.unwrap();
    assert_eq!(topics(&german.received().await), german_topics);
    assert_eq!(topics(&french.received().await), french_topics);

    let mut said = vec![[world.row(&first).ask, world.try_call(&Caller::WINDOW, unknown()).unwrap_err().message]];
    for (seat, language) in [(&german, "de"), (&french, "fr")] {
        assert_eq!(seat.call(GetWording {}).await.unwrap().language, language);
        let reading = seat.call(ReadItem { id: first.clone(), occurrence: None, whole: true }).await.unwrap();
        assert_eq!(reading.html.trim(), "<p>Text.</p>");
        let translator = seat.screen.presenter.translator();
        assert_eq!(reading.detail.row.ask, roost_i18n::t!("type-do-ask"; translator.catalogue));
        said.push([reading.detail.row.ask, seat.call(unknown()).await.unwrap_err().message]);
    }
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        assert!(said[one][0] != said[other][0] && said[one][1] != said[other][1], "{said:?}");
    }
}
