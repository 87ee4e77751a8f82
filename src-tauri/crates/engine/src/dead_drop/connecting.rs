//! Joins a mailbox exactly once, even if the attempt is interrupted and repeated.

use roost_dead_drop::{alarms, mailboxes};
use roost_i18n::t;
use roost_protocol::dead_drop::{ConnectMailbox, Mailbox, Place, Transport};
use roost_protocol::{Error, Result};
use roost_store::Durability::Synced;
use roost_store::secrets;

use super::links::{Link, Links, error, secret_name, with_timeout};
use super::mailboxes::DeadDrop;
use crate::engine::blocking;

const LABEL: &str = "Roost";
/// The mailbox limits a task's length to 300, and `join` may have to append a random tag.
const LONGEST_TASK: usize = 280;

/// A mailbox as a person names it in a command.
#[derive(Default)]
pub struct Wanted {
    pub name: Option<String>,
    pub owner: Option<String>,
    pub server: Option<String>,
}

/// Resolves the mailbox that a command names: `owner/name` is on GitHub, and anything else is a git remote. Omitted
/// parts are taken from a known mailbox.
pub fn choose_place(wanted: Wanted, known: &[Mailbox]) -> Result<Place> {
    let Some(name) = wanted.name.map(|name| name.trim().to_owned()) else {
        let unfinished = known.iter().find(|mailbox| !mailbox.joined);
        let only = unfinished.or(known.first().filter(|_| known.len() == 1));
        return only.map(|mailbox| mailbox.place.clone()).ok_or_else(|| Error::invalid(t!("drop-which-mailbox")));
    };
    let is_on_github =
        name.split('/').count() == 2 && !name.contains([':', '\\']) && !name.starts_with(['.', '/', '~']);
    let same = known.iter().find(|mailbox| mailbox.place.name == name);
    let (transport, via) = match (wanted.server, wanted.owner, same) {
        (Some(server), ..) => (Transport::Mcp, server),
        (None, Some(owner), _) => (Transport::Git, owner),
        (None, None, Some(same)) => return Ok(same.place.clone()),
        (None, None, None) if is_on_github => (Transport::Github, String::new()),
        (None, None, None) => return Err(Error::invalid(t!("drop-needs-owner"))),
    };
    // Make a local path absolute, because the daemon has a different working directory.
    let local = std::path::absolute(&name).ok().filter(|path| transport == Transport::Git && path.is_dir());
    Ok(Place { transport, name: local.map_or(name, |path| path.to_string_lossy().into_owned()), via })
}

impl DeadDrop {
    pub(super) async fn connect(&self, wanted: ConnectMailbox) -> Result<Mailbox> {
        let ConnectMailbox { place, token, initialize, task } = wanted;
        let place = self.complete(place);
        let token = token.map(|token| token.trim().to_owned()).filter(|token| !token.is_empty());
        let task = Some(task).filter(|task| !task.trim().is_empty()).unwrap_or_else(|| "Questions".to_owned());
        let task = roost_mailbox::clean_text(&task, LONGEST_TASK).map_err(error)?;

        let (home, at, given) = (self.engine.home.clone(), place.clone(), token.clone());
        let (_lock, link) = blocking(move || {
            // Two concurrent attempts would join as two different workers.
            let turn = home.acquire_lock("dead-drop.lock")?;
            Ok((turn, Links::open(&home, &at, given).map_err(error)?))
        })
        .await?;
        let login = with_timeout(link.verify()).await.map_err(error)?;
        if initialize {
            with_timeout(link.initialize()).await.map_err(error)?;
        }
        let mailbox = self.join(&link, &place, login, task).await?;
        if let Some(token) = token.filter(|_| place.transport == Transport::Github) {
            let home = self.engine.home.clone();
            blocking(move || secrets::set(&home, &secret_name(&place), &token)).await?;
        }
        let id = mailbox.id;
        self.write(Synced, move |cx| alarms::note_outcome(cx, &mailbox, alarms::Access::Write, None)).await?;
        // The join has succeeded either way. A failed refresh only marks the mailbox as stale.
        let _ = self.refresh(id).await;
        self.read(move |cx| mailboxes::get(cx.db, id)).await
    }

    fn complete(&self, place: Place) -> Place {
        let (name, via) = (place.name.trim(), place.via.trim());
        let (name, via) = match place.transport {
            Transport::Github => {
                let usual = self.engine.settings().settings.github_api_url.clone();
                (name.to_owned(), if via.is_empty() { &usual } else { via }.trim_end_matches('/').to_owned())
            }
            Transport::Git => (roost_store::expand_home(name).to_string_lossy().into_owned(), via.to_owned()),
            Transport::Mcp => (name.to_owned(), via.to_owned()),
        };
        Place { name, via, ..place }
    }

    async fn join(&self, link: &Link, place: &Place, login: Option<String>, task: String) -> Result<Mailbox> {
        let at = place.clone();
        let known = self.read(move |cx| mailboxes::at(cx.db, &at)).await?;
        let owner = known.as_ref().map(|known| roost_dead_drop::owner(&known.worker));
        if let Some((owner, login)) = owner.zip(login.as_deref()).filter(|(owner, login)| owner != login) {
            return Err(Error::conflict(t!("drop-other-login", login = login, owner = owner)));
        }
        if let Some(joined) = known.clone().filter(|known| known.joined) {
            // Joining again writes only if the mailbox was reset and no longer lists this worker.
            if place.transport != Transport::Mcp {
                with_timeout(link.join(Some(&joined.worker), LABEL, &task)).await.map_err(error)?;
            }
            return Ok(joined);
        }
        // This fails if the repository holds no mailbox, before anything is stored.
        let agents = with_timeout(link.agents()).await.map_err(error)?;
        let at = place.clone();
        let saved = self.write(Synced, move |cx| {
            let id = match (known, login) {
                (Some(known), _) => known.id,
                (None, Some(login)) => {
                    mailboxes::add(cx, &at, &roost_mailbox::new_worker_id(&login).map_err(error)?, &task)?
                }
                // An MCP server assigns the id, so tag the task to recognise our join if its reply is lost.
                (None, None) => mailboxes::add(cx, &at, "", &format!("{task} ({})", &secrets::random_token()?[..12]))?,
            };
            Ok((mailboxes::get(cx.db, id)?, mailboxes::task(cx.db, id)?))
        });
        let (Mailbox { id, worker, .. }, task) = saved.await?;
        let worker = match agents.into_iter().find(|agent| worker.is_empty() && agent.task == task) {
            Some(landed) => landed.id,
            None => {
                let own = Some(worker.as_str()).filter(|worker| !worker.is_empty());
                let joined = with_timeout(link.join(own, LABEL, &task)).await.map_err(error);
                joined.map_err(|cause| Error::new(cause.code, t!("drop-join-cut-off", cause = cause.message)))?.id
            }
        };
        self.write(Synced, move |cx| mailboxes::mark_joined(cx, id, &worker).and_then(|()| mailboxes::get(cx.db, id)))
            .await
    }
}
