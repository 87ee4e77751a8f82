//! An agent's own modes, as far as they hold it back.

use serde_json::Value;

use crate::Precautions;

#[derive(Default)]
pub(crate) struct OwnModes {
    all: Vec<String>,
    /// The mode that the session runs in when Roost is not holding it back.
    pub usual: String,
    pub is_restrained: bool,
    /// The configuration option that sets it. Without one, `session/set_mode` does.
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

    /// Where a model approves the calls of the usual mode, the mode in which the person does.
    pub fn attended(&self, known: &Precautions) -> Option<&'static str> {
        known
            .self_approving_modes
            .iter()
            .copied()
            .find(|(own, other)| *own == self.usual && self.offers(other))
            .map(|(_, other)| other)
    }

    /// The strictest mode that suits. An agent's `plan` mode brings a protocol of its own and forbids
    /// Roost's plan file, so it is taken only where the caller has nothing better.
    pub fn stricter(&self, known: &Precautions, even_plan: bool) -> Option<&'static str> {
        let wanted = [
            ("read-only", true),
            ("plan", even_plan),
            ("default", known.permissive_modes.iter().any(|mode| *mode == self.usual)),
        ];
        wanted.into_iter().find(|(mode, suits)| *suits && self.offers(mode)).map(|(mode, _)| mode)
    }
}
