//! The agent's own permission modes, which Roost uses to restrict it.

use serde_json::Value;

use crate::Precautions;

#[derive(Default)]
pub(crate) struct OwnModes {
    all: Vec<String>,
    /// The mode that the session runs in when Roost is not restricting it.
    pub usual: String,
    pub is_restrained: bool,
    /// The configuration option that sets the mode. Without one, `session/set_mode` is used.
    pub option: Option<String>,
}

impl OwnModes {
    pub fn from_answer(answer: &Value) -> Self {
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let ids =
            |list: &Value, id: &str| list.as_array().into_iter().flatten().filter_map(|mode| text(&mode[id])).collect();
        let mut options = answer["configOptions"].as_array().into_iter().flatten();
        let (all, usual, option) = match options.find(|option| option["category"] == "mode" || option["id"] == "mode") {
            Some(option) if answer["modes"].is_null() => {
                (ids(&option["options"], "value"), text(&option["currentValue"]), text(&option["id"]))
            }
            _ => (ids(&answer["modes"]["availableModes"], "id"), text(&answer["modes"]["currentModeId"]), None),
        };
        Self { all, usual: usual.unwrap_or_default(), is_restrained: false, option }
    }

    fn offers(&self, mode: &str) -> bool {
        self.all.iter().any(|known| known == mode)
    }

    /// If a model approves calls in the usual mode, returns the mode that asks the person instead.
    pub fn attended(&self, known: &Precautions) -> Option<&'static str> {
        known
            .self_approving_modes
            .iter()
            .copied()
            .find(|(own, other)| *own == self.usual && self.offers(other))
            .map(|(_, other)| other)
    }

    /// Returns the strictest suitable mode. An agent's `plan` mode has its own workflow and forbids
    /// Roost's plan file, so it is chosen only if `even_plan` is set.
    pub fn stricter(&self, known: &Precautions, even_plan: bool) -> Option<&'static str> {
        let wanted = [
            ("read-only", true),
            ("plan", even_plan),
            ("default", known.permissive_modes.iter().any(|mode| *mode == self.usual)),
        ];
        wanted.into_iter().find(|(mode, suits)| *suits && self.offers(mode)).map(|(mode, _)| mode)
    }
}
