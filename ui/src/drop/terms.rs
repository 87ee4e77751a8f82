//! The set-up's second step: whom an agent may talk to, about what, and within which limits.

use leptos::prelude::*;
use roost_protocol::dead_drop::{
    AgentChoice, Authorize, Exchange, ExchangeId, ExchangeState, Mailbox, MailboxId, Peer, Terms,
};
use roost_protocol::dead_drop::{MOST_ATTEMPTS, MOST_MESSAGES, USUAL_ATTEMPTS, USUAL_MESSAGES};
use roost_protocol::{Error, Millis, ParseWhen, Result};

use super::mailbox::{identity, nobody};
use super::{Action, Pane, ask, parts};
use crate::app::app;
use crate::components::{Icon, focus_soon, switch};
use crate::machines::Site;
use crate::{bridge, time};

const USUAL_DEADLINE: &str = "7d";

/// An empty field keeps the deadline that the exchange has.
async fn read_deadline(typed: String, kept: Option<Millis>) -> Result<Millis> {
    let at = match kept.filter(|_| typed.trim().is_empty()) {
        Some(at) => at,
        None => bridge::call(ParseWhen { when: typed }).await?,
    };
    if at > time::now() { Ok(at) } else { Err(Error::invalid(t!("snooze-past", when = time::moment(at)))) }
}

fn peer_choices(mailbox: Memo<Mailbox>, chosen: RwSignal<Vec<String>>) -> impl IntoView {
    let choice = move |peer: Peer| {
        let worker = StoredValue::new(peer.worker.clone());
        let is_chosen = move || chosen.read().contains(&worker.read_value());
        let toggle = move |_| match untrack(is_chosen) {
            true => chosen.write().retain(|known| *known != *worker.read_value()),
            false => chosen.write().push(worker.get_value()),
        };
        view! {
            <button type="button" class="tick drop-person" role="checkbox" aria-checked=move || is_chosen().to_string() on:click=toggle>
                <Icon name="check" /> {parts::peer(peer)}
            </button>
        }
    };
    view! {
        <div class="card drop-peers" role="group" aria-label=t!("delivery-peers")>
            <For each=move || mailbox.read().peers.clone() key=|peer| peer.worker.clone() children=choice />
            {move || mailbox.read().peers.is_empty().then(nobody)}
        </div>
    }
}

#[component]
pub fn TermsForm(mailbox: MailboxId, from: Option<ExchangeId>, replaces: bool) -> impl IntoView {
    let (app, site, id) = (app(), Site::viewed(), mailbox);
    let delivery = app.delivery;
    let mailbox = Memo::new(move |_| delivery.mailbox(id).unwrap_or_default());
    let agents = Memo::new(move |_| delivery.with(|all| all.agents.clone()));
    let usual = Terms { max_messages: USUAL_MESSAGES, max_attempts: USUAL_ATTEMPTS, ..Terms::default() };
    let Exchange { agent, terms, options, .. } = untrack(|| from.and_then(|id| delivery.exchange(id)))
        .unwrap_or(Exchange { terms: usual, ..Exchange::default() });
    let kept = replaces.then_some(terms.deadline);
    let when = if replaces { String::new() } else { USUAL_DEADLINE.to_owned() };
    let [agent, when, messages, attempts] =
        [agent, when, terms.max_messages.to_string(), terms.max_attempts.to_string()].map(RwSignal::new);
    let agent_key = move || {
        let picked = agents.read().iter().find(|known| known.key == *agent.read()).cloned();
        picked.or(agents.read().first().cloned()).map(|known| known.key).unwrap_or_default()
    };
    let (peers, approve) = (RwSignal::new(terms.peers), RwSignal::new(options.approve));
    let (busy, problem, deadline) = (RwSignal::new(false), RwSignal::new(None), RwSignal::new(None));

    // Save the scope as a draft, so that it survives leaving the screen.
    let draft = StoredValue::new(site.memory(&format!("scope-{id}-{}", from.unwrap_or_default())));
    let scope = RwSignal::new(terms.scope);
    let key = draft.get_value();
    leptos::task::spawn_local(async move {
        app.inbox.load_draft(key.clone()).await;
        let saved = untrack(|| app.inbox.draft(&key));
        if !saved.is_empty() {
            scope.try_set(saved);
        }
    });
    Effect::new(move || {
        let typed = when.get();
        leptos::task::spawn_local(async move {
            let read = read_deadline(typed.clone(), kept).await;
            if when.try_get_untracked() == Some(typed) {
                deadline.set(Some(read));
            }
        });
    });
    focus_soon(".drop-form :is(.tick, textarea)");

    let authorize = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if busy.get_untracked() {
            return;
        }
        // Non-numeric input becomes 0, which is rejected as out of range.
        let [max_messages, max_attempts] =
            [messages, attempts].map(|text| text.read_untracked().trim().parse().unwrap_or(0));
        let terms = Terms {
            peers: peers.get_untracked(),
            scope: scope.get_untracked(),
            deadline: 0,
            max_messages,
            max_attempts,
        };
        let (replacing, agent, approve) = (from.filter(|_| replaces), untrack(agent_key), approve.get_untracked());
        let (mut call, typed, draft) =
            (Authorize { replacing, mailbox: id, agent, terms, approve }, when.get_untracked(), draft.get_value());
        busy.set(true);
        problem.set(None);
        leptos::task::spawn_local(async move {
            let authorizing = async {
                call.terms.deadline = read_deadline(typed, kept).await?;
                ask(site, call).await
            };
            match authorizing.await {
                Ok(exchange) => {
                    app.inbox.set_draft(draft, String::new());
                    delivery.go_on(site, busy, Pane::Exchange(exchange)).await;
                    focus_soon(".drop-pane .answer-field");
                }
                Err(error) => _ = problem.try_set(Some(error.to_string())),
            }
            busy.try_set(false);
        });
    };

    let option = move |choice: AgentChoice| {
        let is_picked = untrack(agent_key) == choice.key;
        view! { <option value=choice.key selected=is_picked>{choice.label}</option> }
    };
    let agent_control = view! {
        <span class="select">
            <select id="drop-agent" on:change=move |event| agent.set(event_target_value(&event))>
                {move || agents.get().into_iter().map(option).collect_view()}
            </select>
        </span>
    };
    let on_scope = move |event| {
        scope.set(event_target_value(&event));
        app.inbox.set_draft(draft.get_value(), scope.get_untracked());
    };
    let scope_control = view! { <textarea id="drop-scope" rows="3" dir="auto" placeholder=t!("delivery-scope-example") prop:value=scope on:input=on_scope></textarea> };
    let verdict = move || match deadline.get() {
        Some(Ok(at)) => ("hint", t!("delivery-until", when = time::moment(at))),
        Some(Err(error)) => ("hint problem", error.to_string()),
        None => ("hint", String::new()),
    };
    let deadline_control = view! {
        <div class="drop-deadline">
            <input id="drop-deadline" type="text" spellcheck="false" aria-describedby="drop-verdict" bind:value=when />
            <span id="drop-verdict" class=move || verdict().0>{move || verdict().1}</span>
        </div>
    };
    let number = |id: &'static str, label, hint, text: RwSignal<String>| {
        parts::field(
            id,
            label,
            hint,
            view! { <input id=id class="number" type="text" inputmode="numeric" bind:value=text /> }.into_any(),
        )
    };
    let displaced = move || {
        let is_rival = |other: &Exchange| other.state == ExchangeState::Active && !(replaces && Some(other.id) == from);
        let key = agent_key();
        let rival = delivery.with(|all| all.exchanges.iter().any(|other| other.agent == key && is_rival(other)));
        if rival { t!("delivery-displaces", agent = delivery.agent_name(&key)) } else { t!("delivery-fixed") }
    };
    let title = if replaces { t!("delivery-change-terms") } else { t!("delivery-new-exchange") };
    view! {
        {parts::header(title.into(), parts::steps(1), ().into_any())}
        <form class="drop-page drop-form" on:submit=authorize>
            {parts::warnings(mailbox)}
            {move || agents.read().is_empty().then(|| parts::notice("urgent", "warning", t!("delivery-no-agent"), None, ().into_any()))}
            <section>
                <h2>{t!("delivery-peers")} {parts::button(Action::Refresh, "button")}</h2>
                {peer_choices(mailbox, peers)}
            </section>
            {identity(mailbox)}
            <section>
                <h2>{t!("delivery-limits")}</h2>
                <div class="card">
                    {parts::field("drop-agent", t!("delivery-agent"), t!("delivery-agent-hint"), agent_control.into_any())}
                    {parts::field("drop-scope", t!("delivery-scope"), t!("delivery-scope-hint"), scope_control.into_any())}
                    {parts::field("drop-deadline", t!("delivery-deadline"), t!("delivery-deadline-hint"), deadline_control.into_any())}
                    {number("drop-messages", t!("delivery-budget"), t!("delivery-budget-hint", most = MOST_MESSAGES), messages)}
                    {number("drop-attempts", t!("delivery-attempts"), t!("delivery-attempts-hint", most = MOST_ATTEMPTS), attempts)}
                    {parts::field("drop-approve", t!("delivery-approve"), t!("delivery-approve-hint"), switch("drop-approve", approve.into(), move |on| approve.set(on)))}
                </div>
            </section>
            <div class="drop-buttons">
                {move || match problem.get() {
                    Some(problem) => view! { <p class="hint problem" role="alert" dir="auto">{problem}</p> }.into_any(),
                    None => view! { <p class="hint">{displaced}</p> }.into_any(),
                }}
                <button type="button" class="button" on:click=move |_| delivery.cancel()>{t!("connections-cancel")}</button>
                <button type="submit" class="button primary" aria-disabled=move || busy.get().to_string()>{t!("delivery-authorize")}</button>
            </div>
        </form>
    }
}
