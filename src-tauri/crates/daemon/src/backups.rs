//! The daily backup, and tidying up after it. With nothing changed and no backup left to expire, no timer runs.

use std::time::{Duration, SystemTime};

use async_trait::async_trait;
use roost_engine::Engine;
use roost_engine::storage::attachments;
use roost_i18n::t;
use roost_inbox::conditions::{self, Condition};
use roost_protocol::{FileItem, Millis, Need, Result};
use roost_store::backups::{self, Occasion};
use roost_store::{Durability, changes, inspection};

use crate::core::{Core, next_event};
use crate::service::Service;

const DAY: Millis = 86_400_000;
const RETRY: Millis = 3_600_000;
/// Leaves the disk to a launch, or to the write that made the backup due.
const PAUSE: Duration = Duration::from_secs(3);
/// Another machine uploads a message's files before the message, so for this long nothing may name them.
const UPLOAD: Duration = Duration::from_secs(3_600);
const FAILING: &str = "backup:daily";

#[async_trait]
impl Service for Backups {
    async fn start(&self) -> Result<()> {
        self.core.spawn(self.clone().keep_backups());
        Ok(())
    }
}

#[derive(Clone)]
pub(crate) struct Backups {
    core: Core,
}

impl Backups {
    pub fn new(core: Core) -> Self {
        Self { core }
    }

    async fn keep_backups(self) {
        let (mut events, started) = (self.core.subscribe(), SystemTime::now());
        loop {
            tokio::time::sleep(PAUSE).await;
            events = events.resubscribe();
            let due = self.core.with_engine(back_up_if_due).await.unwrap_or_else(|error| {
                tracing::warn!("cannot back up the database: {error:#}");
                Some(self.core.engine.now() + RETRY)
            });
            let expiry = self.core.with_engine(move |engine| Ok(tidy(engine, started))).await.unwrap_or_default();
            let Some(next) = due.into_iter().chain(expiry).min() else {
                next_event(&mut events).await;
                continue;
            };
            // With no backup due, any event may make one so. Timers stand still while the machine sleeps, so
            // otherwise each event is a look at the clock.
            let overdue = async {
                while next_event(&mut events).await.is_some() && due.is_some() && self.core.engine.now() < next {}
            };
            let wait = Duration::from_millis((next - self.core.engine.now()).clamp(0, DAY).unsigned_abs());
            let _ = tokio::time::timeout(wait, overdue).await;
        }
    }
}

/// Removes stray files and expired backups. Says when the next backup expires.
fn tidy(engine: &Engine, daemon_started: SystemTime) -> Option<Millis> {
    // An import or a restore that was killed has left it. None can run beside a daemon.
    let _ = std::fs::remove_dir_all(engine.home.path().join("staging"));
    let (mut folders, settled) = (attachments::stored(&engine.home), daemon_started.max(SystemTime::now() - UPLOAD));
    folders.retain(|folder| {
        let made =
            engine.home.path().join(attachments::FOLDER).join(folder).metadata().and_then(|folder| folder.modified());
        made.is_ok_and(|made| made < settled)
    });
    if let Err(error) = attachments::sweep_attachments(engine, folders) {
        tracing::warn!("cannot tell which attached files are needed: {error:#}");
    }
    backups::expire(&engine.home, engine.now())
}

/// Says when the next backup is due, if there is anything that the latest does not hold.
fn back_up_if_due(engine: &Engine) -> Result<Option<Millis>> {
    let now = engine.now();
    // One from the future was made while the clock was wrong.
    let latest = backups::list(&engine.home).into_iter().find(|backup| backup.at <= now);
    let saved = latest.as_ref().map_or(Some(0), |backup| inspection::latest_change(&backup.path));
    if saved == Some(engine.database.read(changes::latest)?) {
        return Ok(None);
    }
    if let Some(due) = latest.map(|backup| backup.at + DAY).filter(|due| *due > now) {
        return Ok(Some(due));
    }
    let made = engine.database.back_up(Occasion::Daily, now);
    let was_failing = engine.read(|cx| conditions::known(cx, FAILING))?.is_some();
    match &made {
        Ok(_) if !was_failing => {}
        Ok(_) => {
            engine.write(Durability::Relaxed, |cx| conditions::clear(cx, FAILING, &t!("storage-backup-works")))?;
        }
        Err(error) => {
            let item = FileItem {
                type_key: Some("do".to_owned()),
                title: t!("storage-backup-failed"),
                source: Some("Roost".to_owned()),
                ask: Some(t!("storage-backup-failed-ask")),
                body: roost_text::fenced("", &error.message).into(),
                ..FileItem::default()
            };
            let condition = Condition { key: FAILING.to_owned(), stamp: String::new(), need: Need::Source, item };
            // The database may be what is wrong, and then the log has to do.
            let _ = engine.write(Durability::Synced, |cx| conditions::raise(cx, condition));
        }
    }
    made.map(|_| None)
}
