//! Every change to the board goes through here: apply it, validate the whole document, and record the version.

use std::collections::HashSet;

use roost_i18n::t;
use roost_protocol::board::{Approval, Document, Edit, Preview, Revision, Verb, Widget};
use roost_protocol::{Error, Millis, Text};
use roost_store::{Connection, Result};

use crate::history::{Links, Snapshot};
use crate::{difference, state, templates, transfer, validate, verbs};

#[derive(Clone, Copy)]
pub struct Editor<'a> {
    pub db: &'a Connection,
    pub now: Millis,
    /// `user`, `system` or `agent:NAME`.
    pub actor: &'a str,
}

impl Editor<'_> {
    pub fn edit(self, present: &Snapshot, Edit { verb, expected }: Edit) -> Result<(Snapshot, Revision)> {
        if let Some(expected) = expected.filter(|expected| *expected != present.version()) {
            return Err(Error::conflict(t!("board-stale", expected = expected, version = present.version())).into());
        }
        let mut doc = Document::clone(&present.doc);
        let (here, reachable) = (Some(present.version()), present.reachable());
        let (mut links, mut summary) = (Links { undo: here, redo: None }, None);
        match verb {
            Verb::TabCreate(create) => verbs::create_tab(&mut doc, create, self.actor)?,
            Verb::TabUpdate(update) => verbs::update_tab(&mut doc, update)?,
            Verb::TabDelete(delete) => verbs::delete_tab(&mut doc, &delete.slug)?,
            Verb::TabsReorder(reorder) => verbs::reorder_tabs(&mut doc, reorder.order)?,
            Verb::WidgetAdd(add) => verbs::add_widget(&mut doc, add, &state::ids_with_state(self.db)?)?,
            Verb::WidgetUpdate(update) => verbs::update_widget(&mut doc, update)?,
            Verb::WidgetMove(wanted) => verbs::move_widget(&mut doc, wanted, self.actor == "user")?,
            Verb::WidgetRemove(remove) => verbs::remove_widget(&mut doc, remove)?,
            Verb::LayoutSet(layout) => verbs::set_layout(&mut doc, layout)?,
            Verb::WorkspaceReplace(replace) => verbs::replace(&mut doc, replace.doc, self.actor)?,
            Verb::Undo => {
                let version = reachable.undo.ok_or_else(|| Error::conflict(t!("board-no-undo")))?;
                links = Links { undo: self.bring_back(&mut doc, present, version)?.undo, redo: here };
                summary =
                    Some(t!("board-did-undo", what = difference::summary(&difference::between(&doc, &present.doc))));
            }
            Verb::Redo => {
                let version = reachable.redo.ok_or_else(|| Error::conflict(t!("board-no-redo")))?;
                links.redo = self.bring_back(&mut doc, present, version)?.redo;
                summary =
                    Some(t!("board-did-redo", what = difference::summary(&difference::between(&present.doc, &doc))));
            }
            Verb::Restore(version) => {
                self.bring_back(&mut doc, present, version)?;
                summary = Some(t!("board-did-restore", version = version));
            }
            Verb::Template(id) => {
                let mut tab = templates::find(&id)?.tab;
                tab.created_by = self.actor.to_owned();
                verbs::add_tabs(&mut doc, vec![tab], &state::ids_with_state(self.db)?);
            }
            Verb::Import { file, beside } => {
                let incoming = transfer::read(&file, self.actor)?;
                summary = Some(t!("board-did-import", count = incoming.tabs.len()));
                if beside {
                    // Reserve no ids: state stored under an id may belong to this same widget, from before its export.
                    transfer::merge(&mut doc, incoming, &HashSet::new());
                } else {
                    doc = incoming;
                }
            }
        }
        self.commit(present, doc, links, summary)
    }

    /// Removes the widgets that have expired. This adds no undo step.
    pub fn sweep(self, present: Snapshot) -> Result<Snapshot> {
        if next_expiry(&present.doc).is_none_or(|due| due > self.now) {
            return Ok(present);
        }
        let mut doc = Document::clone(&present.doc);
        drop_expired(&mut doc, self.now);
        let system = Self { actor: "system", ..self };
        Ok(system.commit(&present, doc, present.links, Some(t!("board-did-expire")))?.0)
    }

    /// Records a custom widget's approval status in the document. This adds no undo step, except for an agent's new
    /// widget: that gets an empty step, so that the agent's "undo" does not revert an earlier change.
    pub fn show_approval(self, present: &Snapshot, name: &str, entry: Option<Approval>) -> Result<()> {
        if present.doc.widgets_registry.get(name) == entry.as_ref() {
            return Ok(());
        }
        let is_new = entry.as_ref().is_some_and(|entry| entry.created_by.starts_with("agent"))
            && !present.doc.widgets_registry.contains_key(name);
        let links = if is_new { Links { undo: Some(present.version()), redo: None } } else { present.links };
        let mut doc = Document::clone(&present.doc);
        match entry {
            Some(entry) => doc.widgets_registry.insert(name.to_owned(), entry),
            None => doc.widgets_registry.shift_remove(name),
        };
        self.commit(present, doc, links, None).map(drop)
    }

    pub(crate) fn commit(
        self,
        present: &Snapshot,
        mut doc: Document,
        links: Links,
        summary: Option<Text>,
    ) -> Result<(Snapshot, Revision)> {
        let version = present.version() + 1;
        doc.workspace_version = version;
        validate::document(&doc)?;
        let mut differences = difference::between(&present.doc, &doc);
        let summary = summary.unwrap_or_else(|| difference::summary(&differences));
        difference::cut_short(&mut differences);
        let revision = Revision { version, at: self.now, actor: self.actor.to_owned(), summary, differences };
        Ok((present.append(self.db, doc, links, &revision)?, revision))
    }

    fn bring_back(self, doc: &mut Document, present: &Snapshot, version: i64) -> Result<Links> {
        let earlier = earlier(self.db, present, version)?;
        (doc.tabs, doc.prefs) = (earlier.doc.tabs.clone(), earlier.doc.prefs.clone());
        drop_expired(doc, self.now);
        crate::registries::ask_for_missing(doc, self.actor);
        Ok(earlier.links)
    }
}

fn earlier(db: &Connection, present: &Snapshot, version: i64) -> Result<Snapshot> {
    if version == present.version() { Ok(present.clone()) } else { Snapshot::at(db, version) }
}

pub fn preview(db: &Connection, present: &Snapshot, version: i64) -> Result<Preview> {
    let doc = Document::clone(&earlier(db, present, version)?.doc);
    Ok(Preview { differences: difference::between(&present.doc, &doc), doc })
}

pub(crate) fn expiry(widget: &Widget) -> Option<Millis> {
    validate::moment(&widget.ephemeral.as_ref()?.expires_at)
}

pub fn next_expiry(doc: &Document) -> Option<Millis> {
    doc.widgets().filter_map(expiry).min()
}

fn drop_expired(doc: &mut Document, now: Millis) {
    doc.tabs.iter_mut().for_each(|tab| tab.widgets.retain(|widget| expiry(widget).is_none_or(|due| due > now)));
}
