//! The messages of Boardstate's bridge, version 1.

use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use web_sys::Window;

const PREFIX: &str = "dashboard:";
/// The size limit for a message in UTF-16 units, far above what any valid message needs.
const MOST_UNITS: u32 = 4 * 1024 * 1024;

pub enum Asked {
    Data { binding: String },
    Theme,
    State,
    SetState(Value),
    Prompt(String),
    Publish { channel: String, payload: Value },
    Subscribe(String),
    Unsubscribe(String),
}

/// Parses a message into its request id and request. Returns `None` for `ready` and for malformed messages.
pub fn read(data: &JsValue) -> Option<(Option<String>, Asked)> {
    let text = js_sys::JSON::stringify(data).ok().filter(|text| text.is_string() && text.length() <= MOST_UNITS)?;
    let message: Value = serde_json::from_str(&text.as_string()?).ok()?;
    let text = |key: &str| Some(message.get(key)?.as_str()?.to_owned());
    let id = text("requestId");
    let asked = match text("type").filter(|_| message["v"] == 1)?.strip_prefix(PREFIX)? {
        "publish" => Asked::Publish { channel: text("channel")?, payload: message.get("payload")?.clone() },
        "subscribe" => Asked::Subscribe(text("channel")?),
        "unsubscribe" => Asked::Unsubscribe(text("channel")?),
        _ if id.is_none() => return None,
        "getData" => Asked::Data { binding: text("bindingId")? },
        "getTheme" => Asked::Theme,
        "getState" => Asked::State,
        "setState" => Asked::SetState(message.get("state")?.clone()),
        "sendPrompt" => Asked::Prompt(text("text").filter(|text| !text.trim().is_empty())?),
        _ => return None,
    };
    Some((id, asked))
}

pub struct Refusal {
    pub code: &'static str,
    pub message: String,
}

pub fn refusal<T>(code: &'static str, message: String) -> Result<T, Refusal> {
    Err(Refusal { code, message })
}

/// Where the answers to one request go.
#[derive(Clone)]
pub struct Reply {
    pub to: Window,
    pub id: Option<String>,
}

impl Reply {
    pub fn send(&self, kind: &str, mut fields: Value) {
        (fields["v"], fields["type"]) = (json!(1), json!(format!("{PREFIX}{kind}")));
        if let Some(id) = &self.id {
            fields["requestId"] = json!(id);
        }
        // The target origin must be "*", because the frame's origin is opaque.
        let _ = js_sys::JSON::parse(&fields.to_string()).and_then(|message| self.to.post_message(&message, "*"));
    }

    pub fn refuse(&self, Refusal { code, message }: Refusal) {
        self.send("error", json!({ "code": code, "message": message }));
    }

    pub fn finish(&self, kind: &str, outcome: Result<Value, Refusal>) {
        outcome.map_or_else(|refusal| self.refuse(refusal), |fields| self.send(kind, fields));
    }
}
