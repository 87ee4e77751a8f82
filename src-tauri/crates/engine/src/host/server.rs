//! The host's side of the local socket.

use std::io;

use interprocess::local_socket::ListenerOptions;
use interprocess::local_socket::tokio::{Listener, Stream};
use interprocess::local_socket::traits::tokio::Listener as _;
use roost_i18n::t;
use roost_protocol::{Error, Event, Result};
use roost_store::Home;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

use super::run::Wake;
use super::{Host, Screen, Stop};
use crate::socket::{self, Envelope, Greeting, LONGEST_MESSAGE, Message, PROTOCOL};

pub(super) struct Server {
    listener: Listener,
    desk: Desk,
    _spare_folder: Option<tempfile::TempDir>,
}

/// What serving one guest takes.
#[derive(Clone)]
struct Desk {
    host: Host,
    screen: Screen,
    wake: mpsc::UnboundedSender<Wake>,
    stop: mpsc::UnboundedSender<Stop>,
}

impl Server {
    pub fn listen(
        host: Host,
        screen: Screen,
        wake: mpsc::UnboundedSender<Wake>,
        stop: mpsc::UnboundedSender<Stop>,
    ) -> Result<Self> {
        let (listener, spare_folder) = bind(host.home()).map_err(|error| {
            Error::broken(t!(
                "error-socket",
                path = host.home().path().display().to_string(),
                cause = error.to_string()
            ))
        })?;
        Ok(Self { listener, desk: Desk { host, screen, wake, stop }, _spare_folder: spare_folder })
    }

    pub async fn serve(self) {
        let mut guests = JoinSet::new();
        loop {
            match self.listener.accept().await {
                Ok(stream) => drop(guests.spawn(self.desk.clone().attend(stream))),
                Err(error) => {
                    // Out of file descriptors, most likely. The watch on the log still sees what guests write.
                    tracing::warn!("cannot accept a guest: {error}");
                    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
                }
            }
            while guests.try_join_next().is_some() {}
        }
    }
}

#[cfg(unix)]
fn bind(home: &Home) -> io::Result<(Listener, Option<tempfile::TempDir>)> {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    /// `sun_path` holds 104 bytes on macOS and 108 on Linux.
    const LONGEST_PATH: usize = 100;

    let path = socket::path(home);
    // Whatever is there was left by a host that is gone, since we hold the lock.
    let _ = fs::remove_file(&path);
    let mut spare_folder = None;
    if path.as_os_str().len() > LONGEST_PATH {
        let folder =
            tempfile::Builder::new().prefix("roost-").permissions(Permissions::from_mode(0o700)).tempdir_in("/tmp")?;
        symlink(folder.path().join("roost.sock"), &path)?;
        spare_folder = Some(folder);
    }
    let listener = ListenerOptions::new().name(socket::address(home)?).create_tokio()?;
    fs::set_permissions(&path, Permissions::from_mode(0o600))?;
    Ok((listener, spare_folder))
}

#[cfg(windows)]
fn bind(home: &Home) -> io::Result<(Listener, Option<tempfile::TempDir>)> {
    Ok((ListenerOptions::new().name(socket::address(home)?).create_tokio()?, None))
}

impl Desk {
    async fn attend(self, stream: Stream) -> io::Result<()> {
        let mut line = String::new();
        BufReader::new((&stream).take(LONGEST_MESSAGE)).read_line(&mut line).await?;
        let envelope = serde_json::from_str::<Envelope>(&line).ok().filter(|envelope| envelope.protocol == PROTOCOL);
        // A guest of another version gets the greeting alone, and can then say what is wrong.
        let message = envelope.map_or(Message::Hello, |envelope| envelope.message);
        if matches!(message, Message::Nudge) {
            let _ = self.wake.send(Wake::Written);
            return Ok(());
        }

        let has_window = self.screen == Screen::Window;
        let (is_attended, link) = (self.host.live.remotes.is_attended(), roost_machines::wire::LINK);
        (&stream).write_all(&socket::line(&Greeting { protocol: PROTOCOL, has_window, is_attended, link })?).await?;
        match message {
            Message::Open(item) if has_window => self.host.publish(Event::Open(item)),
            Message::HandOver if !has_window => {
                let (taken, until_taken) = oneshot::channel();
                // On a task of its own, since it has to outlive this host.
                tokio::spawn(async move {
                    closed(&stream).await;
                    taken.send(())
                });
                let _ = self.stop.send(Stop::HandOver(until_taken));
            }
            Message::Tool { client, request } => tokio::select! {
                reply = self.host.serve_agent(client.as_deref(), request) => (&stream).write_all(&socket::line(&reply)?).await?,
                () = closed(&stream) => {}
            },
            Message::Drop { user, tool } => {
                (&stream).write_all(&socket::line(&self.host.post().use_tool(user, tool).await)?).await?;
            }
            Message::Attach => {
                self.host.serve_link(&stream).await.map_err(io::Error::other)?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// A guest says nothing after its one message, so any read that returns means that it has left.
async fn closed(mut stream: &Stream) {
    let _ = stream.read_u8().await;
}
