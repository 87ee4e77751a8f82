//! Adding, changing and removing item types.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use roost_protocol::{ItemType, SettingValue};

use super::fields::{Field, Kind, save};
use crate::app::app;
use crate::components::{Icon, TypeIcon, icon_names, problem_line};

fn path(parts: &[&str]) -> Vec<String> {
    ["types"].iter().chain(parts).map(|part| (*part).to_owned()).collect()
}

#[component]
pub fn Types() -> impl IntoView {
    let app = app();
    let keys =
        move || app.settings.with(|view| view.settings.types.iter().map(|known| known.key.clone()).collect::<Vec<_>>());
    let (name, added, problem) = (RwSignal::new(String::new()), StoredValue::new(String::new()), RwSignal::new(None));
    let add = move |event: SubmitEvent| {
        event.prevent_default();
        let label = name.get_untracked().trim().to_owned();
        let key = label.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
        if untrack(keys).contains(&key) {
            return problem.set(Some(t!("types-exists", key = key)));
        }
        save(app, path(&[&key, "label"]), Some(SettingValue::Text(label)), problem);
        added.set_value(key);
        name.set(String::new());
    };
    view! {
        <div class="card">
            <For each=keys key=Clone::clone children=move |key| view! { <TypeEditor open=key == added.get_value() key /> } />
            <form class="field add-type" on:submit=add>
                <input type="text" placeholder=t!("types-new-name") aria-label=t!("types-new-name") bind:value=name />
                <button class="button" disabled=move || name.read().trim().is_empty()><Icon name="add" /> {t!("types-add")}</button>
                {problem_line(problem)}
            </form>
        </div>
        <datalist id="icon-names">{icon_names().map(|name| view! { <option value=name></option> }).collect_view()}</datalist>
    }
}

#[component]
fn TypeEditor(key: String, open: bool) -> impl IntoView {
    let app = app();
    let built_in = untrack(|| app.item_type(&key)).is_some_and(|item_type| item_type.built_in);
    let key = StoredValue::new(key);
    let part = move |get: fn(ItemType) -> String| {
        Memo::new(move |_| app.item_type(&key.read_value()).map(get).unwrap_or_default())
    };
    let field = move |name: &str, kind: Kind, label: String, hint: String, get: fn(ItemType) -> String| {
        view! { <Field path=path(&[&key.read_value(), name]) kind label hint value=part(get) /> }
    };
    let problem = RwSignal::new(None);
    view! {
        <details class="type" open=open>
            <summary>
                <TypeIcon type_key=key.get_value() />
                <span class="field-name">{part(|item_type| item_type.label.to_string())}</span>
                <code>{key.get_value()}</code>
                <Icon name="chevron-down" />
            </summary>
            {field("label", Kind::Line, t!("types-label"), String::new(), |item_type| item_type.label.to_string())}
            {field("icon", Kind::IconName, t!("types-icon"), t!("types-icon-hint"), |item_type| item_type.icon)}
            {field("emoji", Kind::Line, t!("types-emoji"), t!("types-emoji-hint"), |item_type| item_type.emoji)}
            {field("ask", Kind::Line, t!("types-ask"), t!("types-ask-hint"), |item_type| item_type.ask.to_string())}
            {field("how", Kind::Paragraph, t!("types-how"), t!("types-how-hint"), |item_type| item_type.how.to_string())}
            <div class="field">
                <p class="hint problem" role="alert">{problem}</p>
                <button class="button" on:click=move |_| save(app, path(&[&key.read_value()]), None, problem)>
                    {if built_in { t!("types-reset") } else { t!("types-remove") }}
                </button>
            </div>
        </details>
    }
}
