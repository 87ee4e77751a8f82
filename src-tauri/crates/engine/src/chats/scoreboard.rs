//! The output of `/ball` and `roost ball`.

use std::collections::HashSet;

use roost_chat_status::records;
use roost_chat_status::scoreboard::{Command, Scoreboard};
use roost_i18n::t;
use roost_inbox::listing;
use roost_protocol::{Ball, Caller, Error, Language, Result};
use roost_store::Durability::Relaxed;

use super::rows::{forget, short};
use crate::engine::Engine;
use crate::transaction::Transaction;

fn ball(engine: &Engine, arguments: &str) -> Result<String> {
    let unknown = || Error::invalid(t!("chats-no-command", arguments = short(arguments)));
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|set| !set.is_empty());
    let chinese = locale.is_some_and(|locale| locale.starts_with("zh"));
    scoreboard(engine, Command::read(arguments).ok_or_else(unknown)?, None, false, chinese)
}

/// `chinese` is the fallback for when neither the settings nor the chat determine the language.
pub(crate) fn scoreboard(
    engine: &Engine,
    command: Command,
    here: Option<&str>,
    is_group: bool,
    chinese: bool,
) -> Result<String> {
    super::reviewing::check_chat_processes(engine)?;
    engine.write(Relaxed, |cx| {
        let all = records::all(cx.db)?;
        let rows = listing::rows(cx, &all.iter().filter_map(|chat| chat.item.clone()).collect::<Vec<_>>())?;
        let put_away: HashSet<_> =
            rows.into_iter().filter(|row| row.closed.is_some() || row.wake_at.is_some()).map(|row| row.id).collect();
        let chinese = match cx.settings.language {
            Some(language) => language == Language::Zh,
            None => all.iter().find(|chat| Some(chat.key.as_str()) == here).map_or(chinese, |chat| chat.chinese),
        };
        let board = Scoreboard { here, is_group, chinese, now: cx.now, settings: cx.settings };
        let (text, forgotten) =
            board.answer(command, &all, |chat| chat.item.as_ref().is_some_and(|item| put_away.contains(item)));
        forgotten.into_iter().try_for_each(|chat| forget(cx, chat, &t!("chats-closed-forgotten"))).map(|()| text)
    })
}

impl Transaction for Ball {
    fn run(self, engine: &Engine, _: &Caller) -> Result<Self::Reply> {
        ball(engine, &self.arguments)
    }
}
