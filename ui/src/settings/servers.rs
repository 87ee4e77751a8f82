//! Whether the MCP server and the webhook are listening, and how to reach them.

use leptos::prelude::*;
use roost_protocol::{GetMcpStatus, GetWebhookStatus, McpStatus, WebhookStatus};

use crate::app::app;
use crate::bridge;
use crate::components::{ShellLine, Snippet};

#[component]
pub fn McpState() -> impl IntoView {
    let app = app();
    let status = RwSignal::new(McpStatus::Off);
    Effect::new(move || {
        app.talk.agents.track();
        leptos::task::spawn_local(async move {
            _ = status.try_set(bridge::call(GetMcpStatus {}).await.unwrap_or_default())
        });
    });
    let http = move || match status.get() {
        McpStatus::Off => ().into_any(),
        McpStatus::Failed(cause) => view! { <p class="hint problem">{t!("mcp-failed", cause = cause)}</p> }.into_any(),
        McpStatus::Listening { url, token_in_keyring } => {
            let caption = if token_in_keyring { t!("mcp-token-keyring") } else { t!("mcp-token-file") };
            view! { <ShellLine caption=t!("mcp-listening") line=url /> <Snippet caption arguments="mcp --token".to_owned() /> }.into_any()
        }
    };
    view! { <div class="mcp-state"><Snippet caption=t!("mcp-stdio") arguments="mcp".to_owned() /> {http}</div> }
}

#[component]
pub fn WebhookState() -> impl IntoView {
    let app = app();
    let status = RwSignal::new(WebhookStatus::Off);
    Effect::new(move || {
        app.talk.agents.track();
        leptos::task::spawn_local(async move {
            _ = status.try_set(bridge::call(GetWebhookStatus {}).await.unwrap_or_default())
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
