//! The daily backup, and tidying up after it. With nothing changed and no backup left to expire, no timer runs.

use std::time::{Duration, SystemTime};

use roost_i18n::t;
use roost_inbox::conditions::{self, Condition};
use roost_protocol::{FileItem, Millis, Need, Result};
use roost_store::backups::{self, Occasion};
use roost_store::{Durability, changes, inspection};

use super::{Host, next_event};
use crate::Engine;
use crate::keeping::attachments;

const DAY: Millis = 86_400_000;
const RETRY: Millis = 3_600_000;
/// Leaves the disk to a launch, or to the write that made the backup due.
const PAUSE: Duration = Duration::from_secs(3);
/// Another machine uploads a message's files before the message, so for this long nothing may name them.
const UPLOAD: Duration = Duration::from_secs(3_600);
const FAILING: &str = "backup:daily";

impl Host {
    pub(super) async fn keep_backups(self) {
        let (mut events, started) = (self.subscribe(), SystemTime::now());
        loop {
            tokio::time::sleep(PAUSE).await;
            events = events.resubscribe();
            let due = self.with_engine(Engine::back_up_if_due).await.unwrap_or_else(|error| {
                tracing::warn!("cannot back up the database: {error}");
                Some(self.engine.now() + RETRY)
            });
            let expiry = self.with_engine(move |engine| Ok(engine.tidy(started))).await.unwrap_or_default();
            let Some(next) = due.into_iter().chain(expiry).min() else {
                next_event(&mut events).await;
                continue;
            };
            // With no backup due, any event may make one so. Timers stand still while the machine sleeps, so
            // otherwise each event is a look at the clock.
            let overdue =
                async { while next_event(&mut events).await.is_some() && due.is_some() && self.engine.now() < next {} };
            let wait = Duration::from_millis((next - self.engine.now()).clamp(0, DAY).unsigned_abs());
            let _ = tokio::time::timeout(wait, overdue).await;
        }
    }
}

impl Engine {
    /// Removes stray files and expired backups. Says when the next backup expires.
    fn tidy(&self, host_started: SystemTime) -> Option<Millis> {
        // An import or a restore that was killed has left it. None can run beside a host.
        let _ = std::fs::remove_dir_all(self.home.path().join("staging"));
        let (mut folders, settled) = (attachments::stored(&self.home), host_started.max(SystemTime::now() - UPLOAD));
        folders.retain(|folder| {
            let made =
                self.home.path().join(attachments::FOLDER).join(folder).metadata().and_then(|folder| folder.modified());
            made.is_ok_and(|made| made < settled)
        });
        if let Err(error) = self.sweep_attachments(folders) {
            tracing::warn!("cannot tell which attached files are needed: {error}");
        }
        backups::expire(&self.home, self.now())
    }

    /// Says when the next backup is due, if there is anything that the latest does not hold.
    fn back_up_if_due(&self) -> Result<Option<Millis>> {
        let now = self.now();
        // One from the future was made while the clock was wrong.
        let latest = backups::list(&self.home).into_iter().find(|backup| backup.at <= now);
        let saved = latest.as_ref().map_or(Some(0), |backup| inspection::latest_change(&backup.path));
        if saved == Some(self.database.read(changes::latest)?) {
            return Ok(None);
        }
        if let Some(due) = latest.map(|backup| backup.at + DAY).filter(|due| *due > now) {
            return Ok(Some(due));
        }
        let made = self.database.back_up(Occasion::Daily, now);
        let was_failing = self.read(|cx| conditions::known(cx, FAILING))?.is_some();
        match &made {
            Ok(_) if !was_failing => {}
            Ok(_) => {
                self.write(Durability::Relaxed, |cx| conditions::clear(cx, FAILING, &t!("keep-backup-works")))?;
            }
            Err(error) => {
                let item = FileItem {
                    type_key: Some("do".to_owned()),
                    title: t!("keep-backup-failed"),
                    source: Some("Roost".to_owned()),
                    ask: Some(t!("keep-backup-failed-ask")),
                    body: roost_text::fenced("", &error.message),
                    ..FileItem::default()
                };
                let condition = Condition { key: FAILING.to_owned(), stamp: String::new(), need: Need::Source, item };
                // The database may be what is wrong, and then the log has to do.
                let _ = self.write(Durability::Synced, |cx| conditions::raise(cx, condition));
            }
        }
        made.map(|_| None)
    }
}
