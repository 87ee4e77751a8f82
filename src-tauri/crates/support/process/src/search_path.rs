//! Where programs are looked for.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use roost_i18n::{Text, t};
use roost_store::expand_home;

pub fn locate(program: &str, path: &OsStr) -> Option<PathBuf> {
    which::which_in(expand_home(program), Some(path), "/").ok()
}

/// The PATH of the person's login shell, which an app started from the dock does not have.
pub async fn login_path() -> Result<OsString, Text> {
    let Some(shell) = std::env::var_os("SHELL").filter(|_| cfg!(unix)) else { return Ok(OsString::new()) };
    let failed = |cause: String| t!("error-login-shell", shell = shell.to_string_lossy(), cause = cause);
    let mut command = tokio::process::Command::new(&shell);
    // `env` is a program, so this reads the same in fish and Nushell as in sh.
    command.args(["-l", "-i", "-c", "/usr/bin/env"]).stdin(Stdio::null()).kill_on_drop(true);
    #[cfg(unix)]
    #[expect(unsafe_code, reason = "setsid is safe between fork and exec")]
    // An interactive shell would otherwise fight for the terminal that Roost was started from.
    unsafe {
        command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?));
    }
    let output = tokio::time::timeout(Duration::from_secs(5), command.output()).await;
    let output = output.map_err(|late| failed(late.to_string()))?.map_err(|error| failed(error.to_string()))?;
    let printed = roost_text::flatten(&String::from_utf8_lossy(&output.stdout));
    let path = printed.lines().rev().find_map(|line| line.strip_prefix("PATH="));
    path.map(OsString::from).ok_or_else(|| failed(output.status.to_string()))
}

/// The person's override, then Roost's own PATH, then the login shell's.
pub fn search_path(extra: &str, login: &OsString) -> OsString {
    let parts = [OsString::from(extra), std::env::var_os("PATH").unwrap_or_default(), login.clone()];
    let mut folders: Vec<PathBuf> = Vec::new();
    for folder in parts.iter().flat_map(std::env::split_paths).map(expand_home) {
        if folder.is_absolute() && !folders.contains(&folder) {
            folders.push(folder);
        }
    }
    std::env::join_paths(folders).unwrap_or_default()
}

/// One of Roost's programs: the one beside this process's own, else just its name, for the PATH.
pub fn own_program(name: &str) -> PathBuf {
    let name = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    // Linux appends " (deleted)" to the path of a program that an update has replaced, so use only its folder.
    let beside = std::env::current_exe().map(|own| own.canonicalize().unwrap_or(own).with_file_name(&name));
    beside.ok().filter(|path| path.exists()).unwrap_or_else(|| name.into())
}
