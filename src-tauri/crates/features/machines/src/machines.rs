//! The machines that this one attaches to, and the item for one that cannot be reached.

use std::collections::HashSet;

use roost_i18n::t;
use roost_inbox::conditions::{self, Condition};
use roost_inbox::mirror::feed::Cursor;
use roost_inbox::{Context, mirror};
use roost_protocol::machines::{AddMachine, DEFAULT_UNREACHABLE_AFTER, LinkState, Machine};
use roost_protocol::{Error, FileItem, Millis, Need, Text};
use roost_store::Result;
use roost_store::changes::{self, Topic};
use rusqlite::params;

use crate::LinkError;

const MOST_MACHINES: usize = 50;

pub fn secret_name(machine: &str) -> String {
    format!("remote-{machine}")
}

fn condition_key(machine: &str) -> String {
    format!("machine:{machine}")
}

pub fn all(cx: Context) -> Result<Vec<Machine>> {
    let mut query = cx.db.prepare_cached(
        "SELECT name, target, command, patience, paired_at, state, version, heard_at,
            (SELECT count(*) FROM wishes WHERE machine = name AND wish ->> 'wanted' != 'seen')
         FROM machines ORDER BY name",
    )?;
    let machines = query.query_map([], |row| {
        Ok(Machine {
            name: row.get(0)?,
            target: row.get(1)?,
            command: row.get(2)?,
            unreachable_after: row.get(3)?,
            paired_at: row.get(4)?,
            state: serde_json::from_str(row.get_ref(5)?.as_str()?).unwrap_or(LinkState::Connecting),
            version: row.get(6)?,
            heard_at: row.get(7)?,
            queued: row.get(8)?,
        })
    })?;
    Ok(machines.collect::<rusqlite::Result<_>>()?)
}

pub fn unknown(name: &str) -> Error {
    Error::not_found(t!("machine-unknown", machine = roost_text::shorten(&roost_text::line(name), 40)))
}

pub fn named(cx: Context, name: &str) -> Result<Machine> {
    let name = name.trim().to_lowercase();
    Ok(all(cx)?.into_iter().find(|machine| machine.name == name).ok_or_else(|| unknown(&name))?)
}

/// Validates the request and returns the machine to store. Pairing again keeps the settings that are not given.
pub fn check(cx: Context, wanted: &AddMachine) -> Result<Machine> {
    let (name, target) = (wanted.name.trim().to_lowercase(), wanted.target.trim().to_owned());
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    if name.len() > 32 || !name.starts_with(|c: char| c.is_ascii_alphanumeric()) || !name.chars().all(is_plain) {
        return Err(Error::invalid(t!("machine-bad-name")).into());
    }
    // ssh would take a dash for an option, and may hand the name to a shell for ProxyCommand.
    let fits = |c: char| c.is_alphanumeric() || "-_.@:/[]%+=".contains(c);
    if !(1..=255).contains(&target.len()) || target.starts_with('-') || !target.chars().all(fits) {
        return Err(Error::invalid(t!("machine-bad-target")).into());
    }
    let command = wanted.command.as_deref().map(str::trim).filter(|command| !command.is_empty());
    if command.is_some_and(|command| command.len() > 1_000 || command.contains(char::is_control)) {
        return Err(Error::invalid(t!("machine-bad-command")).into());
    }
    let known = all(cx)?;
    let earlier = known.iter().find(|machine| machine.name == name);
    let usual_command = earlier.map_or("roost", |earlier| &earlier.command);
    let command = command.unwrap_or(usual_command).to_owned();
    let twin = known.iter().find(|other| other.name != name && (&other.target, &other.command) == (&target, &command));
    if let Some(taken) = earlier.filter(|earlier| earlier.target != target).or(twin) {
        return Err(Error::conflict(t!("machine-taken", machine = &taken.name, target = &taken.target)).into());
    }
    if earlier.is_none() && known.len() >= MOST_MACHINES {
        return Err(Error::invalid(t!("machine-most-machines", most = MOST_MACHINES)).into());
    }
    Ok(Machine {
        unreachable_after: wanted
            .unreachable_after
            .or(earlier.map(|earlier| earlier.unreachable_after))
            .unwrap_or(DEFAULT_UNREACHABLE_AFTER)
            .max(0),
        paired_at: cx.now,
        state: LinkState::Connecting,
        version: None,
        heard_at: None,
        queued: 0,
        name,
        target,
        command,
    })
}

pub fn save(cx: Context, machine: &Machine) -> Result<()> {
    let Machine { name, target, command, unreachable_after, paired_at, version, .. } = machine;
    cx.db.execute(
        "REPLACE INTO machines (name, target, command, patience, paired_at, version) VALUES (?, ?, ?, ?, ?, ?)",
        params![name, target, command, unreachable_after, paired_at, version],
    )?;
    changes::record(cx.db, cx.now, Topic::Machines, name)
}

pub fn remove(cx: Context, name: &str) -> Result<()> {
    mirror::keep_only(cx, name, &HashSet::new())?;
    conditions::clear(cx, &condition_key(name), &t!("machine-was-removed"))?;
    cx.db.execute("DELETE FROM machines WHERE name = ?", [name])?;
    changes::record(cx.db, cx.now, Topic::Machines, name)
}

/// At the daemon's start, resets every link to connecting, and removes the copies whose machine is gone.
pub fn start_afresh(cx: Context) -> Result<()> {
    cx.db.execute("UPDATE machines SET state = ?", [serde_json::to_string(&LinkState::Connecting)?])?;
    let mut orphaned = cx.db.prepare(
        "SELECT DISTINCT machine FROM items WHERE machine NOT NULL AND machine NOT IN (SELECT name FROM machines)",
    )?;
    let names: Vec<String> = orphaned.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    names.iter().try_for_each(|name| remove(cx, name))
}

/// Fails once the machine has been removed or paired again, so a link that is ending stores nothing more.
pub fn cursor(cx: Context, machine: &Machine) -> Result<Option<Cursor>> {
    let mut query = cx.db.prepare_cached("SELECT cursor FROM machines WHERE name = ? AND paired_at = ?")?;
    let mut found = query.query(params![machine.name, machine.paired_at])?;
    let json: Option<String> = found.next()?.ok_or_else(|| unknown(&machine.name))?.get(0)?;
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
}

pub fn advance(cx: Context, name: &str, cursor: Option<Cursor>) -> Result<()> {
    let mut update = cx.db.prepare_cached("UPDATE machines SET cursor = ?, heard_at = ? WHERE name = ?")?;
    update.execute(params![cursor.as_ref().map(serde_json::to_string).transpose()?, cx.now, name])?;
    Ok(())
}

fn set_state(
    cx: Context,
    name: &str,
    state: &LinkState,
    version: Option<&str>,
    heard_at: Option<Millis>,
) -> Result<()> {
    let changed = cx.db.execute(
        "UPDATE machines SET state = ?2, version = ifnull(?3, version), heard_at = ifnull(?4, heard_at)
         WHERE name = ?1 AND state != ?2",
        params![name, roost_protocol::to_json(state)?, version, heard_at],
    )?;
    if changed > 0 { changes::record(cx.db, cx.now, Topic::Machines, name) } else { Ok(()) }
}

pub fn set_connected(cx: Context, name: &str, version: &str) -> Result<()> {
    conditions::clear(cx, &condition_key(name), &t!("machine-is-back"))?;
    set_state(cx, name, &LinkState::Connected, Some(version), Some(cx.now))
}

/// Records that the link is down. With `is_item`, also raises an item for it.
pub fn set_unreachable(cx: Context, machine: &Machine, link_error: &LinkError, is_item: bool) -> Result<()> {
    cursor(cx, machine)?;
    let name = &machine.name;
    let heard_at = (named(cx, name)?.state == LinkState::Connected).then_some(cx.now);
    set_state(cx, name, &LinkState::Unreachable(link_error.message.clone()), None, heard_at)?;
    if !is_item {
        return Ok(());
    }
    let item = FileItem {
        title: t!("machine-down-title", machine = name),
        source: Some("Roost".to_owned()),
        ask: Some(link_error.message.clone()),
        body: Text::paragraphs([t!("machine-down-body"), roost_text::fenced("text", &link_error.message).into()]),
        ..FileItem::default()
    };
    let stamp = if link_error.is_lasting { "lasting" } else { "passing" }.to_owned();
    conditions::raise(cx, Condition { key: condition_key(name), stamp, need: Need::Source, item }).map(drop)
}
