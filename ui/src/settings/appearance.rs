//! Theme, palette and accent: their controls, and putting them on the page.

use leptos::prelude::*;
use roost_protocol::{Palette, SettingValue, Theme};
use roost_ui_logic::accent::{hex, tokens};

use super::fields::{Field, Kind, save};
use super::theme_label;
use crate::app::{App, app};
use crate::commands::Command;
use crate::components::{problem_line, segments};

const OWN_ACCENT: [u8; 3] = [0x4b, 0x4f, 0xd4];
const ACCENTS: [(&str, Option<[u8; 3]>); 7] = [
    ("indigo", None),
    ("blue", Some([0x1d, 0x6f, 0xe0])),
    ("teal", Some([0x0d, 0x94, 0x88])),
    ("green", Some([0x2f, 0x9e, 0x44])),
    ("orange", Some([0xe8, 0x59, 0x0c])),
    ("pink", Some([0xd6, 0x33, 0x6c])),
    ("violet", Some([0x8b, 0x45, 0xe0])),
];

pub fn follow_appearance(app: App) {
    let look = Memo::new(move |_| {
        app.settings.with(|view| (view.settings.theme, view.settings.palette, view.settings.accent))
    });
    Effect::new(move || {
        let ((theme, palette, accent), Some(page)) = (look.get(), document().document_element()) else { return };
        _ = page.set_attribute("data-theme", theme.name());
        _ = page.set_attribute("data-palette", palette.name());
        _ = page.set_attribute("style", &accent.map(tokens).unwrap_or_default());
    });
}

#[component]
pub fn Appearance() -> impl IntoView {
    let app = app();
    let problem = RwSignal::new(None);
    let choose = move |key: &str, value: Option<String>| {
        save(app, vec![key.to_owned()], value.map(SettingValue::Text), problem);
    };
    let theme = Signal::derive(move || app.settings.read().settings.theme);
    let themes = Theme::ALL.map(|theme| (theme, theme_label(theme)));
    let palette = move |palette: Palette| {
        let chosen = move || (app.settings.read().settings.palette == palette).to_string();
        view! {
            <button class="palette-choice" aria-pressed=chosen on:click=move |_| choose("palette", Some(palette.name().to_owned()))>
                <span class="palette-sample" data-palette=palette.name()></span>
                {crate::messages::catalogue().message(&format!("setting-palette-{}", palette.name()), &[])}
            </button>
        }
    };
    let accent = move |(name, colour): (&str, Option<[u8; 3]>)| {
        let label = crate::messages::catalogue().message(&format!("setting-accent-{name}"), &[]);
        view! {
            <button
                class="accent-choice"
                title=label.clone()
                aria-label=label
                aria-pressed=move || (app.settings.read().settings.accent == colour).to_string()
                style:color=hex(colour.unwrap_or(OWN_ACCENT))
                on:click=move |_| choose("accent", colour.map(hex))
            ></button>
        }
    };
    let own = Memo::new(move |_| app.settings.read().settings.accent.map(hex).unwrap_or_default());
    view! {
        <div class="card">
            <div class="field">
                <span class="field-name">{t!("setting-theme")}</span>
                {segments(t!("setting-theme"), themes, theme, move |theme| Command::SetTheme(theme).run(app))}
            </div>
            <div class="field">
                <span class="field-name" id="palette-label">{t!("setting-palette")}</span>
                <div class="swatches" role="group" aria-labelledby="palette-label">{Palette::ALL.map(palette)}</div>
            </div>
            <div class="field">
                <span class="field-name" id="accent-label">{t!("setting-accent")}</span>
                <div class="swatches" role="group" aria-labelledby="accent-label">{ACCENTS.map(accent)}</div>
                {problem_line(problem)}
            </div>
            <Field path=vec!["accent".to_owned()] kind=Kind::Code label=t!("setting-accent-own") hint=t!("setting-accent-own-hint") value=own />
        </div>
    }
}
