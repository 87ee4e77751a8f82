//! One setting's control. It saves when it is left, and shows a refusal where it happened.

use leptos::ev::Event;
use leptos::prelude::*;
use roost_api::{EditSettings, SettingValue};

use crate::app::{App, app};
use crate::bridge;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Line,
    Code,
    Paragraph,
    Number,
    IconName,
}

pub fn save(app: App, path: Vec<String>, value: Option<SettingValue>, problem: RwSignal<Option<String>>) {
    bridge::in_order(async move {
        let saved = bridge::engine(EditSettings { path, value }).await;
        // Leaving the screen also saves, and then only a toast can say that it failed.
        if problem.try_set(saved.as_ref().err().map(|error| error.message.clone())).is_some() {
            app.toasts.or_report(saved.as_ref().map_err(Clone::clone));
        }
        saved.into_iter().for_each(|view| app.settings.set(view));
    });
}

fn frame(
    id: String,
    label: String,
    hint: String,
    problem: RwSignal<Option<String>>,
    control: AnyView,
) -> impl IntoView {
    view! {
        <div class="field">
            <label for=id>
                <span class="field-name">{label}</span>
                <span class="hint">{hint}</span>
            </label>
            {control}
            {move || problem.get().map(|problem| view! { <p class="hint problem" role="alert">{problem}</p> })}
        </div>
    }
}

#[component]
pub fn Field(path: Vec<String>, kind: Kind, label: String, hint: String, value: Memo<String>) -> impl IntoView {
    let app = app();
    let id = format!("setting-{}", path.join("-"));
    let problem = RwSignal::new(None);
    let on_change = move |event: Event| {
        let text = event_target_value(&event);
        let value = match text.trim().parse::<f64>() {
            Ok(number) if kind == Kind::Number && number.is_finite() => Some(SettingValue::Number(number)),
            // Emptying a number or a type's field brings back its default.
            _ if text.trim().is_empty() && (kind == Kind::Number || path.len() > 1) => None,
            _ => Some(SettingValue::Text(text)),
        };
        save(app, path.clone(), value, problem);
    };
    let invalid = move || problem.with(Option::is_some).to_string();
    let control = if kind == Kind::Paragraph {
        view! { <textarea id=id.clone() rows="3" aria-invalid=invalid prop:value=value on:change=on_change></textarea> }
            .into_any()
    } else {
        view! {
            <input
                id=id.clone()
                type="text"
                class:code=kind == Kind::Code
                class:number=kind == Kind::Number
                list=(kind == Kind::IconName).then_some("icon-names")
                spellcheck="false"
                aria-invalid=invalid
                prop:value=value
                on:change=on_change
            />
        }
        .into_any()
    };
    frame(id, label, hint, problem, control).into_any()
}

#[component]
pub fn Switch(key: &'static str, label: String, hint: String, value: Memo<bool>) -> impl IntoView {
    let app = app();
    let id = format!("setting-{key}");
    let problem = RwSignal::new(None);
    let toggle = move |_| save(app, vec![key.to_owned()], Some(SettingValue::Switch(!value.get_untracked())), problem);
    let control = view! { <button id=id.clone() class="switch" role="switch" aria-checked=move || value.get().to_string() on:click=toggle></button> };
    frame(id, label, hint, problem, control.into_any())
}
