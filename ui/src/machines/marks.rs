//! Tags and notices which show that something belongs to another machine and may be out of date.

use leptos::prelude::*;
use roost_protocol::machines::{LinkState, Reconnect};

use super::{Site, ask};
use crate::app::{Screen, app};
use crate::components::Icon;

/// Shows the item's machine. The name comes from the item's id, where another machine cannot spoof it.
#[component]
pub fn MachineTag(site: Site) -> impl IntoView {
    let (machines, name) = (app().machines, site.name()?);
    let is_stale = Memo::new(move |_| machines.is_stale(site));
    Some(view! {
        <span class="machine-tag" class:stale=is_stale title=t!("machine-on", machine = name)>
            {move || view! { <Icon name=if is_stale.get() { "debug-disconnect" } else { "server" } /> }}
            <span>{name}</span>
            {move || is_stale.get().then(|| view! { <span>{t!("machine-stale")}</span> })}
        </span>
    })
}

pub(super) fn retry_button(name: &'static str) -> impl IntoView {
    let app = app();
    view! { <button class="button" on:click=move |_| app.attempt(ask(Reconnect { name: name.to_owned() }))>{t!("machine-retry")}</button> }
}

#[component]
pub fn StaleNotice(site: Site) -> impl IntoView {
    let (machines, name) = (app().machines, site.name()?);
    let is_stale = Memo::new(move |_| machines.is_stale(site));
    Some(move || {
        is_stale.get().then(|| view! {
            <p class="status stale-notice"><Icon name="debug-disconnect" /> <span>{t!("machine-stale-detail", machine = name)}</span> {retry_button(name)}</p>
        })
    })
}

/// A banner above a screen that shows an unreachable machine.
#[component]
pub fn StaleBanner() -> impl IntoView {
    let app = app();
    let cause = Memo::new(move |_| {
        let site =
            app.machines.viewed.get().filter(|_| !matches!(app.screen.get(), Screen::Inbox | Screen::Settings))?;
        match app.machines.state(site)? {
            LinkState::Unreachable(cause) => site.name().zip(Some(cause)),
            _ => None,
        }
    });
    move || {
        cause.get().map(|(name, cause)| view! {
            <div class="banner problem" role="status"><Icon name="debug-disconnect" /> <span class="banner-text">{cause.to_string()}</span> {retry_button(name)}</div>
        })
    }
}
