//! The end of a turn: its last lines, its row, and whose move it is now.

use std::time::Duration;

use roost_chat_status::Stage;
use roost_conversations::transcript;
use roost_i18n::t;
use roost_inbox::{Context, conversing};
use roost_modes::cards;
use roost_protocol::{Card, CardKind, Entry, Event, Fault, Mode};
use roost_store::Durability::Synced;

use super::super::mail;
use super::super::records::{self, Start};
use super::{Ending, STOP_PATIENCE, Task};
use crate::chats;

impl Task {
    /// Records how the turn ended. Only a turn that ran its course lets the queue go on.
    pub(super) async fn conclude(&mut self, start: &Start, ending: Ending) -> Option<Box<Start>> {
        let goes_on = matches!(ending, Ending::Finished(_));
        if let Err(error) = self.show_blocked().await {
            tracing::warn!("cannot show what was blocked: {error}");
        }
        let findings = match self.hold.take() {
            Some(hold) => hold.end(&mut self.turn, goes_on).await,
            None => Vec::new(),
        };
        if let Some(session) = self.session.as_mut().filter(|_| goes_on) {
            // If this fails, the next turn tries again.
            let _ = tokio::time::timeout(STOP_PATIENCE, session.release()).await;
        }
        let (stage, note) = match &ending {
            Ending::Finished(_) => chats::ending(self.turn.replies().next_back().unwrap_or_default(), false),
            Ending::Stopped { news: false, .. } => (Stage::Interrupted, String::new()),
            Ending::Stopped { notice: cause, .. } | Ending::Failed(Fault { message: cause, .. }) => {
                (Stage::Failed, cause.clone())
            }
        };
        let (closing, news) = match ending {
            Ending::Finished(end) => {
                if let Some(offer) = self.session.as_mut().map(|session| &mut session.offer) {
                    offer.usage = offer.usage.take().filter(|usage| usage.of.is_some()).or(end.usage);
                }
                let notice = end.notice.or_else(|| self.turn.is_empty().then(|| t!("turn-silent")));
                let news = self
                    .turn
                    .replies()
                    .next_back()
                    .map(preview)
                    .filter(|gist| !gist.is_empty())
                    .or(notice.clone())
                    .unwrap_or_else(|| t!("turn-finished"));
                (notice.map(Entry::Notice), Some(news))
            }
            Ending::Stopped { notice, news: false } => (Some(Entry::Notice(notice)), None),
            Ending::Stopped { notice, news: true } => {
                (Some(Entry::Failure(Fault { message: notice.clone(), output: String::new() })), Some(notice))
            }
            Ending::Failed(fault) => (Some(Entry::Failure(fault.clone())), Some(fault.message)),
        };
        findings.into_iter().chain(closing).for_each(|entry| _ = self.turn.add(entry, self.host.engine.now()));
        self.turn.finish();
        self.publish_offer().await;

        let (item, began, briefed) = (self.item.clone(), start.line.at, self.briefed);
        let replies = self.turn.replies().collect::<Vec<_>>().join("\n");
        if let Err(error) = self.save().await {
            tracing::warn!("cannot store a turn's last lines: {error}");
        }
        let (mode, asked_at) = (start.message.mode, start.asked_at);
        let was_told = goes_on && !roost_modes::notes::is_slash_command(&start.message.text);
        let (woken_for, failure) = (start.woken_for, news.clone().filter(|_| !goes_on));
        let record_end = move |cx: Context| {
            transcript::update(cx.db, &item, |stored| {
                stored.briefed = briefed;
                stored.told_mode = if was_told { mode } else { stored.told_mode };
            })?;
            conversing::index(cx, &item, &replies)?;
            if let Some(exchange) = woken_for {
                mail::end_woken_turn(cx, exchange, &item, began, failure.as_deref())?;
                return records::start_queued(cx, &item);
            }
            conversing::stop_working(cx, &item, began, news.as_deref())?;
            match open_card(cx, &item, asked_at, mode)?.filter(|_| goes_on) {
                Some(ask) => chats::enter_own(cx, &item, Stage::Prompting, &ask)?,
                None => chats::enter_own(cx, &item, stage, &note)?,
            }
            if goes_on { records::start_queued(cx, &item) } else { Ok(None) }
        };
        // Until this is stored the item counts as working, so a full disk is waited out.
        let next = loop {
            match self.host.write(Synced, record_end.clone()).await {
                Ok(next) => break next,
                Err(error) => tracing::warn!("cannot store the end of a turn: {error}"),
            }
            tokio::time::sleep(Duration::from_secs(5)).await;
        };
        // An answer may have waited for this turn to end.
        let office = &self.host.live.office;
        if woken_for.is_some() {
            office.poll_now()
        } else {
            office.changed.notify_one()
        }
        let _ = self.host.publish_session(&self.item).await;
        let next = next?;
        self.host.publish(Event::Said { item: self.item.clone(), lines: vec![next.line.clone()] });
        Some(Box::new(next))
    }
}

/// What the card asks that the conversation waits on. A plan still waits after a remark about it.
fn open_card(cx: Context, item: &str, asked_at: u32, mode: Mode) -> roost_store::Result<Option<String>> {
    Ok(transcript::newest(cx.db, item, "card", u32::MAX)?.and_then(|line| match line.entry {
        Entry::Card(Card { kind, chosen: None }) => {
            let is_plan = matches!(kind, CardKind::Plan { .. }) && mode == Mode::Plan;
            cards::ask(&kind).filter(|_| line.number > asked_at || is_plan)
        }
        _ => None,
    }))
}

/// A reply's gist for a row and a notification: the question that it ends on, else its start.
fn preview(reply: &str) -> String {
    roost_text::shorten(&roost_inbox::gist(reply), 200)
}
