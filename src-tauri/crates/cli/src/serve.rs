//! `roost serve`: the host where there is no screen. It stands by while the desktop app runs.

use roost_engine::host::{Claim, HomeLock, Host, Screen, Stop};
use roost_engine::{Home, system_clock};
use roost_protocol::{Error, Result};

use crate::{Inbox, output};

pub fn serve() -> Result<()> {
    roost_admin::log::start(&Home::from_environment()?, "roost serve");
    // Reports a database or a settings file that cannot be used, before anything starts.
    drop(Inbox::open().inspect_err(|error| roost_admin::log::note(&error.message))?);
    let home = Home::from_environment()?;
    let runtime = crate::runtime()?;
    let outcome = runtime.block_on(async {
        tokio::select! {
            biased;
            stopped = asked_to_stop() => stopped.map_err(Error::broken),
            failed = host(home) => failed,
        }
    });
    // A thread may still be waiting for the lock.
    runtime.shutdown_background();
    outcome.inspect_err(|error| roost_admin::log::note(&error.message))
}

async fn host(home: Home) -> Result<()> {
    loop {
        let wanted = home.clone();
        let lock = tokio::task::spawn_blocking(move || match HomeLock::claim_for_server(&wanted)? {
            Claim::Won(lock) => Ok(lock),
            Claim::WindowHasIt => {
                output::complain("Standing by while the desktop app runs.");
                HomeLock::wait_for(&wanted)
            }
        });
        let lock = lock.await.map_err(Error::broken)??;
        let (host, mut running, _) = Host::start(&home, lock, Screen::Headless, system_clock()).await?;
        host.spawn(roost_transports::serve_http(host.clone()));
        host.spawn(host.clone().watch_hermes());
        host.spawn(roost_transports::webhook::serve_webhook(host.clone()));
        output::complain(&format!("Serving {}.", home.path().display()));
        match running.until_stopped().await {
            Stop::Failed(error) => return Err(error),
            Stop::HandOver(taken) => {
                running.stop().await;
                let _ = taken.await;
            }
        }
    }
}

#[cfg(unix)]
pub async fn asked_to_stop() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupted = tokio::signal::ctrl_c() => interrupted,
    }
}

#[cfg(windows)]
pub async fn asked_to_stop() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}
