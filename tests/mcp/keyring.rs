//! A keyring that holds a secret and cannot give it.

use roost_harness::Desktop;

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

#[test]
fn a_moved_folder_keeps_its_secrets_and_a_copy_gets_its_own() {
    let mut desktop = Desktop::default();
    let _keyring = desktop.start_keyring();
    let token_after = |steps: &str, folder: &str| {
        desktop.script(&format!("{steps} && ROOST_HOME=$HOME/{folder} {}", PRINTS[1])).text()
    };
    let token = token_after("true", "data");
    // An earlier Roost did not note the folder's path, so only the link tells where it was.
    assert_eq!(token_after("rm data/secrets.in-keyring && mv data local && ln -s local data", "data"), token);
    assert_eq!(token_after("rm data && mv local elsewhere", "elsewhere"), token);
    assert_ne!(token_after("cp -a elsewhere copy", "copy"), token);
    token_after("true", "data");
    assert_eq!(token_after("true", "elsewhere"), token);
}
