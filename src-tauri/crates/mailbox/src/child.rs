//! Starting the programs that a mailbox is reached through.

use std::process::Stdio;

use tokio::process::{Child, Command};

/// In a process group of its own, with pipes, and without the GitHub token.
pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
    #[cfg(unix)]
    command.process_group(0);
    #[cfg(windows)]
    command.creation_flags(0x0800_0000); // CREATE_NO_WINDOW
    command.env_remove("DEAD_DROP_GITHUB_TOKEN");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}
