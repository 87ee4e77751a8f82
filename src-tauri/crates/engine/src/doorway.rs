//! Takes a request with its caller's role, and hands it to the feature that it belongs to.

use std::sync::{Arc, PoisonError, RwLock};

use roost_api::{Call, Millis, Reply, Request, Result, SettingsView};
use roost_inbox::Context;
use roost_store::changes::{self, Topic};
use roost_store::{Database, Durability, Home, memory, settings};

use crate::{Caller, timers};

pub type Clock = Arc<dyn Fn() -> Millis + Send + Sync>;

pub fn system_clock() -> Clock {
    Arc::new(|| chrono::Utc::now().timestamp_millis())
}

const PAUSED: &str = "notifications.paused";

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
            Request::Show(wanted) => Reply::Show(self.show(&wanted)?),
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
            Request::Remember(note) => Reply::Remember(
                self.database
                    .write(Durability::Relaxed, |db| memory::set(db, &window_name(&note.name), &note.value))?,
            ),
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
        let view = self.settings();
        let (value, changed) = self.database.write(durability, |db| {
            // Read only now: the wait for the lock may have been long.
            let cx = Context { db, now: self.now(), settings: &view.settings };
            let changes_before = db.total_changes();
            timers::catch_up(cx)?;
            let value = work(cx)?;
            timers::catch_up(cx)?;
            Ok((value, db.total_changes() != changes_before))
        })?;
        if changed {
            (self.after_write)();
        }
        Ok(value)
    }

    /// For a hook, which is in a hurry: one unsynced transaction that leaves what is due to others.
    pub(crate) fn jot<T>(&self, work: impl FnOnce(Context) -> roost_store::Result<T>) -> Result<T> {
        let view = self.settings();
        let value = self
            .database
            .write(Durability::Relaxed, |db| work(Context { db, now: self.now(), settings: &view.settings }));
        value.inspect(|_| (self.after_write)())
    }

    /// One snapshot, in which nothing is overdue even if no host is keeping time.
    pub(crate) fn read<T>(&self, work: impl FnOnce(Context) -> roost_store::Result<T>) -> Result<T> {
        let now = self.now();
        if self.database.read(|db| timers::next_due(db, now))?.is_some_and(|due| due <= now)
            && let Err(error) = self.write(Durability::Relaxed, |_| Ok(()))
        {
            // A full disk must not keep the person from reading.
            tracing::warn!("cannot settle what is due: {error}");
        }
        let view = self.settings();
        self.database.read(|db| work(Context { db, now: self.now(), settings: &view.settings }))
    }
}

fn window_name(name: &str) -> String {
    format!("window.{name}")
}
