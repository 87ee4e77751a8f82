//! Resolves a widget's bindings to the value that it shows.

mod computed;
pub mod files;
mod numbers;
mod sheet;

use std::borrow::Cow;

use roost_i18n::t;
use roost_protocol::board::{Binding, Data, Widget};
use roost_protocol::{Error, Result};
use serde_json::Value;

use self::files::{Folder, has_ending};
use self::sheet::Sheet;
use crate::json;
use crate::validate::{self, At};

/// Where bindings get their values.
pub struct Sources<'a> {
    pub folder: &'a Folder,
    /// The present value of a method or a stream, if it has one.
    pub live: &'a dyn Fn(&str) -> Result<Option<Value>>,
    /// What the daemon has read for `mcp` bindings.
    pub read: &'a [(Binding, Data)],
}

/// The method that a widget of this kind reads when it has no binding.
fn default_method(kind: &str) -> Option<&'static str> {
    match kind {
        "usage" => Some("usage.status"),
        "sessions" | "agent-status" => Some("sessions.list"),
        "instances" => Some("system-presence"),
        "cron" => Some("cron.list"),
        "activity" => Some("cron.runs"),
        _ => None,
    }
}

/// Returns a widget's own bindings, or the default binding for its kind if it has none.
pub fn bindings(widget: &Widget) -> impl Iterator<Item = Cow<'_, Binding>> {
    let is_unbound = widget.bindings.as_ref().is_none_or(|own| own.is_empty());
    let method = widget.builtin().and_then(default_method).filter(|_| is_unbound);
    let own = widget.bindings.iter().flat_map(|own| own.values()).map(Cow::Borrowed);
    own.chain(method.map(|method| Cow::Owned(Binding::Rpc { method: method.to_owned() })))
}

impl Sources<'_> {
    /// A widget shows its first binding, whatever that is called.
    pub fn resolve(&self, widget: &Widget) -> Data {
        let Some(binding) = bindings(widget).next() else { return Data::Nothing };
        let result = self.value(widget, &binding, widget.builtin().unwrap_or_default());
        result.unwrap_or_else(|error| Data::Failed(error.message))
    }

    /// `kind` is the kind of widget that the value is shaped for.
    fn value(&self, widget: &Widget, binding: &Binding, kind: &str) -> Result<Data> {
        // A form's draft has not been validated.
        validate::binding(At::Top("binding"), binding)?;
        let value = match binding {
            Binding::Static { value } => Some(value.clone()),
            Binding::File { path, pointer } => Some(self.file(widget, path, pointer.as_deref(), kind)?),
            Binding::Rpc { method } => (self.live)(method)?,
            Binding::Stream { event, pointer } => {
                (self.live)(event)?.and_then(|payload| payload.pointer(pointer.as_deref().unwrap_or_default()).cloned())
            }
            Binding::Mcp { connector, .. } => {
                let read = self.read.iter().find(|(known, _)| known == binding).map(|(_, data)| data.clone());
                return Ok(read.unwrap_or_else(|| Data::NotConnected(t!("board-not-connected", connector = connector))));
            }
            Binding::Computed { op, inputs, arg } => {
                let mut values = Vec::new();
                for name in inputs {
                    let input = widget.bindings.as_ref().and_then(|all| all.get(name));
                    let input = input.filter(|input| !matches!(input, Binding::Computed { .. }));
                    let input = input.ok_or_else(|| At::Top(name).refusal(t!("board-rule-input")))?;
                    values.push(match self.value(widget, input, "")? {
                        Data::Value(value) => value,
                        Data::Nothing => Value::Null,
                        failure => return Ok(failure),
                    });
                }
                computed::apply(*op, values, arg.as_deref().unwrap_or_default())?
            }
        };
        Ok(value.map_or(Data::Nothing, Data::Value))
    }

    fn file(&self, widget: &Widget, path: &str, pointer: Option<&str>, kind: &str) -> Result<Value> {
        let unreadable = |cause| Error::invalid(t!("board-file-unreadable", path = path, cause = cause));
        let (bytes, wants_cells) = (self.folder.read(path)?, matches!(kind, "table" | "chart"));
        let cells = || {
            let sheet = Sheet::read(&roost_text::decode(&bytes))?;
            let column = |name| widget.prop(name).and_then(Value::as_str).filter(|name| !name.is_empty());
            if kind == "chart" { sheet.points(column("x"), column("y")) } else { Ok(sheet.objects()) }
        };
        if wants_cells && has_ending(path, &["csv", "tsv"]) {
            return cells().map_err(unreadable);
        }
        if has_ending(path, &["md", "csv", "tsv"]) {
            return Ok(roost_text::decode(&bytes).replace("\r\n", "\n").into());
        }
        let is_meant_as_json =
            || has_ending(path, &["json"]) || roost_text::decode(&bytes).trim_start().starts_with(['{', '[']);
        let mut whole = match json::parse(&bytes) {
            // The file may be CSV with no extension, as `roost board put sales` writes it.
            Err(_) | Ok(Value::Number(_)) if wants_cells && !is_meant_as_json() => return cells().map_err(unreadable),
            parsed => parsed.map_err(unreadable)?,
        };
        let pointer = pointer.unwrap_or_default();
        let value = whole.pointer_mut(pointer).map(Value::take);
        let value = value.ok_or_else(|| Error::not_found(t!("board-no-pointer", path = path, pointer = pointer)))?;
        At::Top(path).shallow(&value).map(|()| value)
    }
}
