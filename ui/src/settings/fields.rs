//! One setting's control. It saves when it loses the focus, and shows any error beside the field.

use leptos::ev::Event;
use leptos::prelude::*;
use roost_protocol::{EditSettings, SettingValue, Settings};

use crate::app::{App, app};
use crate::bridge;
use crate::components::{self, labelled, segments};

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
        let saved = app.toasts.report_in(problem, bridge::call(EditSettings { path, value }).await);
        saved.into_iter().for_each(|view| app.take_settings(view));
    });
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
    labelled(&id, label, hint, Some(problem), control)
}

/// A setting's label and hint are named after its key.
fn words(key: &str, suffix: &str) -> String {
    crate::messages::catalogue().message(&format!("setting-{}{suffix}", key.replace('_', "-")), &[])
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
    let set = move |on| save(app, vec![key.to_owned()], Some(SettingValue::Switch(on)), problem);
    labelled(&id, words(key, ""), words(key, "-hint"), Some(problem), components::switch(&id, value.into(), set))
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
    let chosen = Signal::derive(move || value(&app.settings.read().settings));
    let choose = move |name: &str| save(app, vec![key.to_owned()], Some(SettingValue::Text(name.to_owned())), problem);
    labelled(&id, words(key, ""), words(key, "-hint"), Some(problem), segments(words(key, ""), options, chosen, choose))
}
