//! What a request shows of calls of each shape.

use std::path::Path;

use roost_protocol::Text;
use serde_json::{Value, json};

use super::{Call, Files};

/// Returns this crate's folder, which always exists and holds `Cargo.toml`.
fn here() -> Files<'static> {
    Files::Under(Path::new(env!("CARGO_MANIFEST_DIR")))
}

fn shown(tool: &str, input: Value, files: Files) -> Text {
    Call::of_hook(tool, &input).for_approval(files)
}

#[test]
fn arguments_come_before_a_long_script_and_nothing_in_either_is_invisible() {
    let command = format!("{}rm\u{200b} x", "true\n".repeat(40));
    let shown = shown("Bash", json!({ "command": command, "host": "prod\u{e0041}" }), here());
    assert!(shown.starts_with("```json\n{\n  \"host\": \"prod\\udb40\\udc41\"\n}\n```\n\n```sh\ntrue\n"), "{shown}");
    assert!(shown.ends_with("rm\\u200b x\n```"), "{shown}");
}

#[test]
fn input_of_any_shape_is_shown() {
    for input in [json!("drop table"), json!(["drop table"]), json!({ "command": ["drop table"] })] {
        assert!(shown("Tool", input, here()).contains("\"drop table\""));
    }
}

#[test]
fn a_file_that_was_not_read_gets_no_line_numbers_and_is_not_called_new() {
    let write = |path: &str| json!({ "file_path": path, "content": "new\n" });
    let edit = |old: &str| json!({ "file_path": "Cargo.toml", "old_string": old, "new_string": "new" });
    for (tool, input, files, note) in [
        ("Write", write("absent.txt"), Files::OutOfReach, "Whatever it holds"),
        ("Write", write("src"), here(), "Whatever it holds"),
        ("Edit", edit("[package]"), Files::OutOfReach, "no line numbers"),
        ("Edit", edit("not in the file"), here(), "no line numbers"),
        ("Edit", edit("workspace"), here(), "no line numbers"),
    ] {
        let shown = shown(tool, input, files);
        assert!(shown.contains(note) && shown.contains("\n@@\n") && shown.contains("\n+new\n"), "{shown}");
        assert!(!shown.contains("/dev/null"), "{shown}");
    }
    assert!(shown("Write", write("absent.txt"), here()).contains("--- /dev/null\n+++ absent.txt\n@@ -0,0 +1 @@"));
}
