//! What the daemon asks of each of its services.

use std::path::Path;

use async_trait::async_trait;
use roost_protocol::{Millis, Result};
use roost_store::changes::{Change, Topic};

/// The changes committed since the loop last ran, or `None` if there are too many to list.
pub(crate) struct Changes(pub Option<Vec<Change>>);

impl Changes {
    /// Returns whether `topic` may have changed. That is always so if there were too many changes to list.
    pub fn may_touch(&self, topic: Topic) -> bool {
        self.0.as_ref().is_none_or(|changes| changes.iter().any(|change| change.topic == topic))
    }
}

#[async_trait]
pub(crate) trait Service: Send + Sync {
    /// Runs before any request is served. An error keeps the daemon from starting.
    async fn start(&self) -> Result<()> {
        Ok(())
    }

    /// Starts what can wait until the window is up.
    fn start_late(&self) {}

    async fn on_settings(&self) -> Result<()> {
        Ok(())
    }

    /// Runs before clients are told of the changes.
    async fn on_changes(&self, _changes: &Changes) -> Result<()> {
        Ok(())
    }

    /// A file directly in the data folder was written. This runs on the watcher's thread.
    fn on_file(&self, _path: &Path) {}

    /// Does any due work, and returns when more is due. `is_timed` is false unless a timer woke the loop.
    async fn tick(&self, _is_timed: bool) -> Result<Option<Millis>> {
        Ok(None)
    }

    /// Runs just before the daemon's tasks are ended.
    fn on_stopping(&self) {}

    /// Runs after the daemon's tasks have ended.
    async fn stop(&self) {}
}
