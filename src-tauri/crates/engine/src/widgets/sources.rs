//! What a custom widget is bound to. A source that an agent adds stops the widget until the person approves it.

use roost_i18n::t;
use roost_inbox::approvals;
use roost_protocol::board::{ApprovalStatus, Binding, Document, Widget};
use roost_protocol::custom::Manifest;
use roost_store::{Connection, Result};
use roost_widgets::records::{self, Record, Sources};

use super::approval::{self, Observer};

/// A static value is the agent's own, and a computed one comes from the card's other bindings.
fn among<'a>(bindings: impl Iterator<Item = &'a Binding>) -> Sources {
    let outside = bindings.filter(|binding| !matches!(binding, Binding::Static { .. } | Binding::Computed { .. }));
    outside.filter_map(|binding| serde_json::to_string(binding).ok()).collect()
}

fn of_card(card: &Widget) -> Sources {
    among(card.bindings.iter().flat_map(|all| all.values()))
}

pub(super) fn of_manifest(manifest: &Manifest) -> Sources {
    among(manifest.bindings.iter().map(|named| &named.binding))
}

/// Those of all the widget's cards.
pub(super) fn on_board(doc: &Document, name: &str) -> Sources {
    doc.widgets().filter(|card| card.custom() == Some(name)).flat_map(of_card).collect()
}

/// A frame may ask for data before the page has learnt that it is to be stopped.
pub(crate) fn await_approval(db: &Connection, card: &Widget) -> Result<bool> {
    let record = card.custom().map(|name| Record::find(db, name)).transpose()?.flatten();
    Ok(record.is_some_and(|record| !record.unapproved.is_disjoint(&of_card(card))))
}

impl Observer<'_> {
    /// Takes note of what an edit of the board has bound. Says whether that changed what waits for approval.
    pub(crate) fn follow_bindings(self, before: &Document, after: &Document) -> Result<bool> {
        let (cx, mut any) = (self.cx, false);
        for name in records::names(cx.db)? {
            let Some(mut record) = Record::find(cx.db, &name)? else { continue };
            let (was, is) = (on_board(before, &name), on_board(after, &name));
            if was == is && record.unapproved.is_subset(&is) {
                continue;
            }
            let files = self.shelf.read(&name).ok();
            let manifest = files.as_ref().and_then(|files| super::checked(&name, files).ok());

            if record.approved.is_none() {
                record.allowed.clear();
            }
            record.allowed.extend(&was - &record.unapproved);
            if self.actor == approval::OPERATOR {
                record.allowed.extend(&is - &was);
            }
            if files.is_some_and(|files| Some(files.hash()) == record.approved) {
                record.allowed.extend(manifest.iter().flat_map(of_manifest));
            }
            let unapproved = &is - &record.allowed;
            if record.approved.is_none() {
                record.allowed.clear();
            }
            if unapproved == record.unapproved {
                record.save(cx.db)?;
                continue;
            }

            (any, record.unapproved, record.changed_by) = (true, unapproved, self.actor.to_owned());
            approvals::withdraw(cx, &approval::need(&name), &t!("custom-closed-rebound"))?;
            match manifest.filter(|_| record.status() == ApprovalStatus::Pending) {
                Some(manifest) => drop(approval::ask(cx, &record, &manifest)?),
                None => approval::log(cx, &record, "rebound", None)?,
            }
            approval::save(cx, &record)?;
        }
        Ok(any)
    }
}
