//! The file of connectors, and keeping what is in it private.

use roost_connectors::definitions::File;
use roost_connectors::secrets::Resolved;
use roost_protocol::Definition;
use roost_store::Home;
use serde_json::json;

#[test]
fn a_mistake_costs_one_entry_and_is_named_without_quoting_a_secret() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("connectors.json");
    let good = json!({ "name": "files", "transport": "stdio", "command": "serve" });
    let leaky = json!({ "name": "b", "transport": "stdio", "command": "b", "env": { "TOKEN": "ghp-s3cret" } });
    let entries = json!({ "connectors": [{ "name": "a", "transport": "http" }, good, good, leaky, { "nmae": 1 }] });
    let text = format!("\u{feff}{entries:#}").replace('\n', "\r\n");
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        std::fs::write(&path, bytes).unwrap();
        let mut file = File::read(&path).unwrap();
        file.put(&Definition::office_cli(), true).and_then(|()| file.write(&path)).unwrap();
        let (usable, problems) = File::read(&path).unwrap().validate_entries();
        assert_eq!(usable.iter().map(|definition| &definition.name).collect::<Vec<_>>(), ["files", "officecli"]);
        let causes = ["needs a url", "called files already", "by their names", "`nmae`"];
        assert!(
            problems.len() == 4 && problems.iter().zip(causes).all(|(problem, cause)| problem.contains(cause)),
            "{problems:?}"
        );
        assert!(!roost_protocol::to_json(&problems).unwrap().contains("s3cret"));
    }
}

#[test]
fn errors_lose_the_whole_definition_and_results_the_secrets() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("connector-secret-CRM_KEY"), "s3cret-value").unwrap();
    let definition: Definition = serde_json::from_value(json!({
        "name": "crm", "transport": "http", "url": "http://127.0.0.1/mcp?k=1", "command": "crm-server", "args": ["ed"],
        "headers": { "X-Auth": "Bearer ${CRM_KEY}", "X-Fixed": "Token fixed-value" }, "env": { "CHILD": "CRM_KEY" },
    }))
    .unwrap();
    assert!(!format!("{definition:?}").contains("crm-server"));
    let resolved = Resolved::find(&Home::at(folder.path()).unwrap(), definition).unwrap();
    let said = "crm-server ed http://127.0.0.1/mcp?k=1 X-Auth Bearer s3cret-value fixed-value CHILD CRM_KEY";
    assert_eq!(resolved.redact(said), ["[redacted]"; 8].join(" "));
    let mut result = json!({ "s3cret-value": ["edited with s3cret-value"] });
    resolved.hide_secrets(&mut result);
    assert_eq!(result, json!({ "[redacted]": ["edited with [redacted]"] }));
}
