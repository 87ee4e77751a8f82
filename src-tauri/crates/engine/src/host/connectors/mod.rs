//! The host keeps a link to each connector, follows their file, and runs the actions that are confirmed.

mod bindings;
mod calls;
mod operator;
mod tools;

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use roost_connectors::definitions::{self, File};
use roost_connectors::{Link, actions, grants};
use roost_i18n::t;
use roost_protocol::{Definition, Error, Event, Result};
use roost_store::Durability::Synced;
use roost_store::lock;
use tokio::sync::{Notify, broadcast};

use super::{Host, next_event};

/// An editor empties the file before it fills it.
const FILE_SETTLES: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(super) struct Connectors {
    links: Mutex<Vec<Arc<Link>>>,
    /// What is wrong with the file. Held while it is read or written.
    problems: tokio::sync::Mutex<Vec<String>>,
    /// The confirmed actions that a task has taken on.
    taken: Mutex<HashSet<String>>,
    readings: bindings::Readings,
    pub file_touched: Arc<Notify>,
    pub board_changed: Notify,
}

impl Connectors {
    /// Dropping a link ends its process.
    pub fn stop_all(&self) {
        lock(&self.links).clear();
    }
}

impl Host {
    /// Reads the file before any guest is served, and connects in the background.
    pub(super) async fn start_connectors(&self) -> Result<()> {
        let events = self.subscribe();
        self.write(Synced, actions::settle_abandoned).await?;
        self.reload_connectors(|_| false).await?;
        self.spawn(self.clone().follow_connectors(events));
        Ok(())
    }

    async fn follow_connectors(self, mut events: broadcast::Receiver<Event>) {
        let mut followed = self.follow_grants().await;
        loop {
            if let Err(error) = followed {
                tracing::warn!("{error}");
            }
            followed = tokio::select! {
                () = self.live.connectors.file_touched.notified() => {
                    tokio::time::sleep(FILE_SETTLES).await;
                    self.reload_connectors(|_| false).await
                }
                () = self.live.connectors.board_changed.notified() => match self.links().is_empty() {
                    true => Ok(()),
                    false => self.write(Synced, grants::follow_board).await,
                },
                Some(event) = next_event(&mut events) => match event {
                    _ if self.links().is_empty() => Ok(()),
                    Event::Governed => self.follow_grants().await,
                    Event::Changed(changed) if changed.ids.is_none() => self.follow_grants().await,
                    _ => Ok(()),
                },
            };
        }
    }

    async fn follow_grants(&self) -> Result<()> {
        for action in self.read(|cx| actions::confirmed(cx.db)).await? {
            if lock(&self.live.connectors.taken).insert(action.id.clone()) {
                self.spawn(self.clone().run_action(action));
            }
        }
        if self.links().is_empty() { Ok(()) } else { self.refresh_bound_widgets().await }
    }

    fn links(&self) -> Vec<Arc<Link>> {
        lock(&self.live.connectors.links).clone()
    }

    fn link(&self, name: &str) -> Result<Arc<Link>> {
        let found = self.links().into_iter().find(|link| link.definition.name == name);
        found.ok_or_else(|| Error::not_found(t!("connector-unknown-name", name = name)))
    }

    /// Keeps the links whose definitions are unchanged, but for those that are to start `afresh`.
    /// While the file cannot be read, all stay as they are.
    async fn reload_connectors(&self, afresh: impl Fn(&Definition) -> bool) -> Result<()> {
        let mut problems = self.live.connectors.problems.lock().await;
        let file = match self.with_engine(|engine| File::read(&definitions::path(&engine.home))).await {
            Ok(file) => file,
            Err(error) => {
                *problems = vec![error.message];
                self.publish(Event::Governed);
                return Ok(());
            }
        };
        let (defined, left_out) = file.sort_out();
        let (before, mut links) = (self.links(), Vec::new());
        let is_idle = before.is_empty() && defined.is_empty() && *problems == left_out;
        *problems = left_out;
        let mut new = Vec::new();
        for definition in defined {
            let kept = before.iter().find(|link| link.definition == definition && !afresh(&definition));
            let link = kept.cloned().unwrap_or_else(|| Arc::new(Link::new(definition, self.home().clone())));
            new.extend(kept.is_none().then(|| link.clone()));
            links.push(link);
        }
        // What was parked for one server must not be sent to another that has taken its name.
        let is_redefined = |old: &&Arc<Link>| !links.iter().any(|link| link.definition == old.definition);
        let redefined: Vec<_> = before.iter().filter(is_redefined).map(|old| old.definition.name.clone()).collect();
        self.write(Synced, move |cx| {
            grants::keep_only(cx, |name| file.has(name))?;
            redefined.iter().try_for_each(|name| actions::cancel_all(cx, name, &t!("connector-redefined")))
        })
        .await?;
        *lock(&self.live.connectors.links) = links;
        for link in new {
            let host = self.clone();
            self.spawn(async move {
                if host.list(&link).await.is_ok() {
                    let _ = host.write(Synced, grants::follow_board).await;
                }
            });
        }
        if !is_idle {
            self.publish(Event::Governed);
        }
        Ok(())
    }
}
