//! The choice of agent and model, and how much of the model's context is used.

use leptos::prelude::*;
use roost_protocol::{ItemId, SetModel};

use crate::app::app;
use crate::bridge::{self, Lane};
use crate::components::picker;

#[component]
pub fn AgentPicker(agent: Memo<Option<String>>, disabled: Memo<bool>, on_pick: Callback<String>) -> impl IntoView {
    let talk = app().talk;
    let options =
        Memo::new(move |_| talk.usable_agents().into_iter().map(|agent| (agent.key, agent.label)).collect::<Vec<_>>());
    move || picker(t!("talk-agent"), options.get(), agent.into(), disabled.get(), move |key| on_pick.run(key))
}

#[component]
pub fn ModelPicker(item: ItemId) -> impl IntoView {
    let app = app();
    let offered = Memo::new(move |_| {
        app.talk.session.with(|session| (session.offer.models.clone(), session.offer.model.clone()))
    });
    move || {
        let ((models, chosen), item) = (offered.get(), item.clone());
        let options: Vec<_> = models.into_iter().map(|model| (model.id, model.name)).collect();
        let pick =
            move |model| app.attempt_in(Lane::of_item(&item), bridge::call(SetModel { item: item.clone(), model }));
        (!options.is_empty()).then(|| picker(t!("talk-model"), options, Signal::stored(chosen), false, pick))
    }
}

#[component]
pub fn TokenUse() -> impl IntoView {
    let talk = app().talk;
    let short = |count: u64| match count {
        ..1_000 => count.to_string(),
        1_000..1_000_000 => t!("count-thousands", count = (count as f64 / 100.0).round() / 10.0),
        _ => t!("count-millions", count = (count as f64 / 100_000.0).round() / 10.0),
    };
    move || {
        let usage = talk.session.read().offer.usage.clone()?;
        let tokens = match usage.of.filter(|of| *of > 0) {
            Some(of) => t!("talk-tokens-of", used = short(usage.tokens), of = short(of)),
            None => t!("talk-tokens", used = short(usage.tokens)),
        };
        Some(view! { <span class="hint usage">{tokens} {usage.cost.map(|cost| format!(" · {cost}"))}</span> })
    }
}
