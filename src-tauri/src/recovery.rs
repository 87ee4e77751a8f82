//! Recovers from a damaged database, for the failure screen.

use roost_admin::restoring;
use roost_engine::{Claim, HomeLock};
use roost_i18n::t;
use roost_protocol::{Damage, Error, Result};
use tauri::AppHandle;
use tauri::async_runtime::spawn_blocking;

use crate::shell::{self, Shell};

pub async fn damage(app: &AppHandle) -> Result<Option<Damage>> {
    let home = Shell::of(app).home.clone();
    spawn_blocking(move || restoring::damage(&home)).await.map_err(Error::broken)
}

/// Restores the database and restarts the app, so that nothing from the old database stays in memory.
pub async fn recover(app: &AppHandle) -> Result<()> {
    damage(app).await?.ok_or_else(|| Error::conflict(t!("storage-not-damaged")))?;
    let shell = Shell::of(app);
    // The damage may have come to light while the daemon was running.
    if let Ok(daemon) = &shell.daemon {
        daemon.shut_down().await;
    }
    let home = shell.home.clone();
    let restored = spawn_blocking(move || match HomeLock::claim_for_window(&home)? {
        Claim::Won(held) => restoring::recover(&home, &held),
        Claim::WindowHasIt => {
            Err(Error::conflict(t!("storage-daemon-running", path = home.path().display().to_string())))
        }
    });
    restored.await.map_err(Error::broken)??;
    let mut successor = std::process::Command::new(roost_process::own_program("roost-desktop"));
    successor.arg("--home").arg(shell.home.path()).spawn().map_err(Error::broken)?;
    shell::quit(app);
    Ok(())
}
