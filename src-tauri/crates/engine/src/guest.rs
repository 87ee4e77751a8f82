//! A process that is not the host. It writes to the database itself, and then nudges the host.

use std::io::{self, BufRead, BufReader, Write};
use std::time::Duration;

use interprocess::ConnectWaitMode;
use interprocess::local_socket::traits::Stream as _;
use interprocess::local_socket::{ConnectOptions, Stream};
use roost_i18n::t;
use roost_protocol::{Error, ItemId, Result};
use roost_store::Home;

use crate::socket::{self, Envelope, Greeting, Message, PROTOCOL};
pub use crate::waiting::wait;
use crate::{Clock, Engine};

/// A host that takes longer to greet is stopped or hung, and is treated as absent.
pub(crate) const PATIENCE: Duration = Duration::from_secs(2);

pub fn open(home: &Home, clock: Clock) -> Result<Engine> {
    let host_home = home.clone();
    Engine::open(home, clock, move || nudge(&host_home))
}

/// With no host there is nobody to tell, and the next one reads the database afresh.
pub(crate) fn nudge(home: &Home) {
    let _ = send(home, Message::Nudge);
}

/// Asks a running desktop app to show itself. Says whether there was one.
pub fn show_window(home: &Home, item: Option<ItemId>) -> Result<bool> {
    Ok(converse(home, Message::Open(item))?.is_some_and(|(greeting, _)| greeting.has_window))
}

pub fn running_host(home: &Home) -> Result<Option<crate::host::Screen>> {
    use crate::host::Screen::{Headless, Window};
    Ok(converse(home, Message::Hello)?.map(|(greeting, _)| if greeting.has_window { Window } else { Headless }))
}

/// Its own, or that of a machine that is attached.
pub(crate) fn has_window(home: &Home) -> bool {
    converse(home, Message::Hello).is_ok_and(|host| host.is_some_and(|(host, _)| host.has_window || host.is_attended))
}

fn send(home: &Home, message: Message) -> io::Result<Stream> {
    let options = ConnectOptions::new().name(socket::address(home)?);
    let mut stream = options.wait_mode(ConnectWaitMode::Timeout(PATIENCE)).connect_sync()?;
    stream.write_all(&socket::line(&Envelope { protocol: PROTOCOL, message })?)?;
    Ok(stream)
}

/// Sends a message and reads the greeting, or finds that no host answers.
pub(crate) fn converse(home: &Home, message: Message) -> Result<Option<(Greeting, BufReader<Stream>)>> {
    let greeted = send(home, message).and_then(|stream| {
        // Named pipes have no timeouts.
        let _ = stream.set_recv_timeout(Some(PATIENCE));
        let (mut reader, mut line) = (BufReader::new(stream), String::new());
        reader.read_line(&mut line)?;
        let _ = reader.get_ref().set_recv_timeout(None);
        Ok((serde_json::from_str::<Greeting>(&line)?, reader))
    });
    match greeted {
        Ok((greeting, _)) if greeting.protocol != PROTOCOL => {
            Err(Error::conflict(t!("error-protocol", theirs = greeting.protocol, ours = PROTOCOL)))
        }
        greeted => Ok(greeted.ok()),
    }
}
