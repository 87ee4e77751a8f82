//! An empty Tauri and Leptos app, against which Roost's launch and memory are measured.

// Or Roost would look lighter merely because it steers round emulated OpenGL.
#[path = "../../../src-tauri/src/embedded.rs"]
mod embedded;
#[cfg(target_os = "linux")]
#[path = "../../../src-tauri/src/graphics.rs"]
mod graphics;

use std::borrow::Cow;

use embedded::Embedded;
use tauri::RunEvent;

static FILES: &[(&str, &[u8])] = &[
    ("/index.html", br#"<!doctype html><script type="module">import start from "./floor.js"; start();</script>"#),
    ("/floor.js", include_bytes!(concat!(env!("OUT_DIR"), "/floor.js"))),
    ("/floor_bg.wasm", include_bytes!(concat!(env!("OUT_DIR"), "/floor_bg.wasm"))),
];

fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    FILES.iter().find(|(known, _)| *known == path).map(|(_, content)| Cow::Borrowed(*content))
}

fn main() -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    graphics::configure();
    // It outlives its window, as Roost does in the tray.
    tauri::Builder::default().build(tauri::generate_context!(assets = Embedded(file)))?.run(|_, event| {
        if let RunEvent::ExitRequested { api, .. } = event {
            api.prevent_exit();
        }
    });
    Ok(())
}
