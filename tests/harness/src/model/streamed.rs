//! A reply as OpenAI, Anthropic and Google stream it, in two parts so that the server can pause between them.

use serde_json::{Value, json};

pub(super) fn openai(id: &str, text: &str, call: Option<(String, String)>) -> (String, String) {
    let chunk = |delta: Value, reason: Option<&str>| {
        let usage = reason.map(|_| json!({ "prompt_tokens": 1200, "completion_tokens": 30, "total_tokens": 1230 }));
        let choices = json!([{ "index": 0, "delta": delta, "finish_reason": reason }]);
        format!(
            "data: {}\n\n",
            json!({ "id": id, "object": "chat.completion.chunk", "model": "scripted", "choices": choices, "usage": usage })
        )
    };
    let (delta, reason) = match call {
        Some((name, arguments)) => (
            json!({ "tool_calls": [{ "index": 0, "id": id, "type": "function", "function": { "name": name, "arguments": arguments } }] }),
            "tool_calls",
        ),
        None => (json!({ "content": text }), "stop"),
    };
    let thought = chunk(json!({ "role": "assistant", "reasoning_content": "Let me see." }), None);
    (thought + &chunk(delta, None), chunk(json!({}), Some(reason)) + "data: [DONE]\n\n")
}

pub(super) fn anthropic(id: &str, text: &str, call: Option<(String, String)>) -> (String, String) {
    let events = |events: &[Value]| {
        events.iter().map(|event| format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap())).collect()
    };
    let (block, delta, reason) = match call {
        Some((name, arguments)) => (
            json!({ "type": "tool_use", "id": id, "name": name, "input": {} }),
            json!({ "type": "input_json_delta", "partial_json": arguments }),
            "tool_use",
        ),
        None => (json!({ "type": "text", "text": "" }), json!({ "type": "text_delta", "text": text }), "end_turn"),
    };
    let usage = json!({ "input_tokens": 1200, "output_tokens": 30 });
    let message =
        json!({ "id": id, "type": "message", "role": "assistant", "model": "scripted", "content": [], "usage": usage });
    let opening = [
        json!({ "type": "message_start", "message": message }),
        json!({ "type": "content_block_start", "index": 0, "content_block": block }),
        json!({ "type": "content_block_delta", "index": 0, "delta": delta }),
    ];
    let closing = [
        json!({ "type": "content_block_stop", "index": 0 }),
        json!({ "type": "message_delta", "delta": { "stop_reason": reason }, "usage": usage }),
        json!({ "type": "message_stop" }),
    ];
    (events(&opening), events(&closing))
}

/// The format of OpenAI's Responses API, which Codex uses.
pub(super) fn responses(id: &str, text: &str, call: Option<(String, String)>) -> (String, String) {
    let item = match call {
        Some((name, arguments)) => {
            json!({ "type": "function_call", "call_id": id, "name": name, "arguments": arguments })
        }
        None => {
            json!({ "type": "message", "id": id, "role": "assistant", "content": [{ "type": "output_text", "text": text }] })
        }
    };
    let done = json!({ "type": "response.output_item.done", "item": item });
    (
        format!("data: {done}\n\n"),
        format!("data: {}\n\n", json!({ "type": "response.completed", "response": { "id": id } })),
    )
}

pub(super) fn gemini(_: &str, text: &str, call: Option<(String, String)>) -> (String, String) {
    let part = match call {
        Some((name, arguments)) => {
            json!({ "functionCall": { "name": name, "args": serde_json::from_str::<Value>(&arguments).unwrap() } })
        }
        None => json!({ "text": text }),
    };
    let candidate = json!({ "content": { "role": "model", "parts": [part] }, "finishReason": "STOP" });
    (format!("data: {}\n\n", json!({ "candidates": [candidate] })), String::new())
}
