//! The Tauri commands that the page calls. A call with the top frame's token gets the window's permissions.
//!
//! Both directions carry JSON as text, which the page's wasm parses much faster than it could walk JavaScript objects.

use roost_protocol::{BareReply, Error, Reply, Request, Result, Subscribe, dispatch};
use tauri::AppHandle;
use tauri::ipc::Channel;

use crate::frames;
use crate::requests::ShellRequest;
use crate::shell::Shell;

/// Resolves with the reply's JSON, or rejects with the error's.
#[tauri::command]
pub async fn call(
    app: AppHandle,
    token: String,
    machine: Option<String>,
    request: String,
) -> std::result::Result<String, String> {
    let served = async {
        frames::check_token(&token)?;
        let reply = serve(&app, machine.as_deref(), serde_json::from_str(&request).map_err(Error::broken)?).await?;
        serde_json::to_string(&BareReply(&reply)).map_err(Error::broken)
    };
    served.await.map_err(|error| serde_json::to_string(&error).unwrap_or_default())
}

/// Opens the channel for the page's events, with its first subscription.
#[tauri::command]
pub async fn follow(
    app: AppHandle,
    token: String,
    events: Channel<String>,
    subscription: Option<Subscribe>,
) -> Result<()> {
    frames::check_token(&token)?;
    let shell = Shell::of(&app);
    if let (Ok(client), Some(subscription)) = (&shell.screen().client, subscription) {
        client.subscribe(subscription);
    }
    shell.page().events = Some(events);
    Ok(())
}

/// Logs why the page is about to load itself again.
#[tauri::command]
pub async fn log_failure(token: String, text: String) -> Result<()> {
    frames::check_token(&token)?;
    tracing::warn!("the page has failed, so it is loaded again: {:.2000}", text.escape_debug().to_string());
    Ok(())
}

async fn serve(app: &AppHandle, machine: Option<&str>, request: Request) -> Result<Reply> {
    // The selection also moves with nobody there, when its item is settled elsewhere.
    let is_typing = matches!(&request, Request::Remember(entry) if entry.name != "selection");
    if is_typing || matches!(request, Request::ActEverywhere(_) | Request::Answer(_) | Request::MarkSeen(_)) {
        crate::desk::note_use();
    }
    let screen = Shell::of(app).screen();
    dispatch!(request, shell(call) => in_shell(app, call).await, request => screen.send(machine, request).await)
}

async fn in_shell<C: ShellRequest>(app: &AppHandle, call: C) -> Result<Reply> {
    call.run(app).await.map(C::wrap).map_err(|mut error| {
        Shell::of(app).translator().text(&mut error.message);
        error
    })
}
