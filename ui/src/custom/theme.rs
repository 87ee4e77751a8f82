//! Roost's colours and fonts, under the names that widgets know.

use std::time::Duration;

use leptos::prelude::*;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::app::app;

/// Each entry is the widgets' CSS variable, Roost's variable, and a CSS property used to resolve its value.
const TOKENS: [(&str, &str, &str); 12] = [
    ("--bg", "--surface-sunken", "color"),
    ("--card", "--surface", "color"),
    ("--card-foreground", "--text", "color"),
    ("--text", "--text", "color"),
    ("--muted", "--text-faint", "color"),
    ("--border", "--line-strong", "color"),
    ("--accent", "--accent", "color"),
    // The accent is dark on a light surface, and light on a dark one.
    ("--accent-foreground", "--surface", "color"),
    ("--radius", "--radius-large", "border-top-left-radius"),
    ("--radius-sm", "--radius", "border-top-left-radius"),
    ("--font-sans", "--font", "font-family"),
    ("--font-mono", "--mono", "font-family"),
];

/// Returns the resolved theme values. Roost's variables use `light-dark()`, which only resolves on an element.
pub fn tokens() -> Map<String, Value> {
    let (Ok(probe), Some(body)) = (document().create_element("i"), document().body()) else { return Map::new() };
    let _ = body.append_child(&probe);
    let resolve = |(name, own, property): (&str, &str, &str)| {
        probe.set_attribute("style", &format!("display: none; {property}: var({own})")).ok()?;
        let value = window().get_computed_style(&probe).ok()??.get_property_value(property).ok()?;
        Some((name.to_owned(), Value::String(value)))
    };
    let tokens = TOKENS.into_iter().filter_map(resolve).collect();
    probe.remove();
    tokens
}

/// Calls `on_change` whenever the tokens may be different, for as long as the view lives.
pub fn follow(on_change: impl Fn() + Clone + 'static) {
    let (settings, on_setting) = (app().settings, on_change.clone());
    Effect::new(move || {
        settings.track();
        // Defer the call until the page has applied the new appearance.
        set_timeout(on_setting.clone(), Duration::ZERO);
    });
    if let Ok(Some(system)) = window().match_media("(prefers-color-scheme: dark)") {
        let listener = Closure::<dyn Fn()>::new(on_change);
        system.set_onchange(Some(listener.as_ref().unchecked_ref()));
        let kept = StoredValue::new_local((system, listener));
        on_cleanup(move || kept.with_value(|(system, _)| system.set_onchange(None)));
    }
}
