//! Notices custom widgets whose files are changed outside Roost.

use std::time::Duration;

use async_trait::async_trait;
use roost_engine::watch;
use roost_engine::widgets::requests::look_at_widgets;
use roost_protocol::{Error, Result};
use roost_widgets::WidgetFolders;
use tokio::sync::mpsc;

use crate::core::Core;
use crate::service::Service;

/// The debounce delay, since an editor or an agent writes several files in a row.
const FILES_SETTLE: Duration = Duration::from_millis(400);

#[derive(Clone)]
pub(crate) struct WidgetWatch {
    core: Core,
}

impl WidgetWatch {
    pub fn new(core: Core) -> Self {
        Self { core }
    }

    /// Safety does not depend on this watch, since files are hashed again whenever one is served.
    async fn watch_widgets(self) {
        if let Err(error) = self.follow_folders().await {
            tracing::warn!("cannot watch the custom widgets: {error:#}");
        }
    }

    async fn follow_folders(&self) -> Result<()> {
        let (touch, mut touches) = mpsc::channel(1);
        let folders = WidgetFolders::of(self.core.home());
        let _watcher = watch::tree(folders.create()?, move |_| _ = touch.try_send(())).map_err(Error::broken)?;
        loop {
            if let Err(error) = self.core.with_engine(look_at_widgets).await {
                tracing::warn!("cannot read the custom widgets: {error:#}");
            }
            if touches.recv().await.is_none() {
                return Ok(());
            }
            while let Ok(Some(())) = tokio::time::timeout(FILES_SETTLE, touches.recv()).await {}
        }
    }
}

#[async_trait]
impl Service for WidgetWatch {
    async fn start(&self) -> Result<()> {
        self.core.spawn(self.clone().watch_widgets());
        Ok(())
    }
}
