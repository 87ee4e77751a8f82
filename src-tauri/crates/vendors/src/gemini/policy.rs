//! Makes Gemini CLI's `plan` mode read-only. It fires no hook over ACP, and left as it is that mode runs the
//! commands that the person has allowed and can be left by the model unasked.

use std::fs;
use std::path::{Path, PathBuf};

use roost_protocol::Result;

use crate::setup::Setup;

/// Rules at the administrator's tier outrank the person's. These only take away, and only in that mode.
const POLICY: &str = r#"# Written by Roost, for the Gemini CLI that it starts.

[[rule]]
toolName = ["run_shell_command", "write_file", "replace", "save_memory", "invoke_agent", "exit_plan_mode"]
modes = ["plan"]
decision = "deny"
priority = 900

[[rule]]
toolName = "*"
mcpName = "*"
modes = ["plan"]
decision = "ask_user"
priority = 900
"#;

fn system_folder() -> &'static Path {
    Path::new(match std::env::consts::OS {
        "macos" => "/Library/Application Support/GeminiCli",
        "windows" => r"C:\ProgramData\gemini-cli",
        _ => "/etc/gemini-cli",
    })
}

/// Gemini ignores Roost's policy beside the system's, and would drop those that its settings name in favour of it.
/// It also splits the policy's path at commas.
pub fn takes_policy(setup: &Setup) -> bool {
    let mut policies = fs::read_dir(system_folder().join("policies")).into_iter().flatten().flatten();
    let chosen = |name| std::env::var_os(name).map(PathBuf::from);
    let settings = [
        chosen("GEMINI_CLI_SYSTEM_SETTINGS_PATH").or_else(|| Some(system_folder().join("settings.json"))),
        chosen("GEMINI_CLI_HOME").or_else(std::env::home_dir).map(|home| home.join(".gemini/settings.json")),
    ];
    !policies.any(|policy| policy.path().extension().is_some_and(|end| end == "toml"))
        && !settings.iter().flatten().flat_map(fs::read_to_string).any(|text| text.contains("adminPolicyPaths"))
        && !setup.data_folder.to_string_lossy().contains(',')
}

/// Writes the policy, and gives the arguments that load it.
pub fn policy_arguments(setup: &Setup) -> Result<Vec<String>> {
    let path = setup.install("gemini.toml", POLICY)?;
    Ok(vec!["--admin-policy".to_owned(), path.to_string_lossy().into_owned()])
}
