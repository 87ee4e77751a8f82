//! Roost's window. The engine decides; this draws.

mod app;
mod board;
mod bridge;
mod commands;
mod components;
mod connectors;
mod conversation;
mod custom;
mod dialogs;
mod frame;
mod inbox;
mod keyboard;
mod settings;
mod time;
mod toasts;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
pub fn start() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(frame::Frame);
}
