//! `roost settle-done` and `roost import hermes`.

use roost_protocol::{Error, ImportHermes, Result, SettleDone, Text};

use crate::{Inbox, output};

pub fn settle_done(json: bool) -> Result<()> {
    let settled = Inbox::open()?.call(SettleDone {})?;
    if json {
        return output::print_json(&settled);
    }
    let lines = settled.iter().map(|item| format!("Settled ({}): {}", item.board, item.settled));
    output::print_lines_or(lines, "Nothing to settle.")
}

pub fn import(dry_run: bool) -> Result<()> {
    let imported = Inbox::open()?.call(ImportHermes { dry_run })?;
    output::print(&match String::from(Text::join(&imported.summary, "\n  ")) {
        summary if summary.is_empty() => "Nothing to import.".to_owned(),
        summary => format!("{}:\n  {summary}", if dry_run { "Would import" } else { "Imported" }),
    })?;
    imported.problems.iter().for_each(|problem| output::print_error(problem));
    if imported.problems.is_empty() { Ok(()) } else { Err(Error::broken("Not everything could be imported.")) }
}
