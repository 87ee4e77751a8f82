//! Limits the number of connections. At the limit, an unauthenticated or idle one is closed to admit a new one.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{AbortHandle, Id, JoinSet};
use tokio::time::{Instant, sleep, timeout};

use super::body::TIMEOUT;
use super::routes::Service;

/// Leaves the rest of Roost room within macOS's 256 open files.
const MOST_CONNECTIONS: usize = 160;
/// Every connection has this long to authenticate before it can be evicted.
const GRACE: Duration = Duration::from_millis(100);
/// How long to drain input before closing. Otherwise a sender in mid-body gets a reset before it reads the error.
const LINGER: Duration = Duration::from_secs(2);
const MOST_HEAD_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy)]
struct Activity {
    /// The connection has presented a valid credential.
    trusted: bool,
    /// `None` while an authenticated request is in progress.
    idle_since: Option<Instant>,
}

/// The state that decides whether a connection may be evicted.
pub(super) struct Slot(Mutex<Activity>);

/// Protects a connection from eviction until it is dropped.
pub(super) struct Waiting<'a>(&'a Slot);

impl Slot {
    fn activity(&self) -> MutexGuard<'_, Activity> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn mark_waiting(&self) -> Waiting<'_> {
        *self.activity() = Activity { trusted: true, idle_since: None };
        Waiting(self)
    }

    pub fn is_trusted(&self) -> bool {
        self.activity().trusted
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.activity().idle_since = Some(Instant::now());
    }
}

pub(super) async fn accept(listener: TcpListener, service: Arc<Service>) {
    let mut tasks = JoinSet::new();
    let mut seats: HashMap<Id, (Arc<Slot>, AbortHandle)> = HashMap::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, most likely.
            sleep(GRACE).await;
            continue;
        };
        loop {
            while let Some(ended) = tasks.try_join_next_with_id() {
                seats.remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
            }
            if seats.len() < MOST_CONNECTIONS {
                break;
            }
            match next_to_evict(&seats).and_then(|id| seats.remove(&id)) {
                Some((_, task)) => {
                    task.abort();
                    tokio::task::yield_now().await;
                }
                None => sleep(GRACE / 20).await,
            }
        }
        let slot = Arc::new(Slot(Mutex::new(Activity { trusted: false, idle_since: Some(Instant::now()) })));
        let task = tasks.spawn(converse(stream, slot.clone(), service.clone()));
        seats.insert(task.id(), (slot, task));
    }
}

/// Picks the connection to evict: the oldest unauthenticated one, or else the one that has been idle longest.
fn next_to_evict(seats: &HashMap<Id, (Arc<Slot>, AbortHandle)>) -> Option<Id> {
    let candidates = seats.iter().filter_map(|(id, (slot, _))| {
        let Activity { trusted, idle_since } = *slot.activity();
        Some(((trusted, idle_since.filter(|since| since.elapsed() >= GRACE)?), *id))
    });
    candidates.min_by_key(|(rank, _)| *rank).map(|(_, id)| id)
}

async fn converse(mut stream: TcpStream, slot: Arc<Slot>, service: Arc<Service>) {
    let _ = stream.set_nodelay(true);
    let respond = service_fn(move |request| {
        let (slot, service) = (slot.clone(), service.clone());
        async move { Ok::<_, Infallible>(service.respond(request, &slot).await) }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(TIMEOUT).max_buf_size(MOST_HEAD_BYTES);
    // A sender that stalls or disconnects is not worth logging.
    let _ = http.serve_connection(TokioIo::new(&mut stream), respond).await;
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
