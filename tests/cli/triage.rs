//! Projects, filters in a search, and rules, with no daemon.

use roost_engine::{Engine, system_clock};
use roost_harness::{McpClient, Scratch};
use roost_inbox::filing::Filing;
use roost_protocol::triage::ApplyRule;
use roost_protocol::{Caller, FileItem};
use roost_store::{Durability, Home};
use serde_json::json;

fn found(home: &Scratch, words: &[&str]) -> Vec<String> {
    let mut titles = home.titles(&[&["search"], words].concat());
    titles.sort();
    titles
}

#[test]
fn an_items_project_is_given_or_is_the_repository_of_its_folder() {
    let home = Scratch::default();
    home.make_repository();
    home.script("git init -q; mkdir -p work/deep/.git; cd work; git worktree add -q ../branch").text();
    let project = |folder: &str, flags: &str| {
        let id = home.script(&format!("cd {folder}; roost new --type read --title T --body B {flags}")).id();
        home.show(&id)["project"].take()
    };
    assert_eq!([project("work/deep", ""), project("branch", ""), project(".", "--cwd work")], ["work"; 3]);
    assert_eq!([project("work", "--project Shop"), project(".", "")], [json!("Shop"), json!(null)]);
}

#[test]
fn a_search_is_narrowed_by_its_filters() {
    let home = Scratch::default();
    home.file_with("A", "The disk is full.", &["--source", "Night job", "--project", "shop"]);
    home.file_with("B", "The disk is fine.", &["--source", "ci", "--project", "shop"]);
    let closed = home.file_with("C", "Nothing.", &["--source", "ci"]);
    home.roost(&["done", &closed]).text();
    home.ask("D?");
    home.database().execute("UPDATE items SET active_at = active_at - 5 * 86400000 WHERE title = 'A'", []).unwrap();
    for (words, titles) in [
        (&["source:CI"][..], &["B", "C"][..]),
        (&["source:Night job"], &["A"]),
        (&["source:ci disk"], &["B"]),
        (&["source:ci", "source:\"night job\"", "is:open"], &["A", "B"]),
        (&["disk", "project:shop", "after:yesterday"], &["B"]),
        (&["before:3d"], &["A"]),
        (&["after:2020-01-01 -project:shop"], &["C", "D?"]),
        (&["type:decide", "is:waiting", "machine:here"], &["D?"]),
        (&["is:done"], &["C"]),
        (&["disk source:ci"], &["B"]),
        (&["source:x' OR 1 --"], &[]),
    ] {
        assert_eq!(found(&home, words), titles, "{words:?}");
    }
    assert_eq!(home.roost(&["search", "--", "-source:ci disk"]).text().lines().count(), 1);
    home.roost(&["search", "is:urgent"]).fails(1, "unread, read, open");
    home.roost(&["search", "before:01/02"]).fails(1, "names no time");
    let listed = McpClient::start(&home).call("inbox_list", json!({ "search": "project:shop fine" }));
    assert_eq!((&listed["items"][0]["title"], listed["items"].as_array().unwrap().len()), (&json!("B"), 1));
}

#[test]
fn a_filter_that_rejects_thousands_of_matches_still_finds_the_rest() {
    let home = Scratch::default();
    let engine = Engine::open(&Home::at(&home.path("data")).unwrap(), system_clock()).unwrap();
    let filed = engine.write(Durability::Relaxed, |cx| {
        (0..2_500).try_for_each(|number| {
            let (title, source) = (format!("Disk {number}"), if number % 1_200 == 0 { "rare" } else { "usual" });
            let item = FileItem {
                title: title.into(),
                source: Some(source.into()),
                body: "Full".into(),
                ..FileItem::default()
            };
            Filing::check(item, cx.now, cx.settings)?.store(cx).map(drop)
        })
    });
    filed.unwrap();
    for word in ["disk", "full"] {
        assert_eq!(home.titles(&["search", word, "source:rare"]), ["Disk 2400", "Disk 1200", "Disk 0"]);
    }
}

const RULES: &str = "
    [rules]
    Quiet = { source = 'muted', action = 'mute' }
    Seen = { source = 'seen', action = 'read' }
    Later = { project = 'later', action = 'snooze', until = '3 days' }
    Loud = { words = 'outage \"data loss\"', priority = 'high' }
    Noise = { source = 'noise', action = 'close' }
    Builds = { source = 'ci', type = 'read', action = 'gather' }
";

#[test]
fn rules_sort_items_out_as_they_are_filed() {
    let home = Scratch::default();
    home.configure(RULES);
    let file = |body: &str, flags: &[&str]| home.show(&home.file_with(body, body, flags));
    let stands = |item: serde_json::Value| {
        let will_notify = "SELECT alert IS NOT NULL FROM items WHERE id = ?";
        let will_notify: bool =
            home.database().query_row(will_notify, [item["id"].as_str()], |row| row.get(0)).unwrap();
        json!([item["section"], item["unread"], will_notify])
    };
    assert_eq!(stands(file("Plain", &[])), json!(["inbox", true, true]));
    assert_eq!(stands(file("Muted", &["--source=Muted"])), json!(["inbox", true, false]));
    assert_eq!(stands(file("Seen", &["--source=seen"])), json!(["inbox", false, false]));
    assert_eq!(stands(file("Later", &["--project=later"])), json!(["snoozed", true, false]));
    assert_eq!(stands(file("Outages, and Data Loss", &[])), json!(["needs_you", true, true]));
    assert_eq!(stands(file("An outage, and no loss of data", &[])), json!(["inbox", true, true]));
    assert_eq!(file("Noise", &["--source=noise"])["closed_reason"], "The rule “Noise” closed it.");

    ["One [x](y)", "Two"].into_iter().for_each(|title| drop(file(title, &["--source=ci"])));
    let gathered: Vec<_> = home.titles(&["list"]).into_iter().filter(|title| title.starts_with("Builds")).collect();
    let daily = home.show(&gathered[0]);
    assert_eq!((gathered.len(), &daily["ask"]), (1, &json!("2 items were gathered.")));
    assert!(daily["body"].as_str().unwrap().contains(r"**One \[x\]\(y\)**"), "{daily}");
    assert_eq!(stands(daily), json!(["inbox", true, false]));
    assert_eq!(home.show("Two")["closed_reason"], "The rule “Builds” gathered it.");
}

#[test]
fn a_repeat_that_its_rule_no_longer_fits_comes_forward() {
    let home = Scratch::default();
    home.configure(
        "rules.Quiet = { source = 'muted', words = 'green', action = 'mute' }
         rules.Later = { source = 'later', words = 'green', action = 'snooze' }
         rules.Calm = { source = 'loud', priority = 'normal' }
         rules.Raise = { source = 'shy', priority = 'high' }",
    );
    // Each filing returns the section, and whether a notification is due, which it then takes as shown.
    let file = |source: &str, body: &str, flags: &[&str]| {
        let id = home.file_with(source, body, &[&["--source", source, "--key", source], flags].concat());
        let alerts = home.database().execute("UPDATE items SET alert = NULL WHERE alert IS NOT NULL", []).unwrap();
        json!([home.show(&id)["section"], alerts == 1])
    };
    for (source, body, flags, section, notifies) in [
        ("muted", "All green.", &[][..], "inbox", false),
        ("muted", "Still green.", &[], "inbox", false),
        ("muted", "It failed.", &[], "inbox", true),
        ("muted", "It failed again.", &[], "inbox", false),
        ("later", "All green.", &[], "snoozed", false),
        ("later", "Still green.", &[], "snoozed", false),
        ("later", "It failed.", &[], "inbox", true),
        ("later", "All green.", &[], "snoozed", false),
        ("later", "All green, so pick.", &["--option=Yes"], "inbox", true),
        ("loud", "One.", &["--priority=high"], "inbox", true),
        ("loud", "Two.", &["--priority=high"], "inbox", false),
        ("shy", "One.", &["--priority=low"], "needs_you", true),
    ] {
        assert_eq!(file(source, body, flags), json!([section, notifies]), "{source}: {body}");
    }
}

#[test]
fn a_new_rule_goes_by_what_an_open_item_says_now() {
    let home = Scratch::default();
    home.file_with("Fine", "All green.", &[]);
    home.file_with("Broken", "All green.", &["--key=build"]);
    home.file_with("Broken", "It failed.", &["--key=build"]);
    home.configure("rules.Green = { words = 'green', action = 'close' }");
    let engine = Engine::open(&Home::at(&home.path("data")).unwrap(), system_clock()).unwrap();
    assert_eq!(engine.call(&Caller::WINDOW, ApplyRule { name: "Green".to_owned() }).unwrap().count, 1);
    assert_eq!(home.titles(&["list"]), ["Broken"]);
    engine.call(&Caller::WINDOW, roost_protocol::Undo { item: None }).unwrap();
    assert_eq!(home.titles(&["list"]).len(), 2);
}

#[test]
fn no_rule_touches_what_takes_an_answer_or_an_approval() {
    let home = Scratch::default();
    home.with_fake_agent("rules.All = { machine = 'here', action = 'close' }");
    home.ask("Asked?");
    home.file_with("Options", "Pick.", &["--option=Yes"]);
    home.roost(&["new", "--type=decide", "--title=Decide", "--body=Now"]).text();
    home.script("roost automation add X --prompt=Go --cron=@daily --agent=fake --mode=agent --web").text();
    home.file("Report");
    home.script("roost run --name job -- false");
    assert_eq!(home.titles(&["list"]), ["Asked?", "New automation: X", "Decide", "Options"]);
}

#[test]
fn a_rule_with_a_mistake_is_refused_rather_than_made_wider() {
    let home = Scratch::default();
    for (rule, cause) in [
        ("sorce = 'ci', type = 'read', action = 'close'", "sorce"),
        ("source = '', type = 'read', action = 'close'", "blank"),
        ("action = 'close'", "would match everything"),
        ("type = 'read'", "needs one action"),
    ] {
        home.configure(&format!("rules.Mine = {{ {rule} }}"));
        let filed = home.roost(&["new", "--type=read", "--title=Kept", "--body=Text"]);
        assert!(filed.err.contains(cause), "{}", filed.err);
    }
    assert_eq!(home.titles(&["list"]).len(), 4);
}

#[test]
fn a_result_comes_with_the_passage_in_which_its_rarest_word_is() {
    let home = Scratch::default();
    let log = "disk checked\n".repeat(3_000) + "At night the **disk** of Zürich was FULL, 磁盘已满.";
    home.file_with("Log", &log, &[]);
    home.file_with("Repeats", "An early zebra.", &["--key=k"]);
    home.file_with("Repeats", "Nothing.", &["--key=k"]);
    let mut agent = McpClient::start(&home);
    let mut passage = |search: &str| agent.call("inbox_list", json!({ "search": search }))["items"][0]["match"].take();
    assert_eq!(passage("is:open full disk"), "…of Zürich was FULL, 磁盘已满.");
    assert_eq!(passage("zuri"), "…the disk of Zürich was FULL, 磁盘已满.");
    assert!(passage("已满").as_str().unwrap().ends_with("磁盘已满."));
    assert_eq!([passage("zebra"), passage("log")], [json!("An early zebra."), json!(null)]);
}
