//! A call of a tool as the person sees it: parked with its arguments, and then how it ended.

use leptos::prelude::*;
use roost_protocol::{ActionStatus, GetAction, ItemId, PressTool, ToolAction, ToolCall};
use serde_json::Value;

use super::{ask, follow};
use crate::app::app;
use crate::bridge;
use crate::components::Icon;
use crate::components::Rendered;
use crate::inbox::Choices;
use crate::machines::Site;

/// Results are cut to this many characters, so that a huge one cannot slow the page down.
const LONGEST_RESULT: usize = 20_000;

/// The state of one action button or tool form.
#[derive(Clone, Copy)]
pub struct ToolCallState {
    sending: RwSignal<bool>,
    refusal: RwSignal<Option<String>>,
    pressed: RwSignal<Option<ToolAction>>,
    action: Memo<Option<ToolAction>>,
}

impl ToolCallState {
    pub fn new() -> Self {
        let pressed = RwSignal::new(None::<ToolAction>);
        let later = follow(Site::viewed(), move || {
            pressed.get().filter(|first| !first.status.is_final()).map(|first| GetAction { id: first.id })
        });
        let action = Memo::new(move |_| {
            pressed.get().map(|first| later.get().filter(|later| later.id == first.id).unwrap_or(first))
        });
        Self { sending: RwSignal::new(false), refusal: RwSignal::new(None), pressed, action }
    }

    pub fn is_busy(self) -> bool {
        self.sending.get() || self.action.read().as_ref().is_some_and(|action| !action.status.is_final())
    }

    /// `props` name the connector and the tool. A press does nothing while the last one has not ended.
    pub fn press(self, props: &Value, args: roost_protocol::Arguments) {
        if untrack(|| self.is_busy()) {
            return;
        }
        let [connector, tool] = ["connector", "tool"].map(|key| props[key].as_str().unwrap_or_default().to_owned());
        self.sending.set(true);
        leptos::task::spawn_local(async move {
            let pressed = ask(Site::viewed(), PressTool(ToolCall { connector, tool, args })).await;
            self.refusal.try_set(pressed.as_ref().err().map(|error| error.to_string()));
            self.pressed.try_set(pressed.ok());
            self.sending.try_set(false);
        });
    }

    pub fn view(self) -> impl IntoView {
        move || match (self.sending.get(), self.refusal.get(), self.action.get()) {
            (true, ..) => state("sync", "", t!("connector-running")).into_any(),
            (_, Some(refusal), _) => state("warning", "problem", refusal).into_any(),
            (.., Some(ToolAction { status: ActionStatus::Pending, item: Some(item), .. })) => {
                view! { <Parked item /> }.into_any()
            }
            (.., action) => action.map(ending).into_any(),
        }
    }
}

fn state(icon: &'static str, tone: &'static str, text: String) -> impl IntoView {
    view! { <p class=format!("action-state {tone}") role="status"><Icon name=icon /> <span dir="auto">{text}</span></p> }
}

fn ending(ToolAction { status, result, problem, .. }: ToolAction) -> impl IntoView {
    let problem = problem.unwrap_or_default();
    let line = match status {
        ActionStatus::Pending => None,
        ActionStatus::Confirmed | ActionStatus::Running => Some(state("sync", "", t!("connector-running"))),
        ActionStatus::Done => Some(state("pass", "succeeded", t!("connector-did-run"))),
        ActionStatus::Failed => Some(state("error", "problem", problem.to_string())),
        ActionStatus::Unknown => Some(state("question", "problem", problem.to_string())),
        _ => Some(state("circle-slash", "", problem.to_string())),
    };
    let text = result.map(|result| {
        let texts: Vec<_> =
            result["content"].as_array().into_iter().flatten().filter_map(|block| block["text"].as_str()).collect();
        let structured = result.get("structuredContent").filter(|_| texts.is_empty());
        structured
            .map_or_else(|| texts.join("\n"), |value| format!("{value:#}"))
            .chars()
            .take(LONGEST_RESULT)
            .collect::<String>()
    });
    (
        line,
        text.filter(|text| !text.is_empty())
            .map(|text| view! { <pre class="output action-result" tabindex="0">{text}</pre> }),
    )
}

#[component]
pub fn Outcome(site: Site, id: String) -> impl IntoView {
    let action = follow(site, move || Some(GetAction { id: id.clone() }));
    move || action.get().map(ending)
}

/// Shows a parked action outside the inbox, with its arguments. Answering it answers its item.
#[component]
pub fn Parked(item: ItemId) -> impl IntoView {
    let inbox = app().inbox;
    inbox.pin(item.clone());
    let reading = RwSignal::new(None);
    leptos::task::spawn_local(async move {
        reading.try_set(
            bridge::call(roost_protocol::window::ReadItem { id: item, occurrence: None, whole: true }).await.ok(),
        );
    });
    move || {
        let reading = reading.get()?;
        let first = reading.detail.row;
        let ask = Signal::stored(first.title.to_string());
        let row = Memo::new(move |_| inbox.row(&first.id).unwrap_or_else(|| first.clone()));
        Some(view! { <div class="parked"><Rendered html=reading.html /> <Choices row ask arriving=true /></div> })
    }
}
