//! The action button and the approvals widget, which depend on connector grants or approvals.

use leptos::prelude::*;
use roost_ui_logic::values::{first_text, limit, text};

use super::Content;
use crate::components::Icon;
use crate::connectors::{Approvals, ToolCallState};

pub fn action_button(content: Content) -> impl IntoView {
    let (pressing, props) = (ToolCallState::new(), content.props);
    let press = move |_| {
        let props = props.get_untracked();
        pressing.press(&props, props["args"].as_object().cloned().unwrap_or_default());
    };
    view! {
        <div class="tool-button">
            <button class="button" aria-disabled=move || pressing.is_busy().to_string() on:click=press>
                <Icon name="zap" /> {move || first_text(&props.read(), &["label", "tool"])}
            </button>
            // Show the real tool name, because an agent may have written a misleading label.
            <p class="hint">{move || props.with(|props| format!("{}:{}", text(&props["connector"]), text(&props["tool"])))}</p>
            {pressing.view()}
        </div>
    }
}

pub fn approvals(content: Content) -> impl IntoView {
    view! { <Approvals limit=Signal::derive(move || limit(&content.props.read(), 8)) /> }
}
