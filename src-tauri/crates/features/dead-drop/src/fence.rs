//! What a turn that Dead Drop woke may do: the five tools, and reading within the exchange's folders.

use std::path::{Path, PathBuf};

use roost_i18n::t;
use roost_protocol::Text;
use roost_protocol::dead_drop::DropTool;
use serde::{Deserialize, Serialize};
use serde_json::Value;

const PATHS: [&str; 3] = ["path", "file_path", "filePath"];
const GLOBS: [&str; 3] = ["glob", "file_glob", "include"];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Fence {
    /// The name of this conversation's MCP server. Roost's other servers would not know that the turn is unattended.
    pub server: String,
    pub folders: Vec<PathBuf>,
}

/// The agents' own tools that a woken turn may use, in lower case and without `_`.
pub struct Tools {
    /// These read or search the files that their arguments name.
    pub readers: Vec<&'static str>,
    /// These only load the descriptions of other tools.
    pub loaders: Vec<&'static str>,
}

impl Fence {
    pub fn check(&self, tool: &str, input: &Value, allowed: &Tools) -> Result<(), Text> {
        if let Some((server, _)) = DropTool::within(tool) {
            return if server == self.server { Ok(()) } else { Err(t!("drop-fence-server", server = &self.server)) };
        }
        let plain = tool.replace('_', "").to_lowercase();
        if allowed.loaders.contains(&&*plain) {
            return Ok(());
        }
        if !allowed.readers.contains(&&*plain) {
            return Err(t!("drop-fence-tool"));
        }
        let paths: Vec<&Value> = PATHS.iter().filter_map(|field| input.get(field)).collect();
        let is_glob = plain == "glob" || input["target"].as_str().is_some_and(|target| target != "content");
        let mut globs = GLOBS.iter().chain(is_glob.then_some(&"pattern")).filter_map(|field| input[field].as_str());
        let is_inside = |path: &&Value| path.as_str().is_some_and(|path| self.contains(path));
        // Hermes passes the pattern to its search program, which would read a leading dash as an option.
        let is_option = input["pattern"].as_str().is_some_and(|pattern| pattern.trim_start().starts_with('-'));
        if !is_option && !paths.is_empty() && paths.iter().all(is_inside) && !globs.any(may_escape_folder) {
            return Ok(());
        }
        Err(t!("drop-fence-path"))
    }

    /// Returns whether the real path is in an allowed folder. `..` and `$` are refused, since agents treat them
    /// differently.
    fn contains(&self, path: &str) -> bool {
        let is_plain = !path.contains('$') && !path.split(['/', '\\']).any(|part| part == "..") && path.trim() == path;
        let real = Some(Path::new(path))
            .filter(|path| is_plain && path.is_absolute())
            .and_then(|path| path.canonicalize().ok());
        real.is_some_and(|real| {
            self.folders.iter().flat_map(|folder| folder.canonicalize()).any(|folder| real.starts_with(folder))
        })
    }
}

/// Whether a pattern for names could reach outside the folder that is searched.
fn may_escape_folder(glob: &str) -> bool {
    let starts_elsewhere = |part: &str| part.starts_with(['/', '\\', '~', '-']) || part.contains(':');
    glob.contains("..") || glob.contains('$') || glob.split(['{', ',', ' ']).any(starts_elsewhere)
}

#[cfg(all(test, unix))]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_its_own_five_tools_and_reading_within_its_folders_pass() {
        let scratch = tempfile::tempdir().unwrap();
        let at = |name: &str| scratch.path().join(name).to_str().unwrap().to_owned();
        for name in ["docs/a.md", "docs-private/b.md"] {
            std::fs::create_dir_all(Path::new(&at(name)).parent().unwrap()).unwrap();
            std::fs::write(at(name), "text").unwrap();
        }
        std::os::unix::fs::symlink(at("docs-private"), at("docs/link")).unwrap();
        let fence = Fence { server: "roost_a1bcde".to_owned(), folders: vec![at("docs").into()] };
        let allowed = Tools { readers: vec!["read", "readfile", "searchfiles", "grep", "glob"], loaders: Vec::new() };
        for (passes, tool, input) in [
            (true, "mcp__roost_a1bcde__dead_drop_send", json!({})),
            (true, "roost_a1bcde_dead_drop_inbox", json!({})),
            (true, "read_file", json!({ "path": at("docs/a.md") })),
            (true, "Grep", json!({ "pattern": "../x", "path": at("docs"), "glob": "**/*.{md,txt}" })),
            (false, "mcp__roost__dead_drop_send", json!({})),
            (false, "mcp__roost_a1bcde__inbox_list", json!({})),
            (false, "WebFetch", json!({ "url": "https://example.org" })),
            (false, "terminal", json!({ "command": "ls" })),
            (false, "session_search", json!({ "path": at("docs") })),
            (false, "Read", json!({ "file_path": at("docs-private/b.md") })),
            (false, "Read", json!({ "file_path": at("docs/link/b.md") })),
            (false, "Read", json!({ "file_path": at("docs/../docs-private/b.md") })),
            (false, "Read", json!({ "path": at("docs/a.md"), "file_path": at("docs-private/b.md") })),
            (false, "read_file", json!({ "path": "~/.ssh/config" })),
            (false, "read_file", json!({ "path": [at("docs/a.md")] })),
            (false, "search_files", json!({ "pattern": "x" })),
            (false, "search_files", json!({ "pattern": "-Re.", "path": at("docs") })),
            (false, "Glob", json!({ "path": at("docs"), "pattern": "../*/*" })),
            (false, "Glob", json!({ "path": at("docs"), "pattern": "{a,/etc/*}" })),
        ] {
            assert_eq!(fence.check(tool, &input, &allowed).is_ok(), passes, "{tool} {input}");
        }
    }
}
