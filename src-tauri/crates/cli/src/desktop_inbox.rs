//! `roost desktop-inbox`: the command line of Hermes's desktop-inbox plugin, so that its jobs keep working.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Subcommand};
use roost_protocol::Caller;
use roost_protocol::*;

use crate::arguments::text;
use crate::webhook::{self, Webhook};
use crate::{Inbox, input, output, reading, settling};

const USAGE: &str = "usage: hermes desktop-inbox {new,list,done,reopen,snooze,wake,settle-done,types,webhook} ...";
const MOST_ERROR: usize = 300;

// As in Python's argparse, a flag may be shortened or given twice.
#[derive(Args)]
#[command(infer_long_args = true, args_override_self = true)]
pub struct DesktopInbox {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// File an item. Its body comes from standard input unless a flag gives it
    New(New),
    /// List failing jobs and open items
    List {
        /// Also list snoozed and recently closed items
        #[arg(long)]
        all: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Close an item
    Done(Named),
    /// Put a closed item back in the list
    Reopen(Named),
    /// End a snooze now
    Wake(Named),
    /// Put an item away until later
    Snooze {
        #[command(flatten)]
        named: Named,
        /// Such as 2h, evening, fri or next-week [default: tomorrow]
        #[arg(value_parser = text())]
        when: Vec<String>,
        /// A reminder to show with the item
        #[arg(long, allow_hyphen_values = true, value_parser = text())]
        note: Option<String>,
    },
    /// Close the items whose kanban cards are done
    SettleDone {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List the item types and their rules
    Types,
    /// Say whether the webhook listens
    Webhook {
        /// Post a sample item, and print the listener's answer
        #[arg(long)]
        test: bool,
    },
}

#[derive(Args)]
struct Named {
    /// An id, a title or a session's id [default: the item of this session]
    #[arg(value_name = "REF", default_value = "", hide_default_value = true, value_parser = text())]
    item: String,
}

#[derive(Args)]
struct New {
    /// read, answer, decide, do, or one of your own
    #[arg(long = "type", value_name = "TYPE", value_parser = text())]
    type_key: String,
    #[arg(long, allow_hyphen_values = true, value_parser = text())]
    title: String,
    /// The job that this comes from [default: manual]
    #[arg(long, value_parser = text())]
    source: Option<String>,
    /// Notes for whoever handles the item
    #[arg(long, allow_hyphen_values = true, value_parser = text())]
    reply_notes: Option<String>,
    /// More such notes, from a file
    #[arg(long)]
    reply_notes_file: Option<PathBuf>,
    #[arg(long, allow_hyphen_values = true, value_parser = text())]
    body: Option<String>,
    #[arg(long, conflicts_with = "body")]
    body_file: Option<PathBuf>,
}

pub fn desktop_inbox(DesktopInbox { command }: DesktopInbox) -> ExitCode {
    let Some(command) = command else {
        let _ = output::print(USAGE);
        return ExitCode::FAILURE;
    };
    let Err(error) = run(command) else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "inbox: {}", roost_text::flatten(&output::explain(&error)));
    ExitCode::FAILURE
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::New(new) => file(new),
        Command::List { all, json } => list(all, json),
        Command::Done(named) => settling::act(resolve(&Inbox::open()?, &named.item)?, Action::Done),
        Command::Reopen(named) => put_back(&named.item, Action::Reopen, "Reopened"),
        Command::Wake(named) => put_back(&named.item, Action::Wake, "Woke"),
        Command::Snooze { named, when, note } => snooze(&named.item, &when.join(" "), note),
        Command::SettleDone { json } => crate::hermes::settle_done(json),
        Command::Types => reading::types(),
        Command::Webhook { test } => webhook::webhook(&Webhook { test, ..Webhook::default() }),
    }
}

fn file(new: New) -> Result<()> {
    let read = |path: PathBuf, field| input::read(&roost_store::expand_home(path), field);
    let more_notes = new.reply_notes_file.map(|path| read(path, "reply notes")).transpose()?;
    let body_file = new.body_file.unwrap_or_else(|| input::STANDARD_INPUT.into());
    let body = new.body.map_or_else(|| read(body_file, "body"), Ok)?;
    let row = Inbox::open()?.call(FileItem {
        type_key: Some(new.type_key),
        title: new.title.into(),
        source: new.source,
        reply_notes: new.reply_notes.into_iter().chain(more_notes).collect::<Vec<_>>().join("\n"),
        body: body.into(),
        ..FileItem::default()
    })?;
    output::print_json(&serde_json::json!({ "id": row.id, "title": row.title, "type": row.type_key, "seed": null }))
}

fn list(all: bool, as_json: bool) -> Result<()> {
    let mut rows = reading::listed(all)?;
    for row in &mut rows {
        if let Some(Need::Job { error, .. }) = &mut row.need {
            *error = roost_text::line(error).chars().take(MOST_ERROR).collect();
        }
    }
    let failed_jobs: Vec<_> = rows.iter().filter_map(json::FailedJob::of).collect();
    let items: Vec<Row> = rows.iter().filter(|row| is_item(row)).cloned().collect();
    if as_json {
        return output::print_json(&json::List { items: items.iter().map(Into::into).collect(), failed_jobs });
    }
    for job in failed_jobs {
        output::print(&format!("! {} ({}): {}", roost_text::line(job.name), roost_text::line(job.status), job.error))?;
    }
    reading::print_rows(&items, "Inbox zero.")
}

/// Returns whether the row is a filed item, including one whose conversation is waiting on the person.
fn is_item(row: &Row) -> bool {
    let was_filed = matches!(row.need, None | Some(Need::Decision | Need::Chat { outside: false, .. }));
    was_filed && row.type_key != CHAT_TYPE && row.parent.is_none()
}

/// Reopens or wakes an item. It runs as a script, because the plugin let agents do this too.
fn put_back(reference: &str, action: Action, done: &str) -> Result<()> {
    let inbox = Inbox::open()?;
    let rows = inbox.engine.call(&Caller::SCRIPT, Act { items: vec![resolve(&inbox, reference)?], action })?;
    rows.iter().try_for_each(|row| output::print(&format!("{done}: {}", row.title)))
}

/// If the arguments name no item but parse as a time, as in `snooze 2h`, this session's item is snoozed.
fn snooze(first: &str, rest: &str, note: Option<String>) -> Result<()> {
    let inbox = Inbox::open()?;
    let (item, all) = (resolve(&inbox, first)?, format!("{first} {rest}"));
    let shown = inbox.call(Show { item: item.clone(), occurrence: None });
    if shown.is_err_and(|error| error.code == ErrorCode::NotFound)
        && inbox.call(ParseWhen { when: all.clone() }).is_ok()
    {
        return settling::act(resolve(&inbox, "")?, Action::Snooze { when: all, note });
    }
    settling::act(item, Action::Snooze { when: rest.to_owned(), note })
}

/// Turns a session's id, or a title as the plugin decorated it, into a reference that Roost knows.
fn resolve(inbox: &Inbox, reference: &str) -> Result<Reference> {
    let find = |name: &str| match roost_engine::callers::item_with_session(&inbox.engine, name)? {
        Some(id) => Ok(Some(id)),
        None => roost_engine::import::profiles::imported_item(&inbox.engine, name),
    };
    let reference = reference.trim();
    if !reference.is_empty() {
        if let Some(id) = find(reference)? {
            return Ok(id.into());
        }
        // The plugin made titles unique. Roost does not, so a repeated title means the most recently filed item.
        let Outline { inbox: open, snoozed, .. } = inbox.call(GetOutline::default())?;
        let mut named = inbox.call(GetRows { ids: [open, snoozed].concat() })?;
        named.retain(|row| row.title == reference);
        named.sort_by_key(|row| row.created_at);
        return Ok(if named.len() > 1 {
            named.swap_remove(named.len() - 1).id.into()
        } else {
            reference.to_owned().into()
        });
    }
    match std::env::var("HERMES_SESSION_ID").unwrap_or_default().trim() {
        "" => Err(Error::invalid("Name the item by its id or title: HERMES_SESSION_ID is not set.")),
        session => find(session)?.map(Reference::from).ok_or_else(|| {
            Error::not_found(format!("The session {session} is not an inbox item. Name one by its id or title."))
        }),
    }
}
