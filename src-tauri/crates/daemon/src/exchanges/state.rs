//! What the parts of Dead Drop's service share.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use roost_engine::dead_drop::DeadDrop;
use tokio::sync::Notify;

use crate::conversations::Conversations;
use crate::core::Core;

#[derive(Clone)]
pub(crate) struct Exchanges {
    pub(super) core: Core,
    pub(super) conversations: Conversations,
    pub dead_drop: DeadDrop,
    /// Triggers a review of the exchanges.
    pub(super) changed: Arc<Notify>,
    /// Counts the requests to poll early.
    pub(super) demands: Arc<AtomicU64>,
}

impl Exchanges {
    pub fn new(core: Core, conversations: Conversations) -> Self {
        let dead_drop = DeadDrop::new(core.engine.clone());
        Self { core, conversations, dead_drop, changed: Arc::default(), demands: Arc::default() }
    }
}
