//! Saves an exported board among the person's downloads.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use roost_i18n::t;
use roost_protocol::window::SaveBoard;
use roost_protocol::{Error, Result};
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, Manager};

use crate::shell::Shell;

/// Returns the folder that the file was saved in.
pub async fn save_board(app: &AppHandle, SaveBoard { export, machine }: SaveBoard) -> Result<String> {
    let exported = Shell::of(app).screen().client.clone()?.call(machine.as_deref(), export).await?;
    let usual = |_| app.path().home_dir().map(|home| home.join("Downloads"));
    let folder = app.path().download_dir().or_else(usual).map_err(Error::broken)?;
    let shown = folder.display().to_string();
    let saved = spawn_blocking(move || save(&folder, &exported.file_name, &exported.text)).await;
    match saved.map_err(Error::broken)? {
        Ok(()) => Ok(shown),
        Err(error) => Err(Error::broken(t!("grid-export-failed", path = shown, cause = error.to_string()))),
    }
}

/// Never overwrites a file: if the name is taken, a number is added to it.
fn save(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let (mut path, mut number) = (folder.join(name), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            file => return file?.write_all(text.as_bytes()),
        }
        path = folder.join(name.replacen('.', &format!("-{number}."), 1));
    }
}
