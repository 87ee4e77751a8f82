//! Finds what the host has worded in its replies and events.

use roost_protocol::board::{BoardReply, Data, Difference};
use roost_protocol::dead_drop::DropReply;
use roost_protocol::machines::{LinkState, MachineReply};
use roost_protocol::{
    AgentState, ConnectionState, ConnectorReply, Entry, Event, HostReply, Line, Reply, SettingsView, Undone,
    WebhookStatus,
};

use crate::Translator;

impl Translator {
    pub fn retell_reply(&self, reply: &mut Reply) {
        match reply {
            Reply::FileItem(row) | Reply::Answer(row) | Reply::SendNow(row) => self.retell_row(row),
            Reply::Act(rows) | Reply::GetRows(rows) | Reply::Undo(Undone::Restored(rows)) => {
                rows.iter_mut().for_each(|row| self.retell_row(row));
            }
            Reply::Undo(Undone::TooLate(row)) => self.retell_row(row),
            Reply::Show(detail) => self.retell_detail(detail),
            Reply::GetSnoozeChoices(choices) => self.retell_all(choices.iter_mut().map(|choice| &mut choice.label)),
            Reply::GetSettings(view) | Reply::EditSettings(view) => self.retell_settings(view),
            Reply::ImportHermes(imported) => self.retell_all(imported.summary.iter_mut().chain(&mut imported.problems)),
            Reply::Connect(plan) => {
                self.retell_all(plan.changes.iter_mut().map(|change| &mut change.summary).chain(&mut plan.advice));
                self.retell_all(plan.hooks_off.iter_mut());
            }
            Reply::ListConnections(all) => self.retell_all(all.iter_mut().filter_map(|one| match &mut one.state {
                ConnectionState::HooksOff(cause) => Some(cause),
                _ => None,
            })),
            Reply::ToBoard(reply) => self.retell_board(reply),
            _ => {}
        }
    }

    pub fn retell_host_reply(&self, reply: &mut HostReply) {
        match reply {
            HostReply::ListAgents(found) => {
                let faults = found.agents.iter_mut().filter_map(|agent| match &mut agent.state {
                    AgentState::Failed(fault) => Some(&mut fault.message),
                    _ => None,
                });
                self.retell_all(faults.chain(&mut found.path_problem));
            }
            HostReply::GetConversation(conversation) => self.retell_lines(&mut conversation.lines),
            HostReply::GetEarlier(lines) => self.retell_lines(lines),
            HostReply::GetChat(chat) => self.retell_all(chat.problem.iter_mut().chain([&mut chat.reply_hint])),
            HostReply::GetWebhookStatus(WebhookStatus::Failed(cause)) => self.retell_own(cause),
            HostReply::ToMachines(MachineReply::ListMachines(all)) => {
                self.retell_all(all.machines.iter_mut().filter_map(|machine| match &mut machine.state {
                    LinkState::Unreachable(cause) => Some(cause),
                    _ => None,
                }));
            }
            HostReply::ToDrop(DropReply::GetOverview(overview)) => {
                self.retell_all(overview.mailboxes.iter_mut().flat_map(|mailbox| &mut mailbox.stale));
                self.retell_all(overview.agents.iter_mut().flat_map(|agent| &mut agent.no_wake));
            }
            HostReply::ToDrop(DropReply::GetThreads(all)) => {
                let writes = all.threads.iter_mut().flatten().flat_map(|letter| &mut letter.write);
                self.retell_all(writes.flat_map(|write| &mut write.error));
            }
            HostReply::ToConnectors(ConnectorReply::GetAudit(entries)) => {
                self.retell_all(entries.iter_mut().map(|entry| &mut entry.text));
            }
            _ => {}
        }
    }

    pub fn retell_event(&self, event: &mut Event) {
        match event {
            Event::Settings(view) => self.retell_settings(view),
            Event::Said { lines, .. } => self.retell_lines(lines),
            _ => {}
        }
    }

    fn retell_all<'a>(&self, texts: impl Iterator<Item = &'a mut String>) {
        texts.for_each(|text| self.retell_own(text));
    }

    fn retell_lines(&self, lines: &mut [Line]) {
        for line in lines.iter_mut() {
            if let Entry::Permission(request) = &mut line.entry {
                self.retell_request(&mut request.detail);
            }
        }
        self.retell_all(lines.iter_mut().filter_map(|line| match &mut line.entry {
            Entry::Notice(text) => Some(text),
            Entry::Failure(fault) => Some(&mut fault.message),
            _ => None,
        }));
    }

    fn retell_settings(&self, view: &mut SettingsView) {
        self.retell_all(view.problem.iter_mut().chain(&mut view.notices));
        for item_type in &mut view.settings.types {
            for text in [&mut item_type.label, &mut item_type.how, &mut item_type.ask] {
                self.retell(text, &["type-"]);
            }
        }
    }

    fn retell_board(&self, reply: &mut BoardReply) {
        fn texts(differences: &mut [Difference]) -> impl Iterator<Item = &mut String> {
            differences.iter_mut().map(|difference| &mut difference.text)
        }
        let revisions = match reply {
            BoardReply::Edit(edited) => std::slice::from_mut(&mut edited.revision),
            BoardReply::GetHistory(revisions) => revisions,
            BoardReply::GetVersion(preview) => return self.retell_all(texts(&mut preview.differences)),
            BoardReply::ListTemplates(templates) => {
                return self
                    .retell_all(templates.iter_mut().flat_map(|one| [&mut one.description, &mut one.tab.title]));
            }
            BoardReply::GetData(all) => {
                return self.retell_all(all.iter_mut().filter_map(|data| match data {
                    Data::NotConnected(why) | Data::Failed(why) => Some(why),
                    _ => None,
                }));
            }
            _ => return,
        };
        for revision in revisions {
            for text in texts(&mut revision.differences).chain([&mut revision.summary]) {
                self.retell(text, &["board-"]);
            }
        }
    }
}
