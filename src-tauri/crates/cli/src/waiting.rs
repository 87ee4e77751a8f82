//! `roost wait`, and the exit code for each outcome.

use std::process::ExitCode;

use roost_api::{Collect, Millis, Outcome, Result};
use roost_engine::guest;

use crate::{Inbox, output};

pub fn wait(inbox: &Inbox, reference: &str, timeout: Option<Millis>) -> Result<ExitCode> {
    // A title is looked up once, since another item may take it during the wait.
    wait_for_id(inbox, &inbox.call(Collect { item: reference.to_owned() })?.id, timeout)
}

pub fn wait_for_id(inbox: &Inbox, id: &str, timeout: Option<Millis>) -> Result<ExitCode> {
    let settled = guest::wait(&inbox.engine, id, timeout)?;
    let reason = settled.as_ref().and_then(|row| row.closed.as_ref()?.reason.clone()).unwrap_or_default();
    let (code, why) = match settled.and_then(|row| Some((row.closed?.outcome, row.answer))) {
        Some((Outcome::Answered | Outcome::Denied, answer)) => {
            return output::print(&answer.unwrap_or_default()).map(|()| ExitCode::SUCCESS);
        }
        None => (3, format!("No answer yet. The question stays open: `roost wait {id}` collects it later.")),
        Some((Outcome::Dismissed | Outcome::Done, _)) => {
            (4, "The question was dismissed without an answer.".to_owned())
        }
        Some((Outcome::Expired, _)) => (5, "The question expired without an answer.".to_owned()),
        Some((Outcome::Withdrawn, _)) => (5, format!("The question was withdrawn. {reason}").trim_end().to_owned()),
    };
    output::complain(&why);
    Ok(ExitCode::from(code))
}
