//! A request for permission, which the agent waits on until it is answered.

use agent_client_protocol::v1::Responder;
use agent_client_protocol::v1::schema as acp;
use roost_text::fenced;
use serde_json::Value;

use crate::heard::tool_news;

pub struct Request {
    pub title: String,
    /// Markdown with the whole command or diff.
    pub detail: String,
    pub choices: Vec<Choice>,
    /// What the gate judges it by: ACP's kind of tool, its input, and the files that it names.
    pub kind: String,
    pub input: Value,
    pub paths: Vec<String>,
    pub(crate) call: String,
    responder: Responder<acp::RequestPermissionResponse>,
}

pub struct Choice {
    /// The agent's own words, since two choices can be of one kind.
    pub label: String,
    pub allows: bool,
    refuses_once: bool,
    allows_once: bool,
    id: acp::PermissionOptionId,
}

impl Request {
    pub(crate) fn new(
        request: acp::RequestPermissionRequest,
        responder: Responder<acp::RequestPermissionResponse>,
    ) -> Self {
        let fields = &request.tool_call.fields;
        let input = fields.raw_input.clone().unwrap_or_default();
        let changed = fields.content.iter().flatten().filter_map(|content| match content {
            acp::ToolCallContent::Diff(diff) => Some(&diff.path),
            _ => None,
        });
        let named = fields.locations.iter().flatten().map(|location| &location.path);
        let paths = changed.chain(named).map(|path| path.to_string_lossy().into_owned()).collect();
        let call = tool_news(request.tool_call);
        let detail = match (call.diffs, call.input) {
            (Some(diffs), _) => diffs,
            (None, Some(input)) => input,
            (None, None) => call.output.map(|text| fenced("", &text)).unwrap_or_default(),
        };
        let mut choices: Vec<Choice> = Vec::new();
        // With these Claude Code goes on under a new id, by which its hooks would not find the conversation's mode.
        let options =
            request.options.into_iter().filter(|option| !option.option_id.to_string().starts_with("exit-plan-clear-"));
        for (option, number) in options.zip(1..=9) {
            let mut label = roost_text::shorten(&roost_text::line(&option.name), 120);
            if label.is_empty() || choices.iter().any(|choice| choice.label == label) {
                label = format!("{label} ({number})").trim_start().to_owned();
            }
            let allows =
                matches!(option.kind, acp::PermissionOptionKind::AllowOnce | acp::PermissionOptionKind::AllowAlways);
            let refuses_once = option.kind == acp::PermissionOptionKind::RejectOnce;
            let allows_once = option.kind == acp::PermissionOptionKind::AllowOnce;
            choices.push(Choice { label, allows, refuses_once, allows_once, id: option.option_id });
        }
        let (title, kind) = (call.title.unwrap_or_default(), call.kind.unwrap_or_default());
        Self { title, detail, choices, kind, input, paths, call: call.id, responder }
    }

    /// Says no to this one call, and never for good.
    pub fn refuse(self) {
        let label = self.choices.iter().find(|choice| choice.refuses_once).map(|choice| choice.label.clone());
        self.reply(label.as_deref());
    }

    /// Says yes to this one call, and never for good.
    pub fn allow(self) {
        let label = self.choices.iter().find(|choice| choice.allows_once).map(|choice| choice.label.clone());
        self.reply(label.as_deref());
    }

    /// Replies with the choice that has this label, and with "cancelled" where there is none.
    pub fn reply(self, label: Option<&str>) {
        let outcome = match self.choices.into_iter().find(|choice| Some(choice.label.as_str()) == label) {
            Some(choice) => acp::RequestPermissionOutcome::Selected(acp::SelectedPermissionOutcome::new(choice.id)),
            None => acp::RequestPermissionOutcome::Cancelled,
        };
        // The agent may be gone.
        let _ = self.responder.respond(acp::RequestPermissionResponse::new(outcome));
    }
}
