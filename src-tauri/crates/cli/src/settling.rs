//! The commands that change an item's state.

use roost_protocol::{Act, Action, Answer, Reference, Result};

use crate::{Inbox, output};

pub fn answer(item: String, text: String) -> Result<()> {
    output::print(&format!("Answered: {}", Inbox::open()?.call(Answer::typed(item, text))?.title))
}

pub fn act(item: impl Into<Reference>, action: Action) -> Result<()> {
    let inbox = Inbox::open()?;
    for row in inbox.call(Act { items: vec![item.into()], action: action.clone() })? {
        let now = inbox.engine.now();
        let done = match action {
            Action::Done => "Done".to_owned(),
            Action::Reopen => "Reopened".to_owned(),
            Action::Wake => "Woke".to_owned(),
            Action::Withdraw => "Withdrawn".to_owned(),
            Action::Snooze { .. } => {
                let until = row.wake_at.unwrap_or(now);
                if until <= now {
                    output::print_error("That time has passed, so the item is back already.");
                } else if let Some(expiry) = row.expires_at.filter(|expiry| *expiry <= until) {
                    output::print_error(&format!(
                        "It expires before then ({}), and will not come back.",
                        output::moment(expiry, now)
                    ));
                }
                format!("Snoozed until {}", output::moment(until, now))
            }
        };
        output::print(&format!("{done}: {}", row.title))?;
    }
    Ok(())
}
