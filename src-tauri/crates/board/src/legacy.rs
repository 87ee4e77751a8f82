//! Bringing over a board from Boardstate's own folder, which is only read.

use std::path::{Path, PathBuf};

use roost_api::board::{Document, MOST_IMPORT_BYTES};
use roost_api::{Error, Result};
use roost_words::t;
use serde_json::Value;

use crate::data::files::{self, Folder};
use crate::history::Links;
use crate::{Editor, Snapshot, json, state, transfer};

pub struct OldBoard {
    folder: PathBuf,
    doc: Document,
    /// Notes and other state, by widget.
    states: Vec<(String, Value)>,
    /// What could not be read, and stays behind.
    pub problems: Vec<Error>,
}

impl OldBoard {
    /// `None` where the state folder holds no board.
    pub fn read(state_folder: &Path) -> Result<Option<Self>> {
        let folder = state_folder.join("dashboard");
        let path = folder.join("workspace.json");
        if !path.exists() {
            return Ok(None);
        }
        let doc = transfer::read(&bytes(&path)?, "user").map_err(|error| unreadable(&path, error.message))?;
        let (mut states, mut problems) = (Vec::new(), Vec::new());
        for widget in doc.widgets() {
            let path = folder.join("state").join(format!("{}.json", widget.id));
            let read = || json::parse(&bytes(&path)?).map_err(|cause| unreadable(&path, cause));
            match path.exists().then(read) {
                Some(Ok(saved)) => states.extend(saved.get("blob").map(|blob| (widget.id.clone(), blob.clone()))),
                Some(Err(error)) => problems.push(error),
                None => {}
            }
        }
        Ok(Some(Self { folder, doc, states, problems }))
    }

    pub fn tabs(&self) -> usize {
        self.doc.tabs.len()
    }

    pub fn notes(&self) -> usize {
        self.states.len()
    }

    /// Takes the place of a board that nobody has used, and goes beside any other.
    pub fn store(&self, editor: Editor, present: &Snapshot) -> roost_store::Result<Snapshot> {
        let mut doc = self.doc.clone();
        let mut ids: Vec<_> = doc.widgets().map(|widget| (widget.id.clone(), widget.id.clone())).collect();
        if !present.is_untouched() {
            doc = Document::clone(&present.doc);
            ids = transfer::merge(&mut doc, self.doc.clone(), &state::holders(editor.db)?);
        }
        for (old, new) in ids {
            if let Some((_, blob)) = self.states.iter().find(|(id, _)| *id == old) {
                state::set(editor.db, editor.now, &new, blob.clone())?;
            }
        }
        let links = Links { undo: Some(present.version()), redo: None };
        Ok(editor.commit(present, doc, links, Some(t!("board-did-import", count = self.tabs())))?.0)
    }

    /// Copies the data files, and counts them. One of the same name that is there already stays.
    pub fn copy_data(&mut self, to: &Folder, dry_run: bool) -> usize {
        let from = Folder::at(self.folder.join("data"));
        let mut copied = 0;
        for name in from.list() {
            let outcome = from.read(&name).and_then(|content| match to.read(&name) {
                Ok(there) if there == content => Ok(0),
                Ok(_) => Err(Error::conflict(t!("board-file-kept", path = &name))),
                Err(_) if dry_run => Ok(1),
                Err(_) => to.write(&name, &content).map(|()| 1),
            });
            outcome.map(|count| copied += count).unwrap_or_else(|error| self.problems.push(error));
        }
        copied
    }
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    files::read_up_to(path, MOST_IMPORT_BYTES).map_err(|error| unreadable(path, error.to_string()))
}

fn unreadable(path: &Path, cause: String) -> Error {
    Error::invalid(t!("board-file-unreadable", path = path.display().to_string(), cause = cause))
}
