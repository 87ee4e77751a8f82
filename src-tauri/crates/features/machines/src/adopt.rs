//! A machine's replies and events, made safe for the window: every id in them names one of that
//! machine's own items, and none of its HTML survives.

use roost_inbox::mirror::Origin;
use roost_protocol::custom::CustomReply;
use roost_protocol::dead_drop::DropReply;
use roost_protocol::machines::ErrandReply;
use roost_protocol::*;

use crate::trouble::quoted;

/// Several times what a host sends at once.
const MOST_LINES: usize = 200;
const MOST_IN_A_LIST: usize = 1_000;

pub fn error(error: Error) -> Error {
    // `TooNew` would stop this host, and it is the other's database that is meant.
    let code = if error.code == ErrorCode::TooNew { ErrorCode::Broken } else { error.code };
    Error::new(code, quoted(&error.message))
}

fn ids<'a>(origin: &Origin, ids: impl IntoIterator<Item = &'a mut ItemId>) -> Result<()> {
    ids.into_iter().try_for_each(|id| origin.id(id).map(|qualified| *id = qualified))
}

/// A machine's lists also name its copies of a third one's items, which are left out.
fn list(origin: &Origin, listed: &mut Vec<ItemId>) {
    *listed = listed.iter().filter_map(|id| origin.id(id).ok()).collect();
}

fn lines(origin: &Origin, lines: &mut Vec<Line>, now: Millis) -> Result<()> {
    lines.drain(..lines.len().saturating_sub(MOST_LINES));
    for line in lines {
        line.html.clear();
        line.at = origin.past(line.at, now);
        line.number = line.number.min(u32::MAX / 2);
        match &mut line.entry {
            Entry::Permission(request) => {
                request.title = quoted(&request.title);
                ids(origin, [&mut request.item])?;
            }
            Entry::Tool(tool) => tool.title = quoted(&tool.title),
            _ => {}
        }
    }
    Ok(())
}

fn session(session: &mut Session) {
    session.queue.truncate(MOST_IN_A_LIST);
    session.offer.models.truncate(MOST_IN_A_LIST);
    session.offer.commands.truncate(MOST_IN_A_LIST);
    let names = session.offer.models.iter_mut().map(|model| &mut model.name);
    let descriptions = session.offer.commands.iter_mut().map(|command| &mut command.description);
    names.chain(descriptions).for_each(|text| *text = quoted(text));
}

pub fn reply(origin: &Origin, reply: &mut ErrandReply, now: Millis) -> Result<()> {
    match reply {
        ErrandReply::Engine(reply) => of_engine(origin, reply, now),
        ErrandReply::Host(reply) => of_host(origin, reply, now),
    }
}

fn of_engine(origin: &Origin, reply: &mut Reply, now: Millis) -> Result<()> {
    match reply {
        Reply::FileItem(row) | Reply::Answer(row) | Reply::SendNow(row) | Reply::Collect(row) => {
            origin.row(row, now)?
        }
        Reply::Undo(Undone::TooLate(row)) => origin.row(row, now)?,
        Reply::Act(rows) | Reply::GetRows(rows) | Reply::Undo(Undone::Restored(rows)) => {
            rows.truncate(MOST_IN_A_LIST);
            rows.iter_mut().try_for_each(|row| origin.row(row, now))?;
        }
        Reply::Show(detail) => {
            origin.row(&mut detail.row, now)?;
            origin.occurrence(&mut detail.occurrence, now);
        }
        Reply::Search(found) => {
            found.ids.truncate(MOST_IN_A_LIST);
            list(origin, &mut found.ids);
        }
        Reply::DeleteItems(deleted) => {
            deleted.title = quoted(&deleted.title);
            list(origin, &mut deleted.ids);
        }
        Reply::GetOutline(Outline { needs_you, inbox, chats, snoozed, done, .. }) => {
            [needs_you, inbox, chats, snoozed, done].into_iter().for_each(|listed| list(origin, listed));
        }
        Reply::ToBoard(board::BoardReply::Export(exported)) => {
            // It becomes a file here, so the machine has no say in its name.
            exported.file_name = format!("{}-board.json", origin.machine.replace('.', "-"));
            serde_json::from_str::<serde::de::IgnoredAny>(&exported.text).map_err(|_| origin.nonsense())?;
        }
        Reply::ToCustom(reply) => match reply {
            CustomReply::ListCustom(widgets) => ids(origin, widgets.iter_mut().flat_map(|widget| &mut widget.item))?,
            CustomReply::ReadCustom(custom::Source { widget, .. })
            | CustomReply::InstallCustom(widget)
            | CustomReply::ScaffoldCustom(widget)
            | CustomReply::WriteCustom(widget) => ids(origin, &mut widget.item)?,
            CustomReply::ReviewCustom(item) => ids(origin, [item])?,
            _ => {}
        },
        _ => {}
    }
    Ok(())
}

fn of_host(origin: &Origin, reply: &mut HostReply, now: Millis) -> Result<()> {
    match reply {
        HostReply::GetConversation(conversation) => {
            session(&mut conversation.session);
            lines(origin, &mut conversation.lines, now)?;
        }
        HostReply::GetEarlier(earlier) => lines(origin, earlier, now)?,
        HostReply::GetChat(chat) => {
            // It is there to be pasted into a terminal, where a line feed would run it.
            chat.resume = chat.resume.as_deref().map(roost_text::line);
            lines(origin, &mut chat.lines, now)?;
        }
        HostReply::Say(item) => ids(origin, [item])?,
        HostReply::ListAgents(found) => found.agents.truncate(MOST_IN_A_LIST),
        HostReply::ToDrop(DropReply::GetOverview(overview)) => {
            ids(origin, overview.exchanges.iter_mut().flat_map(|exchange| &mut exchange.wake_item))?;
        }
        HostReply::ToDrop(DropReply::GetThreads(found)) => {
            found.threads.retain(|thread| !thread.is_empty());
            let writes = found.threads.iter_mut().flatten().flat_map(|letter| &mut letter.write);
            ids(origin, writes.flat_map(|write| &mut write.approval))?;
        }
        HostReply::ToConnectors(reply) => match reply {
            ConnectorReply::ListConnectors(all) => {
                ids(origin, all.connectors.iter_mut().flat_map(|connector| &mut connector.request))?;
            }
            ConnectorReply::ReviewGrant(item) => ids(origin, [item])?,
            ConnectorReply::PressTool(action) | ConnectorReply::GetAction(action) => ids(origin, &mut action.item)?,
            ConnectorReply::ListApprovals(waiting) => list(origin, waiting),
            ConnectorReply::GetAudit(entries) => {
                entries.iter_mut().for_each(|entry| entry.at = origin.past(entry.at, now))
            }
            _ => {}
        },
        _ => {}
    }
    Ok(())
}

/// What is not named here never reaches the window: a machine cannot raise it, notify, change its
/// settings or hand it files.
pub fn event(origin: &Origin, mut event: Event, now: Millis) -> Option<Event> {
    match &mut event {
        Event::Said { item, lines: said } => {
            ids(origin, [item]).and_then(|()| lines(origin, said, now)).ok()?;
            return Some(event);
        }
        Event::Session { item, session: state } => {
            session(state);
            return ids(origin, [item]).ok().map(|()| event);
        }
        Event::Board(board::News::Data(widgets) | board::News::State(widgets)) => widgets.truncate(MOST_IN_A_LIST),
        Event::Changed(Changed { ids: None, .. }) | Event::Agents | Event::Governed | Event::Board(_) | Event::Drop => {
        }
        _ => return None,
    }
    Some(Event::Remote { machine: origin.machine.clone(), event: Box::new(event) })
}
