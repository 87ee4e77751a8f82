//! When to notify: once for a burst, and not during a pause or quiet hours.

use chrono::Timelike;
use roost_inbox::{attention, when};
use roost_protocol::{Event, Millis, Result};
use roost_store::{Durability, memory};

use super::Host;
use crate::Engine;

/// A burst is over when nothing has arrived for this long.
const BURST_GAP: Millis = 1_000;
/// A stream that never stops is announced this often.
const LONGEST_BURST: Millis = 15_000;
const LAUNCHED_BEFORE: &str = "alerts.launched_before";
/// Has the page offer to connect agents.
const CONNECT_DUE: &str = "window.connect.due";

pub(super) struct Alerts {
    burst_began: Option<Millis>,
}

impl Alerts {
    /// The very first launch is silent about what was filed before it.
    pub async fn new(host: &Host) -> Result<Self> {
        let first_launch = host.with_engine(|engine| {
            engine.write(Durability::Relaxed, |cx| {
                if memory::get(cx.db, LAUNCHED_BEFORE)?.is_none() {
                    attention::take_alert(cx)?;
                    memory::set(cx.db, LAUNCHED_BEFORE, "yes")?;
                    memory::set(cx.db, CONNECT_DUE, "yes")?;
                }
                Ok(())
            })
        });
        first_launch.await.map(|()| Self { burst_began: None })
    }

    /// Publishes an alert if it is time, else says when to look again.
    pub async fn tick(&mut self, host: &Host, muted: bool) -> Result<Option<Millis>> {
        let last_arrival = host.with_engine(|engine| engine.database.read(attention::last_unannounced)).await?;
        let Some(last_arrival) = last_arrival.filter(|_| !muted) else {
            self.burst_began = None;
            // What arrives while muted is kept, and announced as one when the quiet ends.
            return Ok(last_arrival.map(|_| Millis::MAX));
        };
        let now = host.engine.now();
        let last_arrival = last_arrival.max(host.live.remotes.last_arrival(now));
        let due = (last_arrival + BURST_GAP).min(*self.burst_began.get_or_insert(now) + LONGEST_BURST);
        if due > now {
            return Ok(Some(due));
        }
        self.burst_began = None;
        if let Some(alert) = host.with_engine(|engine| engine.write(Durability::Relaxed, attention::take_alert)).await?
        {
            host.publish(Event::Alert(alert));
        }
        Ok(None)
    }
}

pub(super) fn is_muted(engine: &Engine) -> Result<bool> {
    let now = when::local(engine.now());
    let quiet =
        engine.settings().settings.quiet_hours.is_some_and(|hours| hours.contains(now.hour() * 60 + now.minute()));
    Ok(quiet || engine.is_paused()?)
}
