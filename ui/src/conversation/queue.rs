//! Messages that are queued until the turn ends. Each can be edited in place.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use roost_protocol::{EditQueued, ItemId, Queued, SendQueued};

use super::attachments::Chip;
use super::mode::ModeTag;
use crate::app::app;
use crate::bridge::{self, Lane};
use crate::components::{Icon, focus_soon};
use crate::keyboard::is_composing;

#[component]
pub fn Queue(item: ItemId) -> impl IntoView {
    let app = app();
    let item = StoredValue::new(item);
    let queue = Memo::new(move |_| app.talk.session.read().queue.clone());
    let halted = Memo::new(move |_| !app.talk.session.read().working);
    let entry = move |Queued { id, message }: Queued| {
        let text = RwSignal::new(message.text);
        let edit = move |text: Option<String>| {
            app.attempt_in(
                Lane::of_item(&item.get_value()),
                bridge::call(EditQueued { item: item.get_value(), id, text }),
            )
        };
        // Save on every keystroke, since the turn may end and the message be sent at any moment.
        let on_input = move |event| {
            text.set(event_target_value(&event));
            edit(Some(text.get_untracked()));
        };
        let on_key = move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() && !is_composing(&event) {
                event.prevent_default();
                focus_soon(".composer-field");
            }
        };
        let remove = move |_| {
            edit(None);
            focus_soon(".composer-field");
        };
        // If the message is sent while being edited, focus the composer so that further typing triggers no shortcuts.
        let focused = StoredValue::new(false);
        on_cleanup(move || {
            focused.try_get_value().filter(|focused| *focused).into_iter().for_each(|_| focus_soon(".composer-field"))
        });
        view! {
            <li>
                <div class="growing" data-text=text>
                    <textarea
                        rows="1"
                        dir="auto"
                        aria-label=t!("queue-field-label")
                        prop:value=text
                        on:input=on_input
                        on:keydown=on_key
                        on:focus=move |_| _ = focused.try_set_value(true)
                        on:blur=move |_| _ = focused.try_set_value(false)
                    ></textarea>
                </div>
                <ModeTag mode=message.mode />
                {message.attachments.into_iter().map(|attachment| view! { <Chip attachment /> }).collect_view()}
                <button class="icon-button" title=t!("talk-remove") aria-label=t!("talk-remove") on:click=remove><Icon name="close" /></button>
            </li>
        }
    };
    view! {
        <div class="queue" hidden=move || queue.read().is_empty()>
            <p class="hint">
                <span>{move || if halted.get() { t!("queue-halted") } else { t!("queue-waiting") }}</span>
                <button class="button" hidden=move || !halted.get() on:click=move |_| app.attempt_in(Lane::of_item(&item.get_value()), bridge::call(SendQueued { item: item.get_value() }))>
                    {t!("ask-send-now")}
                </button>
            </p>
            <ul><For each=move || queue.get() key=|queued| queued.id children=entry /></ul>
        </div>
    }
}
