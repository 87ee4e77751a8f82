//! A turn's requests for permission. Each is an item, and the agent is told how that item closes.

use std::path::PathBuf;
use std::time::Duration;

use roost_conversations::{Files, Request, Session};
use roost_i18n::t;
use roost_inbox::filing::Filing;
use roost_inbox::{conversing, listing};
use roost_protocol::{FileItem, ItemId, Outcome, PermissionRequest, Result};
use roost_store::Durability::{Relaxed, Synced};

use crate::core::Core;

/// A request expires this long before the agent gives up, so that a last-moment answer still reaches it.
const MARGIN: Duration = Duration::from_secs(2);

/// The session that a request comes from.
pub(super) struct Asker {
    agent: String,
    /// The agent's working folder, or `None` if the agent is remote.
    folder: Option<PathBuf>,
    time_limit: Option<Duration>,
}

impl From<&Session> for Asker {
    fn from(session: &Session) -> Self {
        let agent = &session.process.agent;
        let folder = (!agent.remote).then(|| session.cwd.clone());
        let time_limit = roost_vendors::of_acp_name(session.agent_name()).description().approval_timeout;
        Self { agent: agent.info.label.clone(), folder, time_limit }
    }
}

#[derive(Default)]
pub(super) struct Requests {
    waiting: Vec<(ItemId, Request)>,
}

impl Requests {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub async fn raise(
        &mut self,
        core: &Core,
        parent: &ItemId,
        asker: Asker,
        mut request: Request,
    ) -> Result<PermissionRequest> {
        let Asker { agent, folder, time_limit } = asker;
        let call = std::mem::take(&mut request.call);
        let drawn =
            core.with_engine(move |_| Ok(call.for_approval(folder.as_deref().map_or(Files::OutOfReach, Files::Under))));
        let detail = match drawn.await {
            Ok(detail) => detail,
            Err(error) => {
                request.reply(None);
                return Err(error);
            }
        };
        let title = if request.title.is_empty() { t!("permission-untitled") } else { (&request.title).into() };
        let item = FileItem {
            title: title.clone(),
            source: Some(agent.clone()),
            ask: Some(t!("permission-ask", agent = agent, what = &title)),
            options: request.choices.iter().map(|choice| choice.option.clone()).collect(),
            body: detail.clone(),
            expires: time_limit.map(|time_limit| format!("{}s", time_limit.saturating_sub(MARGIN).as_secs())),
            ..FileItem::default()
        };
        let parent = parent.to_owned();
        let filed =
            core.write(Synced, move |cx| Filing::permission(item, parent, cx.now, cx.settings)?.store(cx)).await;
        match filed {
            Ok(row) => {
                self.waiting.push((row.id.clone(), request));
                Ok(PermissionRequest { item: row.id, title, detail })
            }
            Err(error) => {
                request.reply(None);
                Err(error)
            }
        }
    }

    /// Sends the agent the outcome of each request that is final. Returns whether any request has expired.
    pub async fn deliver(&mut self, core: &Core) -> Result<bool> {
        let ids: Vec<ItemId> = self.waiting.iter().map(|(id, _)| id.clone()).collect();
        let mut expired = false;
        for row in core.read(move |cx| listing::rows(cx, &ids)).await? {
            let Some(closing) = row.closed.as_ref().filter(|_| row.held_until.is_none()) else { continue };
            let place = self.waiting.iter().position(|(id, _)| *id == row.id);
            if closing.outcome == Outcome::Expired {
                expired = true;
            } else if let Some(place) = place {
                let (_, request) = self.waiting.remove(place);
                let allowed = request.choices.iter().any(|choice| choice.allows && row.has_chosen(&choice.option.id));
                request.reply(row.chosen.as_deref());
                core.write(Relaxed, move |cx| conversing::deliver(cx, &row, allowed)).await?;
            }
        }
        Ok(expired)
    }

    pub fn cancel_all(&mut self) {
        self.waiting.drain(..).for_each(|(_, request)| request.reply(None));
    }
}
