//! Pairing with other machines and being paired with, for the host and the command line alike.

use std::ffi::OsStr;
use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use roost_api::remote::{AddMachine, Added, LinkState, Machines, Pairing, Removed};
use roost_api::{Error, Result};
use roost_remotes::ssh::Ssh;
use roost_remotes::wire::{self, Down, Greeting, LONGEST_OPENING, Refusal, Up};
use roost_remotes::{Trouble, machines, pairings};
use roost_store::Durability::Synced;
use roost_store::{Home, secrets};
use roost_words::t;

use crate::socket::Message;
use crate::{Engine, Role, guest, system_clock};

const PAIR: &str = "attach --pair";

fn has_host(home: &Home) -> bool {
    guest::converse(home, Message::Hello).is_ok_and(|host| host.is_some())
}

fn own_name() -> String {
    let printed = || Some(roost_text::decode(&std::process::Command::new("hostname").output().ok()?.stdout));
    let name = std::env::var("COMPUTERNAME").ok().or_else(printed).map(|name| roost_text::line(&name));
    name.filter(|name| !name.is_empty()).unwrap_or_else(|| "Roost".into())
}

impl Engine {
    pub(crate) fn stored_machines(&self) -> Result<Machines> {
        self.read(|cx| Ok(Machines { machines: machines::all(cx)?, pairings: pairings::all(cx)? }))
    }

    /// For a guest. With no host there is no link, whatever the last one left behind.
    pub fn machines(&self, role: Role) -> Result<Machines> {
        role.require(Role::Agent)?;
        let mut all = self.stored_machines()?;
        if !all.machines.is_empty() && !has_host(&self.home) {
            all.machines.iter_mut().for_each(|machine| machine.state = LinkState::Unreachable(t!("remote-no-host")));
        }
        Ok(all)
    }

    pub fn revoke_pairing(&self, role: Role, id: &str) -> Result<Pairing> {
        role.require(Role::Local)?;
        self.write(Synced, |cx| pairings::revoke(cx, id))
    }

    async fn aside<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let engine = self.clone();
        crate::host::blocking(move || work(&engine)).await
    }

    /// The secret is made here, and the machine is sent only its hash. `path` is where ssh is looked for.
    pub async fn add_machine(self: &Arc<Self>, role: Role, wanted: AddMachine, path: &OsStr) -> Result<Added> {
        role.require(Role::Local)?;
        let (mut machine, earlier, label) = self
            .aside(move |engine| {
                let machine = engine.read(|cx| machines::check(cx, &wanted))?;
                let earlier = secrets::find(&engine.home, &machines::secret_name(&machine.name))?;
                let is_known = engine.read(|cx| machines::named(cx, &machine.name)).is_ok();
                Ok((machine, earlier.filter(|_| is_known).map(|secret| secret.value), own_name()))
            })
            .await?;
        let secret = secrets::random_token()?;
        let mut ssh = Ssh::open(&machine, path, PAIR).await?;
        let pair = Up::Pair { hash: pairings::hash(&secret), label, replacing: earlier };
        let Down::Paired { is_serving } = ssh.introduce(&machine, &pair).await? else {
            return Err(Trouble::nonsense(&machine).into());
        };
        machine.version = Some(ssh.version);
        self.aside(move |engine| {
            let in_keyring = secrets::set(&engine.home, &machines::secret_name(&machine.name), &secret)?.in_keyring;
            engine.write(Synced, |cx| machines::save(cx, &machine))?;
            Ok(Added { name: machine.name, is_serving, in_keyring })
        })
        .await
    }

    pub async fn remove_machine(self: &Arc<Self>, role: Role, name: String, path: &OsStr) -> Result<Removed> {
        role.require(Role::Local)?;
        let (machine, secret) = self
            .aside(move |engine| {
                let machine = engine.read(|cx| machines::named(cx, &name))?;
                engine.write(Synced, |cx| machines::remove(cx, &machine.name))?;
                let secret = secrets::take(&engine.home, &machines::secret_name(&machine.name))?;
                Ok((machine, secret))
            })
            .await?;
        let unpairing = async {
            let unpair = Up::Unpair { secret: secret?.value };
            Ssh::open(&machine, path, PAIR).await.ok()?.introduce(&machine, &unpair).await.ok()
        };
        Ok(Removed { unpaired: matches!(unpairing.await, Some(Down::Unpaired)) })
    }
}

fn say(message: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(message).and_then(|()| output.flush())
}

/// `roost attach`, on standard input and output. A refusal is sent down the link, and returned too.
pub fn attach(to_pair: bool) -> Result<()> {
    say(&wire::line(&Greeting::ours())).map_err(Error::broken)?;
    let outcome = match Home::from_environment() {
        _ if Role::of_command_line() < Role::Local => Err(Refusal::Agent),
        Ok(home) if to_pair => pair(&home),
        Ok(home) => carry(&home),
        Err(error) => Err(failed(error)),
    };
    outcome.map_err(|refusal| {
        let _ = say(&wire::line(&Down::Refused(refusal.clone())));
        Error::conflict(match refusal {
            Refusal::Agent => t!("error-agent-forbidden"),
            Refusal::Other(cause) => cause,
            Refusal::NotOverSsh => t!("remote-pair-over-ssh"),
            _ => t!("remote-attach-no-host"),
        })
    })
}

fn failed(error: impl ToString) -> Refusal {
    Refusal::Other(error.to_string())
}

fn pair(home: &Home) -> std::result::Result<(), Refusal> {
    if !roost_remotes::is_ssh_command() {
        return Err(Refusal::NotOverSsh);
    }
    let mut line = String::new();
    io::stdin().lock().take(LONGEST_OPENING as u64).read_line(&mut line).map_err(failed)?;
    let (request, engine) =
        (serde_json::from_str(&line).map_err(failed)?, guest::open(home, system_clock()).map_err(failed)?);
    let connection = std::env::var("SSH_CONNECTION").unwrap_or_default();
    let is_serving = has_host(home);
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

/// Joins standard input and output to the host's socket. It is the host that asks for the secret.
fn carry(home: &Home) -> std::result::Result<(), Refusal> {
    let (greeting, socket) = guest::converse(home, Message::Attach).map_err(failed)?.ok_or(Refusal::NotServing)?;
    if greeting.link != wire::LINK {
        return Err(Refusal::OldHost);
    }
    let (socket, (ended, end)) = (Arc::new(socket.into_inner()), std::sync::mpsc::channel());
    let (upward, up_ended) = (socket.clone(), ended.clone());
    std::thread::spawn(move || up_ended.send(pump(io::stdin(), |bytes| (&*upward).write_all(bytes))));
    std::thread::spawn(move || ended.send(pump(&*socket, say)));
    // Either side's leaving is the ordinary end of a link.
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
