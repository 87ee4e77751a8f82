//! Whose move it is, from the events that hooks send.

use roost_harness::{Running, Scratch, becomes};
use serde_json::{Value, json};

struct Chat<'a>(&'a Scratch, Value);

impl<'a> Chat<'a> {
    fn room(home: &'a Scratch, name: &str, is_group: bool) -> Self {
        let thread = format!("default:irc:{name}:");
        Self(home, json!({ "session": name, "thread": thread, "name": name, "platform": "irc", "is_group": is_group }))
    }

    fn send(&self, event: &str, mut fields: Value) -> Value {
        (fields["event"], fields["origin"]) = (json!(event), self.1.clone());
        self.0.hook("hermes", fields)
    }

    fn write(&self, text: &str) {
        self.send("prompt", json!({ "text": text }));
    }

    fn turn(&self, reply: &str) -> Value {
        self.write("a secret of the person's");
        self.send("turn_ended", json!({ "reply": reply, "background_work": false }))
    }

    fn ball(&self, arguments: &str) -> String {
        self.send("command", json!({ "name": "ball", "arguments": arguments }))["with"].as_str().unwrap().to_owned()
    }
}

/// Each row under Needs you, as "title: ask".
fn needs(home: &Scratch) -> Vec<String> {
    let listed = home.roost(&["list", "--json"]).json();
    let row = |item: &Value| format!("{}: {}", item["title"].as_str().unwrap(), item["ask"].as_str().unwrap());
    listed["items"].as_array().unwrap().iter().filter(|item| item["section"] == "needs_you").map(row).collect()
}

fn at_once() -> Scratch {
    let home = Scratch::default();
    home.configure("chat_grace_min = 0\npromise_grace_min = 0");
    home
}

#[test]
fn judge_prints_a_verdict_and_a_note() {
    let home = Scratch::default();
    let judge = |reply: &str| home.script(&format!("printf '{reply}' | roost ball judge")).json();
    assert_eq!(judge("It builds. **Deploy it now?**"), json!({ "verdict": "your_move", "note": "Deploy it now?" }));
    assert_eq!(judge("我先去查一下日志，稍后向你汇报。")["verdict"], "promise");
    assert_eq!(judge(""), json!({ "verdict": "done", "note": "" }));
    home.roost(&["ball", "sideways"]).fails(1, "not a command");
}

#[test]
fn a_guess_waits_out_its_grace_and_a_real_prompt_does_not() {
    let home = Scratch::default();
    home.configure("chat_grace_min = 60");
    let (guessed, real) = (Chat::room(&home, "ada", false), Chat::room(&home, "bob", false));
    guessed.turn("The private figures are in. Shall I send them?");
    real.write("go");
    real.send("tool_call", json!({ "name": "clarify", "input": { "question": "Which region?" } }));
    assert_eq!(needs(&home), ["bob: Which region?"]);
    assert_eq!(guessed.ball(""), "This chat · Your move (a guess) · 0 min · “Shall I send them?”");
    real.send("tool_done", json!({ "name": "clarify", "input": {} }));
    assert_eq!(needs(&home), [""; 0]);

    home.configure("chat_grace_min = 0.01");
    guessed.turn("The private figures are in. Shall I send them?");
    becomes(|| needs(&home), ["ada: Shall I send them?"]);
    let stored = home.script("cat data/roost.db* | tr -cd '[:print:]'").text();
    assert!(
        stored.contains("Shall I send them?") && !stored.contains("private figures") && !stored.contains("a secret")
    );
}

#[test]
fn a_row_leaves_on_a_reply_a_dismissal_a_mute_or_the_end_of_the_session() {
    let home = at_once();
    let chat = Chat::room(&home, "ada", false);
    chat.turn("Tea or coffee?");
    chat.write("tea");
    assert_eq!((needs(&home), &home.show("ada")["section"]), (vec![], &json!("chats")));

    chat.turn("Milk?");
    home.roost(&["done", "ada"]).text();
    assert!(needs(&home).is_empty() && chat.ball("all").starts_with("No chat is waiting"));
    chat.turn("Sugar?");
    home.roost(&["snooze", "ada", "1h"]).text();
    chat.turn("One lump or two?");
    assert_eq!(needs(&home), ["ada: One lump or two?"]);
    chat.send("ended", json!({}));
    assert_eq!(home.show("ada")["closed_reason"], "the session ended");

    let brief = Chat(&home, json!({ "session": "s", "cwd": home.path("scratch/x") }));
    brief.turn("Done.");
    brief.send("ended", json!({}));
    assert_eq!(home.titles(&["list", "--all"]), ["ada"], "a chat that never needed anyone leaves no trace");

    home.configure("chat_grace_min = 0\nmuted_chats = ['IRC', '~/scratch']");
    chat.turn("Tea or coffee?");
    brief.turn("Tea or coffee?");
    assert_eq!(needs(&home), [""; 0]);
}

#[test]
fn real_signals_outrank_the_words_and_unattended_work_never_waits() {
    let home = at_once();
    let promise = "I'll check the logs and report back.";
    Chat::room(&home, "idle", false).turn(promise);
    Chat::room(&home, "busy", false).send("turn_ended", json!({ "reply": promise, "background_work": true }));
    Chat(&home, json!({ "session": "cron", "presence": "unattended" })).turn("Shall I go on?");
    Chat(&home, json!({ "session": "busy", "thread": "default:irc:busy:", "presence": "background" }))
        .turn("Save this?");
    assert_eq!(needs(&home), [format!("idle: Nothing has followed: “{promise}”")]);

    let process = Running::start(home.command("sleep").arg("600"));
    let [working, waiting] =
        ["working", "waiting"].map(|name| Chat(&home, json!({ "session": name, "name": name, "pid": process.pid() })));
    working.write("go");
    waiting.turn("Which one?");
    let _server = home.serve();
    assert_eq!(needs(&home)[1..], ["waiting: Which one?"]);
    drop(process);
    becomes(|| needs(&home)[1..].to_vec(), ["working: Its process ended in the middle of a turn."]);
}

#[test]
fn ball_answers_in_the_chat_s_language_and_shows_a_group_no_other_chat() {
    let home = at_once();
    let chats = ["ada", "bob", "cy", "di"].map(|name| Chat::room(&home, name, false));
    chats.iter().for_each(|chat| _ = chat.turn("Merge it?"));
    let room = Chat::room(&home, "#ops", true);
    room.turn("All done.");
    let line = |number: u32, name: &str| format!("{number}. {name} · Your move (a guess) · 0 min · “Merge it?”");
    let board = |names: [&str; 4]| {
        let lines = [line(1, names[0]), line(2, names[1]), line(3, names[2])].join("\n");
        format!("4 chats are waiting for you:\n{lines}\n… and 1 more\nStalled: 0\nWorking: 0\nDone: 1 · {}", names[3])
    };
    assert_eq!(chats[0].ball("all"), board(["ada", "bob", "cy", "#ops"]));
    assert_eq!(home.roost(&["ball"]).text(), board(["ada", "bob", "cy", "#ops"]));
    assert_eq!(chats[0].ball("ALL hide"), board(["A", "B", "C", "D"]));
    assert!(chats[0].ball("more").ends_with(&line(4, "di")) && chats[0].ball("done").contains("1. #ops"));
    for command in ["all", "more", "done"] {
        assert_eq!(
            room.ball(command),
            "This chat · Done · 0 min\nWaiting elsewhere: 4. Ask in a direct message to see which."
        );
    }
    assert!(room.ball("forget stale").contains("direct message") && room.ball("what").contains("/ball more"));

    chats[3].ball("forget");
    chats[0].write("好的，合并吧");
    assert!(chats[0].ball("all").starts_with("有 2 个对话在等你"));
    home.configure("board_in_groups = 'all'\nlanguage = 'en'");
    assert!(room.ball("all").contains("bob") && chats[0].ball("").contains("Working"));
    home.configure("stale_days = 0.0000001");
    assert_eq!(chats[1].ball("forget stale"), "Idle chats forgotten: 4");
    assert_eq!(needs(&home), [""; 0]);
}

#[test]
fn the_model_s_opinion_counts_only_for_the_turn_that_it_is_about() {
    let home = at_once();
    let chat = Chat::room(&home, "ada", false);
    assert_eq!(chat.turn("Why not?")["answer"], "nothing");
    home.configure("chat_grace_min = 0\nllm_judge = true");
    let asked = chat.turn("Tea or coffee?")["with"].take();
    assert!(asked["prompt"].as_str().unwrap().contains("Tea or coffee?") && asked["seconds"] == 20.0);
    let judged = |stamp: &Value, reply: &str| chat.send("judged", json!({ "stamp": stamp, "reply": reply }));
    judged(&asked["stamp"], "I cannot say.");
    judged(&json!(1), r#"{"verdict": "done"}"#);
    assert_eq!(needs(&home), ["ada: Tea or coffee?"]);
    judged(&asked["stamp"], "```json\n{\"verdict\": \"done\"}\n```");
    assert_eq!(needs(&home), [""; 0]);
}

#[test]
fn a_prompt_stays_until_its_own_call_ends_or_the_person_presses_escape() {
    let mut home = at_once();
    let process = Running::start(home.command("sleep").arg("600"));
    home.set("ROOST_HOOK_PID", process.pid().to_string());
    let send = |event: &str, mut fields: Value| {
        (fields["hook_event_name"], fields["session_id"], fields["cwd"]) =
            (json!(event), json!("s"), json!("/srv/shop"));
        fields["transcript_path"] = json!(home.path("transcript"));
        home.hook("claude", fields);
    };
    let question =
        json!({ "tool_name": "AskUserQuestion", "tool_input": { "questions": [{ "question": "Which one?" }] } });
    let deploy = json!({ "tool_name": "Bash", "tool_input": { "command": "deploy" }, "agent_id": "helper" });
    send("PreToolUse", question.clone());
    send("PermissionRequest", question.clone());
    send("PermissionRequest", deploy.clone());
    send("PostToolUse", json!({ "tool_name": "Read", "tool_input": { "file_path": "a" }, "agent_id": "helper" }));
    assert_eq!(needs(&home), ["shop: Which one?"]);
    send("PostToolUse", question.clone());
    send("Stop", json!({ "last_assistant_message": "Started.", "background_tasks": [{}] }));
    assert_eq!(needs(&home), ["shop: Allow this? Bash: deploy"]);
    send("PostToolUse", deploy);
    send("Stop", json!({ "last_assistant_message": "I'll check again in ten minutes.", "session_crons": [{}] }));
    assert_eq!(needs(&home), [""; 0]);

    send("PreToolUse", question);
    let escape = json!({ "message": { "role": "user", "content": [{ "text": "[Request interrupted by user]" }] } });
    home.write("transcript", escape.to_string());
    becomes(|| home.roost(&["ball"]).text().contains("You interrupted it."), true);
}

#[test]
fn neither_a_dead_process_nor_idleness_undoes_what_the_person_did_with_a_row() {
    let home = at_once();
    let process = Running::start(home.command("sleep").arg("600"));
    Chat(&home, json!({ "session": "a", "name": "dismissed", "pid": process.pid() })).turn("I'll report back shortly.");
    home.roost(&["done", "dismissed"]).text();
    drop(process);
    home.roost(&["ball"]).text();
    assert_eq!(needs(&home), [""; 0]);

    Chat::room(&home, "snoozed", false).turn("Tea or coffee?");
    Chat::room(&home, "left", false).turn("Tea or coffee?");
    home.roost(&["snooze", "snoozed", "2w"]).text();
    home.configure("stale_days = 0.0000001");
    let _server = home.serve();
    becomes(|| home.show("left")["closed_reason"].take(), "it has been idle for days");
    assert_eq!(home.show("snoozed")["section"], "snoozed");
}
