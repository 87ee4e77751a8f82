//! Puts the real agents on a scratch PATH, pointed at a scripted model.

use std::path::PathBuf;

use serde_json::json;

use crate::{Model, Scratch, binary};

/// A program that `scripts/install-agents` has installed.
pub fn installed(name: &str) -> PathBuf {
    let path = binary("roost").parent().unwrap().with_file_name("agents").join("bin").join(name);
    assert!(path.exists(), "{name} is not installed; run scripts/install-agents");
    path
}

impl Scratch {
    pub fn link(&self, names: &[&str]) {
        names.iter().for_each(|name| std::os::unix::fs::symlink(installed(name), self.path("bin").join(name)).unwrap());
    }

    pub fn with_hermes(&self, model: &Model) {
        self.link(&["hermes"]);
        let config = json!({
            "model": { "provider": "custom", "default": "scripted", "base_url": format!("{}/v1", model.url), "api_key": "none", "context_length": 128_000, "supports_vision": true },
            "security": { "tirith_enabled": false, "allow_lazy_installs": false },
            "model_catalog": { "enabled": false },
            "auxiliary": { "title_generation": { "enabled": false } },
            "approvals": { "mode": "manual" },
        });
        self.write(".hermes/config.yaml", config.to_string());
    }

    pub fn with_opencode(&mut self, model: &Model) {
        self.link(&["opencode"]);
        let seeing = json!({ "attachment": true, "modalities": { "input": ["text", "image"], "output": ["text"] }, "limit": { "context": 128_000, "output": 4_000 } });
        let provider = json!({ "npm": "@ai-sdk/openai-compatible", "options": { "baseURL": format!("{}/v1", model.url) }, "models": { "first": seeing, "second": seeing } });
        let config = json!({
            "provider": { "local": provider },
            "enabled_providers": ["local"],
            "model": "local/first",
            "permission": { "edit": "ask", "bash": "ask" },
            "autoupdate": false,
        });
        self.write(".config/opencode/opencode.json", config.to_string());
        self.set("OPENCODE_DISABLE_MODELS_FETCH", "1");
        self.set("OPENCODE_DISABLE_DEFAULT_PLUGINS", "1");
    }

    pub fn with_claude(&mut self, model: &Model) {
        self.link(&["claude", "claude-agent-acp", "node"]);
        self.set("ANTHROPIC_BASE_URL", &model.url);
        self.set("ANTHROPIC_API_KEY", "made-up");
        self.set("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
    }

    /// `settings` are further lines for `config.toml`.
    pub fn with_fake_agent(&self, settings: &str) {
        self.configure(&format!(
            "{settings}\n[agents.fake]\nlabel = 'Fake'\ncommand = \"'{}'\"\n",
            binary("fake-agent").display()
        ));
    }
}
