//! One key of the file, and the kinds of value that it may hold.

use std::ops::Range;

use roost_i18n::t;
use roost_protocol::{QuietHours, Text};
use toml_edit::Item;

/// What is wrong, and where in the text.
pub(super) struct Problem {
    pub span: Option<Range<usize>>,
    pub message: Text,
}

pub(super) struct Entry<'a> {
    pub key: &'a str,
    pub item: &'a Item,
    pub span: Option<Range<usize>>,
}

impl<'a> Entry<'a> {
    pub(super) fn entries(&self) -> Result<impl Iterator<Item = Entry<'a>> + use<'a>, Problem> {
        let table = self.item.as_table_like().ok_or_else(|| self.problem(t!("error-setting-table", key = self.key)))?;
        Ok(table.iter().map(|(key, item)| Entry { key, item, span: table.key(key).and_then(|key| key.span()) }))
    }

    /// The key, as the name of a type or an agent.
    pub(super) fn name(&self) -> Result<String, Problem> {
        let usable = !self.key.is_empty() && self.key.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        usable.then(|| self.key.to_lowercase()).ok_or_else(|| self.problem(t!("error-setting-name", key = self.key)))
    }

    pub(super) fn problem(&self, message: Text) -> Problem {
        Problem { span: self.span.clone(), message: message.map(roost_text::line) }
    }

    pub(super) fn unknown(&self) -> Problem {
        self.problem(t!("error-setting-unknown", key = self.key))
    }

    pub(super) fn text(&self) -> Result<&str, Problem> {
        self.item.as_str().ok_or_else(|| self.problem(t!("error-setting-text", key = self.key)))
    }

    pub(super) fn line(&self) -> Result<String, Problem> {
        self.text().map(roost_text::line)
    }

    pub(super) fn block(&self) -> Result<String, Problem> {
        self.text().map(roost_text::block)
    }

    /// People write numbers in quotes too, and mean the same.
    fn number(&self) -> Option<f64> {
        let quoted = || self.item.as_str()?.trim().parse().ok();
        self.item.as_integer().map(|whole| whole as f64).or(self.item.as_float()).or_else(quoted)
    }

    pub(super) fn whole_number(&self, most: u32) -> Result<u32, Problem> {
        self.number()
            .filter(|number| number.fract() == 0.0 && (0.0..=f64::from(most)).contains(number))
            .map(|number| number as u32)
            .ok_or_else(|| self.problem(t!("error-setting-whole-number", key = self.key, most = most)))
    }

    pub(super) fn minutes(&self) -> Result<f64, Problem> {
        self.number()
            .filter(|minutes| (0.0..=525_600.0).contains(minutes))
            .ok_or_else(|| self.problem(t!("error-setting-minutes", key = self.key)))
    }

    pub(super) fn seconds(&self) -> Result<f64, Problem> {
        self.number()
            .filter(|seconds| (0.1..=86_400.0).contains(seconds))
            .ok_or_else(|| self.problem(t!("drop-setting-poll", key = self.key)))
    }

    pub(super) fn amount(&self) -> Result<f64, Problem> {
        self.number()
            .filter(|amount| (0.0..=36_500.0).contains(amount))
            .ok_or_else(|| self.problem(t!("error-setting-amount", key = self.key)))
    }

    /// A single string counts as a list of one.
    pub(super) fn list(&self) -> Result<Vec<String>, Problem> {
        let texts: Option<Vec<&str>> = match self.item.as_array() {
            Some(values) => values.iter().map(toml_edit::Value::as_str).collect(),
            None => self.item.as_str().map(|text| vec![text]),
        };
        let texts = texts.ok_or_else(|| self.problem(t!("error-setting-list", key = self.key)))?;
        Ok(texts.into_iter().map(roost_text::line).filter(|text| !text.is_empty()).collect())
    }

    pub(super) fn origins(&self) -> Result<Vec<String>, Problem> {
        let is_origin = |text: &str| {
            let host = text.strip_prefix("http://").or(text.strip_prefix("https://")).unwrap_or_default();
            !host.is_empty() && !host.trim_end_matches('/').contains(['/', '*', '?', '#', '@', ' '])
        };
        let origins = self.list()?;
        match origins.iter().find(|origin| !is_origin(origin)) {
            Some(origin) => Err(self.problem(t!("custom-setting-origin", origin = without_secrets(origin)))),
            None => Ok(origins),
        }
    }

    pub(super) fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Problem> {
        let given = self.line().unwrap_or_default().to_lowercase();
        choices.iter().find(|(name, _)| *name == given).map(|(_, value)| *value).ok_or_else(|| {
            let names: Vec<String> = choices.iter().map(|(name, _)| format!("\"{name}\"")).collect();
            self.problem(t!("error-setting-choice", key = self.key, choices = names.join(", ")))
        })
    }

    pub(super) fn some_minutes(&self) -> Result<f64, Problem> {
        Some(self.minutes()?)
            .filter(|minutes| *minutes > 0.0)
            .ok_or_else(|| self.problem(t!("error-setting-zero", key = self.key)))
    }

    pub(super) fn switch(&self) -> Result<bool, Problem> {
        self.item.as_bool().ok_or_else(|| self.problem(t!("error-setting-switch", key = self.key)))
    }

    pub(super) fn locale(&self) -> Result<String, Problem> {
        let given = self.line()?.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
        if given.is_empty() || given.eq_ignore_ascii_case("auto") {
            return Ok(String::new());
        }
        roost_i18n::Language::of(&given).map(|_| given).ok_or_else(|| {
            let known = roost_i18n::Language::ALL.map(|language| language.tag).join(", ");
            self.problem(t!("error-setting-locale", known = known))
        })
    }

    pub(super) fn colour(&self) -> Result<Option<[u8; 3]>, Problem> {
        let text = self.line()?;
        let digits: Option<Vec<u8>> =
            text.strip_prefix('#').unwrap_or(&text).chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            _ if text.is_empty() => Ok(None),
            Some(short @ [_, _, _]) => Ok(Some([0, 1, 2].map(|place| short[place] * 17))),
            Some(long @ [_, _, _, _, _, _]) => Ok(Some([0, 2, 4].map(|place| long[place] * 16 + long[place + 1]))),
            _ => Err(self.problem(t!("error-setting-colour", key = self.key))),
        }
    }

    pub(super) fn quiet_hours(&self) -> Result<Option<QuietHours>, Problem> {
        let problem = || self.problem(t!("error-setting-quiet-hours"));
        let text = self.line().map_err(|_| problem())?;
        if text.is_empty() {
            return Ok(None);
        }
        let (from, until) = text.split_once(['-', '–']).ok_or_else(problem)?;
        let (from, until) = minute_of_day(from).zip(minute_of_day(until)).ok_or_else(problem)?;
        Ok(Some(QuietHours { from, until }))
    }
}

/// A pasted address may hold a password or a token, and problems go into the log and the doctor's report.
fn without_secrets(address: &str) -> String {
    let (scheme, rest) = address.split_at(address.find("://").map_or(0, |at| at + 3));
    let (authority, further) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
    let host = authority.rsplit_once('@').map_or_else(|| authority.to_owned(), |(_, host)| format!("…@{host}"));
    format!("{scheme}{host}{}", if further.len() > 1 { "/…" } else { further })
}

fn minute_of_day(time: &str) -> Option<u32> {
    let (hour, minute) = time.trim().split_once(':').unwrap_or((time.trim(), "0"));
    let (hour, minute): (u32, u32) = (hour.parse().ok()?, minute.parse().ok()?);
    (hour < 24 && minute < 60 || (hour, minute) == (24, 0)).then(|| hour * 60 + minute)
}
