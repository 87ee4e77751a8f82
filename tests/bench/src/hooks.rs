//! `roost hook` and the judge of endings, each as a whole process.

use std::io::Write;
use std::process::Stdio;

use roost_harness::{Scratch, binary};
use serde_json::{Value, json};

use crate::report::{time, times};
use crate::seed;

const RUNS: usize = 300;

pub fn measure() {
    let home = Scratch::default();
    seed::fill(&home, 10_000, 1_000);
    home.roost(&["mode", "ask", "--session", "asking"]).text();
    let reply =
        format!("{}\n\nShall I open the pull request?", "- Mended `parse` and added a test for it.\n".repeat(30));
    let call = |session: &str| {
        let input = json!({ "command": "cd src && git log --oneline -20 | grep -i fix | head" });
        json!({ "hook_event_name": "PreToolUse", "session_id": session, "tool_name": "Bash", "tool_input": input })
    };
    let prompt =
        json!({ "hook_event_name": "UserPromptSubmit", "session_id": "asking", "prompt": "Why does it fail?" });
    let stop = json!({ "hook_event_name": "Stop", "session_id": "asking", "last_assistant_message": reply });

    let hook = |event: &Value| time(|| home.hook("claude", event.clone()));
    let all = |daemon: &str| {
        let (starts, ends): (Vec<_>, Vec<_>) = (0..RUNS).map(|_| (hook(&prompt), hook(&stop))).unzip();
        for (what, samples) in [
            ("a tool call in Agent mode", (0..RUNS).map(|_| hook(&call("working"))).collect()),
            ("a shell command in Ask", (0..RUNS).map(|_| hook(&call("asking"))).collect()),
            ("a turn's start, with its note", starts),
            ("a turn's end, judged", ends),
        ] {
            times(&format!("`roost hook`, {what}, {daemon}"), Some(5.0), samples);
        }
    };
    all("no daemon");
    let server = home.serve();
    all("daemon running");
    drop(server);

    let judge = |_| {
        time(|| {
            let mut command = home.command(binary("roost"));
            let mut child =
                command.args(["ball", "judge"]).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
            child.stdin.take().unwrap().write_all(reply.as_bytes()).unwrap();
            assert!(child.wait().unwrap().success());
        })
    };
    times("`roost ball judge`, a reply of 1.3 kB", Some(5.0), (0..RUNS).map(judge));
}
