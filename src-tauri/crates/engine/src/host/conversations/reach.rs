//! What holds an agent to Ask and Plan, as far as its configuration tells.

use std::path::Path;

use roost_conversations::catalog::Agent;
use roost_hermes::Profile;
use roost_hosts::Agent::{Claude, Codex, Hermes, OpenCode};
use roost_hosts::{Setup, gemini};
use roost_i18n::t;
use roost_modes::gate;
use roost_protocol::{Error, Reach, Settings};

/// The first word of the name of the program that a local agent runs as.
fn program(agent: &Agent) -> Option<&str> {
    Path::new(agent.command.first().filter(|_| !agent.remote)?).file_stem()?.to_str()?.split('-').next()
}

/// Whose hooks the agent has.
pub(super) fn family(agent: &Agent) -> Option<roost_hosts::Agent> {
    roost_hosts::Agent::named(program(agent)?)
}

/// The profile of Hermes's that its command names.
fn profile(agent: &Agent) -> Option<&str> {
    agent.command.iter().skip_while(|word| *word != "--profile").nth(1).map(String::as_str)
}

/// `folder` is where it works, if that is known yet. This reads files.
pub(super) fn of(agent: &Agent, folder: Option<&Path>, settings: &Settings, setup: &Setup) -> Reach {
    if !gate::is_enforced(settings) {
        return Reach::Off;
    }
    match family(agent) {
        Some(Hermes) if !roost_hosts::is_connected(Hermes, profile(agent).unwrap_or_default(), setup) => {
            Reach::Unconnected
        }
        Some(Hermes) if Profile::main().sibling(profile(agent).unwrap_or("default")).hands_turns_to_codex() => {
            Reach::Requests
        }
        Some(Hermes | OpenCode) => Reach::Hook,
        Some(Claude) => match roost_hosts::switch_against_hooks(Claude, folder, setup) {
            Some(switch) if switch.is_managed => Reach::Requests,
            Some(_) => Reach::HooksOff,
            None => Reach::Hook,
        },
        // Its hooks, where it has them, do not see every call.
        Some(Codex) => Reach::ReadOnly,
        None if agent.remote => Reach::Remote,
        None if program(agent) == Some("gemini") && gemini::takes_policy(setup) => Reach::ReadOnlyInAsk,
        None => Reach::Requests,
    }
}

/// Gives an agent that is about to be started its hooks or its policy.
pub(super) fn equip(agent: &mut Agent, setup: &Setup) -> roost_protocol::Result<()> {
    if agent.info.reach == Reach::ReadOnlyInAsk {
        agent.command.extend(gemini::policy_arguments(setup)?);
    }
    // Without its hooks it still runs, and a turn that needs them is stopped.
    match family(agent).map(|family| roost_hosts::own_hooks(family, setup)) {
        Some(Ok(hooks)) => (agent.environment, agent.session_meta) = (hooks.environment, hooks.session_meta),
        Some(Err(error)) => tracing::warn!("cannot give {} its hooks: {error}", agent.info.key),
        None => {}
    }
    Ok(())
}

/// Why a turn in Ask or Plan does not go to this agent.
pub(super) fn refusal(reach: Reach, agent: &str) -> Error {
    Error::conflict(match reach {
        Reach::Unconnected => t!("mode-refused-unconnected", agent = agent),
        Reach::HooksOff => t!("mode-refused-hooks-off", agent = agent),
        _ => t!("mode-refused-unheld", agent = agent),
    })
}
