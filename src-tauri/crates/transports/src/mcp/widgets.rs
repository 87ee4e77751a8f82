//! What the tools that start, read and write a custom widget do. None of them can approve one.

use std::path::Path;

use roost_engine::Engine;
use roost_protocol::board::GetBoard;
use roost_protocol::custom::{CustomWidget, ReadCustom, ScaffoldCustom, WriteCustom};
use roost_protocol::{Caller, Result};
use roost_widgets::{bundle, manifest};
use serde_json::{Value, json};

pub(crate) enum Asked {
    Scaffold(ScaffoldCustom),
    Read(ReadCustom),
    Write(WriteCustom),
}

pub(crate) fn carry_out(engine: &Engine, caller: &Caller, asked: Asked) -> Result<Value> {
    let (widget, extra) = match asked {
        Asked::Scaffold(start) => (engine.call(caller, start)?, Some(("guide", json!(bundle::GUIDE)))),
        Asked::Write(change) => (engine.call(caller, change)?, None),
        Asked::Read(wanted) => {
            let source = engine.call(caller, wanted)?;
            (source.widget, Some(("files", source.files.into_iter().map(|file| (file.path, file.text)).collect())))
        }
    };
    let mut result = describe(engine, caller, &widget)?;
    extra.into_iter().for_each(|(key, value)| result[key] = value);
    Ok(result)
}

fn describe(engine: &Engine, caller: &Caller, widget: &CustomWidget) -> Result<Value> {
    let (found, path) =
        (widget.manifest.as_ref(), |file: &str| Path::new(&widget.folder).join(file).display().to_string());
    Ok(json!({
        "name": widget.name,
        "title": found.ok().map(|manifest| &manifest.title),
        "dir": widget.folder,
        "manifestPath": path(manifest::FILE),
        "htmlPath": found.ok().map(|manifest| path(&manifest.entrypoint)),
        "readmePath": path("README.md"),
        "registry": { "status": widget.status, "createdBy": widget.created_by },
        "workspaceVersion": engine.call(caller, GetBoard {})?.doc.workspace_version,
        "kind": format!("custom:{}", widget.name),
        "problem": found.err(),
    }))
}
