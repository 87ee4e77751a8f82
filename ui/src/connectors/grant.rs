//! The form of a request for a grant. Each change is stored at once, and the item's answer grants what is stored.

use leptos::prelude::*;
use roost_protocol::{Connector, ConnectorTool, ItemId, ListConnectors, SetTerms, Terms};

use super::{ask, follow};
use crate::app::app;
use crate::components::{Icon, segments};
use crate::machines::Site;

const SPANS: [u32; 4] = [15, 60, 24 * 60, 7 * 24 * 60];

#[component]
pub fn GrantForm(item: ItemId) -> impl IntoView {
    let (all, item) = (follow(Site::of_item(&item), || Some(ListConnectors {})), StoredValue::new(item));
    let own = move || all.get()?.connectors.into_iter().find(|connector| connector.request == Some(item.get_value()));
    // Render the form once: an item's tools never change, and only this form changes its terms.
    let is_open = Memo::new(move |_| own().is_some());
    move || is_open.get().then(|| untrack(own)).flatten().map(|connector| form(item, connector))
}

/// Sanitises the names, because a rejected name would leave the previous, broader terms in place.
fn agent_names(typed: &str) -> Vec<String> {
    let plain = |c: char| if c.is_ascii_alphanumeric() || "._-".contains(c) { c } else { '-' };
    let names = typed.split(',').map(|name| name.trim().trim_start_matches("agent:")).filter(|name| !name.is_empty());
    names.map(|name| name.chars().map(plain).take(64).collect()).collect()
}

fn toggle(names: &mut Vec<String>, name: String) {
    match names.iter().position(|known| *known == name) {
        Some(place) => drop(names.remove(place)),
        None => names.push(name),
    }
}

fn form(item: StoredValue<ItemId>, Connector { mut tools, terms, wanted, askers, .. }: Connector) -> impl IntoView {
    let app = app();
    tools.sort_by_key(|tool| (!wanted.contains(&tool.name), !terms.tools.contains(&tool.name), !tool.read_only));
    let agents = terms.agents.join(", ").replace("agent:", "");
    let terms = RwSignal::new(terms);
    let change = move |edit: &dyn Fn(&mut Terms)| {
        terms.update(|terms| {
            edit(terms);
            terms.auto_run.retain(|name| terms.tools.contains(name));
        });
        let wanted = SetTerms { item: item.get_value(), terms: terms.get_untracked() };
        // Use the answer's queue, so that these terms are saved before the answer is sent.
        crate::inbox::steps::Step::start([item.get_value()], async move {
            app.toasts.or_report(ask(Site::of_item(&wanted.item), wanted).await);
            Ok(None)
        });
    };
    let count = tools.len();
    let tool = |ConnectorTool { name, description, read_only, .. }| {
        let is_wanted = wanted.contains(&name);
        let name = StoredValue::new(name);
        let ticked = Memo::new(move |_| terms.read().tools.contains(&name.read_value()));
        let auto = move || {
            (!read_only && ticked.get()).then(|| {
                view! {
                    <button
                        class="tick auto-run"
                        role="checkbox"
                        aria-label=t!("connector-auto-run-of", tool = name.get_value())
                        aria-checked=move || terms.read().auto_run.contains(&name.read_value()).to_string()
                        on:click=move |_| change(&|terms| toggle(&mut terms.auto_run, name.get_value()))
                    >
                        <Icon name="check" /> {t!("connector-auto-run")}
                    </button>
                }
            })
        };
        let about = description.clone();
        view! {
            <li>
                <button
                    class="tick tool"
                    role="checkbox"
                    aria-checked=move || ticked.get().to_string()
                    on:click=move |_| change(&|terms| toggle(&mut terms.tools, name.get_value()))
                >
                    <Icon name="check" />
                    <code>{name.get_value()}</code>
                    <span class="effect" class:changes=!read_only>{if read_only { t!("connector-reads") } else { t!("connector-changes") }}</span>
                    {is_wanted.then(|| view! { <span class="effect wanted">{t!("connector-wanted")}</span> })}
                </button>
                {auto}
                <p class="hint" dir="auto" title=about>{description}</p>
            </li>
        }
    };
    let span = |minutes: Option<u32>| (minutes, t!("connector-span", minutes = minutes.unwrap_or(0)));
    let spans = SPANS.map(Some).into_iter().chain([None]).map(span);
    let lasts = Signal::derive(move || terms.read().minutes);
    let example = askers.last().map_or("hermes", |asker| asker.trim_start_matches("agent:")).to_owned();
    view! {
        <div class="grant-form">
            <div class="card">
                <div class="field">
                    <span class="field-name">{t!("connector-lasts")}</span>
                    {segments(t!("connector-lasts"), spans, lasts, move |minutes| change(&|terms| terms.minutes = minutes))}
                </div>
                <div class="field">
                    <label for="grant-agents"><span class="field-name">{t!("connector-agents")}</span> <span class="hint">{t!("connector-agents-hint", example = example)}</span></label>
                    <input id="grant-agents" type="text" spellcheck="false" placeholder=t!("connector-agents-all") value=agents
                        on:input=move |event| change(&|terms| terms.agents = agent_names(&event_target_value(&event))) />
                </div>
            </div>
            <p class="hint" role="status">{move || t!("connector-ticked", count = terms.read().tools.len(), all = count)}</p>
            <ul class="card tools">{tools.into_iter().map(tool).collect_view()}</ul>
        </div>
    }
}
