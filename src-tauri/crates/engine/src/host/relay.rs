//! `notify_command`: reaches a person who is away from the desk.

use std::io::{self, Read, Seek};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use roost_api::{FileItem, Millis, Result, Row};
use roost_inbox::attention;
use roost_store::Durability;
use roost_words::t;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use tokio::task::JoinSet;

use super::Host;
use crate::Role;

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Starts the command for the next question that has stayed unseen, else says when there will be one.
pub(super) async fn tick(host: &Host, muted: bool, running: &mut JoinSet<()>) -> Result<Option<Millis>> {
    let view = host.engine.settings();
    let command = view.settings.notify_command.clone();
    if command.is_empty() || !running.is_empty() {
        return Ok(None);
    }
    let delay = (view.settings.notify_after_minutes * 60_000.0) as Millis;
    let first = host.with_engine(|engine| engine.database.read(attention::first_unrelayed)).await?;
    let due = first.map(|arrived| if muted { Millis::MAX } else { arrived + delay });
    if due.is_none_or(|due| due > host.engine.now()) {
        return Ok(due);
    }
    let unseen = host
        .with_engine(move |engine| engine.write(Durability::Relaxed, |cx| attention::take_unseen(cx, cx.now - delay)));
    if let Some(row) = unseen.await? {
        running.spawn(relay(host.clone(), command, row));
    }
    Ok(None)
}

async fn relay(host: Host, command: String, row: Row) {
    let cause = match run(&host, &command, &row).await {
        Ok((status, _)) if status.success() => return,
        Ok((status, errors)) => format!("{status}\n{errors}"),
        Err(error) => error.to_string(),
    };
    // Someone who relies on this must learn that it failed.
    let failure = FileItem {
        title: t!("relay-failed-title"),
        source: Some("Roost".to_owned()),
        ask: Some(t!("relay-failed-ask")),
        key: Some("roost.notify_command".to_owned()),
        body: format!(
            "{}\n\n    {}",
            t!("relay-failed-body", id = row.id),
            roost_text::block(&cause).replace('\n', "\n    ")
        ),
        ..FileItem::default()
    };
    if let Err(error) = host.call(Role::Local, failure).await {
        tracing::warn!("notify_command failed ({cause}), and that could not be filed: {error}");
    }
}

fn message(row: &Row) -> String {
    let options = row.options.iter().map(|option| format!("- {option}\n"));
    format!("{}: {}\n{}[{}]\n", row.source, row.ask, options.collect::<String>(), row.id)
}

/// The person's own line goes to the shell as it is. The item's text only ever goes to its input.
async fn run(host: &Host, line: &str, row: &Row) -> io::Result<(ExitStatus, String)> {
    // A file rather than a pipe, which a background child could hold open for ever.
    let mut errors = tempfile::tempfile()?;
    let mut child = shell(line)
        .env("PATH", host.search_path(false).await.0)
        .env("ROOST_HOME", host.home().path())
        .env("ROOST_ITEM", &row.id)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(errors.try_clone()?)
        .kill_on_drop(true)
        .spawn()?;
    let mut group = ProcessGroup(child.id());
    let finished = async {
        if let Some(mut input) = child.stdin.take() {
            // A command is free to ignore its input.
            let _ = input.write_all(message(row).as_bytes()).await;
        }
        child.wait().await
    };
    let timed_out = |_| io::Error::other(t!("relay-timed-out", seconds = TIME_LIMIT.as_secs()));
    let status = tokio::time::timeout(TIME_LIMIT, finished).await.map_err(timed_out)??;
    group.0 = None;

    let mut last_words = Vec::new();
    errors.seek(io::SeekFrom::Start(errors.metadata()?.len().saturating_sub(4096)))?;
    errors.take(4096).read_to_end(&mut last_words)?;
    Ok((status, roost_text::decode(&last_words)))
}

/// Ends a command that is cut short together with everything that it started.
struct ProcessGroup(Option<u32>);

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.0.into_iter().for_each(roost_agents::process::kill_group);
    }
}

fn shell(line: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "cmd" } else { "/bin/sh" });
    #[cfg(unix)]
    command.arg("-c").arg(line);
    #[cfg(windows)]
    command.arg("/C").raw_arg(line);
    roost_agents::process::set_apart(command.as_std_mut());
    command
}
