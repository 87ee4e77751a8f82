//! From the file's text to checked settings, or to a problem with its line.

use std::ops::Range;

use roost_api::{Language, Palette, QuietHours, Settings, Theme};
use roost_words::t;
use toml_edit::{Document, Item};

use super::{agents, types};

pub(super) struct Parsed {
    pub settings: Settings,
    pub notices: Vec<String>,
}

impl Parsed {
    pub(super) fn defaults() -> Self {
        Self { settings: Settings { types: types::built_in(), ..Settings::default() }, notices: Vec::new() }
    }
}

/// What is wrong, and where in the text.
pub(super) struct Problem {
    pub span: Option<Range<usize>>,
    pub message: String,
}

pub(super) fn parse(text: &str, path: &str) -> Result<Parsed, String> {
    let locate = |problem: Problem| {
        let before = problem.span.and_then(|span| text.get(..span.start)).unwrap_or_default();
        t!("error-settings-line", path = path, line = before.matches('\n').count() + 1, problem = problem.message)
    };
    let (settings, unknown) = check(text).map_err(locate)?;
    Ok(Parsed { settings, notices: unknown.into_iter().map(locate).collect() })
}

/// The settings, and the keys that mean nothing to Roost.
pub(super) fn check(text: &str) -> Result<(Settings, Vec<Problem>), Problem> {
    let document = Document::parse(text)
        .map_err(|error| Problem { span: error.span(), message: roost_text::line(error.message()) })?;
    let mut settings = Parsed::defaults().settings;
    let mut unknown = Vec::new();
    for (key, item) in document.iter() {
        let entry = Entry { key, item, span: document.key(key).and_then(|key| key.span()) };
        match key {
            "user_name" => settings.user_name = entry.line()?,
            "reply_style" => settings.reply_style = entry.block()?,
            "empty_title" => settings.empty_title = entry.line()?,
            "empty_message" => settings.empty_message = entry.block()?,
            "done_days" => settings.done_days = entry.whole_number(36_500)?,
            "morning_hour" => settings.morning_hour = entry.whole_number(23)?,
            "evening_hour" => settings.evening_hour = entry.whole_number(23)?,
            "quiet_hours" => settings.quiet_hours = entry.quiet_hours()?,
            "locale" => settings.locale = entry.locale()?,
            "theme" => settings.theme = entry.one_of(&Theme::ALL.map(|theme| (theme.name(), theme)))?,
            "palette" => settings.palette = entry.one_of(&Palette::ALL.map(|palette| (palette.name(), palette)))?,
            "accent" => settings.accent = entry.colour()?,
            "start_at_login" => settings.start_at_login = entry.switch()?,
            "notify_command" => settings.notify_command = entry.text()?.trim().to_owned(),
            "notify_after_minutes" => settings.notify_after_minutes = entry.minutes()?,
            "agents" => settings.agents = agents::read(&entry, &mut unknown)?,
            "default_agent" => settings.default_agent = entry.line()?.to_lowercase(),
            "agent_path" => settings.agent_path = entry.line()?,
            "agent_idle_minutes" => settings.agent_idle_minutes = entry.some_minutes()?,
            "agent_timeout_minutes" => settings.agent_timeout_minutes = entry.some_minutes()?,
            "inbox_dir" => settings.inbox_dir = entry.line()?,
            "mcp_enabled" => settings.mcp_enabled = entry.switch()?,
            "mcp_port" => settings.mcp_port = entry.whole_number(u16::MAX.into())? as u16,
            "mode_enforce" => settings.mode_enforce = entry.switch()?,
            "mode_allowed_tools" => settings.mode_allowed_tools = entry.list()?,
            "mode_allowed_commands" => settings.mode_allowed_commands = entry.list()?,
            "language" => {
                let languages = [("auto", None), ("en", Some(Language::En)), ("zh", Some(Language::Zh))];
                settings.language = entry.one_of(&languages)?;
            }
            "stale_days" => settings.stale_days = entry.amount()?,
            "working_timeout_min" => settings.working_timeout_min = entry.minutes()?,
            "promise_grace_min" => settings.promise_grace_min = entry.minutes()?,
            "chat_grace_min" => settings.chat_grace_min = entry.minutes()?,
            "muted_chats" => settings.muted_chats = entry.list()?,
            "board_in_groups" => settings.board_in_groups = entry.one_of(&[("here", false), ("all", true)])?,
            "llm_judge" => settings.llm_judge = entry.switch()?,
            "llm_judge_timeout" => settings.llm_judge_timeout = entry.amount()?,
            "mutation_timeout" => settings.mutation_timeout = entry.amount()?,
            "watched_jobs" => settings.watched_jobs = entry.list()?,
            "settle_after_minutes" => settings.settle_after_minutes = entry.minutes()?,
            "webhook_enabled" => settings.webhook_enabled = entry.switch()?,
            "webhook_port" => settings.webhook_port = entry.whole_number(u16::MAX.into())? as u16,
            "github_login" => settings.github_login = entry.line()?,
            "github_review_notes" => settings.github_review_notes = entry.block()?,
            "github_api_url" => settings.github_api_url = entry.line()?,
            "dead_drop_poll_seconds" => settings.dead_drop_poll_seconds = entry.seconds()?,
            "embed_origins" => settings.embed_origins = entry.origins()?,
            "types" => types::apply(&entry, &mut settings.types, &mut unknown)?,
            _ => unknown.push(entry.unknown()),
        }
    }
    Ok((settings, unknown))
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

    pub(super) fn problem(&self, message: String) -> Problem {
        Problem { span: self.span.clone(), message: roost_text::line(&message) }
    }

    pub(super) fn unknown(&self) -> Problem {
        self.problem(t!("error-setting-unknown", key = self.key))
    }

    fn text(&self) -> Result<&str, Problem> {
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

    fn whole_number(&self, most: u32) -> Result<u32, Problem> {
        self.number()
            .filter(|number| number.fract() == 0.0 && (0.0..=f64::from(most)).contains(number))
            .map(|number| number as u32)
            .ok_or_else(|| self.problem(t!("error-setting-whole-number", key = self.key, most = most)))
    }

    fn minutes(&self) -> Result<f64, Problem> {
        self.number()
            .filter(|minutes| (0.0..=525_600.0).contains(minutes))
            .ok_or_else(|| self.problem(t!("error-setting-minutes", key = self.key)))
    }

    fn seconds(&self) -> Result<f64, Problem> {
        self.number()
            .filter(|seconds| (0.1..=86_400.0).contains(seconds))
            .ok_or_else(|| self.problem(t!("drop-setting-poll", key = self.key)))
    }

    fn amount(&self) -> Result<f64, Problem> {
        self.number()
            .filter(|amount| (0.0..=36_500.0).contains(amount))
            .ok_or_else(|| self.problem(t!("error-setting-amount", key = self.key)))
    }

    /// A lone text is a list of one.
    fn list(&self) -> Result<Vec<String>, Problem> {
        let texts: Option<Vec<&str>> = match self.item.as_array() {
            Some(values) => values.iter().map(toml_edit::Value::as_str).collect(),
            None => self.item.as_str().map(|text| vec![text]),
        };
        let texts = texts.ok_or_else(|| self.problem(t!("error-setting-list", key = self.key)))?;
        Ok(texts.into_iter().map(roost_text::line).filter(|text| !text.is_empty()).collect())
    }

    fn origins(&self) -> Result<Vec<String>, Problem> {
        let is_origin = |text: &str| {
            let host = text.strip_prefix("http://").or(text.strip_prefix("https://")).unwrap_or_default();
            !host.is_empty() && !host.trim_end_matches('/').contains(['/', '*', '?', '#', '@', ' '])
        };
        let origins = self.list()?;
        match origins.iter().find(|origin| !is_origin(origin)) {
            Some(origin) => Err(self.problem(t!("custom-setting-origin", origin = origin))),
            None => Ok(origins),
        }
    }

    fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Problem> {
        let given = self.line().unwrap_or_default().to_lowercase();
        choices.iter().find(|(name, _)| *name == given).map(|(_, value)| *value).ok_or_else(|| {
            let names: Vec<String> = choices.iter().map(|(name, _)| format!("\"{name}\"")).collect();
            self.problem(t!("error-setting-choice", key = self.key, choices = names.join(", ")))
        })
    }

    fn some_minutes(&self) -> Result<f64, Problem> {
        Some(self.minutes()?)
            .filter(|minutes| *minutes > 0.0)
            .ok_or_else(|| self.problem(t!("error-setting-zero", key = self.key)))
    }

    pub(super) fn switch(&self) -> Result<bool, Problem> {
        self.item.as_bool().ok_or_else(|| self.problem(t!("error-setting-switch", key = self.key)))
    }

    fn locale(&self) -> Result<String, Problem> {
        let given = self.line()?.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
        if given.is_empty() || given.eq_ignore_ascii_case("auto") {
            return Ok(String::new());
        }
        roost_words::Language::of(&given).map(|_| given).ok_or_else(|| {
            let known = roost_words::Language::ALL.map(|language| language.tag).join(", ");
            self.problem(t!("error-setting-locale", known = known))
        })
    }

    fn colour(&self) -> Result<Option<[u8; 3]>, Problem> {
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

    fn quiet_hours(&self) -> Result<Option<QuietHours>, Problem> {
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

fn minute_of_day(time: &str) -> Option<u32> {
    let (hour, minute) = time.trim().split_once(':').unwrap_or((time.trim(), "0"));
    let (hour, minute): (u32, u32) = (hour.parse().ok()?, minute.parse().ok()?);
    (hour < 24 && minute < 60 || (hour, minute) == (24, 0)).then(|| hour * 60 + minute)
}
