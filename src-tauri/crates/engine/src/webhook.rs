//! The webhook's secrets, and all that it may do: store what [`crate::inbox::check_filing`] has accepted, close the
//! reviews that it filed, and collect its own answers.

use std::process::Stdio;
use std::time::Duration;

use roost_i18n::t;
use roost_inbox::deliveries;
pub use roost_inbox::deliveries::{Content, Delivery, Post, PullRequest, Receipt};
use roost_protocol::{Error, Result, Row};
use roost_store::{Durability, Home, secrets};

use crate::engine::Engine;
use crate::timers;
use roost_store::secrets::Secret;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Credential {
    Token,
    GithubSecret,
}

impl Credential {
    /// Returns the environment variable that overrides the stored secret.
    pub fn variable(self) -> &'static str {
        match self {
            Self::Token => "DESKTOP_INBOX_WEBHOOK_TOKEN",
            Self::GithubSecret => "DESKTOP_INBOX_GITHUB_SECRET",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Token => "webhook-token",
            Self::GithubSecret => "github-webhook-secret",
        }
    }

    pub fn in_environment(self) -> Option<String> {
        Some(std::env::var(self.variable()).ok()?.trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// Returns the secret in effect. It may block until the keyring is unlocked.
    pub fn find(self, home: &Home) -> Result<Option<String>> {
        match self.in_environment() {
            Some(value) => Ok(Some(value)),
            None => Ok(secrets::find(home, self.name())?.map(|secret| secret.value)),
        }
    }

    /// Returns whether the secret is set nowhere. Fails if the keyring cannot be queried.
    pub fn is_missing(self, home: &Home) -> Result<bool> {
        Ok(self.in_environment().is_none() && secrets::look_up(home, self.name())?.is_none())
    }

    pub fn find_or_make(self, home: &Home) -> Result<Secret> {
        secrets::token(home, self.name())
    }

    pub fn set(self, home: &Home, value: &str) -> Result<Secret> {
        secrets::set(home, self.name(), value)
    }

    /// Returns a value that changes whenever a stored secret may have changed.
    pub fn revision(home: &Home) -> Vec<u8> {
        secrets::revision(home)
    }
}

/// Stores the deliveries durably with a single sync. Call [`announce`] afterwards.
pub fn receive(engine: &Engine, deliveries: &[Delivery]) -> Result<Vec<Receipt>> {
    engine.store_pending()?;
    engine.transact(Durability::Synced, |cx| timers::catch_up(cx).and_then(|()| deliveries::receive(cx, deliveries)))
}

/// Notifies the daemon. This is separate from [`receive`], so that a flood does not redraw the window on every commit.
pub fn announce(engine: &Engine) {
    (engine.after_write)();
}

/// Returns the item that the ticket was issued for. Its `collected_at` is set once the outcome is final.
pub fn collect_with_ticket(engine: &Engine, ticket: &str) -> Result<Row> {
    let row = engine.read(|cx| deliveries::with_ticket(cx, ticket))?;
    let row = row.ok_or_else(|| Error::not_found(t!("webhook-ticket-unknown")))?;
    if row.closed.is_some() && row.held_until.is_none() {
        crate::inbox::collect(engine, &row.id.into())
    } else {
        Ok(row)
    }
}

/// The account that GitHub's command line is logged in to.
pub async fn ask_gh_for_login(engine: &Engine) -> Option<String> {
    let login_path = roost_process::login_path().await.unwrap_or_default();
    let mut gh = tokio::process::Command::new("gh");
    gh.args(["api", "user"])
        .env("PATH", roost_process::search_path(&engine.settings().settings.agent_path, &login_path));
    roost_process::in_own_group(gh.as_std_mut());
    let asked = gh.stdin(Stdio::null()).kill_on_drop(true).output();
    // GitHub times out a delivery after ten seconds.
    let output = tokio::time::timeout(Duration::from_secs(5), asked).await.ok()?.ok()?;
    let user: serde_json::Value = serde_json::from_slice(&output.stdout).ok()?;
    user["login"].as_str().map(str::to_owned)
}
