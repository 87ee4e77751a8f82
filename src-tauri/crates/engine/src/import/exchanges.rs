//! Imports the exchanges of Hermes's Dead Drop plugin.

use crate::import::plugins::{dead_drop, ledger};
use roost_dead_drop::adopting;
use roost_i18n::t;
use roost_protocol::dead_drop::Transport;
use roost_protocol::{Imported, Result, Settings, Text};
use roost_store::Durability::Synced;
use roost_store::secrets;
use roost_vendors::hermes::Profile;

use crate::dead_drop::links::secret_name;
use crate::engine::Engine;

pub(crate) fn import_exchanges(engine: &Engine, dry_run: bool, imported: &mut Imported) -> Result<()> {
    for profile in crate::hermes::main_profile(engine)?.all() {
        match import_exchange(engine, &profile, dry_run) {
            Ok(summary) => imported.summary.extend(summary),
            Err(error) => imported.problems.push(t!("drop-import-failed", cause = error.message)),
        }
    }
    Ok(())
}

fn import_exchange(engine: &Engine, profile: &Profile, dry_run: bool) -> Result<Option<Text>> {
    let Some((mut old, token)) = dead_drop::read(profile)? else { return Ok(None) };
    if old.place.transport == Transport::Github {
        // The plugin used only github.com, so its token must go to no other server, except one on loopback.
        let chosen = engine.settings().settings.github_api_url.trim_end_matches('/').to_owned();
        let port = chosen.strip_prefix("http://127.0.0.1:").and_then(|port| port.parse::<u16>().ok());
        old.place.via = if port.is_some() { chosen } else { Settings::default().github_api_url };
    }
    // The key includes whether there are terms, so an exchange created after its identity was imported still imports.
    let key = format!("dead-drop:{}:{}", old.worker, old.terms.is_some());
    let is_new = engine.write(Synced, |cx| {
        if ledger::has(cx.db, &key)? {
            return Ok(false);
        }
        cx.db.execute_batch("SAVEPOINT exchange")?;
        adopting::adopt(cx, &old)?;
        ledger::note(cx.db, &key)?;
        cx.db.execute_batch(if dry_run { "ROLLBACK TO exchange; RELEASE exchange" } else { "RELEASE exchange" })?;
        Ok(true)
    })?;
    let name = secret_name(&old.place);
    if let Some(token) = token.filter(|_| !dry_run && old.place.transport == Transport::Github)
        && secrets::look_up(&engine.home, &name)?.is_none()
    {
        secrets::set(&engine.home, &name, &token)?;
    }
    Ok(is_new.then(|| match old.terms {
        Some(_) => t!("drop-imported-exchange", mailbox = old.place.name, count = old.writes.len()),
        None => t!("drop-imported-identity", mailbox = old.place.name),
    }))
}
