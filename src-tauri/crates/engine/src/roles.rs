//! Who may ask for what. A role comes from the transport, never from the request.

use roost_i18n::t;
pub use roost_inbox::rights::Agent;
use roost_protocol::{Action, Actor, Error, ErrorCode, FileItem, Filer, Request, Result};
use roost_store::Home;
use roost_vendors::environment::Sign;

/// Keeps a remote sender from folding into a local item, or joining a local question.
const REMOTE_KEY_PREFIX: &str = "webhook:";

/// Each role may do all that the ones before it may.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The webhook.
    Remote,
    /// An MCP client, or the command line when an agent runs it.
    Agent,
    /// The command line.
    Local,
    /// The window, the tray and clicks on notifications.
    Operator,
}

/// A role, and for an agent which one it is.
#[derive(Debug, Clone)]
pub struct Caller {
    pub(crate) role: Role,
    pub(crate) agent: Option<Agent>,
}

impl From<Role> for Caller {
    fn from(role: Role) -> Self {
        Self { role, agent: (role == Role::Agent).then(|| Agent::named("")) }
    }
}

impl From<Agent> for Caller {
    fn from(agent: Agent) -> Self {
        Self { role: Role::Agent, agent: Some(agent) }
    }
}

impl Caller {
    pub fn of_command_line(home: &Home) -> Self {
        Sign::find().map_or(Role::Local.into(), |sign| {
            let started = roost_process::started_by(home);
            let agent = Agent::named(started.as_deref().unwrap_or(sign.agent));
            Agent { session: sign.session, is_started_by_roost: started.is_some(), ..agent }.into()
        })
    }

    pub(crate) fn filer(&self) -> Filer {
        self.agent.as_ref().map_or(Filer::Script, |agent| Filer::Agent(agent.key.clone()))
    }
}

impl Role {
    pub fn of_command_line() -> Self {
        if Sign::find().is_some() { Self::Agent } else { Self::Local }
    }

    pub(crate) fn check(self, request: &Request) -> Result<()> {
        self.require(match request {
            Request::UseMode(wanted) if wanted.mode.is_none() => Self::Agent,
            Request::UseMode(_) | Request::Ball(_) => Self::Local,
            Request::Act(act) => match act.action {
                Action::Done | Action::Snooze { .. } | Action::Withdraw => Self::Agent,
                Action::Reopen | Action::Wake => Self::Local,
            },
            Request::FileItem(_) => Self::Remote,
            Request::LinkCard(_) | Request::SettleDone(_) => Self::Agent,
            Request::ImportHermes(_) => Self::Local,
            Request::DeleteItems(_) => Self::Local,
            Request::ToCustom(request) => crate::widgets::least_role(&request.0),
            Request::ToBoard(request) => crate::board::least_role(&request.0),
            Request::Collect(_)
            | Request::GetOutline(_)
            | Request::GetRows(_)
            | Request::Show(_)
            | Request::Search(_)
            | Request::GetSnoozeChoices(_)
            | Request::ParseWhen(_) => Self::Agent,
            Request::Answer(_) | Request::GetSettings(_) | Request::Pause(_) | Request::GetPaused(_) => Self::Local,
            Request::Connect(_) | Request::ListConnections(_) => Self::Local,
            Request::SendNow(_)
            | Request::Undo(_)
            | Request::MarkSeen(_)
            | Request::EditSettings(_)
            | Request::Remember(_)
            | Request::Recall(_) => Self::Operator,
        })
    }

    /// What is left of an item that this role files. A remote sender picks neither agent nor folder.
    pub(crate) fn confine(self, item: FileItem) -> Result<FileItem> {
        if self > Self::Remote {
            return Ok(item);
        }
        let key = item.key.map(|key| roost_text::line(&key)).filter(|key| !key.is_empty());
        let most = roost_inbox::MAX_TITLE - REMOTE_KEY_PREFIX.len();
        if key.as_deref().is_some_and(|key| roost_text::length(key) > most) {
            return Err(Error::invalid(t!("error-too-long", field = t!("error-field-key"), most = most)));
        }
        Ok(FileItem { key: key.map(|key| format!("{REMOTE_KEY_PREFIX}{key}")), agent: None, cwd: None, ..item })
    }

    pub fn require(self, least: Self) -> Result<()> {
        match self {
            _ if self >= least => Ok(()),
            Self::Agent => Err(Error::new(ErrorCode::Forbidden, t!("error-agent-forbidden"))),
            _ => Err(Error::new(ErrorCode::Forbidden, t!("error-forbidden"))),
        }
    }

    pub(crate) fn actor(self) -> Actor {
        match self {
            Self::Agent => Actor::Agent,
            Self::Remote | Self::Local => Actor::CommandLine,
            Self::Operator => Actor::Window,
        }
    }
}
