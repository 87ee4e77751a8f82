//! The person's language, for all that leaves the shell on its way to them.

use std::sync::{Arc, Mutex, PoisonError};

use roost_i18n::Language;
use roost_protocol::machines::ErrandReply;
use roost_protocol::window::{Achieved, WindowReply, Wording};
use roost_protocol::{Event, GetRows, Result, Undone};
use roost_translations::{Choice, Translator};

use crate::shell::Shell;

fn choice(shell: &Shell) -> Choice {
    let setting = shell.host.as_ref().map(|host| host.engine().settings().settings.locale.clone());
    Choice::new(&setting.unwrap_or_default())
}

pub fn translator(shell: &Shell) -> Arc<Translator> {
    static LAST: Mutex<Option<Arc<Translator>>> = Mutex::new(None);
    let language = choice(shell).language;
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|last| last.language != language);
    last.get_or_insert_with(|| Arc::new(Translator::new(language))).clone()
}

pub fn wording(shell: &Shell) -> Wording {
    let agents = roost_vendors::ALL.map(|vendor| (vendor.key().to_owned(), vendor.label().to_owned()));
    translator(shell).wording(choice(shell).formats, agents.into())
}

pub fn retell_reply(shell: &Shell, reply: &mut Result<WindowReply>) {
    let translator = translator(shell);
    match reply {
        Ok(WindowReply::ToEngine(reply) | WindowReply::ToMachine(ErrandReply::Engine(reply))) => {
            translator.retell_reply(reply)
        }
        Ok(WindowReply::ToHost(reply) | WindowReply::ToMachine(ErrandReply::Host(reply))) => {
            translator.retell_host_reply(reply)
        }
        Ok(WindowReply::ActEverywhere(Achieved { done, failures, .. })) => {
            done.iter_mut().for_each(|row| translator.retell_row(row));
            failures.iter_mut().for_each(|error| translator.retell_own(&mut error.message));
        }
        Ok(WindowReply::UndoEverywhere(Achieved { done, failures, .. })) => {
            match done {
                Undone::Restored(rows) => rows.iter_mut().for_each(|row| translator.retell_row(row)),
                Undone::TooLate(row) => translator.retell_row(row),
                Undone::Nothing => {}
            }
            failures.iter_mut().for_each(|error| translator.retell_own(&mut error.message));
        }
        Ok(_) => {}
        Err(error) => translator.retell_own(&mut error.message),
    }
}

pub async fn retell_event(shell: &Shell, event: &mut Event) {
    let translator = translator(shell);
    match event {
        Event::Alert(alert) if translator.language != Language::ENGLISH => {
            let first = shell.call(GetRows { ids: alert.ids.iter().take(1).cloned().collect() }).await;
            first.iter().flatten().for_each(|row| translator.retell_alert(alert, row));
        }
        event => translator.retell_event(event),
    }
}
