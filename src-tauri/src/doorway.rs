//! The page's way in. Whatever arrives here speaks as the operator.
//!
//! Both directions carry JSON as text, which the page's wasm parses much faster than it could
//! walk JavaScript objects.

use roost_api::window::{Read, Reading, Started, ToEngine, WindowReply, WindowRequest};
use roost_api::{Error, Result, Show};
use roost_engine::{Home, Role};
use roost_words::t;
use tauri::AppHandle;
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::Channel;

use crate::shell::Shell;

/// How much of a body is shown before the person asks for the rest.
const PREVIEW_BYTES: usize = 48 * 1024;

#[tauri::command]
pub async fn call(app: AppHandle, request: String) -> String {
    let reply = match serde_json::from_str(&request) {
        Ok(request) => handle(&app, request).await,
        Err(error) => Err(Error::broken(error)),
    };
    serde_json::to_string(&reply).unwrap_or_default()
}

#[tauri::command]
pub async fn follow(app: AppHandle, events: Channel<String>) {
    Shell::of(&app).page().events = Some(events);
}

async fn handle(app: &AppHandle, request: WindowRequest) -> Result<WindowReply> {
    let shell = Shell::of(app);
    Ok(match request {
        WindowRequest::ToEngine(ToEngine(request)) => {
            WindowReply::ToEngine(shell.host.clone()?.handle(Role::Operator, request).await?)
        }
        WindowRequest::Start(_) => {
            WindowReply::Start(Started { open: shell.page().wanted.take(), command: command_line(&shell.home) })
        }
        WindowRequest::Read(wanted) => WindowReply::Read(read(shell, wanted).await?),
        WindowRequest::OpenLink(link) => {
            if !roost_markdown::is_openable(&link.url) {
                return Err(Error::invalid(t!("error-link")));
            }
            WindowReply::OpenLink(tauri_plugin_opener::open_url(link.url, None::<&str>).map_err(Error::broken)?)
        }
        WindowRequest::OpenSettingsFile(_) => {
            roost_engine::create_settings_file(&shell.home)?;
            let opened = tauri_plugin_opener::open_path(shell.home.config(), None::<&str>);
            WindowReply::OpenSettingsFile(opened.map_err(Error::broken)?)
        }
        WindowRequest::Quit(_) => {
            app.exit(0);
            WindowReply::Quit(())
        }
    })
}

async fn read(shell: &Shell, wanted: Read) -> Result<Reading> {
    let mut detail = shell.call(Show { item: wanted.id, occurrence: wanted.occurrence }).await?;
    let body = std::mem::take(&mut detail.occurrence.body);
    let rendered = spawn_blocking(move || {
        let shown = if wanted.whole { &body } else { roost_markdown::beginning(&body, PREVIEW_BYTES) };
        Reading {
            detail,
            html: roost_markdown::render(shown),
            cut_from: (shown.len() < body.len()).then_some(body.len()),
        }
    });
    rendered.await.map_err(Error::broken)
}

/// `roost`, with whatever it takes for a pasted command to reach this very inbox.
fn command_line(home: &Home) -> String {
    let name = format!("roost{}", std::env::consts::EXE_SUFFIX);
    let quoted = |path: &std::path::Path| shell_words::quote(&path.to_string_lossy()).into_owned();
    let beside = std::env::current_exe().map(|own| own.with_file_name(&name)).ok().filter(|path| path.exists());
    let on_path =
        std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(&name).exists());
    let program = beside.filter(|_| !on_path).map_or_else(|| "roost".to_owned(), |path| quoted(&path));
    if home.is_usual_place() { program } else { format!("ROOST_HOME={} {program}", quoted(home.path())) }
}
