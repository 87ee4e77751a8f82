//! `roost connect` and `roost disconnect`, on files as people keep them.

#[cfg(target_os = "linux")]
mod agents;
mod formats;
#[cfg(target_os = "linux")]
mod shared;
mod shims;
#[cfg(target_os = "linux")]
mod switches;

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use roost_harness::Scratch;
use serde_json::{Value, json};

const HERMES: &str = ".hermes/config.yaml";
const CLAUDE: &str = ".claude/settings.json";

const HERMES_CONFIG: &str = r#"# 我的配置
model:
  default: "anthropic/claude"  # the "good" one
  api_key: sk-secret
plugins:
  enabled:
  - ball  # whose move
  - notes
  - desktop-inbox
  entries:
    ball: {settings: {language: zh}}
mcp_servers:
  # time: {command: uvx}
  files:
    command: npx
    args: ["-y", 'it''s']  # pinned

prompt: |
  plugins:
    enabled: [decoy]
# The end.
"#;

const CLAUDE_SETTINGS: &str = r#"{
    "permissions": {"allow": ["Bash(git log:*)"]},
    "hooks": {
        "PreToolUse": [
            {"matcher": "Bash", "hooks": [{"type": "command", "command": "audit \"$x\" \\"}]}
        ],
        "Stop": []
    },
    "cleanupPeriodDays": 1.50
}
"#;

const CODEX_CONFIG: &str = r#"# Mine.
model   = "gpt-5"  # for now

[mcp_servers.files]
command = 'npx'

[projects."/home/me/a b"]
trust_level = "trusted"
"#;

/// Every name and byte outside the data folder.
fn snapshot(scratch: &Scratch) -> String {
    scratch.script("find . -path ./data -prune -o -exec ls -dF {} + -type f -exec cksum {} + | sort").out
}

fn state(scratch: &Scratch, agent: &str) -> String {
    scratch.roost(&["connect"]).text().lines().find_map(|line| line.strip_prefix(agent)).unwrap().trim().to_owned()
}

fn keeps_lines(before: &str, after: &str) -> bool {
    let mut after = after.lines().map(|line| line.trim_end_matches(','));
    before.lines().all(|line| after.any(|kept| kept == line.trim_end_matches(',')))
}

#[test]
fn connecting_can_be_previewed_repeated_and_undone_to_the_byte() {
    let layouts = [
        ("hermes", HERMES, HERMES_CONFIG),
        ("hermes", HERMES, r#"{"model":{"default":"m"},"plugins":{"enabled":["ball"]}}"#),
        ("hermes", HERMES, "plugins:\nmcp_servers: ~  # none yet\nz: 1"),
        ("hermes", HERMES, "---\nplugins:\n    enabled: []\n    disabled: [roost]\nmcp_servers: {}\n...\n"),
        ("hermes", HERMES, "plugins: &p\n  enabled: [\n    a,  # first\n    b,  # last\n  ]\n"),
        ("hermes", HERMES, "# Nothing yet."),
        ("hermes", "unrelated", ""),
        ("claude", CLAUDE, CLAUDE_SETTINGS),
        ("claude", CLAUDE, "{ }"),
        ("claude", CLAUDE, ""),
        ("claude", ".claude.json", "{\n\t\"history\": \"half an emoji \\ud83d\",\n\t\"mcpServers\": null\n}"),
        ("codex", ".codex/config.toml", CODEX_CONFIG),
        ("codex", ".codex/config.toml", "mcp_servers = { files = { command = 'npx' } }"),
        ("codex", ".codex/hooks.json", r#"{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"beep"}]}]}}"#),
    ];
    for (agent, name, text) in layouts {
        let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for content in [text.as_bytes(), windows.as_bytes(), &utf16] {
            let scratch = Scratch::default();
            scratch.write(name, content);
            let before = snapshot(&scratch);
            assert!(scratch.roost(&["connect", agent, "--dry-run"]).text().contains("roost"));
            assert_eq!(snapshot(&scratch), before);

            scratch.roost(&["connect", agent]).text();
            let written = scratch.read(name);
            if content == windows.as_bytes() && text.contains('\n') {
                assert!(written.starts_with('\u{FEFF}') && !written.replace("\r\n", "").contains('\n'), "{written:?}");
            }
            assert!(scratch.roost(&["connect", agent]).text().starts_with("Already connected."), "{written}");
            scratch.roost(&["disconnect", agent]).text();
            assert_eq!(snapshot(&scratch), before, "{text}");
        }
    }
}

#[test]
fn the_persons_lines_stay_and_so_do_the_changes_they_make_while_connected() {
    for (agent, name, text, old, new) in [
        ("hermes", HERMES, HERMES_CONFIG, "sk-secret", "sk-newer"),
        ("hermes", HERMES, "model: old\n", "model: old", "model: new"),
        ("hermes", HERMES, r#"{"model":"old","plugins":{"enabled":["a"]}}"#, "\"old\"", "\"new\""),
        ("claude", CLAUDE, CLAUDE_SETTINGS, "1.50", "30"),
        ("codex", ".codex/config.toml", CODEX_CONFIG, "gpt-5", "gpt-6"),
    ] {
        let scratch = Scratch::default();
        scratch.write(name, text);
        scratch.roost(&["connect", agent]).text();
        let connected = scratch.read(name);
        assert!(text.starts_with("{\"") || keeps_lines(&text.replace("\"Stop\": []", "\"Stop\": ["), &connected));
        assert!(!scratch.script("cat data/hooks/*").out.contains("sk-secret"));

        scratch.write(name, connected.replace(old, new));
        let expected = if agent == "codex" { "hooks do not run: Codex runs a hook only once" } else { "connected" };
        assert!(state(&scratch, agent).starts_with(expected), "{}", state(&scratch, agent));
        scratch.roost(&["disconnect", agent]).text();
        assert_eq!(scratch.read(name), text.replace(old, new));
        assert_eq!(state(&scratch, agent), "not connected");
    }
}

#[test]
fn the_original_plugins_are_named_switched_off_on_request_and_switched_on_again() {
    let scratch = Scratch::default();
    scratch.write(HERMES, HERMES_CONFIG);
    assert!(scratch.roost(&["connect", "hermes"]).text().contains("clash with Roost's: ball, desktop-inbox."));
    assert!(scratch.read(HERMES).contains("  - desktop-inbox\n  - roost\n"));

    let switched_off = "  enabled:\n  # whose move\n  - notes\n  - roost\n  entries:";
    scratch.roost(&["connect", "hermes", "--disable-originals"]).text();
    assert!(scratch.read(HERMES).contains(switched_off), "{}", scratch.read(HERMES));
    scratch.roost(&["disconnect", "hermes"]).text();
    assert_eq!(scratch.read(HERMES), HERMES_CONFIG);

    // They stay off when the connection is mended, and come back although the file has changed.
    scratch.roost(&["connect", "hermes", "--disable-originals"]).text();
    scratch.write(HERMES, scratch.read(HERMES).replace("  - roost\n", ""));
    scratch.roost(&["connect", "hermes"]).text();
    assert!(!scratch.read(HERMES).contains("- ball"));
    scratch.write(HERMES, scratch.read(HERMES) + "later: 1\n");
    scratch.roost(&["disconnect", "hermes"]).text();
    assert!(scratch.read(HERMES).contains("  - notes\n  - ball\n  - desktop-inbox\n  entries:"));
}

#[test]
fn every_profile_and_chosen_folder_is_covered_and_links_and_permissions_survive() {
    let mut scratch = Scratch::default();
    scratch.set("HERMES_HOME", scratch.path("it's/profiles/work"));
    scratch.set("CLAUDE_CONFIG_DIR", scratch.path("c c"));
    scratch.set("CODEX_HOME", scratch.path("x"));
    let shared = scratch.write("dotfiles/hermes.yaml", "model: m\n");
    fs::set_permissions(&shared, fs::Permissions::from_mode(0o640)).unwrap();
    scratch.write("it's/profiles/work/config.yaml", "model: w\n");
    scratch.write("it's/profiles/twin/SOUL.md", "");
    symlink("../dotfiles/hermes.yaml", scratch.path("it's/config.yaml")).unwrap();
    symlink(&shared, scratch.path("it's/profiles/twin/config.yaml")).unwrap();
    let before = snapshot(&scratch);

    for agent in ["hermes", "claude", "codex"] {
        scratch.roost(&["connect", agent]).text();
    }
    for home in ["it's", "it's/profiles/work", "it's/profiles/twin"] {
        assert!(scratch.read(&format!("{home}/config.yaml")).contains("- roost\n"));
        assert!(scratch.path(home).join("plugins/roost/__init__.py").exists());
    }
    for name in ["c c/settings.json", "c c/.claude.json", "x/hooks.json", "x/config.toml"] {
        assert!(scratch.read(name).contains("roost"), "{name}");
    }
    assert!(scratch.path("it's/config.yaml").is_symlink());
    assert_eq!(shared.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    for agent in ["hermes", "claude", "codex"] {
        scratch.roost(&["disconnect", agent]).text();
    }
    assert_eq!(snapshot(&scratch), before);
}

#[test]
fn another_roost_takes_over_a_connection_and_can_remove_it() {
    let mut scratch = Scratch::default();
    scratch.write(CLAUDE, CLAUDE_SETTINGS.replace(",\n        \"Stop\": []", ""));
    let own_server = json!({ "mcpServers": { "roost": { "command": "roost", "args": ["mcp"] } } }).to_string();
    scratch.write(".claude.json", &own_server);
    let before = snapshot(&scratch);
    scratch.roost(&["connect", "claude"]).text();
    assert_eq!(scratch.read(".claude.json"), own_server);

    scratch.set("ROOST_HOME", scratch.path("data/other"));
    assert!(state(&scratch, "claude").starts_with("out of date"));
    scratch.roost(&["connect", "claude"]).text();
    let settings: Value = serde_json::from_str(&scratch.read(CLAUDE)).unwrap();
    assert_eq!(settings["hooks"]["PreToolUse"].as_array().unwrap().len(), 2);
    scratch.roost(&["disconnect", "claude"]).text();
    assert_eq!(snapshot(&scratch), before);
}

#[test]
fn a_file_that_cannot_be_edited_safely_is_named_and_nothing_changes() {
    let cases: [(&str, &str, &[u8], &str); 9] = [
        ("hermes", ".hermes/profiles/work/config.yaml", b"a: [1\nb: 2\n", "line 2"),
        ("hermes", HERMES, b"plugins:\n  enabled: roost\n", "`plugins.enabled` is not a list"),
        ("hermes", HERMES, b"base: &b {plugins: {enabled: [a]}}\n<<: *b\n", "merge keys"),
        ("hermes", HERMES, b"name: caf\xe9\n", "Save it as UTF-8"),
        ("hermes", ".hermes/plugins/roost/plugin.yaml", b"name: roost\n", "another plugin"),
        ("claude", CLAUDE, b"{\"a\": 1,}", "trailing comma"),
        ("claude", CLAUDE, b"{\"hooks\": []}", "`hooks` is not a map"),
        ("claude", ".claude.json", b"[]", "not one map"),
        ("codex", ".codex/config.toml", b"a = 1\nb =\n", "line 2"),
    ];
    for (agent, name, content, cause) in cases {
        let scratch = Scratch::default();
        scratch.write(name, content);
        let before = snapshot(&scratch);
        let outcome = scratch.roost(&["connect", agent]);
        assert_eq!(outcome.code, Some(1));
        assert!(outcome.err.contains(name) && outcome.err.contains(cause), "{}", outcome.err);
        assert!(state(&scratch, agent).contains(cause));
        assert_eq!(snapshot(&scratch), before);
    }
}

#[test]
fn an_agent_cannot_disconnect_itself() {
    let mut scratch = Scratch::default();
    scratch.roost(&["connect", "claude"]).text();
    scratch.set("CLAUDECODE", "1");
    assert_eq!(scratch.roost(&["disconnect", "claude"]).code, Some(1));
    assert!(scratch.read(CLAUDE).contains("roost-hook.sh"));
}

#[test]
#[cfg(target_os = "linux")]
fn at_a_terminal_it_asks_first() {
    let scratch = Scratch::default();
    scratch.write(HERMES, HERMES_CONFIG);
    let typing = |keys| scratch.script(&format!("printf '{keys}' | script -qec 'roost connect hermes' /dev/null"));
    assert_eq!(typing("y\\nn\\n").code, Some(1));
    assert_eq!(scratch.read(HERMES), HERMES_CONFIG);
    assert_eq!(typing("y\\ny\\n").code, Some(0));
    assert!(scratch.read(HERMES).contains("- notes\n  - roost\n"));
}
