//! Children in process groups of their own, so that each can be ended with all that it started.

use std::io;
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::task::JoinHandle;

use roost_store::lock;

/// How much of a server's error output is kept.
const MOST_ERROR_BYTES: usize = 2_000;
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// Makes the child lead a group, and on Windows gives it no console.
pub fn in_own_group(command: &mut std::process::Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
}

/// Starts the child in a group of its own, with a pipe for each of its three streams.
pub fn spawn_piped(command: &mut Command) -> io::Result<Child> {
    in_own_group(command.as_std_mut());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}

/// Ends a process that leads a group, together with all that it started.
pub fn kill_group(leader: u32) {
    #[cfg(unix)]
    if let Some(leader) = rustix::process::Pid::from_raw(leader.cast_signed()) {
        let _ = rustix::process::kill_process_group(leader, rustix::process::Signal::KILL);
    }
    #[cfg(windows)]
    {
        use std::os::windows::process::CommandExt;
        let mut taskkill = std::process::Command::new("taskkill");
        let _ = taskkill.args(["/F", "/T", "/PID", &leader.to_string()]).creation_flags(CREATE_NO_WINDOW).output();
    }
}

/// A server that is spoken to over its standard input and output. Dropping it ends its group.
pub struct StdioServer {
    leader: Leader,
    said: Arc<Mutex<Vec<u8>>>,
    listening: JoinHandle<()>,
}

struct Leader(Child);

impl Drop for Leader {
    fn drop(&mut self) {
        self.0.id().into_iter().for_each(kill_group);
    }
}

impl StdioServer {
    pub fn start(command: &mut Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        let mut leader = Leader(spawn_piped(command.kill_on_drop(true))?);
        let pipes = (leader.0.stdin.take(), leader.0.stdout.take(), leader.0.stderr.take());
        let (Some(input), Some(output), Some(mut errors)) = pipes else { return Err(io::ErrorKind::BrokenPipe.into()) };
        let said = Arc::new(Mutex::new(Vec::new()));
        let kept = said.clone();
        let listening = tokio::spawn(async move {
            let mut buffer = [0; 4096];
            while let Ok(size @ 1..) = errors.read(&mut buffer).await {
                let mut kept = lock(&kept);
                let room = MOST_ERROR_BYTES.saturating_sub(kept.len());
                kept.extend(&buffer[..size.min(room)]);
            }
        });
        Ok((Self { leader, said, listening }, input, output))
    }

    /// Kills the server, and returns the start of its error output, if there was any.
    pub async fn into_error_output(self) -> Option<String> {
        drop(self.leader);
        let _ = tokio::time::timeout(Duration::from_millis(500), self.listening).await;
        Some(String::from_utf8_lossy(&lock(&self.said)).trim().to_owned()).filter(|said| !said.is_empty())
    }
}
