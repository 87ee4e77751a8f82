//! What the person does with a mode: choosing it, pressing a card's button, repeating a blocked request.

use roost_conversations::transcript;
use roost_i18n::t;
use roost_inbox::Context;
use roost_modes::{Markers, Plans, cards};
use roost_protocol::*;

use super::records::{self, Start};
use crate::host::{Host, blocking};

pub(super) fn set_mode(cx: Context, item: &str, mode: Mode) -> roost_store::Result<()> {
    records::row(cx, item)?;
    transcript::update(cx.db, item, |stored| stored.mode = Some(mode)).map(drop)
}

/// Returns the card's line as it now is, too.
fn use_card(cx: Context, UseCard { item, line, choice }: UseCard) -> roost_store::Result<(Line, Option<Start>)> {
    let stale = || Error::conflict(t!("mode-card-stale"));
    let mut newest = transcript::newest(cx.db, &item, "card", u32::MAX)?.ok_or_else(stale)?;
    let is_live = newest.number == line && !records::row(cx, &item)?.working;
    let (Entry::Card(card @ Card { chosen: None, .. }), true) = (&mut newest.entry, is_live) else {
        return Err(stale().into());
    };
    let message = cards::message(&card.kind, &choice)?;
    // The clean-up is the last turn in Debug.
    set_mode(cx, &item, if choice == CardChoice::Fixed { Mode::Agent } else { message.mode })?;
    card.chosen = Some(choice);
    transcript::save(cx.db, &item, &newest)?;
    Ok((newest, records::say(cx, &item, message)?))
}

pub(super) fn repeat_in_agent_mode(cx: Context, item: &str, line: u32) -> roost_store::Result<Option<Start>> {
    let Some(Line { entry: Entry::Person(message), .. }) = transcript::newest(cx.db, item, "person", line)? else {
        return Ok(None);
    };
    set_mode(cx, item, Mode::Agent)?;
    records::say(cx, item, Message { mode: Mode::Agent, ..message })
}

impl Host {
    pub(super) fn markers(&self) -> Markers {
        Markers::new(self.home().path())
    }

    pub(super) async fn use_card(&self, pressed: UseCard) -> Result<()> {
        let item = pressed.item.clone();
        let (card, start) = self.write(roost_store::Durability::Synced, move |cx| use_card(cx, pressed)).await?;
        self.publish(Event::Said { item: item.clone(), lines: vec![card] });
        self.follow_up(item, start).await
    }

    pub(super) async fn read_plan(&self, ReadPlan { item, line }: ReadPlan) -> Result<PlanText> {
        let (card, session) = self
            .read(move |cx| {
                Ok((
                    transcript::lines(cx.db, &item, line.saturating_add(1), 1)?.pop(),
                    records::session(cx, &item, Mode::Agent)?,
                ))
            })
            .await?;
        let Some(Line { entry: Entry::Card(Card { kind: CardKind::Plan { file, .. }, .. }), .. }) = card else {
            return Err(Error::not_found(t!("mode-card-stale")));
        };
        let agent = self.find_agent(session.agent.as_deref()).await?;
        if agent.remote {
            return Err(Error::conflict(t!("mode-plan-remote")));
        }
        let cwd = self.working_folder(&agent, session.cwd)?;
        blocking(move || Plans::new(cwd, roost_vendors::of_plan(&file).description().plans_parent).read(&file)).await
    }
}
