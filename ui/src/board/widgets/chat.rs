//! The board's conversation, in a widget.

use leptos::context::Provider;
use leptos::prelude::*;
use roost_protocol::ItemId;
use roost_ui_logic::values::first_text;

use super::{Content, nothing};
use crate::app::{App, app};
use crate::bridge::{self, Lane};
use crate::components::{Entry, focus_soon};
use crate::conversation::{Composer, Transcript};
use crate::machines::Site;

const DRAFT: &str = "board.first-message";

pub fn chat(content: Content) -> impl IntoView {
    let app = app();
    let talk = app.machines.talk_on(Site::viewed(), app.board.talk);
    let inside = move || match app.board.chat.get() {
        Some(item) => conversation(item).into_any(),
        None => opening(content).into_any(),
    };
    view! { <Provider value=App { talk, ..app }>{inside}</Provider> }
}

fn conversation(item: ItemId) -> impl IntoView {
    let app = app();
    let (item, scroller) = (StoredValue::new(item), NodeRef::new());
    // A plan needs more room than a widget has.
    Effect::new(move || {
        if app.talk.plan.read().is_some() {
            app.talk.plan.set(None);
            app.open_item(item.get_value());
        }
    });
    view! {
        <div class="chat-scroll" tabindex="0" node_ref=scroller><Transcript item=item.get_value() scroller /></div>
        <Composer item=Some(item.get_value()) />
        <p class="chat-links">
            <button on:click=move |_| app.open_item(item.get_value())>{t!("widget-open-item")}</button>
            <button on:click=move |_| app.board.set_chat(None)>{t!("command-compose")}</button>
        </p>
    }
}

fn opening(content: Content) -> impl IntoView {
    let app = app();
    let is_sending = RwSignal::new(false);
    let on_send = Callback::new(move |text: String| {
        is_sending.set(true);
        bridge::in_lane(Lane::Board, async move {
            if app.toasts.or_report(app.board.say(text).await).is_some() {
                app.inbox.set_draft(DRAFT.to_owned(), String::new());
                focus_soon(".widget .composer-field");
            }
            is_sending.try_set(false);
        });
    });
    let placeholder = Signal::derive(move || {
        first_text(&content.props.read(), &["placeholder"]).unwrap_or_else(|| t!("widget-chat-placeholder"))
    });
    let has_agent = Memo::new(move |_| app.talk.has_agent());
    let field = move || {
        match has_agent.get() {
        true => view! {
            <div class="composer-dock">
                <Entry key=DRAFT.to_owned() label=t!("talk-field-label") send_label=t!("talk-send") placeholder can_send=Signal::derive(move || !is_sending.get()) on_send />
            </div>
        }
        .into_any(),
        // With no agent, the composer shows a notice and a link to the settings.
        false => view! { <Composer item=None /> }.into_any(),
    }
    };
    view! { {nothing("comment-discussion", t!("widget-no-chat"))} {field} }
}
