//! Retells the parts of an item that Roost worded. What a person, a script or an agent wrote stays.

use roost_protocol::{Alert, Detail, Need, Row};

use crate::Translator;

const TITLES: &[&str] = &[
    "connector-action-title",
    "connector-grant-title",
    "connector-report-title",
    "custom-item-",
    "drop-approval-title",
    "drop-item-",
    "hermes-job-",
    "hermes-scheduler-",
    "hermes-source-",
    "keep-backup-failed",
    "relay-",
    "remote-down-title",
    "run-failed",
    "run-overdue",
];

/// An ask may be a line of somebody's output, so these leave out loose forms such as "{ $name } failed".
const ASKS: &[&str] = &[
    "connector-action-ask",
    "connector-why-",
    "custom-item-ask",
    "drop-approval-ask",
    "drop-item-",
    "hermes-job-cut-off",
    "hermes-job-missed",
    "hermes-job-no-error",
    "hermes-job-was-due",
    "hermes-scheduler-",
    "hermes-unreadable",
    "keep-backup-failed-ask",
    "mailbox-",
    "relay-",
    "remote-closed",
    "remote-host-",
    "remote-no-",
    "remote-not-",
    "remote-ssh-failed",
    "remote-update-",
    "run-cannot-start",
    "run-error",
    "run-exit-status",
    "run-signal",
    "run-silent",
    "run-unfinished",
];

/// For a row that stands for a chat, a card or a request, whose ask is mostly somebody else's.
const BORROWED_ASKS: &[&str] = &[
    "ball-ask-",
    "ball-gone",
    "ball-interrupted",
    "hermes-card-in-triage",
    "hermes-card-no-reason",
    "mode-ask-",
    "permission-ask",
];

/// The reports that Roost files as a script would.
const REPORT_TITLES: &[&str] = &["drop-answer-from", "drop-wake-title", "relay-failed-title", "remote-paired-title"];

const BODIES: &[&str] = &[
    "connector-action-body",
    "connector-why-",
    "custom-item-intro",
    "custom-may-",
    "drop-item-",
    "hermes-card-assignee",
    "hermes-card-facts",
    "hermes-fact-",
    "hermes-scheduler-",
    "hermes-source-body",
    "keep-backup-no-room",
    "relay-",
    "remote-down-body",
    "run-cannot-start",
    "run-exit-status",
    "run-failed-body",
    "run-no-output",
    "run-output",
    "run-overdue-body",
    "run-signal",
    "run-silent",
    "run-unfinished",
    "run-with-command",
];

/// What Roost gives an item that brought no ask of its own.
const STOCK_ASKS: &[&str] = &["type-", "relay-failed-ask", "remote-paired-ask", "webhook-review-ask"];

fn is_raised_by_roost(row: &Row) -> bool {
    row.need.is_some() || row.parent.is_some()
}

/// Otherwise the row only stands for a chat, a card or an item, and has its title and text.
fn is_written_by_roost(row: &Row) -> bool {
    row.need.as_ref().is_some_and(|need| !matches!(need, Need::Decision | Need::Chat { .. } | Need::Card { .. }))
}

impl Translator {
    /// Options and answers stay, since they go back to the daemon and are compared there.
    pub fn retell_row(&self, row: &mut Row) {
        let (mut title, mut ask) = (std::mem::take(&mut row.title), std::mem::take(&mut row.ask));
        self.retell_heading(row, &mut title, &mut ask);
        (row.title, row.ask) = (title, ask);
        row.last_reply.iter_mut().for_each(|reply| self.retell(reply, &["agent-", "mode-ask-", "turn-"]));
        row.closed.iter_mut().flat_map(|closing| &mut closing.reason).for_each(|reason| self.retell_own(reason));
    }

    fn retell_heading(&self, row: &Row, title: &mut String, ask: &mut String) {
        self.retell(title, if is_written_by_roost(row) { TITLES } else { REPORT_TITLES });
        if is_raised_by_roost(row) {
            self.retell(ask, if is_written_by_roost(row) { ASKS } else { BORROWED_ASKS });
        }
        if !row.question {
            self.retell(ask, STOCK_ASKS);
        }
    }

    pub fn retell_detail(&self, Detail { row, occurrence }: &mut Detail) {
        self.retell_heading(row, &mut occurrence.title, &mut occurrence.ask);
        if is_written_by_roost(row) || matches!(row.need, Some(Need::Card { .. })) {
            self.retell_body(&mut occurrence.body, BODIES);
        } else if row.parent.is_some() {
            self.retell_request(&mut occurrence.body);
        }
        self.retell_row(row);
    }

    /// Retells Roost's notes between the blocks of a request for permission.
    pub(crate) fn retell_request(&self, detail: &mut String) {
        self.retell_body(detail, &["permission-note-"]);
    }

    /// Line by line, and never inside a block of code.
    fn retell_body(&self, body: &mut String, families: &[&str]) {
        let mut fence = None;
        let retold = body.split('\n').map(|line| {
            let ticks = line.len() - line.trim_start_matches('`').len();
            match fence {
                Some(opening) if ticks >= opening => fence = None,
                None if ticks >= 3 => fence = Some(ticks),
                _ => {}
            }
            let (mark, text) = line.split_at(if line.starts_with("- ") { 2 } else { 0 });
            let mut text = text.to_owned();
            if fence.is_none() {
                self.retell(&mut text, families);
            }
            format!("{mark}{text}")
        });
        let by_line = retold.collect::<Vec<_>>().join("\n");
        let english = body.clone();
        self.retell(body, families);
        if *body == english {
            *body = by_line;
        }
    }

    /// `first` is the row that the alert names, as it is stored.
    pub fn retell_alert(&self, alert: &mut Alert, first: &Row) {
        let mut retold = first.clone();
        self.retell_row(&mut retold);
        if let Some(before) = alert.title.strip_suffix(&first.title) {
            alert.title = format!("{before}{}", retold.title);
        }
        let mut openings = first.last_reply.iter().zip(&retold.last_reply).chain([(&first.ask, &retold.ask)]);
        if let Some(body) = openings.find_map(|(old, new)| Some(format!("{new}{}", alert.body.strip_prefix(old)?))) {
            alert.body = body;
        }
        self.retell(&mut alert.title, &["alert-woke"]);
        self.retell(&mut alert.body, &["alert-burst"]);
    }
}
