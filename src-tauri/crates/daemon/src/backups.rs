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
/// A delay, so that the backup does not compete for the disk with a launch or with the write that made it due.
const PAUSE: Duration = Duration::from_secs(3);
/// How long an unreferenced attachment is kept, since another machine uploads a message's files before the message.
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
            // If no backup is due, any event may make one due. Otherwise check the clock on each event, because timers
            // stop while the machine is suspended.
            let overdue = async {
                while next_event(&mut events).await.is_some() && due.is_some() && self.core.engine.now() < next {}
            };
            let wait = Duration::from_millis((next - self.core.engine.now()).clamp(0, DAY).unsigned_abs());
            let _ = tokio::time::timeout(wait, overdue).await;
        }
    }
}

/// Removes stray files and expired backups. Returns when the next backup expires.
fn tidy(engine: &Engine, daemon_started: SystemTime) -> Option<Millis> {
    // This is left over from a killed import or restore, since neither can run alongside a daemon.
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

/// Makes a backup if one is due. Returns when the next is due, or `None` if the latest is up to date.
fn back_up_if_due(engine: &Engine) -> Result<Option<Millis>> {
    let now = engine.now();
    // Ignore backups dated in the future, which were made while the clock was wrong.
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
            // This fails if the database itself is the problem. The caller still logs the error.
            let _ = engine.write(Durability::Synced, |cx| conditions::raise(cx, condition));
        }
    }
    made.map(|_| None)
}
