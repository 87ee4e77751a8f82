//! One machine's link: it connects, carries requests and wishes up, and connects again when it is cut.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use roost_i18n::t;
use roost_inbox::mirror::{Origin, wishes};
use roost_machines::ssh::Ssh;
use roost_machines::wire::{self, Down, Up};
use roost_machines::{Trouble, errands, machines};
use roost_protocol::machines::{Errand, ErrandReply, Machine, machine_of};
use roost_protocol::{Error, Event, Millis, Result};
use roost_store::Durability::Relaxed;
use roost_store::secrets;
use tokio::io::AsyncWriteExt;
use tokio::process::ChildStdin;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep, timeout};

use super::{lock, receiving};
use crate::host::{Host, Screen, next_event};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(20);
/// Servers lock out an address whose logins keep failing.
const PAUSE_WHEN_LASTING: Duration = Duration::from_secs(300);
/// A machine that is silent for this long after being told something is pinged, and after as long again given up.
const SILENCE: Duration = Duration::from_secs(5);
/// ssh's keepalive does nothing over a `ControlMaster`, so a link that is quiet for this long is pinged.
const QUIET: Duration = Duration::from_secs(60);
/// Clocks that differ by less are taken to agree.
const LEAST_SKEW: Millis = 1_000;
const PIECE: usize = 64 * 1024;

pub(super) struct Link {
    pub machine: Machine,
    pub retry: Notify,
    connection: Mutex<Option<Arc<Connection>>>,
}

pub(super) struct Connection {
    pub origin: Origin,
    pub version: String,
    /// Counts up whenever there is a sign of life.
    pub heard: AtomicU64,
    /// The last wish of the batch that is on its way.
    pub last_wish: AtomicI64,
    pub granted: Notify,
    pub waiting: Mutex<HashMap<u64, oneshot::Sender<Result<ErrandReply>>>>,
    calls: AtomicU64,
    up: mpsc::UnboundedSender<Vec<u8>>,
    told: Notify,
}

/// However a connection ends, nobody is left waiting on it.
struct Ending<'a>(&'a Link);

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        lock(&self.0.connection).take().inspect(|connection| lock(&connection.waiting).clear());
    }
}

impl Link {
    pub fn new(machine: Machine) -> Self {
        Self { machine, retry: Notify::new(), connection: Mutex::default() }
    }

    pub fn is_up(&self) -> bool {
        lock(&self.connection).is_some()
    }

    /// A request is sent now or not at all.
    pub async fn call(&self, mut errand: Errand, now: Millis) -> Result<ErrandReply> {
        let name = &self.machine.name;
        errands::address(&mut errand, name);
        let (patience, (sender, reply)) = (errands::patience(&errand), oneshot::channel());
        let (connection, id) = {
            let current = lock(&self.connection);
            let connection = current.clone().ok_or_else(|| Error::conflict(t!("remote-offline", machine = name)))?;
            let id = connection.calls.fetch_add(1, Ordering::Relaxed);
            let mut waiting = lock(&connection.waiting);
            waiting.retain(|_, caller| !caller.is_closed());
            waiting.insert(id, sender);
            drop(waiting);
            (connection, id)
        };
        let not_after = Some(now - connection.origin.skew + errands::shelf_life(&errand));
        connection.tell(&Up::Call { id, errand, not_after });
        let replied = timeout(patience, reply).await.ok().and_then(std::result::Result::ok);
        replied.unwrap_or_else(|| Err(Error::broken(t!("remote-no-reply", machine = name))))
    }

    /// Time is counted while this machine is awake, so waking from a night's sleep raises no item.
    pub async fn keep_up(&self, host: &Host, screen: Screen) {
        let patience = Duration::from_millis(self.machine.patience.unsigned_abs());
        let (mut pause, mut down_since, mut secret) = (FIRST_PAUSE, Instant::now(), None);
        loop {
            let trouble = match self.connect(host, screen, &mut secret).await {
                Ok((ssh, skew)) => {
                    let began = Instant::now();
                    let (trouble, caught_up) = self.carry(host, ssh, skew).await;
                    down_since = if caught_up { Instant::now() } else { down_since };
                    pause = if began.elapsed() > LONGEST_PAUSE { FIRST_PAUSE } else { pause };
                    trouble
                }
                Err(trouble) => trouble,
            };
            let left = patience.saturating_sub(down_since.elapsed());
            let wait = match trouble.is_lasting {
                true => PAUSE_WHEN_LASTING,
                false if left.is_zero() => pause,
                false => pause.min(left),
            };
            let (machine, is_item) = (self.machine.clone(), trouble.is_lasting || left.is_zero());
            let retry = self.retry.notified();
            if let Err(error) =
                host.write(Relaxed, move |cx| machines::set_unreachable(cx, &machine, &trouble, is_item)).await
            {
                tracing::warn!("cannot note that {} is unreachable: {error}", self.machine.name);
            }
            pause = match timeout(wait, retry).await {
                Ok(()) => FIRST_PAUSE,
                Err(_) => (pause * 2).min(LONGEST_PAUSE),
            };
        }
    }

    /// Also gives the skew of the machine's clock.
    async fn connect(
        &self,
        host: &Host,
        screen: Screen,
        known: &mut Option<String>,
    ) -> std::result::Result<(Ssh, Millis), Trouble> {
        let Machine { name, target, .. } = &self.machine;
        if known.is_none() {
            let name = machines::secret_name(name);
            *known =
                host.with_engine(move |engine| secrets::find(&engine.home, &name)).await?.map(|secret| secret.value);
        }
        let secret =
            known.clone().ok_or_else(|| Trouble::lasting(t!("remote-no-secret", machine = name, target = target)))?;
        let machine = self.machine.clone();
        let cursor = host.read(move |cx| machines::cursor(cx, &machine)).await?;
        let mut ssh = Ssh::open(&self.machine, &host.search_path(false).await.0, "attach").await?;
        let (asked, hello) = (host.engine.now(), Up::Hello { secret, cursor, has_window: screen == Screen::Window });
        let Down::Welcome { now: theirs } = ssh.introduce(&self.machine, &hello).await? else {
            return Err(Trouble::nonsense(&self.machine));
        };
        // Its clock was read at some moment between our two readings.
        let theirs = theirs.clamp(0, Millis::MAX / 4);
        let skew = theirs.clamp(asked, host.engine.now().max(asked)) - theirs;
        Ok((ssh, if skew.abs() < LEAST_SKEW { 0 } else { skew }))
    }

    /// Runs until the link is cut. Also says whether it had caught up.
    async fn carry(&self, host: &Host, ssh: Ssh, skew: Millis) -> (Trouble, bool) {
        let Ssh { up, down, mut process, version } = ssh;
        let (sender, lines) = mpsc::unbounded_channel();
        let connection = Arc::new(Connection {
            origin: Origin { machine: self.machine.name.clone(), skew },
            version,
            heard: AtomicU64::default(),
            last_wish: AtomicI64::default(),
            granted: Notify::new(),
            waiting: Mutex::default(),
            calls: AtomicU64::default(),
            up: sender,
            told: Notify::new(),
        });
        *lock(&self.connection) = Some(connection.clone());
        let (ending, mut caught_up) = (Ending(self), false);
        let trouble = tokio::select! {
            trouble = receiving::receive(host, &self.machine, &connection, down, &mut caught_up) => trouble,
            () = connection.write(up, lines) => None,
            () = connection.notice_silence() => Some(Trouble::silent(&self.machine)),
            Err(error) = connection.send_wishes(host) => Some(error.into()),
        };
        drop(ending);
        match trouble {
            Some(trouble) => (trouble, caught_up),
            None => (process.trouble(&self.machine).await, caught_up),
        }
    }
}

impl Connection {
    fn tell(&self, message: &Up) {
        let _ = self.up.send(wire::line(message));
        self.told.notify_one();
    }

    /// Never ends: when ssh has gone, it is for the reader to say so, once it has read the last of it.
    async fn write(&self, mut up: ChildStdin, mut lines: mpsc::UnboundedReceiver<Vec<u8>>) {
        while let Some(line) = lines.recv().await {
            for piece in line.chunks(PIECE) {
                // An upload that moves is a sign of life too, since a ping could not get past it.
                if up.write_all(piece).await.is_ok() && piece.len() == PIECE {
                    self.heard.fetch_add(1, Ordering::Relaxed);
                }
            }
        }
    }

    /// ssh takes half a minute to notice a dead link, which is too long for someone who has just pressed a key.
    async fn notice_silence(&self) {
        let heard = || self.heard.load(Ordering::Relaxed);
        loop {
            let mut before = heard();
            if timeout(QUIET, self.told.notified()).await.is_ok() {
                before = heard();
                sleep(SILENCE).await;
            }
            if heard() == before {
                let _ = self.up.send(wire::line(&Up::Ping));
                sleep(SILENCE).await;
                if heard() == before {
                    return;
                }
            }
        }
    }

    async fn send_wishes(&self, host: &Host) -> Result<()> {
        let mut is_first = true;
        let is_ours = |id: &String| machine_of(id) == Some(&self.origin.machine);
        loop {
            let (mut events, origin) = (host.subscribe(), self.origin.clone());
            let (batch, last) = host.read(move |cx| wishes::batch(cx, &origin)).await?;
            if std::mem::take(&mut is_first) || !batch.is_empty() {
                // Unread, it would hold on to events for as long as the machine withholds its receipt.
                drop(events);
                self.last_wish.store(last, Ordering::Relaxed);
                self.tell(&Up::Wishes(batch));
                self.granted.notified().await;
                continue;
            }
            loop {
                match next_event(&mut events).await {
                    Some(Event::Changed(changed)) if changed.ids.as_ref().is_none_or(|ids| ids.iter().any(is_ours)) => {
                        break;
                    }
                    Some(_) => {}
                    None => return Ok(()),
                }
            }
        }
    }
}
