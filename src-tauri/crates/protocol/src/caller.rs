//! Who makes a request, and what they may do. The transport says so; the request never does.

use crate::{Actor, Filer, NAMELESS_AGENT};

pub type PersonId = i64;

/// The person whose data folder this is.
pub const OWNER: PersonId = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Permission {
    File,
    /// Read the inbox, the Board and the modes.
    Read,
    /// Close, snooze and withdraw items, and report jobs. An agent is limited to the items that concern it.
    Settle,
    EditBoard,
    /// Call connectors' and Dead Drop's tools, within the grants and the exchange of the agent that calls.
    UseTools,
    SeeMachines,
    /// Answer plain questions, bring items back, and pause notifications.
    Triage,
    /// Delete and import, connect agents and mailboxes, set modes, and read settings and secrets.
    Manage,
    /// Begin and end pairings with other machines.
    Pair,
    /// Approve and revoke connectors' tools, custom widgets and Dead Drop's exchanges.
    Approve,
    /// Start and steer agents' turns.
    Converse,
    /// Change settings and connectors, which can name commands.
    Configure,
    /// Use per-person screen state: undo, drafts, read marks and subscriptions.
    UseScreen,
    /// Forward requests to the machines that this one is paired with.
    ReachMachines,
    /// Act on the desktop: open links and files, save downloads, and quit.
    UseDesktop,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Identity {
    Person(PersonId),
    Agent(AgentIdentity),
    /// The command line, whether a script or the person runs it.
    Script,
    WebhookSender,
}

/// What the transport knows about a calling agent.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct AgentIdentity {
    /// The agent's key without a profile, since an agent's commands do not say which profile they come from.
    pub key: String,
    /// The name of its MCP client, which identifies it in the Board's history and in connector grants.
    pub name: Option<String>,
    /// The token of the MCP server that a conversation gave it.
    pub token: Option<String>,
    /// Its own id for its session.
    pub session: Option<String>,
    pub is_started_by_roost: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Caller {
    pub identity: Identity,
    permissions: &'static [Permission],
}

impl Caller {
    pub const WEBHOOK: Self = Self { identity: Identity::WebhookSender, permissions: &[Permission::File] };

    pub const SCRIPT: Self = {
        use Permission::*;
        let permissions = &[File, Read, Settle, EditBoard, SeeMachines, Triage, Manage, Pair];
        Self { identity: Identity::Script, permissions }
    };

    /// Another machine's window. It cannot reach the machines that this one is paired with.
    pub const ATTACHED: Self = {
        use Permission::*;
        Self::person(OWNER, &[File, Read, Settle, EditBoard, Triage, Manage, Approve, Converse, Configure, UseScreen])
    };

    /// The desktop app's window, tray and notifications.
    pub const WINDOW: Self = {
        use Permission::*;
        let all = &[
            File,
            Read,
            Settle,
            EditBoard,
            SeeMachines,
            Triage,
            Manage,
            Pair,
            Approve,
            Converse,
            Configure,
            UseScreen,
            ReachMachines,
            UseDesktop,
        ];
        Self::person(OWNER, all)
    };

    pub const fn person(id: PersonId, permissions: &'static [Permission]) -> Self {
        Self { identity: Identity::Person(id), permissions }
    }

    pub fn agent(mut agent: AgentIdentity) -> Self {
        use Permission::*;
        if agent.key.is_empty() {
            NAMELESS_AGENT.clone_into(&mut agent.key);
        }
        Self { identity: Identity::Agent(agent), permissions: &[File, Read, Settle, EditBoard, UseTools, SeeMachines] }
    }

    /// An MCP client of which only its name is known.
    pub fn agent_called(name: Option<String>) -> Self {
        Self::agent(AgentIdentity { name, ..AgentIdentity::default() })
    }

    pub fn has(&self, permission: Permission) -> bool {
        self.permissions.contains(&permission)
    }

    pub fn as_agent(&self) -> Option<&AgentIdentity> {
        if let Identity::Agent(agent) = &self.identity { Some(agent) } else { None }
    }

    pub fn as_person(&self) -> Option<PersonId> {
        if let Identity::Person(id) = self.identity { Some(id) } else { None }
    }

    /// Returns the actor to record when this caller closes an item.
    pub fn actor(&self) -> Actor {
        match self.identity {
            Identity::Person(_) => Actor::Window,
            Identity::Agent(_) => Actor::Agent,
            Identity::Script | Identity::WebhookSender => Actor::CommandLine,
        }
    }

    /// Returns the filer to record when this caller files an item.
    pub fn filer(&self) -> Filer {
        self.as_agent().map_or(Filer::Script, |agent| Filer::Agent(agent.key.clone()))
    }
}
