//! The host's loop. It sleeps until a write, a file or the clock wakes it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use roost_protocol::{Changed, ErrorCode, Event, Millis, Result, SettingsView};
use roost_store::changes::{self, Change, Topic};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::alerts::{self, Alerts};
use super::{Host, Screen, Stop, board, relay};
use crate::{Engine, pending, timers, watch};

/// Timers stand still while the machine sleeps, so while anything is due the clock is looked at
/// this often. With nothing due the host does not wake at all.
const LONGEST_NAP: Millis = 5_000;
/// An editor empties the file before it fills it, and a commit shows only after its log is written.
const FILE_SETTLES: Duration = Duration::from_millis(150);
/// Beyond this many changes at once, followers are told to reload everything.
const MOST_NAMED: i64 = 500;

/// Everything that can wake the loop, besides its timers.
pub(super) enum Wake {
    /// This process wrote, or a guest nudged.
    Written,
    /// The safety net for a guest that could not nudge: killed, or in a sandbox.
    LogTouched,
    SettingsTouched,
}

pub(super) struct HostLoop {
    host: Host,
    screen: Screen,
    wake: UnboundedSender<Wake>,
    stop: UnboundedSender<Stop>,
    /// The last change that was published.
    cursor: i64,
    settings: Arc<SettingsView>,
    alerts: Option<Alerts>,
    board: Option<board::Follower>,
    /// The running `notify_command`. They run one at a time.
    relaying: JoinSet<()>,
    watcher: Option<notify::RecommendedWatcher>,
}

impl HostLoop {
    pub async fn new(
        host: Host,
        screen: Screen,
        wake: UnboundedSender<Wake>,
        stop: UnboundedSender<Stop>,
    ) -> Result<Self> {
        let mut host_loop = Self {
            cursor: host.with_engine(|engine| engine.database.read(changes::latest)).await?,
            settings: host.engine.settings(),
            alerts: if screen == Screen::Window { Some(Alerts::new(&host).await?) } else { None },
            board: (screen == Screen::Window).then(|| board::Follower::start(&host)),
            relaying: JoinSet::new(),
            watcher: None,
            screen,
            host,
            wake,
            stop,
        };
        host_loop.watch_files();
        host_loop.host.match_links(screen).await?;
        // The settings may have changed while no host ran.
        host_loop.host.with_engine(Engine::review_chats).await?;
        Ok(host_loop)
    }

    pub async fn run(mut self, mut wakes: UnboundedReceiver<Wake>) {
        let (mut tick_at, mut reload_at) = (Some(Instant::now()), None);
        loop {
            let first = tokio::select! {
                wake = wakes.recv() => wake,
                () = until([tick_at, reload_at].into_iter().flatten().min()) => None,
                Some(_) = self.relaying.join_next() => Some(Wake::Written),
            };
            let now = Instant::now();
            let mut written = false;
            for wake in first.into_iter().chain(std::iter::from_fn(|| wakes.try_recv().ok())) {
                match wake {
                    Wake::Written => written = true,
                    Wake::LogTouched => tick_at = tick_at.into_iter().chain([now + FILE_SETTLES]).min(),
                    Wake::SettingsTouched => reload_at = Some(now + FILE_SETTLES),
                }
            }
            let reload = reload_at.take_if(|at| *at <= now).is_some();
            let timed = tick_at.take_if(|at| *at <= now).is_some();
            if !(written || reload || timed) {
                continue;
            }
            let due = match self.tick(reload, timed).await {
                Ok(due) => due,
                Err(error) if error.code == ErrorCode::TooNew => return drop(self.stop.send(Stop::Failed(error))),
                Err(error) => {
                    tracing::warn!("{error}");
                    Some(Millis::MAX)
                }
            };
            let nap = due.map(|due| due.saturating_sub(self.host.engine.now()).clamp(1, LONGEST_NAP));
            let nap_ends = nap.map(|nap| Instant::now() + Duration::from_millis(nap.unsigned_abs()));
            tick_at = tick_at.into_iter().chain(nap_ends).min();
        }
    }

    /// Does what there is to do, and says when there will be more.
    async fn tick(&mut self, reload: bool, timed: bool) -> Result<Option<Millis>> {
        if reload {
            self.watch_files();
            self.host.with_engine(|engine| engine.reload_settings()).await?;
        }
        let settings = self.host.engine.settings();
        if settings != self.settings {
            self.host.publish(Event::Settings(Box::new(SettingsView::clone(&settings))));
            self.settings = settings;
            self.host.live.office.changed.notify_one();
            self.host.with_engine(Engine::review_chats).await?;
        }
        if timed {
            // Taking the write lock waits out a slow commit, as well as settling what is due.
            self.host.with_engine(|engine| engine.write(roost_store::Durability::Relaxed, |_| Ok(()))).await?;
        }
        // Both a chat's process and a write that was left for later are looked at again after the longest nap.
        let looks_again = self.host.with_engine(move |engine| {
            timed.then(|| engine.check_chat_processes()).transpose()?;
            Ok(engine.database.read(roost_chat_status::records::any_running)? || pending::any(&engine.home))
        });
        let looks_again = looks_again.await?;
        let due = self.publish_changes().await?.or(looks_again.then_some(Millis::MAX));

        let muted = self.host.with_engine(alerts::is_muted).await?;
        let alert_due = match &mut self.alerts {
            Some(alerts) => alerts.tick(&self.host, muted).await?,
            None => None,
        };
        let relay_due = relay::tick(&self.host, muted, &mut self.relaying).await?;
        Ok([due, alert_due, relay_due].into_iter().flatten().min())
    }

    /// Follows the change table, and returns when the next snooze, expiry or hold ends.
    async fn publish_changes(&mut self) -> Result<Option<Millis>> {
        let cursor = self.cursor;
        let news = self.host.with_engine(move |engine| {
            engine.database.read(|db| {
                let latest = changes::latest(db)?;
                let few = (0..=MOST_NAMED).contains(&(latest - cursor));
                Ok((latest, few.then(|| changes::since(db, cursor)).transpose()?, timers::next_due(db, engine.now())?))
            })
        });
        let (latest, changes, due) = news.await?;
        self.cursor = latest;
        let touched = |topic| may_touch(changes.as_deref(), topic);
        if touched(Topic::Machines) {
            self.host.match_links(self.screen).await?;
            self.host.publish(Event::Machines);
        }
        if self.board.is_none() && self.host.live.remotes.is_attended() {
            self.board = Some(board::Follower::start(&self.host));
        }
        if let Some(board) = &self.board {
            board.follow(&self.host, changes.as_deref()).await?;
        }
        if touched(Topic::Pause) {
            self.host.publish(Event::Paused(self.host.with_engine(|engine| engine.is_paused()).await?));
        }
        if touched(Topic::Governed) {
            self.host.publish(Event::Governed);
        }
        if touched(Topic::Board) {
            self.host.live.connectors.board_changed.notify_one();
        }
        if touched(Topic::Drop) {
            self.host.live.office.changed.notify_one();
            self.host.publish(Event::Drop);
        }
        if let Some(changed) = changes.map_or(Some(Changed::EVERYTHING), changed_items) {
            self.host.publish(Event::Changed(changed));
        }
        Ok(due)
    }

    /// Watches afresh, since the settings file may have become a link to another folder.
    fn watch_files(&mut self) {
        let home = self.host.home();
        let (log, config) = (home.write_ahead_log(), home.config());
        let linked = config.canonicalize().unwrap_or_else(|_| config.clone());
        let mut folders: Vec<_> =
            [Some(home.path()), linked.parent()].into_iter().flatten().map(Path::to_owned).collect();
        folders.dedup();
        let (wake, connectors) = (self.wake.clone(), self.host.live.connectors.file_touched.clone());
        let on_write = move |path: &Path| {
            if path.file_name() == log.file_name() {
                let _ = wake.send(Wake::LogTouched);
            } else if [config.file_name(), linked.file_name()].contains(&path.file_name()) {
                let _ = wake.send(Wake::SettingsTouched);
            } else if path.ends_with(roost_connectors::definitions::FILE_NAME) {
                connectors.notify_one();
            }
        };
        match watch::folders(&folders, on_write) {
            Ok(watcher) => self.watcher = Some(watcher),
            Err(error) => {
                tracing::warn!("cannot watch the data folder, so hand edits apply at the next start: {error}")
            }
        }
    }
}

/// `None` stands for more changes than can be named.
pub(super) fn may_touch(changes: Option<&[Change]>, topic: Topic) -> bool {
    changes.is_none_or(|changes| changes.iter().any(|change| change.topic == topic))
}

fn changed_items(mut changes: Vec<Change>) -> Option<Changed> {
    changes.retain(|change| matches!(change.topic, Topic::Item | Topic::ItemMark));
    let moved = changes.iter().any(|change| change.topic == Topic::Item);
    let ids: Vec<_> = changes.into_iter().map(|change| change.subject).collect();
    (!ids.is_empty()).then_some(Changed { ids: Some(ids), moved })
}

async fn until(moment: Option<Instant>) {
    match moment {
        Some(moment) => sleep_until(moment).await,
        None => std::future::pending().await,
    }
}
