//! Moving, settling, undoing and finding.

use roost_harness::{Desktop, becomes, now};

fn desktop_with(titles: &[&str]) -> Desktop {
    let desktop = Desktop::default();
    titles.iter().rev().for_each(|title| drop(desktop.file(title)));
    desktop
}

#[test]
fn keys_move_and_settle_and_undo_goes_back_several_steps() {
    let desktop = desktop_with(&["A", "B", "C", "D"]);
    let window = desktop.launch();
    for (keys, title) in [("j Down", "C"), ("Up", "B"), ("k k", "D"), ("j", "A")] {
        window.press(keys);
        becomes(|| window.text(".item h1"), title);
    }
    // Reading has not moved any row.
    assert_eq!(window.rows(), ["A", "B", "C", "D"]);
    becomes(|| desktop.show("C")["unread"].clone(), false);

    window.press("e e e");
    becomes(|| desktop.titles(&["list"]), ["D"]);
    window.shows(".toast", "Done: C");
    window.press("z ctrl+z");
    becomes(|| window.rows(), ["B", "C", "D"]);
    becomes(|| window.text(".row.selected .row-title"), "B");

    // Having emptied the inbox, `e` must not go on to reopen things.
    window.press("shift+d");
    window.shows(".row-ask", "Done by you");
    window.press("e e e e e");
    becomes(|| window.rows(), ["D", "C", "B", "A"]);
    window.press("End e");
    becomes(|| desktop.titles(&["list"]), ["A"]);
}

#[test]
fn rule_6_several_items_settle_as_one_and_every_count_agrees_with_the_list() {
    let desktop = desktop_with(&["A", "B", "C", "D"]);
    desktop.ask("Q?");
    desktop.roost(&["snooze", &desktop.file("Snoozed")]).text();
    let (window, tray) = (desktop.launch(), desktop.tray());
    let counts_read = |count: usize| {
        becomes(|| window.rows().len(), count);
        becomes(|| [desktop.window_title(), tray.title()], [format!("Roost ({count})"), format!("Roost ({count})")]);
        assert_eq!(window.text(".badge"), count.to_string());
        assert_eq!(desktop.titles(&["list"]).len(), count);
    };
    counts_read(5);
    window.press("j shift+j shift+j shift+k End x");
    becomes(|| window.texts(".row.marked .row-title"), ["A", "B", "D"]);
    window.press("e");
    counts_read(2);
    window.press("z");
    counts_read(5);
    window.press("ctrl+a s 3 Return");
    counts_read(1);
    assert_eq!(window.rows(), ["Q?"]);
}

#[test]
fn the_snooze_menu_takes_a_digit_or_a_time_and_agrees_with_the_command_line() {
    let desktop = desktop_with(&["A", "B", "C", "D", "Twin"]);
    desktop.configure("morning_hour = 7");
    let window = desktop.launch();
    let wake_at = |title| desktop.show(title)["wake_at"].clone();
    let by_command = |when| desktop.roost(&["snooze", "Twin", when]).code.map(|_| wake_at("Twin")).unwrap();

    window.press("s");
    window.shows(".snooze .entry-label", "Tomorrow morning\nNext week");
    window.press("4");
    becomes(|| wake_at("A"), by_command("next week"));

    window.type_text("s3 days\n");
    let in_three_days = now() / 1e3 + 3.0 * 86_400.0;
    becomes(|| wake_at("B").as_f64().is_some_and(|at| (at - in_three_days).abs() < 120.0), true);

    // A key that cannot continue a time picks the entry and then does its own job.
    window.type_text("s3ssoonish\n");
    window.shows(".snooze .problem", "Cannot read “soonish”");
    assert_eq!(wake_at("C"), by_command("tomorrow"));
    window.press("Escape shift+s");
    window.click(".row", "B");
    window.press("e");
    becomes(|| desktop.titles(&["list"]), ["B", "D"]);
}

#[test]
fn search_the_palette_and_the_list_of_keys() {
    let desktop = desktop_with(&["Deploy", "Invoices"]);
    desktop.roost(&["done", &desktop.file_with("Old 备份", "jackdaw", &[])]).text();
    let window = desktop.launch();
    window.type_text("/jackd");
    becomes(|| window.rows(), ["Old 备份"]);
    window.press("Return");
    window.shows(".status", "Done from the command line");
    window.type_text("/zzz");
    window.shows(".heading", "Results0");
    window.press("Escape");
    becomes(|| window.rows(), ["Deploy", "Invoices"]);

    window.press("ctrl+k");
    window.type_text("invoi");
    becomes(|| window.texts(".palette .entry-label"), ["Invoices"]);
    window.press("Return");
    window.shows(".item h1", "Invoices");
    window.press("ctrl+k");
    window.type_text("done\n");
    becomes(|| desktop.titles(&["list"]), ["Deploy"]);

    window.press("question");
    window.shows(".key-list", "Pick an option");
    window.press("e Escape");
    becomes(|| window.has("dialog"), false);
    assert_eq!(window.rows(), ["Deploy"]);
}

#[test]
fn a_long_list_draws_only_what_is_in_view_and_an_arrival_does_not_shift_it() {
    let desktop = Desktop::default();
    desktop.script("for i in {1..120}; do roost new --type read --title \"Item $i\" --body x; done").text();
    let window = desktop.launch();
    assert_eq!(desktop.window_title(), "Roost (99+)");
    window.press("End k k");
    becomes(|| window.text(".row.selected .row-title"), "Item 3");
    assert!(window.rows().len() < 30);
    let position = || window.eval("return document.querySelector('.row.selected').getBoundingClientRect().top");
    let before = position();
    assert!((50.0..720.0).contains(&before.as_f64().unwrap()), "{before}");
    desktop.ask("New?");
    window.shows(".heading", "Needs you");
    assert_eq!(position(), before);
}

#[test]
fn a_narrow_window_shows_one_pane_and_size_place_and_selection_survive_a_restart() {
    let desktop = desktop_with(&["A", "B"]);
    let window = desktop.launch();
    window.resize(480, 600);
    desktop.xdotool(&["windowmove", "--sync", &desktop.window_id().unwrap(), "200", "100"]);
    let panes = |window: &roost_harness::Window| (window.has(".list"), window.has(".reader"));
    assert_eq!(panes(&window), (true, false));
    window.press("j Return");
    becomes(|| panes(&window), (false, true));
    window.shows(".item h1", "B");
    window.press("Escape");
    becomes(|| panes(&window), (true, false));

    let geometry = || {
        desktop.xdotool(&["getwindowgeometry", &desktop.window_id().unwrap()]).split_once('\n').unwrap().1.to_owned()
    };
    let before = geometry();
    becomes(|| desktop.read("data/window.json").contains("480"), true);
    let remembered = "SELECT title FROM items JOIN personal ON value = id WHERE name = 'selection'";
    becomes(|| desktop.database().query_row(remembered, [], |row| row.get::<_, String>(0)).ok(), Some("B".to_owned()));
    drop(window);
    let window = desktop.launch();
    becomes(geometry, before);
    window.shows(".row.selected", "B");
}
