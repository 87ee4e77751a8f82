//! A request for permission, which the agent waits on until it is answered.

use agent_client_protocol::v1::Responder;
use agent_client_protocol::v1::schema as acp;
use roost_i18n::t;
use roost_protocol::{Choice, Text};
use serde_json::Value;

use crate::Call;
use crate::update::tool_update;

/// An item has no more options than this.
const MOST_CHOICES: usize = 9;

pub struct Request {
    pub title: String,
    pub call: Call,
    /// The first allows this one call, the second denies it, and wider ones follow.
    pub choices: Vec<Offered>,
    /// ACP's kind of tool. The gate checks the request by this, its input, and the files that it names.
    pub kind: String,
    pub input: Value,
    pub paths: Vec<String>,
    pub(crate) id: String,
    responder: Responder<acp::RequestPermissionResponse>,
}

pub struct Offered {
    /// Its label is the agent's own, since two options can be of one kind.
    pub option: Choice,
    pub allows: bool,
    /// The agent's id for this option. Without one, the agent is told that the request was cancelled.
    agents_id: Option<acp::PermissionOptionId>,
}

/// Where the agent offers no way to allow or to deny just this call, a choice that cancels takes that place, so
/// that neither of the first two keys ever decides more than one call.
fn in_order(mut options: Vec<acp::PermissionOption>) -> Vec<Offered> {
    use acp::PermissionOptionKind::{AllowAlways, AllowOnce, RejectOnce};
    // These options make Claude Code continue under a new session id, so its hooks would not find the mode.
    options.retain(|option| !option.option_id.to_string().starts_with("exit-plan-clear-"));
    let offered = |option: acp::PermissionOption| {
        let label = Text::from(roost_text::shorten(&roost_text::line(&option.name), 120));
        (label, matches!(option.kind, AllowOnce | AllowAlways), Some(option.option_id))
    };
    let first_two = [(AllowOnce, t!("permission-cancel")), (RejectOnce, t!("chats-deny"))].map(|(kind, label)| {
        let place = options.iter().position(|option| option.kind == kind);
        place.map_or((label, false, None), |place| offered(options.remove(place)))
    });
    let mut choices: Vec<Offered> = Vec::new();
    for (mut label, allows, agents_id) in
        first_two.into_iter().chain(options.into_iter().map(offered)).take(MOST_CHOICES)
    {
        let number = choices.len() + 1;
        if label.is_empty() || choices.iter().any(|earlier| earlier.option.label == label) {
            label = Text::join([label, format!("({number})").into()], " ");
        }
        let id = match number {
            1 => Choice::YES.to_owned(),
            2 => Choice::NO.to_owned(),
            _ => number.to_string(),
        };
        choices.push(Offered { option: Choice { id, label }, allows, agents_id });
    }
    choices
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
        let news = tool_update(request.tool_call);
        let (title, kind) = (news.title.unwrap_or_default(), news.kind.unwrap_or_default());
        Self { title, call: news.call, choices: in_order(request.options), kind, input, paths, id: news.id, responder }
    }

    /// Returns the command of a request that gives it only in its title, as Gemini CLI does.
    pub fn titled_command(&self) -> Option<&str> {
        (self.kind == "execute" && self.input.is_null()).then_some(&self.call.title)
    }

    /// Denies this one call, never permanently.
    pub fn refuse(self) {
        self.reply(Some(Choice::NO));
    }

    /// Allows this one call, never permanently.
    pub fn allow(self) {
        self.reply(Some(Choice::YES));
    }

    /// Replies with the choice that has this id, and with "cancelled" where there is none.
    pub fn reply(self, id: Option<&str>) {
        let chosen = self.choices.into_iter().find(|choice| Some(choice.option.id.as_str()) == id);
        let outcome = match chosen.and_then(|choice| choice.agents_id) {
            Some(id) => acp::RequestPermissionOutcome::Selected(acp::SelectedPermissionOutcome::new(id)),
            None => acp::RequestPermissionOutcome::Cancelled,
        };
        // The agent may be gone.
        let _ = self.responder.respond(acp::RequestPermissionResponse::new(outcome));
    }
}
