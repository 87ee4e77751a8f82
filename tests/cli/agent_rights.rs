//! What an agent may settle, and what it may not silence.

use roost_harness::{McpClient, Outcome, Scratch, eventually};
use serde_json::json;

fn claude(home: &Scratch, command: &str) -> Outcome {
    home.script(&format!("CLAUDECODE=1 roost {command}"))
}

fn failed_jobs(home: &Scratch) -> usize {
    home.roost(&["list", "--json"]).json()["failed_jobs"].as_array().unwrap().len()
}

fn deadline(home: &Scratch) -> Option<i64> {
    home.database().query_row("SELECT due_at FROM heartbeats", [], |row| row.get(0)).ok()
}

#[test]
fn an_agent_cannot_put_away_what_others_need_the_person_for() {
    let home = Scratch::default();
    let question = home.ask("Deploy?");
    let of_codex = home.script("CODEX_THREAD_ID=t roost ask 'Merge?'").id();
    let choice = home.file_with("Upgrade", "It is out.", &["--option", "Now"]);
    let awaited = home.roost(&["new", "--type", "decide", "--title", "Pick", "--body", "One of two."]).id();
    home.roost(&["wait", &awaited, "--timeout", "0"]).fails(3, "No answer yet");
    home.roost(&["run", "--name", "backup", "--", "false"]);
    let failure = home.show("backup failed")["id"].as_str().unwrap().to_owned();

    let mut client = McpClient::start(&home);
    for id in [question, of_codex, choice, awaited, failure] {
        for command in [format!("done {id}"), format!("withdraw {id}"), format!("snooze {id} 2099-01-01")] {
            claude(&home, &command).fails(1, "because CLAUDECODE is set");
        }
        claude(&home, &format!("desktop-inbox done {id}")).fails(1, "because CLAUDECODE is set");
        for (tool, arguments) in [
            ("inbox_done", json!({ "item": id })),
            ("inbox_snooze", json!({ "item": id, "when": "2099-01-01" })),
            ("inbox_card", json!({ "item": id, "card": "t_finished" })),
        ] {
            let refusal = client.call(tool, arguments);
            assert!(refusal.to_string().contains("which it did not file"), "{tool}: {refusal}");
        }
    }
    assert_eq!(home.titles(&["list"]).len(), 5);
    assert!(client.close().success());
}

#[test]
fn an_agent_settles_its_own_and_plain_items_and_is_named_for_it() {
    let home = Scratch::default();
    let mut client = McpClient::start_as(&home, "claude");
    let own = client.call("inbox_ask", json!({ "question": "Merge?" }))["id"].as_str().unwrap().to_owned();
    claude(&home, &format!("snooze {own} 2h")).text();
    claude(&home, &format!("withdraw {own}")).text();
    let shown = home.show(&own);
    assert_eq!([&shown["filed_by_agent"], &shown["closed_by_agent"]], ["claude", "claude"]);

    let plain = home.file("Disk use");
    claude(&home, &format!("done {plain}")).text();
    assert!(home.roost(&["show", &plain]).text().contains("Done by Claude Code"));
    home.roost(&["reopen", &plain]).text();
    home.roost(&["done", &plain]).text();
    assert_eq!(home.show(&plain)["closed_by_agent"], json!(null));
    assert!(client.close().success());
}

#[test]
fn an_agents_keys_never_meet_a_scripts() {
    let home = Scratch::default();
    for filing in ["ask 'Deploy?' --key deploy", "new --type do --title Down --body Down. --key shop"] {
        let of_script = home.script(&format!("roost {filing}")).id();
        let of_agent = claude(&home, filing).id();
        assert_ne!(of_agent, of_script);
        assert_eq!(claude(&home, filing).id(), of_agent);
        claude(&home, &format!("{filing} --option Other")).id();
        assert_eq!((&home.show(&of_script)["count"], &home.show(&of_script)["done"]), (&json!(1), &json!(false)));
    }
}

#[test]
fn an_agent_only_reruns_the_recorded_command_of_anothers_job() {
    for every in ["", "--every 1h"] {
        let home = Scratch::default();
        home.script(&format!("roost run --name backup {every} -- test -e mended"));
        let due = deadline(&home);
        for command in ["ping backup", "ping backup --stop", "ping backup --every 100d"] {
            claude(&home, command).fails(1, "not its job");
        }
        home.write("elsewhere/mended", "");
        for command in [
            "CLAUDECODE=1 roost run --name backup -- true",
            "CLAUDECODE=1 roost run --name backup -- test -e mended -o x",
            "cd elsewhere; CLAUDECODE=1 roost run --name backup -- test -e mended",
        ] {
            let ran = home.script(command);
            assert!(ran.err.contains("not recorded") && ran.err.contains("CLAUDECODE"), "{command}: {}", ran.err);
        }
        assert_eq!((failed_jobs(&home), deadline(&home)), (1, due));

        // A rerun that fails does not make the job the agent's.
        claude(&home, "run --name backup -- test -e mended");
        assert_eq!(home.show("backup failed")["count"], 2);
        claude(&home, "done 'backup failed'").fails(1, "did not file");
        home.write("mended", "");
        claude(&home, "run --name backup --every 100d -- test -e mended").text();
        assert_eq!(failed_jobs(&home), 0);
        assert!(deadline(&home) <= due.map(|due| due + 3_600_000), "the interval stays");
    }
}

#[test]
fn a_job_is_its_agents_until_a_script_reports_it() {
    let home = Scratch::default();
    claude(&home, "ping sync --every 1s").text();
    home.script("CODEX_THREAD_ID=t roost ping sync --stop").fails(1, "CODEX_THREAD_ID");
    eventually("the job to be late", || (failed_jobs(&home) == 1).then_some(()));
    claude(&home, "ping sync --every 1h").text();
    assert_eq!(failed_jobs(&home), 0);
    home.roost(&["ping", "sync"]).text();
    claude(&home, "ping sync --stop").fails(1, "not its job");
}

#[test]
fn a_job_that_has_only_succeeded_is_its_scripts_too() {
    let home = Scratch::default();
    home.script("roost run --name backup -- true").text();
    assert!(claude(&home, "run --name backup -- false").err.contains("not its job"));
    claude(&home, "ping backup --every 100d").fails(1, "not its job");
    claude(&home, "run --name backup -- true").text();
    assert_eq!(failed_jobs(&home), 0);
    home.roost(&["ping", "backup", "--stop"]).text();
    claude(&home, "ping backup --every 100d").text();
}

#[test]
fn what_an_agent_left_does_not_speak_for_a_job_that_a_script_has_taken_over() {
    let home = Scratch::default();
    claude(&home, "run --name backup -- false");
    claude(&home, "snooze 'backup failed' 2099-01-01").text();
    home.script("roost run --name backup -- test -e mended");
    assert_eq!(home.titles(&["list"]), ["backup failed"]);

    claude(&home, "run --name sync --every 1h -- true").text();
    home.roost(&["ping", "sync"]).text();
    assert!(claude(&home, "run --name sync -- true").err.contains("not its job"));
}

#[test]
fn a_rerun_succeeds_although_it_pings_another_job() {
    let home = Scratch::default();
    home.roost(&["ping", "sync", "--every", "1h"]).text();
    let run = "run --name nightly -- sh -c 'test -e mended && roost ping sync'";
    home.script(&format!("roost {run}"));
    let due = deadline(&home);
    home.write("mended", "");
    claude(&home, run).text();
    assert_eq!((failed_jobs(&home), deadline(&home)), (0, due));
}

#[test]
fn an_agents_snooze_of_anothers_item_ends_with_its_next_repeat_and_the_persons_does_not() {
    let home = Scratch::default();
    let file = |body| home.file_with("web", body, &["--key", "web"]);
    file("web is UP");
    claude(&home, "snooze web 2099-01-01").text();
    assert_eq!(home.show(&file("web is DOWN"))["section"], "inbox");
    home.roost(&["snooze", "web", "2099-01-01"]).text();
    assert_eq!(home.show(&file("web is UP"))["section"], "snoozed");
}

#[test]
fn an_agent_is_not_given_the_mcp_token() {
    let home = Scratch::default();
    let refused = claude(&home, "mcp --token");
    assert_eq!(refused.out, "");
    refused.fails(1, "because CLAUDECODE is set");
}

#[cfg(target_os = "linux")]
#[test]
fn the_person_in_an_editors_terminal_is_no_agent() {
    let home = Scratch::default();
    let id = home.ask("Deploy?");
    let in_a_terminal = |variables: &str| {
        home.script(&format!("{variables} script -qec 'echo | roost answer {id} Yes > out' /dev/null"))
    };
    let refused = in_a_terminal("CLAUDECODE=1 CLAUDE_CODE_CHILD_SESSION=1");
    assert!(refused.code == Some(1) && refused.out.contains("CLAUDE_CODE_CHILD_SESSION is set"), "{}", refused.out);
    in_a_terminal("CLAUDECODE=1").text();
    assert_eq!(home.show(&id)["answer"], "Yes");
}
