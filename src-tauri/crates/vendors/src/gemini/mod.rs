//! Gemini CLI.

mod policy;

use std::path::Path;

use roost_conversations::Agent;
use roost_modes::ToolNames;
use roost_protocol::{Reach, Result};

use crate::setup::Setup;
use crate::vendor::{Description, Mark, Strength, Vendor};

const DESCRIPTION: Description = Description {
    key: "gemini",
    label: "Gemini CLI",
    mcp_client: "gemini-cli-mcp-client",
    acp_command: "gemini --acp",
    install_command: "npm install -g @google/gemini-cli",
    sign_in_command: "gemini",
    marks: &[Mark { variable: "GEMINI_CLI", names_session: false, strength: Strength::Usual }],
    tools: ToolNames {
        reading: "readfile readmanyfiles listdirectory glob googlewebsearch webfetch",
        reading_actions: &[],
        shells: "runshellcommand",
        writers: "writefile replace",
    },
    permissive_modes: &["autoEdit", "yolo"],
    ..Description::USUAL
};

#[derive(Debug)]
pub struct Gemini;

impl Vendor for Gemini {
    fn description(&self) -> &'static Description {
        &DESCRIPTION
    }

    /// An MCP server's tool is titled `TOOL (SERVER MCP Server)`.
    fn tool_in_title(&self, title: &str) -> Option<String> {
        let (tool, server) = title.strip_suffix(" MCP Server)")?.split_once(" (")?;
        Some(format!("mcp__{server}__{tool}"))
    }

    fn reach(&self, _: &Agent, _: Option<&Path>, setup: &Setup) -> Reach {
        if policy::takes_policy(setup) { Reach::ReadOnlyInAsk } else { Reach::Requests }
    }

    fn restricting_arguments(&self, agent: &Agent, setup: &Setup) -> Result<Vec<String>> {
        if agent.info.reach == Reach::ReadOnlyInAsk { policy::policy_arguments(setup) } else { Ok(Vec::new()) }
    }
}
