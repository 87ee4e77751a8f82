//! An engine on a scratch folder, with a clock that stands still until it is moved.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering::SeqCst};

use roost_daemon::{Daemon, Running};
use roost_engine::daemon_socket::DaemonKind;
use roost_engine::{Clock, Engine, HomeLock};
use roost_protocol::*;
use roost_store::Home;
use tokio::sync::broadcast::Receiver;

pub const MINUTE: Millis = 60_000;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;
/// 2027-01-13 12:00 UTC.
pub const START: Millis = 1_799_841_600_000;

pub struct World {
    pub engine: Engine,
    pub home: Home,
    pub clock: Clock,
    /// How often the clock has been read.
    pub glances: Arc<AtomicUsize>,
    time: Arc<AtomicI64>,
    _scratch: tempfile::TempDir,
}

impl World {
    pub fn new(config: &str) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let home = Home::at(scratch.path()).unwrap();
        std::fs::write(home.config(), config).unwrap();
        let (time, glances) = (Arc::new(AtomicI64::new(START)), Arc::new(AtomicUsize::new(0)));
        let (shown, counted) = (time.clone(), glances.clone());
        let clock: Clock = Arc::new(move || {
            counted.fetch_add(1, SeqCst);
            shown.load(SeqCst)
        });
        Self { engine: Engine::open(&home, clock.clone()).unwrap(), home, clock, glances, time, _scratch: scratch }
    }

    pub async fn start_daemon(&self, kind: DaemonKind) -> (Daemon, Running, Receiver<Event>) {
        let lock = HomeLock::wait_for(&self.home).unwrap();
        let started = Daemon::start(&self.home, lock, kind, self.clock.clone()).await.unwrap();
        roost_transports::socket::listen(&started.0).unwrap();
        started
    }

    pub fn now(&self) -> Millis {
        self.time.load(SeqCst)
    }

    pub fn advance(&self, time: Millis) {
        self.time.fetch_add(time, SeqCst);
    }

    pub fn try_call<C: roost_engine::Transaction>(&self, caller: &Caller, call: C) -> Result<C::Reply> {
        self.engine.call(caller, call)
    }

    #[track_caller]
    pub fn call<C: roost_engine::Transaction>(&self, caller: &Caller, call: C) -> C::Reply {
        self.try_call(caller, call).unwrap()
    }

    pub fn file(&self, title: &str, key: Option<&str>) -> ItemId {
        let item =
            FileItem { title: title.into(), body: "Text.".into(), key: key.map(Into::into), ..FileItem::default() };
        self.call(&Caller::SCRIPT, item).id
    }

    pub fn ask(&self, question: &str, expires: Option<&str>) -> ItemId {
        let item = FileItem {
            question: true,
            title: question.into(),
            expires: expires.map(Into::into),
            ..FileItem::default()
        };
        self.call(&Caller::SCRIPT, item).id
    }

    pub fn act(&self, caller: &Caller, id: &ItemId, action: Action) -> Row {
        self.call(caller, Act { items: vec![id.into()], action }).remove(0)
    }

    pub fn snooze(&self, caller: &Caller, id: &ItemId, when: &str) {
        self.act(caller, id, Action::Snooze { when: when.into(), note: None });
    }

    pub fn answer(&self, id: &ItemId, text: &str) -> Row {
        self.call(&Caller::WINDOW, Answer::typed(id, text))
    }

    pub fn collect(&self, id: &ItemId) -> Row {
        self.call(&Caller::SCRIPT, Collect { item: id.into() })
    }

    pub fn undo(&self) -> Undone {
        self.call(&Caller::WINDOW, Undo::default())
    }

    pub fn row(&self, id: &ItemId) -> Row {
        self.call(&Caller::SCRIPT, GetRows { ids: vec![id.clone()] }).remove(0)
    }

    pub fn outline(&self) -> Outline {
        self.call(&Caller::SCRIPT, GetOutline { with_done: true, seen_before: None })
    }
}
