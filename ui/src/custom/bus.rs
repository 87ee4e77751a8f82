//! Publish and subscribe. Only the open tab has frames, so every subscriber is on the publisher's tab.

use std::cell::RefCell;
use std::collections::HashMap;

use roost_i18n::ENGLISH;
use roost_protocol::Millis;
use serde_json::{Value, json};
use web_sys::Window;

use super::protocol::{Refusal, Reply, refusal};
use crate::time;

const MOST_A_MINUTE: usize = 60;
const MOST_PAYLOAD_BYTES: usize = 8 * 1024;
const MOST_CHANNELS: usize = 256;

#[derive(Default)]
struct Bus {
    subscriptions: Vec<(Window, String)>,
    /// When each kind of widget has published in the last minute.
    published: HashMap<String, Vec<Millis>>,
}

thread_local! {
    static BUS: RefCell<Bus> = RefCell::default();
}

fn check(channel: &str) -> Result<(), Refusal> {
    if (1..=256).contains(&channel.encode_utf16().count()) {
        Ok(())
    } else {
        refusal("malformed", t!("custom-bridge-channel"; ENGLISH))
    }
}

pub fn subscribe(frame: &Window, channel: String) -> Result<(), Refusal> {
    check(&channel)?;
    unsubscribe(frame, Some(&channel));
    BUS.with_borrow_mut(|bus| {
        if bus.subscriptions.iter().filter(|(known, _)| known == frame).count() >= MOST_CHANNELS {
            return refusal("rate_limited", t!("custom-bridge-channels", most = MOST_CHANNELS; ENGLISH));
        }
        bus.subscriptions.push((frame.clone(), channel));
        Ok(())
    })
}

/// Unsubscribes the frame from one channel, or from all if `channel` is `None`.
pub fn unsubscribe(frame: &Window, channel: Option<&str>) {
    BUS.with_borrow_mut(|bus| {
        bus.subscriptions.retain(|(known, own)| known != frame || channel.is_some_and(|channel| channel != own))
    });
}

pub fn publish(frame: &Window, name: &str, channel: &str, payload: &Value) -> Result<(), Refusal> {
    check(channel)?;
    if payload.to_string().len() > MOST_PAYLOAD_BYTES {
        return refusal("payload_too_large", t!("custom-bridge-large"; ENGLISH));
    }
    BUS.with_borrow_mut(|bus| {
        let (times, now) = (bus.published.entry(name.to_owned()).or_default(), time::now());
        times.retain(|at| now - at < 60_000);
        if times.len() >= MOST_A_MINUTE {
            return refusal("rate_limited", t!("custom-bridge-limited"; ENGLISH));
        }
        times.push(now);
        for (to, _) in bus.subscriptions.iter().filter(|(other, own)| other != frame && own == channel) {
            Reply { to: to.clone(), id: None }.send("message", json!({ "channel": channel, "payload": payload }));
        }
        Ok(())
    })
}
