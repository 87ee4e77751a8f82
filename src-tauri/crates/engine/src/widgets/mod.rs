//! The requests about custom widgets. Files change only under the database's write lock, so nobody
//! is asked to approve half of an update.

pub(crate) mod approval;

pub(crate) mod sources;

use roost_board::state;
use roost_board::validate::{self, At};
use roost_i18n::t;
use roost_protocol::board::ApprovalStatus;
use roost_protocol::custom::{CustomCall, CustomReply, CustomRequest, CustomWidget, Manifest, Source, SourceFile};
use roost_protocol::{Error, Result};
use roost_store::Durability::{Relaxed, Synced};
use roost_widgets::records::{self, Record};
use roost_widgets::{Files, Shelf, bundle, gallery, manifest, state_key};

use self::approval::Observer;
use crate::{Engine, Role};

/// Who is named for files that changed behind Roost's back.
const UNKNOWN_AUTHOR: &str = "system";

pub(crate) fn least_role(request: &CustomRequest) -> Role {
    use CustomRequest::*;
    match request {
        ListCustom(_) | ReadCustom(_) | InstallCustom(_) | ScaffoldCustom(_) | WriteCustom(_) => Role::Agent,
        RemoveCustom(_) | GetGallery(_) | FetchOffer(_) => Role::Local,
        ReviewCustom(_) | RevokeCustom(_) | GetCustomState(_) | SetCustomState(_) => Role::Operator,
    }
}

fn checked(name: &str, files: &Files) -> Result<Manifest> {
    let manifest = manifest::of(name, files)?;
    for (place, named) in manifest.bindings.iter().enumerate() {
        validate::binding(At::Top(&format!("{}: bindings[{place}]", manifest::FILE)), &named.binding)?;
    }
    Ok(manifest)
}

impl Engine {
    /// `client` is the name under which an agent is recorded.
    pub fn call_custom<C: CustomCall>(&self, role: Role, client: Option<&str>, call: C) -> Result<C::Reply> {
        C::expect(self.handle_custom(role, client, call.into())?)
    }

    pub(crate) fn handle_custom(
        &self,
        role: Role,
        client: Option<&str>,
        request: CustomRequest,
    ) -> Result<CustomReply> {
        use {CustomReply as Reply, CustomRequest as Request};
        role.require(least_role(&request))?;
        let (shelf, actor) = (&Shelf::of(&self.home), &crate::board::actor(role, client));
        let exists = |name: &str| Error::conflict(t!("custom-exists", name = name));
        Ok(match request {
            Request::ListCustom(_) => Reply::ListCustom(self.look_at_widgets()?),
            Request::ReadCustom(wanted) => Reply::ReadCustom(self.widget_source(&wanted.name)?),
            Request::InstallCustom(install) => {
                let (name, new) = bundle::read(&install.bundle)?;
                Reply::InstallCustom(self.write_widget(&name, actor, || match shelf.has(&name) {
                    true if !install.update => Err(exists(&name)),
                    _ => Ok((shelf.read(&name).unwrap_or_default(), new)),
                })?)
            }
            Request::ScaffoldCustom(start) => {
                Reply::ScaffoldCustom(self.write_widget(&start.name, actor, || match shelf.has(&start.name) {
                    true => Err(exists(&start.name)),
                    false => Ok((Files::default(), bundle::starter(&start.name, start.title.as_deref())?)),
                })?)
            }
            Request::WriteCustom(change) => Reply::WriteCustom(self.write_widget(&change.name, actor, || {
                let old = shelf.read(&change.name)?;
                let mut new = old.clone();
                change.files.into_iter().try_for_each(|(path, text)| new.set(&path, text))?;
                Ok((old, new))
            })?),
            Request::RemoveCustom(wanted) => Reply::RemoveCustom(self.write(Synced, |cx| {
                shelf.remove(&wanted.name)?;
                Observer { cx, shelf, actor }.forget(&wanted.name)
            })?),
            Request::ReviewCustom(wanted) => Reply::ReviewCustom(
                self.write(Synced, |cx| Observer { cx, shelf, actor: UNKNOWN_AUTHOR }.ask_again(&wanted.name))?,
            ),
            Request::RevokeCustom(wanted) => {
                Reply::RevokeCustom(self.write(Synced, |cx| approval::revoke(cx, &wanted.name))?)
            }
            Request::GetCustomState(own) => {
                Reply::GetCustomState(self.database.read(|db| state::get(db, &state_key(&own.name, &own.widget)))?)
            }
            Request::SetCustomState(own) => Reply::SetCustomState(
                self.write(Synced, |cx| state::set(cx.db, cx.now, &state_key(&own.name, &own.widget), own.blob))?,
            ),
            Request::GetGallery(wanted) => Reply::GetGallery(
                wanted.index.map_or_else(|| Ok(gallery::examples()), |index| gallery::offers(&index))?,
            ),
            Request::FetchOffer(wanted) => Reply::FetchOffer(gallery::fetch(&wanted.address)?),
        })
    }

    /// A widget's files, if they are at this moment the ones with that hash, and that hash is approved.
    pub fn approved_widget(&self, name: &str, hash: &str) -> Option<(Manifest, Files)> {
        let record = self.database.read(|db| Record::find(db, name)).ok()??;
        if record.status_of(hash) != ApprovalStatus::Approved {
            return None;
        }
        let files = Shelf::of(&self.home).read(name).ok().filter(|files| files.hash() == hash)?;
        Some((checked(name, &files).ok()?, files))
    }

    /// Lists the widgets, and takes note of what has happened to their folders.
    pub(crate) fn look_at_widgets(&self) -> Result<Vec<CustomWidget>> {
        let shelf = &Shelf::of(&self.home);
        self.write(Relaxed, |cx| {
            let (observer, mut names) = (Observer { cx, shelf, actor: UNKNOWN_AUTHOR }, shelf.names());
            for gone in records::names(cx.db)?.iter().filter(|known| !names.contains(known)) {
                observer.forget(gone)?;
            }
            names.sort();
            names.iter().map(|name| Ok(observer.observe(name)?.widget)).collect()
        })
    }

    fn widget_source(&self, name: &str) -> Result<Source> {
        let shelf = &Shelf::of(&self.home);
        let seen = self.write(Relaxed, |cx| Observer { cx, shelf, actor: UNKNOWN_AUTHOR }.observe(name))?;
        let (now, approved) = (&seen.record.seen_files, &seen.record.approved_files);
        let files = seen.files.listing().map(|(path, bytes, text)| SourceFile {
            path: path.to_owned(),
            bytes,
            text,
            is_changed: (!approved.is_empty()).then(|| now.get(path) != approved.get(path)),
        });
        Ok(Source { files: files.collect(), widget: seen.widget })
    }

    /// `plan` gives the files as they are and as they are to be.
    pub(crate) fn write_widget(
        &self,
        name: &str,
        actor: &str,
        plan: impl FnOnce() -> Result<(Files, Files)>,
    ) -> Result<CustomWidget> {
        let shelf = &Shelf::of(&self.home);
        self.write(Synced, |cx| {
            let (old, new) = plan()?;
            checked(name, &new)?;
            shelf.write(name, &old, &new)?;
            Ok(Observer { cx, shelf, actor }.observe(name)?.widget)
        })
    }
}
