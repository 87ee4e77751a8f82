//! The app without its webview. The driver stays with the first page, so keys and the database stand in for it.

use roost_harness::{Desktop, Running, becomes, binary, eventually};

fn releasing_at_once() -> Desktop {
    let mut desktop = Desktop::default();
    desktop.set("ROOST_KEEP_WINDOW", "1s");
    desktop
}

fn is_remembered(desktop: &Desktop, value: &str) -> bool {
    desktop.database().prepare("SELECT 1 FROM personal WHERE value = ?").unwrap().exists([value]).unwrap()
}

#[test]
fn a_closed_window_is_released_and_comes_back_as_it_was() {
    let desktop = releasing_at_once();
    desktop.ask("First?");
    let question = desktop.roost(&["ask", "Which branch?"]).id();
    let window = desktop.launch();
    window.press("j");
    window.until_ready_to_answer("Which branch?");
    window.press("Return");
    window.until("textarea:focus, input:focus");
    window.type_text("main");
    becomes(|| is_remembered(&desktop, "main") && is_remembered(&desktop, &question), true);
    drop(window);
    eventually("the window to go", || desktop.window_id().is_none().then_some(()));

    let app = Running::start(&mut desktop.command(binary("roost-desktop")));
    becomes(|| desktop.window_title(), "Roost (2)");
    let tray = desktop.tray();
    let id = desktop.window_id().unwrap();
    desktop.xdotool(&["windowsize", "--sync", &id, "900", "600", "windowmove", "--sync", &id, "100", "50"]);
    eventually("its size to be saved", || desktop.read("data/window.json").contains("900").then_some(()));
    let geometry = || desktop.window_id().map(|id| desktop.xdotool(&["getwindowgeometry", &id]).replace(&id, ""));
    let before = geometry();

    desktop.close_window();
    becomes(|| desktop.has_webkit("WebProc", app.pid()) || desktop.has_webkit("Network", app.pid()), false);
    tray.click();
    becomes(|| desktop.window_title(), "Roost (2)");
    becomes(geometry, before);
    // The first Enter that the new page hears goes to the field, and the next sends the draft.
    eventually("the draft to be sent", || {
        desktop.xdotool(&["key", "Return"]);
        std::thread::sleep(std::time::Duration::from_millis(300));
        (desktop.show(&question)["answer"] == "main").then_some(())
    });

    desktop.close_window();
    becomes(|| desktop.has_webkit("WebProc", app.pid()), false);
    let launcher = desktop.start_script("exec dbus-monitor \"interface='com.canonical.Unity.LauncherEntry'\"");
    eventually("the monitor", || launcher.out().contains("NameLost").then_some(()));
    let report = desktop.file("Report");
    becomes(|| tray.title(), "Roost (2)");
    eventually("the launcher's count", || launcher.out().contains("int64 2").then_some(()));
    assert!(!desktop.has_webkit("WebProc", app.pid()));
    desktop.click_notification();
    becomes(|| desktop.show(&report)["unread"].clone(), false);
}

#[test]
fn a_page_that_crashes_is_loaded_again() {
    let desktop = Desktop::default();
    let (first, second) = (desktop.file("First"), desktop.file("Second"));
    let app = Running::start(&mut desktop.command(binary("roost-desktop")));
    // The page stores its selection, so this needs a page that is alive.
    let selects = |id: &str| {
        desktop.run(binary("roost-desktop"), &[&format!("roost://item/{id}")]).text();
        eventually("the item to be selected", || is_remembered(&desktop, id).then_some(()));
    };
    becomes(|| desktop.window_title(), "Roost (2)");
    selects(&first);

    let page = || desktop.run("pgrep", &["--pgroup", &app.pid().to_string(), "^WebKitWebProc"]).out;
    let crashed = page();
    desktop.run("kill", &["-KILL", crashed.trim()]).text();
    eventually("a new process", || Some(page()).filter(|now| !now.is_empty() && *now != crashed));
    selects(&second);
}

#[test]
fn a_page_that_fails_to_draw_a_row_is_loaded_again_and_the_log_says_why() {
    let desktop = Desktop::default();
    desktop.file("First");
    let window = desktop.launch();
    // Leptos panics at the first fault, and the second passes through the wasm as an exception.
    for (method, title, logged) in
        [("Node.prototype.cloneNode", "Second", "panicked"), ("document.createTextNode", "Third", "Error: Third")]
    {
        window.eval(&format!("sessionStorage.clear(); {method} = () => {{ throw new Error('{title}') }}"));
        desktop.file(title);
        window.shows(".rows", title);
        let log = desktop.read("data/logs/roost.log");
        assert!(log.contains(&format!("loaded again: {logged}")), "{log}");
    }
}

#[test]
fn what_only_the_page_holds_keeps_it() {
    let desktop = releasing_at_once();
    desktop.file("Report");
    let window = desktop.launch();
    window.press("s");
    window.until("dialog[open]");
    // The shell's question is the only script that asks for this.
    window.eval(
        "const find = document.querySelector.bind(document);
         document.querySelector = wanted => (window.asked ||= wanted == 'body dialog[open]', find(wanted))",
    );
    desktop.close_window();
    becomes(|| window.eval("return window.asked"), true);
    desktop.tray().click();
    window.until_focused();
    window.until("dialog[open]");
}

#[test]
fn started_at_login_it_makes_no_webview_and_a_bad_link_opens_nothing() {
    let desktop = Desktop::default();
    let id = desktop.file("Report");
    let app = Running::start(desktop.command(binary("roost-desktop")).arg("--hidden"));
    let tray = desktop.tray();
    becomes(|| tray.title(), "Roost (1)");
    let link = format!("roost://item/{id}");
    desktop.run(binary("roost-desktop"), &[&format!("{link}?answer=Yes")]).fails(2, "roost://item/ID");
    desktop.run(binary("roost-desktop"), &[&link, "--home", "elsewhere"]).fails(2, "cannot be used with");
    assert!(!desktop.has_webkit("WebProc", app.pid()) && !desktop.path("elsewhere").exists());

    desktop.run(binary("roost-desktop"), &[&link]).text();
    becomes(|| desktop.show(&id)["unread"].clone(), false);
    assert!(desktop.has_webkit("WebProc", app.pid()));
}

/// One direct call from the list's code into a screen would put that screen into every launch.
#[test]
fn most_of_the_pages_code_is_left_out_of_a_launch() {
    let desktop = Desktop::default();
    let window = desktop.launch();
    let size = |file: &str| {
        let script = format!("return fetch('{file}.wasm').then(reply => reply.blob()).then(file => file.size)");
        window.eval(&script).as_u64().unwrap()
    };
    assert!(size("roost_ui_bg") < size("split_screens") * 2 / 3);
}
