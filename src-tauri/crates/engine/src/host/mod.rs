//! The one process that holds the data folder: the desktop app, or `roost serve`.

mod alerts;
mod backups;
mod board;
mod connectors;
mod conversations;
mod dead_drop;
mod hermes;
mod home_lock;
mod outside;
mod relay;
mod remotes;
mod run;
mod server;
mod widgets;

use std::sync::{Arc, Mutex};

pub use home_lock::{Claim, HomeLock};
use roost_inbox::{Context, undo};
use roost_protocol::board::{BoardReply, BoardRequest, ToBoard};
use roost_protocol::{Call, Error, Event, McpStatus, Reply, Request, Result, WebhookStatus};
use roost_store::lock;
use roost_store::{Durability, Home};
use tokio::sync::{broadcast, mpsc, oneshot};
use tokio::task::JoinSet;

use self::run::Wake;
use crate::threads::blocking;
use crate::{Clock, Engine, Role};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Window,
    /// Alerts wait in the database for the next host that has a window.
    Headless,
}

/// A handle to the running host.
#[derive(Clone)]
pub struct Host {
    engine: Arc<Engine>,
    events: broadcast::Sender<Event>,
    live: Arc<Live>,
}

/// What exists only while the host runs.
#[derive(Default)]
struct Live {
    agents: conversations::Pool,
    tasks: conversations::Tasks,
    connectors: connectors::Connectors,
    remotes: remotes::Remotes,
    office: dead_drop::Office,
    publishing: tokio::sync::Mutex<()>,
    shutting_down: tokio::sync::Mutex<()>,
    mcp: Mutex<McpStatus>,
    webhook: Mutex<WebhookStatus>,
    spawned: Mutex<JoinSet<()>>,
}

/// Holds the data folder for the host.
pub struct Running {
    host: Host,
    stops: mpsc::UnboundedReceiver<Stop>,
    _lock: HomeLock,
}

/// Why a host must stop.
pub enum Stop {
    /// The desktop app wants the folder. The receiver resolves when it has it, or has given up.
    HandOver(oneshot::Receiver<()>),
    Failed(Error),
}

impl Host {
    /// Also returns a subscription that has missed no event.
    pub async fn start(
        home: &Home,
        held: HomeLock,
        screen: Screen,
        clock: Clock,
    ) -> Result<(Self, Running, broadcast::Receiver<Event>)> {
        let (wake, wakes) = mpsc::unbounded_channel();
        let (stop, stops) = mpsc::unbounded_channel();
        let (events, subscription) = broadcast::channel(256);

        let (engine_home, after_write) = (home.clone(), wake.clone());
        let engine = blocking(move || {
            let engine = Engine::open(&engine_home, clock, move || drop(after_write.send(Wake::Written)))?;
            engine.write(Durability::Relaxed, |cx| {
                roost_machines::machines::start_afresh(cx)?;
                undo::forget(cx.db).and_then(|()| conversations::settle_abandoned(cx, &engine_home))
            })?;
            Ok(engine)
        });
        let host = Self { engine: Arc::new(engine.await?), events, live: Arc::default() };

        let host_loop = run::HostLoop::new(host.clone(), screen, wake.clone(), stop.clone()).await?;
        host.start_connectors().await?;
        host.spawn(server::Server::listen(host.clone(), screen, wake, stop)?.serve());
        host.spawn(host_loop.run(wakes));
        host.spawn(host.clone().watch_widgets());
        host.spawn(host.clone().keep_backups());
        host.spawn(host.clone().tend_mailboxes());
        Ok((host.clone(), Running { host, stops, _lock: held }, subscription))
    }

    /// [`Self::handle`] comes first, and sends on what belongs to another machine.
    async fn handle_here(&self, role: Role, request: Request) -> Result<Reply> {
        match request {
            // Only the person's own board reads from connectors. An agent has its tools, and its own grant.
            Request::ToBoard(ToBoard(BoardRequest::GetData(wanted))) if role == Role::Operator => {
                Ok(Reply::ToBoard(BoardReply::GetData(self.data_with_tools(wanted.widgets).await?)))
            }
            request => self.with_engine(move |engine| engine.handle(role, request)).await,
        }
    }

    pub async fn call<C: Call>(&self, role: Role, call: C) -> Result<C::Reply> {
        C::expect(self.handle(role, call.into()).await?)
    }

    pub fn home(&self) -> &Home {
        &self.engine.home
    }

    /// Its calls block.
    pub fn engine(&self) -> &Arc<Engine> {
        &self.engine
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Event> {
        self.events.subscribe()
    }

    pub fn report_mcp(&self, status: McpStatus) {
        *lock(&self.live.mcp) = status;
        self.publish(Event::Agents);
    }

    pub fn report_webhook(&self, status: WebhookStatus) {
        *lock(&self.live.webhook) = status;
        self.publish(Event::Agents);
    }

    /// Runs a task that ends when the host does, if not before.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        let mut spawned = lock(&self.live.spawned);
        while spawned.try_join_next().is_some() {}
        spawned.spawn(task);
    }

    /// Ends the host's tasks and its agents. A turn that this cuts off is settled at the next start.
    pub async fn shut_down(&self) {
        // Ending the tasks makes whoever waits on the host shut it down too. If that call took the
        // agents, this one would return, and the app exit, while they were still running.
        let _turn = self.live.shutting_down.lock().await;
        let mut spawned = std::mem::take(&mut *lock(&self.live.spawned));
        let interrupted = self.live.agents.is_in_use();
        spawned.shutdown().await;
        self.live.connectors.stop_all();
        self.live.agents.stop_all(interrupted).await;
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(Context) -> roost_store::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.with_engine(|engine| engine.read(work)).await
    }

    async fn write<T: Send + 'static>(
        &self,
        durability: Durability,
        work: impl FnOnce(Context) -> roost_store::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.with_engine(move |engine| engine.write(durability, work)).await
    }

    fn publish(&self, event: Event) {
        // Nobody may be listening.
        let _ = self.events.send(event);
    }

    async fn with_engine<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Engine) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.engine.aside(work).await
    }
}

impl Running {
    pub async fn until_stopped(&mut self) -> Stop {
        self.stops.recv().await.unwrap_or_else(|| Stop::Failed(Error::broken("the host's tasks have ended")))
    }

    /// Frees the folder only once the socket is gone, so that it cannot remove its successor's.
    pub async fn stop(self) {
        self.host.shut_down().await;
    }
}

/// The next event. A subscriber that fell behind is told that everything may have changed.
pub async fn next_event(subscription: &mut broadcast::Receiver<Event>) -> Option<Event> {
    match subscription.recv().await {
        Ok(event) => Some(event),
        Err(broadcast::error::RecvError::Lagged(_)) => Some(Event::Changed(roost_protocol::Changed::EVERYTHING)),
        Err(broadcast::error::RecvError::Closed) => None,
    }
}
