//! The list of mailboxes and their exchanges.

use leptos::prelude::*;
use roost_protocol::dead_drop::{ExchangeId, ExchangeState, MailboxId};

use super::{Action, Pane, parts};
use crate::app::app;
use crate::components::Icon;
use crate::machines::Switcher;

fn element_id(row: Pane) -> Option<String> {
    match row {
        Pane::Exchange(id) => Some(format!("exchange-{id}")),
        Pane::Mailbox(id) => Some(format!("mailbox-{id}")),
        Pane::Connect(_) | Pane::Terms { .. } => None,
    }
}

#[component]
pub fn List() -> impl IntoView {
    let delivery = app().delivery;
    let row = move |row: Pane| {
        let (class, content) = match row {
            Pane::Mailbox(id) => ("drop-row of-mailbox", mailbox(id).into_any()),
            Pane::Exchange(id) => ("drop-row", exchange(id).into_any()),
            Pane::Connect(_) | Pane::Terms { .. } => return None,
        };
        let selected = move || (delivery.pane.get() == Some(row)).to_string();
        Some(
            view! { <div class=class id=element_id(row) role="option" aria-selected=selected on:click=move |_| delivery.open(row)>{content}</div> },
        )
    };
    view! {
        <div class="drop-list">
            <header>
                <h2>{t!("delivery-title")}</h2>
                <Switcher />
                {parts::button(Action::Connect, "icon-button")}
                {parts::button(Action::NewExchange, "icon-button")}
            </header>
            <div
                class="drop-rows"
                role="listbox"
                tabindex="0"
                aria-label=t!("delivery-list")
                aria-activedescendant=move || delivery.pane.get().and_then(element_id)
            >
                <For each=move || delivery.rows() key=|row| element_id(*row) children=row />
            </div>
        </div>
    }
}

fn mailbox(id: MailboxId) -> impl IntoView {
    let delivery = app().delivery;
    let own = Memo::new(move |_| delivery.mailbox(id).map(|own| (own.place, own.joined, own.stale.is_some())));
    move || {
        let (place, joined, is_stale) = own.get()?;
        let warning = if joined { is_stale.then(|| t!("delivery-stale-tag")) } else { Some(t!("delivery-not-joined")) };
        Some(view! {
            <Icon name=parts::transport(place.transport).0 />
            <span class="row-title" dir="auto">{parts::short_name(&place)}</span>
            {warning.map(|warning| view! { <span class="drop-tag urgent">{warning}</span> })}
        })
    }
}

fn exchange(id: ExchangeId) -> impl IntoView {
    let app = app();
    let own = Memo::new(move |_| app.delivery.exchange(id));
    move || {
        let exchange = own.get()?;
        let state = parts::state(&exchange, app.minute.get());
        let end = match exchange.unsettled {
            0 => view! { <span class="row-source">{t!("delivery-used", used = exchange.sent, all = exchange.terms.max_messages)}</span> }.into_any(),
            count => view! { <span class="row-source expiring">{t!("delivery-unsettled", count = count)}</span> }.into_any(),
        };
        Some(view! {
            <div class="row-first" class:idle={state != ExchangeState::Active}>
                <span class="row-title" dir="auto">{parts::title(&exchange)}</span>
                {parts::state_tag(state)}
            </div>
            <div class="row-second">
                <span class="row-ask" dir="auto">{exchange.terms.scope.lines().next().unwrap_or_default().to_owned()}</span>
                {end}
            </div>
        })
    }
}
