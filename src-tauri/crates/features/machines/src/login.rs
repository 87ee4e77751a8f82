//! Whether this process is the command of an ssh login, rather than something that a program here ran.

const SERVERS: [&str; 3] = ["sshd", "dropbear", "tailscaled"];
/// The programs that may sit between the ssh server and its command in the process tree. No agent is among them.
const SHELLS_AND_WRAPPERS: [&str; 17] = [
    "sh", "ash", "bash", "dash", "zsh", "ksh", "mksh", "fish", "csh", "tcsh", "nu", "busybox", "sudo", "doas", "su",
    "runuser", "login",
];

/// A process's parent and name.
#[cfg(target_os = "linux")]
fn look_up(id: u32) -> Option<(u32, String)> {
    roost_process::Running::with_id(id)?.status().map(|status| (status.parent, status.name))
}

#[cfg(not(target_os = "linux"))]
fn look_up(id: u32) -> Option<(u32, String)> {
    let listed = std::process::Command::new("ps").args(["-o", "ppid=,ucomm=", "-p", &id.to_string()]).output().ok()?;
    let (parent, name) = std::str::from_utf8(&listed.stdout).ok()?.trim().split_once(' ')?;
    Some((parent.parse().ok()?, name.trim().to_owned()))
}

/// Checks the process's ancestors. If the system hides other processes, only sshd's variables are checked.
pub fn is_ssh_command() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    // Roost's own ssh asks for no terminal, so a process that has one was started from somebody's session.
    if cfg!(unix) && std::fs::File::open("/dev/tty").is_ok() {
        return false;
    }
    let mut next = look_up(std::process::id()).map(|(parent, _)| parent);
    while let Some((parent, name)) = next.and_then(look_up) {
        if SERVERS.iter().any(|server| name.starts_with(server)) {
            // Process 1 also adopts every orphan, so being its descendant proves nothing.
            return next != Some(1) || is_set("SSH_CONNECTION");
        }
        if parent == 0 || !SHELLS_AND_WRAPPERS.contains(&name.as_str()) {
            return false;
        }
        next = Some(parent);
    }
    next != Some(0) && is_set("SSH_CONNECTION")
}
