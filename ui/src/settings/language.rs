//! Choosing the language.

use leptos::prelude::*;
use roost_i18n::Language;
use roost_protocol::SettingValue;

use super::fields::save;
use crate::app::app;
use crate::components::labelled;

#[component]
pub fn LanguageChoice() -> impl IntoView {
    let (app, problem) = (app(), RwSignal::new(None));
    let chosen = Memo::new(move |_| Language::of(&app.settings.read().settings.locale));
    let option = move |language: Language| {
        view! { <option value=language.tag lang=language.tag prop:selected=move || chosen.get() == Some(language)>{language.name}</option> }
    };
    let group = move |label: String, is_complete: bool| {
        let translated = Language::ALL.into_iter().filter(|language| *language != Language::ENGLISH);
        view! { <optgroup label=label>{translated.filter(|language| language.is_complete == is_complete).map(option).collect_view()}</optgroup> }
    };
    let choose = move |event| {
        let tag = Some(event_target_value(&event)).filter(|tag| !tag.is_empty());
        save(app, vec!["locale".to_owned()], tag.map(SettingValue::Text), problem);
    };
    let control = view! {
        <span class="select">
            <select id="setting-locale" on:change=choose>
                <option value="" prop:selected=move || chosen.get().is_none()>{t!("welcome-language-system")}</option>
                {option(Language::ENGLISH)}
                {group(t!("welcome-language-complete"), true)}
                {group(t!("welcome-language-partial"), false)}
            </select>
        </span>
    };
    labelled("setting-locale", t!("welcome-language"), t!("welcome-language-hint"), Some(problem), control.into_any())
}
