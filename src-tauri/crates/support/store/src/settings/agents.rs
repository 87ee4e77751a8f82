//! The agents that the person has added.

use roost_i18n::t;
use roost_protocol::CustomAgent;

use super::entry::{Entry, Problem};

pub(super) fn read(table: &Entry, unknown: &mut Vec<Problem>) -> Result<Vec<CustomAgent>, Problem> {
    let mut agents = Vec::new();
    for entry in table.entries()? {
        let mut agent = CustomAgent { key: entry.name()?, label: entry.key.to_owned(), ..CustomAgent::default() };
        let mut remote = None;
        for field in entry.entries()? {
            match field.key {
                "command" => agent.command = shell_words::split(&field.line()?).unwrap_or_default(),
                "label" => agent.label = field.line()?,
                "cwd" => agent.cwd = field.line()?,
                "remote" => remote = Some(field.switch()?),
                _ => unknown.push(field.unknown()),
            }
        }
        let program =
            agent.command.first().ok_or_else(|| entry.problem(t!("error-setting-agent-command", key = entry.key)))?;
        agent.remote = remote.unwrap_or(std::path::Path::new(program).file_stem().is_some_and(|name| name == "ssh"));
        agents.push(agent);
    }
    Ok(agents)
}
