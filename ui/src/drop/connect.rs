//! The set-up's first step: where the mailbox is, the credential, and joining or initialising it.

use leptos::prelude::*;
use roost_protocol::dead_drop::{ConnectMailbox, MailboxId, Place, Transport};
use roost_protocol::{Error, ErrorCode};

use super::{Pane, ask, parts};
use crate::app::app;
use crate::components::{Icon, focus_soon, segments};
use crate::machines::Site;

#[component]
pub fn ConnectForm(again: Option<MailboxId>) -> impl IntoView {
    let (delivery, site) = (app().delivery, Site::viewed());
    let known = untrack(|| again.and_then(|id| delivery.mailbox(id))).unwrap_or_default();
    let (is_known, has_joined) = (again.is_some(), known.joined);
    let transport = RwSignal::new(known.place.transport);
    let [name, via, token, task] = [known.place.name, known.place.via, String::new(), String::new()].map(RwSignal::new);
    let (is_private, busy, problem) = (RwSignal::new(is_known), RwSignal::new(false), RwSignal::new(None::<Error>));
    // Clear the error, and its offer to initialise, when the mailbox's address changes.
    Effect::new(move || {
        let _ = (transport.get(), name.get(), via.get(), is_private.get());
        problem.set(None);
    });
    focus_soon(".drop-form :is(input:not([readonly]), [type=submit])");

    let connect = move |initialize: bool| {
        let line = |text: RwSignal<String>| text.read_untracked().trim().to_owned();
        let place = Place { transport: transport.get_untracked(), name: line(name), via: line(via) };
        if place.transport == Transport::Git && !is_private.get_untracked() {
            return problem.set(Some(Error::invalid(t!("delivery-vouch-first"))));
        }
        if busy.get_untracked() {
            return;
        }
        let token = Some(line(token)).filter(|token| !token.is_empty() && place.transport == Transport::Github);
        let call = ConnectMailbox { place, token, initialize, task: line(task) };
        busy.set(true);
        problem.set(None);
        leptos::task::spawn_local(async move {
            match ask(site, call).await {
                Ok(mailbox) if has_joined => delivery.go_on(site, busy, Pane::Mailbox(mailbox.id)).await,
                Ok(mailbox) => {
                    delivery.go_on(site, busy, Pane::Terms { mailbox: mailbox.id, from: None, replaces: false }).await
                }
                Err(error) => _ = problem.try_set(Some(error)),
            }
            busy.try_set(false);
        });
    };

    let choose = move |own: Transport| {
        if transport.get_untracked() != own {
            transport.set(own);
            via.set(String::new());
        }
    };
    let transports = [Transport::Github, Transport::Git, Transport::Mcp].map(|own| (own, parts::transport(own).1));
    let choices = (!is_known).then(|| {
        view! {
            <div class="field">
                <span class="field-text"><span class="field-name">{t!("delivery-transport")}</span> <span class="hint">{t!("delivery-transport-hint")}</span></span>
                {segments(t!("delivery-transport"), transports, transport.into(), choose)}
            </div>
        }
    });
    let address = move |id: &'static str, label, hint, example: &'static str, text: RwSignal<String>| {
        let control = view! { <input id=id class="code" type="text" spellcheck="false" autocomplete="off" readonly=is_known placeholder=example bind:value=text /> };
        parts::field(id, label, hint, control.into_any())
    };
    let has_token = Memo::new(move |_| delivery.with(|all| all.has_token));
    let repository = move || {
        address("drop-name", t!("delivery-repository"), t!("delivery-repository-hint"), "acme/agent-mailbox", name)
    };
    let fields = move || match transport.get() {
        Transport::Github => {
            let hint = if has_token.get() { t!("delivery-token-in-environment") } else { t!("delivery-token-hint") };
            let control =
                view! { <input id="drop-token" class="code" type="password" autocomplete="off" bind:value=token /> };
            vec![repository(), parts::field("drop-token", t!("delivery-token"), hint, control.into_any())]
        }
        Transport::Git => vec![
            address(
                "drop-name",
                t!("delivery-remote"),
                t!("delivery-remote-hint"),
                "git@example.com:acme/mailbox.git",
                name,
            ),
            address("drop-via", t!("delivery-owner"), t!("delivery-owner-hint"), "ana", via),
            view! {
                <div class="field">
                    <button type="button" class="tick" role="checkbox" aria-checked=move || is_private.get().to_string()
                        on:click=move |_| is_private.update(|ticked| *ticked = !*ticked)>
                        <Icon name="check" /> {t!("delivery-vouch")}
                    </button>
                </div>
            }
            .into_any(),
        ],
        Transport::Mcp => {
            vec![
                repository(),
                address(
                    "drop-via",
                    t!("delivery-command"),
                    t!("delivery-command-hint"),
                    "node /path/to/server.mjs",
                    via,
                ),
            ]
        }
    };
    let introduction = (!has_joined).then(|| {
        let control = view! { <input id="drop-task" type="text" dir="auto" maxlength="300" bind:value=task /> };
        parts::field("drop-task", t!("delivery-task"), t!("delivery-task-hint"), control.into_any())
    });
    let outcome = move || {
        problem.get().map(|error| match error.code {
            ErrorCode::NotFound => {
                let control = view! { <button type="button" class="button" on:click=move |_| connect(true)>{t!("delivery-initialize")}</button> };
                parts::notice("", "info", t!("delivery-no-mailbox"), Some(t!("delivery-initialize-hint")), control.into_any())
            }
            _ => view! { <p class="hint problem" role="alert" dir="auto">{error.to_string()}</p> }.into_any(),
        })
    };
    let title = if is_known { t!("delivery-connect-again") } else { t!("delivery-connect-mailbox") };
    view! {
        {parts::header(title.into(), (!has_joined).then(|| parts::steps(0)).into_any(), ().into_any())}
        <form class="drop-page drop-form" on:submit=move |event| { event.prevent_default(); connect(false) }>
            <p class="drop-lead">{t!("delivery-connect-lead")}</p>
            <div class="card">{choices} {fields} {introduction}</div>
            {outcome}
            <div class="drop-buttons">
                <button type="button" class="button" on:click=move |_| delivery.cancel()>{t!("connections-cancel")}</button>
                <button type="submit" class="button primary" aria-disabled=move || busy.get().to_string()>
                    {move || if busy.get() { t!("delivery-connecting") } else { t!("delivery-connect") }}
                </button>
            </div>
        </form>
    }
}
