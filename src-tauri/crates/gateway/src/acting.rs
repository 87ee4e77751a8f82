//! Applies one action to the items of several machines, and undoes it as a single step.
//!
//! Only an approval's own machine can dismiss it. The machines are asked concurrently, so one that is unreachable or
//! silent neither stops nor delays the others.

use roost_engine::callers;
use roost_inbox::{listing, undo};
use roost_protocol::window::PartlyDone;
use roost_protocol::{Act, Call, Error, ItemId, Reference, Result, Row, Undo, Undone};
use roost_store::Durability::Relaxed;

use crate::client::Client;

/// The machines' replies to one request per item.
struct Replies<T> {
    done: Vec<(ItemId, T)>,
    failed: Vec<ItemId>,
    /// The errors, without duplicates.
    failures: Vec<Error>,
}

pub async fn act(client: &Client, Act { mut items, action }: Act) -> Result<PartlyDone<Vec<Row>>> {
    let person = callers::person(&client.caller)?;
    let copies: Vec<ItemId> = items.iter().map(Reference::as_id).filter(|id| id.machine().is_some()).collect();
    let (copies, since) =
        client.daemon.core.read(move |cx| Ok((listing::rows(cx, &copies)?, undo::next_step(cx, person)?))).await?;
    let approvals: Vec<ItemId> = copies.into_iter().filter(Row::needs_approval).map(|row| row.id).collect();
    items.retain(|id| !approvals.contains(&id.as_id()));

    // The local changes are atomic, so they go first: if they are refused, nothing has been sent.
    let mut rows = client.transact(Act { items, action: action.clone() }).await?;
    let ids: Vec<ItemId> = rows.iter().map(|row| row.id.clone()).collect();
    let (step, mut undo_item) = client.daemon.core.read(move |cx| undo::step_of(cx, &ids, since)).await?.unzip();

    let Replies { done, mut failures, .. } =
        call_owners(client, approvals, |id| Act { items: vec![id.into()], action: action.clone() }).await;
    let (sent, theirs): (Vec<ItemId>, Vec<Vec<Row>>) = done.into_iter().unzip();
    rows.extend(theirs.into_iter().flatten());
    if let Some(first) = sent.first() {
        undo_item.get_or_insert_with(|| first.clone());
        client.daemon.core.write(Relaxed, move |cx| undo::note_elsewhere(cx, person, &sent, step)).await?;
    }
    if rows.is_empty() && !failures.is_empty() {
        return Err(failures.remove(0));
    }
    Ok(PartlyDone { done: rows, failures, undo_item })
}

/// Undoes a step. Anything that a machine could not undo stays in the step, for another try.
pub async fn undo(client: &Client, wanted: Undo) -> Result<PartlyDone<Undone>> {
    let (person, item) = (callers::person(&client.caller)?, wanted.item.clone());
    let (mut left, has_others) =
        client.daemon.core.write(Relaxed, move |cx| undo::take_elsewhere(cx, person, item.as_ref())).await?;
    let here = if has_others { client.transact(wanted).await } else { Ok(Undone::Nothing) };
    let asked = if here.is_ok() { std::mem::take(&mut left.ids) } else { Vec::new() };
    let Replies { done, failed, failures } = call_owners(client, asked, |id| Undo { item: Some(id.clone()) }).await;
    left.ids.extend(failed);
    let undo_item = left.ids.first().cloned();
    if undo_item.is_some() {
        client.daemon.core.write(Relaxed, move |cx| undo::put_back(cx, &left)).await?;
    }
    let done = done.into_iter().fold(here?, |undone, (_, theirs)| match (undone, theirs) {
        (Undone::Restored(these), Undone::Restored(those)) => Undone::Restored([these, those].concat()),
        (restored @ Undone::Restored(_), _) | (restored, Undone::Nothing) | (_, restored) => restored,
    });
    Ok(PartlyDone { done, failures, undo_item })
}

async fn call_owners<C: Call>(client: &Client, ids: Vec<ItemId>, call: impl Fn(&ItemId) -> C) -> Replies<C::Reply> {
    let mut asked = Vec::new();
    for id in ids {
        let (client, machine, call) = (client.clone(), id.machine().unwrap_or_default().to_owned(), call(&id));
        asked.push((id, tokio::spawn(async move { client.ask_machine(&machine, call).await })));
    }
    let mut replies = Replies { done: Vec::new(), failed: Vec::new(), failures: Vec::new() };
    for (id, reply) in asked {
        match reply.await.map_err(Error::broken).flatten() {
            Ok(reply) => replies.done.push((id, reply)),
            Err(error) => {
                replies.failed.push(id);
                if !replies.failures.contains(&error) {
                    replies.failures.push(error);
                }
            }
        }
    }
    replies
}
