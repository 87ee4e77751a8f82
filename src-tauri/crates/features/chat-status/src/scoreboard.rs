//! What `/ball` answers.

use roost_i18n::{for_ball, t};
use roost_protocol::{ChatState, Millis, Settings};

use crate::{Chat, Stage, Status};

const LONGEST_WAITS: usize = 3;
/// Chat platforms truncate a longer message, or split it into many.
const MOST_LINES: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Here,
    All { hide: bool },
    More,
    Done,
    Forget,
    ForgetStale,
    Help,
}

impl Command {
    pub fn read(arguments: &str) -> Option<Self> {
        let lower = arguments.to_lowercase();
        Some(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["here"] => Self::Here,
            ["all"] => Self::All { hide: false },
            ["all", "hide"] | ["hide"] => Self::All { hide: true },
            ["more"] => Self::More,
            ["done"] => Self::Done,
            ["forget"] => Self::Forget,
            ["forget", "stale"] => Self::ForgetStale,
            ["help"] => Self::Help,
            _ => return None,
        })
    }
}

pub struct Scoreboard<'a> {
    /// The key of the chat that sent the command, or `None` if it came from the command line.
    pub here: Option<&'a str>,
    pub is_group: bool,
    pub chinese: bool,
    pub now: Millis,
    pub settings: &'a Settings,
}

impl Scoreboard<'_> {
    /// Returns the answer and the chats to forget. `is_put_away` says whether a chat is dismissed or snoozed.
    pub fn answer<'c>(
        &self,
        command: Command,
        chats: &'c [Chat],
        is_put_away: impl Fn(&Chat) -> bool,
    ) -> (String, Vec<&'c Chat>) {
        let catalogue = for_ball(self.chinese);
        let status = |chat: &Chat| chat.status(self.now, self.settings);
        let is_here = |chat: &Chat| Some(chat.key.as_str()) == self.here;
        let own = chats.iter().find(|chat| is_here(chat));
        let mut shown: Vec<(&Chat, Status)> = chats.iter().map(|chat| (chat, status(chat))).collect();
        shown.retain(|(chat, status)| !status.is_stale && !is_put_away(chat));
        shown.sort_by_key(|(chat, _)| chat.since);
        let in_state = |state| shown.iter().filter(|(_, status)| status.state == state).copied().collect::<Vec<_>>();
        let waiting = in_state(ChatState::YourMove);
        let this_chat = || {
            own.map_or_else(
                || t!("chats-unknown"; catalogue),
                |chat| self.line(&t!("chats-this-chat"; catalogue), chat, status(chat)),
            )
        };

        let text = match command {
            Command::Help => t!("chats-help"; catalogue),
            Command::Forget if own.is_some() => return (t!("chats-forgotten"; catalogue), own.into_iter().collect()),
            Command::Forget => t!("chats-unknown"; catalogue),
            Command::ForgetStale if self.is_group => t!("chats-direct-only"; catalogue),
            Command::ForgetStale => {
                let stale: Vec<&Chat> = chats.iter().filter(|chat| status(chat).is_stale).collect();
                return (t!("chats-forgotten-stale", count = stale.len(); catalogue), stale);
            }
            Command::Here if self.here.is_some() => this_chat(),
            _ if self.is_group && !self.settings.board_in_groups => {
                let elsewhere = waiting.iter().filter(|(chat, _)| !is_here(chat)).count();
                format!("{}\n{}", this_chat(), t!("chats-elsewhere", count = elsewhere; catalogue))
            }
            Command::Here | Command::All { .. } => {
                let mut names = Names { hide: command == Command::All { hide: true }, given: 0 };
                let mut lines = vec![t!("chats-waiting", count = waiting.len(); catalogue)];
                lines.extend(self.list(&waiting, LONGEST_WAITS, &mut names));
                for state in [ChatState::Stalled, ChatState::Working, ChatState::Done] {
                    let found = in_state(state);
                    let mut listed: Vec<String> =
                        found.iter().take(LONGEST_WAITS).map(|(chat, _)| names.of(chat)).collect();
                    listed.extend((found.len() > listed.len()).then(|| "…".to_owned()));
                    let count = t!("chats-count", state = self.state(state), count = found.len(); catalogue);
                    lines.push(if found.is_empty() { count } else { format!("{count} · {}", listed.join(", ")) });
                }
                lines.join("\n")
            }
            Command::More | Command::Done => {
                let (heading, found) = match command {
                    Command::More => (t!("chats-waiting", count = waiting.len(); catalogue), waiting),
                    _ => {
                        let done: Vec<_> = in_state(ChatState::Done).into_iter().rev().collect();
                        (t!("chats-count", state = self.state(ChatState::Done), count = done.len(); catalogue), done)
                    }
                };
                let most = if self.here.is_some() { MOST_LINES } else { usize::MAX };
                [vec![heading], self.list(&found, most, &mut Names { hide: false, given: 0 })].concat().join("\n")
            }
        };
        (text, Vec::new())
    }

    fn list(&self, chats: &[(&Chat, Status)], most: usize, names: &mut Names) -> Vec<String> {
        let numbered = chats.iter().take(most).zip(1..);
        let mut lines: Vec<String> = numbered
            .map(|((chat, status), number)| format!("{number}. {}", self.line(&names.of(chat), chat, *status)))
            .collect();
        let left = chats.len() - lines.len();
        lines.extend((left > 0).then(|| t!("chats-more", count = left; for_ball(self.chinese))));
        lines
    }

    fn line(&self, name: &str, chat: &Chat, status: Status) -> String {
        let catalogue = for_ball(self.chinese);
        let state = self.state(status.state);
        let state = if status.guessed { t!("chats-guess", state = state; catalogue) } else { state };
        let age = match (self.now - chat.since).max(0) / 60_000 {
            minutes @ ..60 => t!("chats-minutes", count = minutes; catalogue),
            minutes @ ..2_880 => t!("chats-hours", count = minutes / 60; catalogue),
            minutes => t!("chats-days", count = minutes / 1_440; catalogue),
        };
        let note = match chat.stage {
            Stage::Interrupted => t!("chats-interrupted"; catalogue),
            Stage::Gone => t!("chats-gone"; catalogue),
            _ if chat.note.is_empty() => String::new(),
            _ => t!("chats-quoted", note = &chat.note; catalogue),
        };
        [name, &state, &age, &note].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    fn state(&self, state: ChatState) -> String {
        match state {
            ChatState::YourMove => t!("chats-your-move"; for_ball(self.chinese)),
            ChatState::Stalled => t!("chats-stalled"; for_ball(self.chinese)),
            ChatState::Working => t!("chats-working"; for_ball(self.chinese)),
            ChatState::Done => t!("chats-done"; for_ball(self.chinese)),
        }
    }
}

/// Gives chats' names, or letters if names are hidden. A list with hidden names never has more than 26 chats.
struct Names {
    hide: bool,
    given: u8,
}

impl Names {
    fn of(&mut self, chat: &Chat) -> String {
        if !self.hide {
            return chat.name.clone();
        }
        self.given += 1;
        char::from(b'A' + self.given - 1).to_string()
    }
}
