//! The board, through its requests.

mod data;
mod documents;
mod history;
mod news;
mod properties;
mod sheets;

use crate::support::World;

use roost_protocol::Caller;
use roost_protocol::Result;
use roost_protocol::board::*;
use serde_json::{Value, json};

impl World {
    fn try_board<C: roost_engine::Transaction>(&self, call: C) -> Result<C::Reply> {
        self.engine.call(&Caller::WINDOW, call)
    }

    #[track_caller]
    fn board<C: roost_engine::Transaction>(&self, call: C) -> C::Reply {
        self.try_board(call).unwrap()
    }

    fn doc(&self) -> Document {
        Document::clone(&self.board(GetBoard {}).doc)
    }

    #[track_caller]
    fn edit(&self, verb: Verb) -> Revision {
        self.board(Edit::from(verb)).revision
    }

    /// Adds a widget to the first board's tab.
    #[track_caller]
    fn add(&self, fields: Value) -> Revision {
        let base = json!({ "tab": "board", "kind": "builtin:notes", "grid": cell() });
        self.edit(verb("widget_add", merged(base, fields)))
    }

    fn put(&self, path: &str, content: impl Into<Vec<u8>>) -> Result<usize> {
        self.try_board(PutFile { path: path.to_owned(), content: content.into(), append: false })
    }

    /// What such a widget shows, or the text of its failure.
    fn shows(&self, fields: Value) -> Value {
        match self.board(GetData { widgets: vec![serde_json::from_value(widget(fields)).unwrap()] }).remove(0) {
            Data::Value(value) => value,
            Data::Nothing => json!("(nothing)"),
            Data::Failed(cause) | Data::NotConnected(cause) => json!(cause),
        }
    }
}

#[track_caller]
fn verb(name: &str, arguments: Value) -> Verb {
    serde_json::from_value(json!({ name: arguments })).unwrap()
}

fn import(file: &Value) -> Verb {
    Verb::Import { file: file.to_string().into_bytes(), beside: false }
}

fn merged(mut base: Value, fields: Value) -> Value {
    base.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    base
}

fn cell() -> Value {
    json!({ "x": 0, "y": 0, "w": 3, "h": 2 })
}

fn widget(fields: Value) -> Value {
    merged(
        json!({ "id": "w", "kind": "builtin:stat-card", "grid": cell(), "collapsed": false, "hidden": false }),
        fields,
    )
}

fn document(widgets: Vec<Value>) -> Value {
    json!({
        "schemaVersion": 1,
        "workspaceVersion": 7,
        "tabs": [{ "slug": "main", "title": "Main", "hidden": false, "createdBy": "system", "widgets": widgets }],
        "widgetsRegistry": {},
        "prefs": { "tabOrder": ["main"] },
    })
}
