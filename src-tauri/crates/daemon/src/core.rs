//! What every service works with: the engine, the stream of events, and tasks that end with the daemon.

use std::ffi::OsString;
use std::pin::Pin;
use std::sync::{Arc, Mutex};

use roost_engine::Engine;
use roost_engine::daemon_socket::DaemonKind;
use roost_inbox::Context;
use roost_protocol::{Changed, Error, Event, Result, Text};
use roost_store::{Durability, Home, lock};
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio::task::JoinSet;

use crate::desk::Desk;

/// Everything that can wake the loop, besides its timers.
pub(crate) enum Trigger {
    /// This process wrote, or another said that it did.
    Written,
    /// The database's log changed. This catches a writer that was killed or is in a sandbox.
    LogTouched,
    SettingsTouched,
}

/// Why the daemon must stop.
pub enum Stop {
    /// The desktop app wants the data folder. The receiver resolves when the app has taken it or has given up.
    HandOver(oneshot::Receiver<()>),
    Failed(Error),
}

#[derive(Clone)]
pub struct Core {
    /// The engine's methods block, so async code uses [`Self::with_engine`].
    pub engine: Arc<Engine>,
    pub kind: DaemonKind,
    shared: Arc<Shared>,
}

struct Shared {
    events: broadcast::Sender<Event>,
    triggers: mpsc::UnboundedSender<Trigger>,
    stops: mpsc::UnboundedSender<Stop>,
    tasks: Mutex<JoinSet<()>>,
    desk: Desk,
}

impl Core {
    pub(crate) fn new(
        engine: Engine,
        kind: DaemonKind,
        triggers: mpsc::UnboundedSender<Trigger>,
        stops: mpsc::UnboundedSender<Stop>,
    ) -> Self {
        let events = broadcast::Sender::new(256);
        let shared = Shared { events, triggers, stops, tasks: Mutex::default(), desk: Desk::new() };
        Self { engine: Arc::new(engine), kind, shared: Arc::new(shared) }
    }

    pub fn home(&self) -> &Home {
        &self.engine.home
    }

    pub fn desk(&self) -> &Desk {
        &self.shared.desk
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Event> {
        self.shared.events.subscribe()
    }

    pub fn publish(&self, event: Event) {
        // Sending fails only if there are no subscribers.
        let _ = self.shared.events.send(event);
    }

    /// Wakes the main loop to check the database.
    pub fn nudge(&self) {
        self.trigger(Trigger::Written);
    }

    pub(crate) fn trigger(&self, cause: Trigger) {
        let _ = self.shared.triggers.send(cause);
    }

    /// Tells whoever started the daemon that it must stop.
    pub fn ask_to_stop(&self, why: Stop) {
        let _ = self.shared.stops.send(why);
    }

    /// Runs a task that ends when the daemon does, if not before.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        let mut tasks = lock(&self.shared.tasks);
        while tasks.try_join_next().is_some() {}
        // The box lets all tasks share one copy of tokio's task code.
        tasks.spawn(Box::pin(task) as Pin<Box<dyn Future<Output = ()> + Send>>);
    }

    pub(crate) async fn end_tasks(&self) {
        let mut tasks = std::mem::take(&mut *lock(&self.shared.tasks));
        tasks.shutdown().await;
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(Context) -> roost_store::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.with_engine(|engine| engine.read(work)).await
    }

    pub async fn write<T: Send + 'static>(
        &self,
        durability: Durability,
        work: impl FnOnce(Context) -> roost_store::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.with_engine(move |engine| engine.write(durability, work)).await
    }

    pub async fn with_engine<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.engine.offload(work).await
    }

    /// Returns the PATH for Roost's child processes, and the error if the login shell's variables could not be read.
    pub(crate) async fn search_path(&self, afresh: bool) -> (OsString, Option<Text>) {
        let found = self.with_engine(move |engine| {
            let problem = roost_process::login::load(afresh);
            Ok((roost_process::search_path(&engine.settings().settings.agent_path), problem))
        });
        found.await.unwrap_or_default()
    }
}

/// The next event. A subscriber that fell behind is told that everything may have changed.
pub async fn next_event(subscription: &mut broadcast::Receiver<Event>) -> Option<Event> {
    match subscription.recv().await {
        Ok(event) => Some(event),
        Err(broadcast::error::RecvError::Lagged(_)) => Some(Event::Changed(Changed::EVERYTHING)),
        Err(broadcast::error::RecvError::Closed) => None,
    }
}
