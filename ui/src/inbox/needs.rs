//! The icons and labels of rows that have a `Need`, such as a waiting chat, a failed job or a kanban card.

use roost_protocol::{ChatState, Need, Row};

/// Returns the icon and label to show instead of the item's type, if any.
pub fn look(row: &Row) -> Option<(&'static str, String)> {
    if row.parent.is_some() {
        return Some(("shield", t!("permission-label")));
    }
    Some(match row.need.as_ref()? {
        Need::Decision => ("checklist", t!("need-decision")),
        Need::Chat { state: ChatState::YourMove, .. } => ("comment-discussion", t!("chats-your-move")),
        Need::Chat { state: ChatState::Stalled, .. } => ("debug-pause", t!("chats-stalled")),
        Need::Chat { state: ChatState::Working, .. } => ("pulse", t!("chats-working")),
        Need::Chat { state: ChatState::Done, .. } => ("pass", t!("chats-done")),
        Need::Job { .. } => ("error", t!("need-job")),
        Need::KanbanCard { .. } => ("project", t!("need-card")),
        Need::Source => ("warning", t!("need-source")),
        Need::Grant { .. } => ("key", t!("connector-need-grant")),
        Need::Action { .. } => ("plug", t!("connector-need-action")),
        Need::Widget { .. } => ("extensions", t!("connector-need-widget")),
        Need::Mail => ("mail", t!("drop-need-mail")),
        Need::Letter { .. } => ("send", t!("drop-need-letter")),
    })
}

pub fn is_guess(row: &Row) -> bool {
    row.closed.is_none() && matches!(row.need, Some(Need::Chat { guessed: true, .. }))
}

pub fn can_fix(row: &Row) -> bool {
    row.closed.is_none() && !row.working && matches!(row.need, Some(Need::Job { .. }))
}
