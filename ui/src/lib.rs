//! Roost's user interface. It only displays state; the engine makes all decisions.

#[macro_use]
mod messages;

mod app;
mod board;
mod bridge;
mod commands;
mod components;
mod connection;
mod connectors;
mod conversation;
mod custom;
mod devices;
mod dialogs;
mod drop;
mod frame;
mod history;
mod inbox;
mod jobs;
mod keyboard;
mod language;
mod launch;
mod machines;
mod parts;
mod review;
mod settings;
mod storage;
mod time;
mod toasts;
mod visitor;
mod welcome;

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// Writes to the console and fires the `error` event, on which `ui/static/recovery.js` loads the page again.
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(text: &str);
}

#[wasm_bindgen::prelude::wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| report_error(&panic.to_string())));
    leptos::mount::mount_to_body(launch::Page);
}
