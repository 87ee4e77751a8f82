//! Caches the webhook's two secrets, and reloads them when the command line has changed one.

use std::sync::Arc;

use roost_engine::webhook::Credential;
use roost_protocol::Result;
use roost_store::Home;
use tokio::sync::Mutex;

use super::blocking;

pub(super) struct Secrets {
    pub token: Option<String>,
    pub github: Option<String>,
    revision: Vec<u8>,
}

pub(super) struct Credentials {
    home: Home,
    known: Mutex<Option<Arc<Secrets>>>,
}

impl Credentials {
    pub fn new(home: Home) -> Self {
        Self { home, known: Mutex::default() }
    }

    pub async fn current(&self) -> Result<Arc<Secrets>> {
        let revision = Credential::revision(&self.home);
        let mut known = self.known.lock().await;
        if let Some(secrets) = known.as_ref().filter(|secrets| secrets.revision == revision) {
            return Ok(secrets.clone());
        }
        let home = self.home.clone();
        let read = blocking(move || -> Result<Secrets> {
            Ok(Secrets {
                token: Credential::Token.find(&home)?,
                github: Credential::GithubSecret.find(&home)?,
                revision,
            })
        });
        Ok(known.insert(Arc::new(read.await??)).clone())
    }
}
