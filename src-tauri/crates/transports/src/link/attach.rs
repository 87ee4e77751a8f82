//! `roost attach`: this machine's end of another's ssh command.

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use roost_i18n::t;
use roost_machines::pairings;
use roost_machines::wire::{self, Down, Greeting, LONGEST_OPENING, Refusal, Up};
use roost_protocol::{Error, Result, Text};
use roost_store::Durability::Synced;
use roost_store::Home;

use roost_engine::daemon_socket::{self, wire::Message};
use roost_engine::machines::has_daemon;
use roost_engine::{Engine, system_clock};
use roost_vendors::environment::Sign;

fn say(message: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(message).and_then(|()| output.flush())
}

/// `roost attach`, on standard input and output. A refusal is sent down the link, and returned too.
pub fn attach(to_pair: bool) -> Result<()> {
    say(&wire::line(&Greeting::ours())).map_err(Error::broken)?;
    let outcome = match Home::from_environment() {
        _ if Sign::find().is_some() => Err(Refusal::Agent),
        Ok(home) if to_pair => pair(&home),
        Ok(home) => carry(&home),
        Err(error) => Err(failed(error)),
    };
    outcome.map_err(|refusal| {
        let _ = say(&wire::line(&Down::Refused(refusal.clone())));
        Error::conflict(match refusal {
            Refusal::Agent => return Error::new(roost_protocol::ErrorCode::Forbidden, t!("error-agent-forbidden")),
            Refusal::Other(cause) => cause,
            Refusal::NotOverSsh => t!("machine-pair-over-ssh"),
            _ => t!("machine-attach-no-daemon"),
        })
    })
}

fn failed(error: impl Into<Box<dyn std::error::Error>>) -> Refusal {
    Refusal::Other(Text::of_error(error))
}

fn pair(home: &Home) -> std::result::Result<(), Refusal> {
    if !roost_machines::is_ssh_command() {
        return Err(Refusal::NotOverSsh);
    }
    let mut line = String::new();
    io::stdin().lock().take(LONGEST_OPENING as u64).read_line(&mut line).map_err(failed)?;
    let (request, engine) =
        (serde_json::from_str(&line).map_err(failed)?, Engine::open(home, system_clock()).map_err(failed)?);
    let connection = std::env::var("SSH_CONNECTION").unwrap_or_default();
    let is_serving = has_daemon(home);
    let answer = engine.write(Synced, |cx| {
        let end = |secret: &str| pairings::find(cx, secret)?.map(|id| pairings::revoke(cx, &id)).transpose();
        match &request {
            Up::Pair { hash, label, replacing } => {
                replacing.as_deref().map(end).transpose()?;
                pairings::add(cx, hash, label, connection.split(' ').next().unwrap_or_default())?;
                Ok(Down::Paired { is_serving })
            }
            Up::Unpair { secret } => end(secret).map(|_| Down::Unpaired),
            _ => Ok(Down::Refused(Refusal::NotPaired)),
        }
    });
    say(&wire::line(&answer.map_err(failed)?)).map_err(failed)
}

/// Joins standard input and output to the daemon's socket. It is the daemon that asks for the secret.
fn carry(home: &Home) -> std::result::Result<(), Refusal> {
    let (greeting, socket) =
        daemon_socket::converse(home, Message::Attach).map_err(failed)?.ok_or(Refusal::NotServing)?;
    if greeting.link != wire::LINK {
        return Err(Refusal::OldDaemon);
    }
    let (socket, (ended, end)) = (Arc::new(socket.into_inner()), std::sync::mpsc::channel());
    let (upward, up_ended) = (socket.clone(), ended.clone());
    std::thread::spawn(move || up_ended.send(pump(io::stdin(), |bytes| (&*upward).write_all(bytes))));
    std::thread::spawn(move || ended.send(pump(&*socket, say)));
    // A link ends normally when either side disconnects.
    let _ = end.recv();
    Ok(())
}

fn pump(mut from: impl Read, to: impl Fn(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let mut piece = vec![0; 64 * 1024];
    loop {
        match from.read(&mut piece)? {
            0 => return Ok(()),
            length => to(&piece[..length])?,
        }
    }
}
