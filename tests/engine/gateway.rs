//! Several clients of one gateway.

use std::time::Duration;

use roost_chat_status::Stage;
use roost_daemon::Daemon;
use roost_engine::chats::rows;
use roost_engine::daemon_socket::DaemonKind;
use roost_gateway::Screen;
use roost_i18n::t;
use roost_inbox::approvals::{self, Approval};
use roost_inbox::conversing;
use roost_jobs::{Job, JobEvent};
use roost_protocol::board::{Edit, TabCreate, Verb};
use roost_protocol::window::{GetLocalization, ReadItem};
use roost_protocol::*;
use roost_store::Durability;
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
    french.call(Act { items: vec![second.into()], action: Action::Done }).await.unwrap();
    // The loop publishes a batch's pause ahead of its items, so the pause has to come in a later batch.
    let mut events = daemon.core.subscribe();
    world.file("Third", None);
    while !matches!(events.recv().await.unwrap(), Event::Changed(_)) {}
    french.call(Pause { paused: true }).await.unwrap();
    assert_eq!(topics(&german.received().await), german_topics);
    assert_eq!(topics(&french.received().await), french_topics);

    let mut said = vec![[world.row(&first).ask, world.try_call(&Caller::WINDOW, unknown()).unwrap_err().message]];
    for (seat, language) in [(&german, "de"), (&french, "fr")] {
        assert_eq!(seat.call(GetLocalization {}).await.unwrap().language, language);
        let reading = seat.call(ReadItem { id: first.clone(), occurrence: None, whole: true }).await.unwrap();
        assert_eq!(reading.html.trim(), "<p>Text.</p>");
        let translator = seat.screen.presenter.translator();
        assert_eq!(reading.detail.row.ask, t!("type-do-ask"; translator.catalogue));
        said.push([reading.detail.row.ask, seat.call(unknown()).await.unwrap_err().message]);
    }
    for (one, other) in [(0, 1), (0, 2), (1, 2)] {
        assert!(said[one][0] != said[other][0] && said[one][1] != said[other][1], "{said:?}");
    }
}

#[tokio::test]
async fn stored_rows_are_translated_from_their_messages_and_options_are_chosen_by_id() {
    let world = World::new("chat_grace_min = 0");
    let job = Job { name: "backup".into(), ..Job::default() };
    let failed = JobEvent::Failed { cause: t!("run-exit-status", code = 3), output: String::new() };
    roost_engine::runs::store(&world.engine, &Caller::SCRIPT, &job, &failed).unwrap();
    let (lookalike, chat) = (world.file("backup failed", None), world.file("Chat", None));
    let write = |cx: roost_inbox::Context| {
        conversing::stop_working(cx, &chat, cx.now, Some(&t!("turn-abandoned")))?;
        rows::enter_own(cx, &chat, Stage::Failed, &t!("turn-abandoned"))?;
        let options = Choice::yes_or_no(t!("custom-approve"), t!("custom-reject"));
        let item = FileItem { title: t!("custom-item-new", name = "clock"), options, ..FileItem::default() };
        let need = Need::Widget { name: "clock".into() };
        approvals::ask(cx, Approval { need, stamp: String::new(), item, expires_at: None })
    };
    let (view, now) = (world.engine.settings(), world.now());
    let in_transaction = |db: &_| write(roost_inbox::Context { db, now, settings: &view.settings });
    let approval = world.engine.database.write(Durability::Relaxed, in_transaction).unwrap();
    let job = world.outline().needs_you.into_iter().find(|id| ![&chat, &approval].contains(&id)).unwrap();

    let (daemon, _running, _) = world.start_daemon(DaemonKind::Desktop).await;
    let german = Seat::new(&daemon, "de", Vec::new()).await;
    let catalogue = &german.screen.presenter.translator().catalogue;
    let ids = vec![job.clone(), lookalike, chat, approval.clone()];
    let [failure, lookalike, chat, request] = &german.call(GetRows { ids }).await.unwrap()[..] else { panic!() };
    assert_eq!(failure.title, t!("run-failed", name = "backup"; catalogue));
    assert_eq!([world.row(&job).title, lookalike.title.clone()], ["backup failed"; 2]);
    assert_ne!(failure.title, lookalike.title);
    assert!(matches!(chat.need, Some(Need::Chat { state: ChatState::Stalled, .. })));
    let cause = t!("turn-abandoned"; catalogue);
    assert_eq!(chat.last_reply.clone().unwrap(), t!("chats-ask-failed", note = cause; catalogue));
    let reading = german.call(ReadItem { id: job, occurrence: None, whole: true }).await.unwrap();
    assert!(reading.html.contains(&t!("run-no-output"; catalogue)), "{}", reading.html);

    let yes = &request.options[0];
    assert_eq!(yes.label, t!("custom-approve"; catalogue));
    for wrong in [Answer::typed(&approval, "Approve"), Answer::chosen(&approval, yes.label.as_str())] {
        assert_eq!(german.call(wrong).await.unwrap_err().code, ErrorCode::Invalid);
    }
    let answered = german.call(Answer::chosen(&approval, &yes.id)).await.unwrap();
    assert_eq!((answered.answer.as_deref(), answered.answer_label()), (Some("Approve"), Some(yes.label.as_str())));
}
