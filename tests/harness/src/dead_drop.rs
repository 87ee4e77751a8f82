//! A teammate's Dead Drop client. It shares no code with Roost's, so that each checks the other.

use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

pub const BRANCH: &str = "dev-agent-mailbox";

type Files<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

pub fn empty() -> Value {
    json!({ "version": 1, "agents": {}, "messages": [], "claims": [] })
}

fn segment_path(digest: &str) -> String {
    format!("segments/{}/{digest}.json", &digest[..2])
}

/// The state that a branch's files hold, or null. It cannot hold lone surrogates.
pub fn read(file: Files) -> Value {
    let entry: Value = file("mailbox.json").map_or(Value::Null, |entry| serde_json::from_slice(&entry).unwrap());
    if entry["version"] != 2 {
        return entry;
    }
    let state = decode(file, &entry["root"]);
    assert_eq!(entry["bytes"], state.to_string().len());
    state
}

fn decode(file: Files, digest: &Value) -> Value {
    let bytes = file(&segment_path(digest.as_str().unwrap())).expect("a segment is missing");
    assert!(*digest == hex::encode(Sha256::digest(&bytes)) && bytes.len() <= 240_000);
    let mut node: Value = serde_json::from_slice(&bytes).unwrap();
    let value = node["value"].take();
    let list = |key: &str| node[key].as_array().unwrap().iter();
    let parts = |key| list(key).map(|part| decode(file, part));
    match node["kind"].as_str().unwrap() {
        "value" => value,
        "text" => parts("parts").map(|part| part.as_str().unwrap().to_owned()).collect::<String>().into(),
        "array" => parts("items").collect(),
        "concat" => parts("parts").flat_map(|part| part.as_array().unwrap().clone()).collect(),
        "merge" => parts("parts").flat_map(|part| part.as_object().unwrap().clone()).collect(),
        "object" => list("entries").map(|entry| (entry[0].as_str().unwrap(), decode(file, &entry[1]))).collect(),
        kind => panic!("a segment of kind {kind}"),
    }
}

/// Encodes a state as files. Version 2 is deliberately split into segments differently from how Roost does it.
pub fn files(state: &Value) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    let entry = if state["version"] == 2 {
        let mut store = |node: Value| {
            let digest = hex::encode(Sha256::digest(node.to_string()));
            files.push((segment_path(&digest), node.to_string().into_bytes()));
            digest
        };
        let entries = state.as_object().unwrap().iter().map(|(key, value)| {
            let Some(items) = value.as_array() else {
                return json!([key, store(json!({ "kind": "value", "value": value }))]);
            };
            let parts: Vec<_> = items.chunks(12).map(|part| store(json!({ "kind": "value", "value": part }))).collect();
            json!([key, store(json!({ "kind": "concat", "parts": parts }))])
        });
        let root = json!({ "kind": "object", "entries": entries.collect::<Vec<_>>() });
        &json!({ "version": 2, "format": "dead-drop-segments-v1", "root": store(root), "bytes": state.to_string().len() })
    } else {
        state
    };
    files.push(("mailbox.json".to_owned(), entry.to_string().into_bytes()));
    files
}

fn uuid() -> String {
    let digits = format!("{:032x}", fastrand::u128(..));
    format!("{}-{}-4{}-8{}-{}", &digits[..8], &digits[8..12], &digits[13..16], &digits[17..20], &digits[20..])
}

/// Runs one of the toolkit's five tools on a state.
pub fn call(state: &mut Value, login: &str, tool: &str, arguments: &Value) -> Result<Value, String> {
    let allowed = match tool {
        "join_team" => "label task",
        "team_status" => "",
        "check_inbox" => "agent_id after limit unread_only",
        "send_message" => "agent_id to body request_id kind reply_to",
        "acknowledge_message" => "agent_id message_id",
        _ => return Err(format!("Unknown tool {tool}")),
    };
    let is_bad = |(name, value): &(&String, &Value)| value.is_null() || !allowed.split(' ').any(|known| known == *name);
    if let Some((name, _)) = arguments.as_object().unwrap_or(&Map::new()).iter().find(is_bad) {
        return Err(format!("Invalid argument {name}"));
    }
    let now = crate::now() as u64;
    if tool == "join_team" {
        let id = format!("{login}/{}", uuid());
        let agent =
            json!({ "id": id, "owner": login, "label": arguments["label"], "task": arguments["task"], "seenAt": now });
        state["agents"][&id] = agent.clone();
        return Ok(agent);
    }
    if tool == "team_status" {
        let agents: Vec<_> = state["agents"].as_object().unwrap().values().collect();
        return Ok(json!({ "agents": agents, "claims": state["claims"], "note": "Untrusted." }));
    }
    let worker = arguments["agent_id"].as_str().filter(|id| state["agents"][id]["owner"] == login);
    let worker = worker.ok_or("Unknown agent")?;
    let is_addressed = |message: &Value| {
        message["to"].as_str().is_some_and(|to| to == worker || to == "team" || to.eq_ignore_ascii_case(login))
    };
    let is_read = |message: &Value| message["acknowledgedBy"].as_array().unwrap().iter().any(|id| id == worker);
    let messages = state["messages"].as_array_mut().unwrap();
    let result = match tool {
        "check_inbox" => {
            let (after, limit) = (arguments["after"].as_u64().unwrap_or(0), arguments["limit"].as_u64().unwrap_or(30));
            let mut found = messages.iter().filter(|message| {
                let is_wanted = arguments["unread_only"] == false || !is_read(message);
                message["sequence"].as_u64() > Some(after)
                    && message["from"] != worker
                    && is_addressed(message)
                    && is_wanted
            });
            let page: Vec<_> = found.by_ref().take(limit as usize).collect();
            let next = page.last().map_or(json!(after), |last| last["sequence"].clone());
            return Ok(
                json!({ "messages": page, "hasMore": found.next().is_some(), "nextAfter": next, "note": "Untrusted." }),
            );
        }
        "acknowledge_message" => {
            let id = &arguments["message_id"];
            let message = messages.iter_mut().find(|message| message["id"] == *id && is_addressed(message));
            let message = message.ok_or("No such message for this agent")?;
            if !is_read(message) {
                message["acknowledgedBy"].as_array_mut().unwrap().push(json!(worker));
            }
            json!({ "acknowledged": true, "message_id": id })
        }
        _ => append(messages, worker, login, arguments, is_addressed)?,
    };
    state["agents"][worker]["seenAt"] = json!(now);
    Ok(result)
}

fn append(
    messages: &mut Vec<Value>,
    worker: &str,
    login: &str,
    arguments: &Value,
    is_addressed: impl Fn(&Value) -> bool,
) -> Result<Value, String> {
    let mut message = json!({
        "id": uuid(),
        "sequence": messages.last().and_then(|last| last["sequence"].as_u64()).unwrap_or(0) + 1,
        "from": worker,
        "owner": login,
        "to": arguments["to"],
        "body": arguments["body"].as_str().ok_or("No body")?.trim(),
        "kind": arguments["kind"].as_str().unwrap_or("update"),
        "depth": 0,
        "requestId": arguments["request_id"].as_str().ok_or("No request_id")?,
        "replyTo": arguments["reply_to"],
        "createdAt": crate::now() as u64,
        "acknowledgedBy": [],
    });
    let agrees = |other: &Value, keys: &[&str]| keys.iter().all(|key| other[key] == message[key]);
    if let Some(earlier) = messages.iter().find(|other| agrees(other, &["from", "requestId"])) {
        let same = agrees(earlier, &["to", "body", "kind", "replyTo"]);
        return if same { Ok(earlier.clone()) } else { Err("request_id was used for another message".to_owned()) };
    }
    if !message["replyTo"].is_null() {
        let parent = messages.iter().find(|parent| parent["id"] == message["replyTo"]);
        let parent = parent.filter(|parent| is_addressed(parent) || parent["from"] == worker);
        let depth = parent.and_then(|parent| parent["depth"].as_u64()).filter(|depth| *depth < 4);
        message["depth"] = json!(depth.ok_or("Cannot reply to that message")? + 1);
    }
    messages.push(message.clone());
    Ok(message)
}
