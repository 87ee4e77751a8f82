//! `roost new` and `roost ask`.

use std::path::PathBuf;
use std::process::ExitCode;

use roost_api::{FileItem, Result};

use crate::arguments::{Ask, Content, New};
use crate::{Inbox, input, json, output, waiting};

pub fn new(mut new: New) -> Result<()> {
    if new.content.body.is_none() {
        new.content.body_file.get_or_insert(PathBuf::from(input::STANDARD_INPUT));
    }
    let from_file = new.reply_notes_file.map(|path| input::read(&path, "reply notes")).transpose()?;
    let notes: Vec<String> = new.reply_notes.into_iter().chain(from_file).collect();
    let item = FileItem {
        type_key: Some(new.type_key),
        title: new.title,
        ask: new.ask,
        reply_notes: notes.join("\n"),
        ..item_from(new.content)?
    };
    output::print_json(&json::Filed::from(&Inbox::open()?.call(item)?))
}

pub fn ask(ask: Ask) -> Result<ExitCode> {
    // A blank WHEN would mean tomorrow, but here it is a script's unset variable.
    let expires = ask.expires.filter(|phrase| !phrase.trim().is_empty());
    let item = FileItem { question: true, title: ask.question, expires, ..item_from(ask.content)? };
    let inbox = Inbox::open()?;
    let row = inbox.call(item)?;
    if ask.wait || ask.timeout.is_some() {
        eprintln!("{}", row.id);
        return waiting::wait_for_id(&inbox, &row.id, ask.timeout);
    }
    if row.expires_at.is_some_and(|expiry| expiry <= inbox.engine.now()) {
        output::complain("The time given to --expires has passed, so the question has already expired.");
    }
    output::print_json(&json::Filed::from(&row)).map(|()| ExitCode::SUCCESS)
}

fn item_from(content: Content) -> Result<FileItem> {
    let from_file = content.body_file.map(|path| input::read(&path, "body")).transpose()?;
    Ok(FileItem {
        source: content.source,
        options: content.options,
        key: content.key,
        body: content.body.or(from_file).unwrap_or_default(),
        ..FileItem::default()
    })
}
