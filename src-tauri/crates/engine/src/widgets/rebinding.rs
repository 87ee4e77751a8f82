//! A source that an agent adds to a custom widget stops the widget until the person approves it.

use roost_i18n::t;
use roost_inbox::approvals;
use roost_protocol::board::{ApprovalStatus, Document};
use roost_store::Result;
use roost_widgets::records::{self, Record};

use super::approval::{self, Observer};
use super::sources::{of_manifest, on_board};

impl Observer<'_> {
    /// Records the bindings that a board edit changed. Returns whether that changed what is waiting for approval.
    pub(crate) fn follow_bindings(self, before: &Document, after: &Document) -> Result<bool> {
        let (cx, mut any) = (self.cx, false);
        for name in records::names(cx.db)? {
            let Some(mut record) = Record::find(cx.db, &name)? else { continue };
            let (was, is) = (on_board(before, &name), on_board(after, &name));
            if was == is && record.unapproved.is_subset(&is) {
                continue;
            }
            let files = self.folders.read(&name).ok();
            let manifest = files.as_ref().and_then(|files| super::manifest::checked(&name, files).ok());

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
