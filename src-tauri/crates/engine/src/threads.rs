//! Work that blocks.

use std::sync::Arc;

use roost_protocol::{Error, Result};

use crate::Engine;

/// Runs `work` off the async workers. A panic stays inside the request that caused it.
pub(crate) async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::broken)?
}

impl Engine {
    /// As [`blocking`], for work that needs the engine.
    pub(crate) async fn aside<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let engine = self.clone();
        blocking(move || work(&engine)).await
    }
}
