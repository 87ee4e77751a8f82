//! The Board's requests.

use roost_board::data::files::Folder;
use roost_board::{Editor, history, state};
use roost_protocol::board::*;
use roost_protocol::{Caller, Result};
use roost_store::Durability::Synced;
use roost_widgets::WidgetFolders;

use super::reading::{present_board, widget_data};
use crate::callers;
use crate::engine::Engine;
use crate::transaction::Transaction;
use crate::widgets::approval::Observer;

impl Transaction for GetBoard {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        Ok(present_board(engine)?.board())
    }
}

impl Transaction for Edit {
    fn run(self, engine: &Engine, caller: &Caller) -> Result<Self::Reply> {
        let actor = &callers::author(caller);
        engine.write(Synced, |cx| {
            let editor = Editor { db: cx.db, now: cx.now, actor };
            let before = editor.sweep(engine.board.present(cx.db)?)?;
            let (mut edited, revision) = editor.edit(&before, self)?;
            // Safe to cache before the commit: if that fails, the snapshot's stamp matches no row and is never used.
            engine.board.keep(&edited);
            let observer = Observer { cx, folders: &WidgetFolders::of(&engine.home), actor };
            observer.follow_registry(&edited.doc)?;
            if observer.follow_bindings(&before.doc, &edited.doc)? {
                edited = engine.board.present(cx.db)?;
            }
            Ok(Edited { board: edited.board(), revision })
        })
    }
}

impl Transaction for GetHistory {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        engine.database.read(|db| history::latest(db, history::KEPT))
    }
}

impl Transaction for GetVersion {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        engine.database.read(|db| roost_board::preview(db, &engine.board.present(db)?, self.version))
    }
}

impl Transaction for Export {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        roost_board::export(&present_board(engine)?.doc, self, engine.now())
    }
}

impl Transaction for ListTemplates {
    fn run(self, _: &Engine, _: &Caller) -> Result<Self::Reply> {
        Ok(roost_board::templates())
    }
}

impl Transaction for GetData {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        Ok(widget_data(engine, &self.widgets, &[]))
    }
}

impl Transaction for GetState {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        engine.database.read(|db| state::get(db, &self.widget))
    }
}

impl Transaction for SetState {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        engine.write(Synced, |cx| state::set(cx.db, cx.now, &self.widget, self.blob))
    }
}

impl Transaction for ListFiles {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        Ok(Folder::of(&engine.home).list())
    }
}

impl Transaction for PutFile {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        // Two jobs may append to one file at once.
        let _lock = engine.home.acquire_lock("board-data.lock")?;
        Folder::of(&engine.home).put(self)
    }
}
