//! OpenAI's form without streaming, which Hermes's cron jobs ask for.

use std::io::Write;
use std::net::TcpStream;

use serde_json::{Value, json};

use super::{Reply, tool_named};

pub(super) fn answer(mut stream: TcpStream, request: &Value, reply: &Reply) -> std::io::Result<()> {
    let (message, reason) = match reply {
        Reply::Text(text) | Reply::Held(text) => (json!({ "role": "assistant", "content": text }), "stop"),
        Reply::Steps(_) | Reply::Made(_) => panic!("steps within steps"),
        Reply::Tool(ending, arguments) => {
            let function = json!({ "name": tool_named(request, ending), "arguments": arguments.to_string() });
            let id = format!("call_{}", request["messages"].as_array().unwrap().len());
            let call = json!({ "id": id, "type": "function", "function": function });
            (json!({ "role": "assistant", "tool_calls": [call] }), "tool_calls")
        }
    };
    let choice = json!({ "index": 0, "message": message, "finish_reason": reason });
    let completion = json!({ "id": "whole", "object": "chat.completion", "model": "scripted", "choices": [choice] });
    write!(stream, "HTTP/1.1 200 OK\r\ncontent-type: application/json\r\nconnection: close\r\n\r\n{completion}")
}
