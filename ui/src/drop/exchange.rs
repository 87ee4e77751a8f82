//! One exchange: its remaining budget and time, terms and threads. Each gets its own pane, so data never mixes.

use leptos::prelude::*;
use roost_protocol::dead_drop::{Exchange, ExchangeId, ExchangeState, GetThreads, Threads};

use super::asking::Asking;
use super::options::OptionsPanel;
use super::threads::{ThreadList, Verification};
use super::{Action, Pane, follow, mailbox, parts};
use crate::app::app;
use crate::components::Icon;
use crate::time;

fn meter(name: String, value: AnyView, note: String, share_left: f64) -> AnyView {
    let share = share_left.clamp(0.0, 1.0);
    view! {
        <div class="drop-meter" class:low={share <= 0.1}>
            <span class="hint">{name}</span>
            <strong>{value}</strong>
            <span class="drop-bar"><i style:width=format!("{:.1}%", share * 100.0)></i></span>
            <span class="hint">{note}</span>
        </div>
    }
    .into_any()
}

fn meters(exchange: Memo<Exchange>) -> impl IntoView {
    let minute = app().minute;
    let budget = move || {
        let (used, all) = exchange.with(|own| (own.sent, own.terms.max_messages));
        let left = all.saturating_sub(used);
        let value = t!("delivery-messages-left", count = left).into_any();
        meter(
            t!("delivery-budget"),
            value,
            t!("delivery-used", used = used, all = all),
            f64::from(left) / f64::from(all.max(1)),
        )
    };
    let span = Memo::new(move |_| exchange.with(|own| (own.created_at, own.terms.deadline, own.state)));
    let time_left = move || {
        minute.track();
        let ((start, end, _), now) = (span.get(), time::now());
        let minutes = (end - now + 59_999) / 60_000;
        let (days, hours) = (t!("time-days", count = minutes / 1_440), t!("time-hours", count = minutes / 60 % 24));
        let value = match minutes {
            _ if end <= now => t!("delivery-no-time").into_any(),
            ..=60 => time::countdown(end).into_any(),
            61..1_440 if minutes % 60 == 0 => hours.into_any(),
            61..1_440 => format!("{hours} {}", t!("time-minutes", count = minutes % 60)).into_any(),
            _ if minutes / 60 % 24 == 0 => days.into_any(),
            _ => format!("{days} {hours}").into_any(),
        };
        let share = (end - now) as f64 / (end - start).max(1) as f64;
        meter(t!("delivery-time-left"), value, t!("delivery-until", when = time::moment(end)), share)
    };
    view! { <div class="drop-meters">{budget} {time_left}</div> }
}

#[component]
pub fn ExchangePane(id: ExchangeId) -> impl IntoView {
    let app = app();
    let delivery = app.delivery;
    let exchange = Memo::new(move |_| delivery.exchange(id).unwrap_or_default());
    let mailbox = Memo::new(move |_| delivery.mailbox(exchange.read().mailbox).unwrap_or_default());
    let state = Memo::new(move |_| parts::state(&exchange.read(), app.minute.get()));
    let is_spent = Memo::new(move |_| exchange.with(|own| own.sent >= own.terms.max_messages));
    let is_open = Memo::new(move |_| state.get() == ExchangeState::Active && !is_spent.get());
    let threads = RwSignal::new(None::<Threads>);
    let failure = follow(GetThreads { exchange: id }, threads);

    let facts = view! {
        <p class="item-facts">
            <span>{move || parts::state_tag(state.get())}</span>
            <span><bdi>{move || parts::short_name(&mailbox.read().place)}</bdi></span>
            <span>{mailbox::freshness(mailbox)}</span>
        </p>
    };
    let switch =
        Memo::new(move |_| Action::switch_of(&exchange.read()).filter(|_| state.get() != ExchangeState::Expired));
    // Pause and Resume share one button, so that it keeps the focus.
    let actions = view! {
        {parts::button(Action::Refresh, "icon-button")}
        <button class="button" hidden=move || switch.read().is_none() on:click=move |_| switch.get_untracked().into_iter().for_each(|action| action.run(app))>
            {move || switch.get().map(|action| view! { <Icon name=action.icon() /> {action.label()} })}
        </button>
    };
    let ending = move || {
        let (class, text) = match state.get() {
            ExchangeState::Blocked => ("urgent", t!("delivery-is-blocked")),
            ExchangeState::Expired => ("", t!("delivery-is-expired")),
            _ if is_spent.get() => ("", t!("delivery-is-spent")),
            _ => return None,
        };
        Some(parts::notice(class, "circle-slash", text, None, parts::button(Action::NewExchange, "button")))
    };
    let change = move |_| {
        delivery.open(Pane::Terms { mailbox: exchange.read_untracked().mailbox, from: Some(id), replaces: true })
    };
    let peers =
        move || exchange.read().terms.peers.iter().map(|peer| parts::short_id(peer)).collect::<Vec<_>>().join(", ");
    let is_loaded = Memo::new(move |_| threads.read().is_some());
    let history = move || match is_loaded.get() {
        true => view! { {move || failure.get().map(parts::outdated)} <ThreadList exchange threads /> }.into_any(),
        false => failure.get().map_or_else(|| parts::loading().into_any(), |message| parts::failed(message).into_any()),
    };
    view! {
        {parts::header(Signal::derive(move || parts::title(&exchange.read())), facts.into_any(), actions.into_any())}
        <div class="drop-page">
            {parts::warnings(mailbox)}
            {ending}
            <div class="card">
                {meters(exchange)}
                <div class="drop-scope">
                    <div>
                        <span class="hint">{t!("delivery-scope")}</span>
                        <p dir="auto">{move || exchange.read().terms.scope.clone()}</p>
                        <span class="hint">{move || t!("delivery-with", peers = peers())}</span>
                    </div>
                    <button class="button" hidden=move || exchange.read().bound on:click=change>{t!("delivery-change-terms")}</button>
                </div>
                <OptionsPanel exchange />
            </div>
            <Show when=move || is_open.get()><Asking exchange /> <Verification threads /></Show>
            {history}
        </div>
    }
}
