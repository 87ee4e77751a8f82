//! What an agent says, reduced from ACP's types to ours. Updates that we do not know are skipped.

use std::time::Duration;

use agent_client_protocol::v1::schema as acp;
use roost_api::{PlanStep, Progress, SlashCommand, Usage};
use roost_text::fenced;
use serde_json::Value;

use crate::Request;
use crate::models::Models;

pub enum Heard {
    Text(String),
    Thought(String),
    Tool(ToolNews),
    Plan(Vec<PlanStep>),
    Commands(Vec<SlashCommand>),
    Models(Models),
    Usage(Usage),
    Request(Box<Request>),
    /// Nothing to show, but a sign of life.
    Other,
}

/// The parts of a tool call that an update names.
#[derive(Default)]
pub struct ToolNews {
    pub id: String,
    pub title: Option<String>,
    pub kind: Option<String>,
    pub progress: Option<Progress>,
    /// Markdown, as is `diffs`.
    pub input: Option<String>,
    pub diffs: Option<String>,
    pub output: Option<String>,
}

impl From<acp::SessionUpdate> for Heard {
    fn from(update: acp::SessionUpdate) -> Self {
        use acp::SessionUpdate::*;
        match update {
            AgentMessageChunk(chunk) => Self::Text(text_of(chunk.content)),
            AgentThoughtChunk(chunk) => Self::Thought(text_of(chunk.content)),
            ToolCall(call) => Self::Tool(tool_news(call.into())),
            ToolCallUpdate(update) => Self::Tool(tool_news(update)),
            Plan(plan) => Self::Plan(plan.entries.into_iter().map(plan_step).collect()),
            AvailableCommandsUpdate(update) => {
                let command = |command: acp::AvailableCommand| SlashCommand {
                    name: roost_text::line(&command.name),
                    description: roost_text::shorten(&roost_text::line(&command.description), 160),
                };
                Self::Commands(update.available_commands.into_iter().map(command).collect())
            }
            ConfigOptionUpdate(update) => {
                Self::Models(Models::from_answer(&serde_json::to_value(update).unwrap_or_default()))
            }
            UsageUpdate(usage) => Self::Usage(Usage {
                tokens: usage.used,
                of: Some(usage.size),
                cost: usage
                    .cost
                    .filter(|cost| cost.amount >= 0.005)
                    .map(|cost| format!("{:.2} {}", cost.amount, cost.currency)),
            }),
            _ => Self::Other,
        }
    }
}

fn text_of(block: acp::ContentBlock) -> String {
    match block {
        acp::ContentBlock::Text(block) => block.text,
        acp::ContentBlock::ResourceLink(link) => link.uri,
        acp::ContentBlock::Resource(block) => match block.resource {
            acp::EmbeddedResourceResource::TextResourceContents(contents) => contents.text,
            _ => String::new(),
        },
        acp::ContentBlock::Image(image) => format!("[{}]", image.mime_type),
        _ => String::new(),
    }
}

fn plan_step(entry: acp::PlanEntry) -> PlanStep {
    let progress = match entry.status {
        acp::PlanEntryStatus::InProgress => Progress::Running,
        acp::PlanEntryStatus::Completed => Progress::Completed,
        _ => Progress::Pending,
    };
    PlanStep { text: roost_text::line(&entry.content), progress }
}

pub(crate) fn tool_news(update: acp::ToolCallUpdate) -> ToolNews {
    let fields = update.fields;
    let (mut texts, mut diffs) = (Vec::new(), Vec::new());
    for content in fields.content.unwrap_or_default() {
        match content {
            acp::ToolCallContent::Content(content) => texts.push(text_of(content.content)),
            acp::ToolCallContent::Diff(diff) => diffs.push(unified(&diff)),
            _ => {}
        }
    }
    if let (true, Some(Value::String(raw))) = (texts.is_empty(), fields.raw_output) {
        texts.push(raw);
    }
    let input = fields.raw_input.filter(|input| input.as_object().is_some_and(|input| !input.is_empty()));
    ToolNews {
        id: update.tool_call_id.to_string(),
        title: fields.title.map(|title| roost_text::shorten(&roost_text::line(&title), 160)),
        kind: fields.kind.and_then(|kind| serde_json::to_value(kind).ok()?.as_str().map(str::to_owned)),
        progress: fields.status.map(|status| match status {
            acp::ToolCallStatus::InProgress => Progress::Running,
            acp::ToolCallStatus::Completed => Progress::Completed,
            acp::ToolCallStatus::Failed => Progress::Failed,
            _ => Progress::Pending,
        }),
        input: input.as_ref().map(describe_call),
        diffs: (!diffs.is_empty()).then(|| diffs.join("\n\n")),
        output: (!texts.is_empty()).then(|| roost_text::block(unfenced(&texts.join("\n")))),
    }
}

/// A tool's input as Markdown.
pub fn describe_call(input: &Value) -> String {
    let text = |field: &str| input[field].as_str();
    match (text("command"), text("file_path"), text("new_string").or(text("content"))) {
        (Some(command), ..) => fenced("sh", command),
        (None, Some(path), Some(new)) if input["replace_all"] != true => {
            unified(&acp::Diff::new(path, new).old_text(text("old_string").map(str::to_owned)))
        }
        _ => fenced("json", &format!("{input:#}")),
    }
}

fn unified(diff: &acp::Diff) -> String {
    let (path, old) = (diff.path.to_string_lossy(), diff.old_text.as_deref());
    let lines = similar::TextDiff::configure()
        .timeout(Duration::from_secs(1))
        .diff_lines(old.unwrap_or_default(), &diff.new_text);
    let hunks = lines.unified_diff().missing_newline_hint(false).to_string();
    fenced("diff", &format!("--- {}\n+++ {path}\n{hunks}", if old.is_some() { &path } else { "/dev/null" }))
}

/// Output is shown verbatim, so a fence that the agent put round all of it is only noise.
fn unfenced(text: &str) -> &str {
    let inner = text.strip_prefix("```").and_then(|rest| rest.split_once('\n')?.1.strip_suffix("\n```"));
    inner.filter(|inner| !inner.contains("\n```")).unwrap_or(text)
}
