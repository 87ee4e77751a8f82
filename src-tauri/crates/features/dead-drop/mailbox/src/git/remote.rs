//! Validates a git remote's address. No error quotes the address, since it may hold a password.

use std::path::Path;

use roost_i18n::t;
use url::Url;

use crate::FailureKind::Invalid;
use crate::Result;

/// The allowed protocols. Unlike `ext`, none of them lets the address run a command.
pub const PROTOCOLS: &str = "file:git:http:https:ssh";

pub fn checked(remote: &str) -> Result<String> {
    let remote = roost_store::expand_home(remote.trim()).to_string_lossy().into_owned();
    let (is_well_formed, has_credentials) = if Path::new(&remote).is_absolute() {
        (true, false)
    } else if remote.contains("://") {
        check_url(&remote)
    } else {
        check_scp_form(&remote)
    };
    if has_credentials {
        Err(Invalid.because(t!("mailbox-git-credentials")))
    } else if !is_well_formed || remote.contains(char::is_control) {
        Err(Invalid.because(t!("mailbox-git-address")))
    } else {
        Ok(remote)
    }
}

fn check_url(remote: &str) -> (bool, bool) {
    let Ok(url) = Url::parse(remote) else { return (false, false) };
    let is_known = PROTOCOLS.split(':').any(|known| remote.split("://").next() == Some(known));
    let is_option =
        [url.username(), url.host_str().unwrap_or_default()].iter().any(|part| part.starts_with(['-', '%']));
    // Over HTTP the user name may be a token.
    let names_user = !url.username().is_empty() && url.scheme() != "ssh";
    (is_known && !is_option, names_user || url.password().or(url.query()).is_some())
}

/// `user@host:path`. Git reads `name::address` as a call to a helper program.
fn check_scp_form(remote: &str) -> (bool, bool) {
    let Some((login, path)) = remote.split_once(':') else { return (false, false) };
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_alphanumeric() || c == '_')
            && name.chars().all(|c| c.is_alphanumeric() || "._-+".contains(c))
    };
    let has_password = path.split_once('@').is_some_and(|(_, after)| after.contains(':'));
    (login.split('@').all(is_name) && !path.is_empty() && !path.starts_with([':', '-']), has_password)
}
