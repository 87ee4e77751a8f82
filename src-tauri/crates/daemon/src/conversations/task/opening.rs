//! Opens the agent's session, and publishes what the session offers to clients.

use std::sync::Arc;
use std::time::Duration;

use roost_conversations::{Opening, Session, Tools, transcript};
use roost_process::own_program;
use roost_protocol::{Fault, Reach, conversation_server};
use roost_store::Durability::Relaxed;
use roost_vendors::{Setup, catalog};

use tokio::time::timeout;

use super::state::{Task, give_up};
use crate::agents::working_folder;
use crate::conversations::records;

const OPEN_TIMEOUT: Duration = Duration::from_secs(90);

impl Task {
    pub(super) async fn prepare(&mut self) -> Result<(), Fault> {
        let item = self.item.clone();
        let (row, stored) = self
            .core
            .write(Relaxed, move |cx| Ok((records::row(cx, &item)?, transcript::update(cx.db, &item, |_| {})?)))
            .await?;
        let started_with = stored.session_of.as_deref().filter(|_| stored.session.is_some());
        let agent = self.conversations.agents.find_agent(row.agent.as_deref().or(started_with)).await?;

        let same_agent = stored.session_of.as_ref() == Some(&agent.info.key);
        let tools = (!agent.remote).then(|| self.tools(&stored.token));
        let known = agent.clone();
        let deferred_views = self.core.with_engine(move |engine| {
            let cwd = working_folder(engine, &known, row.cwd)?;
            Ok((catalog::reach(&known, Some(&cwd), &engine.settings().settings, &Setup::of(&engine.home)), cwd))
        });
        let cwd;
        (self.reach, cwd) = deferred_views.await?;
        self.hook_was_missing &= same_agent;
        let process = self.lease.insert(self.conversations.agents.process_of(agent).await?).process.clone();

        let time_limit = OPEN_TIMEOUT.min(self.time_limit());
        let open = async {
            if self.session.as_ref().is_none_or(|session| !Arc::ptr_eq(&session.process, &process)) {
                let earlier = stored.session.filter(|_| same_agent);
                let session = Session::open(process.clone(), Opening { cwd, tools, earlier }).await?;
                self.briefed = if session.resumed { stored.briefed } else { 0 };
                self.session = Some(session);
            }
            let (Some(session), Some(model)) = (&mut self.session, stored.model.filter(|_| same_agent)) else {
                return Ok(());
            };
            let offered = session.offer.models.iter().any(|known| known.id == model);
            if offered && session.offer.model.as_ref() != Some(&model) {
                session.set_model(&model).await
            } else {
                Ok(())
            }
        };
        let opened = match timeout(time_limit, open).await {
            Ok(opened) => opened,
            Err(_) => Err(give_up(&process, time_limit).await),
        };
        self.conversations.agents.note_fault(&process, opened.clone().err());
        self.publish_offer().await;
        opened
    }

    fn tools(&self, token: &str) -> Tools {
        let home = self.core.home().path().to_string_lossy().into_owned();
        // Agents pass on little of their environment, and the MCP server must parse times in this time zone.
        let zone = std::env::var("TZ").ok().map(|zone| ("TZ", zone));
        let environment =
            [("ROOST_HOME", home), ("ROOST_CONVERSATION", token.to_owned())].into_iter().chain(zone).collect();
        Tools { name: conversation_server(&self.item), program: own_program("roost"), environment }
    }

    pub(super) async fn publish_offer(&mut self) {
        if let Some(session) = &mut self.session {
            session.offer.reach = Some(if self.hook_was_missing { Reach::Silent } else { self.reach });
        }
        let Some(session) = self.session.as_ref().filter(|session| session.offer != self.published) else { return };
        self.published = session.offer.clone();
        let (item, mut offer, agent) =
            (self.item.clone(), session.offer.clone(), session.process.agent.info.key.clone());
        let saved = self.core.write(Relaxed, move |cx| {
            transcript::update(cx.db, &item, |stored| {
                // Previewing another agent must not discard the conversation's existing session.
                if stored.session.is_none() || stored.session_of.as_ref() == Some(&agent) {
                    stored.belong_to(agent);
                    offer.usage = offer.usage.or(stored.offer.usage.take());
                    stored.offer = offer;
                }
            })
        });
        if let Err(error) = saved.await.map(drop).and(self.conversations.publish_session(&self.item).await) {
            tracing::warn!("cannot store what the agent offers: {error:#}");
        }
    }
}
