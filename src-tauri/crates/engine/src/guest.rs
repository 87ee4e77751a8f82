//! A process that is not the host. It writes to the database itself, and then nudges the host.

use std::io::{self, BufRead, BufReader, Write};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

use interprocess::ConnectWaitMode;
use interprocess::local_socket::traits::Stream as _;
use interprocess::local_socket::{ConnectOptions, Stream};
use roost_api::{Collect, Error, Event, ItemId, Millis, Result, Row};
use roost_store::Home;
use roost_words::t;

use crate::socket::{self, Envelope, Greeting, Message, PROTOCOL};
use crate::{Clock, Engine, Role, watch};

/// A host that takes longer to greet is stopped or hung, and is treated as absent.
pub(crate) const PATIENCE: Duration = Duration::from_secs(2);

pub fn open(home: &Home, clock: Clock) -> Result<Engine> {
    let host_home = home.clone();
    // With no host there is nobody to tell, and the next one reads the database afresh.
    Engine::open(home, clock, move || drop(send(&host_home, Message::Nudge)))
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

/// Blocks until the item is settled for good, or until `timeout` has passed, which gives `None`.
/// It follows the host where there is one and watches the database where there is not.
pub fn wait(engine: &Engine, id: &str, timeout: Option<Millis>) -> Result<Option<Row>> {
    /// Timers stand still while the machine sleeps, so the clock is looked at this often.
    const LONGEST_NAP: Millis = 5_000;
    /// For when the system has no file watches left to give.
    const POLL: Millis = 50;

    let deadline = timeout.map(|timeout| engine.now() + timeout);
    let (wake, woken) = mpsc::sync_channel(1);
    let mut listener = None;
    loop {
        // `Collect` takes the write lock, so it waits out a commit that woke us before it was done.
        let row = engine.call(Role::Local, Collect { item: id.to_owned() })?;
        let now = engine.now();
        if row.collected_at.is_some() || deadline.is_some_and(|deadline| deadline <= now) {
            return Ok(row.collected_at.and(Some(row)));
        }
        let longest = match &listener {
            Some(Listener::Host | Listener::Files { .. }) => LONGEST_NAP,
            Some(Listener::Polling) => POLL,
            None => {
                // Then look once more, for what was written before the listener was in place.
                listener = Some(listen(&engine.home, id, &wake));
                continue;
            }
        };
        let next = [deadline, row.held_until, row.expires_at].into_iter().flatten().min();
        let nap = next.map_or(longest, |next| (next - now).clamp(1, longest));
        match woken.recv_timeout(Duration::from_millis(nap.unsigned_abs())) {
            Ok(Woken::Written) => {}
            Ok(Woken::HostLeft) => listener = None,
            // A host may have started in the meantime.
            Err(_) if !matches!(listener, Some(Listener::Host)) && subscribe(&engine.home, id, wake.clone()) => {
                listener = Some(Listener::Host);
            }
            Err(_) => {}
        }
    }
}

enum Listener {
    Host,
    Files { _watcher: notify::RecommendedWatcher },
    Polling,
}

enum Woken {
    Written,
    HostLeft,
}

fn listen(home: &Home, id: &str, wake: &SyncSender<Woken>) -> Listener {
    if subscribe(home, id, wake.clone()) {
        return Listener::Host;
    }
    let (log, wake) = (home.write_ahead_log(), wake.clone());
    let on_write = move |path: &std::path::Path| {
        if path.file_name() == log.file_name() {
            let _ = wake.try_send(Woken::Written);
        }
    };
    watch::folders(&[home.path().to_owned()], on_write)
        .map_or(Listener::Polling, |_watcher| Listener::Files { _watcher })
}

/// Says whether there is a host to follow.
fn subscribe(home: &Home, id: &str, wake: SyncSender<Woken>) -> bool {
    let Ok(Some((_, events))) = converse(home, Message::Subscribe) else { return false };
    let id = id.to_owned();
    std::thread::spawn(move || {
        for line in events.lines().map_while(io::Result::ok) {
            if matches!(serde_json::from_str(&line), Ok(Event::Changed(changed)) if changed.touches(&id)) {
                let _ = wake.try_send(Woken::Written);
            }
        }
        let _ = wake.send(Woken::HostLeft);
    });
    true
}
