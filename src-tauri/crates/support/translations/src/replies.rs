//! Translates what the daemon has worded in its replies and events.

use roost_protocol::parts::Part;
use roost_protocol::{AgentState, Entry, Line, SettingsView};

use crate::Translator;

impl Translator {
    pub fn retell_part(&self, part: Part) {
        match part {
            Part::Row(row) => self.retell_row(row),
            Part::Rows(rows) => rows.iter_mut().for_each(|row| self.retell_row(row)),
            Part::Detail(detail) => self.retell_detail(detail),
            Part::Lines(lines) => self.retell_lines(lines),
            Part::Agents(agents) => self.retell_all(agents.iter_mut().filter_map(|agent| {
                if let AgentState::Failed(fault) = &mut agent.state { Some(&mut fault.message) } else { None }
            })),
            Part::Threads(threads) => {
                let writes = threads.iter_mut().flatten().flat_map(|letter| &mut letter.write);
                self.retell_all(writes.flat_map(|write| &mut write.error));
            }
            Part::Settings(view) => self.retell_settings(view),
            Part::Template(template) => {
                self.retell_all([&mut template.description, &mut template.tab.title].into_iter())
            }
            Part::Message(text) => self.retell_own(text),
            Part::BoardChange(text) => self.retell(text, &["board-"]),
            Part::Id(_)
            | Part::Ids(_)
            | Part::Matches(_)
            | Part::Session(_)
            | Part::Document(_)
            | Part::Export(_)
            | Part::Title(_)
            | Part::Command(_)
            | Part::Time(_)
            | Part::Markdown(_)
            | Part::Log(_) => {}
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
}
