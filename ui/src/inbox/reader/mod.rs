//! The reading pane, which follows the selection.

mod ask;
mod attached;
mod chat;
mod find;
mod form;
mod header;
mod item;
mod matches;
mod placeholders;
mod terminal;

use leptos::context::Provider;
use leptos::prelude::*;
use roost_protocol::devices::Via;
use roost_protocol::window::{ReadItem, Reading};
use roost_protocol::{Actor, Closing, Detail, ItemId, Occurrence, Outcome, Row};

pub use self::ask::Choices;
use self::item::ItemView;
use self::placeholders::{Bulk, NothingSelected};
use crate::app::{App, app};
use crate::components::Placeholder;
use crate::machines::Site;
use crate::{bridge, time};

/// Which occurrence of an item is shown, and whether in full.
#[derive(Debug, Clone, PartialEq)]
struct Page {
    id: ItemId,
    occurrence: Option<u32>,
    whole: bool,
}

#[component]
pub fn Reader() -> impl IntoView {
    let app = app();
    let inbox = app.inbox;
    let turned_to = RwSignal::new(None::<Page>);
    let page = Memo::new(move |_| {
        let id = inbox.selected.get()?;
        Some(turned_to.get().filter(|page| page.id == id).unwrap_or(Page { id, occurrence: None, whole: false }))
    });
    // Reload when a repeat changes the body, the settings change the default ask, or the item is renamed.
    let edition = Memo::new(move |_| inbox.selected_row().map(|row| (row.count, row.ask, row.title)));

    let is_online = bridge::follow_online();

    // The last item stays until the next has arrived, so that moving does not flicker.
    let reading = RwSignal::new(None::<Reading>);
    let failure = RwSignal::new(None::<String>);
    Effect::new(move || {
        edition.with(|_| ());
        is_online.read();
        let Some(wanted) = page.get() else { return reading.set(None) };
        // A network can take long, so there the item's row stands in. What is to be approved is shown only in full.
        if bridge::is_browser() && reading.read_untracked().as_ref().is_none_or(|read| read.detail.row.id != wanted.id)
        {
            failure.set(None);
            reading.set(untrack(|| inbox.row(&wanted.id)).filter(|row| !row.needs_approval()).map(from_row));
        }
        leptos::task::spawn_local(async move {
            time::sleep(inbox.painting_left()).await;
            let Page { id, occurrence, whole } = wanted.clone();
            let read = bridge::call(ReadItem { id, occurrence, whole }).await;
            if page.get_untracked().as_ref() == Some(&wanted) {
                // Without a connection, what is on the screen stays, and another item shows what its row holds.
                let known = || reading.get_untracked().filter(|read| read.detail.row.id == wanted.id);
                let stand_in = || {
                    let mut read = known().or_else(|| untrack(|| inbox.row(&wanted.id)).map(from_row))?;
                    if read.html.is_empty() {
                        read.html = format!("<p class=\"hint\">{}</p>", t!("web-body-offline"));
                    }
                    Some(read)
                };
                let read = read.or_else(|error| stand_in().filter(|_| !bridge::is_online()).ok_or(error));
                failure.set(read.as_ref().err().map(|error| error.to_string()));
                reading.set(read.ok());
            }
        });
    });

    #[derive(Clone, PartialEq)]
    enum Shown {
        Several,
        Item(ItemId),
        Failure(String),
        Nothing,
        Loading,
    }
    let shown =
        Memo::new(move |_| match reading.with(|reading| reading.as_ref().map(|read| read.detail.row.id.clone())) {
            _ if inbox.marked.with(|marked| !marked.is_empty()) => Shown::Several,
            Some(id) => Shown::Item(id),
            None if page.with(Option::is_some) => failure.get().map_or(Shown::Loading, Shown::Failure),
            None if inbox.layout.with(|layout| layout.loaded) => Shown::Nothing,
            None => Shown::Loading,
        });
    view! {
        <section class="reader" tabindex="-1" aria-label=t!("reader-label")>
            {move || match shown.get() {
                Shown::Several => Bulk().into_any(),
                Shown::Item(id) => {
                    let talk = app.machines.talk_on(Site::of_item(&id), app.talk);
                    view! { <Provider value=App { talk, ..app }><ItemView id reading=reading.read_only() turned_to /></Provider> }.into_any()
                }
                Shown::Failure(message) => view! {
                    <Placeholder icon="error" title=t!("reader-failed") message>
                        <button class="button back" on:click=move |_| inbox.focus_list()>{t!("command-back")}</button>
                    </Placeholder>
                }
                .into_any(),
                Shown::Nothing => NothingSelected().into_any(),
                Shown::Loading => ().into_any(),
            }}
        </section>
    }
}

fn from_row(row: Row) -> Reading {
    let Row { count, active_at: at, title, source, ask, question, .. } = row.clone();
    let occurrence =
        Occurrence { number: if question { 1 } else { count }, at, title, source, ask, ..Default::default() };
    let (html, notes_html, cut_from, placed) = Default::default();
    Reading { detail: Detail { row, occurrence }, html, notes_html, cut_from, placed }
}

/// Who or what closed an item, and why.
pub fn outcome_label(closing: &Closing) -> String {
    let by = match closing.by {
        Actor::Roost => return t!("closed-by-itself", reason = closing.reason.clone().unwrap_or_default()),
        Actor::Window => match &closing.via {
            Some(Via { device, person: Some(person), .. }) => {
                t!("web-closed-by-person", person = person, device = device)
            }
            // A person other than the owner must not read that they did what the owner did.
            via if bridge::device().is_some_and(|own| own.via.person.is_some()) => match via {
                Some(via) => t!("web-closed-by-owner-on", device = &via.device),
                None => t!("web-closed-by-owner"),
            },
            Some(via) => t!("web-closed-by-device", device = &via.device),
            None => t!("closed-by-window"),
        },
        Actor::Agent => match closing.agent.as_deref().filter(|key| *key != roost_protocol::NAMELESS_AGENT) {
            Some(key) => t!("closed-by-named", agent = crate::language::agent_label(key)),
            None => t!("closed-by-agent"),
        },
        Actor::CommandLine | Actor::Timer => t!("closed-by-command-line"),
    };
    match closing.outcome {
        Outcome::Done => t!("closed-done", by = by),
        Outcome::Answered => t!("closed-answered", by = by),
        Outcome::Denied => t!("closed-denied", by = by),
        Outcome::Dismissed => t!("closed-dismissed", by = by),
        Outcome::Withdrawn => t!("closed-withdrawn", by = by),
        Outcome::Expired => t!("closed-expired"),
    }
}
