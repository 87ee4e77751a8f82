//! What the model is told of the mode. It is in English, and the person never sees it.

use roost_protocol::Mode;

use crate::leftovers::MARKER;

/// An agent recognises its slash commands only at the very start of a prompt. A path is no command.
pub fn is_slash_command(text: &str) -> bool {
    let name = text.strip_prefix('/').filter(|rest| !rest.starts_with(char::is_whitespace));
    name.and_then(|rest| rest.split_whitespace().next()).is_some_and(|name| !name.contains('/'))
}

/// What a turn in Debug mode is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum DebugStage {
    #[default]
    Unknown,
    /// Logging is in place, and the next card gets this number.
    Round(u16),
    CleanUp,
}

pub struct Turn<'a> {
    pub mode: Mode,
    /// The mode of the last note, which is still in the model's history.
    pub before: Mode,
    pub plans: &'a str,
    /// The local time, formatted for the start of a plan's file name.
    pub stamp: &'a str,
    /// Whether Roost draws cards from the reply. A terminal or a chat platform would show the directives raw.
    pub has_cards: bool,
    pub debug: DebugStage,
}

pub fn note(turn: &Turn) -> Option<String> {
    let left = (turn.before != turn.mode && turn.before != Mode::Agent).then(|| {
        format!(
            "The user has left {} mode. Its earlier notes in this conversation no longer apply.",
            title(turn.before)
        )
    });
    let rules = match turn.mode {
        Mode::Agent => left.as_ref().map(|_| "You are in Agent mode, and work as you normally do.".to_owned())?,
        Mode::Ask => ASK.to_owned(),
        Mode::Plan => plan(turn),
        Mode::Debug => debug(turn),
    };
    let parts: Vec<String> = left.into_iter().chain([rules]).collect();
    Some(format!(
        "<roost-mode name=\"{}\">\nThis note is from Roost and covers this turn. The user does not see it, so do not quote it.\n{}\n</roost-mode>\n",
        turn.mode.name(),
        parts.join("\n")
    ))
}

fn title(mode: Mode) -> &'static str {
    match mode {
        Mode::Ask => "Ask",
        Mode::Agent => "Agent",
        Mode::Plan => "Plan",
        Mode::Debug => "Debug",
    }
}

const ASK: &str = "You are in Ask mode, which is read-only. Read, search and inspect as much as the answer needs. \
    Change nothing: no edits, builds, tests, installs, servers, code execution or delegation. Such calls are blocked; \
    if one is, do not look for another way to do the same. Never say that you did something that you did not do. \
    If any part of the request needs a change, close with one line, in the user's language, that says what they should \
    ask again in Agent mode.";

fn plan(&Turn { plans, stamp, has_cards, .. }: &Turn) -> String {
    let mut text = format!(
        "You are in Plan mode. Read and inspect what you need, and implement nothing. The only files that you may write are \
         directly in {plans}/, with your file-writing tool, which also makes the folder. Every other change \
         is blocked.\nWrite the plan to {plans}/{stamp}-SLUG.md, where SLUG is a few lower-case ASCII words joined by dashes. \
         Start it with a heading, then give the goal, your assumptions, the approach, small steps with exact paths and a check \
         for each, the tests, and the risks. To change an earlier plan, edit its file. These files need no test or other verification.\n"
    );
    text += &if has_cards {
        format!(
            "Sum the plan up in a few lines, and make this the last paragraph of your reply, alone and not as code:\n\
             ::plan-approve{{file=\"{plans}/NAME.md\"}}\n\
             Only if an open point would really change the plan, and you have not asked yet, ask first instead. Write \
             {plans}/{stamp}-SLUG-questions.json as {{\"title\": \"…\", \"questions\": [{{\"q\": \"…\", \"options\": [\"…\"]}}]}}, \
             with at most five questions of at most five short options, and end with:\n\
             ::plan-questions{{file=\"{plans}/NAME-questions.json\"}}"
        )
    } else {
        "If an open point would really change the plan, ask about it first, once. Otherwise sum the plan up, give its path, \
         and say that you can carry it out once the user switches to Agent mode."
            .to_owned()
    };
    text
}

fn debug(turn: &Turn) -> String {
    let instrument = format!(
        "add temporary logging around the code that you suspect, and fix nothing yet. Put the marker {MARKER} on every line \
         that you add for this, in a comment or in the logged text, so that all of it can be found again."
    );
    let investigate = "read the logs and find the cause from what they show, then fix it and keep the logging. With no fresh \
         evidence do not guess: say what is missing, mend the logging, and ask for another run.";
    let clean_up = format!(
        "search the whole project for {MARKER}, remove the logging of every round and its log files, and keep the fix. List the \
         files that you cleaned, and anything that you could not restore."
    );
    let steps = "Give short numbered steps that reproduce the problem, and say where the log goes.";
    let card = |round: u16| {
        format!("Make this the last paragraph of your reply, alone and not as code:\n::debug-loop{{round=\"{round}\"}}")
    };
    match turn.debug {
        DebugStage::Unknown if turn.has_cards => {
            format!("You are in Debug mode. First {instrument} {steps} {}", card(1))
        }
        DebugStage::Unknown => format!(
            "You are in Debug mode. If you have not done so for this problem, {instrument} {steps}\nWhen the user says that it \
             still fails, {investigate}\nWhen they say that it is fixed, {clean_up}"
        ),
        DebugStage::Round(round) => format!(
            "You are in Debug mode, and your logging is in place; any more carries the marker {MARKER} too. If the user only \
             asks something, answer it. Otherwise {investigate} {steps} {}",
            card(round)
        ),
        DebugStage::CleanUp => {
            format!("You are in Debug mode, and the problem is fixed. Now {clean_up} End with no directive.")
        }
    }
}
