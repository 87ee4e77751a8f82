//! The daemon's log: warnings and panics, on standard error and in `logs/roost.log`, which rotates.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use roost_store::{Home, append_to_log};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::layer;
use tracing_subscriber::prelude::*;

const MOST_BYTES: u64 = 1024 * 1024;
const EARLIER_FILES: u32 = 2;
const LONGEST_ENTRY: usize = 8 * 1024;

/// The log has its own folder, so that writing to it does not wake the watchers of the data folder.
pub fn path(home: &Home) -> PathBuf {
    home.path().join("logs").join("roost.log")
}

pub fn start(home: &Home, program: &str) {
    // `ROOST_LOG` applies only to Roost's crates, because libraries would log agents' and connectors' messages.
    let wanted = std::env::var("ROOST_LOG").ok().filter(|level| !level.is_empty()).map(|level| level.parse::<Level>());
    let own = wanted.as_ref().and_then(|level| level.as_ref().ok()).map_or(Level::WARN, |level| *level);
    let levels = Targets::new().with_default(Level::WARN).with_target("roost", own);
    let terminal = layer().with_writer(io::stderr).with_filter(levels.clone());
    let levels = levels.with_target(module_path!(), Level::INFO);
    let file = layer().with_writer(Mutex::new(LogFile(path(home)))).with_filter(levels);
    if tracing_subscriber::registry().with(terminal).with(file).try_init().is_err() {
        return;
    }
    tracing::info!("{program} {} started", env!("CARGO_PKG_VERSION"));
    if let Some(Err(error)) = wanted {
        tracing::warn!("ROOST_LOG: {error}");
    }
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        note(&panic.to_string());
        print(panic);
    }));
}

/// Logs a message to the file only, for errors that are already shown some other way.
pub fn note(message: &str) {
    tracing::info!("{message}");
}

/// The file is reopened for each entry, because the app and a standby `roost serve` share it.
struct LogFile(PathBuf);

impl Write for LogFile {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        let line = roost_text::line(&String::from_utf8_lossy(&entry[..entry.len().min(LONGEST_ENTRY)])) + "\n";
        let _ = self.0.parent().map(std::fs::create_dir);
        // Ignore errors, so that a full disk does not flood standard error.
        let _ = append_to_log(&self.0, line.as_bytes(), MOST_BYTES, EARLIER_FILES);
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
