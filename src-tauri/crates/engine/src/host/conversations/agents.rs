//! The agents' processes: started when first needed, shared, and stopped when idle.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use roost_conversations::Agent;
use roost_conversations::process::{Life, Process, Reason};
use roost_i18n::t;
use roost_protocol::{AgentState, Agents, Error, Event, Fault, Result};
use roost_vendors::catalog;
use tokio::sync::watch;

use super::lock;
use crate::host::{Host, blocking};

#[derive(Default)]
pub(in crate::host) struct Pool {
    login_path: tokio::sync::Mutex<Option<std::result::Result<OsString, String>>>,
    slots: Mutex<HashMap<String, Slot>>,
}

struct Slot {
    process: Arc<Process>,
    /// How many leases are out.
    users: watch::Sender<usize>,
    /// Why its last session could not be opened, though the process itself runs.
    fault: Option<Fault>,
}

/// Keeps an agent from being stopped as idle.
pub(super) struct Lease {
    pub process: Arc<Process>,
    users: watch::Sender<usize>,
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.users.send_modify(|users| *users -= 1);
    }
}

pub(super) fn minutes(minutes: f64) -> Duration {
    Duration::from_secs_f64(minutes * 60.0)
}

/// The folder as the agent is to be given it.
pub(super) fn checked_folder(agent: &Agent, cwd: &str) -> Result<String> {
    let folder = roost_store::expand_home(cwd);
    match agent.remote {
        true => Ok(cwd.to_owned()),
        false if folder.is_absolute() && folder.is_dir() => Ok(folder.to_string_lossy().into_owned()),
        false => Err(Error::invalid(t!("error-folder", path = cwd))),
    }
}

impl Pool {
    pub fn is_in_use(&self) -> bool {
        lock(&self.slots).values().any(|slot| *slot.users.borrow() > 0)
    }

    /// Stops every agent, and waits until they are gone.
    pub async fn stop_all(&self, interrupted: bool) {
        let processes: Vec<_> = lock(&self.slots).drain().map(|(_, slot)| slot.process).collect();
        processes.iter().for_each(|process| process.stop(if interrupted { Reason::Interrupted } else { Reason::Idle }));
        for process in processes {
            process.ended().await;
        }
    }
}

impl Host {
    /// The PATH for Roost's children, and why the login shell's is missing from it if it is.
    pub(in crate::host) async fn search_path(&self, afresh: bool) -> (OsString, Option<String>) {
        let mut known = self.live.agents.login_path.lock().await;
        let login = match known.take().filter(|_| !afresh) {
            Some(login) => login,
            None => roost_process::login_path().await,
        };
        let login = known.insert(login).clone();
        (
            roost_process::search_path(&self.engine.settings().settings.agent_path, &login.clone().unwrap_or_default()),
            login.err(),
        )
    }

    pub(super) async fn discover(&self, afresh: bool) -> Result<(Vec<Agent>, Option<String>)> {
        let ((path, problem), view) = (self.search_path(afresh).await, self.engine.settings());
        let setup = self.engine.hook_setup();
        let agents = blocking(move || {
            let mut agents = catalog::discover(&view.settings, &path);
            for agent in agents.iter_mut().filter(|agent| agent.info.state.is_usable()) {
                agent.info.reach = catalog::reach(agent, None, &view.settings, &setup);
            }
            Ok(agents)
        });
        Ok((agents.await?, problem))
    }

    pub(super) async fn list_agents(&self, afresh: bool) -> Result<Agents> {
        let (agents, path_problem) = self.discover(afresh).await?;
        let slots = lock(&self.live.agents.slots);
        let with_state = |mut agent: Agent| {
            if let Some(slot) = slots
                .get(&agent.info.key)
                .filter(|slot| slot.process.agent.info.command == agent.info.command && agent.info.state.is_usable())
            {
                agent.info.state = match (slot.process.life().borrow().clone(), slot.fault.clone()) {
                    (Life::Ended(Some(fault)), _) | (_, Some(fault)) => AgentState::Failed(fault),
                    (Life::Ended(None), _) => AgentState::Stopped,
                    (Life::Starting, _) => AgentState::Starting,
                    (Life::Ready(_), _) => AgentState::Running,
                };
            }
            agent.info
        };
        Ok(Agents { agents: agents.into_iter().map(with_state).collect(), path_problem })
    }

    /// The agent with this key, or the best one there is.
    pub(super) async fn find_agent(&self, key: Option<&str>) -> Result<Agent> {
        let (agents, _) = self.discover(false).await?;
        let found =
            agents.into_iter().find(|agent| key.map_or(agent.info.state.is_usable(), |key| agent.info.key == key));
        match (found, key) {
            (Some(agent), _) if agent.info.state.is_usable() => Ok(agent),
            (found, Some(key)) => {
                let (label, install) =
                    found.map_or((key.to_owned(), None), |agent| (agent.info.label, agent.info.install));
                Err(Error::conflict(match install {
                    Some(command) => t!("error-agent-install", agent = label, command = command),
                    None => t!("error-agent-missing", agent = label),
                }))
            }
            (_, None) => Err(Error::conflict(t!("error-no-agent"))),
        }
    }

    pub(super) fn process_of(&self, mut agent: Agent) -> Result<Lease> {
        let key = agent.info.key.clone();
        let mut slots = lock(&self.live.agents.slots);
        // One that was started before `roost connect` has not loaded the hooks.
        let reusable = |Slot { process, .. }: &Slot| {
            let running = &process.agent.info;
            !process.has_ended() && (&running.command, running.reach) == (&agent.info.command, agent.info.reach)
        };
        let slot = match slots.remove(&key).filter(reusable) {
            Some(slot) => slot,
            None => {
                catalog::equip(&mut agent, &self.engine.hook_setup(), roost_connectors::secret_variables(self.home()))?;
                let (process, users) = (Arc::new(Process::start(agent, self.home().clone())), watch::Sender::new(0));
                self.spawn(self.clone().tend(process.clone(), users.clone()));
                Slot { process, users, fault: None }
            }
        };
        slot.users.send_modify(|users| *users += 1);
        let lease = Lease { process: slot.process.clone(), users: slot.users.clone() };
        slots.insert(key, slot);
        Ok(lease)
    }

    /// Gives the process no more work. It stops once the turns that it is running have ended.
    pub(super) fn retire(&self, process: &Arc<Process>) {
        lock(&self.live.agents.slots).retain(|_, slot| {
            slot.users.send_modify(|_| {});
            !Arc::ptr_eq(&slot.process, process)
        });
    }

    pub(super) fn note_fault(&self, process: &Process, fault: Option<Fault>) {
        if let Some(slot) =
            lock(&self.live.agents.slots).get_mut(&process.agent.info.key).filter(|slot| slot.fault != fault)
        {
            slot.fault = fault;
            self.publish(Event::Agents);
        }
    }

    /// Reports each change of an agent's state, and stops it when nothing has used it for a while.
    async fn tend(self, process: Arc<Process>, users: watch::Sender<usize>) {
        let (mut life, mut users) = (process.life(), users.subscribe());
        self.publish(Event::Agents);
        while !process.has_ended() {
            let unused = *users.borrow_and_update() == 0;
            let retired = !lock(&self.live.agents.slots).values().any(|slot| Arc::ptr_eq(&slot.process, &process));
            let idle =
                if retired { Duration::ZERO } else { minutes(self.engine.settings().settings.agent_idle_minutes) };
            tokio::select! {
                changed = life.changed() => match changed {
                    Ok(()) => self.publish(Event::Agents),
                    Err(_) => return,
                },
                Ok(()) = users.changed() => {}
                () = tokio::time::sleep(idle), if unused => {
                    // Under the pool's lock, so that no lease is given out on a process that is stopping.
                    let mut slots = lock(&self.live.agents.slots);
                    if *users.borrow() == 0 {
                        slots.retain(|_, slot| !Arc::ptr_eq(&slot.process, &process));
                        process.stop(if retired { Reason::Interrupted } else { Reason::Idle });
                        return self.publish(Event::Agents);
                    }
                }
            }
        }
        self.publish(Event::Agents);
    }

    /// Where an item's conversation works: its own folder, else the agent's, else `inbox_dir`.
    pub(super) fn working_folder(&self, agent: &Agent, own: Option<String>) -> Result<PathBuf> {
        let shared = Some(self.engine.settings().settings.inbox_dir.clone())
            .filter(|folder| !folder.is_empty() && !agent.remote);
        match own.or(agent.cwd.clone()).or(shared) {
            Some(cwd) => checked_folder(agent, &cwd).map(PathBuf::from),
            None if agent.remote => Ok(PathBuf::from(".")),
            None => {
                let workspace = self.home().path().join("workspace");
                std::fs::create_dir_all(&workspace).map_err(Error::broken).map(|()| workspace)
            }
        }
    }
}
