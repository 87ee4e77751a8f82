//! The empty app's page. It is an example of `roost-ui`, so that it has the very same Leptos.

use leptos::prelude::*;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
pub fn start() {
    leptos::mount::mount_to_body(|| view! { <h1>"An empty Tauri and Leptos app"</h1> });
}
