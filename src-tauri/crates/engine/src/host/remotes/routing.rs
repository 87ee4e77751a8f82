//! Sends the operator's requests to the machine that owns their item.
//!
//! Done, snooze and their like are not here: they change the copy and leave a wish. An answer, and
//! anything about an approval, goes to the machine at once or fails.

use std::collections::BTreeMap;
use std::time::Duration;

use roost_i18n::t;
use roost_inbox::{listing, mirror, undo};
use roost_machines::errands;
use roost_protocol::machines::{Errand, ErrandReply, machine_of};
use roost_protocol::*;
use roost_store::Durability::Relaxed;
use tokio::task::JoinSet;

use super::lock;
use crate::Role;
use crate::host::{Host, blocking};

/// How long a search waits for the machines, before it makes do with the copies.
const SEARCH_PATIENCE: Duration = Duration::from_millis(300);

pub(super) fn is_copy(id: &str) -> bool {
    machine_of(id).is_some()
}

impl Host {
    /// Has a machine serve any request, as its operator.
    pub async fn send(&self, role: Role, machine: &str, mut errand: Errand) -> Result<ErrandReply> {
        role.require(Role::Operator)?;
        let link = self.live.remotes.link(machine)?;
        if let Errand::Host(HostRequest::Say(say)) = &mut errand {
            for attachment in &mut say.message.attachments {
                let (folder, kept) = (self.home().path().join("attachments"), attachment.clone());
                let upload = blocking(move || errands::upload(&folder, &kept)).await?;
                *attachment = Attach::expect(host_reply(
                    link.call(Errand::Host(upload.into()), self.engine.now()).await?,
                    machine,
                )?)?;
            }
        }
        link.call(errand, self.engine.now()).await
    }

    pub async fn call_on<C: Call>(&self, role: Role, machine: &str, call: C) -> Result<C::Reply> {
        match self.send(role, machine, Errand::Engine(call.into())).await? {
            ErrandReply::Engine(reply) => C::expect(reply),
            ErrandReply::Host(_) => Err(nonsense(machine)),
        }
    }

    pub(super) async fn call_owner<C: Call>(&self, id: &str, call: C) -> Result<C::Reply> {
        self.call_on(Role::Operator, machine_of(id).unwrap_or_default(), call).await
    }

    pub async fn handle_live(&self, role: Role, mut request: HostRequest) -> Result<HostReply> {
        match errands::item_of(&mut request).and_then(|item| machine_of(item)).map(str::to_owned) {
            Some(machine) => host_reply(self.send(role, &machine, Errand::Host(request)).await?, &machine),
            None => self.handle_live_here(role, request).await,
        }
    }

    pub async fn handle(&self, role: Role, request: Request) -> Result<Reply> {
        if role < Role::Operator || lock(&self.live.remotes.links).is_empty() {
            return self.handle_here(role, request).await;
        }
        Ok(match request {
            Request::Answer(answer) if is_copy(&answer.item) => {
                let id = answer.item.clone();
                let row = self.call_owner(&id, answer).await?;
                self.write(Relaxed, move |cx| undo::note_elsewhere(cx, &[id], None)).await?;
                Reply::Answer(row)
            }
            Request::SendNow(held) if is_copy(&held.id) => {
                Reply::SendNow(self.call_owner(&held.id.clone(), held).await?)
            }
            Request::Act(act) if act.items.iter().any(|id| is_copy(id)) => {
                Reply::Act(in_full(self.act_everywhere(role, act).await?)?)
            }
            Request::Show(wanted) if is_copy(&wanted.item) => Reply::Show(self.show_copy(wanted).await?),
            Request::DeleteItems(DeleteItems { which: Which::Named(ids), dry_run })
                if ids.iter().any(|id| is_copy(id)) =>
            {
                Reply::DeleteItems(self.delete_everywhere(&ids, dry_run).await?)
            }
            Request::Undo(wanted) => Reply::Undo(in_full(self.undo_everywhere(role, wanted).await?)?),
            Request::Search(wanted) => Reply::Search(self.search_everywhere(wanted).await?),
            request => self.handle_here(role, request).await?,
        })
    }

    pub(super) async fn call_here<C: Call>(&self, call: C) -> Result<C::Reply> {
        C::expect(self.handle_here(Role::Operator, call.into()).await?)
    }

    /// Every machine is asked whether its items can go before any is deleted.
    async fn delete_everywhere(&self, ids: &[ItemId], dry_run: bool) -> Result<Deleted> {
        let mut owners: BTreeMap<Option<&str>, Vec<ItemId>> = BTreeMap::new();
        ids.iter().for_each(|id| owners.entry(machine_of(id)).or_default().push(id.clone()));
        let mut all = Deleted::default();
        for &dry_run in if dry_run { &[true][..] } else { &[true, false] } {
            all = Deleted::default();
            for (owner, ids) in &owners {
                let wanted = DeleteItems { which: Which::Named(ids.clone()), dry_run };
                let deleted = match owner {
                    Some(machine) if dry_run => self.call_on(Role::Operator, machine, wanted).await?,
                    Some(machine) => self.delete_on(machine, ids.clone()).await?,
                    None => self.call_here(wanted).await?,
                };
                all.title = if all.ids.is_empty() { deleted.title } else { all.title };
                all.ids.extend(deleted.ids);
            }
        }
        Ok(all)
    }

    /// The machine deletes its items, and what this one kept of them goes too.
    async fn delete_on(&self, machine: &str, ids: Vec<ItemId>) -> Result<Deleted> {
        let wanted = DeleteItems { which: Which::Named(ids.clone()), dry_run: false };
        let listed = self
            .with_engine(move |engine| engine.list_as_deleted(&ids).map(|()| crate::attachments::stored(&engine.home)));
        let folders = listed.await?;
        let deleted = self.call_on(Role::Operator, machine, wanted).await?;
        self.with_engine(move |engine| engine.tidy_after_deleting(folders)).await.map(|()| deleted)
    }

    async fn show_copy(&self, wanted: Show) -> Result<Detail> {
        let Show { item, occurrence } = wanted.clone();
        if self.read(move |cx| mirror::holds(cx, &item, occurrence)).await? {
            return self.call_here(wanted).await;
        }
        match self.call_owner(&wanted.item, wanted.clone()).await {
            Ok(detail) if detail.row.id == wanted.item => Ok(detail),
            Ok(_) => Err(nonsense(machine_of(&wanted.item).unwrap_or_default())),
            Err(error) => self.call_here(wanted).await.map_err(|_| error),
        }
    }

    /// The copies lack conversations and earlier occurrences, so the machines that can be are asked too.
    async fn search_everywhere(&self, wanted: Search) -> Result<Found> {
        let (mut asking, now) = (JoinSet::new(), self.engine.now());
        for (link, _) in lock(&self.live.remotes.links).values().filter(|(link, _)| link.is_up()) {
            let (link, errand) = (link.clone(), Errand::Engine(wanted.clone().into()));
            asking.spawn(tokio::time::timeout(SEARCH_PATIENCE, async move { link.call(errand, now).await }));
        }
        let mut found = self.call_here(wanted.clone()).await?;
        let mut further = Vec::new();
        while let Some(asked) = asking.join_next().await.filter(|_| !found.more) {
            if let Ok(Ok(Ok(ErrandReply::Engine(Reply::Search(theirs))))) = asked {
                further.extend(theirs.ids.into_iter().filter(|id| !found.ids.contains(id)));
            }
        }
        for row in self.read(move |cx| listing::rows(cx, &further)).await? {
            found.more |= found.ids.len() == wanted.limit;
            if !found.more && !found.ids.contains(&row.id) {
                found.ids.push(row.id);
            }
        }
        Ok(found)
    }
}

/// For a caller whose reply cannot say that only a part was done.
fn in_full<T>(achieved: window::Achieved<T>) -> Result<T> {
    achieved.failures.into_iter().next().map_or(Ok(achieved.done), Err)
}

fn nonsense(machine: &str) -> Error {
    Error::broken(t!("remote-nonsense", machine = machine))
}

fn host_reply(reply: ErrandReply, machine: &str) -> Result<HostReply> {
    match reply {
        ErrandReply::Host(reply) => Ok(reply),
        ErrandReply::Engine(_) => Err(nonsense(machine)),
    }
}
