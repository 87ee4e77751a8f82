//! A form that fills in a prompt, or a tool's arguments.

use std::collections::HashMap;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use roost_ui_logic::prompt::fill;
use roost_ui_logic::values::{first_text, list, number, text};
use serde_json::Value;

use super::Content;
use crate::app::app;
use crate::board::prompts::{Prompted, prompt};
use crate::components::Icon;
use crate::connectors::ToolCallState;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Field {
    name: String,
    label: String,
    kind: String,
    options: Vec<String>,
    longest: usize,
}

impl Field {
    fn read(field: &Value) -> Self {
        Self {
            name: text(&field["name"]),
            label: text(&field["label"]),
            kind: text(&field["type"]),
            options: list(&field["options"], &[]).iter().map(text).collect(),
            longest: number(&field["maxLength"]).map_or(200, |longest| longest as usize),
        }
    }

    fn value(&self, typed: &HashMap<String, String>) -> String {
        let typed = typed.get(&self.name).cloned();
        match self.kind.as_str() {
            "select" => typed.filter(|typed| self.options.contains(typed)).or(self.options.first().cloned()),
            "number" => typed.filter(|typed| number(&typed.as_str().into()).is_some()),
            _ => typed.map(|typed| typed.chars().take(self.longest).collect()),
        }
        .unwrap_or_default()
    }
}

pub fn form(content: Content) -> impl IntoView {
    let app = app();
    let fields =
        Memo::new(move |_| list(&content.props.read()["fields"], &[]).iter().map(Field::read).collect::<Vec<_>>());
    let calls_tool = Memo::new(move |_| content.props.read()["mode"] == "tool");
    let (typed, outcome) = (RwSignal::new(HashMap::new()), RwSignal::new(None));
    let pressing = ToolCallState::new();

    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let values: Vec<_> =
            untrack(|| fields.get().iter().map(|field| (field.name.clone(), field.value(&typed.read()))).collect());
        if calls_tool.get_untracked() {
            let props = content.props.get_untracked();
            let value = |field: &Value| values.iter().find(|(name, _)| field == name).map(|(_, value)| value.as_str());
            let pairs = props["argsFrom"].as_object().into_iter().flatten();
            return pressing.press(
                &props,
                pairs.map(|(name, field)| (name.clone(), value(field).unwrap_or_default().into())).collect(),
            );
        }
        let filled = fill(&text(&content.props.read_untracked()["template"]), &values);
        let asking = prompt(app, content.id.get_value(), content.title.get_untracked(), filled);
        leptos::task::spawn_local(async move {
            let prompted = asking.await;
            if outcome.try_set(Some(prompted)).is_none() && prompted == Prompted::Sent {
                typed.write().clear();
            }
        });
    };
    let control = move |field: Field| {
        let name = StoredValue::new(field.name.clone());
        let on_input = move |event| _ = typed.write().insert(name.get_value(), event_target_value(&event));
        let own = Memo::new(move |_| typed.read().get(&*name.read_value()).cloned().unwrap_or_default());
        let control = match field.kind.as_str() {
            "select" => {
                let option = |option: String| {
                    let value = option.clone();
                    view! { <option value=option.clone() prop:selected=move || *own.read() == value>{option.clone()}</option> }
                };
                view! { <span class="select"><select on:change=on_input>{field.options.into_iter().map(option).collect_view()}</select></span> }.into_any()
            }
            kind => {
                let keys = (kind == "number").then_some("decimal");
                let is_bad = move || keys.is_some() && !own.read().is_empty() && number(&own.get().into()).is_none();
                view! { <input type="text" dir="auto" inputmode=keys maxlength=field.longest aria-invalid=move || is_bad().to_string() prop:value=own on:input=on_input /> }.into_any()
            }
        };
        view! { <label class="control"><span>{field.label}</span> {control}</label> }
    };
    let result = move || {
        match outcome.get() {
        Some(Prompted::Sent) => view! {
            <p class="form-result">
                <Icon name="check" />
                <button type="button" on:click=move |_| app.board.chat.get_untracked().into_iter().for_each(|item| app.open_item(item))>{t!("widget-sent")}</button>
            </p>
        }
        .into_any(),
        Some(Prompted::Refused) => view! { <p class="hint problem" role="alert">{t!("widget-too-often")}</p> }.into_any(),
        Some(Prompted::Declined) | None => ().into_any(),
    }
    };
    view! {
        <form class="prompt-form" on:submit=on_submit>
            <For each=move || fields.get() key=Field::clone children=control />
            <div class="form-foot">
                <button type="submit" class="button primary" aria-disabled=move || pressing.is_busy().to_string()>
                    {move || first_text(&content.props.read(), &["buttonLabel"]).unwrap_or_else(|| t!("talk-send"))}
                </button>
                {result}
            </div>
        </form>
        <div class="tool-button">{pressing.view()}</div>
    }
}
