//! A custom widget's bindings in the form that edits it. Only its author knows their shapes, so they are JSON.

use leptos::prelude::*;
use roost_protocol::board::{Bindings, Widget};
use web_sys::HtmlTextAreaElement;

pub fn bindings_field(draft: RwSignal<Widget>) -> Option<impl IntoView> {
    let Widget { bindings, .. } = Some(draft.get_untracked()).filter(|widget| widget.custom().is_some())?;
    let first = serde_json::to_string_pretty(&bindings.unwrap_or_default()).ok()?;
    let on_input = move |event| {
        let field = event_target::<HtmlTextAreaElement>(&event);
        let read = serde_json::from_str::<Bindings>(&field.value());
        field.set_custom_validity(&read.as_ref().err().map(ToString::to_string).unwrap_or_default());
        read.into_iter().for_each(|bindings| draft.write().bindings = Some(bindings));
    };
    Some(view! {
        <label class="control">
            <span>{t!("custom-bindings")}</span>
            <textarea class="code" rows="10" spellcheck="false" prop:value=first on:input=on_input></textarea>
        </label>
    })
}
