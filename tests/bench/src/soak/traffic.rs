//! Webhook clients that post at a steady rate through every kill, and note what is acknowledged.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use roost_harness::Webhook;

use crate::seed;

const CLIENTS: u64 = 4;
/// Posts fold into this many rows, as jobs' reports do. An ever longer list would rightly take ever more memory.
const JOBS: usize = 200;

pub struct Traffic {
    webhook: Webhook,
    /// Each write's item, and its own title.
    acknowledged: Mutex<Vec<(String, String)>>,
    pub posted: AtomicUsize,
    is_over: AtomicBool,
}

impl Traffic {
    pub fn new(webhook: Webhook) -> Self {
        Self { webhook, acknowledged: Mutex::default(), posted: AtomicUsize::new(0), is_over: AtomicBool::new(false) }
    }

    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        std::thread::scope(|scope| {
            (0..CLIENTS).for_each(|client| drop(scope.spawn(move || self.post(client))));
            let outcome = catch_unwind(AssertUnwindSafe(work));
            self.is_over.store(true, SeqCst);
            outcome.unwrap_or_else(|panic| resume_unwind(panic))
        })
    }

    pub fn note(&self, item: &str, title: &str) {
        self.acknowledged.lock().unwrap().push((item.to_owned(), title.to_owned()));
    }

    pub fn acknowledged(&self) -> Vec<(String, String)> {
        self.acknowledged.lock().unwrap().clone()
    }

    fn post(&self, client: u64) {
        let (mut random, bearer) = (fastrand::Rng::with_seed(client), self.webhook.bearer());
        for number in (0_u64..).take_while(|_| !self.is_over.load(SeqCst)) {
            std::thread::sleep(Duration::from_millis(random.u64(..40)));
            let title = format!("Post-{client}-{number}");
            let line = format!("POST /item?title={title}&key=job-{}", random.usize(..JOBS));
            let body = seed::text(&mut random, 40);
            let reply = self.webhook.try_connect().and_then(|mut sender| sender.request(&line, &[&bearer], body).ok());
            if let Some((200, reply)) = reply {
                self.note(reply["id"].as_str().unwrap(), &title);
                self.posted.fetch_add(1, SeqCst);
            }
        }
    }
}
