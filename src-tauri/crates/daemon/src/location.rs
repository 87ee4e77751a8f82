//! Tells the person when the data folder is on a network drive or in a synced folder, and prepares it for a move.

use async_trait::async_trait;
use roost_engine::Engine;
use roost_i18n::t;
use roost_inbox::conditions::{self, Condition};
use roost_protocol::{FileItem, Need, Result};
use roost_store::{Durability, location, secrets};

use crate::core::Core;
use crate::service::Service;

const UNSAFE: &str = "storage:location";

pub(crate) struct LocationCheck(pub Core);

#[async_trait]
impl Service for LocationCheck {
    fn start_late(&self) {
        let core = self.0.clone();
        self.0.spawn(async move {
            if let Err(error) =
                core.with_engine(|engine| check(engine).and(secrets::prepare_for_move(&engine.home))).await
            {
                tracing::warn!("cannot check where the data folder is: {error:#}");
            }
        });
    }
}

fn check(engine: &Engine) -> Result<()> {
    let Some(hazard) = location::hazard(&engine.home) else {
        if engine.read(|cx| conditions::known(cx, UNSAFE))?.is_some() {
            engine.write(Durability::Relaxed, |cx| conditions::clear(cx, UNSAFE, &t!("storage-moved")))?;
        }
        return Ok(());
    };
    let item = FileItem {
        type_key: Some("do".to_owned()),
        title: t!("storage-unsafe-place"),
        source: Some("Roost".to_owned()),
        ask: Some(t!("storage-move-folder")),
        body: hazard,
        ..FileItem::default()
    };
    // Once dismissed, it stays closed until the folder moves.
    let condition = Condition { key: UNSAFE.to_owned(), stamp: engine.home.fingerprint(), need: Need::Source, item };
    engine.write(Durability::Relaxed, |cx| conditions::raise(cx, condition).map(drop))
}
