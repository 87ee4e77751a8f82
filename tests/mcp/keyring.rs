//! Secrets in a keyring that cannot give them, and in a data folder that is moved or copied.

use roost_harness::{Desktop, becomes};

const PRINTS: [&str; 3] = ["roost mcp --token", "roost webhook --token", "roost webhook --github-secret"];

#[test]
fn a_keyring_that_is_out_of_reach_mints_nothing() {
    let mut desktop = Desktop::default();
    let _keyring = desktop.start_keyring();
    let before = PRINTS.map(|print| desktop.script(print).text());
    // The second time, the folder is as an earlier Roost left it.
    for first in ["true", "rm -f data/secrets.in-keyring"] {
        for print in PRINTS {
            let without_a_bus = format!("{first}; DBUS_SESSION_BUS_ADDRESS=unix:path=$HOME/no-bus {print}");
            desktop.script(&without_a_bus).fails(1, "Unlock it");
        }
    }
    assert_eq!(PRINTS.map(|print| desktop.script(print).text()), before);
}

#[test]
fn a_locked_keyring_mints_nothing() {
    let mut desktop = Desktop::default();
    let keyring = desktop.start_keyring();
    let before = desktop.script(PRINTS[0]).text();
    let lock = "dbus-send --print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets \
        org.freedesktop.Secret.Service.Lock array:objpath:/org/freedesktop/secrets/collection/login";
    desktop.script(lock).text();
    // The scratch bus has no program to ask for the password, which counts as a cancelled prompt.
    PRINTS.into_iter().for_each(|print| desktop.script(print).fails(1, "Unlock it"));
    drop(keyring);
    let _keyring = desktop.start_keyring();
    assert_eq!(desktop.script(PRINTS[0]).text(), before);
}

/// Runs `steps`, and returns the secret of `PRINTS` that the data folder at `folder` then has.
fn secret_after(desktop: &Desktop, steps: &str, folder: &str, secret: usize) -> String {
    desktop.script(&format!("{steps} && ROOST_HOME=$HOME/{folder} {}", PRINTS[secret])).text()
}

#[test]
fn a_moved_folder_keeps_all_its_secrets_whatever_takes_its_place() {
    let mut desktop = Desktop::default();
    let _keyring = desktop.start_keyring();
    let secrets = PRINTS.map(|print| desktop.script(print).text());
    // Without this file, the folder is as the first release left it.
    assert_eq!(secret_after(&desktop, "rm data/secrets.in-keyring", "data", 0), secrets[0]);
    assert_eq!(secret_after(&desktop, "mv data local && ln -s local data", "data", 0), secrets[0]);
    secret_after(&desktop, "rm data && mv local elsewhere", "local", 0);
    assert_eq!(secret_after(&desktop, "true", "elsewhere", 1), secrets[1]);
    secret_after(&desktop, "true", "data", 0);
    assert_eq!(secret_after(&desktop, "mv elsewhere further", "further", 2), secrets[2]);
}

#[test]
fn a_copy_has_secrets_of_its_own_for_good() {
    let mut desktop = Desktop::default();
    let _keyring = desktop.start_keyring();
    let secrets = PRINTS.map(|print| desktop.script(print).text());
    let own = secret_after(&desktop, "cp -a data copy", "copy", 0);
    assert_ne!(own, secrets[0]);
    assert_eq!(secret_after(&desktop, "mv copy moved", "moved", 0), own);
    assert_ne!(secret_after(&desktop, "mv data away", "moved", 1), secrets[1]);
    assert_eq!(secret_after(&desktop, "rm -r moved && mv away moved", "moved", 0), secrets[0]);
}

#[test]
fn whichever_folder_is_put_in_a_lost_one_s_place_finds_the_secrets_stored_there() {
    let mut desktop = Desktop::default();
    let _keyring = desktop.start_keyring();
    let first = desktop.script(PRINTS[0]).text();
    secret_after(&desktop, "cp -a data safe", "safe", 1);
    assert_eq!(secret_after(&desktop, "rm -r data && mv safe data", "data", 0), first);
    let second = secret_after(&desktop, "mv data moved", "moved", 2);
    assert_eq!(secret_after(&desktop, "rm -r moved", "moved", 2), second);
}

#[test]
fn nothing_is_minted_while_the_folder_s_id_cannot_be_read() {
    let mut desktop = Desktop::default();
    let _keyring = desktop.start_keyring();
    let secret = desktop.script(PRINTS[0]).text();
    let id = "moved/secrets.in-keyring";
    let unreadable = format!("mv data moved && mv {id} id && mkdir {id} && ROOST_HOME=$HOME/moved {}", PRINTS[0]);
    desktop.script(&unreadable).fails(1, "secrets.in-keyring");
    assert_eq!(secret_after(&desktop, &format!("rmdir {id} && mv id {id}"), "moved", 0), secret);
}

#[test]
fn a_folder_of_the_first_release_keeps_its_secrets_through_a_move_once_roost_has_started() {
    let mut desktop = Desktop::default();
    let _keyring = desktop.start_keyring();
    let secret = desktop.script(PRINTS[0]).text();
    let noted = desktop.path("data/secrets.in-keyring");
    std::fs::remove_file(&noted).unwrap();
    let daemon = desktop.serve();
    becomes(|| noted.exists(), true);
    drop(daemon);
    assert_eq!(secret_after(&desktop, "mv data local && ln -s local data", "data", 0), secret);
}
