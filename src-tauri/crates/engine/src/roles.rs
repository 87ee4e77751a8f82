//! Who may ask for what. A role comes from the transport, never from the request.

use roost_api::{Actor, Request};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The window, the tray and clicks on notifications.
    Operator,
    /// The command line.
    Local,
}

impl Role {
    pub(crate) fn may(self, request: &Request) -> bool {
        match request {
            Request::FileItem(_)
            | Request::Act(_)
            | Request::Answer(_)
            | Request::Collect(_)
            | Request::GetOutline(_)
            | Request::GetRows(_)
            | Request::Show(_)
            | Request::Search(_)
            | Request::GetSnoozeChoices(_)
            | Request::ParseWhen(_)
            | Request::GetSettings(_)
            | Request::Pause(_)
            | Request::GetPaused(_) => true,
            Request::SendNow(_)
            | Request::Undo(_)
            | Request::MarkSeen(_)
            | Request::EditSettings(_)
            | Request::Remember(_)
            | Request::Recall(_) => self == Self::Operator,
        }
    }

    pub(crate) fn actor(self) -> Actor {
        match self {
            Self::Operator => Actor::Window,
            Self::Local => Actor::CommandLine,
        }
    }
}
