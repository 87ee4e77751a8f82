//! Reads and replies to Hermes's chats outside Roost.

mod api_server;
pub mod messages;

use std::path::Path;
use std::time::Duration;

use crate::vendor::{Launch, Said};
use roost_i18n::t;
use roost_protocol::{Error, Result};
use rusqlite::OptionalExtension;

use self::api_server::ApiServer;
use crate::hermes::{Profile, database, program};

const LONGEST_TURN: Duration = Duration::from_secs(60 * 60);

/// How Hermes lets another program continue a chat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// `hermes chat --resume`.
    Terminal,
    /// The gateway's API server. Hermes stores that turn, but does not post it to the platform.
    Api,
    None,
}

/// The last `count` messages, oldest first.
pub fn recent(home: &Path, session: &str, count: usize) -> Result<Vec<Said>> {
    let newest = newest_half(home, session)?;
    Ok(database::read(&home.join("state.db"), |db| messages::last(db, &newest, count))?.unwrap_or_default())
}

fn newest_half(home: &Path, session: &str) -> Result<String> {
    let session_chain = database::read(&home.join("state.db"), |db| messages::session_chain(db, session))?;
    session_chain
        .and_then(|mut session_chain| session_chain.pop())
        .ok_or_else(|| Error::not_found(t!("hermes-no-chat", id = session)))
}

/// The newest session of a `profile:platform:chat:thread` key.
pub fn session_of_thread(home: &Path, thread: &str) -> Option<String> {
    let (platform, place) = thread.split_once(':')?.1.split_once(':')?;
    // Chat ids can contain colons, so the query builds the key rather than splitting it.
    let newest = "SELECT id FROM sessions WHERE source = ?1 \
                  AND (chat_id || ':' || coalesce(thread_id, '') = ?2 OR id || ':' = ?2) \
                  ORDER BY started_at DESC LIMIT 1";
    let found = database::read(&home.join("state.db"), |db| {
        db.query_row(newest, [platform, place], |row| row.get(0)).optional()
    });
    found.ok()??
}

pub fn route(home: &Path, session: &str, platform: &str) -> Route {
    match platform {
        "cron" | "subagent" | "tool" => Route::None,
        _ if newest_half(home, session).is_err() => Route::None,
        "" | "cli" | "tui" | "desktop" | "local" | "acp" => Route::Terminal,
        _ if ApiServer::of(home).is_some() => Route::Api,
        _ => Route::None,
    }
}

/// Sends a message to the chat, and blocks until Hermes has answered.
pub fn reply(home: &Path, session: &str, route: Route, cwd: &str, text: &str, launch: &Launch) -> Result<()> {
    if text.trim().is_empty() {
        return Err(Error::invalid(t!("hermes-empty-reply")));
    }
    let session = newest_half(home, session)?;
    let no_route = || Error::conflict(t!("hermes-no-route"));
    match route {
        Route::Terminal => {
            let mut command = program::command(&Profile::at(home), &launch.path)?;
            for name in &launch.withheld {
                command.env_remove(name);
            }
            command.args(["chat", "-Q", &format!("--resume={session}"), &format!("--query={text}")]);
            if Path::new(cwd).is_dir() {
                command.current_dir(cwd);
            }
            program::run(&mut command, LONGEST_TURN).map(drop)
        }
        Route::Api => ApiServer::of(home).ok_or_else(no_route)?.chat(&session, text, LONGEST_TURN),
        Route::None => Err(no_route()),
    }
}
