//! Who may ask for what. A role comes from the transport, never from the request.

use roost_api::{Action, Actor, Error, ErrorCode, HostRequest, Request, Result};
use roost_words::t;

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

impl Role {
    pub fn of_command_line() -> Self {
        if roost_agents::environment::is_run_by_an_agent() { Self::Agent } else { Self::Local }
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

    /// Only the person starts or steers a turn.
    pub(crate) fn check_live(self, _request: &HostRequest) -> Result<()> {
        self.require(Self::Operator)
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
