//! The board's requests, each as one transaction.

mod jobs;
mod live;
mod sessions;
mod usage;

use std::sync::Mutex;

use roost_board::data::Sources;
use roost_board::data::files::Folder;
use roost_board::{Editor, Snapshot, history, next_expiry, state};
use roost_protocol::Result;
use roost_protocol::board::{Binding, BoardCall, BoardReply, BoardRequest, Data, Edit, Edited, PutFile, Verb, Widget};
use roost_store::Connection;
use roost_store::Durability::{Relaxed, Synced};
use roost_store::lock;
use roost_widgets::Shelf;

pub(crate) use self::jobs::note_run;
use self::live::Live;
use crate::widgets::approval::Observer;
use crate::{Engine, Role};

/// The latest version that this process has met.
#[derive(Default)]
pub(crate) struct Known(Mutex<Option<Snapshot>>);

impl Known {
    pub(crate) fn present(&self, db: &Connection) -> roost_store::Result<Snapshot> {
        let known = lock(&self.0).clone();
        Snapshot::present(db, known).inspect(|present| self.keep(present))
    }

    fn keep(&self, snapshot: &Snapshot) {
        *lock(&self.0) = Some(snapshot.clone());
    }
}

pub(crate) fn least_role(request: &BoardRequest) -> Role {
    match request {
        BoardRequest::Edit(Edit { verb: Verb::Import { .. }, .. }) => Role::Local,
        BoardRequest::GetState(_) | BoardRequest::SetState(_) => Role::Operator,
        BoardRequest::GetBoard(_)
        | BoardRequest::Edit(_)
        | BoardRequest::GetHistory(_)
        | BoardRequest::GetVersion(_)
        | BoardRequest::Export(_)
        | BoardRequest::ListTemplates(_)
        | BoardRequest::GetData(_)
        | BoardRequest::ListFiles(_)
        | BoardRequest::PutFile(_) => Role::Agent,
    }
}

/// `agent:NAME` for an agent, whatever its client calls itself, and `user` for the person.
pub(crate) fn actor(role: Role, client: Option<&str>) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
    let words = client.unwrap_or_default().split(|c| !is_plain(c)).filter(|word| !word.is_empty());
    match words.collect::<Vec<_>>().join("-") {
        _ if role > Role::Agent => "user".to_owned(),
        name if name.is_empty() => "agent:agent".to_owned(),
        name => format!("agent:{name:.64}"),
    }
}

impl Engine {
    /// `client` is the name under which the history records an agent.
    pub fn call_board<C: BoardCall>(&self, role: Role, client: Option<&str>, call: C) -> Result<C::Reply> {
        C::expect(self.handle_board(role, client, call.into())?)
    }

    pub(crate) fn handle_board(&self, role: Role, client: Option<&str>, request: BoardRequest) -> Result<BoardReply> {
        role.require(least_role(&request))?;
        Ok(match request {
            BoardRequest::GetBoard(_) => BoardReply::GetBoard(self.present_board()?.board()),
            BoardRequest::Edit(edit) => BoardReply::Edit(self.edit_board(&actor(role, client), edit)?),
            BoardRequest::GetHistory(_) => {
                BoardReply::GetHistory(self.database.read(|db| history::latest(db, history::KEPT))?)
            }
            BoardRequest::GetVersion(wanted) => BoardReply::GetVersion(
                self.database.read(|db| roost_board::preview(db, &self.board.present(db)?, wanted.version))?,
            ),
            BoardRequest::Export(wanted) => {
                BoardReply::Export(roost_board::export(&self.present_board()?.doc, wanted, self.now())?)
            }
            BoardRequest::ListTemplates(_) => BoardReply::ListTemplates(roost_board::templates()),
            BoardRequest::GetData(wanted) => BoardReply::GetData(self.widget_data(&wanted.widgets, &[])),
            BoardRequest::GetState(wanted) => {
                BoardReply::GetState(self.database.read(|db| state::get(db, &wanted.widget))?)
            }
            BoardRequest::SetState(new) => {
                BoardReply::SetState(self.write(Synced, |cx| state::set(cx.db, cx.now, &new.widget, new.blob))?)
            }
            BoardRequest::ListFiles(_) => BoardReply::ListFiles(Folder::of(&self.home).list()),
            BoardRequest::PutFile(file) => BoardReply::PutFile(self.put_data_file(file)?),
        })
    }

    /// Nothing on it has expired, even if no host is keeping time.
    pub(crate) fn present_board(&self) -> Result<Snapshot> {
        let present = self.database.read(|db| self.board.present(db))?;
        if next_expiry(&present.doc).is_none_or(|due| due > self.now()) {
            return Ok(present);
        }
        let swept = self
            .write(Relaxed, |cx| Editor { db: cx.db, now: cx.now, actor: "system" }.sweep(self.board.present(cx.db)?));
        // A full disk must not keep the person from reading.
        Ok(swept.inspect_err(|error| tracing::warn!("cannot remove expired widgets: {error}")).unwrap_or(present))
    }

    fn edit_board(&self, actor: &str, edit: Edit) -> Result<Edited> {
        self.write(Synced, |cx| {
            let editor = Editor { db: cx.db, now: cx.now, actor };
            let before = editor.sweep(self.board.present(cx.db)?)?;
            let (mut edited, revision) = editor.edit(&before, edit)?;
            // Should the commit fail, its stamp matches no row and it is never used.
            self.board.keep(&edited);
            let observer = Observer { cx, shelf: &Shelf::of(&self.home), actor };
            observer.follow_registry(&edited.doc)?;
            if observer.follow_bindings(&before.doc, &edited.doc)? {
                edited = self.board.present(cx.db)?;
            }
            Ok(Edited { board: edited.board(), revision })
        })
    }

    pub(crate) fn widget_data(&self, widgets: &[Widget], read: &[(Binding, Data)]) -> Vec<Data> {
        let (folder, live) = (Folder::of(&self.home), Live::new(self));
        let sources = Sources { folder: &folder, live: &|name| live.value(name), read };
        let resolve = |widget: &Widget| {
            let Some(name) = widget.custom() else { return sources.resolve(widget) };
            match self.database.read(|db| crate::widgets::sources::await_approval(db, widget)) {
                Ok(false) => sources.resolve(widget),
                Ok(true) => Data::Failed(roost_i18n::t!("custom-card-pending", name = name)),
                Err(error) => Data::Failed(error.message),
            }
        };
        widgets.iter().map(resolve).collect()
    }

    fn put_data_file(&self, file: PutFile) -> Result<usize> {
        // Two jobs may append to one file at once.
        let _turn = self.home.take_turn("board-data.lock")?;
        Folder::of(&self.home).put(file)
    }
}
