//! The kinds that need a connector, an approval or a sandbox. Roost has none of those, and they say so.

use leptos::prelude::*;
use roost_api::board::{ApprovalStatus, GrantStatus};
use roost_words::t;
use serde_json::Value;

use super::lists::{Entry, Tone, entries};
use super::{Content, nothing};
use crate::app::app;
use crate::board::values::{first_text, limit, text};
use crate::components::Icon;

pub fn not_connected(props: &Value) -> AnyView {
    view! { <p class="hint">{t!("widget-not-connected", name = text(&props["connector"]))}</p> }.into_any()
}

pub fn action_button(content: Content) -> impl IntoView {
    move || {
        let props = content.props.read();
        view! {
            <div class="widget-state">
                <button class="button" disabled><Icon name="zap" /> {first_text(&props, &["label", "tool"])}</button>
                {not_connected(&props)}
            </div>
        }
    }
}

pub fn approvals(content: Content) -> impl IntoView {
    let board = app().board;
    let waiting = Memo::new(move |_| {
        let doc = board.doc.read();
        let entry = |name: &String, detail: String| Entry {
            title: name.clone(),
            detail,
            state: t!("widget-requested"),
            tone: Tone::Warning,
            ..Entry::default()
        };
        let grants = doc.capabilities_registry.iter().filter(|(_, grant)| grant.status == GrantStatus::Requested);
        let grants = grants.map(|(name, grant)| {
            entry(name, grant.description.clone().unwrap_or_else(|| grant.tools.clone().unwrap_or_default().join(", ")))
        });
        let widgets = doc.widgets_registry.iter().filter(|(_, approval)| approval.status == ApprovalStatus::Pending);
        let widgets = widgets.map(|(name, _)| entry(name, t!("widget-kind-custom")));
        grants.chain(widgets).take(limit(&content.props.read(), 8)).collect::<Vec<_>>()
    });
    move || {
        if waiting.read().is_empty() { nothing("shield", t!("widget-no-approvals")) } else { entries(waiting.get()) }
    }
}
