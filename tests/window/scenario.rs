//! Roost's main job, from a script to a notification, the window and back.

use roost_harness::{Desktop, Window, becomes};

#[test]
fn a_script_files_and_asks_and_one_key_answers_it() {
    let desktop = Desktop::default();
    main_job(&desktop, &desktop.launch());
}

pub fn main_job(desktop: &Desktop, window: &Window) {
    window.shows(".welcome", "roost new --type read");
    let tray = desktop.tray();
    becomes(|| tray.title(), "Roost");
    let plain_icon = tray.pixels();
    desktop.close_window();

    let git_log = format!("git -c safe.directory='*' -C '{}' log", env!("CARGO_MANIFEST_DIR"));
    let commit = desktop.script(&format!("{git_log} -1 --format='commit %H'")).text();
    let script = desktop.start_script(&format!(
        "set -eo pipefail
         {git_log} | roost new --type read --title 'Recent commits' --source git > /dev/null
         answer=$(roost ask 'Deploy these commits?' --source deploy --option Deploy --option Wait --wait)
         echo \"The answer is $answer\""
    ));
    becomes(|| tray.title(), "Roost (2)");
    assert_ne!(tray.pixels(), plain_icon);
    becomes(|| desktop.notifications().iter().any(|shown| shown.starts_with("deploy | Deploy these commits?")), true);
    assert_eq!(desktop.window_id(), None);

    desktop.click_notification();
    window.until_ready_to_answer("Deploy these commits?");
    assert_eq!(desktop.window_title(), "Roost (2)");
    window.press("1");
    assert_eq!(script.finish().text(), "The answer is Deploy");

    window.shows(".item h1", "Recent commits");
    window.shows(".markdown .log", &commit);
    window.press("e");
    becomes(|| tray.title(), "Roost");
    window.shows(".placeholder", "Inbox zero");
    assert_eq!(desktop.show("Recent commits")["done"], true);
    window.press("z");
    becomes(|| tray.title(), "Roost (1)");
    window.shows(".row.selected", "Recent commits");
    assert_eq!(desktop.show("Recent commits")["done"], false);
}
