//! `roost demo`: the app on a made-up day, in a folder that is thrown away afterwards.

mod day;
mod exchange;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use roost_process::own_program;
use roost_protocol::{Error, Result};
use roost_store::Home;
use tokio::process::Command;

use crate::output;

/// Prefixes of the only environment variables that the demo inherits: display, language and time zone.
const PASSED_ON: [&str; 23] = [
    "DBUS_SESSION_BUS_ADDRESS",
    "DISPLAY",
    "GDK_",
    "GIO_",
    "GTK_",
    "LANG",
    "LC_",
    "LD_LIBRARY_PATH",
    "LIBGL_",
    "NO_AT_BRIDGE",
    "PATHEXT",
    "PROGRAMFILES",
    "SYSTEMROOT",
    "TZ",
    "WAYLAND_DISPLAY",
    "WEBKIT_",
    "WINDIR",
    "XAUTHORITY",
    "XDG_CURRENT_DESKTOP",
    "XDG_DATA_DIRS",
    "XDG_RUNTIME_DIR",
    "XDG_SESSION_TYPE",
    "XMODIFIERS",
];

pub fn run(fill: Option<&Path>) -> Result<()> {
    let runtime = crate::runtime()?;
    if let Some(folder) = fill {
        if folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(Error::conflict(format!(
                "{} is not empty. The demo fills only a new folder.",
                folder.display()
            )));
        }
        return runtime.block_on(day::fill(&Home::at(folder)?));
    }
    crate::open::require_screen()?;
    let folder = tempfile::Builder::new().prefix("roost-demo-").tempdir().map_err(Error::broken)?;
    let shown = runtime.block_on(show(folder.path()));
    let path = folder.path().display().to_string();
    folder.close().map_err(|error| Error::broken(format!("Cannot remove {path}: {error}")))?;
    shown
}

async fn show(folder: &Path) -> Result<()> {
    let (environment, data) = (environment(folder).map_err(Error::broken)?, folder.join("data"));
    let run = async |name: &str, arguments: &[&std::ffi::OsStr]| {
        let mut command = Command::new(locate(own_program(name)));
        command.args(arguments).env_clear().envs(environment.clone()).current_dir(folder).stdin(Stdio::null());
        run_to_the_end(name, command).await
    };
    // Fill the folder from a child process, so that this step also runs in the temporary home.
    if run("roost", &["demo".as_ref(), "--fill".as_ref(), data.as_ref()]).await? {
        output::print_error(&format!(
            "Everything in this demo is made up. It lives in {}, which is removed when you quit it or press Ctrl+C.",
            folder.display()
        ));
        run("roost-desktop", &[]).await?;
    }
    Ok(())
}

/// Builds an isolated environment with its own home folder and no agents, login shell or keyring.
fn environment(folder: &Path) -> std::io::Result<Vec<(OsString, OsString)>> {
    let is_passed_on =
        |name: &OsString| PASSED_ON.iter().any(|start| name.to_string_lossy().to_uppercase().starts_with(start));
    let cookie = std::env::home_dir().map(|home| home.join(".Xauthority")).filter(|path| path.exists());
    let mut variables: Vec<(OsString, OsString)> =
        cookie.map(|path| ("XAUTHORITY".into(), path.into())).into_iter().collect();
    variables.extend(std::env::vars_os().filter(|(name, _)| is_passed_on(name)));
    for name in ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP"] {
        variables.push((name.into(), folder.into()));
    }
    variables.extend([
        ("PATH".into(), folder_with_git(folder)?.into()),
        ("ROOST_HOME".into(), folder.join("data").into()),
        ("ROOST_NO_KEYRING".into(), "1".into()),
    ]);
    Ok(variables)
}

/// Returns the demo's PATH. The mailbox needs git, whose usual folder may also hold agents, so Unix gets a symlink.
fn folder_with_git(folder: &Path) -> std::io::Result<PathBuf> {
    let (git, own) = (locate("git".into()), folder.join("bin"));
    std::fs::create_dir(&own)?;
    #[cfg(unix)]
    if git.is_absolute() {
        std::os::unix::fs::symlink(&git, own.join("git"))?;
    }
    Ok(git.parent().filter(|_| cfg!(windows) && git.is_absolute()).map_or(own, Path::to_owned))
}

/// Runs the program, then kills whatever it left running. Returns `false` if a signal interrupted the wait.
async fn run_to_the_end(name: &str, mut command: Command) -> Result<bool> {
    #[cfg(unix)]
    command.process_group(0);
    let mut child = command.spawn().map_err(|error| Error::broken(format!("Cannot start {name}: {error}.")))?;
    #[cfg(unix)]
    let group = child.id().and_then(|id| rustix::process::Pid::from_raw(id.try_into().ok()?));
    let status = tokio::select! {
        biased;
        _ = crate::serve::asked_to_stop() => None,
        () = hung_up() => None,
        status = child.wait() => Some(status.map_err(Error::broken)?),
    };
    // The webview's processes would otherwise go on writing to the folder.
    #[cfg(unix)]
    let _ = group.map(|group| rustix::process::kill_process_group(group, rustix::process::Signal::KILL));
    let _ = child.kill().await;
    match status {
        Some(status) if !status.success() => Err(Error::broken(format!("{name} failed ({status})."))),
        ended => Ok(ended.is_some()),
    }
}

async fn hung_up() {
    #[cfg(unix)]
    if let Ok(mut signal) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::hangup()) {
        signal.recv().await;
        return;
    }
    std::future::pending().await
}

/// Looked up on the person's PATH, which the demo does not get.
fn locate(program: PathBuf) -> PathBuf {
    which::which(&program).unwrap_or(program)
}
