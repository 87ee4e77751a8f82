//! Gives up the webview, which is most of Roost's memory, once the window has been closed for a while.

use std::time::Duration;

use tauri::async_runtime::spawn;
use tauri::{AppHandle, ExitRequestApi};

use crate::shell::Shell;
use crate::window;

const USUAL_WAIT: Duration = Duration::from_secs(5 * 60);
/// Checks for an open dialog, whose input would be lost. Drafts, attachments and the selection are in the database.
const HOLDS_WORK: &str = "document.querySelector('body dialog[open]') !== null";

fn wait() -> Duration {
    let named = std::env::var("ROOST_KEEP_WINDOW").ok().filter(|text| !text.is_empty());
    let parsed = named.and_then(|text| {
        roost_inbox::when::parse_duration(&text).inspect_err(|error| tracing::warn!("ROOST_KEEP_WINDOW: {error}")).ok()
    });
    parsed.map_or(USUAL_WAIT, |millis| Duration::from_millis(millis.unsigned_abs()))
}

pub fn after_a_while(app: AppHandle) {
    let showings = Shell::of(&app).page().showings;
    spawn(async move {
        tokio::time::sleep(wait()).await;
        let Some(window) = window::get(&app).filter(|_| Shell::of(&app).page().showings == showings) else { return };
        let _ = window.eval_with_callback(HOLDS_WORK, move |holds| {
            if holds != "true" {
                release(&app, showings);
            }
        });
    });
}

fn release(app: &AppHandle, showings: u64) {
    let mut page = Shell::of(app).page();
    if page.showings != showings {
        return;
    }
    page.forget();
    page.releasing = Some(showings);
    drop(page);
    if let Some(Err(error)) = window::get(app).map(|window| window.destroy()) {
        tracing::warn!("cannot release the window: {error}");
        Shell::of(app).page().releasing = None;
    }
}

/// Keeps the app running after the window is released. Tauri would otherwise exit with its last window.
pub fn on_window_gone(app: &AppHandle, exit: &ExitRequestApi) {
    let mut page = Shell::of(app).page();
    let Some(showings) = page.releasing.take() else { return };
    exit.prevent_exit();
    let app = app.clone();
    if page.showings != showings {
        // The window was requested while being destroyed. Reopen it from a task, once Tauri is done with the old one.
        spawn(async move { window::show(&app, None) });
    } else {
        #[cfg(target_os = "linux")]
        spawn(clear_leftovers(app));
    }
}

#[cfg(target_os = "linux")]
async fn clear_leftovers(app: AppHandle) -> tauri::Result<()> {
    // The page's own process takes a moment to end.
    tokio::time::sleep(Duration::from_secs(2)).await;
    app.clone().run_on_main_thread(move || {
        if window::get(&app).is_none() {
            crate::leftovers::clear();
        }
    })
}
