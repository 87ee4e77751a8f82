//! The open database with the settings and the clock, and the transactions that all requests are made of.

use std::any::Any;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use roost_inbox::Context;
use roost_protocol::triage::RuleAction;
use roost_protocol::{Error, Millis, Result, SettingsView};
use roost_store::{Database, Durability, Home, changes, lock_timeout, settings};

use crate::board::cache::Cache;
use crate::{daemon_socket, pending, timers, wakeups};

pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;

pub fn system_clock() -> Clock {
    Arc::new(|| chrono::Utc::now().timestamp_millis())
}

/// How long a read waits for the write lock, which it needs to process due timers first.
const SETTLING: Duration = Duration::from_secs(1);

/// The size of the WAL at which reading it at each start costs more than one checkpoint.
const LONG_LOG: u64 = 512 * 1024;

/// Every call blocks on SQLite, so async code goes through [`Engine::offload`].
pub struct Engine {
    pub home: Home,
    pub database: Database,
    settings: RwLock<Arc<SettingsView>>,
    clock: Clock,
    pub(crate) board: Cache,
    /// Lets the daemon know that there is something new in the change table.
    pub(crate) after_write: Box<dyn Fn() + Send + Sync>,
}

/// Runs `work` off the async workers. A panic becomes an error for that request alone.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    // Without the boxes, tokio's task code would be compiled once for each of hundreds of callers.
    let work: Box<dyn FnOnce() -> Box<dyn Any + Send> + Send> = Box::new(move || Box::new(work()));
    let done = tokio::task::spawn_blocking(work).await.map_err(Error::broken)?;
    *done.downcast().expect("the box holds what the work returned")
}

/// Adds a notice for each rule whose time cannot be read, which the file's own parser cannot tell.
fn load_settings(home: &Home, database: &Database, now: Millis) -> Result<SettingsView> {
    let mut view = settings::load(home, database)?;
    for rule in &view.settings.rules {
        if let RuleAction::Snooze(until) = &rule.action
            && let Err(error) = roost_inbox::when::parse_local(until, now, &view.settings)
        {
            view.notices.push(roost_i18n::t!("error-rule-until", name = &rule.name, cause = error.message));
        }
    }
    Ok(view)
}

impl Engine {
    /// Opens the engine in a process other than the daemon. Each write nudges the daemon over its socket.
    pub fn open(home: &Home, clock: Clock) -> Result<Self> {
        let folder = home.clone();
        Self::open_with(home, clock, move || daemon_socket::nudge(&folder))
    }

    pub fn open_with(home: &Home, clock: Clock, after_write: impl Fn() + Send + Sync + 'static) -> Result<Self> {
        let database = Database::open(home)?;
        let settings = RwLock::new(Arc::new(load_settings(home, &database, clock())?));
        let (board, after_write) = (Cache::default(), Box::new(after_write));
        Ok(Self { home: home.clone(), database, settings, clock, board, after_write })
    }

    /// For a process that is about to exit. With no daemon, closing the database checkpoints its WAL, which costs two
    /// syncs and two more for the next WAL. But opening it reads the whole WAL. So it is closed only once that is long.
    pub fn close_if_log_is_long(self) {
        if self.home.write_ahead_log().metadata().is_ok_and(|log| log.len() <= LONG_LOG) {
            std::mem::forget(self);
        }
    }

    /// As [`blocking`], for work that needs the engine.
    pub async fn offload<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let engine = self.clone();
        blocking(move || work(&engine)).await
    }

    pub fn now(&self) -> Millis {
        (self.clock)()
    }

    pub fn settings(&self) -> Arc<SettingsView> {
        self.settings.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn reload_settings(&self) -> Result<Arc<SettingsView>> {
        self.refresh_settings()?;
        (self.after_write)();
        Ok(self.settings())
    }

    /// Reads the settings file again. Long-lived processes other than the daemon call this before each request.
    pub fn refresh_settings(&self) -> Result<()> {
        let mut current = self.settings.write().unwrap_or_else(PoisonError::into_inner);
        *current = Arc::new(load_settings(&self.home, &self.database, self.now())?);
        Ok(())
    }

    /// Runs `work` in one write transaction, and processes due timers before and after it.
    pub fn write<T>(&self, durability: Durability, work: impl FnOnce(Context) -> roost_store::Result<T>) -> Result<T> {
        self.store_pending()?;
        let (value, changed) = self.transact(durability, |cx| {
            let changes_before = cx.db.total_changes();
            timers::catch_up(cx, &self.home)?;
            let value = work(cx)?;
            timers::catch_up(cx, &self.home)?;
            Ok((value, cx.db.total_changes() != changes_before))
        })?;
        if changed {
            (self.after_write)();
        }
        Ok(value)
    }

    /// Runs `work` in one unsynced transaction without processing due timers. For hooks, which must be fast.
    pub(crate) fn write_quickly<T>(&self, work: impl FnOnce(Context) -> roost_store::Result<T>) -> Result<T> {
        self.transact(Durability::Relaxed, work).inspect(|_| (self.after_write)())
    }

    /// Runs one transaction, then wakes the waiters of the items that it changed. It does not notify the daemon.
    pub(crate) fn transact<T>(
        &self,
        durability: Durability,
        work: impl FnOnce(Context) -> roost_store::Result<T>,
    ) -> Result<T> {
        let view = self.settings();
        let (cursor, value) = self.database.write(durability, |db| {
            // The clock is read only now, since the wait for the lock may have been long.
            Ok((changes::latest(db)?, work(Context { db, now: self.now(), settings: &view.settings })?))
        })?;
        wakeups::notify_since(&self.home, &self.database, cursor);
        Ok(value)
    }

    /// Runs `work` on one snapshot, after processing due timers in case no daemon has done so.
    pub fn read<T>(&self, work: impl FnOnce(Context) -> roost_store::Result<T>) -> Result<T> {
        let now = self.now();
        let is_due = self.database.read(|db| timers::next_due(db, now))?.is_some_and(|due| due <= now);
        if (is_due || pending::any(&self.home))
            && let Err(error) = lock_timeout::within(SETTLING, || self.write(Durability::Relaxed, |_| Ok(())))
        {
            // Neither a lock nor a full disk may keep the person from reading.
            tracing::warn!("cannot settle what is due: {error:#}");
        }
        let view = self.settings();
        self.database.read(|db| work(Context { db, now: self.now(), settings: &view.settings }))
    }

    /// Stores what other processes left for later because the database was locked.
    pub(crate) fn store_pending(&self) -> Result<()> {
        if !pending::any(&self.home) {
            return Ok(());
        }
        let stored = self.transact(Durability::Synced, |cx| pending::store_all(cx, &self.home))?;
        stored.into_iter().for_each(|path| _ = std::fs::remove_file(path));
        (self.after_write)();
        Ok(())
    }
}
