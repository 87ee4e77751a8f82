//! Notices custom widgets whose files are changed behind Roost's back.

use std::time::Duration;

use roost_protocol::{Error, Result};
use roost_widgets::Shelf;
use tokio::sync::mpsc;

use super::Host;
use crate::{Engine, watch};

/// An editor or an agent writes several files, one after the other.
const FILES_SETTLE: Duration = Duration::from_millis(400);

impl Host {
    /// Nothing depends on this for safety: files are hashed again whenever one is served.
    pub(super) async fn watch_widgets(self) {
        if let Err(error) = self.follow_shelf().await {
            tracing::warn!("cannot watch the custom widgets: {error}");
        }
    }

    async fn follow_shelf(&self) -> Result<()> {
        let (touch, mut touches) = mpsc::channel(1);
        let shelf = Shelf::of(self.home());
        let _watcher = watch::tree(shelf.create()?, move |_| _ = touch.try_send(())).map_err(Error::broken)?;
        loop {
            if let Err(error) = self.with_engine(Engine::look_at_widgets).await {
                tracing::warn!("cannot read the custom widgets: {error}");
            }
            if touches.recv().await.is_none() {
                return Ok(());
            }
            while let Ok(Some(())) = tokio::time::timeout(FILES_SETTLE, touches.recv()).await {}
        }
    }
}
