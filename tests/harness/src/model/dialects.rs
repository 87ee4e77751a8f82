//! Codex's and Gemini CLI's requests, rewritten with the `messages` that the others send.

use serde_json::{Value, json};

pub(super) fn add_messages(request: &mut Value) {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let of_codex = list(&request["input"]).into_iter().filter_map(|item| match item["type"].as_str()? {
        "function_call_output" => Some(json!({ "role": "tool", "content": item["output"] })),
        "message" if item["role"] != "developer" => Some(item),
        _ => None,
    });
    let of_gemini = list(&request["contents"]).into_iter().map(|turn| match turn["parts"][0].get("functionResponse") {
        Some(result) => json!({ "role": "tool", "content": result["response"] }),
        None => json!({ "role": turn["role"], "content": turn["parts"] }),
    });
    let messages: Vec<Value> = of_codex.chain(of_gemini).collect();
    if !messages.is_empty() {
        request["messages"] = messages.into();
    }
    // Codex offers its tools also when it only asks for a title.
    if request.pointer("/text/format/schema/properties/title").is_some() {
        request["tools"] = Value::Null;
    }
}
