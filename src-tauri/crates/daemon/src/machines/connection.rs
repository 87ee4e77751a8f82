//! The sending side of a link while it is up.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, AtomicU64, Ordering};
use std::time::Duration;

use roost_inbox::mirror::{Origin, queue};
use roost_machines::wire::{self, Up};
use roost_protocol::{Event, ItemId, Reply, Result};
use tokio::io::AsyncWriteExt;
use tokio::process::ChildStdin;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{sleep, timeout};

use crate::core::{Core, next_event};

/// A machine that sends nothing this long after a message is pinged, and disconnected after the same time again.
const SILENCE: Duration = Duration::from_secs(5);
/// ssh's keepalive does nothing over a `ControlMaster`, so a link that is quiet for this long is pinged.
const QUIET: Duration = Duration::from_secs(60);
const PIECE: usize = 64 * 1024;

pub(super) struct Connection {
    pub origin: Origin,
    pub version: String,
    /// Counts up whenever there is a sign of life.
    pub heard: AtomicU64,
    /// The last queued change in the batch that is in flight.
    pub last_queued: AtomicI64,
    pub applied: Notify,
    pub waiting: Mutex<HashMap<u64, oneshot::Sender<Result<Reply>>>>,
    pub calls: AtomicU64,
    pub up: mpsc::UnboundedSender<Vec<u8>>,
    pub told: Notify,
}

impl Connection {
    pub fn tell(&self, message: &Up) {
        let _ = self.up.send(wire::line(message));
        self.told.notify_one();
    }

    /// Writes lines to ssh and ignores errors. The reader reports ssh's exit, after reading its remaining output.
    pub async fn write(&self, mut up: ChildStdin, mut lines: mpsc::UnboundedReceiver<Vec<u8>>) {
        while let Some(line) = lines.recv().await {
            for piece in line.chunks(PIECE) {
                // Progress in an upload is a sign of life too, since a ping would be queued behind it.
                if up.write_all(piece).await.is_ok() && piece.len() == PIECE {
                    self.heard.fetch_add(1, Ordering::Relaxed);
                }
            }
        }
    }

    /// Returns when the machine stops responding. ssh takes half a minute to notice, which is too slow for a person.
    pub async fn notice_silence(&self) {
        let heard = || self.heard.load(Ordering::Relaxed);
        loop {
            let mut before = heard();
            if timeout(QUIET, self.told.notified()).await.is_ok() {
                before = heard();
                sleep(SILENCE).await;
            }
            if heard() == before {
                let _ = self.up.send(wire::line(&Up::Ping));
                sleep(SILENCE).await;
                if heard() == before {
                    return;
                }
            }
        }
    }

    pub async fn send_queued(&self, core: &Core) -> Result<()> {
        let mut is_first = true;
        let is_ours = |id: &ItemId| id.machine() == Some(&self.origin.machine);
        loop {
            let (mut events, origin) = (core.subscribe(), self.origin.clone());
            let (batch, last) = core.read(move |cx| queue::batch(cx, &origin)).await?;
            if std::mem::take(&mut is_first) || !batch.is_empty() {
                // Drop the subscription, which would otherwise retain events until the machine acknowledges the batch.
                drop(events);
                self.last_queued.store(last, Ordering::Relaxed);
                self.tell(&Up::Changes(batch));
                self.applied.notified().await;
                continue;
            }
            loop {
                match next_event(&mut events).await {
                    Some(Event::Changed(changed)) if changed.ids.as_ref().is_none_or(|ids| ids.iter().any(is_ours)) => {
                        break;
                    }
                    Some(_) => {}
                    None => return Ok(()),
                }
            }
        }
    }
}
