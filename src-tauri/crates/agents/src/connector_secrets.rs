//! Keeps the variables that hold connectors' secrets from agents, which could otherwise act without a grant.

use std::process::Command;

use roost_store::Home;

/// The file in the data folder that defines the connectors.
pub const DEFINITIONS: &str = "boardstate.connectors.json";

/// What any program needs. A connector inherits only these, besides the variables that its definition names.
pub const ORDINARY: &str = "HOME LANG LC_ALL LOGNAME SHELL TERM TMPDIR TZ USER APPDATA COMSPEC HOMEDRIVE HOMEPATH \
    LOCALAPPDATA PATHEXT PROGRAMFILES SYSTEMDRIVE SYSTEMROOT TEMP USERNAME USERPROFILE";

/// The file is searched as text, so that a mistake in it exposes nothing.
pub fn withhold(command: &mut Command, home: &Home) {
    let text = roost_text::decode(&std::fs::read(home.path().join(DEFINITIONS)).unwrap_or_default());
    let values = text.split(':').skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split_once('"'));
    let in_headers = text.split("${").skip(1).filter_map(|rest| rest.split_once('}'));
    let is_ordinary = |name: &str| ORDINARY.split(' ').chain(["PATH"]).any(|known| known.eq_ignore_ascii_case(name));
    for (name, _) in values.chain(in_headers) {
        if !is_ordinary(name) && std::env::var_os(name).is_some() {
            command.env_remove(name);
        }
    }
}
