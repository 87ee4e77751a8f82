//! One running agent, which serves any number of sessions.

mod calling;
mod child;
mod connection;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use agent_client_protocol::v1::ConnectionTo;
use agent_client_protocol::v1::schema::InitializeResponse;
pub(crate) use calling::call;

use roost_i18n::t;
use roost_protocol::{Fault, Text};
use roost_store::lock;
use tokio::sync::{mpsc, watch};

use crate::{Agent, Heard};

#[derive(Clone)]
pub enum Life {
    Starting,
    Ready(Arc<Link>),
    /// With a fault, unless it was asked to stop.
    Ended(Option<Fault>),
}

pub struct Link {
    pub(crate) connection: ConnectionTo<agent_client_protocol::Agent>,
    pub(crate) abilities: InitializeResponse,
}

/// Why an agent is being stopped.
pub enum Reason {
    /// Whatever it has detached on purpose, a server say, may stay.
    Idle,
    /// A turn was cut short, so everything that it started goes too.
    Interrupted,
    /// The same, and the complaint counts as its failure.
    Failed(Text),
}

/// Dropping the last handle stops the agent.
pub struct Process {
    pub agent: Agent,
    life: watch::Receiver<Life>,
    stop: mpsc::UnboundedSender<Reason>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    routes: Mutex<HashMap<String, Route>>,
    /// The end of the error output, with any lines that were not protocol.
    output: Mutex<Vec<u8>>,
}

/// An agent may speak of a session before its id has reached us, so either side can open the route.
struct Route {
    sender: mpsc::UnboundedSender<Heard>,
    receiver: Option<mpsc::UnboundedReceiver<Heard>>,
}

impl Route {
    fn new() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        Self { sender, receiver: Some(receiver) }
    }
}

impl Shared {
    /// A request that no conversation will see is declined, so that the agent does not wait on it.
    fn deliver(&self, session: String, heard: Heard) {
        let mut routes = lock(&self.routes);
        let route = routes.entry(session).or_insert_with(Route::new);
        let wanted =
            route.receiver.is_none() || matches!(heard, Heard::Commands(_) | Heard::Usage(_) | Heard::Models(_));
        let unheard = if wanted { route.sender.send(heard).err().map(|error| error.0) } else { Some(heard) };
        if let Some(Heard::Request(request)) = unheard {
            request.reply(None);
        }
    }

    fn note_output(&self, bytes: &[u8]) {
        const KEPT: usize = 4096;
        let mut output = lock(&self.output);
        output.extend_from_slice(&bytes[bytes.len().saturating_sub(KEPT)..]);
        let excess = output.len().saturating_sub(KEPT);
        output.drain(..excess);
    }

    fn fault(&self, message: Text) -> Fault {
        Fault { message: message.into(), output: roost_text::block(&String::from_utf8_lossy(&lock(&self.output))) }
    }
}

impl Process {
    /// Starts the agent on a thread of its own, where a huge message holds up nothing else.
    pub fn start(agent: Agent, home: roost_store::Home) -> Self {
        let (report, life) = watch::channel(Life::Starting);
        let (stop, stops) = mpsc::unbounded_channel();
        let shared = Arc::new(Shared::default());
        let mark = format!("{}-{}", home.fingerprint(), roost_store::secrets::random_token().unwrap_or_default());
        let (own_agent, own_shared) = (agent.clone(), shared.clone());
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let complaint = match runtime {
                Ok(runtime) => {
                    runtime.block_on(child::supervise(&own_agent, &home, &mark, &own_shared, &report, stops))
                }
                Err(error) => Some(Text::of_error(error)),
            };
            report.send_replace(Life::Ended(complaint.map(|message| own_shared.fault(message.into()))));
        });
        Self { agent, life, stop, shared }
    }

    pub fn life(&self) -> watch::Receiver<Life> {
        self.life.clone()
    }

    pub fn has_ended(&self) -> bool {
        matches!(*self.life.borrow(), Life::Ended(_))
    }

    pub async fn ready(&self) -> Result<Arc<Link>, Fault> {
        let life = self.life().wait_for(|life| !matches!(life, Life::Starting)).await.map(|life| life.clone());
        match life {
            Ok(Life::Ready(link)) => Ok(link),
            _ => Err(self.ended().await),
        }
    }

    /// Resolves once the agent and all that it started are gone.
    pub async fn ended(&self) -> Fault {
        match self.life().wait_for(|life| matches!(life, Life::Ended(_))).await.as_deref() {
            Ok(Life::Ended(Some(fault))) => fault.clone(),
            _ => Fault { message: t!("agent-was-stopped", agent = &self.agent.info.label), output: String::new() },
        }
    }

    pub fn stop(&self, reason: Reason) {
        let _ = self.stop.send(reason);
    }

    pub fn fault(&self, message: Text) -> Fault {
        self.shared.fault(message)
    }

    pub(crate) fn forget_closed_routes(&self) {
        lock(&self.shared.routes).retain(|_, route| !route.sender.is_closed());
    }

    pub(crate) fn listen(&self, session: &str) -> mpsc::UnboundedReceiver<Heard> {
        let mut routes = lock(&self.shared.routes);
        let early = routes.get_mut(session).and_then(|route| route.receiver.take());
        early.unwrap_or_else(|| {
            let (sender, receiver) = mpsc::unbounded_channel();
            routes.insert(session.to_owned(), Route { sender, receiver: None });
            receiver
        })
    }
}
