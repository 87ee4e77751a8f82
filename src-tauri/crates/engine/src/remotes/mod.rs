//! Pairing with other machines, for the host and the command line alike.

mod attaching;

use std::ffi::OsStr;
use std::sync::Arc;

pub use attaching::attach;
use roost_i18n::t;
use roost_machines::ssh::Ssh;
use roost_machines::wire::{Down, Up};
use roost_machines::{Trouble, machines, pairings};
use roost_protocol::Result;
use roost_protocol::machines::{AddMachine, Added, LinkState, Machines, Pairing, Removed};
use roost_store::Durability::Synced;
use roost_store::{Home, secrets};

use crate::{Engine, Role, guest};

const PAIR: &str = "attach --pair";

fn has_host(home: &Home) -> bool {
    guest::running_host(home).is_ok_and(|host| host.is_some())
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
