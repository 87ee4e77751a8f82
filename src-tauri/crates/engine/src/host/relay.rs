//! `notify_command`: reaches a person who is away from the desk.

use std::io::{self, Read, Seek};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use roost_i18n::t;
use roost_inbox::relaying::{self, Attempt};
use roost_protocol::{Millis, Result};
use roost_store::Durability;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use tokio::task::JoinSet;

use super::Host;

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Starts the command for the next row that has stayed unseen, else says when there will be one.
pub(super) async fn tick(host: &Host, muted: bool, running: &mut JoinSet<()>) -> Result<Option<Millis>> {
    let view = host.engine.settings();
    let command = view.settings.notify_command.clone();
    if command.is_empty() || !running.is_empty() {
        return Ok(None);
    }
    let due = host.with_engine(|engine| engine.read(relaying::next_due)).await?;
    let due = due.map(|due| if muted { Millis::MAX } else { due });
    if due.is_none_or(|due| due > host.engine.now()) {
        return Ok(due);
    }
    if let Some(attempt) = host.with_engine(|engine| engine.write(Durability::Relaxed, relaying::begin)).await? {
        running.spawn(relay(host.clone(), command, attempt));
    }
    Ok(None)
}

async fn relay(host: Host, command: String, attempt: Attempt) {
    let failure = match run(&host, &command, &attempt).await {
        Ok((status, _)) if status.success() => None,
        Ok((status, errors)) => Some(format!("{status}\n{errors}")),
        Err(error) => Some(error.to_string()),
    };
    let noted = host.with_engine(move |engine| {
        engine.write(Durability::Synced, |cx| match &failure {
            Some(cause) => attempt.failed(cx, cause),
            None => attempt.succeeded(cx),
        })
    });
    if let Err(error) = noted.await {
        tracing::warn!("cannot note how notify_command ended: {error}");
    }
}

/// The person's own line goes to the shell as it is. The item's text only ever goes to its input.
async fn run(host: &Host, line: &str, attempt: &Attempt) -> io::Result<(ExitStatus, String)> {
    let message = attempt.message(&host.engine.settings().settings);
    // A file rather than a pipe, which a background child could hold open for ever.
    let mut errors = tempfile::tempfile()?;
    let mut child = shell(line)
        .env("PATH", host.search_path(false).await.0)
        .env("ROOST_HOME", host.home().path())
        .env("ROOST_ITEM", &attempt.row.id)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(errors.try_clone()?)
        .kill_on_drop(true)
        .spawn()?;
    let mut group = ProcessGroup(child.id());
    let finished = async {
        if let Some(mut input) = child.stdin.take() {
            // A command is free to ignore its input.
            let _ = input.write_all(message.as_bytes()).await;
        }
        child.wait().await
    };
    let timed_out = |_| io::Error::other(t!("relay-timed-out", seconds = TIME_LIMIT.as_secs()));
    let status = tokio::time::timeout(TIME_LIMIT, finished).await.map_err(timed_out)??;
    group.0 = None;

    let mut last_words = Vec::new();
    errors.seek(io::SeekFrom::Start(errors.metadata()?.len().saturating_sub(4096)))?;
    errors.take(4096).read_to_end(&mut last_words)?;
    Ok((status, roost_text::decode_utf8(&last_words)))
}

/// Ends a command that is cut short together with everything that it started.
struct ProcessGroup(Option<u32>);

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.0.into_iter().for_each(roost_process::kill_group);
    }
}

fn shell(line: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "cmd" } else { "/bin/sh" });
    #[cfg(unix)]
    command.arg("-c").arg(line);
    #[cfg(windows)]
    command.arg("/C").raw_arg(line);
    roost_process::in_own_group(command.as_std_mut());
    command
}
