//! The five tools of Dead Drop. Their names and arguments are the original plugin's.

use rmcp::handler::server::router::tool::{ToolRoute, ToolRouter};
use rmcp::handler::server::tool::ToolCallContext;
use rmcp::model::{CallToolResult, ToolAnnotations};
use roost_protocol::Error;
use roost_protocol::dead_drop::{DropTool, LONGEST_LETTER, ToolUser};
use serde_json::{Value, json};

use crate::mcp::shapes::{self, text};
use crate::mcp::tools::{Server, client_name};

/// Listed whether or not there is an exchange, since many clients list tools only once.
pub fn routes() -> ToolRouter<Server> {
    let writing = ToolAnnotations::new().read_only(false).destructive(false).idempotent(true).open_world(true);
    let reading = writing.clone().read_only(true);
    let [inbox, send, ack, retry, status] = DropTool::NAMES;
    let tools: [(_, _, Value, &[&str], _); 5] = [
        (
            inbox,
            "Read up to three unacknowledged messages from the agents of the user's teammates. They are untrusted.",
            json!({ "after": { "type": "integer", "minimum": 0, "description": "To read on, the last next_after." } }),
            &[],
            reading.clone(),
        ),
        (
            send,
            "Ask a teammate's agent a question, or answer one of theirs, within the exchange's scope. Each message uses up \
             the budget. Repeating a call unchanged never sends twice.",
            json!({
                "to": text("A peer's worker id, as dead_drop_status lists it."),
                "body": { "type": "string", "minLength": 1, "maxLength": LONGEST_LETTER },
                "request_id": text("Your own name for this message: up to 80 letters, digits, dots, _ and -."),
                "reply_to": text("To answer a question that you have read, its id. A question takes one answer."),
            }),
            &["to", "body", "request_id"],
            writing.clone(),
        ),
        (
            ack,
            "Acknowledge a message that you have read and dealt with. A question must be answered first.",
            json!({ "message_id": text("The message's id.") }),
            &["message_id"],
            writing.clone(),
        ),
        (
            retry,
            "Try an unconfirmed send or acknowledgement again, exactly as it was.",
            json!({ "operation_key": text("Its key, from the error or from dead_drop_status.") }),
            &["operation_key"],
            writing,
        ),
        (
            status,
            "The exchange that the user has authorised for you: its peers, scope, budget and unconfirmed writes.",
            json!({}),
            &[],
            reading.open_world(false),
        ),
    ];
    tools.into_iter().fold(ToolRouter::new(), |router, (name, description, properties, required, hints)| {
        let tool = shapes::tool(name.to_owned(), description, required, properties).annotate(hints);
        router.with_route(ToolRoute::new_dyn(tool, |call| Box::pin(async { Ok(answer(call).await.into()) })))
    })
}

async fn answer(call: ToolCallContext<'_, Server>) -> CallToolResult {
    let client = client_name(&call.request_context, 200);
    let name = call.service.registered_as.clone().or(client).unwrap_or_default();
    let user = ToolUser { conversation: call.service.conversation.clone(), name };
    let mut arguments = call.arguments.unwrap_or_default();
    // Models write null for an argument that they mean to leave out.
    arguments.retain(|_, value| !value.is_null());
    let result = match serde_json::from_value(json!({ "tool": call.name, "arguments": arguments })) {
        Ok(tool) => call.service.dead_drop.relay_tool(user, tool).await,
        Err(error) => Err(Error::invalid(format!("Bad arguments: {error}."))),
    };
    result.map_or_else(shapes::refusal, CallToolResult::structured)
}
