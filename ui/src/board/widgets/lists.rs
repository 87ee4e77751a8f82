//! Widgets that list what agents are doing: sessions, their status, jobs, runs and instances.

use leptos::prelude::*;
use roost_protocol::Millis;
use roost_ui_logic::values::{first_text, limit, list, number, text};
use serde_json::Value;

use super::{Content, nothing};
use crate::app::app;
use crate::board::numbers::compact;
use crate::time;

/// An instance that has been idle for longer than this many seconds is marked.
const LONGEST_IDLE: f64 = 120.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Quiet,
    Good,
    Warning,
    Bad,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Entry {
    pub title: String,
    pub detail: String,
    /// When it happened.
    pub at: Option<Millis>,
    /// The state as text, because not everyone can tell the colours apart.
    pub state: String,
    pub tone: Tone,
    pub is_dimmed: bool,
    pub progress: Option<(f64, f64)>,
    /// The inbox's item that it stands for.
    pub item: Option<String>,
}

fn time_of(value: &Value) -> Option<Millis> {
    number(value).filter(|at| (1.0..8e15).contains(at)).map(|at| at as Millis)
}

fn tone_of(status: &str) -> Tone {
    match status {
        "ok" => Tone::Good,
        "error" | "failed" => Tone::Bad,
        _ => Tone::Quiet,
    }
}

fn cut(text: String, most: usize) -> String {
    if text.chars().count() > most { text.chars().take(most - 1).chain(['…']).collect() } else { text }
}

fn facts(row: &Value, keys: &[&str]) -> String {
    keys.iter().filter_map(|key| first_text(row, &[key])).collect::<Vec<_>>().join(" · ")
}

fn session(row: &Value) -> Option<Entry> {
    let key = first_text(row, &["key"])?;
    let status = text(&row["status"]);
    let is_active = match status.as_str() {
        "" | "running" => row["hasActiveRun"].as_bool().unwrap_or(!status.is_empty()),
        _ => false,
    };
    Some(Entry {
        title: first_text(row, &["displayName", "label", "subject", "channel"]).unwrap_or(key),
        detail: facts(row, &["agent", "channel"]),
        at: time_of(&row["updatedAt"]),
        tone: if is_active { Tone::Good } else { tone_of(&status) },
        state: match status.as_str() {
            _ if is_active => t!("widget-running"),
            "running" | "idle" | "done" => String::new(),
            _ => status,
        },
        item: first_text(row, &["item"]),
        ..Entry::default()
    })
}

fn agent(row: &Value) -> Option<Entry> {
    let (session, goal) = (session(row)?, &row["goal"]);
    Some(Entry {
        detail: cut(text(&goal["objective"]), 100),
        state: if session.tone == Tone::Good { t!("widget-busy") } else { t!("widget-idle") },
        tone: if session.tone == Tone::Good { Tone::Good } else { Tone::Quiet },
        progress: number(&goal["tokensUsed"]).zip(number(&goal["tokenBudget"]).filter(|budget| *budget > 0.0)),
        at: None,
        ..session
    })
}

fn job(row: &Value) -> Option<Entry> {
    let id = first_text(row, &["id"])?;
    let status = first_text(&row["state"], &["lastRunStatus", "lastStatus"]).unwrap_or_default();
    let is_paused = row["enabled"] == false;
    Some(Entry {
        title: first_text(row, &["name"]).unwrap_or(id),
        detail: match time_of(&row["state"]["nextRunAtMs"]) {
            _ if is_paused => t!("widget-paused"),
            Some(at) => t!("widget-next-run", time = time::moment(at)),
            None => t!("widget-no-next-run"),
        },
        tone: tone_of(&status),
        state: status,
        is_dimmed: is_paused,
        ..Entry::default()
    })
}

fn run(row: &Value) -> Option<Entry> {
    row.is_object().then(|| Entry {
        title: first_text(row, &["jobName", "jobId", "action"]).unwrap_or_else(|| t!("widget-nameless-run")),
        detail: cut(first_text(row, &["summary", "error"]).unwrap_or_default(), 120),
        at: time_of(&row["ts"]),
        tone: tone_of(&text(&row["status"])),
        state: text(&row["status"]),
        ..Entry::default()
    })
}

fn instance(row: &Value) -> Option<Entry> {
    let is_idle = number(&row["lastInputSeconds"]).is_some_and(|seconds| seconds > LONGEST_IDLE);
    Some(Entry {
        title: first_text(row, &["instanceId", "host", "ip", "deviceFamily"])?,
        detail: facts(row, &["mode", "platform", "version"]),
        state: if is_idle { t!("widget-idle") } else { t!("widget-active") },
        tone: if is_idle { Tone::Warning } else { Tone::Good },
        ..Entry::default()
    })
}

pub fn sessions(content: Content) -> impl IntoView {
    listed(content, &["sessions"], session, 6, "comment-discussion", t!("widget-no-sessions"))
}

pub fn agent_status(content: Content) -> impl IntoView {
    listed(content, &["sessions"], agent, 8, "robot", t!("widget-no-agents"))
}

pub fn cron(content: Content) -> impl IntoView {
    listed(content, &["jobs"], job, 8, "calendar", t!("widget-no-jobs"))
}

pub fn activity(content: Content) -> impl IntoView {
    listed(content, &["entries"], run, 20, "pulse", t!("widget-no-activity"))
}

pub fn instances(content: Content) -> impl IntoView {
    listed(content, &["presence", "nodes"], instance, 8, "server", t!("widget-no-instances"))
}

fn listed(
    content: Content,
    keys: &'static [&'static str],
    read: fn(&Value) -> Option<Entry>,
    usual_limit: usize,
    icon: &'static str,
    when_empty: String,
) -> impl IntoView {
    let found = Memo::new(move |_| {
        let most = limit(&content.props.read(), usual_limit);
        list(&content.value.read(), keys).iter().filter_map(read).take(most).collect::<Vec<_>>()
    });
    move || if found.read().is_empty() { nothing(icon, when_empty.clone()) } else { entries(found.get()) }
}

pub fn entries(entries: Vec<Entry>) -> AnyView {
    let app = app();
    let row = move |entry: Entry| {
        let tone = match entry.tone {
            Tone::Quiet => "quiet",
            Tone::Good => "good",
            Tone::Warning => "warning",
            Tone::Bad => "bad",
        };
        let title = match entry.item {
            Some(item) => view! { <button class="listed-title" title=t!("widget-open-item") on:click=move |_| app.open_item(item.as_str().into())>{entry.title}</button> }.into_any(),
            None => view! { <span class="listed-title" title=entry.title.clone()>{entry.title.clone()}</span> }.into_any(),
        };
        let age = |at: Millis| view! { <time title=time::moment(at)>{move || time::age(at, app.minute.get())}</time> };
        let meter = |(used, budget): (f64, f64)| {
            let (percent, words) = (
                (used / budget).clamp(0.0, 1.0) * 100.0,
                t!("widget-budget", used = compact(used), budget = compact(budget)),
            );
            view! { <p class="listed-progress"><span class="meter" aria-hidden="true"><i style:width=format!("{percent}%")></i></span>{words}</p> }
        };
        view! {
            <li data-tone=tone class:dimmed=entry.is_dimmed>
                <p class="listed-line">{title} <span class="listed-state">{entry.state}</span> {entry.at.map(age)}</p>
                <p class="listed-detail" dir="auto">{entry.detail}</p>
                {entry.progress.map(meter)}
            </li>
        }
    };
    view! { <ul class="listed">{entries.into_iter().map(row).collect_view()}</ul> }.into_any()
}
