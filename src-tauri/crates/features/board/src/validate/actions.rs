//! Validates the props of action buttons and action forms. Other kinds of widget accept any props.

use roost_i18n::t;
use roost_protocol::Result;
use roost_protocol::board::Widget;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::At;
use super::rules::is_word;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct Button {
    connector: String,
    tool: String,
    args: Option<Map<String, Value>>,
    label: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an object")]
struct Form {
    template: String,
    fields: Vec<Field>,
    button_label: Option<String>,
    mode: Option<String>,
    connector: Option<String>,
    tool: Option<String>,
    args_from: Option<Map<String, Value>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an object")]
struct Field {
    name: String,
    label: String,
    r#type: String,
    options: Option<Vec<String>>,
    max_length: Option<i64>,
}

pub(super) fn props(at: At, widget: &Widget) -> Result<()> {
    match widget.builtin() {
        Some("action-button") => {
            let Button { connector, tool, args, label } = read(at, widget)?;
            label.iter().try_for_each(|label| at.key("label").length(label, 1..=40))?;
            call(at, &connector, &tool, args.as_ref())
        }
        Some("action-form") => form(at, &read(at, widget)?),
        _ => Ok(()),
    }
}

pub(super) fn call(at: At, connector: &str, tool: &str, args: Option<&Map<String, Value>>) -> Result<()> {
    at.key("connector").name(connector)?;
    at.key("tool").name(tool)?;
    at.key("args").small(&args)?;
    args.into_iter().flat_map(Map::values).try_for_each(|value| at.key("args").shallow(value))
}

fn read<T: DeserializeOwned>(at: At, widget: &Widget) -> Result<T> {
    let props = widget.props.as_ref().filter(|props| props.is_object());
    serde_path_to_error::deserialize(props.ok_or_else(|| at.refusal(t!("board-rule-object")))?).map_err(|error| {
        match error.path().to_string().as_str() {
            "." => at.refusal(error.inner().to_string().into()),
            path => at.key(path).refusal(error.inner().to_string().into()),
        }
    })
}

fn form(at: At, form: &Form) -> Result<()> {
    at.key("template").length(&form.template, 1..=2_000)?;
    let (fields, names) = (at.key("fields"), form.fields.iter().map(|field| &*field.name).collect::<Vec<_>>());
    fields.count(names.len(), 1..=8)?;
    fields.distinct(&names, |at, name| at.key("name").word(name, 32, "_"))?;
    form.fields.iter().enumerate().try_for_each(|(index, each)| field(fields.index(index), each))?;
    form.button_label.iter().try_for_each(|label| at.key("buttonLabel").length(label, 1..=40))?;
    let is_a_field = |at: At, name: &str| at.require(names.contains(&name), || t!("board-rule-field", name = name));
    let braced = form.template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    braced.filter(|slot| is_word(slot, 32, "_")).try_for_each(|slot| is_a_field(at.key("template"), slot))?;

    let mode = form.mode.as_deref().unwrap_or("prompt");
    at.key("mode").one_of(mode, &["prompt", "tool"])?;
    if mode == "prompt" {
        let is_plain = form.connector.is_none() && form.tool.is_none() && form.args_from.is_none();
        return at.require(is_plain, || t!("board-rule-tool-mode"));
    }
    call(at, form.connector.as_deref().unwrap_or_default(), form.tool.as_deref().unwrap_or_default(), None)?;
    let at = at.key("argsFrom");
    at.count(form.args_from.as_ref().map_or(0, Map::len), 0..=8)?;
    form.args_from.iter().flatten().try_for_each(|(argument, name)| {
        at.key(argument).word(argument, 32, "_")?;
        is_a_field(at.key(argument), name.as_str().unwrap_or_default())
    })
}

fn field(at: At, field: &Field) -> Result<()> {
    at.key("label").length(&field.label, 1..=80)?;
    at.key("type").one_of(&field.r#type, &["text", "number", "select"])?;
    field.max_length.iter().try_for_each(|most| at.key("maxLength").number(*most, 1..=1_000))?;
    let at = at.key("options");
    at.require(field.options.is_some() == (field.r#type == "select"), || t!("board-rule-options"))?;
    field.options.iter().try_for_each(|options| {
        at.count(options.len(), 1..=20)?;
        options.iter().enumerate().try_for_each(|(index, option)| at.index(index).length(option, 1..=80))
    })
}
