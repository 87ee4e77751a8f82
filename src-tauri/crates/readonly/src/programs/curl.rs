//! What the table cannot say about `curl`: its addresses, and the values that change what a request does.

use super::options::unknown;
use super::{Options, table};
use crate::Verdict;
use crate::value::{ANY, Value};

pub fn judge(arguments: &[Value]) -> Verdict {
    let rule = table::lines("curl").fold(Options::default(), |options, (_, rule)| options.and(rule));
    let (given, addresses) = rule.read("curl", arguments)?;
    for (option, value) in &given {
        let Some(value) = value else { continue };
        let text = value.text.to_ascii_lowercase();
        let changes = match option.as_str() {
            "-w" | "--write-out" => value.exact().is_none() || text.starts_with('@') || text.contains("%output"),
            "-H" | "--header" => text.starts_with(['@', ANY]) || text.contains("method") || text.contains('\n'),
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

/// Other protocols, such as gopher, dict and telnet, send whatever they are given. curl expands braces itself.
fn is_web(address: &str) -> bool {
    let host = address.split('/').next().unwrap_or(address);
    let bare = !host.ends_with(':') && !host.contains([ANY, '{', '[']) && !address.starts_with("dict.");
    bare || address.starts_with("http://") || address.starts_with("https://")
}
