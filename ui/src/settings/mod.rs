//! The settings screen, which edits `config.toml` one key at a time.

mod accent;
mod agents;
mod appearance;
mod connections;
mod fields;
mod language;
mod types;
mod watching;

use leptos::prelude::*;
use roost_api::Theme;
use roost_words::t;

use self::agents::{AgentList, McpState};
use self::appearance::Appearance;
pub use self::appearance::follow_appearance;
pub use self::connections::{Connections, import, problems};
pub use self::fields::frame;
use self::fields::{Kind, field, switch};
use self::types::Types;
use self::watching::Watching;
use crate::app::app;
use crate::commands::Command;
use crate::components::{Icon, focus_soon};

pub fn theme_label(theme: Theme) -> String {
    match theme {
        Theme::System => t!("theme-system"),
        Theme::Light => t!("theme-light"),
        Theme::Dark => t!("theme-dark"),
    }
}

#[component]
pub fn SettingsScreen() -> impl IntoView {
    let app = app();
    focus_soon(if crate::language::take_just_chosen() { "#setting-locale" } else { ".settings" });
    let notices = move || {
        app.settings
            .get()
            .notices
            .into_iter()
            .map(|notice| view! { <p class="status"><Icon name="info" /> <span>{notice}</span></p> })
            .collect_view()
    };
    view! {
        <div class="settings" tabindex="-1">
            <div class="settings-page">
                <header>
                    <div>
                        <h1>{t!("command-settings")}</h1>
                        <p class="hint">{move || t!("settings-where", path = app.settings.get().path)}</p>
                    </div>
                    <button class="button" on:click=move |_| Command::OpenSettingsFile.run(app)>{t!("command-settings-file")}</button>
                </header>
                {notices}

                <h2>{t!("settings-general")}</h2>
                <div class="card">
                    <language::LanguageChoice />
                    {switch("start_at_login", |settings| settings.start_at_login)}
                    {field("user_name", Kind::Line, |settings| settings.user_name.clone())}
                    {field("reply_style", Kind::Paragraph, |settings| settings.reply_style.clone())}
                </div>

                <Appearance />

                <h2>{t!("settings-agents")}</h2>
                <AgentList />
                <div class="card">
                    {field("inbox_dir", Kind::Code, |settings| settings.inbox_dir.clone())}
                    {field("agent_path", Kind::Code, |settings| settings.agent_path.clone())}
                    {field("agent_idle_minutes", Kind::Number, |settings| settings.agent_idle_minutes.to_string())}
                    {field("agent_timeout_minutes", Kind::Number, |settings| settings.agent_timeout_minutes.to_string())}
                </div>

                <Watching />

                <crate::machines::MachineSettings />

                <crate::connectors::ConnectorSettings />

                <h2>{t!("settings-mcp")}</h2>
                <div class="card">
                    {switch("mcp_enabled", |settings| settings.mcp_enabled)}
                    {field("mcp_port", Kind::Number, |settings| settings.mcp_port.to_string())}
                    <McpState />
                </div>

                <h2>{t!("grid-board")}</h2>
                <div class="card">{field("embed_origins", Kind::List, |settings| settings.embed_origins.join("\n"))}</div>

                <h2>{t!("settings-inbox")}</h2>
                <div class="card">
                    {field("morning_hour", Kind::Number, |settings| settings.morning_hour.to_string())}
                    {field("evening_hour", Kind::Number, |settings| settings.evening_hour.to_string())}
                    {field("done_days", Kind::Number, |settings| settings.done_days.to_string())}
                    {field("empty_title", Kind::Line, |settings| settings.empty_title.clone())}
                    {field("empty_message", Kind::Line, |settings| settings.empty_message.clone())}
                </div>

                <h2>{t!("settings-notifications")}</h2>
                <div class="card">
                    {field("quiet_hours", Kind::Line, |settings| settings.quiet_hours.map(|hours| hours.to_string()).unwrap_or_default())}
                    {field("notify_command", Kind::Code, |settings| settings.notify_command.clone())}
                    {field("notify_after_minutes", Kind::Number, |settings| settings.notify_after_minutes.to_string())}
                </div>

                <crate::keeping::DataSettings />

                <h2>{t!("settings-types")}</h2>
                <Types />
            </div>
        </div>
    }
}
