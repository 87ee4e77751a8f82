//! Takes a request with its caller's role, and hands it to the feature that it belongs to.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use roost_inbox::Context;
use roost_protocol::{Call, Millis, Reply, Request, Result, SettingsView};
use roost_store::changes::{self, Topic};
use roost_store::{Database, Durability, Home, memory, patience, settings};

use crate::keeping::attachments;
use crate::{Caller, bells, pending, timers};

pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;

pub fn system_clock() -> Clock {
    Arc::new(|| chrono::Utc::now().timestamp_millis())
}

const PAUSED: &str = "notifications.paused";
/// How long a read waits for the write lock, in order to settle what is due first.
const SETTLING: Duration = Duration::from_secs(1);

/// Every call blocks on SQLite. The host's own calls go through [`crate::host::Host`].
pub struct Engine {
    pub(crate) home: Home,
    pub(crate) database: Database,
    settings: RwLock<Arc<SettingsView>>,
    clock: Clock,
    pub(crate) board: crate::board::Known,
    /// Lets the host know that there is something new in the change table.
    pub(crate) after_write: Box<dyn Fn() + Send + Sync>,
}

impl Engine {
    pub(crate) fn open(home: &Home, clock: Clock, after_write: impl Fn() + Send + Sync + 'static) -> Result<Self> {
        let database = Database::open(home)?;
        let settings = RwLock::new(Arc::new(settings::load(home, &database)?));
        let board = Default::default();
        Ok(Self { home: home.clone(), database, settings, clock, board, after_write: Box::new(after_write) })
    }

    pub fn call<C: Call>(&self, caller: impl Into<Caller>, call: C) -> Result<C::Reply> {
        C::expect(self.handle(caller, call.into())?)
    }

    pub fn handle(&self, caller: impl Into<Caller>, request: Request) -> Result<Reply> {
        let caller = caller.into();
        let role = caller.role;
        role.check(&request)?;
        Ok(match request {
            Request::FileItem(item) => Reply::FileItem(self.file(&caller, item)?),
            Request::Act(act) => Reply::Act(self.act(&caller, &act)?),
            Request::Answer(answer) => Reply::Answer(self.answer(role, &answer)?),
            Request::SendNow(held) => Reply::SendNow(self.send_now(&held.id)?),
            Request::Collect(waiting) => Reply::Collect(self.collect(&waiting.item)?),
            Request::Undo(undo) => Reply::Undo(self.undo(undo.item.as_deref())?),
            Request::DeleteItems(wanted) => Reply::DeleteItems(self.delete_items(wanted)?),
            Request::MarkSeen(seen) => Reply::MarkSeen(self.mark_seen(&seen.id)?),
            Request::GetOutline(wanted) => Reply::GetOutline(self.outline(&wanted)?),
            Request::GetRows(wanted) => Reply::GetRows(self.rows(&wanted.ids)?),
            Request::Show(wanted) => {
                let mut detail = self.show(&wanted)?;
                // Its diff holds lines of a file that the agent may have no right to read.
                if role == crate::Role::Agent && detail.row.parent.is_some() {
                    detail.occurrence.body.clear();
                }
                Reply::Show(detail)
            }
            Request::Search(search) => Reply::Search(self.search(&search)?),
            Request::GetSnoozeChoices(_) => Reply::GetSnoozeChoices(self.snooze_choices()?),
            Request::ParseWhen(typed) => Reply::ParseWhen(self.parse_when(&typed.when)?),
            Request::GetSettings(_) => Reply::GetSettings(SettingsView::clone(&self.settings())),
            Request::EditSettings(edit) => {
                settings::edit(&self.home, &edit.path, edit.value.as_ref())?;
                Reply::EditSettings(SettingsView::clone(&*self.reload_settings()?))
            }
            Request::Connect(request) => Reply::Connect(self.connect(&request)?),
            Request::ListConnections(_) => Reply::ListConnections(self.connections()),
            Request::UseMode(wanted) => Reply::UseMode(self.use_mode(wanted)?),
            Request::Ball(asked) => Reply::Ball(self.ball(&asked.arguments)?),
            Request::ImportHermes(import) => Reply::ImportHermes(self.import_hermes(import.dry_run)?),
            Request::LinkCard(link) => Reply::LinkCard(self.link_card(&caller, link)?),
            Request::SettleDone(_) => Reply::SettleDone(self.settle_done()?),
            Request::ToCustom(request) => Reply::ToCustom(self.handle_custom(role, None, request.0)?),
            Request::ToBoard(request) => Reply::ToBoard(self.handle_board(role, None, request.0)?),
            Request::Pause(pause) => Reply::Pause(self.pause(pause.paused)?),
            Request::GetPaused(_) => Reply::GetPaused(self.is_paused()?),
            Request::Remember(note) => Reply::Remember(self.remember(&window_name(&note.name), &note.value)?),
            Request::Recall(note) => Reply::Recall(self.database.read(|db| memory::get(db, &window_name(&note.name)))?),
        })
    }

    pub fn now(&self) -> Millis {
        (self.clock)()
    }

    pub fn settings(&self) -> Arc<SettingsView> {
        self.settings.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn reload_settings(&self) -> Result<Arc<SettingsView>> {
        self.refresh_settings()?;
        (self.after_write)();
        Ok(self.settings())
    }

    /// Reads the settings file again. A guest that lives long does so before each request.
    pub fn refresh_settings(&self) -> Result<()> {
        let mut current = self.settings.write().unwrap_or_else(PoisonError::into_inner);
        *current = Arc::new(settings::load(&self.home, &self.database)?);
        Ok(())
    }

    fn remember(&self, name: &str, value: &str) -> Result<()> {
        let before = self.database.write(Durability::Relaxed, |db| {
            let before = memory::get(db, name)?;
            memory::set(db, name, value).map(|()| before)
        })?;
        match before.filter(|_| name.starts_with(attachments::OF_DRAFTS)) {
            Some(before) => self.sweep_draft(&before, value),
            None => Ok(()),
        }
    }

    fn pause(&self, paused: bool) -> Result<()> {
        self.write(Durability::Synced, |cx| {
            memory::set(cx.db, PAUSED, if paused { "yes" } else { "" })?;
            changes::record(cx.db, cx.now, Topic::Pause, "")
        })
    }

    pub(crate) fn is_paused(&self) -> Result<bool> {
        Ok(self.database.read(|db| memory::get(db, PAUSED))?.is_some())
    }

    /// One transaction, in which whatever has fallen due is settled before and after `work`.
    pub(crate) fn write<T>(
        &self,
        durability: Durability,
        work: impl FnOnce(Context) -> roost_store::Result<T>,
    ) -> Result<T> {
        self.store_pending()?;
        let (value, changed) = self.transact(durability, |cx| {
            let changes_before = cx.db.total_changes();
            timers::catch_up(cx)?;
            let value = work(cx)?;
            timers::catch_up(cx)?;
            Ok((value, cx.db.total_changes() != changes_before))
        })?;
        if changed {
            (self.after_write)();
        }
        Ok(value)
    }

    /// For a hook, which is in a hurry: one unsynced transaction that leaves what is due to others.
    pub(crate) fn jot<T>(&self, work: impl FnOnce(Context) -> roost_store::Result<T>) -> Result<T> {
        self.transact(Durability::Relaxed, work).inspect(|_| (self.after_write)())
    }

    /// One transaction, after which whoever waits for an item that it changed is woken. The host is not told.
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
        bells::ring_since(&self.home, &self.database, cursor);
        Ok(value)
    }

    /// One snapshot, in which nothing is overdue even if no host is keeping time.
    pub(crate) fn read<T>(&self, work: impl FnOnce(Context) -> roost_store::Result<T>) -> Result<T> {
        let now = self.now();
        let is_due = self.database.read(|db| timers::next_due(db, now))?.is_some_and(|due| due <= now);
        if (is_due || pending::any(&self.home))
            && let Err(error) = patience::within(SETTLING, || self.write(Durability::Relaxed, |_| Ok(())))
        {
            // Neither a lock nor a full disk may keep the person from reading.
            tracing::warn!("cannot settle what is due: {error}");
        }
        let view = self.settings();
        self.database.read(|db| work(Context { db, now: self.now(), settings: &view.settings }))
    }
}

fn window_name(name: &str) -> String {
    format!("window.{name}")
}
