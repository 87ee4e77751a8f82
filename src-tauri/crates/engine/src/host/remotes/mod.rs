//! The host's links: one to each machine that it attaches to, and one from each that is attached to it.

mod acting;
mod link;
mod receiving;
mod routing;
mod serving;

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use roost_machines::machines;
use roost_protocol::machines::{Machine, MachineReply, MachineRequest};
use roost_protocol::{Millis, Result};
use roost_store::lock;
use tokio::sync::oneshot;

use self::link::Link;
use super::{Host, Screen};
use crate::Role;

/// A link, and the sender whose dropping ends its task.
type Kept = (Arc<Link>, oneshot::Sender<()>);

#[derive(Default)]
pub(super) struct Remotes {
    links: Mutex<HashMap<String, Kept>>,
    attached_windows: AtomicUsize,
    /// When the last copy arrived that the person is to be notified of.
    last_news: AtomicI64,
    /// How many links have more pages to come.
    catching_up: AtomicUsize,
}

/// Counts for as long as it is kept.
struct Counted<'a>(&'a AtomicUsize);

impl<'a> Counted<'a> {
    fn within(count: &'a AtomicUsize) -> Self {
        count.fetch_add(1, Ordering::Relaxed);
        Self(count)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Remotes {
    /// Whether another machine's window is attached, and can answer what only a window can.
    pub fn is_attended(&self) -> bool {
        self.attached_windows.load(Ordering::Relaxed) > 0
    }

    /// A copy's own time may be long past, so a burst of them is timed by their arrival.
    pub fn last_arrival(&self, now: Millis) -> Millis {
        if self.catching_up.load(Ordering::Relaxed) > 0 { now } else { self.last_news.load(Ordering::Relaxed).min(now) }
    }

    fn link(&self, name: &str) -> Result<Arc<Link>> {
        lock(&self.links).get(name).map(|(link, _)| link.clone()).ok_or_else(|| machines::unknown(name))
    }
}

impl Host {
    /// Starts and ends links until they are those that the database names.
    pub(super) async fn match_links(&self, screen: Screen) -> Result<()> {
        let wanted = self.read(machines::all).await?;
        let is_same = |link: &Link, machine: &Machine| {
            (&link.machine.name, link.machine.paired_at) == (&machine.name, machine.paired_at)
        };
        let mut links = lock(&self.live.remotes.links);
        links.retain(|_, (link, _)| wanted.iter().any(|machine| is_same(link, machine)));
        for machine in wanted {
            links.entry(machine.name.clone()).or_insert_with(|| {
                let (link, host, (keep, dropped)) = (Arc::new(Link::new(machine)), self.clone(), oneshot::channel());
                let running = link.clone();
                self.spawn(async move {
                    tokio::select! {
                        _ = dropped => {}
                        () = running.keep_up(&host, screen) => {}
                    }
                });
                (link, keep)
            });
        }
        Ok(())
    }

    pub(super) async fn manage_machines(&self, request: MachineRequest) -> Result<MachineReply> {
        let role = Role::Operator;
        Ok(match request {
            MachineRequest::ListMachines(_) => {
                MachineReply::ListMachines(self.with_engine(|engine| engine.stored_machines()).await?)
            }
            MachineRequest::AddMachine(wanted) => {
                MachineReply::AddMachine(self.engine.add_machine(role, wanted, &self.search_path(false).await.0).await?)
            }
            MachineRequest::RemoveMachine(wanted) => {
                let (path, _) = self.search_path(false).await;
                MachineReply::RemoveMachine(self.engine.remove_machine(role, wanted.name, &path).await?)
            }
            MachineRequest::Reconnect(wanted) => {
                self.live.remotes.link(&wanted.name)?.retry.notify_waiters();
                MachineReply::Reconnect(())
            }
            MachineRequest::RevokePairing(wanted) => MachineReply::RevokePairing(
                self.with_engine(move |engine| engine.revoke_pairing(role, &wanted.id)).await?,
            ),
        })
    }
}
