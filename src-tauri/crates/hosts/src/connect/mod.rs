//! Puts Roost's hooks and MCP server into an agent's own configuration, and takes them out again.

mod parts;
mod places;
mod plan;
mod rewrite;
mod switches;

use roost_i18n::t;
use roost_protocol::{Connect, Connecting, Connection, ConnectionState, Error, Result};

use self::plan::Plan;
use self::switches::codex_trusts_hooks;
pub(crate) use self::switches::is_codex_read_only;
pub use self::switches::{Switch, switch_against_hooks};
use crate::{Agent, Setup, files, shims};

const CONNECTABLE: [Agent; 3] = [Agent::Hermes, Agent::Claude, Agent::Codex];

pub fn connect(request: &Connect, setup: &Setup) -> Result<Connecting> {
    let agent = Agent::named(&request.agent).filter(|agent| CONNECTABLE.contains(agent));
    let agent = agent.ok_or_else(|| Error::invalid(t!("connect-unknown-agent", agent = request.agent.as_str())))?;
    let mut plan = Plan::new(agent, request, setup)?;
    if !request.dry_run {
        plan.carry_out()?;
    }
    let mut report = plan.report;
    if !report.changes.is_empty() {
        report.advice.push(match agent {
            Agent::Hermes => t!("connect-restart-hermes"),
            _ => t!("connect-restart", agent = agent.label()),
        });
    }
    if !request.disconnect {
        report.hooks_off = switch_against_hooks(agent, None, setup).map(|switch| switch.explain(agent));
        if agent == Agent::Codex && !codex_trusts_hooks(setup) {
            report.advice.push(t!("connect-trust-in-codex"));
        }
    }
    Ok(report)
}

pub fn connections(setup: &Setup) -> Vec<Connection> {
    let state = |agent| {
        let would_change = |disconnect| -> Result<bool> {
            Ok(!Plan::new(agent, &Connect { disconnect, ..Connect::default() }, setup)?.report.changes.is_empty())
        };
        Ok(match would_change(false)? {
            false => match switch_against_hooks(agent, None, setup) {
                Some(switch) => ConnectionState::HooksOff(switch.explain(agent)),
                None if agent == Agent::Codex && !codex_trusts_hooks(setup) => {
                    ConnectionState::HooksOff(t!("connect-trust-in-codex"))
                }
                None => ConnectionState::Connected,
            },
            true if would_change(true)? => ConnectionState::Outdated,
            true => ConnectionState::Disconnected,
        })
    };
    let connection = |agent: Agent| Connection {
        agent: agent.key().to_owned(),
        label: agent.label().to_owned(),
        state: state(agent).unwrap_or_else(|error: Error| ConnectionState::Unreadable(error.message)),
    };
    CONNECTABLE.map(connection).into()
}

/// Whether the agent's configuration loads a shim that calls this Roost, even one that an older version wrote.
pub fn is_connected(agent: Agent, profile: &str, setup: &Setup) -> bool {
    let Some(place) = places::one(agent, profile, setup) else { return false };
    let (config, shim) = (&place.configs[0], &place.bundles[0]);
    let Ok(installed) = shim.files.iter().map(|(path, _)| files::read(path)).collect::<Result<Vec<_>>>() else {
        return false;
    };
    installed.iter().flatten().any(|content| shims::calls(agent, setup, content))
        && plan::open(config).is_ok_and(|(_, _, document)| config.parts[0].is_in(&document))
}
