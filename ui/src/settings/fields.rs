//! One setting's control. It saves when it is left, and shows a refusal where it happened.

use leptos::ev::Event;
use leptos::prelude::*;
use roost_api::{EditSettings, SettingValue, Settings};

use crate::app::{App, app};
use crate::bridge;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Line,
    Code,
    Paragraph,
    /// One entry on each line.
    List,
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
        saved.into_iter().for_each(|view| app.take_settings(view));
    });
}

pub fn frame(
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
            _ if kind == Kind::List => Some(SettingValue::List(
                text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect(),
            )),
            // Emptying a number or a type's field brings back its default.
            _ if text.trim().is_empty() && (kind == Kind::Number || path.len() > 1) => None,
            _ => Some(SettingValue::Text(text)),
        };
        save(app, path.clone(), value, problem);
    };
    let invalid = move || problem.with(Option::is_some).to_string();
    let control = if matches!(kind, Kind::Paragraph | Kind::List) {
        view! { <textarea id=id.clone() class:code=kind == Kind::List spellcheck=(kind != Kind::List).to_string() rows="3" aria-invalid=invalid prop:value=value on:change=on_change></textarea> }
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

/// A setting's label and hint are named after its key.
fn words(key: &str, suffix: &str) -> String {
    roost_words::message(&format!("setting-{}{suffix}", key.replace('_', "-")), None)
}

pub fn field(key: &'static str, kind: Kind, value: fn(&Settings) -> String) -> impl IntoView {
    let app = app();
    let value = Memo::new(move |_| value(&app.settings.read().settings));
    view! { <Field path=vec![key.to_owned()] kind label=words(key, "") hint=words(key, "-hint") value /> }
}

pub fn switch(key: &'static str, value: fn(&Settings) -> bool) -> impl IntoView {
    let app = app();
    let (id, problem) = (format!("setting-{key}"), RwSignal::new(None));
    let value = Memo::new(move |_| value(&app.settings.read().settings));
    let toggle = move |_| save(app, vec![key.to_owned()], Some(SettingValue::Switch(!value.get_untracked())), problem);
    let control = view! { <button id=id.clone() class="switch" role="switch" aria-checked=move || value.get().to_string() on:click=toggle></button> };
    frame(id, words(key, ""), words(key, "-hint"), problem, control.into_any())
}

/// `options` are each value in the file, and its label.
#[component]
pub fn Choice(
    key: &'static str,
    options: Vec<(&'static str, String)>,
    value: fn(&Settings) -> &'static str,
) -> impl IntoView {
    let app = app();
    let (id, problem) = (format!("setting-{key}"), RwSignal::new(None));
    let option = move |(name, label): (&'static str, String)| {
        let choose = move |_| save(app, vec![key.to_owned()], Some(SettingValue::Text(name.to_owned())), problem);
        view! { <button aria-pressed=move || (value(&app.settings.read().settings) == name).to_string() on:click=choose>{label}</button> }
    };
    let control = view! { <div id=id.clone() class="segments" role="group" aria-label=words(key, "")>{options.into_iter().map(option).collect_view()}</div> };
    frame(id, words(key, ""), words(key, "-hint"), problem, control.into_any())
}
