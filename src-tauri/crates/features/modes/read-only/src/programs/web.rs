//! Web requests whose values decide what they do: `curl`, and GraphQL through `gh`.

use super::options::unknown;
use super::{Options, table};
use crate::Verdict;
use crate::value::{ANY, Value, is_identifier};

pub fn curl(arguments: &[Value]) -> Verdict {
    let rule = table::lines("curl").fold(Options::default(), |options, (_, rule)| options.and(rule));
    let (given, addresses) = rule.read("curl", arguments)?;
    let in_address = given.iter().any(|(option, _)| option == "-G" || option == "--get");
    for (option, value) in &given {
        let Some(value) = value else { continue };
        let text = value.text.to_ascii_lowercase();
        let changes = match option.as_str() {
            "-w" | "--write-out" => value.exact().is_none() || text.starts_with('@') || text.contains("%output"),
            "-H" | "--header" => text.starts_with(['@', ANY]) || text.contains("method") || text.contains('\n'),
            "-d" | "--data" | "--data-urlencode" => !in_address,
            _ => false,
        };
        if changes {
            return Err(unknown(&format!("curl {option} {}", value.text)));
        }
    }
    match addresses.iter().find(|address| !is_web(&address.text.to_ascii_lowercase())) {
        Some(address) => Err(unknown(&format!("curl {}", address.text))),
        None => Ok(()),
    }
}

/// Only HTTP is allowed, since gopher, dict and telnet send whatever they are given. curl expands braces itself.
fn is_web(address: &str) -> bool {
    let host = address.split('/').next().unwrap_or(address);
    let bare = !host.ends_with(':') && !host.contains([ANY, '{', '[']) && !address.starts_with("dict.");
    bare || address.starts_with("http://") || address.starts_with("https://")
}

pub fn graphql(arguments: &[Value]) -> Verdict {
    let rule = Options::new("only --paginate --slurp values -fFq --field --raw-field --jq most 0");
    let (given, _) = rule.read("gh api graphql", arguments)?;
    for field in
        given.iter().filter(|(option, _)| option != "-q" && option != "--jq").filter_map(|(_, field)| field.as_ref())
    {
        let (name, text) = field.text.split_once('=').unwrap_or_default();
        let asks = field.exact().is_some() && !text.starts_with('@') && !text.contains("mutation");
        if !is_identifier(name) || name == "query" && !asks {
            return Err(unknown(&format!("gh api graphql {}", field.text)));
        }
    }
    Ok(())
}
