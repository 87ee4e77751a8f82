//! The settings of modes, and of all that Roost watches: chats, jobs, cards and the webhook.

use leptos::prelude::*;
use roost_api::{GetWebhookStatus, Language, WebhookStatus};
use roost_words::t;

use super::connections::{Connections, Import};
use super::fields::{Choice, Kind, field, switch};
use crate::app::app;
use crate::bridge;
use crate::components::{ShellLine, Snippet};

#[component]
pub fn Watching() -> impl IntoView {
    let languages =
        vec![("auto", t!("setting-language-auto")), ("en", "English".to_owned()), ("zh", "中文".to_owned())];
    let rooms = vec![("here", t!("setting-board-in-groups-here")), ("all", t!("setting-board-in-groups-all"))];
    view! {
        <h2>{t!("settings-connections")}</h2>
        <p class="hint lead">{t!("connections-hint")}</p>
        <Connections />
        <div class="card"><Import /></div>

        <h2>{t!("settings-modes")}</h2>
        <div class="card">
            {switch("mode_enforce", |settings| settings.mode_enforce)}
            {field("mode_allowed_tools", Kind::List, |settings| settings.mode_allowed_tools.join("\n"))}
            {field("mode_allowed_commands", Kind::List, |settings| settings.mode_allowed_commands.join("\n"))}
        </div>

        <h2>{t!("section-chats")}</h2>
        <div class="card">
            {field("chat_grace_min", Kind::Number, |settings| settings.chat_grace_min.to_string())}
            {field("promise_grace_min", Kind::Number, |settings| settings.promise_grace_min.to_string())}
            {field("working_timeout_min", Kind::Number, |settings| settings.working_timeout_min.to_string())}
            {field("stale_days", Kind::Number, |settings| settings.stale_days.to_string())}
            {field("muted_chats", Kind::List, |settings| settings.muted_chats.join("\n"))}
            <Choice
                key="language"
                options=languages
                value=|settings| match settings.language {
                    None => "auto",
                    Some(Language::En) => "en",
                    Some(Language::Zh) => "zh",
                }
            />
            <Choice key="board_in_groups" options=rooms value=|settings| if settings.board_in_groups { "all" } else { "here" } />
            {switch("llm_judge", |settings| settings.llm_judge)}
            {field("llm_judge_timeout", Kind::Number, |settings| settings.llm_judge_timeout.to_string())}
        </div>

        <h2>{t!("settings-jobs")}</h2>
        <div class="card">
            {field("watched_jobs", Kind::List, |settings| settings.watched_jobs.join("\n"))}
            {field("settle_after_minutes", Kind::Number, |settings| settings.settle_after_minutes.to_string())}
        </div>

        <h2>{t!("settings-webhook")}</h2>
        <div class="card">
            {switch("webhook_enabled", |settings| settings.webhook_enabled)}
            {field("webhook_port", Kind::Number, |settings| settings.webhook_port.to_string())}
            {field("github_login", Kind::Line, |settings| settings.github_login.clone())}
            {field("github_review_notes", Kind::Paragraph, |settings| settings.github_review_notes.clone())}
            <WebhookState />
        </div>
    }
}

#[component]
fn WebhookState() -> impl IntoView {
    let app = app();
    let status = RwSignal::new(WebhookStatus::Off);
    Effect::new(move || {
        app.talk.agents.track();
        leptos::task::spawn_local(async move {
            _ = status.try_set(bridge::host(GetWebhookStatus {}).await.unwrap_or_default())
        });
    });
    move || {
        let state = match status.get() {
            WebhookStatus::Off => return None,
            WebhookStatus::Failed(cause) => {
                view! { <p class="hint problem">{t!("mcp-failed", cause = cause)}</p> }.into_any()
            }
            WebhookStatus::Listening { url } => view! { <ShellLine caption=t!("mcp-listening") line=url /> }.into_any(),
        };
        Some(view! {
            <div class="mcp-state">
                {state}
                <Snippet caption=t!("settings-webhook-token") arguments="webhook --token".to_owned() />
                <Snippet caption=t!("settings-webhook-secret") arguments="webhook --github-secret".to_owned() />
            </div>
        })
    }
}
