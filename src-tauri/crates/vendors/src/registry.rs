//! The list of vendors, and the ways to find one in it.

use std::path::Path;

use roost_conversations::Agent;
use roost_modes::ToolNames;

use crate::claude::Claude;
use crate::codex::Codex;
use crate::gemini::Gemini;
use crate::hermes::Hermes;
use crate::opencode::OpenCode;
use crate::vendor::{Description, Vendor, VendorRef};

/// New conversations go to the first that is installed.
pub const ALL: [VendorRef; 5] = [&Hermes, &Claude, &Codex, &Gemini, &OpenCode];

/// Stands for any agent that Roost does not know.
#[derive(Debug)]
struct Unknown;

impl Vendor for Unknown {
    fn description(&self) -> &'static Description {
        &Description::USUAL
    }
}

fn find(matches: impl Fn(&Description) -> bool) -> Option<VendorRef> {
    ALL.into_iter().find(|vendor| matches(vendor.description()))
}

pub fn named(key: &str) -> Option<VendorRef> {
    find(|vendor| vendor.key == key)
}

/// The vendor that `roost hook KEY` names.
pub fn with_hooks(key: &str) -> Option<VendorRef> {
    find(|vendor| vendor.key == key && vendor.hooks.is_some())
}

/// The vendor of an agent's key, which may name a profile.
pub fn of_key(key: &str) -> VendorRef {
    let found = match key.split_once(':') {
        Some((key, _)) => find(|vendor| vendor.key == key && vendor.has_profiles),
        None => named(key),
    };
    found.unwrap_or(&Unknown)
}

/// The vendor whose program Roost runs, and whose files on this machine therefore apply.
pub fn of_program(agent: &Agent) -> VendorRef {
    let program = agent.command.first().filter(|_| !agent.remote);
    // An adapter's name starts with its agent's, as in `codex-acp`.
    let name = program.and_then(|program| Path::new(program).file_stem()?.to_str()?.split('-').next());
    name.and_then(named).unwrap_or(&Unknown)
}

/// The vendor of an agent that has introduced itself over ACP.
pub fn of_acp_name(name: &str) -> VendorRef {
    find(|vendor| name.contains(vendor.key)).unwrap_or(&Unknown)
}

/// Returns the vendor whose plans folder contains this relative path.
pub fn of_plan(path: &str) -> VendorRef {
    find(|vendor| Path::new(path).starts_with(vendor.plans_parent)).unwrap_or(&Unknown)
}

/// Returns an agent's display name, or its key if Roost does not know it.
pub fn label(key: &str) -> &str {
    named(key).map_or(key, |vendor| vendor.label())
}

/// Maps the name that an MCP client reports to an agent's key.
pub fn key_of_mcp_client(name: &str) -> String {
    let name = name.trim().to_lowercase();
    find(|vendor| vendor.mcp_client == name).map_or(name, |vendor| vendor.key().to_owned())
}

/// Returns every vendor's tool names. The gate uses all of them for any agent, since a custom one may share them.
pub fn tool_names() -> [&'static ToolNames; ALL.len()] {
    ALL.map(|vendor| &vendor.description().tools)
}

pub fn project_folders() -> Vec<&'static str> {
    ALL.iter().filter_map(|vendor| vendor.description().project_folder).collect()
}
