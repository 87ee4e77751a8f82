//! A snapshot of what Hermes's files say, and the updates that make the inbox rows match it.

use std::collections::{HashMap, HashSet};

use roost_i18n::t;
use roost_inbox::conditions::{self, Condition};
use roost_inbox::{Context, when};
use roost_protocol::{Error, FileItem, Millis, Need, Text};
use roost_store::Result;

pub(crate) const PREFIX: &str = "hermes:";

pub(crate) struct Finding {
    pub condition: Condition,
    pub since: Option<Millis>,
    /// The finding is that something is late, which a suspended machine would also explain.
    pub is_lateness: bool,
}

#[derive(Default)]
pub struct Survey {
    now: Millis,
    /// Until then, lateness raises no row.
    lenient_until: Millis,
    findings: Vec<Finding>,
    /// The keys of rows to leave unchanged, along with all keys nested under them.
    undecided: Vec<String>,
    reasons: HashMap<String, Text>,
    /// When the same files would next give another result.
    pub(crate) due: Option<Millis>,
}

impl Survey {
    pub(crate) fn new(now: Millis, lenient_until: Millis) -> Self {
        Self { now, lenient_until, ..Self::default() }
    }

    /// Returns whether `moment` has been reached. If not, it is recorded in `due`.
    pub(crate) fn has_come(&mut self, moment: Millis) -> bool {
        if moment > self.now {
            self.due = Some(self.due.map_or(moment, |due| due.min(moment)));
        }
        moment <= self.now
    }

    pub(crate) fn add(&mut self, finding: Finding) {
        if finding.is_lateness && !self.has_come(self.lenient_until) {
            self.undecided.push(finding.condition.key);
        } else {
            self.findings.push(finding);
        }
    }

    /// Records the reason for closing the row with this key, in case that row is open.
    pub(crate) fn note_over(&mut self, key: String, reason: Text) {
        self.reasons.insert(key, reason);
    }

    /// Leaves an unreadable source's rows unchanged, and from `report_at` on raises a row for the error.
    pub(crate) fn cannot_read(&mut self, source: String, title: Text, error: &Error, report_at: Millis) {
        self.undecided.push(source.clone());
        if self.has_come(report_at) {
            let (ask, body) = (Some(error.message.clone()), t!("hermes-source-body", cause = verbatim(&error.message)));
            let item = FileItem { title, source: Some("Hermes".to_owned()), ask, body, ..FileItem::default() };
            let condition = Condition { key: source, stamp: String::new(), need: Need::Source, item };
            self.add(Finding { condition, since: None, is_lateness: false });
        }
    }

    /// Returns the new findings, and the keys of the conditions that have ended.
    fn differences(&self, cx: Context) -> Result<(Vec<&Finding>, Vec<String>)> {
        let raised = conditions::raised(cx, PREFIX)?;
        // Leave an answered kanban card's row alone until the answer has been carried out.
        let is_answered =
            |row: &roost_protocol::Row| row.answer.is_some() && matches!(row.need, Some(Need::KanbanCard { .. }));
        let mut kept: HashSet<&str> =
            raised.iter().filter(|(_, row)| is_answered(row)).map(|(key, _)| key.as_str()).collect();
        let mut new = Vec::new();
        for finding in &self.findings {
            let Condition { key, stamp, .. } = &finding.condition;
            if kept.insert(key) && conditions::known(cx, key)?.is_none_or(|(_, known)| known != *stamp) {
                new.push(finding);
            }
        }
        let is_below =
            |key: &str, top: &str| key.strip_prefix(top).is_some_and(|end| end.is_empty() || end.starts_with('/'));
        let is_over =
            |key: &&String| !kept.contains(key.as_str()) && !self.undecided.iter().any(|top| is_below(key, top));
        Ok((new, raised.iter().map(|(key, _)| key).filter(is_over).cloned().collect()))
    }

    /// Returns whether [`Self::apply`] would change anything, so that most surveys can skip the write lock.
    pub fn has_news(&self, cx: Context) -> Result<bool> {
        self.differences(cx).map(|(new, over)| !new.is_empty() || !over.is_empty())
    }

    pub fn apply(&self, cx: Context) -> Result<()> {
        let (new, over) = self.differences(cx)?;
        for Finding { condition: Condition { key, stamp, need, item }, since, .. } in new {
            let condition =
                Condition { key: key.clone(), stamp: stamp.clone(), need: need.clone(), item: item.clone() };
            // Backdate the row to its cause, since Needs you is sorted by waiting time.
            let now = since.filter(|since| (1..cx.now).contains(since)).unwrap_or(cx.now);
            conditions::raise(Context { now, ..cx }, condition)?;
        }
        for key in over {
            let gone = || if key.contains("/kanban/") { t!("hermes-card-moved") } else { t!("hermes-job-removed") };
            conditions::clear(cx, &key, &self.reasons.get(&key).cloned().unwrap_or_else(gone))?;
        }
        Ok(())
    }
}

/// Formats a time with its year, since the text is stored and may be read long after.
pub(crate) fn clock_time(at: Millis) -> String {
    when::local(at).format("%a %-d %b %Y %H:%M").to_string()
}

/// Markdown that shows `text` as it is, provided that a blank line comes before it.
pub(crate) fn verbatim(text: &str) -> String {
    text.lines().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}
